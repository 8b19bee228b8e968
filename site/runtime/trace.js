// The lines of a trace. A step that only passes a value on gets none, and bare dice go where they are used.
import { TracedStep } from "./explanation.js";
import { ATOM } from "./forms.js";
import { TRACE_STEPS } from "./limits.js";
import { isNumber } from "./numbers.js";
import { encode } from "./values.js";

/**
 * @import { Declared } from "./declared.js"
 * @import { Explanation, Note, Source } from "./explanation.js"
 * @import { TraceLine } from "./sortilege.mjs"
 * @import { Declaration } from "./types.js"
 * @import { Wording } from "./wording.js"
 */

/** @typedef {{step: string, depth: number, notes: Note[]}} LinePlace */

export class Trace {
  /** @param {Wording} words */
  constructor(words) {
    this.words = words;
    /** @type {TracedStep[]} */
    this.steps = [];
  }

  /** @returns {TraceLine[]} */
  get lines() {
    const shown = this.steps.filter((step) => step.shown);
    return shown.map(({ line }) => ({ ...line, value: encode(line.value, this.words.lang) }));
  }

  get isFull() {
    return this.steps.length >= TRACE_STEPS;
  }

  /** @type {(result: Explanation, notes: Note[], declared: Declared) => string} */
  sentence(result, notes, declared) {
    const isFact = typeof result.value === "boolean" && result.fact;
    const isWorked = !isFact && (result.worked || result.dice || result.fact);
    const text = isWorked
      ? this.words.withResult(result, declared)
      : this.words.value(result.value, declared);
    const remarks = [isFact && result.text, result.reason, ...notes.map((note) => note.text)].filter(Boolean);
    return remarks.length ? `${text} (${remarks.join(this.words.say("semicolon"))})` : text;
  }

  /**
   * Keep a step's line if it says something, and give the source that its readers will quote.
   * @type {(place: LinePlace, result: Explanation, declared: Declaration, isOutput: boolean) => Source}
   */
  add({ step: path, depth, notes }, result, declared, isOutput) {
    const { value, source } = result;
    const name = path.slice(path.lastIndexOf(".") + 1);
    const label = this.words.label(declared, name);
    const repeats = source instanceof TracedStep && source.shown && source.line.label === label;
    const kept = isOutput && value !== null && !declared.quiet && !repeats;
    const dice = result.dice || notes.some((note) => note.dice);
    // Why a whole record was chosen is not worth the length of its line.
    const reasoned = result.reason && value !== null && declared.type !== "record" && declared.type !== "map";
    if (!(dice || kept || result.worked || result.fact || notes.length || reasoned)) return source;
    const line = { step: path, label, text: this.sentence(result, notes, declared), value, depth };
    const step = new TracedStep(line, result, this.words.symbol(declared, name));
    step.shown = dice || !declared.quiet;
    step.movable = !kept && !notes.length && isNumber(value);
    step.notes = step.shown ? [] : notes;
    this.steps.push(step);
    return source instanceof Map ? source : step;
  }

  /**
   * A line inside a step, for one item of a loop or one time of a repeat. No other line quotes it.
   * @type {(place: LinePlace, label: string, result: Explanation, declared: Declared) => void}
   */
  addLine({ step, depth, notes }, label, result, declared) {
    const line = { step, label, text: this.sentence(result, notes, declared), value: result.value, depth };
    this.steps.push(new TracedStep(line, result, label));
  }

  /**
   * Withdraw a line that reads better inside the next: bare dice, or a sum that is then compared.
   * @type {(step: TracedStep, compared: boolean) => boolean}
   */
  move(step, compared) {
    const isPool = step.result.dice && step.result.binding === ATOM;
    const isTotal = compared && step.result.worked && step === this.steps.at(-1);
    if (!(step.movable && step.shown && (isPool || isTotal))) return false;
    step.shown = false;
    return true;
  }
}
