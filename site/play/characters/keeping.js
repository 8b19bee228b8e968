// Keeping what the reader has made: warnings about the browser's storage, and files.
/** @import { Child } from "../../shared/dom.js" */
import { fill, make } from "../../shared/dom.js";
import { folded } from "../../shared/spelling.js";
import { storageRisk } from "../../shared/storage.js";
import { button, download, message } from "../../shared/widgets.js";
import { say } from "../../shared/words.js";
import { Unreadable } from "../state/saved.js";
import { errorText } from "../wording.js";

const LARGEST_FILE = 20_000_000;
const LONGEST_FILE_NAME = 60;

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
  download(`${stem || "sortilege"}.json`, json);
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
      if (file.size > LARGEST_FILE) throw new Unreadable("file-not-ours");
      fill(notices, await load(await file.text()));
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
  const notice = make("p", { class: "play-done" }, text, " ", undoButton);
  return notice;
}
