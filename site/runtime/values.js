// The values that formulas work on, and their spelling in JSON.
import { RegistryError } from "./errors.js";
import { Fraction, isNumber, storedNumber } from "./numbers.js";
import { objectOf, own } from "./objects.js";
import { translate } from "./texts.js";
import { isFormula, unreachable } from "./walk.js";

/**
 * @import { Exact } from "./numbers.js"
 * @import { Value as Json } from "./sortilege.mjs"
 * @import { Declaration, Prose, Stored, StoredFormula, Translations } from "./types.js"
 */

/**
 * A choice is its id, and an entry is its full id. A record and a map are each a `Record`.
 * An absent value is null.
 * @typedef {null | boolean | string | Exact | List | Record | Text | Formula} Value
 */

/** @typedef {Array<Value>} List */

/**
 * The values of the names that a formula can read.
 * @typedef {Map<string, Value>} Scope
 */

/**
 * Named values, never changed once made.
 * @extends {Map<string, Value>}
 */
export class Record extends Map {
  #spelling = "";

  /** The odds ask for the key of the same records many times over. */
  spelled() {
    this.#spelling ||= `{${spelledParts([...this])}}`;
    return this.#spelling;
  }

  /** @type {(name: string) => Value} */
  part(name) {
    return this.get(name) ?? null;
  }
}

/** An amount and its unit. A keyword such as "touch" stands in `unit`, with no amount. */
export class Measure extends Record {
  get amount() {
    const amount = this.part("amount");
    return amount === null ? null : asNumber(amount);
  }

  get unit() {
    return asWord(this.get("unit"));
  }
}

/** The same words in each language. */
export class Text {
  /** @param {Translations} translations */
  constructor(translations) {
    this.translations = translations;
  }
}

/** Prose that holds links or formulas. It compares as its text does. */
export class MarkedText extends Text {
  /**
   * @param {Translations} translations
   * @param {Prose} prose
   */
  constructor(translations, prose) {
    super(translations);
    this.prose = prose;
  }
}

let formulasMade = 0;

/** An entry's formula or measure, waiting for its variables. */
export class Formula {
  /** @param {StoredFormula} stored */
  constructor(stored) {
    this.text = stored.text;
    this.tree = stored.tree;
    this.unit = stored.unit ?? null;
    this.label = stored.label ?? null;
    // A formula is equal only to itself, and this number stands for it in a key.
    this.serial = formulasMade++;
  }
}

// The compiler has checked the type of every operand. These functions pass that on to the type checker,
// and stop a roll whose formula was edited by hand since.

/** @type {(wanted: string, value: unknown) => never} */
function mistyped(wanted, value) {
  throw new RegistryError("damaged-registry", { wanted, found: String(value) });
}

/** @type {(value: unknown) => Exact} */
export const asNumber = (value) => (isNumber(value) ? value : mistyped("a number", value));

/** @type {(value: unknown) => number} */
export const asInteger = (value) => (typeof value === "number" ? value : mistyped("an integer", value));

/** @type {(value: unknown) => string} */
export const asWord = (value) => (typeof value === "string" ? value : mistyped("an id or a name", value));

/** @type {(value: Value | undefined) => List} */
export const asList = (value) => (Array.isArray(value) ? value : mistyped("a list", value));

/** @type {(value: Value | undefined) => Record} */
export const asRecord = (value) => (value instanceof Record ? value : mistyped("a record", value));

/** @type {(value: Value | undefined) => Formula} */
export const asFormula = (value) => (value instanceof Formula ? value : mistyped("a formula", value));

/** @type {(scope: Scope, name: string) => Value} */
export function named(scope, name) {
  const value = scope.get(name);
  return value === undefined ? mistyped(`a value for ${name}`, value) : value;
}

/** @type {(amount: Value, unit: Value) => Measure} */
export const measure = (amount, unit) => new Measure().set("amount", amount).set("unit", unit);

