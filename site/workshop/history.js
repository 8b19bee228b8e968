// Undo and redo, as the texts of files before and after each step. A tab keeps them across a reload.
/** @import { Change, Selection } from "./types.js" */
import { recall, remember } from "./memory.js";

/** @typedef {{changes: Change[], selection: Selection}} Step */

const MOST_STEPS = 100;
const PAUSE_MS = 2000;

export class History {
  /** @type {Record<"undo" | "redo", Step[]>} */
  steps;
  #typing = { place: "", time: 0 };

  /** @param {string} pack */
  constructor(pack) {
    const key = `history.${pack}`;
    this.steps = recall("sessionStorage", key) ?? { undo: [], redo: [] };
    addEventListener("pagehide", () => remember("sessionStorage", key, this.steps));
  }

  /**
   * Typing in one `place` without a pause makes one step.
   * @param {Step} step
   */
  record(step, place = "") {
    if (step.changes.length === 0) return;
    const last = this.steps.undo.at(-1)?.changes[0];
    const goesOn = place !== "" && place === this.#typing.place && Date.now() - this.#typing.time < PAUSE_MS;
    if (goesOn && last?.after === step.changes[0].before) last.after = step.changes[0].after;
    else this.steps.undo = [...this.steps.undo.slice(1 - MOST_STEPS), step];
    this.steps.redo = [];
    this.#typing = { place, time: Date.now() };
  }

  /**
   * @param {"undo" | "redo"} way
   * @param {(step: Step) => Promise<Step | null>} write It gives what it did, or null if it could not.
   */
  async undoOrRedo(way, write) {
    const step = this.steps[way].pop();
    if (!step) return;
    this.#typing.place = "";
    const changes = step.changes.map(({ file, before, after }) => ({ file, before: after, after: before }));
    const done = await write({ changes, selection: step.selection });
    if (done) this.steps[way === "undo" ? "redo" : "undo"].push(done);
    else this.steps[way].push(step);
  }
}
