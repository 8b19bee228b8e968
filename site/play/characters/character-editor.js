// A character's name, fields and spellbook. Every sound change is saved as it is made.
/** @import { SheetEntry, Stored } from "../../runtime/types.js" */
/** @import { Game } from "../state/game.js" */
/** @import { PlayState } from "../state/play-state.js" */
/** @import { Player } from "../state/player.js" */
import { fill, make } from "../../shared/dom.js";
import { isSameJson } from "../../shared/json.js";
import { Latest } from "../../shared/latest.js";
import { fieldGrid, fold, hint, message, textInput } from "../../shared/widgets.js";
import { say } from "../../shared/words.js";
import { withLabel } from "../controls/field.js";
import { loadPlayer } from "../state/player.js";
import { sheetError } from "../state/questions.js";
import { stateKey } from "../state/saved.js";
import { errorMessage, spellbookText, unfitText } from "../wording.js";
import { characterStatus, sheetFields } from "./sheet-fields.js";
import { spellbookList } from "./spellbook.js";

export class CharacterEditor {
  #state;
  #game;
  #id;
  #sheet;
  #fields;
  /** @type {Player | undefined} */
  #player;
  #refreshes = new Latest();
  /**
   * What each field was last set to or saved as. A field is left as typed until the stored value differs.
   * @type {Map<string, Stored>}
   */
  #synced = new Map();
  /**
   * What each field held when the reader came to it.
   * @type {Map<string, Stored>}
   */
  #onEntering = new Map();
  #name = textInput({ oninput: () => this.#saveName(), onblur: () => this.refresh() });
  #status = make("p");
  #warnings = make("div", { role: "status" });
  #heading = make("h3", { tabindex: -1 });
  #spellbook = make("div");

  /**
   * `game.loadOptions` must have run for the sheet's fields.
   * @param {PlayState} state
   * @param {Game} game
   * @param {string} id
   * @param {SheetEntry} sheet
   */
  constructor(state, game, id, sheet) {
    this.#state = state;
    this.#game = game;
    this.#id = id;
    this.#sheet = sheet;
    const { spellbook: _, ...declarations } = sheet.fields;
    this.#fields = sheetFields(game, declarations, (name) =>
      this.#save(name).catch((error) => fill(this.#warnings, errorMessage(error))),
    );
    for (const [name, { element }] of Object.entries(this.#fields))
      element.addEventListener("focusin", () => this.#onEntering.set(name, this.#synced.get(name)));
    const nameField = withLabel(say("name"), this.#name);
    nameField.classList.add("wide");
    const [usual, quiet] = [false, true].map((isQuiet) =>
      Object.entries(declarations).flatMap(([name, declared]) =>
        Boolean(declared.quiet) === isQuiet ? [this.#fields[name].element] : [],
      ),
    );
    const form = [
      fieldGrid(nameField, usual),
      quiet.length > 0 && fold(say("bookkeeping", { count: quiet.length }), fieldGrid(quiet)),
    ];
    const parts = [form, this.#status, this.#warnings, this.#heading, this.#spellbook];
    this.element = make("div", { class: "character-editor" }, parts);
  }

  /** @param {string} name */
  async #save(name) {
    const field = this.#fields[name];
    await this.#game.entries.loadValue(field.get(), this.#sheet.fields[name]);
    /** @type {Stored} */
    let value;
    try {
      value = field.read();
    } catch {
      // The field shows what is wrong. Rubbing out 20 saved 2 on the way, so the value from before comes back.
      value = this.#onEntering.get(name) ?? this.#synced.get(name);
      if (isSameJson(value, this.#synced.get(name))) return;
    }
    this.#synced.set(name, value);
    if (this.#player) await this.#state.take(this.#player, (scene, who) => scene.set(who, { [name]: value }));
  }

  #saveName() {
    const name = this.#name.value.trim();
    if (name) this.#state.characters.edit(this.#id, () => ({ name }));
  }

  async refresh() {
    const isCurrent = this.#refreshes.start();
    const saved = this.#state.characters.find(this.#id);
    if (!saved) return;
    const player = await loadPlayer(this.#game, saved, this.#sheet);
    if (!isCurrent()) return;
    this.#player = player;
    const { character } = player;
    if (document.activeElement !== this.#name) this.#name.value = player.name;
    for (const [name, field] of Object.entries(this.#fields)) {
      const { value } = character.values[name];
      if (!isSameJson(this.#synced.get(name), value)) field.set(value);
      this.#synced.set(name, value);
    }
    fill(
      this.#status,
      characterStatus(
        character,
        Object.entries(character.values).flatMap(([name, { derived, quiet }]) =>
          derived && !quiet ? [name] : [],
        ),
      ),
    );
    const list = spellbookList(player, (entryId) => {
      this.#state.setInSpellbook(player, entryId, false);
      this.#heading.focus();
    });
    const [error, spellbook] = await Promise.all([sheetError(player), list]);
    if (!isCurrent()) return;
    const unfit = unfitText(character);
    const unusedState = stateKey(saved) !== "state" && hint(say("state-unused"));
    fill(this.#warnings, unfit && message(unfit), error && errorMessage(error), unusedState);
    this.#spellbook.hidden = !player.spellbookKinds().length && !saved.spellbook.length;
    this.#heading.hidden = this.#spellbook.hidden;
    fill(this.#heading, spellbookText(player, "title"));
    fill(this.#spellbook, spellbook);
  }
}
