// What play keeps in the browser, and who is told when it changes.

/**
 * @typedef {object} Storage
 * @property {(key: string) => string | null} read
 * @property {(key: string, text: string | null) => void} write Null removes the key.
 * @property {() => string[]} keys
 * @property {(key: string) => string | null} readInTab What only this tab sees.
 * @property {(key: string, text: string) => void} writeInTab
 * @property {(listener: () => void) => void} onOutsideChange
 */

export class Records {
  #storage;
  /** @type {(() => unknown)[]} */
  #listeners = [];
  #isAnnouncing = false;
  /**
   * While work that can be undone is running, what each key that it wrote held before.
   * @type {Map<string, string | null> | null}
   */
  #replaced = null;

  /** @param {Storage} storage */
  constructor(storage) {
    this.#storage = storage;
    this.read = storage.read.bind(storage);
    this.keys = storage.keys.bind(storage);
    this.readInTab = storage.readInTab.bind(storage);
    this.writeInTab = storage.writeInTab.bind(storage);
    storage.onOutsideChange(() => this.#announce());
  }

  /**
   * Calls back after any change, here or in another tab.
   * @param {() => unknown} listener
   */
  onChange(listener) {
    this.#listeners.push(listener);
  }

  // One step may write several keys, and no listener should see only some of them.
  async #announce() {
    if (this.#isAnnouncing) return;
    this.#isAnnouncing = true;
    await Promise.resolve();
    this.#isAnnouncing = false;
    for (const listener of this.#listeners) listener();
  }

  /**
   * @param {string} key
   * @param {string | null} text Null removes the key.
   */
  write(key, text) {
    if (this.#replaced && !this.#replaced.has(key)) this.#replaced.set(key, this.read(key));
    this.#storage.write(key, text);
    this.#announce();
  }

  /**
   * Does `work`. Its `undo` puts back all that it wrote, or gives false if any of that has changed since.
   * @template Result
   * @param {() => Result} work
   * @returns {{result: Result, undo: () => boolean}}
   */
  undoable(work) {
    /** @type {Map<string, string | null>} */
    const replaced = new Map();
    this.#replaced = replaced;
    try {
      const result = work();
      const written = [...replaced.keys()].map((key) => ({ key, text: this.read(key) }));
      const undo = () => {
        if (written.some(({ key, text }) => this.read(key) !== text)) return false;
        for (const [key, text] of replaced) this.write(key, text);
        return true;
      };
      return { result, undo };
    } finally {
      this.#replaced = null;
    }
  }
}
