// All that the screens of one page share: the game, the characters, and which of them is in play.
/** @import { SheetEntry } from "../../runtime/types.js" */
/** @import { Storage } from "./characters.js" */
/** @import { Book } from "./entries.js" */
/** @import { Change, Player } from "./player.js" */
import { objectOf, own } from "../../runtime/objects.js";
import { Characters } from "./characters.js";
import { firstValue } from "./first-values.js";
import { Game } from "./game.js";
import { loadPlayer, valueAfterUndo } from "./player.js";

export class PlayState {
  #book;
  /** @type {Promise<Game> | undefined} */
  #game;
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
    this.characters = new Characters(storage, book.alphabetically);
  }

  /** The registry is loaded when a screen first asks for it. */
  openGame() {
    this.#game ??= this.#book.loadCore().then((registry) => new Game(registry, this.#book));
    return this.#game;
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
    return this.characters.settings().chosen.flatMap((id) => this.characters.find(id) ?? []);
  }

  /**
   * Puts a character in play, or none. The choices made in other books are kept.
   * @param {Game} game
   * @param {string | null} id
   */
  choose(game, id) {
    const elsewhere = this.#chosenCharacters().filter((character) => !game.findSheet(character.sheet));
    const ids = elsewhere.map((character) => character.id);
    this.characters.changeSettings({ chosen: id ? [id, ...ids] : ids });
  }

  /**
   * Creates a character, and puts it in play.
   * @param {Game} game
   * @param {string} name
   * @param {SheetEntry} sheet
   */
  async create(game, name, sheet) {
    await game.loadOptions(Object.values(sheet.fields));
    // Every field is saved, so that a later change to the sheet's defaults leaves this character as it is.
    const values = objectOf(sheet.fields, (declared) => firstValue(game, declared));
    this.choose(game, this.characters.create(name, sheet.id, values).id);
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
    if (!this.characters.settings().chosen.length) return null;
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
    this.characters.onChange(tell);
    return tell();
  }

  /**
   * Saves what a roll has changed, and gives a function that undoes it.
   * @param {Player} player
   * @param {Change[]} changes
   */
  apply(player, changes) {
    this.characters.setValues(player.id, Object.fromEntries(changes.map(({ name, after }) => [name, after])));
    return () =>
      this.characters.edit(player.id, ({ values }) => {
        const undone = changes.map((change) => [
          change.name,
          valueAfterUndo(change, own(values, change.name)),
        ]);
        return { values: { ...values, ...Object.fromEntries(undone) } };
      });
  }

  /**
   * @param {Player} player
   * @param {string} id An entry's id today, or a saved id that no entry has now.
   * @param {boolean} isKept
   */
  setInSpellbook(player, id, isKept) {
    this.characters.edit(player.id, ({ spellbook }) => {
      const others = spellbook.filter((saved) => saved !== id && player.currentIds.get(saved) !== id);
      return { spellbook: isKept ? [...others, id] : others };
    });
  }
}
