// Counts odds. In a book it runs in a worker, so all that it takes and gives is plain data.
/** @import { RegistryData } from "../../runtime/types.js" */
/** @import { Chances, Values } from "./game.js" */
import { engine } from "../../runtime/engine.js";
import { WordedError } from "../../runtime/errors.js";

/** @typedef {{type: "rule", rule: string, inputs: Values, outputs?: string[]}} Job */
/** @typedef {{odds: Record<string, Chances>} | {problem: {code: string, message: string}}} Counted */

export class Counter {
  #runtime;
  #lang;

  /**
   * @param {RegistryData} registry Entries may be added to it between two jobs.
   * @param {string} lang
   */
  constructor(registry, lang) {
    this.#runtime = engine(registry);
    this.#lang = lang;
  }

  /**
   * @param {Job} job
   * @returns {Counted[]}
   */
  count({ rule, inputs, outputs }) {
    try {
      const result = this.#runtime.someOdds(rule, inputs, { outputs, lang: this.#lang });
      if ("refused" in result) return [{ problem: { code: "refused", message: result.refused.message } }];
      return [{ odds: result.outputs }];
    } catch (error) {
      if (!(error instanceof WordedError)) throw error;
      return [{ problem: { code: error.code, message: error.message } }];
    }
  }
}
