// Runs compiler/sortilege/workshop/ under Pyodide, on a copy in memory of the packs that the browser keeps.
import { openStoredFiles } from "./stored-files.js";

/**
 * What is used of stored_packs.py. Only JSON crosses, so no Python object has to be freed from here.
 * @typedef {object} StoredPacks
 * @property {(request: string) => string} handle
 * @property {(address: string) => string} book_file
 * @property {() => void} clear
 * @property {() => string} take_touched
 */
/**
 * What is used of Pyodide.
 * @typedef {object} Pyodide
 * @property {(archive: Uint8Array, format: string, options: {extractDir: string}) => void} unpackArchive
 * @property {(code: string) => StoredPacks} runPython
 * @property {{
 *   mkdirTree(path: string): void,
 *   writeFile(path: string, content: Uint8Array): void,
 *   readFile(path: string): Uint8Array,
 *   analyzePath(path: string): {exists: boolean},
 * }} FS
 */

const PACKS = "/packs";

/** @param {string} address */
async function download(address) {
  return new Uint8Array(await (await fetch(address)).arrayBuffer());
}

async function start() {
  const [libraries, compiler, stored] = [
    download("../libraries.zip"),
    download("../compiler.zip"),
    openStoredFiles(),
  ];
  /** @type {{loadPyodide(): Promise<Pyodide>}} */
  const { loadPyodide } = await import(new URL("../pyodide/pyodide.mjs", import.meta.url).href);
  const python = await loadPyodide();
  python.FS.writeFile("/libraries.zip", await libraries);
  python.unpackArchive(await compiler, "zip", { extractDir: "/compiler" });
  const packs = python.runPython(`
    import gc, sys
    # Compiling makes many small values and few cycles, so looking for those less often saves time.
    gc.set_threshold(100_000)
    sys.path += ["/compiler", "/libraries.zip"]
    from sortilege.workshop.stored_packs import StoredPacks
    StoredPacks("${PACKS}")
  `);
  return { disk: python.FS, packs, stored: await stored };
}

const started = start();
/**
 * That of the stored files when they were last copied. It is null while the copy cannot be trusted.
 * @type {string | undefined | null}
 */
let revision = null;

/** @param {string} request */
async function handle(request) {
  const { disk, packs, stored } = await started;
  // Tabs take turns, and each starts from what the last one left.
  return navigator.locks.request("sortilege-workshop", async () => {
    let latest = await stored.revision();
    if (latest !== revision) {
      packs.clear();
      for (const [path, content] of await stored.readAll()) {
        disk.mkdirTree(`${PACKS}/${path.slice(0, path.lastIndexOf("/"))}`);
        disk.writeFile(`${PACKS}/${path}`, content);
      }
    }
    revision = null;
    const reply = packs.handle(request);
    /** @type {string[]} */
    const touched = JSON.parse(packs.take_touched());
    /** @param {string} path */
    const content = (path) => (disk.analyzePath(path).exists ? disk.readFile(path) : null);
    if (touched.length)
      latest = await stored.write(touched.map((path) => [path, content(`${PACKS}/${path}`)]));
    revision = latest;
    return reply;
  });
}

addEventListener("message", ({ data, ports: [port] }) => {
  handle(data).then(
    (reply) => port.postMessage({ reply }),
    (error) => port.postMessage({ failure: String(error) }),
  );
});

// The service worker asks here for each file of this tab's preview. The worker's name is the tab's.
const preview = new BroadcastChannel(`sortilege-workshop-${self.name}`);
preview.onmessage = async ({ data: { id, address } }) => {
  let answer = { id, status: 500, type: "text/plain", body: "" };
  try {
    answer = { id, ...JSON.parse((await started).packs.book_file(address)) };
  } finally {
    preview.postMessage(answer);
  }
};
