// Loops in a trace. An item whose story is short stays in its line, and any other gets its own.
import { itemType, listOf } from "./declared.js";
import { added, listed, MOST_ITEMS_TOLD } from "./explain-lists.js";
import { explanation } from "./explanation.js";
import { isLoop, loopItem, loopParts } from "./loops.js";
import { isNumber } from "./numbers.js";
import { isName, operands, operandsIf } from "./trees.js";
import { asList, asNumber, asWord, Record } from "./values.js";

/**
 * @import { Declared } from "./declared.js"
 * @import { Explainer, Frame } from "./explain.js"
 * @import { Explanation } from "./explanation.js"
 * @import { Loop } from "./loops.js"
 * @import { Tree } from "./types.js"
 * @import { Value } from "./values.js"
 * @import { Wording } from "./wording.js"
 */

// A filter over more entries than this gives its result without a line for each.
const MOST_FILTER_LINES = 12;

/**
 * One item of a loop. It has no `result` if it failed the test.
 * @typedef {{item: Value, frame: Frame, test?: Explanation, result?: Explanation}} Turn
 */

/**
 * A formula that is worked out once for each item or each try.
 * @type {(explainer: Explainer, tree: Tree, frame: Frame, label: string, expected: Declared) => Explanation}
 */
export function explainTurn(explainer, tree, frame, label, expected) {
  const { words, trace } = explainer;
  const brief = frame.brief || !explainer.evaluator.facts.of(tree).rolls;
  /** @type {Frame} */
  const inner = { ...frame, depth: frame.depth + 1, notes: [], aside: true, brief };
  const lines = trace.steps.length;
  const result = { ...explainer.explain(tree, inner, expected), source: undefined };
  const hasParts = result.value instanceof Record || Array.isArray(result.value);
  const isLong = trace.steps.length > lines || (result.dice && hasParts);
  if ((isLong || inner.notes.some((note) => note.dice)) && !frame.brief && !trace.isFull) {
    trace.addLine(inner, label, result, expected);
    return { ...words.bare(result.value, expected), told: true };
  }
  frame.notes.push(...inner.notes);
  return result;
}

/** @type {(explainer: Explainer, loop: Loop, frame: Frame, expected: Declared) => Turn[]} */
function turnsOf(explainer, [, name, source, results], frame, expected) {
  const [{ words }, { test, value }] = [explainer, loopParts(results)];
  const declared = loopItem(words, name, explainer.declared(source, frame), frame.names);
  const names = { ...frame.names, [name]: declared };
  return asList(explainer.aside(source, frame).value).flatMap((item, place) => {
    const inner = { ...frame, scope: new Map(frame.scope).set(name, item), names };
    if (isLoop(results)) return turnsOf(explainer, results, inner, expected);
    const label =
      typeof item === "string"
        ? words.value(item, declared)
        : `${words.label(declared, name)} ${isNumber(item) ? words.number(item) : place + 1}`;
    const verdict = test === undefined ? undefined : explainTurn(explainer, test, inner, label, undefined);
    if (verdict?.dice) frame.notes.push({ text: verdict.text, dice: true });
    const result =
      !verdict || verdict.value ? explainTurn(explainer, value, inner, label, expected) : undefined;
    return [{ item, frame: inner, test: verdict, result }];
  });
}

/** @type {(turns: Turn[]) => Explanation[]} */
const resultsOf = (turns) => turns.flatMap(({ result }) => (result ? [result] : []));

/** @type {(explainer: Explainer, loop: Loop, frame: Frame, expected: Declared) => Explanation} */
export const explainLoop = (explainer, loop, frame, expected) =>
  listed(explainer.words, resultsOf(turnsOf(explainer, loop, frame, itemType(expected))), expected);

/**
 * @param {Explainer} explainer
 * @param {"sum" | "size" | "first" | "any" | "all"} name
 * @param {Loop} loop
 * @param {Frame} frame
 * @param {Declared} expected
 * @returns {Explanation}
 */
export function explainReader(explainer, name, loop, frame, expected) {
  const { words } = explainer;
  const turns = turnsOf(explainer, loop, frame, name === "first" ? expected : undefined);
  const results = resultsOf(turns);
  const value = explainer.evaluator.operators[name](results.map((result) => result.value));
  if (name === "sum") {
    return added(
      words,
      value,
      turns.flatMap(({ item, result }) => (result ? [termOf(words, item, result)] : [])),
    );
  }
  const told = results.find(
    (result) => name === "first" || (name !== "size" && result.value === (name === "any")),
  );
  for (const result of results) {
    if (result.dice && result !== told) frame.notes.push({ text: words.withResult(result), dice: true });
  }
  if (name === "size" && turns[0]?.test && turns.length <= MOST_ITEMS_TOLD) {
    return counted(explainer, value, loop, turns);
  }
  if (told && name !== "first" && !told.bare) return { ...told, fact: true };
  return told ?? words.bare(value, expected);
}

/**
 * A test that only compares the item is printed once, before the items that pass it.
 * @type {(explainer: Explainer, count: Value, loop: Loop, turns: Turn[]) => Explanation}
 */
function counted(explainer, count, [, name, , results], turns) {
  const [{ words }, { test = true }] = [explainer, loopParts(results)];
  const [passing, sides] = [turns.filter((turn) => turn.result), operands(test)];
  const [holder, field] = operandsIf(sides[0], "get") ?? [sides[0], ""];
  let why = passing.flatMap((turn) => (turn.test?.fact ? [turn.test.text] : [])).join(words.say("semicolon"));
  if (sides.length === 2 && isName(holder, name) && typeof field === "string") {
    const values = passing.map((turn) => explainer.evaluate(sides[0], turn.frame).value);
    const shown = words.value(values, listOf(explainer.declared(sides[0], turns[0].frame)));
    why = words.say("part", { label: explainer.printed(test, turns[0].frame), value: shown });
  }
  return explanation(count, why ? `${count} (${why})` : String(count), { fact: true });
}

/**
 * A plain figure goes by the name of the entry that it comes from, if there is one.
 * @type {(words: Wording, item: Value, result: Explanation) => Explanation}
 */
function termOf(words, item, result) {
  if (result.worked || result.dice) return result;
  if (typeof item !== "string") return { ...words.bare(result.value), told: result.told };
  return { ...result, text: `${words.value(item)} ${words.number(asNumber(result.value))}`, bare: false };
}

/**
 * If the tree is a filter over a few entries, give each a line on why it is kept or dropped.
 * @type {(explainer: Explainer, tree: Tree, frame: Frame) => boolean}
 */
export function explainFilter(explainer, tree, frame) {
  if (!Array.isArray(tree) || tree[0] !== "each") return false;
  const [, name, source, results] = tree;
  const { test, value } = loopParts(results);
  if (test === undefined || !isName(value, name)) return false;
  const items = asList(explainer.evaluate(source, frame).value);
  const few = items.length > 0 && items.length <= MOST_FILTER_LINES && !explainer.trace.isFull;
  if (!(few && items.every((item) => typeof item === "string" && explainer.store.has(item)))) return false;
  for (const id of items.map(asWord)) {
    const scope = new Map(frame.scope).set(name, id);
    const names = { ...frame.names, [name]: explainer.declared(id, frame) };
    const line = { step: `${frame.step}.${name}`, depth: frame.depth + 1, notes: [] };
    const result = explainer.explain(test, { ...frame, ...line, scope, names, aside: true, brief: true });
    const verdict = { ...result, fact: !result.bare, source: undefined };
    explainer.trace.add(line, verdict, { type: "boolean", label: explainer.store.entry(id).name }, true);
  }
  return true;
}
