// Copies of the book in the browser's cache. An edition is all the files of one build, and is used whole.

/** @typedef {{id: string, bytes: number}} Edition */
/** @typedef {Record<string, string>} Listing The digest of each file, by its path in the book. */

const LISTING = "book.files/listing.json";
const AT_ONCE = 6;

export class Editions {
  /** @param {string} root The book's address. Other books may be on the same site. */
  constructor(root) {
    this.root = root;
    this.prefix = `sortilege-book ${root} `;
  }

  /** @param {string} id */
  open(id) {
    return caches.open(this.prefix + id);
  }

  /**
   * The notes outlive the worker, which the browser stops whenever it likes.
   * @param {string} name
   */
  async note(name) {
    const kept = await (await this.open("notes")).match(this.root + name);
    return kept?.text();
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  async setNote(name, text) {
    await (await this.open("notes")).put(this.root + name, new Response(text));
  }

  /** The newest edition that is whole. */
  current() {
    return this.note("current");
  }

  /**
   * @param {string} path
   * @param {string} version It keeps a cache between here and the host from giving an older file.
   */
  async #fetch(path, version) {
    const response = await fetch(`${this.root}${path}?${version}`, { cache: "no-cache" });
    if (!response.ok) throw new Error(`${path}: ${response.status}`);
    // Some hosts redirect `a.html` to `a`, and a browser refuses a redirected response for a page.
    const type = response.headers.get("Content-Type") ?? "text/html";
    return new Response(await response.blob(), { headers: { "Content-Type": type } });
  }

  /** @returns {Promise<Edition>} */
  async published() {
    return (await this.#fetch("book.files/edition.json", String(Date.now()))).json();
  }

  /**
   * Goes on from where an earlier try stopped, and takes unchanged files from the current edition.
   * @param {string} id
   * @param {(share: number) => void} onProgress
   */
  async download(id, onProgress) {
    const [cache, currentId] = [await this.open(id), await this.current()];
    const older = currentId ? await this.open(currentId) : null;
    /** @type {Listing} */
    const before = (await (await older?.match(this.root + LISTING))?.json()) ?? {};
    const listing = await this.#fetch(LISTING, id);
    /** @type {Listing} */
    const digests = await listing.clone().json();
    const waiting = Object.keys(digests);
    const total = waiting.length;

    const takeFiles = async () => {
      for (let path = waiting.pop(); path; path = waiting.pop()) {
        const address = this.root + path;
        if (!(await cache.match(address))) {
          const same = before[path] === digests[path] && (await older?.match(address));
          await cache.put(address, same || (await this.#fetch(path, id)));
        }
        onProgress(1 - waiting.length / total);
      }
    };
    const failure = (await Promise.allSettled(Array.from({ length: AT_ONCE }, takeFiles))).find(
      (result) => result.status === "rejected",
    );
    if (failure) throw failure.reason;

    // If the host has moved on meanwhile, some of these files belong to the next edition.
    if ((await this.published()).id !== id) {
      await caches.delete(this.prefix + id);
      throw new Error("the edition changed while it was being copied");
    }
    await cache.put(this.root + LISTING, listing);
    await this.setNote("current", id);
  }

  /**
   * Forgets the pages that are closed, and the editions that only they were reading.
   * @param {string[]} openPages
   */
  async tidy(openPages) {
    const notes = await this.open("notes");
    const needed = new Set(["notes", await this.current()]);
    for (const request of await notes.keys()) {
      const [sort, page] = request.url.slice(this.root.length).split("/");
      if (sort !== "page") continue;
      if (openPages.includes(page)) needed.add(await this.note(`page/${page}`));
      else await notes.delete(request);
    }
    await this.remove((id) => !needed.has(id));
  }

  /** @param {(id: string) => boolean} isUnwanted */
  async remove(isUnwanted) {
    for (const name of await caches.keys()) {
      if (name.startsWith(this.prefix) && isUnwanted(name.slice(this.prefix.length)))
        await caches.delete(name);
    }
  }
}
