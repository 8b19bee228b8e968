// The characters that this browser remembers, those of other books too. Each has a key of its own, so that
// damage to one, or a write from another tab or another book, touches no other.
/** @import { SavedCharacter } from "../../runtime/scene/scene.mjs" */
/** @import { Records } from "./records.js" */
/** @import { Character } from "./saved.js" */
import { isSameJson, withChanges } from "../../shared/json.js";
import {
  forScene,
  idOf,
  newCharacterId,
  readSettings,
  readStored,
  stateKey,
  Unreadable,
  writeStored,
} from "./saved.js";

/** @typedef {{id: string, text: string, isNewer: boolean}} UnreadableRecord */

const CHARACTER_KEY = "character:";
const SETTINGS_KEY = "settings";
const COPY_NUMBER = / \(\d+\)$/;

/**
 * Whether a stored character is this one as it was loaded, perhaps under a new id.
 * @param {Character} stored
 * @param {Character} character
 * @param {boolean} isIdTaken Only then may it have been loaded as "Name (2)".
 */
function isCopyOf(stored, character, isIdTaken) {
  const { id, name } = character;
  const hasName = stored.name === name || (isIdTaken && stored.name.replace(COPY_NUMBER, "") === name);
  return hasName && isSameJson({ ...stored, id, name }, character);
}

/**
 * What play changes in a character. One who has never been in a scene has no `state`.
 * @param {object} character
 */
function playedParts(character) {
  const { values, state } = Object.fromEntries(Object.entries(character));
  return [values, state?.pinned ?? {}, state?.effects ?? [], state?.offers ?? []];
}

export class Characters {
  #records;
  #alphabetically;

  /**
   * @param {Records} records
   * @param {(first: string, second: string) => number} alphabetically
   */
  constructor(records, alphabetically) {
    this.#records = records;
    this.#alphabetically = alphabetically;
  }

  /** @param {Character} character */
  #store(character) {
    const key = CHARACTER_KEY + character.id;
    this.#records.write(key, writeStored(character, this.#records.read(key)));
  }

  /**
   * @param {string} id
   * @returns {{character?: Character, unreadable?: UnreadableRecord}}
   */
  #read(id) {
    const text = this.#records.read(CHARACTER_KEY + id);
    if (text === null) return {};
    try {
      return { character: readStored(text, id) };
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      return { unreadable: { id, text, isNewer: error.reason === "file-newer" } };
    }
  }

  #readAll() {
    const keys = this.#records.keys().filter((key) => key.startsWith(CHARACTER_KEY));
    return keys.map((key) => this.#read(key.slice(CHARACTER_KEY.length)));
  }

  /** @param {string} id */
  find(id) {
    return this.#read(id).character;
  }

  all() {
    const characters = this.#readAll().flatMap(({ character }) => character ?? []);
    return characters.sort((first, second) => this.#alphabetically(first.name, second.name));
  }

  /** What is stored but cannot be read. It is never written over. */
  unreadable() {
    return this.#readAll().flatMap(({ unreadable }) => unreadable ?? []);
  }

  /** @param {SavedCharacter} saved */
  create({ name, sheet, values, spellbook }) {
    const character = { id: newCharacterId(), name, sheet, values, spellbook };
    this.#store(character);
    return character;
  }

  /**
   * Adds a character from a file, unless it is here already, and gives it as stored. Nothing is written
   * over: if its id is taken, it gets a new one, and a name that no other has.
   * @param {Character} loaded
   * @returns {{character: Character, isNew: boolean}}
   */
  add(loaded) {
    const others = this.all();
    const isIdTaken = this.#records.read(CHARACTER_KEY + loaded.id) !== null;
    const copy = others.find((other) => isCopyOf(other, loaded, isIdTaken));
    if (copy) return { character: copy, isNew: false };
    const character = { ...loaded };
    if (isIdTaken) {
      character.id = newCharacterId();
      const names = new Set(others.map((other) => other.name));
      for (let number = 2; names.has(character.name); number += 1)
        character.name = `${loaded.name} (${number})`;
    }
    this.#store(character);
    return { character, isNew: true };
  }

  /**
   * @param {string} id
   * @param {(stored: Character) => Partial<Character>} changesTo It is given the character as stored now,
   *   since another tab may have written to it.
   */
  edit(id, changesTo) {
    const stored = this.find(id);
    if (stored) this.#store({ ...stored, ...changesTo(stored) });
  }

  /**
   * The stored character that one of a scene stands for. A scene may hold an older state of them, from a file
   * or after an undo. That is only a copy, which must not be saved over them.
   * @param {object} inScene
   */
  playedAs(inScene) {
    const stored = this.find(idOf(inScene) ?? "");
    return stored && isSameJson(playedParts(forScene(stored)), playedParts(inScene)) ? stored : undefined;
  }

  /**
   * Saves what one step of a scene did to our characters, and leaves the rest of each as it was written.
   * @param {SavedCharacter[]} before
   * @param {SavedCharacter[]} after
   */
  saveChanges(before, after) {
    for (const earlier of before) {
      const now = after.find(({ name }) => name === earlier.name);
      const stored = this.playedAs(earlier);
      if (!stored || !now || isSameJson(earlier, now)) continue;
      const { state, ...changed } = withChanges(forScene(stored), earlier, now);
      // The spellbook may have gained entries that the scene never had.
      const gained = stored.spellbook.filter(
        (id) => ![...earlier.spellbook, ...changed.spellbook].includes(id),
      );
      const spellbook = [...changed.spellbook, ...gained];
      this.#store({ ...stored, ...changed, spellbook, [stateKey(stored)]: state });
    }
  }

  /**
   * Gives a function that brings the character back.
   * @param {string} id
   */
  remove(id) {
    return this.#records.undoable(() => this.#records.write(CHARACTER_KEY + id, null)).undo;
  }

  settings() {
    return readSettings(this.#records.read(SETTINGS_KEY));
  }

  /** @param {Record<string, unknown>} changes */
  changeSettings(changes) {
    this.#records.write(SETTINGS_KEY, JSON.stringify({ ...this.settings(), ...changes }));
  }

  /** The ids of the character in play in each book. A tab starts from the latest choice, then keeps its own. */
  chosenIds() {
    const ofTab = this.#records.readInTab(SETTINGS_KEY);
    if (ofTab !== null) return readSettings(ofTab).chosen;
    const { chosen } = this.settings();
    if (chosen.length) this.#records.writeInTab(SETTINGS_KEY, JSON.stringify({ chosen }));
    return chosen;
  }

  /** @param {string[]} chosen */
  setChosenIds(chosen) {
    this.#records.writeInTab(SETTINGS_KEY, JSON.stringify({ chosen }));
    this.changeSettings({ chosen });
  }
}
