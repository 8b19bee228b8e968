// What play's state throws, besides the runtime's errors. The screens put them into words.
import { WordedError } from "../../runtime/errors.js";

/** A rule's refusal. The runtime gives it as a result, but here it stops the work like any other problem. */
export class Refusal extends Error {}

/** A required value was left blank. */
export class MissingValue extends Error {
  /** @param {string} label */
  constructor(label) {
    super(`${label} is missing`);
    this.label = label;
  }
}

/**
 * The sides of the next die, if a roll stopped for want of a face.
 * @param {unknown} error
 */
export function missingDie(error) {
  return error instanceof WordedError && error.code === "dice-missing" ? Number(error.details.sides) : null;
}

/** @param {unknown} error */
export function isTooLongToCount(error) {
  return error instanceof WordedError && error.code === "odds-too-large";
}
