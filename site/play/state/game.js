// The book's registry and the runtime that runs it. Values are JSON, as the library takes and gives them.
// A refusal, which the runtime gives as a result, is thrown here like any other problem.

import { loadCore, loadEntries, loadKind, loadNames } from "../../shared/data.js";
import { alphabetically, lang } from "../../shared/words.js";
import { engine } from "../../runtime/engine.js";
import { say, sentence } from "../words.js";

// Of the runtime's budget for odds, the share that a keystroke may spend.
const KEYSTROKE_SHARE = 0.3;
const LOADED_PARTS = ["values", "rows", "columns", "inputs", "steps", "refuse", "fields", "variables", "rules", "lists"];

let [registry, runtime, words, opening, allSheets] = [];
const options = new Map();
const loading = new Map();

class Problem extends Error {}

export function openGame() {
  opening ??= loadCore().then((core) => {
    [registry, runtime] = [core, engine(core)];
    words = runtime.display(lang);
    allSheets = Object.values(core.entries).filter((it) => it.kind === "sheet");
  });
  return opening;
}

export const entries = () => registry.entries;
export const entry = (id) => (Object.hasOwn(registry.entries, id) ? registry.entries[id] : undefined);
export const sheets = () => allSheets;
export const units = () => registry.units;
export const text = (translations) => (translations ? words.text(translations) : "");
export const show = (value, declared) => words.value(value, declared);

export function visiblePacks(packId) {
  const found = new Set([packId]);
  for (const id of found) for (const required of registry.packs[id].requires) found.add(required);
  return found;
}

/** A value as the registry stores it, in the form that a rule takes as an input. */
export function plain(stored, declared) {
  if (stored === null || typeof stored !== "object") return stored;
  if (["text", "prose"].includes(declared.type)) return show(stored, declared);
  if (declared.type === "list") return stored.map((it) => plain(it, declared.of));
  if (!["record", "map"].includes(declared.type)) return stored;
  return Object.fromEntries(Object.entries(stored).map(([key, it]) => [key, plain(it, declared.of ?? declared.fields[key])]));
}

function isFullId(value) {
  const parts = value.split("/");
  return parts.length === 3 && Object.hasOwn(registry.packs, parts[0]);
}

function gatherIds(value, found) {
  if (typeof value === "string") {
    if (isFullId(value)) found.add(value);
  } else if (value !== null && typeof value === "object") {
    for (const key in value) {
      if (key.includes("/")) gatherIds(key, found);
      gatherIds(value[key], found);
    }
  }
}

const followed = new Set();

/** Load every entry that these values, trees or entries name, and those that they name in turn. */
export async function loadFor(...things) {
  const seen = new Set();
  let found = new Set();
  gatherIds(things, found);
  while (found.size) {
    const fresh = [...found].filter((id) => !seen.has(id) && !followed.has(id));
    const absent = fresh.filter((id) => !entry(id));
    if (absent.length) await loadEntries(absent);
    found = new Set();
    for (const id of fresh) {
      seen.add(id);
      const loaded = entry(id);
      if (loaded) for (const part of LOADED_PARTS) gatherIds(loaded[part], found);
    }
  }
  for (const id of seen) followed.add(id);
}

/** Load a whole kind, and what its entries name. Gives their ids. */
export function loadAll(kindId) {
  async function load() {
    await loadKind(kindId);
    const ids = Object.keys(registry.entries).filter((id) => entry(id).kind === kindId);
    await loadFor(ids);
    return ids;
  }
  if (!loading.has(kindId)) loading.set(kindId, load());
  return loading.get(kindId);
}

/** The id that an entry has now, given one that it has or had. Null if this book has no such entry. */
export async function currentId(id) {
  if (!isFullId(id)) return null;
  await loadFor(id);
  if (entry(id)) return id;
  const [pack, kindName, last] = id.split("/");
  const answersTo = (it, name) => it.id.endsWith(`/${name}`) || it.aliases?.includes(name);
  const kinds = Object.values(registry.entries).filter((it) => it.kind === "kind" && answersTo(it, kindName));
  const ids = (await Promise.all(kinds.map((it) => loadAll(it.id)))).flat();
  return ids.find((it) => entry(it).pack === pack && answersTo(entry(it), last)) ?? null;
}

