// The saved format, which every later version must read. docs/playing.md describes it.
/** @import { Values } from "./game.js" */
import { isObject, own } from "../../runtime/objects.js";
import { checkSaved } from "../../runtime/scene/shapes.js";
import { objectIn } from "../../shared/json.js";

/**
 * A character as it is saved. It may have other keys, which are carried along untouched.
 * @typedef {{id: string, name: string, sheet: string, values: Values, spellbook: string[]} &
 *   Record<string, unknown>} Character
 */

export const FORMAT = 1;
export const FILE_MARK = "characters";

export class Unreadable extends Error {
  /**
   * @param {`file-${"too-large" | "not-utf8" | "not-json" | "not-ours" | "newer" | "bad-character"}`} reason
   *   The key of a phrase.
   * @param {Record<string, string | number>} details
   */
  constructor(reason, details = {}) {
    super(reason);
    this.reason = reason;
    this.details = details;
  }
}

export function newCharacterId() {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * A character of a scene has an id only if it is also one of ours.
 * @param {object} saved
 */
export const idOf = (saved) => ("id" in saved && typeof saved.id === "string" ? saved.id : null);

/** @param {unknown} value */
function isSceneState(value) {
  try {
    checkSaved(value, "state", "");
    return true;
  } catch {
    return false;
  }
}

/**
 * Where a character keeps their effects and offers. The format left `state` free before there were scenes, so
 * a character may have something else there. That stays, and play uses `_state`, or `__state`, and so on.
 * @param {Character} character
 */
export function stateKey(character) {
  let key = "state";
  while (Object.hasOwn(character, key) && !isSceneState(character[key])) key = `_${key}`;
  return key;
}

/**
 * A character as a scene takes them.
 * @param {Character} character
 * @returns {Character}
 */
export const forScene = (character) => ({ ...character, state: own(character, stateKey(character)) });

/** @param {string} text */
function parseObject(text) {
  /** @type {unknown} */
  let parsed;
  try {
    parsed = JSON.parse(text);
  } catch {
    throw new Unreadable("file-not-json");
  }
  if (!isObject(parsed)) throw new Unreadable("file-not-ours");
  return parsed;
}

/** @param {unknown} format */
function checkFormat(format) {
  if (typeof format === "number" && Number.isInteger(format) && format > FORMAT) {
    throw new Unreadable("file-newer", { found: format, known: FORMAT });
  }
  if (format !== FORMAT) throw new Unreadable("file-not-ours");
}

/**
 * @param {unknown} value
 * @returns {value is string}
 */
const isText = (value) => typeof value === "string" && value.trim() !== "";

/**
 * @param {unknown} written
 * @param {number} position
 * @returns {Character}
 */
function readCharacter(written, position) {
  /** @type {Record<string, unknown>} */
  const whole = { id: newCharacterId(), values: {}, spellbook: [], ...(isObject(written) ? written : {}) };
  const { name, sheet, id, values, spellbook } = whole;
  /** @param {string} key */
  const damaged = (key) => new Unreadable("file-bad-character", { position, key });
  if (!isText(name)) throw damaged("name");
  if (!isText(sheet)) throw damaged("sheet");
  if (!isText(id)) throw damaged("id");
  if (!isObject(values)) throw damaged("values");
  if (!Array.isArray(spellbook) || !spellbook.every(isText)) throw damaged("spellbook");
  return { ...whole, name, sheet, id, values, spellbook };
}

/** @param {string} text */
export function readFile(text) {
  const { sortilege, format, characters } = parseObject(text);
  if (sortilege !== FILE_MARK) throw new Unreadable("file-not-ours");
  checkFormat(format);
  if (!Array.isArray(characters)) throw new Unreadable("file-not-ours");
  return characters.map((written, index) => readCharacter(written, index + 1));
}

/** @param {Character[]} characters */
export function asFile(characters) {
  return `${JSON.stringify({ sortilege: FILE_MARK, format: FORMAT, characters }, null, 2)}\n`;
}

/**
 * @param {string} text
 * @param {string} id The id in its key, which wins over the one inside.
 */
export function readStored(text, id) {
  const { format, character } = parseObject(text);
  checkFormat(format);
  return { ...readCharacter(character, 1), id };
}

/**
 * @param {Character} character
 * @param {string | null} replaced The text that was stored, whose other keys are kept.
 */
export function writeStored(character, replaced) {
  return JSON.stringify({ ...(replaced ? parseObject(replaced) : {}), format: FORMAT, character });
}

/**
 * `chosen` has the id of the character in play in each book. The other keys are the lists' filters.
 * @param {string | null} text
 * @returns {Record<string, unknown> & {chosen: string[]}}
 */
export function readSettings(text) {
  const settings = objectIn(text);
  return { format: FORMAT, ...settings, chosen: Array.isArray(settings.chosen) ? settings.chosen : [] };
}
