// Values to start from, so that a calculator answers before anything is typed.

import { toFloat } from "../chance.js";
import { evaluate, loadFor, obstacle, optionsOf, plain, sheets, units } from "./game.js";
import { pickable } from "../controls/picks.js";

const ENTRIES_TRIED = 100;

export function isRequired(declared) {
  return !("default" in declared) && !declared.optional;
}

function firstNumber({ min, max, type }) {
  const [low, high] = [min ?? -(2 ** 53), max ?? 2 ** 53].map(toFloat);
  const wanted = min !== undefined && max !== undefined ? Math.floor((low + high) / 2) : 1;
  const whole = Math.min(Math.max(wanted, Math.ceil(low)), Math.floor(high));
  return whole < low && type === "number" ? min : whole;
}

export function firstValue(declared) {
  if (!isRequired(declared)) return plain(declared.default ?? null, declared);
  if (declared.picks) return pickable(declared)[0];
  switch (declared.type) {
    case "integer":
    case "number":
      return firstNumber(declared);
    case "boolean":
      return false;
    case "choice":
    case "ref":
      return optionsOf(declared)[0]?.id ?? (declared.open ? "…" : null);
    case "list":
      return Array.from({ length: declared.min ?? Math.min(1, declared.max ?? 1) }, () => firstValue(declared.of));
    case "map":
      return Object.fromEntries(declared.keys.options?.map((it) => [it.id, firstValue(declared.of)]) ?? []);
    case "record":
      return Object.fromEntries(Object.entries(declared.fields).map(([name, it]) => [name, firstValue(it)]));
    case "measure": {
      const unit = Object.keys(units()).find((id) => units()[id].dimension === (declared.dimension ?? units()[id].dimension));
      return { amount: 1, unit };
    }
    default:
      return "…";
  }
}

/** What a new character would give the rule: the author's own idea of ordinary figures. */
async function sheetDefaults(rule) {
  const found = {};
  for (const sheet of sheets().filter((it) => it.rules[rule.id])) {
    const fields = Object.entries(sheet.fields).filter(([, declared]) => "default" in declared);
    const scope = Object.fromEntries(fields.map(([name, declared]) => [name, { value: firstValue(declared), declared }]));
    await loadFor(sheet.fields, sheet.rules[rule.id]);
    for (const [name, { tree }] of Object.entries(sheet.rules[rule.id].fills)) {
      try {
        found[name] ??= evaluate(tree, scope);
      } catch {
        // The fill reads something that a new sheet does not give.
      }
    }
  }
  return found;
}

function alternatives(declared, value) {
  if (declared.picks) return pickable(declared);
  if (!isRequired(declared)) return [];
  if (declared.type === "integer") return [value + 1, value - 1];
  return optionsOf(declared).slice(0, ENTRIES_TRIED).map((it) => it.id);
}

/** Inputs that the rule does not refuse, if a short search finds some. `given` holds in any case. */
export async function firstValues(rule, given) {
  const open = Object.entries(rule.inputs).filter(([name]) => !(name in given));
  const from = (pick) => ({ ...Object.fromEntries(open.map(([name, it]) => [name, pick(name, it) ?? firstValue(it)])), ...given });
  const examples = (rule.examples ?? []).map((it) => it.given);
  const inExample = (example, name, declared) => plain(example?.[name] ?? null, declared);
  const usual = await sheetDefaults(rule);
  const ordinary = from((name, it) => (isRequired(it) ? (usual[name] ?? inExample(examples[0], name, it)) : null));
  const tried = async (inputs) => (await loadFor(rule, inputs), obstacle(rule.id, inputs));

  const met = new Set([await tried(ordinary)]);
  if (met.has(null)) return ordinary;
  for (const example of examples) {
    const inputs = from((name, it) => inExample(example, name, it));
    if ((await tried(inputs)) === null) return inputs;
  }
  const rank = (id) => rule.refuse.findIndex((it) => it.id === id);
  let best = ordinary;
  for (const [name, declared] of open) {
    for (const value of alternatives(declared, best[name])) {
      const inputs = { ...best, [name]: value };
      const found = await tried(inputs);
      if (found === null) return inputs;
      // A refusal further down the rule's list means that this value got past an earlier one.
      if ([...met].every((it) => rank(found) > rank(it))) best = inputs;
      met.add(found);
    }
  }
  return ordinary;
}
