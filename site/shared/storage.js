// The browser's storage, which may be blocked or full.
import { isObject } from "../runtime/objects.js";
import { objectIn } from "./json.js";

const PREFIX = "sortilege:";
const TAB_MARK = "sortilege-unsaved:";

/**
 * @template Result
 * @param {() => Result} useStorage
 * @param {Result} ifRefused
 */
function attempt(useStorage, ifRefused) {
  try {
    return useStorage();
  } catch {
    return ifRefused;
  }
}

/** @param {string} key */
export function readItem(key) {
  return attempt(() => localStorage.getItem(key), null);
}

/**
 * Gives whether the browser took it.
 * @param {string} key
 * @param {string | null} text Null removes the key.
 */
export function writeItem(key, text) {
  return attempt(() => {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    return true;
  }, false);
}

/** @returns {Map<string, {text: string, replaces: unknown}>} */
function readTab() {
  const held = window.name.startsWith(TAB_MARK) ? objectIn(window.name.slice(TAB_MARK.length)) : {};
  return new Map(
    Object.entries(held).flatMap(([key, change]) => {
      // Older books kept the text alone.
      const { text, replaces } = isObject(change) ? change : { text: change, replaces: null };
      return typeof text === "string" ? [[key, { text, replaces }]] : [];
    }),
  );
}

/** Asks the browser not to delete what is stored when it is short of room. */
export function askToKeepStorage() {
  // A page that is not served securely has no `storage`.
  navigator.storage?.persist();
}

/**
 * Why what is stored may not be there later, or null. No page can test for the last two, so they go by the
 * browser's name.
 */
export async function storageRisk() {
  if (attempt(() => localStorage.length, null) === null || readTab().size > 0) return "storage-blocked";
  if (location.protocol === "file:" && navigator.userAgent.includes("Firefox/")) return "storage-per-page";
  const isWebKit = navigator.vendor.startsWith("Apple");
  return isWebKit && !(await navigator.storage?.persisted()) ? "storage-expires" : null;
}

/**
 * Storage for what a reader would be sorry to lose. What the browser refuses is kept in the tab's name, which
 * outlives a change of page, until the browser takes it or the tab closes.
 *
 * Another tab may store something newer meanwhile, and any page that opens the book can name its tab. So each
 * change says which stored text it replaces, and counts only while that is still the one.
 */
export class TextStorage {
  #unsaved = readTab();

  constructor() {
    for (const key of [...this.#unsaved.keys()]) this.write(key, this.read(key));
  }

  /** @param {string} key */
  read(key) {
    const [change, stored] = [this.#unsaved.get(key), readItem(PREFIX + key)];
    return change?.replaces === stored ? change.text : stored;
  }

  /**
   * @param {string} key
   * @param {string | null} text Null removes the key.
   */
  write(key, text) {
    if (writeItem(PREFIX + key, text) || text === null) this.#unsaved.delete(key);
    else this.#unsaved.set(key, { text, replaces: readItem(PREFIX + key) });
    if (this.#unsaved.size) window.name = TAB_MARK + JSON.stringify(Object.fromEntries(this.#unsaved));
    else if (window.name.startsWith(TAB_MARK)) window.name = "";
  }

  keys() {
    const stored = attempt(() => Object.keys(localStorage), []).filter((key) => key.startsWith(PREFIX));
    return [...new Set([...stored.map((key) => key.slice(PREFIX.length)), ...this.#unsaved.keys()])];
  }

  /** @param {string} key */
  readInTab(key) {
    return attempt(() => sessionStorage.getItem(PREFIX + key), null);
  }

  /**
   * If the browser refuses it, it is forgotten.
   * @param {string} key
   * @param {string} text
   */
  writeInTab(key, text) {
    attempt(() => sessionStorage.setItem(PREFIX + key, text), undefined);
  }

  /**
   * Calls back when another tab writes, or when this page comes back from the history.
   * @param {() => void} listener
   */
  onOutsideChange(listener) {
    window.addEventListener("storage", (event) => {
      if (event.key === null || event.key.startsWith(PREFIX)) listener();
    });
    window.addEventListener("pageshow", (event) => {
      if (!event.persisted) return;
      this.#unsaved = readTab();
      listener();
    });
  }
}