async function loadOptions(kindId) {
  const isCore = !kindId.includes("/");
  const found = isCore
    ? Object.values(registry.entries).filter((it) => it.kind === kindId).map((it) => ({ id: it.id, name: text(it.name) }))
    : await loadNames(kindId);
  options.set(kindId, [...found].sort((a, b) => alphabetically(a.name, b.name)));
}

/** Load what controls for these declarations will offer. */
export async function prepareControls(declarations) {
  for (const declared of declarations) {
    if (declared.to && !options.has(declared.to)) await loadOptions(declared.to);
    await loadFor(declared.picks ?? null, declared.default ?? null);
    await prepareControls([declared.of, declared.keys, ...Object.values(declared.fields ?? {})].filter(Boolean));
  }
}

export function optionsOf(declared) {
  if (declared.type === "ref") return options.get(declared.to) ?? [];
  return (declared.options ?? []).map((it) => ({ id: it.id, name: text(it.label) }));
}

function unrefused(result) {
  if (result.refused) throw new Problem(result.refused.message);
  return result;
}

export function problemText(error) {
  if (error instanceof Problem || typeof error.code === "string") return sentence(error.message);
  console.error(error);
  return say("failed");
}

export const missingDie = (error) => error.code === "dice-missing" && error.details.sides;
export const isTooLong = (error) => error.code === "odds-too-large";

/** What was typed, as a sound value. The entries that it names must be loaded. */
export function check(given, declared, label) {
  if (given === null && (declared.optional || "default" in declared)) return plain(declared.default ?? null, declared);
  if (given === null) throw new Problem(say("needs-value", { label }));
  return unrefused(runtime.read(given, { ...declared, label: { [lang]: label } }, { lang })).value;
}

/** The value of a tree without dice. `scope` maps each name to `{value, declared}`. */
export function evaluate(tree, scope) {
  const part = (pick) => Object.fromEntries(Object.entries(scope).map(([name, it]) => [name, pick(it)]));
  return unrefused(runtime.evaluate(tree, part((it) => it.value), { variables: part((it) => it.declared), dice: [], lang })).value;
}

export function roll(ruleId, inputs, dice) {
  return unrefused(runtime.roll(ruleId, inputs, { dice, lang }));
}

/** The id of the refusal, or the code of the error, that these inputs meet. Null if they meet none. */
export function obstacle(ruleId, inputs) {
  try {
    return runtime.roll(ruleId, inputs, { seed: 0 }).refused?.id ?? null;
  } catch (error) {
    return error.code;
  }
}

/** For each output, or part of one, a map from the spelling of a value to its chance. */
export function odds(ruleId, inputs, { only, patiently }) {
  const outputs = only ? [only] : entry(ruleId).outputs;
  return unrefused(runtime.someOdds(ruleId, inputs, { outputs, share: patiently ? 1 : KEYSTROKE_SHARE, lang })).outputs;
}

/** Words for a rule's outputs. The entries among `inputs` lend their labels to the parts of a map. */
export function outputWords(rule, inputs) {
  const display = runtime.display(lang, Object.values(inputs));
  return (name) => {
    const { label, declared } = display.output(rule.id, name);
    return { name, label, declared, ofKey: (key) => display.key(key, declared), ofValue: (it) => display.value(it, declared) };
  };
}

export function rollFormula({ tree, type, declarations }, values, dice) {
  return unrefused(runtime.evaluate(tree, values, { variables: declarations, declared: type, dice, lang }));
}

/** A value if nothing is left to chance or unknown, else the formula with what is known worked in. */
export function formulaText(formula, values) {
  if (!formula.dice && formula.variables.every((name) => name in values)) return rollFormula(formula, values, []).shown;
  return words.formula(formula.tree, formula.declarations, formula.type, values);
}
