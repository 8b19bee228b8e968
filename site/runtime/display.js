// Values as a reader sees them, in one language.
import { itemType, optionsOf, partType, variablesOf } from "./declared.js";
import { fold } from "./folding.js";
import { abs, compare, isNumber, ratio } from "./numbers.js";
import { own } from "./objects.js";
import { phrase } from "./phrases.js";
import { Printer } from "./printer.js";
import { NO_ENTRY } from "./store.js";
import { isSingular, translate } from "./texts.js";
import { isContent } from "./types.js";
import { decode, Formula, MarkedText, Measure, Record, Text } from "./values.js";
import { isFormula, walk } from "./walk.js";

/**
 * @import { Declared, Names } from "./declared.js"
 * @import { Exact } from "./numbers.js"
 * @import { Store } from "./store.js"
 * @import { Common, Mark, Option, Prose, ProseVersion, Translations, Tree } from "./types.js"
 * @import { Value } from "./values.js"
 */

const MILLION = 1000000n;

/**
 * A label for a name that was given none. Only in an id does a hyphen part words: `A-` keeps its own.
 * @type {(name: string) => string}
 */
function humanize(name) {
  const isId = name === name.toLowerCase() && /^[\p{L}\p{N}_]+(-[\p{L}\p{N}_]+)*$/u.test(name);
  const words = (isId ? name.replace(/(?<!\d)-|-(?!\d)/g, " ") : name).replaceAll("_", " ");
  const [first = "", ...rest] = words.trim() || name;
  return first.toUpperCase() + rest.join("");
}

/** @type {(value: Value) => boolean} */
function isEmpty(value) {
  if (value instanceof Text) return !Object.keys(value.translations).length;
  if (value instanceof Record) return !value.size;
  return value === null || value === NO_ENTRY || (Array.isArray(value) && !value.length);
}

/** Where a declaration is missing, names and choices get labels made from their ids. */
export class Display {
  /**
   * @param {Store} store
   * @param {string} lang
   */
  constructor(store, lang) {
    this.store = store;
    this.lang = lang;
    /** @type {Map<string | number, Translations>} */
    this.partLabels = new Map();
  }

  /**
   * Take in the labels that these entries give to the formulas in their maps. Other values are ignored.
   * @param {Iterable<unknown>} values
   */
  knowing(values) {
    const entries = [...values].flatMap((id) =>
      typeof id === "string" && this.store.has(id) ? [this.store.entry(id)] : [],
    );
    for (const entry of entries.filter(isContent)) {
      for (const [name, field] of Object.entries(this.store.kind(entry.kind).fields)) {
        for (const { key, value, declared } of walk(own(entry.values, name), field)) {
          if (key !== undefined && isFormula(declared) && value.label) this.partLabels.set(key, value.label);
        }
      }
    }
    return this;
  }

  /** @type {(text: Translations) => string} */
  text(text) {
    return translate(text, this.lang);
  }

  /** @type {(prose: Prose) => ProseVersion} */
  version(prose) {
    return own(prose, this.lang) ?? Object.values(prose)[0];
  }

  /** @type {(fullId: string) => string} */
  nameOf(fullId) {
    return this.text(this.store.entry(fullId).name);
  }

  /** @type {(declared: Common | undefined, name: string) => string} */
  label(declared, name) {
    return declared?.label ? this.text(declared.label) : humanize(name);
  }

  /**
   * The short form of a label, for use inside a formula.
   * @type {(declared: Common | undefined, name: string) => string}
   */
  symbol(declared, name) {
    return declared?.symbol ? this.text(declared.symbol) : this.label(declared, name);
  }

  /**
   * The label of one part of a record or a map, which `declared` declares.
   * @type {(declared: Declared, name: string, part?: Value) => string}
   */
  partLabel(declared, name, part = null) {
    if (declared?.type !== "map") return this.label(partType(declared, name), name);
    return this.keyLabel(declared.keys, name, part);
  }

  /**
   * A formula in a map may have a label of its own, which wins over that of its key.
   * @type {(keys: Declared, key: string, part: Value) => string}
   */
  keyLabel(keys, key, part) {
    const label = (part instanceof Formula && part.label) || this.partLabels.get(key);
    return label ? this.text(label) : this.value(key, keys);
  }

  /**
   * A decimal when six places hold it exactly, else a fraction.
   * @type {(number: Exact) => string}
   */
  number(number) {
    if (typeof number === "number" || MILLION % number.bottom) return String(number);
    const [top, bottom] = ratio(abs(number));
    const decimals = String(((top % bottom) * MILLION) / bottom).padStart(6, "0");
    const [sign, point] = [number.top < 0n ? "-" : "", this.lang === "fr" ? "," : "."];
    return `${sign}${top / bottom}${point}${decimals.replace(/0+$/, "")}`;
  }

