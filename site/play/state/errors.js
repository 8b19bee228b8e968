// What play's state throws, besides the runtime's errors. The screens put them into words.
/** @import { Refusal as RefusedResult } from "../../runtime/sortilege.mjs" */
import { WordedError } from "../../runtime/errors.js";

/** A refusal. The runtime gives it as a result, but here it stops the work like any other problem. */
export class Refusal extends Error {}

/** A required value was left blank. */
export class MissingValue extends Error {
  /** @param {string} label */
  constructor(label) {
    super(`${label} is missing`);
    this.label = label;
  }
}

/** Why there are no odds. The error itself cannot leave the worker that met it. */
export class NotCounted extends Error {
  /** @param {{code: string, message: string}} problem */
  constructor({ code, message }) {
    super(message);
    this.code = code;
  }
}

/**
 * @template {object} Result
 * @param {Result | RefusedResult} result
 * @returns {Result}
 */
export function unlessRefused(result) {
  if ("refused" in result) throw new Refusal(result.refused.message);
  return result;
}

/** @param {unknown} error */
export function needsDice(error) {
  return error instanceof WordedError && error.code === "dice-missing";
}

/** @param {unknown} error */
export function isRefusal(error) {
  return error instanceof Refusal || (error instanceof NotCounted && error.code === "refused");
}

/** @param {unknown} error */
export function isTooLongToCount(error) {
  return error instanceof NotCounted && error.code === "odds-too-large";
}
