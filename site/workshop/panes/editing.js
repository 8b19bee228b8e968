// What is open, as a form or as text, with the compiler's messages.
/** @import { Editor, Listed, Message, Selection, View } from "../types.js" */
import { fill, find, make } from "../../shared/dom.js";
import { formView } from "../form/form.js";
import { button, messageLine, whenChanged } from "../widgets.js";
import { say } from "../words.js";
import { heading } from "./heading.js";
import { textView } from "./text.js";
import { welcome } from "./welcome.js";

/** @param {Editor} editor */
export function editingPane(editor) {
  const [top, problems] = [make("div", { class: "heading" }), make("div", { class: "problems" })];
  const [form, text] = [formView(editor), textView(editor)];
  let prefersText = false;
  let opened = "";

  /** @param {boolean} asText */
  async function switchTo(asText) {
    // The other view must start from what has just been typed in this one.
    await editor.run({ do: "view" });
    prefersText = asText;
    update(editor.view(), true);
  }
  const tabs = [button(say("form"), () => switchTo(false)), button(say("text"), () => switchTo(true))];
  const switcher = make("p", { class: "switch" }, tabs);
  // A newcomer who opens an entry of the game would take its text for something to fill in.
  const source = make("details", {}, make("summary", {}, say("show-source")));
  source.addEventListener("toggle", () => update(editor.view(), true));
  const element = make(
    "main",
    { class: "editing" },
    top,
    switcher,
    source,
    form.element,
    text.element,
    problems,
  );

  const drawTop = whenChanged(
    (
      /** @type {Selection} */ selection,
      /** @type {{entry?: Listed, kind?: string, origin?: Listed}} */ about,
      /** @type {Pick<View, "kinds" | "games" | "files"> | null} */ pack,
    ) => fill(top, pack ? welcome(editor, pack) : heading(editor, selection, about)),
  );
  const drawProblems = whenChanged((/** @type {Message[]} */ messages) => {
    const lines = messages.map((message) => {
      const { file, line } = message;
      const label =
        file !== null && file === editor.view().selection.file
          ? say("line", { line })
          : `${message.place}:${line}`;
      const open = () => editor.open({ file, entry: null }, line);
      return messageLine(message, file ? button(label, open, { class: "quiet" }) : make("b", {}, label));
    });
    fill(
      problems,
      lines.length > 0 && make("section", { "aria-label": say("messages"), tabindex: 0 }, lines),
    );
  });

  /**
   * @param {View} view
   * @param {boolean} isSaved Until it is, the view lags behind what the author has typed.
   */
  function update(view, isSaved) {
    const { selection, kinds, games, files, entries } = view;
    const entry = entries.find(({ id }) => id === selection.entry);
    const origin = entries.find(({ id }) => id === view.form?.origin);
    const isOpen = selection.file !== null || selection.entry !== null;
    const kind = kinds.find(({ id }) => id === entry?.kind)?.name;
    drawTop(selection, { entry, kind, origin }, isOpen ? null : { kinds, games, files });

    const now = selection.file ?? selection.entry ?? "";
    if (now !== opened) {
      element.scrollTop = 0;
      prefersText = false;
    }
    opened = now;
    // Someone who is mending a text is not sent back to the form as soon as it can be read again.
    prefersText ||= view.form === null;
    switcher.hidden = selection.file === null || /\.md$/i.test(selection.file);
    tabs[0].disabled = view.form === null;
    for (const [position, tab] of tabs.entries())
      tab.setAttribute("aria-pressed", String(position === Number(prefersText)));
    form.element.hidden = prefersText;
    source.hidden = selection.file !== null || selection.entry === null;
    text.element.hidden = !prefersText || view.text === null || !(source.hidden || source.open);
    if (prefersText) text.update(view, isSaved);
    const left = prefersText ? view.messages : form.update(view, isSaved);
    // The warnings of the pack's other files can wait until the author gets to them.
    const matters = (/** @type {Message} */ { severity, file }) =>
      severity === "error" || !isOpen || file === null || file === selection.file;
    drawProblems(left.filter(matters));
  }

  /** @param {number} [line] */
  function reveal(line) {
    if (line === undefined) return find("h2", top)?.focus();
    prefersText = true;
    update(editor.view(), true);
    text.goTo(line);
  }
  return { element, update, reveal };
}
