// A rule that is run again and again. Rolls and traces go through the same loop.
import { RuleError } from "./errors.js";
import { REPEATS } from "./limits.js";
import { asInteger, asRecord, Record } from "./values.js";

/**
 * @import { Declaration, Parts, Tree } from "./types.js"
 * @import { Value } from "./values.js"
 */

// The name under which `next` and `until` read the rule's inputs and outputs. No author can write it.
export const LAST_TIME = "#last";

/** @type {Declaration} */
export const TIMES = { type: "integer", label: { en: "Times", fr: "Nombre de fois" } };

/** @type {(atMost: Value) => number} */
export function checkRepeats(atMost) {
  const count = asInteger(atMost);
  if (count < 1 || count > REPEATS) throw new RuleError("bad-repeat", { count, limit: REPEATS });
  return count;
}

/**
 * What a repeat gives. An output that is named `times` wins.
 * @type {(outputs: Record, times: number) => Record}
 */
export const withTimes = (outputs, times) =>
  outputs.has("times") ? outputs : new Record(outputs).set("times", times);

/**
 * @param {Record} first The inputs of the first time.
 * @param {Value} atMost
 * @param {(inputs: Record, times: number) => Record} run
 * @param {(last: Record) => Value} isOver It reads the inputs and the outputs, as `nextInputs` does.
 * @param {(last: Record) => Value} nextInputs
 */
export function repeat(first, atMost, run, isOver, nextInputs) {
  const most = checkRepeats(atMost);
  let inputs = first;
  for (let times = 1; ; times++) {
    const outputs = run(inputs, times);
    const last = new Record([...inputs, ...outputs]);
    if (isOver(last) || times === most) return withTimes(outputs, times);
    inputs = new Record([...inputs, ...asRecord(nextInputs(last))]);
  }
}

/**
 * The formulas of a repeat's `next`, by input.
 * @type {(next: Tree) => Parts}
 */
export const changedInputs = (next) => (Array.isArray(next) && next[0] === "record" ? next[1] : {});
