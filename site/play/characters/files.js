// Saving characters to a file, and loading them from one.
/** @import { Game } from "../state/game.js" */
/** @import { PlayState } from "../state/play-state.js" */
/** @import { Character } from "../state/saved.js" */
import { fill, make } from "../../shared/dom.js";
import { folded } from "../../shared/spelling.js";
import { button, download, message } from "../../shared/widgets.js";
import { say } from "../../shared/words.js";
import { readFile, Unreadable, writeFile } from "../state/saved.js";
import { errorText } from "../wording.js";

const LARGEST_FILE = 5_000_000;
const LONGEST_FILE_NAME = 60;

/**
 * @param {Character[]} characters
 * @param {string} title
 */
export function saveToFile(characters, title) {
  const stem = folded(title)
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .replace(/^-|-$/g, "")
    .slice(0, LONGEST_FILE_NAME);
  download(`${stem || "sortilege"}.json`, writeFile(characters));
}

/**
 * Adds the characters of a file, and says what became of them.
 * @param {PlayState} state
 * @param {Game} game
 * @param {File} file
 */
async function loadFile(state, game, file) {
  if (file.size > LARGEST_FILE) throw new Unreadable("file-not-ours");
  const found = readFile(await file.text());
  const added = found.flatMap((character) => state.characters.add(character) ?? []);
  const ours = added.filter((character) => game.findSheet(character.sheet));
  if (ours.length && !(await state.chosenPlayer())) state.choose(game, ours[0].id);
  const names = ours.map((character) => character.name).join(", ");
  const sentences = [
    ours.length > 0 && say("loaded", { names }),
    added.length > ours.length && say("loaded-elsewhere", { count: added.length - ours.length }),
    found.length > added.length && say("loaded-already", { count: found.length - added.length }),
  ];
  return sentences.filter(Boolean).join(" ") || say("file-empty");
}

/**
 * @param {PlayState} state
 * @param {Game} game
 * @param {HTMLElement} notices
 */
export function fileButtons(state, game, notices) {
  const input = make("input", { type: "file", accept: ".json,application/json", hidden: true });
  input.addEventListener("change", async () => {
    const file = input.files?.item(0);
    if (!file) return;
    try {
      fill(notices, make("p", { class: "play-done" }, await loadFile(state, game, file)));
    } catch (error) {
      fill(notices, message(say("file-refused", { file: file.name }), errorText(error)));
    }
    // Otherwise, choosing the same file again would do nothing.
    input.value = "";
  });
  const load = button(say("load-file"), () => input.click());
  const saveAll = button(say("save-all"), () => saveToFile(state.characters.all(), say("file-name")));
  return { saveAll, element: make("div", { class: "play-row" }, load, saveAll, input) };
}
