// One node of a formula in a trace: its own wording, or the module that words its kind.
import { explainComparison, explainDecision } from "./decisions.js";
import { itemType, variablesOf } from "./declared.js";
import { explainPool, explainTerm } from "./explain-dice.js";
import { explainHoldingDice, explainList } from "./explain-lists.js";
import { explainLoop, explainReader } from "./explain-loops.js";
import { explainRepeat, explainRoll } from "./explain-rounds.js";
import { explanation, TracedStep } from "./explanation.js";
import { LOOSE } from "./forms.js";
import { isLoop } from "./loops.js";
import { isNumber } from "./numbers.js";
import { objectOf, own } from "./objects.js";
import { isPlain, OPERATIONS } from "./operations.js";
import { termOf } from "./print-dice.js";
import { operands } from "./trees.js";
import { asFormula, asInteger, asList, asRecord, asWord, Formula, named, recordOf } from "./values.js";

/**
 * @import { Declared } from "./declared.js"
 * @import { Explainer, Frame } from "./explain.js"
 * @import { Explanation, Source } from "./explanation.js"
 * @import { Branch, Parts, Tree } from "./types.js"
 * @import { Value } from "./values.js"
 */

/** @type {Declared} */
const UNKNOWN_MAP = { type: "map", keys: { type: "nothing" }, of: { type: "nothing" } };

/**
 * A name or a field, with its value or with the line that gave it.
 * @param {Explainer} explainer
 * @param {Branch} tree
 * @param {{value: Value, source: Source}} found
 * @param {Frame} frame
 * @param {boolean} compared
 * @returns {Explanation}
 */
function quote(explainer, tree, { value, source }, frame, compared) {
  const declared = explainer.declared(tree, frame);
  let label = explainer.words.symbol(declared, asWord(tree.at(-1)));
  if (source instanceof TracedStep) {
    frame.notes.push(...source.notes.splice(0));
    if (!frame.aside && explainer.trace.move(source, compared)) return source.result;
    if (isNumber(source.line.value)) label = source.symbol;
  }
  return { ...explainer.words.named(value, declared, label), source };
}

/** @type {(explainer: Explainer, tree: Tree, frame: Frame, expected: Declared, compared: boolean) => Explanation} */
export function explainTree(explainer, tree, frame, expected, compared) {
  const { words, evaluator } = explainer;
  if (!Array.isArray(tree)) return words.bare(tree, expected);
  const term = termOf(tree);
  if (term) return explainTerm(explainer, term, frame, tree[0] === "face" ? expected : undefined);
  const parts = operands(tree);
  const [first, second] = parts;
  switch (tree[0]) {
    case "name": {
      const found = { value: named(frame.scope, tree[1]), source: frame.sources.get(tree[1]) };
      return quote(explainer, tree, found, frame, compared);
    }
    case "get": {
      if (typeof second !== "string") break;
      const holder = explainer.aside(first, frame);
      const source = holder.source instanceof Map ? holder.source.get(second) : undefined;
      return quote(
        explainer,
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
      const [left, right] = [explainer.explain(first, frame), explainer.explain(second, frame)];
      return words.arithmetic(tree[0], evaluator.operators[tree[0]](left.value, right.value), left, right);
    }
    case "==":
    case "!=":
    case "<":
    case "<=":
    case ">":
    case ">=":
    case "in":
      return explainComparison(explainer, tree[0], parts, frame);
    case "measure":
      return words.measured(explainer.explain(first, frame), asWord(second), expected);
    case "if":
    case "otherwise":
    case "and":
    case "or":
    case "not":
    case "has":
      return explainDecision(explainer, tree[0], parts, frame, expected);
    case "sum":
    case "size":
    case "first":
    case "any":
    case "all":
      if (isLoop(first)) return explainReader(explainer, tree[0], first, frame, expected);
      if (tree[0] === "sum") return explainList(explainer, tree[0], parts, frame, expected);
      if (tree[0] === "size" && explainer.ownLabel(first, frame)) {
        const count = asList(explainer.aside(first, frame).value).length;
        return explanation(count, `${explainer.ownLabel(first, frame)} (${words.say("in-all", { count })})`);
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
      return explainList(explainer, tree[0], parts, frame, expected);
    case "pool":
    case "throws":
    case "draw":
      return explainPool(explainer, tree, frame, expected);
    case "mean":
    case "chance":
      return explanation(explainer.evaluate(tree, frame).value, explainer.printed(tree, frame), {
        binding: LOOSE,
        worked: true,
      });
    case "roll":
      return explainRoll(explainer, asWord(explainer.aside(first, frame).value), frame);
    case "repeat":
      if (frame.brief || explainer.trace.isFull) break;
      return explainRepeat(explainer, tree, frame);
    case "count": {
      const tries = Math.max(asInteger(explainer.aside(first, frame).value), 0);
      return words.counted(Array.from({ length: tries }, () => explainer.evaluate(second, frame)));
    }
    case "lookup":
    case "find":
    case "lookup-in":
    case "find-in": {
      const table = explainer.store.table(asWord(explainer.aside(first, frame).value));
      const key = explainer.explain(second, frame);
      const row = explainer.store.row(table.id, key.value);
      frame.notes.push({ text: words.row(table, row, key), dice: key.dice });
      return words.bare(row, explainer.declared(tree, frame));
    }
    case "apply":
      return explainApplied(explainer, tree[1], tree[2], frame, expected);
    case "call": {
      if (frame.brief || explainer.trace.isFull) break;
      const rule = evaluator.rule(tree[1]);
      const scope = rule.bind(recordOf(tree[2], (input) => explainer.aside(input, frame).value));
      return explainer.run(rule, scope, `${frame.step}.`, frame.depth + 1);
    }
  }
  const [name] = tree;
  if (OPERATIONS[name].trace && isPlain(name)) {
    const explained = parts.map((part) => explainer.explain(part, frame));
    const value = evaluator.operators[name](...explained.map((operand) => operand.value));
    return words.calculation(name, value, explained);
  }
  if (name !== "call" && name !== "repeat" && explainer.evaluator.facts.of(tree).rolls) {
    return isLoop(tree)
      ? explainLoop(explainer, tree, frame, expected)
      : explainHoldingDice(explainer, tree, frame, expected);
  }
  return words.bare(explainer.notingDice(tree, frame), expected);
}

/** @type {(explainer: Explainer, formula: Tree, variables: Parts, frame: Frame, expected: Declared) => Explanation} */
function explainApplied(explainer, formula, variables, frame, expected) {
  const { words } = explainer;
  const target = explainer.aside(formula, frame).value;
  const scope = recordOf(variables, (part) => explainer.aside(part, frame).value);
  // A variable goes by its own label, else by that of what was passed for it.
  const known = variablesOf(explainer.declared(formula, frame));
  const names = objectOf(variables, (part, name) => own(known, name) ?? explainer.declared(part, frame));
  const inner = { ...frame, scope, names, sources: new Map() };
  if (target instanceof Formula) return explainer.explain(target.tree, inner, expected);
  if (target === null || !asRecord(target).size) return words.bare(target, expected);
  const [formulas, item] = [asRecord(target), itemType(expected)];
  const parts = new Map(
    Array.from(formulas, ([key, part]) => [key, explainer.explain(asFormula(part).tree, inner, item)]),
  );
  return words.workedRecord(parts, expected?.type === "map" ? expected : UNKNOWN_MAP, formulas);
}
