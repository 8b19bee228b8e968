// An entry as a form. A field is redrawn only when its value changes in some other way than by typing in it.
/** @import { Editor, Field, Form, Message, Selection, Values, View, Written } from "../types.js" */
import { fill, find, findAll, make } from "../../shared/dom.js";
import { button, messageLine, whenChanged } from "../widgets.js";
import { say } from "../words.js";
import { labelled } from "./fields.js";
import { isSame } from "./values.js";

// The hints of these messages show YAML, for what the form already has a box or a button for.
const HINTS_FOR_TEXT = ["balance", "missing-translation", "missing-key"];

/**
 * Gives a function that puts the caret back, if its control has been redrawn meanwhile.
 * @param {HTMLElement} form
 */
function noteFocus(form) {
  /** @param {Element | null} element */
  const asBox = (element) =>
    element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement ? element : null;
  const old = form.contains(document.activeElement) ? document.activeElement : null;
  const caret = asBox(old)?.selectionStart ?? null;
  return () => {
    if (!old || old.isConnected) return;
    const twin = findAll("[aria-label]", form).find(({ ariaLabel }) => ariaLabel === old.ariaLabel) ?? null;
    twin?.focus();
    if (caret !== null) asBox(twin)?.setSelectionRange(caret, caret);
  };
}

/** @param {Editor} editor */
export function formView(editor) {
  const element = make("div", { class: "form" });
  /** @type {Map<string, HTMLElement>} */
  const drawn = new Map();
  /** @type {Values} */
  let values = {};

  /**
   * @param {Field} field
   * @param {Selection} selection
   * @param {Values} inherited
   */
  function drawField(field, selection, inherited) {
    const { key, label } = field;
    const inherits = Object.hasOwn(inherited, key);
    /** @param {Written} after */
    function change(after) {
      const before = values[key];
      if (isSame(before, after) || selection.file === null) return;
      values[key] = after;
      restore.hidden = !inherits || isSame(after, inherited[key]);
      editor.type({ file: selection.file, entry: selection.entry, key, before, after });
    }
    function restoreInherited() {
      change(inherited[key]);
      drawField(field, selection, inherited);
    }
    const original = typeof inherited[key] === "string" && inherited[key].length < 20 ? inherited[key] : null;
    const restore = button(original ? say("restore-to", { original }) : say("restore"), restoreInherited, {
      class: "quiet restore",
      hidden: !inherits || isSame(values[key], inherited[key]),
    });
    const made = labelled({ editor, field, label, value: values[key], change, path: [key] });
    made.append(restore);
    drawn.get(key)?.replaceWith(made);
    drawn.set(key, made);
    return made;
  }

  const drawAll = whenChanged(
    (
      /** @type {Selection} */ selection,
      /** @type {Omit<Form, "values">} */ { fields, inherited },
      /** @type {unknown} */ _options,
    ) => {
      drawn.clear();
      values = { ...editor.view().form?.values };
      /** @param {boolean} isRare */
      const draw = (isRare) =>
        fields
          .filter((field) => Boolean(field.is_rare) === isRare)
          .map((field) => drawField(field, selection, inherited));
      const rare = draw(true);
      const more = make(
        "details",
        {},
        make("summary", {}, say("more-fields")),
        make("div", { class: "fields" }, rare),
      );
      fill(element, make("div", { class: "fields" }, draw(false)), rare.length > 0 && more);
    },
  );

  /**
   * The deepest field on the way to what a message points at.
   * @param {string[]} keys
   */
  function fieldAt(keys) {
    const paths = keys.map((_, position) => keys.slice(0, position + 1).join("\n"));
    return findAll("[data-path]", element).findLast((field) => paths.includes(field.dataset.path ?? ""));
  }

  /** @param {string} check */
  function explainWarning(check) {
    const field = fieldAt(["waive", check]) ?? fieldAt(["set.waive", check]);
    field?.closest("details")?.setAttribute("open", "");
    if (field) find("input", field)?.focus();
  }

  /** @param {Message} message */
  function messageAtField(message) {
    const { code, check } = message;
    const waive = check && button(say("meant"), () => explainWarning(check), { class: "quiet" });
    return messageLine(HINTS_FOR_TEXT.includes(code) ? { ...message, hint: null } : message, null, waive);
  }

  /**
   * Gives the messages that belong to no field.
   * @param {Message[]} messages
   */
  function showMessages(messages) {
    const fields = messages.map((message) => fieldAt(message.field ?? []));
    for (const field of findAll("[data-path]", element)) {
      const own = messages.filter((_, position) => fields[position] === field);
      const holder = find(":scope > .notes > .messages", field);
      if (!holder || (holder.dataset.shown ?? "[]") === JSON.stringify(own)) continue;
      holder.dataset.shown = JSON.stringify(own);
      fill(holder, own.map(messageAtField));
      if (own.length) field.closest("details")?.setAttribute("open", "");
      if (own.length && field.contains(document.activeElement)) holder.scrollIntoView({ block: "nearest" });
      const isInvalid = own.some(({ severity }) => severity === "error");
      for (const input of findAll("input, select, textarea", field))
        input.setAttribute("aria-invalid", String(isInvalid));
    }
    return messages.filter((_, position) => !fields[position]);
  }

  /**
   * Gives the messages that it has no place for.
   * @param {View} view
   * @param {boolean} isSaved
   */
  function update({ form, selection, languages, entries, messages }, isSaved) {
    if (form && isSaved) {
      const { values: saved, ...shape } = form;
      const restoreFocus = noteFocus(element);
      // Pickers list the other entries, and texts have a box for each language.
      const others = entries.filter(({ id }) => id !== selection.entry);
      drawAll(selection, shape, [others.map(({ id }) => id), languages]);
      for (const field of form.fields.filter(({ key }) => !isSame(values[key], saved[key]))) {
        values[field.key] = saved[field.key];
        drawField(field, selection, form.inherited);
      }
      restoreFocus();
    }
    return showMessages(messages);
  }
  return { element, update };
}
