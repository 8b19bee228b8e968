// The prose among a rule's outputs, as words: links give names, and dice give the number rolled.
import { Display } from "./display.js";
import { MarkedText, Measure, Record, recordOf, Text } from "./values.js";

/**
 * @import { Declared } from "./declared.js"
 * @import { Roller } from "./dice.js"
 * @import { Evaluator } from "./evaluate.js"
 * @import { Mark, Step, Tree } from "./types.js"
 * @import { Value } from "./values.js"
 */

/** With no `roller`, dice are written and not thrown. `steps` gains one for each formula that is rolled. */
export class ProseWriter extends Display {
  /** @type {Map<string, Step>} */
  steps = new Map();
  #output = { name: "", label: "" };

  /**
   * @param {Evaluator} evaluator
   * @param {string} lang
   * @param {Roller | null} [roller]
   */
  constructor(evaluator, lang, roller = null) {
    super(evaluator.store, lang);
    this.evaluator = evaluator;
    this.roller = roller;
  }

  /** @type {(value: Value, declared: Declared, name: string) => Value} */
  output(value, declared, name) {
    this.#output = { name, label: this.label(declared, name) };
    return this.inWords(value);
  }

  /** @type {(value: Value) => Value} */
  inWords(value) {
    if (value instanceof MarkedText) return new Text({ [this.lang]: this.value(value) });
    if (value instanceof Record && !(value instanceof Measure))
      return recordOf(value, (part) => this.inWords(part));
    return Array.isArray(value) ? value.map((item) => this.inWords(item)) : value;
  }

  /** @type {(mark: Mark, evaluate?: (tree: Tree) => Value) => string} */
  mark(mark, evaluate) {
    if (!this.roller || !("tree" in mark) || mark.variables?.length) return super.mark(mark, evaluate);
    const { name, label } = this.#output;
    const step = { ...mark.type, label: { [this.lang]: label }, text: "", tree: mark.tree, dice: true };
    this.steps.set(`${name}.${this.steps.size + 1}`, step);
    return this.value(this.evaluator.evaluate(mark.tree, new Map(), this.roller), step);
  }
}
