// The page where characters are created, opened, deleted, saved to a file and loaded from one.
/** @import { Game } from "../state/game.js" */
/** @import { PlayState } from "../state/play-state.js" */
import { remembered } from "../../runtime/objects.js";
import { fill, make } from "../../shared/dom.js";
import { askToKeepStorage } from "../../shared/storage.js";
import { button, hint, message, newId, textInput } from "../../shared/widgets.js";
import { say } from "../../shared/words.js";
import { withLabel } from "../controls/field.js";
import { menuOptions } from "../controls/picker.js";
import { asFile } from "../state/saved.js";
import { errorMessage } from "../wording.js";
import { characterPanel } from "./character-panel.js";
import { addCharacters, loadButton, saveFile, storageWarning } from "./keeping.js";

/**
 * @param {PlayState} state
 * @param {Game} game
 * @param {HTMLElement} notices
 */
function creationForm(state, game, notices) {
  const sheets = game.sheets.map(({ id, name }) => ({ id, name: game.text(name) }));
  // The name is cleared at once, so the second half of a double tap creates nobody.
  const nameInput = textInput({ required: true, pattern: ".*\\S.*" });
  const sheetMenu = make("select", { class: "play-input", id: newId() }, menuOptions(sheets));
  const form = make(
    "form",
    { class: "character-creator" },
    withLabel(say("new-name"), nameInput),
    sheets.length > 1 && withLabel(say("sheet"), sheetMenu),
    make("button", { class: "play-button primary", type: "submit" }, say("create")),
  );
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const name = nameInput.value.trim();
    nameInput.value = "";
    askToKeepStorage();
    try {
      state.choose(game, (await state.create(game, name, game.sheets[sheetMenu.selectedIndex])).id);
    } catch (error) {
      nameInput.value = name;
      fill(notices, errorMessage(error));
    }
  });
  return form;
}

/**
 * The first new character comes into play, unless one is already.
 * @param {PlayState} state
 * @param {Game} game
 * @param {string} text
 */
async function loadFile(state, game, text) {
  const { playable, note } = addCharacters(state, game, text);
  const first = playable.find(({ isNew }) => isNew);
  if (first && !(await state.chosenPlayer())) state.choose(game, first.character.id);
  return note;
}

/**
 * @param {PlayState} state
 * @param {number} ofOtherBooks
 */
function storageNotes({ characters }, ofOtherBooks) {
  const unreadable = characters.unreadable().map(({ id, text, isNewer }) => {
    const saveCopy = button(say("save-copy"), () => saveFile(id, text));
    return message(say(isNewer ? "stored-newer" : "stored-damaged"), saveCopy);
  });
  return [unreadable, ofOtherBooks > 0 && hint(say("other-books", { count: ofOtherBooks }))];
}

/**
 * @param {HTMLElement} holder
 * @param {PlayState} state
 */
export async function startCharactersPage(holder, state) {
  const game = await state.openGame();
  if (!game.sheets.length) {
    fill(holder, make("p", {}, say("no-sheets")));
    return;
  }
  const notices = make("div", { role: "status" });
  const notes = make("div");
  const list = make("div");
  const saveAll = () => saveFile(say("file-name"), asFile(state.characters.all()));
  const saver = button(say("save-all"), saveAll);
  const files = make(
    "div",
    { class: "play-row" },
    loadButton((text) => loadFile(state, game, text), notices),
    saver,
  );
  /** @type {Map<string, ReturnType<typeof characterPanel>>} */
  const panels = new Map();

  async function refresh() {
    const inPlay = await state.chosenPlayer();
    const warning = await storageWarning(state.characters.all().length ? saveAll : null);
    const ours = state.charactersOf(game);
    const total = state.characters.all().length;
    saver.hidden = total === 0;
    fill(notes, warning, storageNotes(state, total - ours.length));
    for (const [id, { element }] of panels) {
      if (ours.some(({ character }) => character.id === id)) continue;
      element.remove();
      panels.delete(id);
    }
    // Panels keep their places, so that renaming does not move the one being typed in. New ones go on top.
    for (const { character, sheet } of ours.reverse()) {
      const { id, name } = character;
      const panel = remembered(panels, id, () => characterPanel(state, game, id, sheet, notices));
      if (!list.contains(panel.element)) list.prepend(panel.element);
      panel.refresh(name, id === inPlay?.id);
    }
  }

  state.records.onChange(refresh);
  await refresh();
  fill(holder, creationForm(state, game, notices), notes, notices, list, files, hint(say("where-kept")));
}
