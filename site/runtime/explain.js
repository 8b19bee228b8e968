// A roll explained step by step. It is replayed on the same faces.
import { explainComparison, explainDecision } from "./decisions.js";
import { declarationOf, itemType, variablesOf } from "./declared.js";
import { Roller } from "./dice.js";
import { Display } from "./display.js";
import { explainPool, explainTerm } from "./explain-dice.js";
import { explainHoldingDice, explainList } from "./explain-lists.js";
import { explainFilter, explainLoop, explainReader } from "./explain-loops.js";
import { explainRepeat, explainRoll } from "./explain-rounds.js";
import { explanation, TracedStep } from "./explanation.js";
import { LOOSE } from "./forms.js";
import { isLoop } from "./loops.js";
import { isNumber } from "./numbers.js";
import { objectOf, own } from "./objects.js";
import { isPlain, OPERATIONS } from "./operations.js";
import { termOf } from "./print-dice.js";
import { Trace } from "./trace.js";
import { operands } from "./trees.js";
import { asFormula, asInteger, asList, asRecord, asWord, Formula, named, recordOf } from "./values.js";
import { Wording } from "./wording.js";

/**
 * @import { Declared, Names } from "./declared.js"
 * @import { Evaluator } from "./evaluate.js"
 * @import { Explanation, Note, Source, Sources } from "./explanation.js"
 * @import { Rule } from "./rule.js"
 * @import { Branch, Parts, Step, ThrownDie, Tree } from "./types.js"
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

/** @type {Declared} */
const UNKNOWN_MAP = { type: "map", keys: { type: "nothing" }, of: { type: "nothing" } };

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
      this.roller.step = step;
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
   * An author's wording stands for the working only if it quotes some figure of this roll.
   * @type {(result: Explanation, step: Step, frame: Frame) => Explanation}
   */
  inOwnWords(result, step, frame) {
    const { words } = this;
    const version = step.says && words.version(step.says);
    if (!version?.marks?.some((mark) => "tree" in mark)) return result;
    if (result.dice) frame.notes.push({ text: words.withResult(result, step), dice: true });
    const reason = words.plain(version, (tree) => this.evaluate(tree, frame).value);
    return { ...words.bare(result.value, step), reason };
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
    const term = termOf(tree);
    if (term) return explainTerm(this, term, frame, tree[0] === "face" ? expected : undefined);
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
      case "sum":
      case "size":
      case "first":
      case "any":
      case "all":
        if (isLoop(first)) return explainReader(this, tree[0], first, frame, expected);
        if (tree[0] === "sum") return explainList(this, tree[0], parts, frame, expected);
        if (tree[0] === "size" && this.ownLabel(first, frame)) {
          const count = asList(this.aside(first, frame).value).length;
          return explanation(count, `${this.ownLabel(first, frame)} (${words.say("in-all", { count })})`);
        }
        break;
      case "sorted":
      case "highest":
      case "lowest":
      case "top":
      case "bottom":
      case "without":
      case "at":
      case "sets":
        return explainList(this, tree[0], parts, frame, expected);
      case "pool":
      case "throws":
      case "draw":
        return explainPool(this, tree, frame, expected);
      case "mean":
      case "chance":
        return explanation(this.evaluate(tree, frame).value, this.printed(tree, frame), {
          binding: LOOSE,
          worked: true,
        });
      case "roll":
        return explainRoll(this, asWord(this.aside(first, frame).value), frame);
      case "repeat":
        if (frame.brief || this.trace.isFull) break;
        return explainRepeat(this, tree, frame);
      case "count": {
        const tries = Math.max(asInteger(this.aside(first, frame).value), 0);
        return words.counted(Array.from({ length: tries }, () => this.evaluate(second, frame)));
      }
      case "lookup":
      case "find":
      case "lookup-in":
      case "find-in": {
        const table = this.store.table(asWord(this.aside(first, frame).value));
        const key = this.explain(second, frame);
        const row = this.store.row(table.id, key.value);
        frame.notes.push({ text: words.row(table, row, key), dice: key.dice });
        return words.bare(row, this.declared(tree, frame));
      }
      case "apply":
        return this.apply(tree[1], tree[2], frame, expected);
      case "call": {
        if (frame.brief || this.trace.isFull) break;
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
    if (name !== "call" && name !== "repeat" && this.evaluator.mayRoll(tree)) {
      return isLoop(tree)
        ? explainLoop(this, tree, frame, expected)
        : explainHoldingDice(this, tree, frame, expected);
    }
    return words.bare(this.notingDice(tree, frame), expected);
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
    const parts = new Map(
      Array.from(formulas, ([key, part]) => [key, this.explain(asFormula(part).tree, inner, item)]),
    );
    return words.workedRecord(parts, expected?.type === "map" ? expected : UNKNOWN_MAP, formulas);
  }
}
