// All that the screens of one page share: the game, the characters, which of them is in play, and the table.
/** @import { Scene } from "../../runtime/scene/scene.mjs" */
/** @import { Refusal } from "../../runtime/sortilege.mjs" */
/** @import { SheetEntry } from "../../runtime/types.js" */
/** @import { Book } from "./entries.js" */
/** @import { Values } from "./game.js" */
/** @import { Player } from "./player.js" */
/** @import { Storage } from "./records.js" */
import { textsIn } from "../../shared/json.js";
import { Characters } from "./characters.js";
import { requiredValues } from "./first-values.js";
import { Game } from "./game.js";
import { loadPlayer } from "./player.js";
import { Records } from "./records.js";
import { asFile, forScene } from "./saved.js";
import { Table, takeStep, tryStep } from "./table.js";

export class PlayState {
  #book;
  /** @type {Promise<Game> | undefined} */
  #game;
  /** @type {Table | undefined} */
  #table;
  /**
   * The player last read, and the saved text that it came from.
   * @type {{saved: string, player: Promise<Player>} | undefined}
   */
  #latest;

  /**
   * @param {Book} book
   * @param {Storage} storage
   */
  constructor(book, storage) {
    this.#book = book;
    this.records = new Records(storage);
    this.characters = new Characters(this.records, book.alphabetically);
  }

  /** The registry is loaded when a screen first asks for it. */
  openGame() {
    this.#game ??= this.#book.loadCore().then((registry) => new Game(registry, this.#book));
    return this.#game;
  }

  /** @param {Game} game */
  tableOf(game) {
    this.#table ??= new Table(game, this.records, this.characters, this.#book.key);
    return this.#table;
  }

  /**
   * The characters that this book has a sheet for, by name.
   * @param {Game} game
   */
  charactersOf(game) {
    return this.characters.all().flatMap((character) => {
      const sheet = game.findSheet(character.sheet);
      return sheet ? [{ character, sheet }] : [];
    });
  }

  /** The character in play in each book. */
  #chosenCharacters() {
    return this.characters.chosenIds().flatMap((id) => this.characters.find(id) ?? []);
  }

  /**
   * Puts a character in play, or none. The choices made in other books are kept.
   * @param {Game} game
   * @param {string | null} id
   */
  choose(game, id) {
    const elsewhere = this.#chosenCharacters().filter((character) => !game.findSheet(character.sheet));
    const ids = elsewhere.map((character) => character.id);
    this.characters.setChosenIds(id ? [id, ...ids] : ids);
  }

  /**
   * Every field is saved, so that a later change to the sheet's defaults leaves this character as it is.
   * @param {Game} game
   * @param {string} name
   * @param {SheetEntry} sheet
   * @param {Values} values
   */
  async create(game, name, sheet, values = {}) {
    const scene = game.openScene();
    scene.add(sheet.id, name, { ...(await requiredValues(game, sheet)), ...values });
    return this.characters.create(scene.toJSON().characters[0]);
  }

  /** @param {Game} game */
  #readChosen(game) {
    for (const character of this.#chosenCharacters()) {
      const sheet = game.findSheet(character.sheet);
      if (!sheet) continue;
      const saved = JSON.stringify(character);
      if (saved !== this.#latest?.saved) this.#latest = { saved, player: loadPlayer(game, character, sheet) };
      return this.#latest.player;
    }
    return null;
  }

  /**
   * It is the same object for as long as the character stays as it is.
   * @returns {Promise<Player | null>}
   */
  async chosenPlayer() {
    if (!this.characters.chosenIds().length) return null;
    const game = await this.openGame();
    const reading = this.#readChosen(game);
    const player = await reading;
    // The character may have changed while its entries were loading.
    return reading === this.#readChosen(game) ? player : this.chosenPlayer();
  }

  /**
   * Calls back with the player in play or null, now and whenever that changes.
   * @param {(player: Player | null) => unknown} listener
   */
  onPlayer(listener) {
    /** @type {Player | null | undefined} */
    let told;
    const tell = async () => {
      const player = await this.chosenPlayer();
      if (player === told) return;
      told = player;
      await listener(player);
    };
    this.records.onChange(tell);
    return tell();
  }

  /**
   * The player's name at the table, once the table is ready for a step. Null if they are not there.
   * @param {Player} player
   */
  async #nameAtTable({ game, id }) {
    if (this.tableOf(game).nameOf(id) !== null) await game.entries.loadAll();
    return this.tableOf(game).nameOf(id);
  }

  /**
   * Throws what `take` would throw, and changes nothing.
   * @param {Player} player
   * @param {(scene: Scene, name: string) => object} step
   */
  async attempt(player, step) {
    const name = await this.#nameAtTable(player);
    const scene = name === null ? player.scene : this.tableOf(player.game).scene();
    tryStep(scene, () => step(scene, name ?? scene.names[0]));
  }

  /**
   * Takes a step for a player, and saves it: in the table's scene if they are there, and else on their own.
   * @template {object} Result
   * @param {Player} player
   * @param {(scene: Scene, name: string) => Result | Refusal} step
   */
  async take(player, step) {
    const { game, id } = player;
    const table = this.tableOf(game);
    const name = await this.#nameAtTable(player);
    const { result, undo } = this.records.undoable(() => {
      if (name !== null) return table.take((scene) => step(scene, name));
      const alone = game.openScene(asFile([forScene(this.characters.find(id) ?? player.saved)]));
      return takeStep(alone, this.characters, (scene) => step(scene, scene.names[0]));
    });
    return { result, undo: () => table.nameOf(id) === name && undo() };
  }

  /**
   * @param {Player} player
   * @param {string} id An entry's id today, or a saved id that no entry has now.
   * @param {boolean} isKept
   */
  async setInSpellbook(player, id, isKept) {
    /** @param {string[]} spellbook */
    const changed = (spellbook) => {
      const others = spellbook.filter((saved) => saved !== id && player.currentIds.get(saved) !== id);
      return isKept ? [...others, id] : others;
    };
    // A sheet that has the spellbook among its fields reads it in play, so the scene must hear of the change.
    if (Object.hasOwn(player.sheet.fields, "spellbook"))
      await this.take(player, (scene, name) =>
        scene.set(name, { spellbook: changed(textsIn(scene.get(name).spellbook)) }),
      );
    // A scene never removes an entry that the book has lost.
    this.characters.edit(player.id, ({ spellbook }) => ({ spellbook: changed(spellbook) }));
  }
}
