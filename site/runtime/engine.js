// The runtime as the book's own scripts use it. It is private, and may change with any version.
//
// Values are JSON, as `roll` gives them or as the registry stores them. A fault throws a `WordedError`.
// An entry that is not loaded yet is an `UnknownEntry`, with its id in `details.name`.
import { itemType, optionsOf, partType } from "./declared.js";
import { Display } from "./display.js";
import { InputError } from "./errors.js";
import { Explainer } from "./explain.js";
import { isLiteral, literalTree } from "./folding.js";
import { checkBounds, InputReader, readNumber } from "./inputs.js";
import { exact } from "./numbers.js";
import { own } from "./objects.js";
import { Solver } from "./odds/solver.js";
import { phrase } from "./phrases.js";
import { answer, askRule, evaluatorFor, oddsInWords, publicMethods, withDice } from "./registry.js";
import { openScene } from "./scene/scene.js";
import { rolledColumns } from "./tables.js";
import { namesIn, substitute } from "./trees.js";
import { decode, encode, Formula, measure, Record, recordOf, Text } from "./values.js";
import { isFormula } from "./walk.js";

/**
 * @import { Declared, Names } from "./declared.js"
 * @import { Inputs, Language, RollOptions } from "./sortilege.mjs"
 * @import { Declaration, RegistryData, Stored, Translations, Tree } from "./types.js"
 * @import { Scope, Value } from "./values.js"
 */

/** @typedef {ReturnType<typeof engine>} Engine */
/** @typedef {ReturnType<typeof wordsOf>} Words */

/**
 * The values of a formula's names.
 * @typedef {{readonly [name: string]: Stored}} Given
 */

/**
 * A value from its JSON. With no declaration, an object is a record and a text may spell a number.
 * @type {(json: Stored, declared: Declared) => Value}
 */
function fromJson(json, declared) {
  if (json == null || typeof json === "boolean") return json ?? null;
  if (declared?.type === "text" || declared?.type === "prose") {
    return typeof json === "string" ? new Text({ "": json }) : decode(json, declared);
  }
  if (Array.isArray(json)) return json.map((item) => fromJson(item, itemType(declared)));
  if (typeof json === "object") {
    // A measure with variables is stored as a formula, but has an amount once it is worked out.
    if (declared && isFormula(declared) && "tree" in json) return new Formula(json);
    if (declared?.type === "measure") return measure(fromJson(json.amount, undefined), json.unit);
    return recordOf(json, (part, name) => fromJson(part, partType(declared, name)));
  }
  const number = declared?.type === "choice" || declared?.type === "ref" ? null : readNumber(json);
  return number ? exact(...number) : String(json);
}

/** @type {(tree: Tree, given: Given, variables: Names) => Scope} */
function scopeFor(tree, given, variables) {
  const scope = new Record();
  const missing = [];
  for (const name of namesIn(tree)) {
    const declared = own(variables, name);
    scope.set(name, fromJson(own(given, name) ?? declared?.default, declared));
    if (scope.get(name) === null && !declared?.optional) missing.push(name);
  }
  if (missing.length) throw new InputError("missing-input", { names: missing.join(", ") });
  return scope;
}

/** @type {(display: Display, outer: Declared, name: string) => {label: string, declared: Declared}} */
function describePart(display, outer, name) {
  if (outer?.type !== "measure")
    return { label: display.partLabel(outer, name), declared: partType(outer, name) };
  if (name === "amount") return { label: phrase("label-amount", display.lang), declared: { type: "number" } };
  const units = Object.entries(display.store.units).map(([id, unit]) => ({ id, label: unit.many }));
  const options = [...optionsOf(outer), ...units];
  return { label: phrase("label-unit", display.lang), declared: { type: "choice", options } };
}