/**
 * A record with the names of a map or of an object, and the values that `change` makes.
 * @template Item
 * @param {Map<string, Item> | {readonly [name: string]: Item}} parts
 * @param {(part: Item, name: string) => Value} change
 */
export function recordOf(parts, change) {
  const record = new Record();
  for (const [name, part] of parts instanceof Map ? parts : Object.entries(parts)) {
    record.set(name, change(part, name));
  }
  return record;
}

/** @type {(value: Value) => string} */
function spelled(value) {
  if (typeof value === "number") return String(value);
  if (typeof value === "string") return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(spelled).join()}]`;
  if (value instanceof Record) return value.spelled();
  if (value instanceof Text) return `<${spelledParts(Object.entries(value.translations))}>`;
  return value instanceof Formula ? `#${value.serial}` : String(value);
}

/** @type {(parts: [string, Value][]) => string[]} */
const spelledParts = (parts) => parts.map(([name, part]) => spelled(name) + spelled(part)).sort();

/** @typedef {number | boolean | string} Key */

/**
 * What stands for a value in a Map: equal values, and no others, have the same key.
 * @type {(value: Value) => Key}
 */
export function keyOf(value) {
  return typeof value === "number" || typeof value === "boolean" ? value : spelled(value);
}

/** @type {(left: Value, right: Value | undefined) => boolean} */
export function equal(left, right) {
  if (left === right) return true;
  if (Array.isArray(left) && Array.isArray(right)) {
    return left.length === right.length && left.every((item, position) => equal(item, right[position]));
  }
  if (left instanceof Record && right instanceof Record) {
    return left.size === right.size && [...left].every(([name, part]) => equal(part, right.get(name)));
  }
  if (left instanceof Fraction && right instanceof Fraction) {
    return left.top === right.top && left.bottom === right.bottom;
  }
  return left instanceof Text && right instanceof Text && spelled(left) === spelled(right);
}

/**
 * A value from the registry's JSON.
 * @type {(stored: Stored, declared: Declaration) => Value}
 */
export function decode(stored, declared) {
  if (stored == null) return null;
  switch (declared.type) {
    case "number":
      return storedNumber(stored);
    case "text":
      return new Text(stored);
    case "prose": {
      // Prose that a formula gave is stored as plain text.
      const texts = objectOf(stored, (version) => (typeof version === "string" ? version : version.text));
      return Object.values(stored).some((version) => version.marks)
        ? new MarkedText(texts, stored)
        : new Text(texts);
    }
    case "formula":
    case "measure":
      if (!isFormula(declared)) return measure(storedNumber(stored.amount), stored.unit);
      // Prose that quotes a list or a record keeps only the text of the formulas in it.
      return typeof stored === "string" ? new Text({ en: stored }) : new Formula(stored);
    case "list":
      return Array.from(stored, (item) => decode(item, declared.of));
    case "map":
      return recordOf(stored, (item) => decode(item, declared.of));
    case "record":
      return recordOf(declared.fields, (field, name) => decode(own(stored, name), field));
    case "integer":
    case "boolean":
    case "choice":
    case "ref":
    case "nothing":
      return stored;
    default:
      return unreachable(declared);
  }
}

/**
 * A value as JSON, with its texts in `lang`. With no `lang`, a text keeps all its languages.
 * @type {(value: Value, lang?: string) => Json}
 */
export function encode(value, lang) {
  if (typeof value !== "object" || value === null) return value;
  if (value instanceof Text) return lang ? translate(value.translations, lang) : { ...value.translations };
  if (value instanceof Record) return objectOf(value, (part) => encode(part, lang));
  if (Array.isArray(value)) return value.map((item) => encode(item, lang));
  return value instanceof Formula ? value.text : String(value);
}

/**
 * A value as a key of the odds.
 * @type {(value: Value, lang?: string) => string}
 */
export function spellKey(value, lang) {
  const encoded = encode(value, lang);
  return typeof encoded === "string" ? encoded : JSON.stringify(encoded);
}
