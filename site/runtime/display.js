// Values and formulas as a reader sees them, in one language.
import { constantOf, fold } from "./folding.js";
import { abs, compare, isNumber, ratio } from "./numbers.js";
import { own, phrase, translate } from "./phrases.js";
import { operands } from "./trees.js";
import { Formula, Text, decode } from "./values.js";

// How tightly each operation binds. A part that binds less tightly than its parent gets brackets.
export const LOOSE = 0;
export const ATOM = 9;
export const BINDING = {
  ...{ otherwise: 1, or: 1, and: 2, "+": 5, "-": 5, "*": 6, "/": 6 },
  ...Object.fromEntries(["==", "!=", "<", "<=", ">", ">=", "in"].map((sign) => [sign, 4])),
};
export const SIGNS = { "*": "×", "==": "=", "!=": "≠", "<=": "≤", ">=": "≥" };

/** A label for a name that was given none. */
export function humanize(name) {
  const [first = "", ...rest] = name.replace(/[_-]/g, " ").trim() || name;
  return first.toUpperCase() + rest.join("");
}

export const bracket = (text, binding, needed) => (binding >= needed ? text : `(${text})`);
const isEmpty = (value) => value === null || (typeof value === "object" && (value.length ?? value.size) === 0);

export class Display {
  constructor(store, lang) {
    this.store = store;
    this.lang = lang;
    this.partLabels = new Map();
  }

  /** Take in the labels that these entries give to the formulas in their maps. Other values are ignored. */
  knowing(values) {
    for (const id of [...values].filter((it) => typeof it === "string" && this.store.has(it))) {
      for (const field of Object.values(this.store.entry(id).values ?? {})) {
        for (const [key, part] of field && typeof field === "object" ? Object.entries(field) : []) {
          if (own(part, "tree") !== undefined && part.label) this.partLabels.set(key, part.label);
        }
      }
    }
    return this;
  }

  text(text) {
    return translate(text, this.lang);
  }

  label(declared, name) {
    return declared.label ? this.text(declared.label) : humanize(name);
  }

  /** The short form of a label, for use inside a formula. */
  symbol(declared, name) {
    return declared.symbol ? this.text(declared.symbol) : this.label(declared, name);
  }

  /** The label of one part of a record or a map, which `declared` declares. */
  partLabel(declared, name, part = null) {
    if (!declared.keys) return this.label(own(declared.fields, name) ?? {}, name);
    const label = (part instanceof Formula && part.label) || this.partLabels.get(name);
    return label ? this.text(label) : this.value(name, declared.keys);
  }

  /** A decimal when six places hold it exactly, else a fraction. */
  number(number) {
    if (typeof number === "number" || 1000000n % number.bottom) return String(number);
    const [top, bottom] = ratio(abs(number));
    const part = String(((top % bottom) * 1000000n) / bottom).padStart(6, "0").replace(/0+$/, "");
    return `${number.top < 0n ? "-" : ""}${top / bottom}${this.lang === "fr" ? "," : "."}${part}`;
  }

  /** The unit's name for an amount, which is null when it is not known yet. */
  unit(unitId, amount) {
    const single = amount !== null && (this.lang === "fr" ? compare(abs(amount), 2) < 0 : abs(amount) === 1);
    return this.text(own(this.store.units, unitId)[single ? "one" : "many"]);
  }

  option(optionId, options = []) {
    const found = options.find((option) => option.id === optionId);
    return found?.label ? this.text(found.label) : humanize(optionId);
  }

  value(value, declared = {}) {
    if (isEmpty(value)) return phrase("none", this.lang);
    if (typeof value === "boolean") return phrase(value ? "yes" : "no", this.lang);
    if (isNumber(value)) return this.number(value);
    if (typeof value === "string") {
      const isEntry = (declared.type ?? "ref") === "ref" && this.store.has(value);
      return isEntry ? this.text(this.store.entry(value).name) : this.option(value, declared.options);
    }
    if (Array.isArray(value)) return value.map((item) => this.value(item, declared.of)).join(", ");
    if (value instanceof Text) return this.text(value);
    if (value instanceof Formula) return this.formula(value.tree, declared.variables ?? {}, declared);
    return this.record(value, declared);
  }

