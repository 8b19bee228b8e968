// Lists and pools in a trace.
import { itemType, partType } from "./declared.js";
import { explanation } from "./explanation.js";
import { ATOM, LOOSE, PRODUCT, SUM, within } from "./forms.js";
import { compare, negate } from "./numbers.js";
import { isPlain } from "./operations.js";
import { operands, operandsIf } from "./trees.js";
import { asList, asNumber, asRecord, Record } from "./values.js";

/**
 * @import { Declared } from "./declared.js"
 * @import { Explainer, Frame } from "./explain.js"
 * @import { Explanation } from "./explanation.js"
 * @import { Branch, Tree } from "./types.js"
 * @import { List, Value } from "./values.js"
 * @import { Wording } from "./wording.js"
 */

// Without dice, a longer list gives its result and no working.
export const MOST_ITEMS_TOLD = 40;

/** @type {(value: List, text: string, dice?: boolean) => Explanation} */
const saidList = (value, text, dice) => explanation(value, text, { binding: LOOSE, fact: true, dice });

/**
 * Records that each have their line are not listed again.
 * @type {(words: Wording, records: List) => Explanation}
 */
const alreadyTold = (words, records) => ({
  ...saidList(records, words.say("in-all", { count: records.length })),
  told: true,
});

/** @type {(words: Wording, results: Explanation[], expected: Declared) => Explanation} */
export function listed(words, results, expected) {
  const values = results.map((result) => result.value);
  if (results.length && results.every(({ told, value }) => told && value instanceof Record)) {
    return alreadyTold(words, values);
  }
  if (!results.some(({ dice, told }) => dice || told)) return words.bare(values, expected);
  const texts = results.map((result) =>
    result.dice ? words.withResult(result) : words.item(result.value, itemType(expected)),
  );
  return saidList(
    values,
    texts.join(", "),
    results.some(({ dice }) => dice),
  );
}

/** @type {(words: Wording, total: Value, all: Explanation[]) => Explanation} */
export function added(words, total, all) {
  const terms = all.filter((term) => term.value || term.dice || term.told);
  const dice = terms.some((term) => term.dice);
  if (terms.length === 1) return { ...terms[0], reason: "", fact: terms[0].told };
  if (!terms.length || (terms.length > MOST_ITEMS_TOLD && !dice)) return words.bare(total);
  const rest = terms.slice(1).map((term) => {
    const number = asNumber(term.value);
    return term.bare && compare(number, 0) < 0
      ? ` - ${words.number(negate(number))}`
      : ` + ${within(term, PRODUCT)}`;
  });
  return explanation(total, within(terms[0], PRODUCT) + rest.join(""), { binding: SUM, worked: true, dice });
}

/**
 * A list inside a calculation, in brackets after its label.
 * @type {(explainer: Explainer, tree: Tree, frame: Frame) => Explanation}
 */
function operand(explainer, tree, frame) {
  const items = explainer.explain(tree, frame, explainer.declared(tree, frame));
  const label = explainer.ownLabel(tree, frame);
  return { ...items, text: `${label ? `${label} ` : ""}(${items.text})`, binding: ATOM, worked: false };
}

/**
 * The operations that order a list, cut it, or take something from it.
 * @param {Explainer} explainer
 * @param {"sum" | "sorted" | "highest" | "lowest" | "top" | "bottom" | "without" | "at" | "sets"} name
 * @param {Tree[]} trees
 * @param {Frame} frame
 * @param {Declared} expected
 * @returns {Explanation}
 */
export function explainList(explainer, name, trees, frame, expected) {
  const [{ words }, operate] = [explainer, explainer.evaluator.operators[name]];
  const [first, ...others] = trees;
  const declared = explainer.declared(first, frame);
  if (name === "sorted") {
    const items = explainer.explain(first, frame, expected);
    const pool = asList(operate(items.value, explainer.evaluate(others[0], frame).value));
    return saidList(
      pool,
      items.dice || items.told ? items.text : words.value(pool, expected ?? declared),
      items.dice,
    );
  }
  if (name === "top" || name === "bottom" || name === "without") {
    const lists = trees.map((tree) => operand(explainer, tree, frame));
    return words.calculation(name, operate(...lists.map((list) => list.value)), lists);
  }
  const source = explainer.aside(first, frame);
  const [items, figures] = [asList(source.value), others.map((other) => explainer.aside(other, frame).value)];
  const value = operate(items, ...figures);
  const shown = (/** @type {Value} */ item) => words.item(item, itemType(declared));
  if (name === "sum") {
    if (operandsIf(first, "highest") ?? operandsIf(first, "lowest")) frame.notes.push({ text: source.text });
    return added(
      words,
      value,
      items.map((item) => words.bare(item)),
    );
  }
  if (name === "at") {
    const [label, text] = [explainer.ownLabel(first, frame), words.value(value, itemType(declared))];
    return explanation(
      value,
      label ? words.say("item-at", { label, place: String(figures[0]), value: text }) : text,
    );
  }
  const kept = asList(value);
  if (name === "sets") {
    const found = kept.map(asRecord).map((set) => `${set.get("size")} × ${shown(set.part("face"))}`);
    return saidList(kept, found.join(", ") || words.say("none"));
  }
  const dropped = name === "highest" ? items.slice(kept.length) : items.slice(0, items.length - kept.length);
  return saidList(kept, words.keptAndDropped(kept.map(shown), dropped.map(shown)));
}

/**
 * A list that is written out or joined, where it holds dice.
 * @type {(explainer: Explainer, name: "list" | "concat", trees: Tree[], frame: Frame, expected: Declared) => Explanation}
 */
function explainBuilt(explainer, name, trees, frame, expected) {
  const [{ words }, inner] = [explainer, { ...frame, aside: true }];
  const parts = trees.map((tree) =>
    explainer.explain(tree, inner, name === "list" ? itemType(expected) : expected),
  );
  if (name === "list") return listed(words, parts, expected);
  const value = asList(explainer.evaluator.operators.concat(parts[0].value, parts[1].value));
  if (parts.every((side) => side.told)) return alreadyTold(words, value);
  if (!parts.some((side) => side.dice)) return words.bare(value, expected);
  const sides = parts.filter((side) => asList(side.value).length || side.dice);
  return saidList(value, sides.map((side) => side.text).join(", "), true);
}

/**
 * An operation that has no working of its own still tells that of the dice inside it.
 * @type {(explainer: Explainer, tree: Branch, frame: Frame, expected: Declared) => Explanation}
 */
export function explainHoldingDice(explainer, tree, frame, expected) {
  const { words } = explainer;
  if (tree[0] === "record") {
    const parts = Object.entries(tree[1]).map(([name, written]) => {
      const part = explainer.explain(written, { ...frame, aside: true }, partType(expected, name));
      // The working of a part without dice would bury the dice.
      return /** @type {const} */ ([
        name,
        part.dice ? part : words.bare(part.value, partType(expected, name)),
      ]);
    });
    const record = words.workedRecord(new Map(parts), expected);
    return record.dice ? record : words.bare(record.value, expected);
  }
  const [name] = tree;
  if (name === "list" || name === "concat")
    return explainBuilt(explainer, name, operands(tree), frame, expected);
  if (!isPlain(name)) throw new TypeError(`a trace has no case for ${name}`);
  const values = operands(tree).map((part) => explainer.aside(part, frame).value);
  return words.bare(explainer.evaluator.operators[name](...values), expected);
}
