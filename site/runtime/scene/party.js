// The characters of one state of a scene.
import { InputError, UnknownEntry } from "../errors.js";
import { storedNumber } from "../numbers.js";
import { nearest } from "../spelling.js";
import { Character } from "./characters.js";

/**
 * @import { Game } from "./game.js"
 * @import { SavedCharacter, State } from "./saved.js"
 */

export class Party {
  /**
   * @param {Game} game
   * @param {State} state
   */
  constructor(game, state) {
    this.game = game;
    this.state = state;
    /** @type {Map<SavedCharacter, Character>} */
    this.known = new Map();
  }

  names() {
    return this.state.characters.map((saved) => saved.name);
  }

  /** @type {(name: unknown) => SavedCharacter} */
  saved(name) {
    const found = this.state.characters.find((saved) => saved.name === name);
    if (found) return found;
    const written = String(name).slice(0, 80);
    throw new UnknownEntry("scene-unknown-character", {
      name: written,
      nearest: nearest(written, this.names()),
    });
  }

  /**
   * Undefined if the registry lacks the character's sheet.
   * @type {(saved: SavedCharacter) => Character | undefined}
   */
  read(saved) {
    const sheet = !this.known.has(saved) && this.game.sheet(saved.sheet);
    if (sheet) this.known.set(saved, new Character(this.game, saved, sheet));
    return this.known.get(saved);
  }

  /** @type {(name: unknown) => Character} */
  character(name) {
    const saved = this.saved(name);
    const found = this.read(saved);
    if (!found) throw new InputError("scene-no-sheet", { name: saved.name, sheet: saved.sheet });
    return found;
  }

  playable() {
    return this.state.characters.flatMap((saved) => this.read(saved) ?? []);
  }

  /** @type {(given: unknown) => SavedCharacter[]} */
  readNames(given) {
    if (!Array.isArray(given) || new Set(given).size < given.length) throw new InputError("scene-bad-names");
    return given.map((name) => this.saved(name));
  }

  /** How long a round lasts, by the first sheet that says. Else 0. */
  roundSeconds() {
    return storedNumber(
      this.playable().find(({ sheet }) => sheet.entry.round_seconds)?.sheet.entry.round_seconds ?? 0,
    );
  }
}