  record(value, declared) {
    if ((declared.type ?? "measure") === "measure" && value.size === 2 && value.has("amount") && value.has("unit")) {
      const [amount, unit] = [value.get("amount"), value.get("unit")];
      if (amount === null && typeof unit === "string") return this.option(unit, declared.keywords);
      if (isNumber(amount) && own(this.store.units, unit)) return `${this.number(amount)} ${this.unit(unit, amount)}`;
    }
    const parts = [...value].filter(([, part]) => !isEmpty(part)).map(([name, part]) => {
      const shown = this.value(part, own(declared.fields, name) ?? declared.of);
      return phrase("part", this.lang, { label: this.partLabel(declared, name, part), value: shown });
    });
    return parts.join("; ") || phrase("none", this.lang);
  }

  /** A formula as a book prints it: `ESS × 10 m`. `declared` gives the labels of its keywords. */
  formula(tree, variables, declared) {
    return this.printed(fold(this.store, tree), variables, declared)[0];
  }

  printed(tree, variables, declared = {}) {
    const constant = constantOf(tree);
    if (constant !== null) return [this.number(constant), this.number(constant).includes("/") ? BINDING["/"] : ATOM];
    if (!Array.isArray(tree)) return [this.value(tree, declared), ATOM];
    const part = (operand, needed = LOOSE) => bracket(...this.printed(operand, variables), needed);
    const say = (key, details) => phrase(key, this.lang, details);
    const [operation, first, second, third] = tree;
    if (Object.hasOwn(BINDING, operation)) {
      const binding = BINDING[operation];
      const sign = /^[a-z]/.test(operation) ? say(operation) : (SIGNS[operation] ?? operation);
      return [`${part(first, binding)} ${sign} ${part(second, binding + 1)}`, binding];
    }
    switch (operation) {
      case "name":
        return [own(variables, first)?.symbol ? this.text(variables[first].symbol) : first, ATOM];
      case "dice": {
        const size = typeof first === "number" || part(first).length === 1 ? part(first) : `(${part(first)})`;
        return [`${size}d${typeof second === "number" ? second : `(${part(second)})`}${tree.slice(3).join("")}`, ATOM];
      }
      case "negate":
        return [`-${part(first, ATOM)}`, BINDING["*"]];
      case "not":
        return [say("not", { value: part(first, BINDING["=="]) }), BINDING.and];
      case "floor":
      case "ceil":
      case "round":
        return [say(operation, { value: part(first) }), LOOSE];
      case "if":
        return [say("if", { test: part(first), yes: part(second, 1), no: part(third) }), LOOSE];
      case "count":
        return [say("count", { tries: part(first, ATOM), test: part(second) }), LOOSE];
      case "list":
        return [`[${tree.slice(1).map((it) => part(it, 1)).join(", ")}]`, ATOM];
      case "measure":
        if (first === null) return [this.option(second, declared.keywords), ATOM];
        return [`${part(first, BINDING["*"])} ${this.unit(second, constantOf(first))}`, LOOSE];
      case "get":
        if (typeof second !== "string") return [`${part(first, ATOM)}[${part(second)}]`, ATOM];
        if (typeof first === "string") return [this.value(this.store.field(first, second)), ATOM];
        return [`${part(first, ATOM)}.${second}`, ATOM];
    }
    const inner = operands(tree).map((it) => part(it, 1));
    return [`${operation}(${inner.join(", ")})`, ATOM];
  }

  /** One language's prose with its links and formulas as words. `evaluate` settles open formulas. */
  plain(version, evaluate = null) {
    if (!version.marks) return version.text.trim();
    // Marks count code points, and a string here counts halves of them.
    const [letters, pieces] = [[...version.text], []];
    let done = 0;
    for (const mark of version.marks) {
      pieces.push(letters.slice(done, mark.at[0]).join(""), this.mark(mark, evaluate));
      done = mark.at[1];
    }
    return [...pieces, letters.slice(done).join("")].join("").trim();
  }

  mark(mark, evaluate = null) {
    if ("value" in mark) return this.value(decode(mark.value, mark.type), mark.type);
    if ("tree" in mark) {
      if (evaluate) return this.value(evaluate(mark.tree), mark.type);
      return this.formula(mark.tree, mark.kind ? this.store.entry(mark.kind).variables : {}, mark.type);
    }
    return mark.label ?? this.text(this.store.entry(mark.link ?? mark.embed).name);
  }
}
