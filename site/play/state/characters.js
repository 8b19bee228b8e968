// The characters that this browser remembers, those of other books too. Each has a key of its own, so that
// damage to one, or a write from another tab or another book, touches no other.
/** @import { Values } from "./game.js" */
/** @import { Character } from "./saved.js" */
import { newCharacterId, readSettings, readStored, Unreadable, writeStored } from "./saved.js";

/**
 * @typedef {object} Storage
 * @property {(key: string) => string | null} read
 * @property {(key: string, text: string | null) => void} write Null removes the key.
 * @property {() => string[]} keys
 * @property {() => boolean} isUnsafe
 * @property {(listener: () => void) => void} onOutsideChange
 */
/** @typedef {{id: string, text: string, isNewer: boolean}} UnreadableRecord */

const CHARACTER_KEY = "character:";
const SETTINGS_KEY = "settings";

/**
 * The same text for two characters that differ only by their id and the order of their keys.
 * @param {Character} character
 */
function contentOf(character) {
  const parts = Object.entries({ ...character, id: null });
  return JSON.stringify(parts.sort(([first], [second]) => (first < second ? -1 : 1)));
}

export class Characters {
  #storage;
  #alphabetically;
  /** @type {(() => void)[]} */
  #listeners = [];

  /**
   * @param {Storage} storage
   * @param {(first: string, second: string) => number} alphabetically
   */
  constructor(storage, alphabetically) {
    this.#storage = storage;
    this.#alphabetically = alphabetically;
    storage.onOutsideChange(() => this.#announce());
  }

  /**
   * Calls back after any change to a character or to the settings.
   * @param {() => void} listener
   */
  onChange(listener) {
    this.#listeners.push(listener);
  }

  #announce() {
    for (const listener of this.#listeners) listener();
  }

  /**
   * @param {string} key
   * @param {string | null} text
   */
  #write(key, text) {
    this.#storage.write(key, text);
    this.#announce();
  }

  /** @param {Character} character */
  #store(character) {
    const key = CHARACTER_KEY + character.id;
    this.#write(key, writeStored(character, this.#storage.read(key)));
  }

  /**
   * @param {string} id
   * @returns {{character?: Character, unreadable?: UnreadableRecord}}
   */
  #read(id) {
    const text = this.#storage.read(CHARACTER_KEY + id);
    if (text === null) return {};
    try {
      return { character: readStored(text, id) };
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      return { unreadable: { id, text, isNewer: error.reason === "file-newer" } };
    }
  }

  #readAll() {
    const keys = this.#storage.keys().filter((key) => key.startsWith(CHARACTER_KEY));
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

  /** Whether changes would be lost when the tab closes. */
  areUnsafe() {
    return this.#storage.isUnsafe();
  }

  /**
   * @param {string} name
   * @param {string} sheet
   * @param {Values} values
   */
  create(name, sheet, values) {
    const character = { id: newCharacterId(), name, sheet, values, spellbook: [] };
    this.#store(character);
    return character;
  }

  /**
   * Adds a character from a file, and gives it as stored, or null if it is here already. Nothing is written
   * over: if its id is taken, it gets a new one, and a name that no other has.
   * @param {Character} character
   */
  add(character) {
    const others = this.all();
    if (others.some((other) => contentOf(other) === contentOf(character))) return null;
    const added = { ...character };
    if (this.#storage.read(CHARACTER_KEY + character.id) !== null) {
      added.id = newCharacterId();
      const names = new Set(others.map((other) => other.name));
      for (let copy = 2; names.has(added.name); copy += 1) added.name = `${character.name} (${copy})`;
    }
    this.#store(added);
    return added;
  }

  /**
   * @param {string} id
   * @param {(stored: Character) => Partial<Character>} changesTo It is given the character as stored now,
   *   since
   *   another tab may have written to it.
   */
  edit(id, changesTo) {
    const stored = this.find(id);
    if (stored) this.#store({ ...stored, ...changesTo(stored) });
  }

  /**
   * Sets some of a character's values, and keeps the others.
   * @param {string} id
   * @param {Values} values
   */
  setValues(id, values) {
    this.edit(id, (stored) => ({ values: { ...stored.values, ...values } }));
  }

  /**
   * Gives a function that brings the character back.
   * @param {string} id
   */
  remove(id) {
    const text = this.#storage.read(CHARACTER_KEY + id);
    this.#write(CHARACTER_KEY + id, null);
    return () => this.#write(CHARACTER_KEY + id, text);
  }

  settings() {
    return readSettings(this.#storage.read(SETTINGS_KEY));
  }

  /** @param {Record<string, unknown>} changes */
  changeSettings(changes) {
    this.#write(SETTINGS_KEY, JSON.stringify({ ...this.settings(), ...changes }));
  }
}
