// A caller's inputs, read by their declarations. Text is accepted for every type, as typed in a form.
import { InputError, Refused, UnknownEntry } from "./errors.js";
import { INPUT_SIZE, LIST_SIZE } from "./limits.js";
import { compare, exact, storedNumber } from "./numbers.js";
import { isObject, own } from "./objects.js";
import { nearest } from "./spelling.js";
import { asList, asNumber, asRecord, asWord, decode, measure, Record, Text } from "./values.js";
import { unreachable } from "./walk.js";

/**
 * @import { Exact } from "./numbers.js"
 * @import { Details } from "./phrases.js"
 * @import { Index, Store } from "./store.js"
 * @import { ChoiceType, Declaration, Declarations, MeasureType, TableEntry, Translations } from "./types.js"
 * @import { Value } from "./values.js"
 */

const TRUE = ["true", "yes", "oui", "vrai"];
const FALSE = ["false", "no", "non", "faux"];
const NUMBER = "[-+]?[0-9]{1,400}(?:[.,][0-9]{1,400}|/0{0,9}[1-9][0-9]{0,400})?";
const ONLY_A_NUMBER = new RegExp(`^${NUMBER}$`);
const MEASURE = new RegExp(`^(${NUMBER})\\s*(.+)$`);

/** @type {(given: unknown) => boolean} */
const isScalar = (given) => typeof given !== "object" || given === null;

/** @type {(given: unknown) => string} */
function asText(given) {
  if (isScalar(given)) return String(given);
  return Array.isArray(given) || given instanceof Set ? "[…]" : "{…}";
}

/**
 * The exact number that was given, or null. A float is read through its decimal text.
 * @type {(given: unknown) => [top: bigint, bottom: bigint] | null}
 */
export function readNumber(given) {
  const [text, exponent = "0"] =
    typeof given === "number" ? String(given).split("e") : [asText(given).trim().replace("−", "-")];
  if (!ONLY_A_NUMBER.test(text)) return null;
  const [top, bottom] = text.split("/");
  if (bottom) return [BigInt(top), BigInt(bottom)];
  const [whole, decimals = ""] = text.split(/[.,]/);
  const [digits, power] = [BigInt(whole + decimals), BigInt(Number(exponent) - decimals.length)];
  return power < 0n ? [digits, 10n ** -power] : [digits * 10n ** power, 1n];
}

/**
 * An item that has no label of its own is named by that of its list or map.
 * @type {(value: Value, declared: Declaration, outerLabel?: Translations | string) => void}
 */
export function checkBounds(value, declared, outerLabel) {
  if (value === null) return;
  const label = declared.label ?? outerLabel;
  switch (declared.type) {
    case "integer":
    case "number": {
      const [{ min, max }, given] = [declared, asNumber(value)];
      if (min != null && compare(given, storedNumber(min)) < 0) {
        throw new Refused("too-small", { label, bound: min, value: String(given) });
      }
      if (max != null && compare(given, storedNumber(max)) > 0) {
        throw new Refused("too-big", { label, bound: max, value: String(given) });
      }
      return;
    }
    case "list": {
      const [{ min = 0, max = Infinity }, items] = [declared, asList(value)];
      const details = { label, value: items.length };
      if (items.length < min) throw new Refused("too-short", { ...details, bound: min, count: min });
      if (items.length > max) throw new Refused("too-long", { ...details, bound: max, count: max });
      for (const item of items) checkBounds(item, declared.of, label);
      return;
    }
    case "map":
      for (const item of asRecord(value).values()) checkBounds(item, declared.of, label);
      return;
    case "record":
      for (const [name, field] of Object.entries(declared.fields)) {
        checkBounds(asRecord(value).part(name), field, label);
      }
  }
}

/**
 * @param {"integer" | "number" | "boolean" | "choice" | "record" | "text" | "measure"} wanted
 * @param {string} name
 * @param {unknown} given
 * @param {Details} [details]
 */
function wrongType(wanted, name, given, details = {}) {
  return new InputError(`not-${wanted}`, { name, value: asText(given).slice(0, 80), ...details });
}

/**
 * The declared name that was meant, whatever its case.
 * @type {(written: string, declarations: Declarations) => string}
 */
export function declaredName(written, declarations) {
  if (Object.hasOwn(declarations, written)) return written;
  const known = Object.keys(declarations);
  const found = known.find((name) => name.toLowerCase() === written.toLowerCase());
  if (found !== undefined) return found;
  throw new InputError("unknown-input", { name: written, nearest: nearest(written, known) });
}

/** @type {(given: unknown, wanted: "integer" | "number", name: string) => Exact} */
function number(given, wanted, name) {
  const read = readNumber(given);
  if (read === null || (wanted === "integer" && read[0] % read[1])) throw wrongType(wanted, name, given);
  try {
    return exact(...read);
  } catch {
    throw new Refused("number-too-large");
  }
}

/** @type {(given: unknown, declared: ChoiceType, name: string) => string} */
function choice(given, declared, name) {
  const written = asText(given).trim();
  const [options, lower] = [declared.options.map((option) => option.id), written.toLowerCase()];
  const found = options.find((option) => option.toLowerCase() === lower);
  if (found !== undefined || (declared.open && isScalar(given))) return found ?? written;
  throw wrongType("choice", name, given, { options: options.join(", "), nearest: nearest(written, options) });
}

