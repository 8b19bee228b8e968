// Pools, and the operations on lists. A pool is a list that is sorted from highest to lowest.
import { RuleError } from "./errors.js";
import { LIST_SIZE } from "./limits.js";
import { compare, isNumber } from "./numbers.js";
import { equal, Formula, keyOf, Record, Text } from "./values.js";

/** @import { List, Value } from "./values.js" */

/**
 * How items compare. It is a list of choices from the lowest, or a record with the order of each field.
 * It is null for what has an order of its own, such as numbers.
 * @typedef {Value} Order
 */

/** @type {(length: number) => void} */
export function checkLength(length) {
  if (length > LIST_SIZE) throw new RuleError("list-too-long", { limit: LIST_SIZE });
}

/** @type {(value: Value) => boolean} */
const hasRank = (value) => value !== null && !(value instanceof Formula);

/**
 * The names and values of a record or of a text, in turn.
 * @type {(value: Value) => List}
 */
function partsOf(value) {
  if (value instanceof Text) return Object.entries(value.translations).flat();
  return value instanceof Record ? [...value].flat(1) : [];
}

/** @type {(left: List, right: List, order: Order) => number} */
function compareLists(left, right, order) {
  for (let place = 0; place < Math.min(left.length, right.length); place++) {
    const found = compareItems(left[place], right[place], order);
    if (found) return found;
  }
  return left.length - right.length;
}

/**
 * Negative, zero or positive, as `left` is under, at or over `right`. An absent value is the lowest.
 * @type {(left: Value, right: Value, order: Order) => number}
 */
export function compareItems(left, right, order) {
  if (isNumber(left) && isNumber(right)) return compare(left, right);
  if (!hasRank(left) || !hasRank(right)) return Number(hasRank(left)) - Number(hasRank(right));
  if (Array.isArray(left) && Array.isArray(right)) return compareLists(left, right, order);
  if (typeof left === "string" && typeof right === "string") {
    // An open choice may hold a word that it does not list.
    const choices = Array.isArray(order) ? [...order, null] : [];
    const [first, second] = [left, right].map((word) => choices.findIndex((id) => (id ?? word) === word));
    return first - second || Number(left > right) - Number(left < right);
  }
  if (typeof left === "boolean") return Number(left) - Number(right);
  if (order instanceof Record && left instanceof Record && right instanceof Record) {
    for (const [name, inner] of order) {
      const found = compareItems(left.part(name), right.part(name), inner);
      if (found) return found;
    }
    return 0;
  }
  return compareLists(partsOf(left), partsOf(right), null);
}

/** @type {(items: List, order: Order) => List} */
export const sortPool = (items, order) => [...items].sort((left, right) => compareItems(right, left, order));

/** @type {(pool: List, count: number) => List} */
export const highest = (pool, count) => pool.slice(0, Math.max(count, 0));

/** @type {(pool: List, count: number) => List} */
export const lowest = (pool, count) => (count > 0 ? pool.slice(-count) : []);

/** @type {(items: List, place: number) => Value} */
export const itemAt = (items, place) => items[place - 1] ?? null;

/** @type {(pool: List) => List} */
export function sets(pool) {
  /** @type {{face: Value, size: number}[]} */
  const found = [];
  for (const face of pool) {
    const last = found.at(-1);
    if (last && equal(last.face, face)) last.size++;
    else found.push({ face, size: 1 });
  }
  // The sort is stable, so the higher face stays first among sets of one size.
  return found.sort((one, other) => other.size - one.size).map((set) => new Record(Object.entries(set)));
}

/** @type {(items: List, removed: List) => List} */
export function without(items, removed) {
  const toRemove = new Map();
  for (const key of removed.map(keyOf)) toRemove.set(key, (toRemove.get(key) ?? 0) + 1);
  return items.filter((item) => {
    const key = keyOf(item);
    const count = toRemove.get(key);
    if (count) toRemove.set(key, count - 1);
    return !count;
  });
}

/** @type {(low: number, high: number) => List} */
export function wholeNumbers(low, high) {
  checkLength(high - low + 1);
  return Array.from({ length: Math.max(high - low + 1, 0) }, (_, place) => low + place);
}
