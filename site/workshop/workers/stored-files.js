// The packs' files in IndexedDB, each under `pack/path`. Every later release must open this database.

const DATABASE = "sortilege-workshop";

/**
 * @template Result
 * @param {IDBRequest<Result>} request
 * @returns {Promise<Result>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export async function openStoredFiles() {
  const opening = indexedDB.open(DATABASE, 1);
  opening.onupgradeneeded = () => {
    opening.result.createObjectStore("files");
    opening.result.createObjectStore("state");
  };
  const database = await resultOf(opening);
  /** @param {string} name */
  const store = (name) => database.transaction(name).objectStore(name);
  return {
    /**
     * It changes at each write, so that a tab can tell whether another has written.
     * @returns {Promise<string | undefined>}
     */
    revision: () => resultOf(store("state").get("revision")),

    /** @returns {Promise<[string, Uint8Array][]>} */
    async readAll() {
      const files = store("files");
      const [paths, contents] = await Promise.all([resultOf(files.getAllKeys()), resultOf(files.getAll())]);
      return paths.map((path, position) => [String(path), contents[position]]);
    },

    /**
     * All or nothing is written. Gives the new revision.
     * @param {[string, Uint8Array | null][]} changes Null removes a file.
     * @returns {Promise<string>}
     */
    write(changes) {
      const [transaction, revision] = [
        database.transaction(["files", "state"], "readwrite"),
        crypto.randomUUID(),
      ];
      for (const [path, content] of changes) {
        if (content) transaction.objectStore("files").put(content, path);
        else transaction.objectStore("files").delete(path);
      }
      transaction.objectStore("state").put(revision, "revision");
      return new Promise((resolve, reject) => {
        transaction.oncomplete = () => resolve(revision);
        transaction.onabort = () => reject(transaction.error);
      });
    },
  };
}