/** @type {(given: unknown) => unknown[]} */
function itemsOf(given) {
  let items = Array.isArray(given) ? given : given instanceof Set ? [...given] : [given];
  if (typeof given === "string") items = given.split(",").filter((item) => item.trim());
  if (items.length > LIST_SIZE) throw new Refused("list-too-long", { limit: LIST_SIZE });
  // The copy has `undefined` for each hole in the array, which `map` would pass over.
  return Array.from(items);
}

/**
 * The names and values of an object, of a Map, or of an object written in JSON.
 * @type {(given: unknown, name: string) => [string, unknown][]}
 */
export function partsOf(given, name) {
  let parts = given;
  try {
    if (typeof given === "string") parts = JSON.parse(given);
  } catch {
    throw wrongType("record", name, given);
  }
  if (!isObject(parts)) throw wrongType("record", name, given);
  return Object.entries(parts instanceof Map ? Object.fromEntries(parts) : parts);
}

/**
 * Whether formulas that were checked against `model` can read `table`.
 * @type {(table: TableEntry, model: TableEntry) => boolean}
 */
function isLike(table, model) {
  const hasColumns = Object.entries(model.columns).every(([name, wanted]) => {
    const column = own(table.columns, name);
    const isSameType =
      column?.type === wanted.type || (column?.type === "integer" && wanted.type === "number");
    return isSameType && (wanted.optional || !column?.optional);
  });
  return table.by === model.by && Boolean(table.die || !model.die) && hasColumns;
}

export class InputReader {
  /**
   * @param {Store} store
   * @param {string} pack Where a short reference is tried first.
   */
  constructor(store, pack) {
    this.store = store;
    this.pack = pack;
    this.valuesLeft = INPUT_SIZE;
    /** @type {Index | null} */
    this.index = null;
  }

  /**
   * Every declared value, with defaults filled in. Bounds are checked apart.
   * @type {(given: [string, unknown][], declarations: Declarations) => Record}
   */
  readAll(given, declarations) {
    const values = new Record();
    for (const [written, value] of given) {
      const name = declaredName(written, declarations);
      if (values.has(name)) throw new InputError("repeated-input", { name });
      if (value != null) values.set(name, this.read(value, declarations[name], name));
    }
    const all = Object.entries(declarations);
    const missing = all
      .filter(([name, declared]) => !values.has(name) && !("default" in declared) && !declared.optional)
      .map(([name]) => name);
    if (missing.length) throw new InputError("missing-input", { names: missing.join(", ") });
    return new Record(
      all.map(([name, declared]) => [name, values.get(name) ?? decode(declared.default, declared)]),
    );
  }

  /** @type {(given: unknown, declared: Declaration, name: string) => Value} */
  read(given, declared, name) {
    if (--this.valuesLeft < 0) throw new Refused("list-too-long", { limit: INPUT_SIZE });
    switch (declared.type) {
      case "integer":
      case "number":
        return number(given, declared.type, name);
      case "boolean": {
        const word = asText(given).trim().toLowerCase();
        if (!TRUE.includes(word) && !FALSE.includes(word)) throw wrongType("boolean", name, given);
        return TRUE.includes(word);
      }
      case "choice":
        return choice(given, declared, name);
      case "ref": {
        const [value, { like }] = [this.reference(given, declared.to, name), declared];
        if (like && !isLike(this.store.table(value), this.store.table(like)))
          throw new InputError("unlike-table", { name, like, value });
        return value;
      }
      case "list":
        return itemsOf(given).map((item) => this.read(item, declared.of, name));
      case "record":
        return this.readAll(partsOf(given, name), declared.fields);
      case "map":
        return new Record(
          partsOf(given, name).map(([key, part]) => [
            asWord(this.read(key, declared.keys, name)),
            this.read(part, declared.of, name),
          ]),
        );
      case "measure":
        return this.measure(given, declared, name);
      case "text":
      case "prose":
      case "formula":
      case "nothing":
        if (typeof given !== "string") throw wrongType("text", name, given);
        return new Text({ [this.store.languageOf(this.pack)]: given });
      default:
        return unreachable(declared);
    }
  }

  /**
   * An entry is given by a name, or as `get` returned it.
   * @type {(given: unknown, kind: string, name: string) => string}
   */
  reference(given, kind, name) {
    const index = () => {
      this.index ??= this.store.index();
      return this.index;
    };
    try {
      return this.store.find(asText(isObject(given) ? (given.id ?? given) : given), kind, {
        pack: this.pack,
        index,
      });
    } catch (error) {
      if (!(error instanceof UnknownEntry)) throw error;
      const why = { en: error.inLanguage("en").message, fr: error.inLanguage("fr").message };
      throw new InputError("not-entry", { name, why });
    }
  }

  /** @type {(given: unknown, declared: MeasureType, name: string) => Record} */
  measure(given, declared, name) {
    const words = isObject(given) ? [given.amount, given.unit].filter((word) => word != null) : [given];
    const text = words.map(asText).join(" ").trim().toLowerCase();
    const keyword = declared.keywords?.find((option) => option.id.toLowerCase() === text);
    if (keyword) return measure(null, keyword.id);
    const [, amount, spelling] = (text.length <= 1000 && MEASURE.exec(text)) || [];
    for (const [id, unit] of amount && spelling ? Object.entries(this.store.units) : []) {
      const fits = (declared.dimension ?? unit.dimension) === unit.dimension;
      if (fits && [id, ...unit.spellings].some((known) => known === spelling)) {
        return measure(number(amount, "number", name), id);
      }
    }
    throw wrongType("measure", name, given);
  }
}
