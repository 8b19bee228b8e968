// A file as text. A copy of its lines lies behind the box, to number them and to mark the faults.
/** @import { Editor, Message, View } from "../types.js" */
import { fill, make } from "../../shared/dom.js";
import { helpWithProse, insert } from "../form/prose.js";
import { asTyped } from "../widgets.js";
import { say } from "../words.js";

/**
 * @param {string} line
 * @param {Message | undefined} message
 */
function markedLine(line, message) {
  if (!message) return make("div", {}, line);
  // The compiler counts code points.
  const [letters, start] = [[...line], message.column - 1];
  const [before, marked, after] = [[0, start], [start, start + message.length], [start + message.length]].map(
    (range) => letters.slice(...range).join(""),
  );
  return make("div", { class: message.severity }, before, make("mark", {}, marked), after);
}

/** @param {Editor} editor */
export function textView(editor) {
  const box = make("textarea", {
    "aria-label": say("file-text"),
    spellcheck: "false",
    autocapitalize: "off",
  });
  const lines = make("div", { class: "lines", "aria-hidden": "true" });
  const help = helpWithProse(box, editor);
  /** @type {{file: string | null, text: string, messages: Message[]}} */
  const shown = { file: null, text: "", messages: [] };

  function drawLines() {
    const first = new Map(shown.messages.toReversed().map((message) => [message.line, message]));
    fill(
      lines,
      box.value.split("\n").map((line, position) => markedLine(line, first.get(position + 1))),
    );
  }

  box.addEventListener("input", () => {
    const { file, text: before } = shown;
    shown.text = asTyped(box.value);
    if (file) editor.type({ file, entry: null, key: null, before, after: shown.text });
    drawLines();
  });
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.defaultPrevented || event.isComposing) return;
    // YAML hangs on its indentation, so a new line keeps that of the last.
    const line = box.value.slice(0, box.selectionStart).split("\n").at(-1) ?? "";
    event.preventDefault();
    insert(box, `\n${/^ */.exec(line)?.[0]}`);
  });

  /**
   * @param {View} view
   * @param {boolean} isSaved
   */
  function update({ selection: { file }, text, messages }, isSaved) {
    if (!isSaved && file === shown.file) return;
    if (file !== shown.file || text !== shown.text) {
      const caret = file === shown.file ? box.selectionStart : 0;
      box.value = text ?? "";
      box.setSelectionRange(caret, caret);
    }
    Object.assign(shown, {
      file,
      text: text ?? "",
      messages: messages.filter((message) => file && message.file === file),
    });
    box.readOnly = file === null;
    help.hidden = file === null;
    drawLines();
  }

  /** @param {number} line */
  function goTo(line) {
    const start = box.value
      .split("\n")
      .slice(0, line - 1)
      .reduce((length, text) => length + text.length + 1, 0);
    box.focus({ preventScroll: true });
    box.setSelectionRange(start, start);
    lines.children[line - 1]?.scrollIntoView({ block: "center" });
  }
  return {
    element: make("div", { class: "text" }, make("div", { class: "source" }, lines, box), help),
    update,
    goTo,
  };
}
