// What has been typed and is not saved yet. The browser keeps it too, so a crash or a reload loses none.
/** @import { Edit } from "./types.js" */
import { recall, remember, rememberedKeys } from "./memory.js";

/**
 * @param {Edit} first
 * @param {Edit} second
 */
export function isSameTarget(first, second) {
  return first.file === second.file && first.entry === second.entry && first.key === second.key;
}

export class Outbox {
  /** @type {Edit[]} */
  #edits = [];
  #isSending = false;
  #key;
  #save;
  #onChange;
  /** Settles once all that was typed so far is saved. */
  emptied = Promise.resolve();
  /** Whether the browser holds a copy of what is waiting. */
  isBackedUp = true;

  /**
   * @param {string} pack
   * @param {(edit: Edit) => Promise<void>} save It settles once the edit is saved, or given up by the author.
   * @param {() => void} onChange
   */
  constructor(pack, save, onChange) {
    const start = `unsaved.${pack}.`;
    this.#key = start + crypto.randomUUID();
    this.#save = save;
    this.#onChange = onChange;
    // Each tab holds a lock for as long as it lives, so the next in line knows when to take over its work.
    navigator.locks.request(this.#key, () => new Promise(() => {}));
    for (const key of rememberedKeys(start)) {
      navigator.locks.request(key, () => {
        for (const edit of recall("localStorage", key) ?? []) this.add(edit);
        remember("localStorage", key, null);
      });
    }
  }

  get isEmpty() {
    return this.#edits.length === 0;
  }

  /** @param {Edit} edit */
  add(edit) {
    const last = this.#edits.at(-1);
    // The first edit is already on its way.
    if (last && this.#edits.length > 1 && isSameTarget(last, edit)) last.after = edit.after;
    else this.#edits.push(edit);
    this.#changed();
    if (!this.#isSending) this.emptied = this.#send();
  }

  /** Folds into the edit that is being saved whatever has been typed since in the same place. */
  catchUp() {
    const [first, ...later] = this.#edits;
    first.after = (later.findLast((edit) => isSameTarget(first, edit)) ?? first).after;
    this.#edits = [first, ...later.filter((edit) => !isSameTarget(first, edit))];
    this.#changed();
  }

  #changed() {
    this.isBackedUp = remember("localStorage", this.#key, this.isEmpty ? null : this.#edits);
    this.#onChange();
  }

  async #send() {
    this.#isSending = true;
    try {
      while (!this.isEmpty) {
        await this.#save(this.#edits[0]);
        this.#edits.shift();
        this.#changed();
      }
    } finally {
      this.#isSending = false;
    }
  }
}
