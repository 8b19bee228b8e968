// A roll explained step by step. It is replayed on the same faces.
import { explainComparison, explainDecision } from "./decisions.js";
import { declarationOf, itemType, variablesOf } from "./declared.js";
import { poolOf, Roller } from "./dice.js";
import { explanation, TracedStep } from "./explanation.js";
import { TRACE_STEPS } from "./limits.js";
import { isNumber } from "./numbers.js";
import { objectOf, own } from "./objects.js";
import { isPlain, OPERATIONS } from "./operations.js";
import { loopParts } from "./printer.js";
import { Trace } from "./trace.js";
import { isName, operands } from "./trees.js";
import { asFormula, asInteger, asList, asRecord, asWord, Formula, named, recordOf } from "./values.js";
import { Wording } from "./wording.js";

/**
 * @import { Declared, Names } from "./declared.js"
 * @import { Evaluator } from "./evaluate.js"
 * @import { Explanation, Note, Source, Sources } from "./explanation.js"
 * @import { Rule } from "./rule.js"
 * @import { Branch, Parts, ThrownDie, Tree } from "./types.js"
 * @import { Scope, Value } from "./values.js"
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

// A filter over more entries than this gives its result without a line for each.
const MOST_FILTER_LINES = 12;

export class Explainer {
  /**
   * @param {Evaluator} evaluator
   * @param {ThrownDie[]} dice
   * @param {string} lang
   */
  constructor(evaluator, dice, lang) {
    this.evaluator = evaluator;
    this.store = evaluator.store;
    this.roller = new Roller({ forced: dice.map((die) => die.face) });
    // The roll has kept within its budget already.
    this.roller.workLeft = Infinity;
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
      const filtered = !step.dice && !frame.aside && this.filter(step.tree, frame);
      const result = { ...this.explain(step.tree, frame, step), ...(filtered && { fact: true }) };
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
   * If the tree is a filter over a few entries, give each a line on why it is kept or dropped.
   * @type {(tree: Tree, frame: Frame) => boolean}
   */
  filter(tree, frame) {
    if (!Array.isArray(tree) || tree[0] !== "each") return false;
    const [, name, source, results] = tree;
    const { test, value } = loopParts(results);
    if (test === undefined || !isName(value, name)) return false;
    const items = asList(this.evaluate(source, frame).value);
    const few =
      items.length > 0 && items.length <= MOST_FILTER_LINES && this.trace.steps.length < TRACE_STEPS;
    if (!(few && items.every((item) => typeof item === "string" && this.store.has(item)))) return false;
    for (const id of items.map(asWord)) {
      const scope = new Map(frame.scope).set(name, id);
      const names = { ...frame.names, [name]: this.declared(id, frame) };
      const line = { step: `${frame.step}.${name}`, depth: frame.depth + 1, notes: [] };
      const result = this.explain(test, { ...frame, ...line, scope, names, aside: true, brief: true });
      const verdict = { ...result, fact: !result.bare, source: undefined };
      this.trace.add(line, verdict, { type: "boolean", label: this.store.entry(id).name }, true);
    }
    return true;
  }

  /** @type {(tree: Tree, frame: Frame) => Declared} */
  declared(tree, frame) {
    return declarationOf(this.store, tree, frame.names);
  }

  /** @type {(tree: Tree, frame: Frame) => {value: Value, dice: ThrownDie[]}} */
  evaluate(tree, frame) {
    const before = this.roller.thrown.length;
    const value = this.evaluator.evaluate(tree, frame.scope, this.roller);
    return { value, dice: this.roller.thrown.slice(before) };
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

  /**
   * A name or a field, with its value or with the line that gave it.
   * @param {Branch} tree
   * @param {{value: Value, source: Source}} found
   * @param {Frame} frame
   * @param {boolean} compared
   * @returns {Explanation}
   */
  quote(tree, { value, source }, frame, compared) {
    const declared = this.declared(tree, frame);
    let label = this.words.symbol(declared, asWord(tree.at(-1)));
    if (source instanceof TracedStep) {
      frame.notes.push(...source.notes.splice(0));
      if (!frame.aside && this.trace.move(source, compared)) return source.result;
      if (isNumber(source.line.value)) label = source.symbol;
    }
    return { ...this.words.named(value, declared, label), source };
  }

  /** @type {(tree: Tree, frame: Frame, expected?: Declared, compared?: boolean) => Explanation} */
  explain(tree, frame, expected = undefined, compared = false) {
    const { words, evaluator } = this;
    if (!Array.isArray(tree)) return words.bare(tree, expected);
    const parts = operands(tree);
    const [first, second] = parts;
    switch (tree[0]) {
      case "name": {
        const found = { value: named(frame.scope, tree[1]), source: frame.sources.get(tree[1]) };
        return this.quote(tree, found, frame, compared);
      }
      case "get": {
        if (typeof second !== "string") break;
        const holder = this.aside(first, frame);
        const source = holder.source instanceof Map ? holder.source.get(second) : undefined;
        return this.quote(
          tree,
          { value: evaluator.operators.get(holder.value, second), source },
          frame,
          compared,
        );
      }
      case "+":
      case "-":
      case "*":
      case "/": {
        const [left, right] = [this.explain(first, frame), this.explain(second, frame)];
        return words.arithmetic(tree[0], evaluator.operators[tree[0]](left.value, right.value), left, right);
      }
      case "==":
      case "!=":
      case "<":
      case "<=":
      case ">":
      case ">=":
      case "in":
        return explainComparison(this, tree[0], parts, frame);
      case "measure":
        return words.measured(this.explain(first, frame), asWord(second), expected);
      case "if":
      case "otherwise":
      case "and":
      case "or":
      case "not":
      case "has":
        return explainDecision(this, tree[0], parts, frame, expected);
      case "dice": {
        const pool = poolOf(parts.map((part) => this.aside(part, frame).value));
        return words.pool(pool, this.roller.throw(pool.count, pool.sides));
      }
      case "count": {
        const tries = Math.max(asInteger(this.aside(first, frame).value), 0);
        return words.counted(Array.from({ length: tries }, () => this.evaluate(second, frame)));
      }
      case "lookup":
      case "find": {
        const [table, key] = [this.store.table(asWord(first)), this.explain(second, frame)];
        const row = this.store.row(table.id, key.value);
        frame.notes.push({ text: words.row(table, row, key), dice: key.dice });
        return words.bare(row, this.declared(tree, frame));
      }
      case "apply":
        return this.apply(tree[1], tree[2], frame, expected);
      case "call": {
        if (frame.brief || this.trace.steps.length >= TRACE_STEPS) break;
        const rule = evaluator.rule(tree[1]);
        const scope = rule.bind(recordOf(tree[2], (input) => this.aside(input, frame).value));
        return this.run(rule, scope, `${frame.step}.`, frame.depth + 1);
      }
    }
    const [name] = tree;
    if (OPERATIONS[name].trace && isPlain(name)) {
      const explained = parts.map((part) => this.explain(part, frame));
      const value = evaluator.operators[name](...explained.map((operand) => operand.value));
      return words.calculation(name, value, explained);
    }
    const { value, dice } = this.evaluate(tree, frame);
    if (dice.length) frame.notes.push({ text: words.thrown(dice), dice: true });
    return words.bare(value, expected);
  }

  /** @type {(formula: Tree, variables: Parts, frame: Frame, expected: Declared) => Explanation} */
  apply(formula, variables, frame, expected) {
    const { words } = this;
    const target = this.aside(formula, frame).value;
    const scope = recordOf(variables, (part) => this.aside(part, frame).value);
    // A variable goes by its own label, else by that of what was passed for it.
    const known = variablesOf(this.declared(formula, frame));
    const names = objectOf(variables, (part, name) => own(known, name) ?? this.declared(part, frame));
    const inner = { ...frame, scope, names, sources: new Map() };
    if (target instanceof Formula) return this.explain(target.tree, inner, expected);
    if (target === null || !asRecord(target).size) return words.bare(target, expected);
    const [formulas, item] = [asRecord(target), itemType(expected)];
    const keys = expected?.type === "map" ? expected.keys : undefined;
    const parts = new Map(
      Array.from(formulas, ([key, part]) => [key, this.explain(asFormula(part).tree, inner, item)]),
    );
    const texts = Array.from(parts, ([key, part]) => {
      const label = words.keyLabel(keys, key, formulas.part(key));
      return words.say("part", { label, value: words.withResult(part, item) });
    });
    const dice = [...parts.values()].some((part) => part.dice);
    return explanation(
      recordOf(parts, (part) => part.value),
      texts.join("; "),
      { fact: true, dice },
    );
  }
}
