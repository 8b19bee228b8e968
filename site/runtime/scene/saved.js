// A scene as JSON, which is also how it is held while it is played. `shapes.json` checks these shapes.
import { InputError } from "../errors.js";
import { isObject } from "../objects.js";
import { checkSaved, damaged, isCount } from "./shapes.js";

/**
 * @import { Stored, StoredNumber } from "../types.js"
 * @import { Edit } from "./history.js"
 * @import { Step, Values } from "./scene.mjs"
 */

export const FORMAT = 1;
export const CHARACTERS = 500;
/** The effects of one character, and likewise their offers. */
export const EFFECTS = 100;
export const LOG_STEPS = 5000;
const TEXT_LENGTH = 100_000_000;

/**
 * Times are what is left, so that a character can be moved to another scene.
 * @typedef {object} SavedEffect
 * @property {number} id
 * @property {string} effect
 * @property {string | null} source
 * @property {Values} values
 * @property {number | null} rounds
 * @property {boolean} fresh It began during its bearer's present turn, which is not one of its rounds.
 * @property {StoredNumber | null} seconds
 * @property {StoredNumber | null} every
 * @property {StoredNumber | null} due_in
 * @property {number | null} tied_to The id of an effect of its source, with which it ends.
 */

/**
 * Offers that were made together share a `group`. One is withdrawn with the `effect` that made it.
 * @typedef {{
 *   action: string, inputs: Values, targets: string[], group: number, waits: boolean, effect: number | null,
 * }} Offer
 */

/**
 * A character of the book's characters file, with `state` besides. Any other key is carried along.
 * @typedef {{name: string, sheet: string, values: Values, spellbook: string[], state: {
 *   entry: string | null, initiative: StoredNumber | null, pinned: Values, effects: SavedEffect[],
 *   offers: Offer[],
 * }}} SavedCharacter
 */

/**
 * The characters are in the order of their turns. Once initiative is `rolled`, a newcomer rolls too.
 * @typedef {{
 *   turn: string | null, round: number, seconds: StoredNumber, rolled: boolean, steps: number,
 *   characters: SavedCharacter[],
 * }} State
 */

/** @typedef {{told: {[lang: string]: Step}, undo: Edit[]}} Logged */

/** @type {() => State} */
export const emptyState = () => ({
  turn: null,
  round: 1,
  seconds: 0,
  rolled: false,
  steps: 0,
  characters: [],
});

/** @type {<Data>(data: Data) => Data} */
export const copied = (data) => JSON.parse(JSON.stringify(data));

/** @type {(name: string, taken: Set<string>) => string} */
export function freeName(name, taken) {
  let free = name;
  for (let number = 2; taken.has(free); number++) free = `${name} (${number})`;
  return free;
}

/**
 * A saved scene or a characters file, as JSON text or as what that text gives.
 * @type {(given: unknown) => {state: State, log: Logged[]}}
 */
export function openSaved(given) {
  const saved = parsed(given);
  const { sortilege, format, log, ...state } = saved ?? {};
  if (sortilege !== "scene" && sortilege !== "characters") throw new InputError("scene-not-saved");
  if (!isCount(format) || format === 0) throw damaged("format");
  if (format > FORMAT) throw new InputError("scene-newer", { found: format, known: FORMAT });
  if (sortilege === "characters") return { state: stateOfFile(state.characters), log: [] };
  checkSaved(saved, "log", "");
  for (const [position, { told }] of log.entries())
    if (!Object.keys(told).length) throw damaged(`log[${position + 1}].told`);
  return { state: checkedState(state), log };
}

/** @type {(state: Stored) => State} */
export function checkedState(state) {
  checkSaved(state, "scene", "");
  /** @type {State} */
  const { characters, turn } = state;
  const names = new Set(characters.map((character) => character.name));
  if (names.size < characters.length) throw damaged("characters");
  if (turn === null ? names.size : !names.has(turn)) throw damaged("turn");
  return state;
}

/** @type {(given: unknown) => SavedCharacter} */
export function checkedCharacter(given) {
  const character = completed(parsed(given));
  checkSaved(character, "character", "character");
  return character;
}

/** @type {(given: unknown) => Stored} */
function parsed(given) {
  if (typeof given === "string" && given.length > TEXT_LENGTH) {
    throw new InputError("scene-oversized", { place: "JSON", limit: TEXT_LENGTH });
  }
  try {
    return typeof given === "string" ? JSON.parse(given.replace(/^\uFEFF/, "")) : copied(given);
  } catch {
    throw new InputError("scene-not-saved");
  }
}

/** @type {(character: Stored) => Stored} */
function completed(character) {
  const state = { entry: null, initiative: null, pinned: {}, effects: [], offers: [] };
  return isObject(character) ? { values: {}, spellbook: [], state, ...character } : character;
}

/** @type {(written: Stored) => State} */
function stateOfFile(written) {
  const characters = Array.isArray(written) ? written.map(completed) : written;
  checkSaved(characters, ["character", CHARACTERS], "characters");
  const taken = new Set();
  for (const character of characters) {
    character.name = freeName(character.name, taken);
    taken.add(character.name);
  }
  return { ...emptyState(), characters, turn: characters[0]?.name ?? null };
}
