// The runtime as the book's own scripts use it. Private: it may change with any version.
//
// `engine(registryObject)` reads `registryObject.entries` afresh at each use, so entries may be added later.
// It gives the public methods (get, entries, describe, roll, odds: see sortilege.d.mts) and those below.
// Values are JSON, as `roll` gives them or as the registry stores them. A scope is an object of name to value.
// Faults throw errors with `.code`, `.details` and a `.message` in `lang`; an entry that is not loaded yet is
// an UnknownEntry with its id in `.details.name`.
//
//   evaluate(tree, scope, {variables, declared, seed, dice, lang})
//       -> {value, shown, text, seed, dice} or {refused}. `shown` is the value in words and `text` the
//       calculation as in a trace. `variables` declares the scope's names, and `declared` the result.
//   oddsOf(tree, scope, {variables, lang})  -> {"7": "1/6", …} or {refused}
//   someOdds(rule, inputs, {outputs, share, lang})   as `odds`, for the named outputs only, and within a
//       `share` (0 to 1) of the usual budget, past which it throws `odds-too-large`
//   namesIn(tree)                           -> the names that it reads, as an array
//   holdsDice(tree)                         -> whether evaluating it may throw dice
//   find(name, kind, {pack, within})        -> a full id
//   read(given, declared, {name, pack, lang}) -> {value} or {refused}: what was typed, checked as an input is
//   display(lang, about)                    -> words for a reader. `about` lists values, such as a rule's inputs;
//                                              the entries among them lend their labels to a map's parts.
//       .value(json, declared)              "2.5 m", "Touch", an entry's name
//       .key(key, declared)                 the same for a key of the odds
//       .formula(tree, variables, declared, scope)   "2d6 + 4", with the names that `scope` sets worked in
//       .output(rule, "effects.armour")     -> {label, declared} for an output or a dotted part of one
//       .label(declared, name), .symbol(declared, name), .partLabel(declared, name), .text(translations)
//       .plain(proseInOneLanguage)          prose with its links and formulas as words
import { chancesOf } from "./chances.js";
import { Display } from "./display.js";
import { InputError } from "./errors.js";
import { Explainer } from "./explain.js";
import { treeOf } from "./folding.js";
import { InputReader, checkBounds, readNumber } from "./inputs.js";
import { exact, isNumber } from "./numbers.js";
import { Solver } from "./odds.js";
import { own, phrase } from "./phrases.js";
import { answering, asking, machineFor, publicMethods, throwing } from "./registry.js";
import { namesIn, substitute } from "./trees.js";
import { Formula, Text, decode, encode, objectOf, recordOf } from "./values.js";

/** A value from its JSON. The declaration may be partial or missing. */
function fromJson(json, declared = {}) {
  if (json == null || typeof json === "boolean") return json ?? null;
  if (declared.type === "text" || declared.type === "prose") {
    return typeof json === "string" ? new Text([["", json]]) : decode(json, declared);
  }
  if (Array.isArray(json)) return json.map((item) => fromJson(item, declared.of));
  if (typeof json === "object") {
    if (Object.hasOwn(json, "tree") && typeof json.text === "string" && declared.type !== "record") return new Formula(json);
    return recordOf(json, (part, name) => fromJson(part, own(declared.fields, name) ?? declared.of));
  }
  const number = declared.type === "choice" || declared.type === "ref" ? null : readNumber(json);
  return number ? exact(...number) : String(json);
}

function scopeFor(tree, given, variables) {
  const read = (name) => fromJson(own(given, name) ?? own(variables, name)?.default, own(variables, name));
  const scope = new Map(Array.from(namesIn(tree), (name) => [name, read(name)]));
  const missing = [...scope.keys()].filter((name) => scope.get(name) === null && !own(variables, name)?.optional);
  if (missing.length) throw new InputError("missing-input", { names: missing.join(", ") });
  return scope;
}

