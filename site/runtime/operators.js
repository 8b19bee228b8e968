// The plain operations, which need only the values of their operands. Rolls, traces and odds all share them.
// A new function of the formula language needs one entry in `operators`, and no other JavaScript.
import { RuleError } from "./errors.js";
import {
  abs,
  add,
  ceil,
  compare,
  divide,
  exact,
  floor,
  multiply,
  negate,
  ratio,
  remainder,
  round,
  storedNumber,
  subtract,
} from "./numbers.js";
import { own } from "./objects.js";
import { checkLength, highest, itemAt, lowest, sets, sortPool, wholeNumbers, without } from "./pools.js";
import { lookup } from "./tables.js";
import { listedDie, numberedDie, thrownAgain, total } from "./throws.js";
import {
  asInteger,
  asList,
  asNumber,
  asRecord,
  asWord,
  equal,
  Formula,
  keyOf,
  Measure,
  measure,
  Record,
} from "./values.js";

/**
 * @import { Exact } from "./numbers.js"
 * @import { PlainName } from "./operations.js"
 * @import { Store } from "./store.js"
 * @import { Value } from "./values.js"
 */

/** @typedef {(...operands: Value[]) => Value} Operator */

/**
 * The type checker fails if a plain row of the table of operations has no function here.
 * @type {(store: Store) => {[Name in PlainName]: Operator}}
 */
export function operators(store) {
  return {
    "+": onTwoNumbers(add),
    "-": onTwoNumbers(subtract),
    "*": onTwoNumbers(multiply),
    "/": onTwoNumbers(divide),
    decimal: onTwoNumbers(divide),
    mod: onTwoNumbers(remainder),
    negate: onNumber(negate),
    floor: onNumber(floor),
    ceil: onNumber(ceil),
    round: onNumber(round),
    abs: onNumber(abs),
    min: (...numbers) =>
      numbers.map(asNumber).reduce((least, next) => (compare(next, least) < 0 ? next : least)),
    max: (...numbers) =>
      numbers.map(asNumber).reduce((most, next) => (compare(next, most) > 0 ? next : most)),
    "==": equal,
    "!=": (left, right) => !equal(left, right),
    "<": onTwoNumbers((left, right) => compare(left, right) < 0),
    "<=": onTwoNumbers((left, right) => compare(left, right) <= 0),
    ">": onTwoNumbers((left, right) => compare(left, right) > 0),
    ">=": onTwoNumbers((left, right) => compare(left, right) >= 0),
    not: (value) => !value,
    has: (value) => value !== null,
    list: (...items) => items,
    concat: concatenate,
    in: (wanted, items) => asList(items).some((item) => equal(item, wanted)),
    size: (items) => asList(items).length,
    sum: (numbers) => total(asList(numbers)),
    any: (items) => asList(items).some(Boolean),
    all: (items) => asList(items).every(Boolean),
    first: (items) => asList(items)[0] ?? null,
    unique: (items) => [...new Map(asList(items).map((item) => [keyOf(item), item])).values()],
    merge,
    measure,
    convert: (given, unit, keywords) => convert(store, asRecord(given), asWord(unit), asRecord(keywords)),
    get: (holder, name) => get(store, holder, asWord(name)),
    lookup: (table, key) => lookup(store, asWord(table), key),
    find: (table, key) => store.row(asWord(table), key),
    "lookup-in": (table, key) => lookup(store, asWord(table), key),
    "find-in": (table, key) => store.row(asWord(table), key),
    entries: (kind) => store.members(asWord(kind)),
    die: (sides) => numberedDie(asInteger(sides)),
    faces: (faces) => listedDie(asList(faces)),
    explode: (die, on, times) => thrownAgain("explode", asRecord(die), on, asInteger(times)),
    reroll: (die, on, times) => thrownAgain("reroll", asRecord(die), on, asInteger(times)),
    sorted: (items, order) => sortPool(asList(items), order),
    highest: (pool, count) => highest(asList(pool), asInteger(count)),
    lowest: (pool, count) => lowest(asList(pool), asInteger(count)),
    top: (pool) => asList(pool).at(0) ?? null,
    bottom: (pool) => asList(pool).at(-1) ?? null,
    sets: (pool) => sets(asList(pool)),
    without: (items, removed) => without(asList(items), asList(removed)),
    at: (items, place) => itemAt(asList(items), asInteger(place)),
    range: (low, high) => wholeNumbers(asInteger(low), asInteger(high)),
  };
}

/** @type {(operate: (number: Exact) => Value) => Operator} */
const onNumber = (operate) => (value) => operate(asNumber(value));

/** @type {(operate: (left: Exact, right: Exact) => Value) => Operator} */
const onTwoNumbers = (operate) => (left, right) => operate(asNumber(left), asNumber(right));

/** @type {(left: Value, right: Value) => Value} */
function concatenate(left, right) {
  const [first, second] = [asList(left), asList(right)];
  checkLength(first.length + second.length);
  return [...first, ...second];
}

/** @type {(base: Value, changes: Value) => Value} */
function merge(base, changes) {
  if (changes === null) return base;
  if (!(base instanceof Record) || base instanceof Measure) return changes;
  const merged = new Record(base);
  for (const [name, part] of asRecord(changes)) merged.set(name, merge(base.part(name), part));
  return merged;
}

/** @type {(store: Store, holder: Value, name: string) => Value} */
function get(store, holder, name) {
  if (typeof holder === "string") return store.field(holder, name);
  // The only part of a measure that is known before its variables are is its unit.
  if (holder instanceof Formula) return holder.unit;
  return holder === null ? null : asRecord(holder).part(name);
}

/**
 * The amount of a measure in the unit `target`. `keywords` has the measure that each keyword is worth.
 * @type {(store: Store, given: Record, target: string, keywords: Record) => Value}
 */
function convert(store, given, target, keywords) {
  const { amount, unit } = new Measure(asRecord(keywords.get(asWord(given.get("unit"))) ?? given));
  if (amount !== null && unit === target) return amount;
  const [from, to] = [own(store.units, unit), own(store.units, target)];
  if (amount === null || !from?.size || !to?.size || from.dimension !== to.dimension) {
    throw new RuleError("no-conversion", { unit, target });
  }
  const [[a, b], [c, d], [e, f]] = [amount, storedNumber(from.size), storedNumber(to.size)].map(ratio);
  return exact(a * c * f, b * d * e);
}
