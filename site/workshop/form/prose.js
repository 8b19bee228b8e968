// What helps in a box of prose: completion after `[[` and `{{`, and images.
/** @import { Choice, Editor, Form } from "../types.js" */
import { arrowStep, fill, make } from "../../shared/dom.js";
import { folded } from "../../shared/spelling.js";
import { newId } from "../../shared/widgets.js";
import { button, chooseFile, uploaded } from "../widgets.js";
import { say } from "../words.js";

const MOST_OFFERED = 8;
const OPEN_MARK = /(\[\[|\{\{) ?([^[\]{}|\n]{0,40})$/;

/**
 * Replaces what is selected, as if the author had typed it, so that the box can undo it.
 * @param {HTMLTextAreaElement | HTMLInputElement} box
 * @param {string} text
 */
export function insert(box, text) {
  box.focus();
  document.execCommand("insertText", false, text);
}

/**
 * What `{{ }}` may quote. The fields that are still empty come last.
 * @param {Form | null} form
 */
function quotable(form) {
  /** @param {Choice} choice */
  const isEmpty = ([name]) => Number(form?.values[name] === null || form?.values[`set.${name}`] === null);
  return form?.prose_names.toSorted((first, second) => isEmpty(first) - isEmpty(second)) ?? [];
}

/**
 * @param {Editor} editor
 * @param {string} sign
 * @param {string} typed
 * @param {Choice[] | undefined} names
 * @returns {Choice[]}
 */
function offers(editor, sign, typed, names) {
  const { entries, form } = editor.view();
  const linkable = entries.filter(({ kind }) => kind !== "patch");
  /** @type {Choice[]} */
  const all = sign === "{{" ? (names ?? quotable(form)) : linkable.map(({ ref, name }) => [ref, name]);
  const wanted = folded(typed);
  /** @param {Choice} choice */
  const starts = (choice) => Number(choice.some((word) => folded(word).startsWith(wanted)));
  const found = all.filter((choice) => choice.some((word) => folded(word).includes(wanted)));
  return found.sort((first, second) => starts(second) - starts(first)).slice(0, MOST_OFFERED);
}

/**
 * @param {HTMLTextAreaElement} box
 * @param {Editor} editor
 * @param {Choice[] | undefined} names
 */
function completion(box, editor, names) {
  const list = make("ul", {
    id: newId(),
    class: "offers",
    role: "listbox",
    "aria-label": say("suggestions"),
    hidden: true,
  });
  /** @type {HTMLElement[]} */
  let options = [];
  let active = 0;

  function highlight() {
    for (const [position, option] of options.entries())
      option.setAttribute("aria-selected", String(position === active));
    list.hidden = options.length === 0;
    if (options.length) box.setAttribute("aria-activedescendant", options[active].id);
    else box.removeAttribute("aria-activedescendant");
  }

  function close() {
    options = [];
    highlight();
  }

  function offer() {
    const caret = box.selectionStart;
    const [whole, sign, typed] = OPEN_MARK.exec(box.value.slice(Math.max(0, caret - 50), caret)) ?? [];
    if (whole === undefined) return close();
    /** @param {string} id */
    function accept(id) {
      // Inside a finished mark, the rest of that mark goes too.
      const rest =
        (sign === "{{" ? /^[\p{L}\w]* ?\}\}/u : /^[\w/-]*\]\]/).exec(box.value.slice(caret))?.[0] ?? "";
      box.setSelectionRange(caret - (whole ?? "").length, caret + rest.length);
      insert(box, sign === "{{" ? `{{ ${id} }}` : `[[${id}]]`);
    }
    options = offers(editor, sign, typed, names).map(([id, label]) =>
      make(
        "li",
        { id: newId(), role: "option", onclick: () => accept(id) },
        label,
        " ",
        make("code", {}, id),
      ),
    );
    active = 0;
    fill(list, options);
    highlight();
    list.scrollIntoView({ block: "nearest" });
  }

  box.setAttribute("aria-autocomplete", "list");
  box.setAttribute("aria-controls", list.id);
  box.addEventListener("input", offer);
  box.addEventListener("blur", close);
  box.addEventListener("click", close);
  // The box must keep the focus, or the list would be gone before the click.
  list.addEventListener("mousedown", (event) => event.preventDefault());
  box.addEventListener("keydown", (event) => {
    if (options.length === 0) return;
    if (event.key === "Enter" || event.key === "Tab") options[active].click();
    else if (arrowStep(event)) active = (active + arrowStep(event) + options.length) % options.length;
    else if (/^(Escape|Arrow|Home|End|Page)/.test(event.key)) return close();
    else return;
    event.preventDefault();
    highlight();
  });
  return list;
}

/**
 * Gives what goes under the box.
 * @param {HTMLTextAreaElement} box
 * @param {Editor} editor
 * @param {Choice[]} [names] What `{{ }}` may quote here, if that is not the entry's own fields.
 */
export function helpWithProse(box, editor, names) {
  /** @param {File} file */
  async function addImage(file) {
    const { image } = await editor.run({ do: "image", ...(await uploaded(file)) });
    if (image) insert(box, `![${file.name.replace(/\.\w+$|[[\]]/g, "")}](${image})`);
  }

  /**
   * @param {Event} event
   * @param {DataTransfer | null} data
   */
  function takeImage(event, data) {
    // A word processor copies a picture of the text along with the text.
    if (box.readOnly || !data?.files[0]?.type.startsWith("image/") || data.getData("text/plain")) return;
    event.preventDefault();
    addImage(data.files[0]);
  }
  box.addEventListener("drop", (event) => takeImage(event, event.dataTransfer));
  box.addEventListener("paste", (event) => takeImage(event, event.clipboardData));
  const buttons = [
    button(say("insert-link"), () => insert(box, "[["), { class: "quiet" }),
    button(say("insert-figure"), () => insert(box, "{{"), { class: "quiet" }),
    button(say("insert-image"), () => chooseFile("image/*", addImage), { class: "quiet" }),
  ];
  return make(
    "div",
    { class: "prose-help" },
    completion(box, editor, names),
    make("p", { class: "buttons" }, buttons),
  );
}