/** @param {Display} display */
function wordsOf(display) {
  /**
   * Such as "2.5 m", "Touch" or an entry's name.
   * @type {(json: Stored, declared?: Declared) => string}
   */
  const value = (json, declared) => display.value(fromJson(json, declared), declared);

  return {
    value,

    /** @type {(text: Translations) => string} */
    text: (text) => display.text(text),

    /**
     * As `value`, for a key of the odds.
     * @type {(key: string, declared?: Declared) => string}
     */
    key(key, declared) {
      const isWord = ["choice", "ref", "text", "prose"].includes(declared?.type ?? "");
      const isKeyword = isWord
        ? declared?.optional && key === "null"
        : ["true", "false", "null"].includes(key);
      return value(isKeyword || declared?.type === "list" ? JSON.parse(key) : key, declared);
    },

    /**
     * Such as "2d6 + 4", with the values that are `given` worked in.
     * @type {(tree: Tree, variables?: Names, declared?: Declared, given?: Given) => string}
     */
    formula(tree, variables = {}, declared = undefined, given = {}) {
      const literals = new Map();
      for (const [name, json] of Object.entries(given)) {
        const known = fromJson(json, own(variables, name));
        if (isLiteral(known)) literals.set(name, literalTree(known));
      }
      return display.formula(substitute(tree, literals), variables, declared);
    },

    /**
     * An output of a rule, or a dotted part of one such as "effects.armour".
     * @type {(ruleName: string, path: string) => {label: string, declared: Declaration}}
     */
    output(ruleName, path) {
      const rule = display.store.rule(display.store.find(ruleName, "rule"));
      const labels = [];
      /** @type {Declared} */
      let declared = { type: "record", fields: { ...rule.inputs, ...rule.steps } };
      for (const name of path.split(".")) {
        const part = describePart(display, declared, name);
        labels.push(part.label);
        declared = part.declared;
      }
      return { label: labels.join(" › "), declared: declared ?? { type: "nothing" } };
    },
  };
}

/**
 * The public methods, and those below. Entries may be added to `data.entries` at any time.
 * @param {RegistryData} data
 */
export function engine(data) {
  const evaluator = evaluatorFor(data);
  const { store } = evaluator;
  return {
    // A page rolls on the thread that answers its reader, so it takes a refusal as it comes. Whether only
    // some rolls meet it is for the odds to say, in the worker.
    ...publicMethods(evaluator, (_, rule, scope, roller) => evaluator.run(rule, scope, roller)),

    /** @type {(saved: string | undefined, options: Language) => ReturnType<typeof openScene>} */
    scene: (saved, options) => openScene(evaluator, saved, options),

    /** @param {string} tableId */
    columnsOf: (tableId) => rolledColumns(store, tableId),

    /**
     * Roll one formula. In the result, `shown` is the value in words and `text` the calculation.
     * @param {Tree} tree
     * @param {Given} [given]
     * @param {RollOptions & {variables?: Names, declared?: Declared}} [options] `declared` is the result's.
     */
    evaluate(tree, given = {}, { variables = {}, declared, lang = "en", ...options } = {}) {
      return answer({ lang }, () => {
        const scope = scopeFor(tree, given, variables);
        const { result, seed, dice } = withDice(
          options,
          (roller) => evaluator.evaluate(tree, scope, roller),
          new Display(store, lang),
        );
        const explainer = new Explainer(evaluator, dice, lang);
        const text = explainer.formula(tree, scope, variables, declared);
        return {
          value: encode(result, lang),
          shown: explainer.words.value(result, declared),
          text,
          seed,
          dice,
        };
      });
    },

    /**
     * As `odds`, for some outputs only.
     * @param {string} name
     * @param {Inputs} given
     * @param {Language & {outputs?: string[]}} [options]
     */
    someOdds(name, given, { outputs, ...asked } = {}) {
      return askRule(evaluator, { name, given, ...asked }, (rule, inputs, lang) =>
        oddsInWords(evaluator, new Solver(evaluator).odds(rule, inputs, outputs), lang),
      );
    },

    /**
     * What was typed, checked as an input is.
     * @param {unknown} given
     * @param {Declaration} declared
     * @param {Language & {name?: string, pack?: string}} [options]
     */
    read(given, declared, { name = "", pack = Object.keys(data.packs)[0], lang = "en" } = {}) {
      return answer({ lang }, () => {
        const label = declared.label ? new Display(store, lang).text(declared.label) : name;
        const value = new InputReader(store, pack).read(given, declared, label);
        checkBounds(value, declared, label);
        return { value: encode(value, lang) };
      });
    },

    /**
     * Words for a reader. The entries among the values in `about` lend their labels to the parts of a map.
     * @type {(lang: string, about?: unknown[]) => Words}
     */
    display: (lang, about = []) => wordsOf(new Display(store, lang).knowing(about)),
  };
}
