// What the form of a formula tells about the list that it gives.
import { Roller } from "../dice.js";
import { DICE, EXTRA_THROWS, LIST_SIZE } from "../limits.js";
import { isName, operands, operandsIf } from "../trees.js";
import { equal, Record } from "../values.js";

/**
 * @import { Order } from "../pools.js"
 * @import { Tree } from "../types.js"
 * @import { Compiler } from "./formulas.js"
 */

/**
 * @typedef {object} Shape
 * @property {boolean} isSorted Whether the list is sure to be sorted, by `order`.
 * @property {Order} order
 * @property {boolean} canBeDealt Whether it comes so directly from dice or decks that its faces can be dealt
 *   out one by one.
 * @property {boolean} hasSize Whether its size is then known before the dealing starts.
 */

// These give no more items than their first operand has.
const NO_LONGER = ["sorted", "highest", "lowest", "sets", "unique", "without"];
const DEALT = { canBeDealt: true, hasSize: true };
const NOT_DEALT = { canBeDealt: false, hasSize: false };
/** @type {Shape} */
const UNKNOWN = { isSorted: false, order: null, ...NOT_DEALT };

/** @type {(compiler: Compiler, tree: Tree) => Shape} */
export function shapeOf(compiler, tree) {
  if (!Array.isArray(tree)) return UNKNOWN;
  const [first, second, third] = operands(tree);
  /** @type {(order: Tree) => {isSorted: boolean, order: Order}} */
  const sortedBy = (order) => ({
    isSorted: true,
    order: compiler.planner.evaluator.evaluate(order, new Map(), new Roller({ forced: [] })),
  });
  switch (tree[0]) {
    case "name":
      return (compiler.isPool(tree[1]) && compiler.pools.shapes.get(tree[1])) || UNKNOWN;
    case "pool":
    case "draw":
      return { ...sortedBy(third), ...DEALT };
    case "throws":
      return { ...sortedBy(third), ...NOT_DEALT };
    case "sorted":
      return { ...shapeOf(compiler, first), ...sortedBy(second) };
    case "highest":
    case "lowest":
      return { ...shapeOf(compiler, first), ...NOT_DEALT };
    case "each":
      return onlyFilters(tree[1], third) ? { ...shapeOf(compiler, second), ...NOT_DEALT } : UNKNOWN;
    case "sets": {
      const { isSorted, order } = shapeOf(compiler, first);
      return isSorted
        ? { isSorted, order: new Record().set("size", null).set("face", order), ...NOT_DEALT }
        : UNKNOWN;
    }
    case "concat":
      return { ...UNKNOWN, ...dealing(compiler, tree) };
    case "without":
      return { ...shapeOf(compiler, first), ...dealing(compiler, tree) };
    case "if": {
      const [one, other] = [shapeOf(compiler, second), shapeOf(compiler, third)];
      return {
        isSorted: one.isSorted && other.isSorted && equal(one.order, other.order),
        order: one.order,
        canBeDealt: one.canBeDealt && other.canBeDealt,
        hasSize: one.hasSize && other.hasSize,
      };
    }
    default:
      return UNKNOWN;
  }
}

/**
 * Whether this operation may give more items than a list can hold, although its operands do not.
 * @type {(compiler: Compiler, tree: Tree) => boolean}
 */
export const mayBeTooLong = (compiler, tree) => uncheckedLength(compiler, tree) > LIST_SIZE;

/** @type {(compiler: Compiler, tree: Tree) => number} */
export const mostItems = (compiler, tree) => Math.min(uncheckedLength(compiler, tree), LIST_SIZE);

/** @type {(compiler: Compiler, tree: Tree) => number} */
function uncheckedLength(compiler, tree) {
  if (!Array.isArray(tree)) return LIST_SIZE;
  const [first, second, third] = operands(tree);
  switch (tree[0]) {
    case "name":
      return compiler.isPool(tree[1]) ? (compiler.pools.mostItems.get(tree[1]) ?? LIST_SIZE) : LIST_SIZE;
    case "list":
      return tree.length - 1;
    case "pool":
    case "draw":
      return atMost(first, DICE);
    case "throws":
      return atMost(first, DICE) * mostFaces(second);
    case "each":
      return mostItems(compiler, second) * mostItems(compiler, third);
    case "concat":
      return mostItems(compiler, first) + mostItems(compiler, second);
    case "if":
      return Math.max(mostItems(compiler, second), mostItems(compiler, third));
    default:
      return NO_LONGER.includes(tree[0]) ? mostItems(compiler, first) : LIST_SIZE;
  }
}

/**
 * How many faces one die may leave on the table.
 * @type {(die: Tree) => number}
 */
function mostFaces(die) {
  const [exploding, rerolled] = [operandsIf(die, "explode"), operandsIf(die, "reroll")];
  if (exploding) return mostFaces(exploding[0]) * (1 + atMost(exploding[2], EXTRA_THROWS));
  return rerolled ? mostFaces(rerolled[0]) : 1;
}

/** @type {(figure: Tree, limit: number) => number} */
const atMost = (figure, limit) => (typeof figure === "number" ? figure : limit);

/**
 * Whether a loop's body gives the item itself or nothing.
 * @type {(name: string, body: Tree) => boolean}
 */
function onlyFilters(name, body) {
  const [, kept, dropped] = (operandsIf(body, "if") ?? []).map((part) => operandsIf(part, "list"));
  return kept?.length === 1 && isName(kept[0], name) && dropped?.length === 0;
}

/**
 * Whether a list is made only of pools, draws and known lists, and whether none is taken from another.
 * @type {(compiler: Compiler, tree: Tree) => {canBeDealt: boolean, hasSize: boolean}}
 */
function dealing(compiler, tree) {
  if (!Array.isArray(tree) || compiler.isFixed(tree) || tree[0] === "pool" || tree[0] === "draw")
    return DEALT;
  if (tree[0] === "sorted") return dealing(compiler, tree[1]);
  if (tree[0] !== "concat" && tree[0] !== "without") return NOT_DEALT;
  const [left, right] = [dealing(compiler, tree[1]), dealing(compiler, tree[2])];
  return {
    canBeDealt: left.canBeDealt && right.canBeDealt,
    hasSize: left.hasSize && right.hasSize && tree[0] === "concat",
  };
}
