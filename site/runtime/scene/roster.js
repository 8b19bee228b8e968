// Characters joining and leaving, and the GM's word on them.
import { InputError, Refused, UnknownEntry } from "../errors.js";
import { checkBounds } from "../inputs.js";
import { isObject, own } from "../objects.js";
import { nearest } from "../spelling.js";
import { translate } from "../texts.js";
import { isContent } from "../types.js";
import { encode, Formula, Record } from "../values.js";
import { byDeclaredName, readGiven, requireInputs, writtenValues } from "./attempt.js";
import { Character, standIn } from "./characters.js";
import { namesOf } from "./names.js";
import { CHARACTERS, checkedCharacter, freeName } from "./saved.js";
import { saying } from "./steps.js";
import { byInitiative, giveTurn, rollOwnInitiative } from "./turns.js";

/**
 * @import { Scope, Value } from "../values.js"
 * @import { Play } from "./play.js"
 * @import { SavedCharacter } from "./saved.js"
 */

const NAME_LENGTH = 200;

/**
 * A field takes what is given, else the entry's value, else its `initial`, else its default.
 * @type {(play: Play, source: unknown, named: unknown, given: unknown, lang: string) => void}
 */
export function addCharacter(play, source, named, given, lang) {
  const { game, party } = play;
  const written = String(isObject(source) ? source.id : source);
  // A sheet wins over another entry that has the same short id.
  const entry = game.store.entry(game.sheet(written)?.id ?? game.store.find(written));
  const sheet = game.sheet(isContent(entry) ? (game.store.kind(entry.kind).sheet ?? "") : entry.id);
  if (!sheet) throw new InputError("scene-not-a-character", { name: entry.id });
  const name = named ?? translate(entry.name, lang);
  if (typeof name !== "string" || !name.trim() || [...name.trim()].length > NAME_LENGTH) {
    throw new InputError("scene-bad-name", { limit: NAME_LENGTH });
  }
  const saved = checkedCharacter({ name: freeName(name.trim(), new Set(party.names())), sheet: sheet.id });
  const character = new Character(game, saved, sheet);
  const values = readGiven(character, writtenValues(given), sheet.fields);
  if (isContent(entry)) {
    saved.state.entry = entry.id;
    addFromEntry(play, character, entry.id, values);
  }
  const initials = Object.entries(sheet.entry.field_formulas ?? {}).flatMap(([key, { initial }]) =>
    initial && !values.has(key) ? { key, initial } : [],
  );
  requireInputs(
    sheet.fields,
    values,
    initials.map(({ key }) => key),
  );
  for (const [key, declared] of Object.entries(sheet.fields)) {
    storeChecked(character, key, values.get(key) ?? standIn(declared, game.store));
  }
  for (const { key, initial } of initials) {
    storeChecked(character, key, play.roll(namesOf(party, character), initial, sheet.fields[key]));
  }
  join(play, saved);
}

/** @type {(play: Play, character: Character, entryId: string, values: Scope) => void} */
function addFromEntry(play, character, entryId, values) {
  const { store, evaluator } = play.game;
  const { kind } = store.entry(entryId);
  const spellings = new Map(Object.keys(store.fieldsOf(kind)).map((name) => [name.toLowerCase(), name]));
  for (const [name, declared] of Object.entries(character.sheet.fields)) {
    if (values.has(name)) continue;
    const shared = spellings.get(name.toLowerCase());
    let value = shared ? store.field(entryId, shared) : null;
    if (value instanceof Formula) {
      value = play.roll(
        namesOf(play.party, character),
        { text: value.text, tree: value.tree, names: {} },
        declared,
      );
    } else if (value instanceof Record && [...value.values()].some((part) => part instanceof Formula)) {
      value = evaluator.apply(value, new Map(), play.roller);
    } else if (value === null && declared.type === "ref" && declared.to === kind) {
      value = entryId;
    }
    if (value !== null) values.set(name, value);
  }
}

/**
 * A figure written as a field's bound is part of its type, which even the GM's word keeps to.
 * @type {(character: Character, name: string, value: Value) => void}
 */
