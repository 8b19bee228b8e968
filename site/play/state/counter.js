// Counts odds. In a book it runs in a worker, so all that it takes and gives is plain data.
/** @import { Scene } from "../../runtime/scene/scene.mjs" */
/** @import { RegistryData } from "../../runtime/types.js" */
/** @import { Chances, Values } from "./game.js" */
import { engine } from "../../runtime/engine.js";
import { WordedError } from "../../runtime/errors.js";
import { remembered } from "../../runtime/objects.js";

/** @typedef {{type: "rule", rule: string, inputs: Values, outputs?: string[]}} RuleJob */
/**
 * `scene` is a saved scene, or a file of characters.
 * @typedef {{type: "action", scene: string, name: string, action: string, inputs: Values, outputs: string[],
 *   targets?: string[], overrule?: boolean}} ActionJob
 */
/**
 * One roll, made only to see whether it has a problem. It gives no odds.
 * @typedef {{type: "trial", rule: string, inputs: Values}} TrialJob
 */
/** @typedef {RuleJob | ActionJob | TrialJob} Job */
/**
 * `id` is that of a refusal.
 * @typedef {{odds: Record<string, Chances>} | {problem: {code: string, message: string, id?: string}}} Counted
 */

export class Counter {
  #runtime;
  #lang;

  /**
   * @param {RegistryData} registry Entries may be added to it between two counts.
   * @param {string} lang
   */
  constructor(registry, lang) {
    this.#runtime = engine(registry);
    this.#lang = lang;
  }

  /**
   * @param {Job} job
   * @param {Map<string, Scene>} scenes Those that are open, by their text.
   */
  #solve(job, scenes) {
    const lang = this.#lang;
    if (job.type === "trial")
      return { ...this.#runtime.roll(job.rule, job.inputs, { seed: 0, lang }), outputs: {} };
    if (job.type === "rule")
      return this.#runtime.someOdds(job.rule, job.inputs, { outputs: job.outputs, lang });
    const scene = remembered(scenes, job.scene, () => this.#runtime.scene(job.scene, { lang }));
    const { outputs, targets, overrule } = job;
    return scene.odds(job.name, job.action, job.inputs, { outputs, targets, overrule });
  }

  /**
   * @param {Job[]} jobs
   * @returns {Counted[]}
   */
  count(jobs) {
    const scenes = new Map();
    return jobs.map((job) => {
      try {
        const result = this.#solve(job, scenes);
        if ("refused" in result) return { problem: { code: "refused", ...result.refused } };
        return { odds: result.outputs };
      } catch (error) {
        if (!(error instanceof WordedError)) throw error;
        return { problem: { code: error.code, message: error.inLanguage(this.#lang).message } };
      }
    });
  }
}
