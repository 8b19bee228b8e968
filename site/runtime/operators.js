// The operations that need only the values of their operands. Rolls, traces and odds all share them.
import { RuleError } from "./errors.js";
import { LIST_SIZE } from "./limits.js";
import { abs, add, ceil, compare, divide, exact, floor, multiply, negate, ratio, remainder, round, storedNumber, subtract } from "./numbers.js";
import { own } from "./phrases.js";
import { remembered } from "./store.js";
import { Formula, Record, equal, isRecord, keyOf, measure, spellKey } from "./values.js";

/** The operations whose work grows with the size of their operands. */
export const BULK = new Set(["==", "!=", "list", "concat", "in", "sum", "any", "all", "unique", "merge"]);

export function concatenate(first, second) {
  if (first.length + second.length > LIST_SIZE) throw new RuleError("list-too-long", { limit: LIST_SIZE });
  return [...first, ...second];
}

function merge(base, changes) {
  if (changes === null) return base;
  if (!isRecord(base)) return changes;
  const merged = new Record(base);
  for (const [name, part] of changes) merged.set(name, merge(base.get(name) ?? null, part));
  return merged;
}

function get(store, holder, name) {
  if (typeof holder === "string") return store.field(holder, name);
  if (holder instanceof Formula) return holder.unit;
  return holder === null ? null : (holder.get(name) ?? null);
}

const finders = new WeakMap();

function rowFinder(rows, by) {
  if (by === "key") {
    const byKey = new Map(rows.map((row) => [keyOf(row.get("key")), row]));
    return (key) => byKey.get(keyOf(key)) ?? null;
  }
  const top = (row) => (by === "up_to" ? row.get("up_to") : row.get("roll").get("to"));
  const rising = by === "up_to" ? rows : [...rows].sort((first, second) => top(first) - top(second));
  return (key) => {
    let [low, high] = [0, rising.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (top(rising[middle]) === null || compare(key, top(rising[middle])) <= 0) high = middle;
      else low = middle + 1;
    }
    const row = rising[low] ?? null;
    return row && by === "roll" && key < row.get("roll").get("from") ? null : row;
  };
}

function findRow(store, tableId, key) {
  const rows = store.rows(tableId);
  return remembered(finders, rows, () => rowFinder(rows, store.entry(tableId).by))(key);
}

function lookup(store, table, key) {
  const row = findRow(store, table, key);
  if (row === null) throw new RuleError("missed-lookup", { table, key: spellKey(key) });
  return row;
}

function convert(store, given, target, keywords) {
  const sized = keywords.get(given.get("unit")) ?? given;
  const [amount, unit] = [sized.get("amount"), sized.get("unit")];
  if (amount !== null && unit === target) return amount;
  const [have, want] = [own(store.units, unit), own(store.units, target)];
  if (amount === null || have?.dimension !== want.dimension || !("size" in have && "size" in want)) {
    throw new RuleError("no-conversion", { unit, target });
  }
  const [[a, b], [c, d], [e, f]] = [amount, storedNumber(have.size), storedNumber(want.size)].map(ratio);
  return exact(a * c * f, b * d * e);
}

export function operators(store) {
  return {
    __proto__: null,
    "+": add,
    "-": subtract,
    "*": multiply,
    "/": divide,
    decimal: divide,
    mod: remainder,
    negate,
    floor,
    ceil,
    round,
    abs,
    min: (...numbers) => numbers.reduce((least, it) => (compare(it, least) < 0 ? it : least)),
    max: (...numbers) => numbers.reduce((most, it) => (compare(it, most) > 0 ? it : most)),
    "==": equal,
    "!=": (left, right) => !equal(left, right),
    "<": (left, right) => compare(left, right) < 0,
    "<=": (left, right) => compare(left, right) <= 0,
    ">": (left, right) => compare(left, right) > 0,
    ">=": (left, right) => compare(left, right) >= 0,
    not: (value) => !value,
    has: (value) => value !== null,
    list: (...items) => items,
    concat: concatenate,
    in: (item, items) => items.some((it) => equal(it, item)),
    size: (items) => items.length,
    sum: (numbers) => numbers.reduce((total, it) => add(total, it), 0),
    any: (items) => items.some(Boolean),
    all: (items) => items.every(Boolean),
    first: (items) => items[0] ?? null,
    unique: (items) => [...new Map(items.map((it) => [keyOf(it), it])).values()],
    merge,
    measure,
    convert: (...operands) => convert(store, ...operands),
    get: (holder, name) => get(store, holder, name),
    lookup: (table, key) => lookup(store, table, key),
    find: (table, key) => findRow(store, table, key),
  };
}
