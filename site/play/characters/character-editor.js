// A character's name, fields and spellbook. Every sound change is saved as it is made.
/** @import { Declaration, SheetEntry } from "../../runtime/types.js" */
/** @import { Game } from "../state/game.js" */
/** @import { PlayState } from "../state/play-state.js" */
import { objectOf } from "../../runtime/objects.js";
import { fill, make } from "../../shared/dom.js";
import { Latest } from "../../shared/latest.js";
import { message, textInput } from "../../shared/widgets.js";
import { say } from "../../shared/words.js";
import { elementsOf, makeField } from "../controls/field.js";
import { loadPlayer } from "../state/player.js";
import { sheetError } from "../state/questions.js";
import { errorMessage, spellbookText, unfitText } from "../wording.js";
import { spellbookList } from "./spellbook.js";

/** @typedef {{element: HTMLElement, refresh: () => Promise<void>}} Editor */

/**
 * @param {PlayState} state
 * @param {Game} game
 * @param {string} id
 * @param {SheetEntry} sheet
 * @returns {Promise<Editor>}
 */
export async function characterEditor(state, game, id, sheet) {
  await game.loadOptions(Object.values(sheet.fields));
  const refreshes = new Latest();
  /**
   * What each field was last set to or saved as, in JSON. A field is left as typed until the stored value
   * differs.
   * @type {Map<string, string>}
   */
  const lastSynced = new Map();
  const fields = objectOf(sheet.fields, fieldFor);
  const nameInput = textInput({ oninput: saveName, onblur: refresh });
  const warnings = make("div", { role: "status" });
  const heading = make("h3", { tabindex: -1 });
  const spellbook = make("div");

  /**
   * @param {Declaration} declared
   * @param {string} name
   */
  function fieldFor(declared, name) {
    const field = makeField(game, declared, async () => {
      await game.entries.loadValue(field.get(), declared);
      let value;
      try {
        value = field.read();
      } catch {
        // The field shows what is wrong, and the last sound value stays saved.
        return;
      }
      lastSynced.set(name, JSON.stringify(value));
      state.characters.setValues(id, { [name]: value });
    });
    field.element.dataset.input = name;
    return field;
  }

  function saveName() {
    const name = nameInput.value.trim();
    if (name) state.characters.edit(id, () => ({ name }));
  }

  async function refresh() {
    const isCurrent = refreshes.start();
    const character = state.characters.find(id);
    if (!character) return;
    const player = await loadPlayer(game, character, sheet);
    const error = await sheetError(player);
    if (!isCurrent()) return;
    if (document.activeElement !== nameInput) nameInput.value = player.name;
    for (const [name, field] of Object.entries(fields)) {
      const stored = JSON.stringify(player.values[name]);
      if (lastSynced.get(name) !== stored) field.set(player.values[name]);
      lastSynced.set(name, stored);
    }
    const unfit = unfitText(player);
    fill(warnings, unfit && message(unfit), error !== null && errorMessage(error));
    spellbook.hidden = !player.spellbookKinds().length && !character.spellbook.length;
    heading.hidden = spellbook.hidden;
    fill(heading, spellbookText(player, "title"));
    const list = spellbookList(player, (entryId) => {
      state.setInSpellbook(player, entryId, false);
      heading.focus();
    });
    fill(spellbook, list);
  }

  await refresh();
  const nameField = make(
    "div",
    { class: "field wide" },
    make("label", { for: nameInput.id }, say("name")),
    nameInput,
  );
  const form = make("div", { class: "play-fields" }, nameField, elementsOf(Object.values(fields)));
  return { element: make("div", { class: "character-editor" }, form, warnings, heading, spellbook), refresh };
}
