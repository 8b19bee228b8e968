// A saved character read through its sheet: a "player", with sound values and the ids of today's entries.

import { toFloat } from "../chance.js";
import { changeSettings, character, onCharactersChange, settings } from "./characters.js";
import { firstValue, isRequired } from "./first-values.js";
import { check, currentId, entry, evaluate, loadFor, openGame, prepareControls, sheets, text, visiblePacks } from "./game.js";

function isCalled(found, id) {
  const folder = found.id.slice(0, found.id.lastIndexOf("/") + 1);
  return found.id === id || (found.aliases ?? []).some((alias) => folder + alias === id);
}

/** Undefined for a character of another book. */
export function sheetOf(saved) {
  return sheets().find((it) => it.id === saved.sheet) ?? sheets().find((it) => isCalled(it, saved.sheet));
}

async function withCurrentIds(value, declared) {
  if (declared.type === "ref" && typeof value === "string") return (await currentId(value)) ?? value;
  if (declared.type === "list" && Array.isArray(value)) return Promise.all(value.map((it) => withCurrentIds(it, declared.of)));
  if (!["record", "map"].includes(declared.type) || typeof value !== "object" || value === null) return value;
  const part = async ([key, it]) => [
    declared.keys ? await withCurrentIds(key, declared.keys) : key,
    await withCurrentIds(it, declared.of ?? declared.fields[key] ?? {}),
  ];
  return Object.fromEntries(await Promise.all(Object.entries(value).map(part)));
}

/** A saved value that the sheet no longer takes stays saved. A first value stands in, and `unfit` names it. */
export async function playerOf(saved) {
  const sheet = sheetOf(saved);
  await loadFor(sheet);
  const [values, unfit] = [{}, []];
  for (const [name, declared] of Object.entries(sheet.fields)) {
    const isSaved = Object.hasOwn(saved.values, name);
    try {
      if (isSaved) values[name] = check(await withCurrentIds(saved.values[name], declared), declared, text(declared.label));
    } catch {
      unfit.push(name);
    }
    if (name in values) continue;
    if (isRequired(declared)) await prepareControls([declared]);
    values[name] = firstValue(declared);
  }
  await loadFor(values);
  const current = await Promise.all(saved.spellbook.map(currentId));
  const spellbook = new Map(saved.spellbook.map((id, at) => [id, current[at]]));
  return { id: saved.id, name: saved.name, sheet, values, unfit, spellbook, known: new Set(current.filter(Boolean)) };
}

function chosenCharacter() {
  return settings().chosen.map(character).find((it) => it && sheetOf(it)) ?? null;
}

/** The choice made in another book is kept. */
export function choose(id) {
  const elsewhere = settings().chosen.filter((it) => character(it) && !sheetOf(character(it)));
  changeSettings({ chosen: id ? [id, ...elsewhere] : elsewhere });
}

let latest = { key: undefined, player: null };

/** The same object for as long as the chosen character stays as it is. */
export async function chosenPlayer() {
  if (!settings().chosen.length) return null;
  await openGame();
  const saved = chosenCharacter();
  const key = JSON.stringify(saved);
  if (key !== latest.key) latest = { key, player: saved && playerOf(saved) };
  const asked = latest;
  const player = await asked.player;
  return asked === latest ? player : chosenPlayer();
}

/** Call `listener` with the chosen player or null, now and whenever that changes. */
export function onPlayer(listener) {
  let last;
  async function tell() {
    const player = await chosenPlayer();
    if (player === last) return;
    last = player;
    await listener(player);
  }
  onCharactersChange(tell);
  return tell();
}

function scopeOf(declarations, values) {
  const known = Object.entries(values).filter(([name]) => name in declarations);
  return Object.fromEntries(known.map(([name, value]) => [name, { value, declared: declarations[name] }]));
}

export function tieOf(player, ruleId) {
  return player?.sheet.rules[ruleId] ?? { fills: {}, writes: {} };
}

/** What the sheet gives one input. A fill may read the other `inputs`, unless a field has the same name. */
export function filledInput(player, rule, name, inputs) {
  const scope = { ...scopeOf(rule.inputs, inputs), ...scopeOf(player.sheet.fields, player.values) };
  return evaluate(tieOf(player, rule.id).fills[name].tree, scope);
}

function withinBounds(value, { type, min, max }) {
  if (value === null || !["integer", "number"].includes(type)) return value;
  if (min !== undefined && toFloat(value) < toFloat(min)) return min;
  return max !== undefined && toFloat(value) > toFloat(max) ? max : value;
}

/** What a roll changes on the sheet, as `{name, before, after}`. Outputs hide fields of the same name. */
export function changesFrom(player, rule, inputs, outputs) {
  const writes = Object.entries(tieOf(player, rule.id).writes);
  if (!writes.length) return [];
  const { fields } = player.sheet;
  const scope = {
    ...scopeOf(rule.inputs, inputs),
    ...scopeOf(fields, player.values),
    ...scopeOf({ ...rule.inputs, ...rule.steps }, outputs),
  };
  return writes
    .map(([name, { tree }]) => ({ name, before: player.values[name], after: withinBounds(evaluate(tree, scope), fields[name]), declared: fields[name] }))
    .filter((it) => JSON.stringify(it.before) !== JSON.stringify(it.after));
}

/** Whole numbers get back what they lost, so that rolls can be undone in any order. */
export function undone({ before, after, declared }, now) {
  return [before, after, now].every(Number.isInteger) ? withinBounds(now + before - after, declared) : before;
}

/** A variable's value for this player, or undefined. A sheet speaks only for kinds that its pack can see. */
export function variableOf(player, kindId, name) {
  if (!player || !visiblePacks(player.sheet.pack).has(entry(kindId).pack)) return undefined;
  const found = Object.keys(player.sheet.variables).find((it) => it.toLowerCase() === name.toLowerCase());
  if (!found) return undefined;
  return evaluate(player.sheet.variables[found].tree, scopeOf(player.sheet.fields, player.values)) ?? undefined;
}