function outputNamed(display, rule, dotted) {
  const [name, ...parts] = dotted.split(".");
  let declared = own(rule.steps, name) ?? own(rule.inputs, name);
  const labels = [display.label(declared, name)];
  for (const part of parts) {
    if (declared.type === "measure") {
      labels.push(phrase(part, display.lang));
      const units = Object.entries(display.store.units).map(([id, unit]) => ({ id, label: unit.many }));
      declared = part === "unit" ? { type: "choice", options: [...(declared.keywords ?? []), ...units] } : { type: "number" };
    } else {
      labels.push(display.partLabel(declared, part));
      declared = own(declared.fields, part) ?? declared.of ?? {};
    }
  }
  return { label: labels.join(" › "), declared };
}

function displayOf(store, lang, about) {
  const display = new Display(store, lang).knowing(about);
  const value = (json, declared = {}) => display.value(fromJson(json, declared), declared);
  return {
    value,
    key(key, declared = {}) {
      const isJson = declared.type === "list" || (declared.optional && key === "null");
      const isWord = ["choice", "ref", "text", "prose"].includes(declared.type);
      return value(isJson || (!isWord && ["true", "false", "null"].includes(key)) ? JSON.parse(key) : key, declared);
    },
    formula(tree, variables = {}, declared = {}, scope = {}) {
      const set = [...recordOf(scope, (it, name) => fromJson(it, own(variables, name)))];
      const plain = set.filter(([, it]) => isNumber(it) || typeof it === "boolean" || typeof it === "string");
      return display.formula(substitute(tree, new Map(plain.map(([name, it]) => [name, treeOf(it)]))), variables, declared);
    },
    output: (rule, dotted) => outputNamed(display, store.entry(store.find(rule, "rule")), dotted),
    label: (declared, name) => display.label(declared, name),
    symbol: (declared, name) => display.symbol(declared, name),
    partLabel: (declared, name) => display.partLabel(declared, name),
    text: (text) => display.text(text),
    plain: (version) => display.plain(version),
  };
}

export function engine(json) {
  const machine = machineFor(json);
  const { store } = machine;
  return {
    ...publicMethods(machine),

    evaluate(tree, given = {}, { variables = {}, declared = {}, lang = "en", ...options } = {}) {
      return answering({ lang }, () => {
        const scope = scopeFor(tree, given, variables);
        const { result, seed, thrown, faces } = throwing(options, (cup) => machine.evaluate(tree, scope, cup));
        const explainer = new Explainer(machine, faces, lang);
        const text = explainer.formula(tree, scope, variables, declared);
        return { value: encode(result, lang), shown: explainer.words.value(result, declared), text, seed, dice: thrown };
      });
    },

    oddsOf(tree, given = {}, { variables = {}, lang = "en" } = {}) {
      return answering({ lang }, () => {
        const solver = new Solver(machine);
        const weights = solver.solve(tree, scopeFor(tree, given, variables));
        solver.tally.spendOnResult(weights);
        return chancesOf(weights, lang);
      });
    },

    someOdds: (name, given, { outputs, share = 1, lang } = {}) =>
      asking(machine, name, given, { lang }, (rule, inputs, language) => {
        const solver = new Solver(machine);
        solver.tally.workLeft *= Math.min(share, 1);
        return { outputs: objectOf(solver.odds(rule, inputs, outputs), (weights) => chancesOf(weights, language)) };
      }),

    namesIn: (tree) => [...namesIn(tree)],
    holdsDice: (tree) => new Solver(machine).holdsDice(tree),
    find: (name, kind = null, options = {}) => store.find(name, kind, options),

    read(given, declared, { name = "", pack = Object.keys(store.data.packs)[0], lang = "en" } = {}) {
      return answering({ lang }, () => {
        const label = declared.label ? new Display(store, lang).text(declared.label) : name;
        const value = new InputReader(store, pack).read(given, declared, label);
        checkBounds(value, declared, label);
        return { value: encode(value, lang) };
      });
    },

    display: (lang, about = []) => displayOf(store, lang, about),
  };
}
