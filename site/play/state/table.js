// The scene on the Table page. It lives in storage, so that every tab and every page plays the same one.
/** @import { Scene } from "../../runtime/scene/scene.mjs" */
/** @import { Refusal } from "../../runtime/sortilege.mjs" */
/** @import { Characters } from "./characters.js" */
/** @import { Game } from "./game.js" */
/** @import { Records } from "./records.js" */
import { isObject } from "../../runtime/objects.js";
import { objectIn } from "../../shared/json.js";
import { unlessRefused } from "./errors.js";
import { idOf } from "./saved.js";

// A browser stores about five million characters for a whole site.
const STEPS_KEPT = 200;

/**
 * Takes a step in a scene, and saves what it did to our characters.
 * @template {object} Result
 * @param {Scene} scene
 * @param {Characters} characters
 * @param {(scene: Scene) => Result | Refusal} step
 */
export function takeStep(scene, characters, step) {
  const before = scene.toJSON().characters;
  const result = unlessRefused(step(scene));
  characters.saveChanges(before, scene.toJSON().characters);
  return result;
}

/**
 * Gives or throws what the step would, and leaves the scene as it was.
 * @template {object} Result
 * @param {Scene} scene
 * @param {(scene: Scene) => Result | Refusal} step
 */
export function tryStep(scene, step) {
  const result = unlessRefused(step(scene));
  scene.undo();
  return result;
}

export class Table {
  #game;
  #records;
  #characters;
  #key;
  /** @type {{text: string | null, scene: Scene} | undefined} */
  #opened;

  /**
   * @param {Game} game
   * @param {Records} records
   * @param {Characters} characters
   * @param {string} bookKey Books at one address share their storage, but each has its own scene.
   */
  constructor(game, records, characters, bookKey) {
    this.#game = game;
    this.#records = records;
    this.#characters = characters;
    this.#key = `scene:${bookKey}`;
  }

  /** The scene as it is stored, or null. */
  text() {
    return this.#records.read(this.#key);
  }

  /** Those at the table who came from our characters. It needs no entry to be loaded. */
  #ours() {
    const { characters } = objectIn(this.text());
    return (Array.isArray(characters) ? characters : []).filter(isObject).flatMap((saved) => {
      const id = idOf(saved);
      if (!id || !this.#characters.find(id)) return [];
      return [{ id, name: String(saved.name), isCopy: !this.#characters.playedAs(saved) }];
    });
  }

  /**
   * The name that one of our characters has at the table, or null.
   * @param {string} id
   */
  nameOf(id) {
    return this.#ours().find((found) => found.id === id && !found.isCopy)?.name ?? null;
  }

  /** The names of those who are an older state of one of our characters. */
  copies() {
    return this.#ours().flatMap(({ name, isCopy }) => (isCopy ? [name] : []));
  }

  /** Every entry must be loaded. It throws if what is stored is damaged, or of a later format. */
  scene() {
    const text = this.text();
    if (this.#opened?.text !== text) this.#opened = { text, scene: this.#game.openScene(text ?? undefined) };
    return this.#opened.scene;
  }

  /** @param {Scene} scene */
  #store(scene) {
    scene.forget(STEPS_KEPT);
    const text = JSON.stringify(scene);
    this.#opened = { text, scene };
    this.#records.write(this.#key, text);
  }

  /**
   * @template {object} Result
   * @param {(scene: Scene) => Result | Refusal} step
   */
  take(step) {
    const scene = this.scene();
    const result = takeStep(scene, this.#characters, step);
    this.#store(scene);
    return result;
  }

  /**
   * Puts a saved scene, or an empty one, in place of this one. Gives a function that undoes that.
   * @param {string} [text]
   */
  replace(text) {
    const scene = this.#game.openScene(text);
    return this.#records.undoable(() => this.#store(scene)).undo;
  }
}
