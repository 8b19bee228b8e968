// What follows from a procedure. All its formulas read the values from before the first write.
import { RuleError } from "../errors.js";
import { checkBounds } from "../inputs.js";
import { compare, isNumber } from "../numbers.js";
import { objectOf, own, remembered } from "../objects.js";
import { asInteger, encode, equal, measure, recordOf } from "../values.js";
import { standIn } from "./characters.js";
import { isSame } from "./history.js";
import { EFFECTS } from "./saved.js";
import { TARGET } from "./sheets.js";

/**
 * @import { Value } from "../values.js"
 * @import { Character } from "./characters.js"
 * @import { Names } from "./names.js"
 * @import { Play } from "./play.js"
 * @import { SavedEffect } from "./saved.js"
 * @import { Consequence, Procedure } from "./sheets.js"
 */

/**
 * What a procedure runs for: an effect's moment, the sheet's moment, or an action against `targets`.
 * @typedef {object} Origin
 * @property {SavedEffect | null} effect
 * @property {boolean} isAction
 * @property {string[]} targets
 * @property {Map<string, SavedEffect>} started The effects that it has started on the actor.
 * @property {Map<string, number>} groups The group of the offers that it has made to each character.
 */

/**
 * @typedef {(
 *   play: Play, names: Names, whose: Character, name: string, details: Consequence, origin: Origin,
 * ) => void} Follow
 */

/** What a `lasts` with no value stands for. */
const NO_LIMIT = measure(null, "");

/** @type {(details: Partial<Origin>) => Origin} */
export const newOrigin = (details) => ({
  effect: null,
  isAction: false,
  targets: [],
  started: new Map(),
  groups: new Map(),
  ...details,
});

/** @type {(play: Play, names: Names, procedure: Procedure, origin: Origin) => void} */
export function applyConsequences(play, names, procedure, origin) {
  /** @type {(items: Procedure["ends"], follow: Follow) => void} */
  const each = (items, follow) => {
    for (const [key, details] of Object.entries(items ?? {})) {
      if (names.holds(details.when)) follow(play, names, ...whose(names, key), details, origin);
    }
  };
  write(play, names, procedure);
  each(procedure.ends, end);
  each(procedure.starts, start);
  each(procedure.next, offer);
}

/** @type {(names: Names, key: string) => [Character, string]} */
const whose = ({ actor, target }, key) =>
  target && key.startsWith(TARGET) ? [target, key.slice(TARGET.length)] : [actor, key];

/**
 * A number stops at its bound. One that was already past it may only move back towards it.
 * @type {(play: Play, names: Names, procedure: Procedure) => void}
 */
function write(play, names, procedure) {
  const writes = Object.entries(procedure.writes ?? {})
    .map(([key, formula]) => {
      const [character, name] = whose(names, key);
      const value = play.roll(names, formula, character.sheet.fields[name]);
      if (!isNumber(value)) checkBounds(value, character.sheet.fields[name]);
      return { character, name, before: character.values.get(name) ?? null, value };
    })
    .filter(({ before, value }) => !equal(before, value));
  for (const { character, name, before, value } of writes) {
    play.touch(character);
    character.store(name, within(value, before, character.fixedBounds(name)));
  }
  // A formula's bound may read another field that was just written.
  for (const { character, name, before } of writes) {
    character.store(name, within(character.values.get(name) ?? null, before, character.bounds(name)));
  }
}

/** @type {(value: Value, before: Value, bounds: [Value, Value]) => Value} */
function within(value, before, [low, high]) {
  if (!isNumber(value)) return value;
  let kept = value;
  if (isNumber(low)) {
    const floor = isNumber(before) && compare(before, low) < 0 ? before : low;
    if (compare(kept, floor) < 0) kept = floor;
  }
  if (isNumber(high)) {
    const ceiling = isNumber(before) && compare(before, high) > 0 ? before : high;
    if (compare(kept, ceiling) > 0) kept = ceiling;
  }
  return kept;
}

/** @type {Follow} */
function end(play, names, bearer, name, { where, at_most }, origin) {
  if (!own(bearer.sheet.effects, name)) {
    bearer.state.offers = bearer.state.offers.filter(({ action }) => action !== name);
    return;
  }
  const isOwn = origin.effect?.effect === name && !where;
  const ended = bearer
    .effects()
    .filter((effect) => effect.effect === name && (effect === origin.effect || !isOwn))
    .filter((effect) => names.withResults(new Map([[name, bearer.effectRecord(effect)]])).holds(where));
  const most = at_most ? Math.max(asInteger(names.value(at_most)), 0) : ended.length;
  for (const effect of ended.slice(0, most)) play.endEffect(bearer, effect);
}

/** @type {Follow} */
function start(play, names, bearer, name, details, origin) {
  const values = recordOf(bearer.sheet.effects[name].fields, (declared, key) => {
    const fill = own(details.fills, key);
    return fill ? names.value(fill) : standIn(declared, play.game.store);
  });
  const lasts = details.lasts ? (play.rollDuration(names, details.lasts) ?? NO_LIMIT) : null;
  const parent = origin.started.get(details.tied_to ?? "");
  const effect = play.startEffect(bearer, name, names.actor.name, values, lasts);
  if (!effect) return;
  effect.tied_to = parent?.id ?? null;
  if (bearer === names.actor) origin.started.set(name, effect);
}

/**
 * An offer is not made twice. An action that a patch has hidden is not offered.
 * @type {Follow}
 */
function offer(play, names, character, name, details, origin) {
  const [{ offers }, action] = [character.state, own(character.sheet.actions, name)];
  const group = remembered(
    origin.groups,
    character.name,
    () => 1 + Math.max(0, ...offers.map((other) => other.group)),
  );
  // A target's answer is aimed back at the actor, if it is aimed at all.
  const answered = action?.targets ? [names.actor.name] : [];
  const made = {
    action: name,
    inputs: objectOf(details.fills ?? {}, (formula) => encode(names.value(formula))),
    targets: character === names.actor ? [...origin.targets] : answered,
    group,
    waits: Boolean(details.waits),
    effect: origin.effect && character.bears(origin.effect) ? origin.effect.id : null,
  };
  if (!action || offers.some((other) => isSame(made, { ...other, group }))) return;
  if (offers.length >= EFFECTS)
    throw new RuleError("scene-too-many-effects", { name: character.name, limit: EFFECTS });
  offers.push(made);
  play.story.event("offer", character.name, name, (display) =>
    display.text(play.game.actionName(name, action)),
  );
}
