// The values that formulas work on, and their spelling in JSON.
//
// A choice is its id; an entry is its full id; a list is an array; a record, a map and a measure are a
// `Record`; an absent value is null. For numbers, see numbers.js.
import { Fraction, storedNumber } from "./numbers.js";
import { own, translate } from "./phrases.js";

/** Named values, never changed once made. */
export class Record extends Map {}

/** The same words in each language. */
export class Text extends Record {}

let formulas = 0;

/** An entry's formula or measure, waiting for its variables. */
export class Formula {
  constructor(stored) {
    this.text = stored.text;
    this.tree = stored.tree;
    this.unit = stored.unit ?? null;
    this.label = stored.label ?? null;
    this.serial = formulas++;
  }
}

export const isRecord = (value) => value instanceof Record && !(value instanceof Text);
export const measure = (amount, unit) => new Record().set("amount", amount).set("unit", unit);

/** A record with the names of a map or of an object, and values made by `change(part, name)`. */
export function recordOf(parts, change) {
  const record = new Record();
  for (const [name, part] of parts instanceof Map ? parts : Object.entries(parts)) record.set(name, change(part, name));
  return record;
}

/** The same as a plain object, in which `__proto__` is only a name. */
export const objectOf = (parts, change) => Object.fromEntries(recordOf(parts, change));

function spelled(value) {
  if (typeof value === "string") return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(spelled)}]`;
  if (value instanceof Record) return `{${Array.from(value, ([name, it]) => spelled(name) + spelled(it)).sort()}}`;
  return value instanceof Formula ? `#${value.serial}` : String(value);
}

/** What stands for a value in a Map: equal values, and no others, have the same key. */
export function keyOf(value) {
  return typeof value === "number" || typeof value === "boolean" ? value : spelled(value);
}

export function equal(left, right) {
  if (left === right) return true;
  if (Array.isArray(left)) {
    return Array.isArray(right) && left.length === right.length && left.every((it, at) => equal(it, right[at]));
  }
  if (left instanceof Record) {
    return right instanceof Record && left.size === right.size && [...left].every(([name, it]) => equal(it, right.get(name)));
  }
  return left instanceof Fraction && right instanceof Fraction && left.top === right.top && left.bottom === right.bottom;
}

/** A value from the registry's JSON. */
export function decode(stored, declared) {
  if (stored == null) return null;
  switch (declared.type) {
    case "number":
      return storedNumber(stored);
    case "text":
      return new Text(Object.entries(stored));
    case "prose":
      return new Text(Object.entries(stored).map(([lang, it]) => [lang, typeof it === "string" ? it : it.text]));
    case "formula":
    case "measure":
      return "tree" in stored ? new Formula(stored) : measure(storedNumber(stored.amount), stored.unit);
    case "list":
      return stored.map((item) => decode(item, declared.of));
    case "map":
      return recordOf(stored, (item) => decode(item, declared.of));
    case "record":
      return recordOf(declared.fields, (it, name) => decode(own(stored, name), it));
  }
  return stored;
}

/** A value as JSON, with its texts in `lang`. With no `lang`, a text keeps all its languages. */
export function encode(value, lang) {
  if (typeof value !== "object" || value === null) return value;
  if (value instanceof Text && lang) return translate(value, lang);
  if (value instanceof Record) return objectOf(value, (part) => encode(part, lang));
  if (Array.isArray(value)) return value.map((item) => encode(item, lang));
  return value instanceof Formula ? value.text : String(value);
}

/** A value as a key of the odds. */
export function spellKey(value, lang) {
  const encoded = encode(value, lang);
  return typeof encoded === "string" ? encoded : JSON.stringify(encoded);
}
