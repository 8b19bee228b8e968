// A caller's inputs, read by their declarations. Text is accepted for every type, as typed in a form.
import { InputError, Refused, UnknownEntry } from "./errors.js";
import { INPUT_SIZE, LIST_SIZE } from "./limits.js";
import { compare, exact, storedNumber } from "./numbers.js";
import { nearest } from "./phrases.js";
import { Record, Text, decode, measure } from "./values.js";

const TRUE = ["true", "yes", "oui", "vrai"];
const FALSE = ["false", "no", "non", "faux"];
const NUMBER = "[-+]?[0-9]{1,400}(?:[.,][0-9]{1,400}|/0{0,9}[1-9][0-9]{0,400})?";
const WHOLE_TEXT = new RegExp(`^${NUMBER}$`);
const MEASURE = new RegExp(`^(${NUMBER})\\s*(.+)$`);

const isObject = (given) => typeof given === "object" && given !== null;

function asText(given) {
  if (!isObject(given)) return String(given);
  return Array.isArray(given) || given instanceof Set ? "[…]" : "{…}";
}

/** The top and bottom of an exact number, or null. A float is read through its decimal text. */
export function readNumber(given) {
  const [text, exponent = 0] = typeof given === "number" ? String(given).split("e") : [asText(given).trim().replace("−", "-")];
  if (!WHOLE_TEXT.test(text)) return null;
  if (text.includes("/")) return text.split("/").map(BigInt);
  const [whole, part = ""] = text.split(/[.,]/);
  const [digits, power] = [BigInt(whole + part), BigInt(Number(exponent) - part.length)];
  return power < 0n ? [digits, 10n ** -power] : [digits * 10n ** power, 1n];
}

export function checkBounds(value, declared, label = declared.label) {
  if (value === null) return;
  const isList = declared.type === "list";
  const size = isList ? value.length : value;
  if (declared.min != null && compare(size, storedNumber(declared.min)) < 0) {
    throw new Refused(isList ? "too-short" : "too-small", { label, bound: declared.min, value: size });
  }
  if (declared.max != null && compare(size, storedNumber(declared.max)) > 0) {
    throw new Refused(isList ? "too-long" : "too-big", { label, bound: declared.max, value: size });
  }
  if (isList || declared.type === "map") {
    for (const item of value.values()) checkBounds(item, declared.of, declared.of.label ?? label);
  } else if (declared.type === "record") {
    for (const [name, part] of Object.entries(declared.fields)) checkBounds(value.get(name) ?? null, part);
  }
}

function wrong(wanted, name, given, details = {}) {
  return new InputError(`not-${wanted}`, { name, value: asText(given).slice(0, 80), ...details });
}

function sameName(written, known) {
  const name = known.find((it) => it.toLowerCase() === written.toLowerCase());
  if (name === undefined) throw new InputError("unknown-input", { name: written, nearest: nearest(written, known) });
  return name;
}

function number(given, wanted, name) {
  const read = readNumber(given);
  if (read === null || (wanted === "integer" && read[0] % read[1])) throw wrong(wanted, name, given);
  try {
    return exact(...read);
  } catch {
    throw new Refused("number-too-large");
  }
}

function choice(given, declared, name) {
  const written = asText(given).trim();
  const [options, lower] = [declared.options.map((option) => option.id), written.toLowerCase()];
  const found = options.find((option) => option.toLowerCase() === lower);
  if (found !== undefined || (declared.open && !isObject(given))) return found ?? written;
  throw wrong("choice", name, given, { options: options.join(", "), nearest: nearest(written, options) });
}

function itemsOf(given) {
  let items = Array.isArray(given) ? given : given instanceof Set ? [...given] : [given];
  if (typeof given === "string") items = given.split(",").filter((item) => item.trim());
  if (items.length > LIST_SIZE) throw new Refused("list-too-long", { limit: LIST_SIZE });
  return Array.from(items);
}

/** The names and values of an object, of a Map, or of an object written in JSON. */
export function partsOf(given, name) {
  let parts = given;
  try {
    if (typeof given === "string") parts = JSON.parse(given);
  } catch {
    throw wrong("record", name, given);
  }
  if (!isObject(parts) || Array.isArray(parts)) throw wrong("record", name, given);
  return Object.entries(parts instanceof Map ? Object.fromEntries(parts) : parts);
}

/** `pack` is where a short reference is tried first. */
export class InputReader {
  constructor(store, pack) {
    this.store = store;
    this.pack = pack;
    this.room = INPUT_SIZE;
    this.index = null;
  }

  /** Every declared value, with defaults filled in. Bounds are checked apart. */
  readAll(given, declarations) {
    const values = new Map();
    for (const [written, value] of given) {
      const name = Object.hasOwn(declarations, written) ? written : sameName(written, Object.keys(declarations));
      if (values.has(name)) throw new InputError("repeated-input", { name });
      if (value != null) values.set(name, this.read(value, declarations[name], name));
    }
    const all = Object.entries(declarations);
    const missing = all.filter(([name, it]) => !values.has(name) && !("default" in it) && !it.optional);
    if (missing.length) throw new InputError("missing-input", { names: missing.map(([name]) => name).join(", ") });
    return new Record(all.map(([name, it]) => [name, values.get(name) ?? decode(it.default, it)]));
  }

  read(given, declared, name) {
    if (--this.room < 0) throw new Refused("list-too-long", { limit: INPUT_SIZE });
    switch (declared.type) {
      case "integer":
      case "number":
        return number(given, declared.type, name);
      case "boolean": {
        const word = asText(given).trim().toLowerCase();
        if (!TRUE.includes(word) && !FALSE.includes(word)) throw wrong("boolean", name, given);
        return TRUE.includes(word);
      }
      case "choice":
        return choice(given, declared, name);
      case "ref":
        return this.reference(given, declared.to, name);
      case "list":
        return itemsOf(given).map((item) => this.read(item, declared.of, name));
      case "record":
        return this.readAll(partsOf(given, name), declared.fields);
      case "map":
        return new Record(
          partsOf(given, name).map(([key, it]) => [this.read(key, declared.keys, name), this.read(it, declared.of, name)]),
        );
      case "measure":
        return this.measure(given, declared, name);
    }
    if (typeof given !== "string") throw wrong("text", name, given);
    return new Text([[this.store.languageOf(this.pack), given]]);
  }

  reference(given, kind, name) {
    try {
      const index = () => (this.index ??= this.store.index());
      return this.store.find(asText(given?.id ?? given), kind, { pack: this.pack, index });
    } catch (error) {
      if (!(error instanceof UnknownEntry)) throw error;
      const why = { en: error.inLanguage("en").message, fr: error.inLanguage("fr").message };
      throw new InputError("not-entry", { name, why });
    }
  }

  measure(given, declared, name) {
    const words = isObject(given) ? [given.amount, given.unit].filter((it) => it != null) : [given];
    const text = words.map(asText).join(" ").trim().toLowerCase();
    const keyword = declared.keywords?.find((it) => it.id.toLowerCase() === text);
    if (keyword) return measure(null, keyword.id);
    const [, amount, spelling] = (text.length <= 1000 && MEASURE.exec(text)) || [];
    for (const [id, unit] of amount ? Object.entries(this.store.units) : []) {
      const fits = (declared.dimension ?? unit.dimension) === unit.dimension;
      if (fits && (spelling === id || unit.spellings.includes(spelling))) return measure(number(amount, "number", name), id);
    }
    throw wrong("measure", name, given);
  }
}