  /**
   * The unit's name for an amount, which is null when it is not known yet.
   * @type {(unitId: string, amount: Exact | null) => string}
   */
  unit(unitId, amount) {
    const unit = this.store.units[unitId];
    if (amount === null) return this.text(unit.many);
    const [top, bottom] = ratio(amount);
    return this.text(isSingular(Number(top) / Number(bottom), this.lang) ? unit.one : unit.many);
  }

  /** @type {(optionId: string, options: Option[]) => string} */
  option(optionId, options) {
    return this.label(
      options.find((option) => option.id === optionId),
      optionId,
    );
  }

  /** @type {(value: Value, declared?: Declared) => string} */
  value(value, declared) {
    if (value === null || isEmpty(value)) return phrase("none", this.lang);
    if (typeof value === "boolean") return phrase(value ? "yes" : "no", this.lang);
    if (isNumber(value)) return (declared?.signed && compare(value, 0) > 0 ? "+" : "") + this.number(value);
    if (typeof value === "string") {
      const isEntry = (!declared || declared.type === "ref") && this.store.has(value);
      return isEntry ? this.nameOf(value) : this.option(value, optionsOf(declared));
    }
    if (Array.isArray(value)) return value.map((item) => this.item(item, itemType(declared))).join(", ");
    if (value instanceof MarkedText) return this.plain(this.version(value.prose));
    if (value instanceof Text) return this.text(value.translations);
    if (value instanceof Formula) return this.formula(value.tree, variablesOf(declared), declared);
    const isMeasure = value instanceof Measure || declared?.type === "measure";
    return isMeasure ? this.measure(new Measure(value), declared) : this.record(value, declared);
  }

  /**
   * A value among others. One that has parts of its own goes in brackets.
   * @type {(value: Value, declared?: Declared) => string}
   */
  item(value, declared) {
    const isRecord = value instanceof Record && !(value instanceof Measure) && declared?.type !== "measure";
    const hasParts = Array.isArray(value) ? value.length > 1 : isRecord && value.size > 1;
    return hasParts ? `(${this.value(value, declared)})` : this.value(value, declared);
  }

  /** @type {(measure: Measure, declared: Declared) => string} */
  measure({ amount, unit }, declared) {
    if (amount === null) return this.option(unit, optionsOf(declared));
    return `${this.number(amount)} ${this.unit(unit, amount)}`;
  }

  /** @type {(record: Record, declared: Declared) => string} */
  record(record, declared) {
    const present = [...record].filter(([, part]) => !isEmpty(part));
    const parts = present.map(([name, part]) => {
      const label = this.partLabel(declared, name, part);
      return phrase("part", this.lang, { label, value: this.value(part, partType(declared, name)) });
    });
    return parts.join(phrase("semicolon", this.lang)) || phrase("none", this.lang);
  }

  /**
   * A formula as a stat block prints it: `ESS × 10 m`. `declared` gives the labels of its keywords.
   * @type {(tree: Tree, variables: Names, declared: Declared) => string}
   */
  formula(tree, variables, declared) {
    return new Printer(this, variables).print(fold(this.store, tree), declared).text;
  }

  /**
   * One language's prose with its links and formulas as words. `evaluate` settles open formulas.
   * @type {(version: ProseVersion, evaluate?: (tree: Tree) => Value) => string}
   */
  plain(version, evaluate) {
    // Marks count code points, and a JavaScript string counts halves of them.
    const letters = [...version.text];
    const pieces = [];
    let done = 0;
    for (const mark of version.marks ?? []) {
      pieces.push(letters.slice(done, mark.at[0]).join(""), this.mark(mark, evaluate));
      done = mark.at[1];
    }
    return [...pieces, letters.slice(done).join("")].join("").trim();
  }

  /** @type {(mark: Mark, evaluate?: (tree: Tree) => Value) => string} */
  mark(mark, evaluate) {
    if ("value" in mark) return this.value(decode(mark.value, mark.type), mark.type);
    if ("tree" in mark) {
      if (evaluate) return this.value(evaluate(mark.tree), mark.type);
      return this.formula(mark.tree, mark.kind ? this.store.kind(mark.kind).variables : {}, mark.type);
    }
    if ("link" in mark) return mark.label ?? this.nameOf(mark.link);
    return "embed" in mark ? (mark.label ?? this.nameOf(mark.embed)) : mark.label;
  }
}
