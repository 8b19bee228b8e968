// The browser's storage, which may be blocked or full.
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

/** @returns {Map<string, string>} */
function readTab() {
  const held = window.name.startsWith(TAB_MARK) ? objectIn(window.name.slice(TAB_MARK.length)) : {};
  return new Map(
    Object.entries(held).flatMap(([key, text]) => (typeof text === "string" ? [[key, text]] : [])),
  );
}

/**
 * Storage for what a reader would be sorry to lose. What the browser refuses is kept in the tab's name, which
 * outlives a change of page, until the browser takes it or the tab closes.
 */
export class TextStorage {
  #unsaved = readTab();

  constructor() {
    for (const [key, text] of [...this.#unsaved]) this.write(key, text);
  }

  /** @param {string} key */
  read(key) {
    return this.#unsaved.get(key) ?? readItem(PREFIX + key);
  }

  /**
   * @param {string} key
   * @param {string | null} text Null removes the key.
   */
  write(key, text) {
    if (writeItem(PREFIX + key, text) || text === null) this.#unsaved.delete(key);
    else this.#unsaved.set(key, text);
    if (this.#unsaved.size) window.name = TAB_MARK + JSON.stringify(Object.fromEntries(this.#unsaved));
    else if (window.name.startsWith(TAB_MARK)) window.name = "";
  }

  keys() {
    const stored = attempt(() => Object.keys(localStorage), []).filter((key) => key.startsWith(PREFIX));
    return [...new Set([...stored.map((key) => key.slice(PREFIX.length)), ...this.#unsaved.keys()])];
  }

  /** Whether what is written would be lost when the tab closes. */
  isUnsafe() {
    const isBlocked = attempt(() => localStorage.length, null) === null;
    return isBlocked || this.#unsaved.size > 0;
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
