// Values to start from, so that a calculator answers before anything is typed.

import { toFloat } from "./chance.js";
import { accepts, loadFor, optionsOf, plain, sheets, units } from "./game.js";
import { pickable } from "./picks.js";

const ENTRIES_TRIED = 12;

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
function sheetDefaults(rule) {
  const found = {};
  for (const sheet of sheets()) {
    for (const [name, { tree }] of Object.entries(sheet.rules[rule.id]?.fills ?? {})) {
      const declared = tree?.[0] === "name" && sheet.fields[tree[1]];
      if (declared && "default" in declared) found[name] ??= firstValue(declared);
    }
  }
  return found;
}

/** Sets of inputs, the most ordinary first. `given` holds in all of them. */
function* candidates(rule, given) {
  const open = Object.entries(rule.inputs).filter(([name]) => !(name in given));
  const from = (pick) => ({ ...Object.fromEntries(open.map(([name, it]) => [name, pick(name, it)])), ...given });
  const examples = (rule.examples ?? []).filter((it) => !it.refused).map((it) => it.given ?? {});
  const shown = (example, name, it) => (example?.[name] === undefined ? undefined : plain(example[name], it));
  const usual = sheetDefaults(rule);
  const base = from((name, it) => (isRequired(it) ? usual[name] ?? shown(examples[0], name, it) : null) ?? firstValue(it));
  yield base;
  for (const example of examples) yield from((name, it) => shown(example, name, it) ?? firstValue(it));
  for (const [name, it] of open) {
    if (!it.picks && !isRequired(it)) continue;
    const others = it.picks ? pickable(it) : optionsOf(it).map((option) => option.id);
    for (const value of others.slice(0, ENTRIES_TRIED)) yield { ...base, [name]: value };
    if (it.type === "integer") yield { ...base, [name]: base[name] - 1 };
  }
}

/** The first set that the rule does not refuse. If it refuses all, its reason is what the reader needs. */
export async function firstValues(rule, given) {
  let first;
  for (const inputs of candidates(rule, given)) {
    first ??= inputs;
    await loadFor(rule, inputs);
    if (accepts(rule.id, inputs)) return inputs;
  }
  return first;
}
