// The parts that a trace is built from.
import { ATOM } from "./forms.js";

/** @import { Value } from "./values.js" */

/**
 * The step that a value is passed on from. For a call, it is the source of each output.
 * @typedef {TracedStep | Sources | undefined} Source
 */

/** @typedef {Map<string, Source>} Sources */

/**
 * A value, and the words that say how it came about.
 * @typedef {object} Explanation
 * @property {Value} value
 * @property {string} text
 * @property {number} binding
 * @property {boolean} [worked] The text is a calculation, which wants "= value" after it.
 * @property {boolean} [fact] The text says what decides a yes or a no.
 * @property {boolean} [dice] The text shows faces.
 * @property {boolean} [bare] The text is only the value.
 * @property {string} [reason] Why an `if` chose a bare value.
 * @property {Source} [source]
 * @property {boolean} [told] A line of its own has told how this item of a list was rolled.
 */

/**
 * A remark for the end of a line: the row that was read, or dice that the calculation does not show.
 * @typedef {{text: string, dice?: boolean}} Note
 */

/** @type {(value: Value, text: string, more?: Partial<Explanation>) => Explanation} */
export const explanation = (value, text, more = {}) => ({ value, text, binding: ATOM, ...more });

/** A step's line, and what later steps need in order to quote it. */
export class TracedStep {
  /**
   * @param {{step: string, label: string, text: string, value: Value, depth: number}} line
   * @param {Explanation} result
   * @param {string} symbol
   */
  constructor(line, result, symbol) {
    this.line = line;
    this.result = result;
    this.symbol = symbol;
    this.shown = true;
    // Whether a later line may take this one's words in, and so replace it.
    this.movable = false;
    /**
     * The table row behind a quiet step is named by the first step that reads it.
     * @type {Note[]}
     */
    this.notes = [];
  }
}
