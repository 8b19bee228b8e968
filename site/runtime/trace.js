// The lines of a trace. A step that only passes a value on gets none, and bare dice go where they are used.
// A note, { text, dice }, ends a line: the row that was read, or dice that the calculation does not show.
import { ATOM } from "./display.js";
import { isNumber } from "./numbers.js";
import { encode } from "./values.js";

export class Trace {
  constructor(words) {
    this.words = words;
    this.steps = [];
  }

  get lines() {
    const shown = this.steps.filter((step) => step.shown);
    return shown.map(({ line }) => ({ ...line, value: encode(line.value, this.words.lang) }));
  }

  sentence(told, notes, declared) {
    const isFact = typeof told.value === "boolean" && told.fact;
    const isWorked = !isFact && (told.worked || told.dice || told.fact);
    const text = isWorked ? this.words.settled(told, declared) : this.words.value(told.value, declared);
    const remarks = [isFact ? told.text : "", told.reason, ...notes.map((note) => note.text)].filter(Boolean);
    return remarks.length ? `${text} (${remarks.join("; ")})` : text;
  }

  /** Keep a step's line if it says something, and give the source that its readers will quote. */
  add(path, depth, told, notes, declared, output) {
    const name = path.slice(path.lastIndexOf(".") + 1);
    const label = this.words.label(declared, name);
    const repeats = told.source?.shown && told.source.line.label === label;
    const kept = output && told.value !== null && !declared.quiet && !repeats;
    const dice = told.dice || notes.some((note) => note.dice);
    // Why a whole record was chosen is not worth the length of its line.
    const reasoned = told.reason && told.value !== null && !["record", "map"].includes(declared.type);
    if (!(dice || kept || told.worked || told.fact || notes.length || reasoned)) return told.source;
    const shown = dice || !declared.quiet;
    const step = {
      line: { step: path, label, text: this.sentence(told, notes, declared), value: told.value, depth },
      told,
      symbol: this.words.symbol(declared, name),
      shown,
      movable: !kept && !notes.length && isNumber(told.value),
      // The table row behind a quiet step is told by the first step that reads it.
      notes: shown ? [] : notes,
    };
    this.steps.push(step);
    return told.source instanceof Map ? told.source : step;
  }

  /** Withdraw a line that reads better inside the next: bare dice, or a sum that is then compared. */
  move(step, compared) {
    const isPool = step.told.dice && step.told.binding === ATOM;
    const isTotal = compared && step.told.worked && step === this.steps.at(-1);
    if (!(step.movable && step.shown && (isPool || isTotal))) return false;
    step.shown = false;
    return true;
  }
}
