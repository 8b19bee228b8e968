// A roll explained step by step. It is replayed on the same faces.

import { declarationOf } from "./declared.js";
import { noDice, Roller } from "./dice.js";
import { Display } from "./display.js";
import { RuleError } from "./errors.js";
import { explainFilter } from "./explain-loops.js";
import { explainTree } from "./explain-tree.js";
import { explanation } from "./explanation.js";
import { objectOf } from "./objects.js";
import { Trace } from "./trace.js";
import { Wording } from "./wording.js";

/**
 * @import { Declared, Names } from "./declared.js"
 * @import { Evaluator } from "./evaluate.js"
 * @import { Explanation, Note, Sources } from "./explanation.js"
 * @import { Rule } from "./rule.js"
 * @import { Step, ThrownDie, Tree } from "./types.js"
 * @import { Scope, Value } from "./values.js"
 * @import { ShownDie } from "./wording.js"
 */

/**
 * The step that is being explained, and the names that it can read.
 * @typedef {object} Frame
 * @property {Scope} scope
 * @property {Names} names
 * @property {Sources} sources
 * @property {string} step
 * @property {number} depth
 * @property {Note[]} notes
 * @property {boolean} [aside] Whether the words may go unused, so that no line may move into them.
 * @property {boolean} [brief] Whether a call gives its result without its steps.
 */

export class Explainer {
  /**
   * @param {Evaluator} evaluator
   * @param {ThrownDie[]} dice
   * @param {string} lang
   */
  constructor(evaluator, dice, lang) {
    this.evaluator = evaluator;
    this.store = evaluator.store;
    this.roller = new Roller({ forced: dice.map((die) => die.face), display: new Display(this.store, lang) });
    // The roll has kept within its budgets already.
    this.roller.workLeft = Number.MAX_SAFE_INTEGER;
    this.roller.meanWorkLeft = Number.MAX_SAFE_INTEGER;
    // It has not worked out what an author's wording quotes, so all of that shares budgets of its own.
    this.quoting = noDice();
    this.words = new Wording(evaluator.store, lang);
    this.trace = new Trace(this.words);
  }

  /**
   * Explain a rule's steps, and give its outputs with the lines that they come from.
   * @type {(rule: Rule, scope: Scope, prefix?: string, depth?: number) => Explanation}
   */
  run(rule, scope, prefix = "", depth = 0) {
    const [names, sources] = [rule.declarations, new Map()];
    for (const [name, step] of rule.steps) {
      const frame = { scope, names, sources, step: prefix + name, depth, notes: [], aside: step.quiet };
      this.roller.steps = [step];
      const filtered = !step.dice && !frame.aside && explainFilter(this, step.tree, frame);
      const worked = { ...this.explain(step.tree, frame, step), ...(filtered && { fact: true }) };
      const result = this.inOwnWords(worked, step, frame);
      scope.set(name, result.value);
      sources.set(name, this.trace.add(frame, result, step, depth === 0 && rule.outputs.includes(name)));
    }
    const outputs = rule.outputsIn(scope);
    return explanation(outputs, this.words.value(outputs, { type: "record", fields: names }), {
      source: sources,
    });
  }

  /**
   * One formula alone, as a line of a trace.
   * @type {(tree: Tree, scope: Scope, names: Names, declared: Declared) => string}
   */
  formula(tree, scope, names, declared) {
    const frame = { scope, names, sources: new Map(), step: "", depth: 0, notes: [] };
    return this.trace.sentence(this.explain(tree, frame, declared), frame.notes, declared);
  }

  /**
   * An author's wording stands for the working if it quotes some figure, and the budgets allow.
   * @type {(result: Explanation, step: Step, frame: Frame) => Explanation}
   */
  inOwnWords(result, step, frame) {
    const { words } = this;
    const version = step.says && words.version(step.says);
    if (!version?.marks?.some((mark) => "tree" in mark)) return result;
    try {
      const reason = words.plain(version, (tree) => this.evaluator.evaluate(tree, frame.scope, this.quoting));
      if (result.dice) frame.notes.push({ text: words.withResult(result, step), dice: true });
      return { ...words.bare(result.value, step), reason };
    } catch (error) {
      if (error instanceof RuleError && ["roll-too-long", "odds-too-large"].includes(error.code))
        return result;
      throw error;
    }
  }

  /** @type {(tree: Tree, frame: Frame) => Declared} */
  declared(tree, frame) {
    return declarationOf(this.store, tree, frame.names);
  }

  /**
   * The label of a name or of a field. What is computed from one does not take its label.
   * @type {(tree: Tree, frame: Frame) => string | undefined}
   */
  ownLabel(tree, frame) {
    if (!Array.isArray(tree) || (tree[0] !== "name" && tree[0] !== "get")) return undefined;
    const label = this.declared(tree, frame)?.label;
    return label && this.words.text(label);
  }

  /** @type {(tree: Tree, frame: Frame) => {value: Value, dice: ShownDie[]}} */
  evaluate(tree, frame) {
    const before = this.roller.thrown.length;
    const value = this.evaluator.evaluate(tree, frame.scope, this.roller);
    const dice = this.roller.thrown.slice(before);
    return {
      value,
      dice: dice.map(({ sides, face, faces }) => ({ sides, face: faces?.[face - 1] ?? String(face) })),
    };
  }

  /**
   * The value of a tree, with no working but its faces.
   * @type {(tree: Tree, frame: Frame) => Value}
   */
  notingDice(tree, frame) {
    const { value, dice } = this.evaluate(tree, frame);
    if (dice.length) frame.notes.push({ text: this.words.thrown(dice), dice: true });
    return value;
  }

  /**
   * A formula as it is written, with labels for its names.
   * @type {(tree: Tree, frame: Frame) => string}
   */
  printed(tree, frame) {
    const names = objectOf(
      frame.names,
      (declared, name) => declared && { ...declared, symbol: { en: this.words.symbol(declared, name) } },
    );
    return this.words.formula(tree, names, undefined);
  }

  /**
   * A part whose words are not used. The dice that it throws become a note.
   * @type {(tree: Tree, frame: Frame) => Explanation}
   */
  aside(tree, frame) {
    const result = this.explain(tree, { ...frame, aside: true });
    if (result.dice) frame.notes.push({ text: this.words.withResult(result), dice: true });
    return result;
  }

  /** @type {(tree: Tree, frame: Frame, expected?: Declared, compared?: boolean) => Explanation} */
  explain(tree, frame, expected = undefined, compared = false) {
    return explainTree(this, tree, frame, expected, compared);
  }
}
