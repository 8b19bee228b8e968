// Keeping what the reader has made: warnings about the browser's storage, and files.
/** @import { Child } from "../../shared/dom.js" */
/** @import { Game } from "../state/game.js" */
/** @import { PlayState } from "../state/play-state.js" */
import { fill, make } from "../../shared/dom.js";
import { folded } from "../../shared/spelling.js";
import { askToKeepStorage, storageRisk } from "../../shared/storage.js";
import { button, doneNote, download, message } from "../../shared/widgets.js";
import { say } from "../../shared/words.js";
import { readFile, Unreadable } from "../state/saved.js";
import { errorText } from "../wording.js";

const MOST_MEGABYTES = 20;
const LONGEST_FILE_NAME = 60;
// Windows starts a UTF-16 file with a byte order mark, whose first byte UTF-8 never uses.
const ENCODING_BY_FIRST_BYTE = new Map([
  [0xff, "utf-16le"],
  [0xfe, "utf-16be"],
]);

/**
 * Says why the browser may lose what is stored, if it may.
 * @param {(() => void) | null} saveCopy Null while there is nothing to lose.
 */
export async function storageWarning(saveCopy) {
  const risk = await storageRisk();
  if (!risk || (risk === "storage-expires" && !saveCopy)) return null;
  return message(say(risk), saveCopy && button(say("save-copy"), saveCopy));
}

/**
 * @param {string} title
 * @param {string} json
 */
export function saveFile(title, json) {
  const stem = folded(title)
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .replace(/^-|-$/g, "")
    .slice(0, LONGEST_FILE_NAME);
  download(`${stem || "sortilege"}.json`, json, "application/json");
}

/**
 * `file.text()` would silently spoil each accent of a file in another encoding.
 * @param {File} file
 */
async function textOf(file) {
  if (file.size > MOST_MEGABYTES * 1e6) throw new Unreadable("file-too-large", { megabytes: MOST_MEGABYTES });
  const bytes = new Uint8Array(await file.arrayBuffer());
  const decoder = new TextDecoder(ENCODING_BY_FIRST_BYTE.get(bytes[0]) ?? "utf-8", { fatal: true });
  try {
    // Trimming drops the second mark of a file that was converted twice.
    return decoder.decode(bytes).trimStart();
  } catch {
    throw new Unreadable("file-not-utf8");
  }
}

/**
 * Adds the characters of a file. Gives those that this book can play, and a note of what became of them all.
 * @param {PlayState} state
 * @param {Game} game
 * @param {string} text
 */
export function addCharacters(state, game, text) {
  const found = readFile(text).map((loaded) => state.characters.add(loaded));
  const playable = found.filter(({ character }) => game.findSheet(character.sheet));
  const names = playable.flatMap(({ character, isNew }) => (isNew ? [character.name] : []));
  const added = found.filter(({ isNew }) => isNew).length;
  if (added) askToKeepStorage();
  const sentences = [
    names.length > 0 && say("loaded", { names: names.join(", ") }),
    added > names.length && say("loaded-elsewhere", { count: added - names.length }),
    found.length > added && say("loaded-already", { count: found.length - added }),
  ];
  return { playable, note: doneNote(sentences.filter(Boolean).join(" ") || say("file-empty")) };
}

/**
 * @param {(text: string) => Promise<Child>} load It gives what to tell the reader.
 * @param {HTMLElement} notices
 */
export function loadButton(load, notices) {
  const input = make("input", { type: "file", accept: ".json,application/json", hidden: true });
  input.addEventListener("change", async () => {
    const file = input.files?.item(0);
    if (!file) return;
    try {
      fill(notices, await load(await textOf(file)));
    } catch (error) {
      fill(notices, message(say("file-refused", { file: file.name }), errorText(error)));
    }
    // Otherwise, choosing the same file again would do nothing.
    input.value = "";
  });
  return [button(say("load-file"), () => input.click()), input];
}

/**
 * Tells of something that is done, and offers to undo it.
 * @param {string} text
 * @param {() => boolean} undo It gives false if it is too late.
 */
export function undoNotice(text, undo) {
  const undoButton = button(say("undo"), () => (undo() ? notice.remove() : fill(notice, say("too-late"))));
  const notice = doneNote(text, " ", undoButton);
  return notice;
}