function storeChecked(character, name, value) {
  try {
    checkBounds(value, character.sheet.fields[name]);
  } catch (error) {
    throw error instanceof Refused ? new InputError(error.code, error.details) : error;
  }
  character.store(name, value);
}

/**
 * Once initiative has been rolled, a newcomer rolls too and takes their place in the order.
 * @type {(play: Play, saved: SavedCharacter) => void}
 */
export function join(play, saved) {
  const { state } = play.party;
  const { characters } = state;
  if (characters.length >= CHARACTERS)
    throw new InputError("scene-too-many-characters", { limit: CHARACTERS });
  saved.name = freeName(saved.name, new Set(play.party.names()));
  saved.state.initiative = null;
  const character = state.rolled && play.party.read(saved);
  if (character) rollOwnInitiative(play, character);
  const later = characters.findIndex((other) => byInitiative(other, saved) > 0);
  characters.splice(later < 0 ? characters.length : later, 0, saved);
  state.turn ??= saved.name;
  play.story.title(saying("scene-add", { name: saved.name }), saved.name);
}

/**
 * What was tied to the character's effects ends, and their turn passes on.
 * @type {(play: Play, name: unknown) => void}
 */
export function remove(play, name) {
  const [{ state }, saved] = [play.party, play.party.saved(name)];
  const place = state.characters.indexOf(saved);
  state.characters.splice(place, 1);
  play.story.title(saying("scene-remove", { name: saved.name }), saved.name);
  for (const effect of saved.state.effects) play.endTied(saved.name, effect.id);
  if (!state.characters.length) Object.assign(state, { turn: null, rolled: false });
  else if (state.turn === saved.name) giveTurn(play, place);
}

/**
 * A derived value is pinned, until it is set to null.
 * @type {(play: Play, name: unknown, given: unknown) => void}
 */
export function setValues(play, name, given) {
  const character = play.party.character(name);
  const [{ sheet }, { pinned }] = [character, character.state];
  const written = byDeclaredName(writtenValues(given), sheet.declarations);
  const values = readGiven(character, written, sheet.declarations);
  play.touch(character);
  for (const [key] of written) {
    const [field, value] = [own(sheet.fields, key), values.get(key) ?? null];
    if (field && value === null && !field.optional) throw new InputError("missing-input", { names: key });
    if (field) storeChecked(character, key, value);
    else if (value === null) delete pinned[key];
    else pinned[key] = encode(value);
  }
  character.changed();
  play.story.title(saying("scene-set", { name: character.name }), character.name);
}

/** @type {(play: Play, names: unknown) => void} */
export function reorder({ party, story }, names) {
  const characters = party.readNames(names);
  if (characters.length < party.state.characters.length) throw new InputError("scene-bad-order");
  party.state.characters = characters;
  story.title(saying("scene-reorder", { names: party.names().join(", ") }));
}

/** @type {(play: Play, name: unknown, effect: string, given: unknown, lasts: Value) => void} */
export function startEffect(play, name, effect, given, lasts) {
  const bearer = play.party.character(name);
  const declared = own(bearer.sheet.effects, effect);
  if (!declared) {
    const close = nearest(effect, Object.keys(bearer.sheet.effects));
    throw new UnknownEntry("scene-unknown-effect", {
      who: bearer.name,
      name: effect.slice(0, 80),
      nearest: close,
    });
  }
  const values = play.game.reader(bearer.sheet).readAll(writtenValues(given), declared.fields);
  play.story.title(saying("scene-start-effect", { name: bearer.name }), bearer.name);
  play.startEffect(bearer, effect, null, values, lasts);
}

/** @type {(play: Play, name: unknown, effectId: unknown) => void} */
export function endEffect(play, name, effectId) {
  const bearer = play.party.character(name);
  const effect = bearer.effects().find(({ id }) => id === effectId);
  if (!effect)
    throw new UnknownEntry("scene-unknown-effect", { who: bearer.name, name: String(effectId).slice(0, 80) });
  play.story.title(saying("scene-end-effect", { name: bearer.name }), bearer.name);
  play.endEffect(bearer, effect);
}
