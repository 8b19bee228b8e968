// One character on the characters page. Its editor is made when the panel is first opened.
/** @import { SheetEntry } from "../../runtime/types.js" */
/** @import { Game } from "../state/game.js" */
/** @import { PlayState } from "../state/play-state.js" */
import { fill, find, make } from "../../shared/dom.js";
import { button } from "../../shared/widgets.js";
import { say } from "../../shared/words.js";
import { asFile } from "../state/saved.js";
import { tableLink } from "../table/join-link.js";
import { errorMessage } from "../wording.js";
import { CharacterEditor } from "./character-editor.js";
import { saveFile, undoNotice } from "./keeping.js";

/**
 * @param {PlayState} state
 * @param {Game} game
 * @param {string} id
 * @param {SheetEntry} sheet
 * @param {HTMLElement} notices
 */
export function characterPanel(state, game, id, sheet, notices) {
  /** @type {Promise<CharacterEditor | null> | undefined} */
  let editor;
  const title = make("h2");
  const badge = make("span", { class: "character-badge" }, say("chosen"));
  const body = make("div");
  const chooser = button(say("choose"), () => state.choose(game, id), { class: "primary" });
  const element = make(
    "details",
    { class: "character", "data-character": id },
    make("summary", {}, title, " ", make("small", {}, game.text(sheet.name)), " ", badge),
    body,
    make(
      "div",
      { class: "play-row" },
      chooser,
      tableLink("join", id, say("bring-to-table")),
      button(say("save-one"), save),
      button(say("delete"), remove),
    ),
  );
  element.addEventListener("toggle", () => {
    editor ??= openEditor();
  });

  async function openEditor() {
    try {
      await game.loadOptions(Object.values(sheet.fields));
      const opened = new CharacterEditor(state, game, id, sheet);
      await opened.refresh();
      fill(body, opened.element);
      return opened;
    } catch (error) {
      fill(body, errorMessage(error));
      return null;
    }
  }

  function save() {
    const character = state.characters.find(id);
    if (character) saveFile(character.name, asFile([character]));
  }

  function remove() {
    const notice = undoNotice(say("deleted", { name: title.textContent }), state.characters.remove(id));
    notices.append(notice);
    find("button", notice)?.focus();
  }

  /**
   * @param {string} name
   * @param {boolean} isInPlay
   */
  async function refresh(name, isInPlay) {
    fill(title, name);
    const hasJustComeIntoPlay = isInPlay && !chooser.hidden;
    if (hasJustComeIntoPlay) element.open = true;
    badge.hidden = !isInPlay;
    chooser.hidden = isInPlay;
    await (await editor)?.refresh();
  }

  return { element, refresh };
}
