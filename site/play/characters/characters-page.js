// The page where characters are created, opened, deleted, saved to a file and loaded from one.
/** @import { Game } from "../state/game.js" */
/** @import { PlayState } from "../state/play-state.js" */
import { remembered } from "../../runtime/objects.js";
import { fill, make } from "../../shared/dom.js";
import { button, download, message, newId, textInput } from "../../shared/widgets.js";
import { say } from "../../shared/words.js";
import { menuOptions } from "../controls/picker.js";
import { characterPanel } from "./character-panel.js";
import { fileButtons } from "./files.js";

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
function withLabel(label, control) {
  return make("div", { class: "field" }, make("label", { for: control.id }, label), control);
}

/**
 * @param {PlayState} state
 * @param {Game} game
 */
function creationForm(state, game) {
  const sheets = game.sheets.map(({ id, name }) => ({ id, name: game.text(name) }));
  const nameInput = textInput();
  const sheetMenu = make("select", { class: "play-input", id: newId() }, menuOptions(sheets));
  const form = make(
    "form",
    { class: "character-creator" },
    withLabel(say("new-name"), nameInput),
    sheets.length > 1 && withLabel(say("sheet"), sheetMenu),
    make("button", { class: "play-button primary", type: "submit" }, say("create")),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const sheet = game.sheets[sheetMenu.selectedIndex];
    state.create(game, nameInput.value.trim() || game.text(sheet.name), sheet);
    nameInput.value = "";
  });
  return form;
}

/**
 * @param {PlayState} state
 * @param {number} ofOtherBooks
 */
function storageNotes({ characters }, ofOtherBooks) {
  const unreadable = characters.unreadable().map(({ id, text, isNewer }) => {
    const saveCopy = button(say("save-copy"), () => download(`${id}.json`, text));
    return message(say(isNewer ? "stored-newer" : "stored-damaged"), saveCopy);
  });
  return [
    characters.areUnsafe() && message(say("storage-blocked")),
    unreadable,
    ofOtherBooks > 0 && make("p", { class: "play-hint" }, say("other-books", { count: ofOtherBooks })),
  ];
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
  const files = fileButtons(state, game, notices);
  /** @type {Map<string, ReturnType<typeof characterPanel>>} */
  const panels = new Map();

  async function refresh() {
    const inPlay = await state.chosenPlayer();
    const ours = state.charactersOf(game);
    const total = state.characters.all().length;
    files.saveAll.hidden = total === 0;
    fill(notes, storageNotes(state, total - ours.length));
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

  state.characters.onChange(refresh);
  await refresh();
  const hint = make("p", { class: "play-hint" }, say("where-kept"));
  fill(holder, creationForm(state, game), notes, notices, list, files.element, hint);
}
