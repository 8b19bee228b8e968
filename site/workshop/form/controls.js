// The controls that hold one value: a line, a text in each language, a choice, a box to tick, a formula.
/** @import { Choice, Editor, Field, Written } from "../types.js" */
import { make } from "../../shared/dom.js";
import { newId } from "../../shared/widgets.js";
import { asTyped, button } from "../widgets.js";
import { alphabetically, lang, say } from "../words.js";
import { helpWithProse, insert } from "./prose.js";
import { asMap, asText, partOf, withPart } from "./values.js";

/**
 * @typedef {object} Slot
 * @property {Editor} editor
 * @property {Field} field
 * @property {string} label What a reader of the screen calls the control.
 * @property {Written} value The value when the control is made.
 * @property {(value: Written) => void} change
 * @property {string[] | null} path The keys that lead to it, if messages may be shown beside it.
 */

const YES = /^(true|yes|oui|vrai)$/i;
const languageNames = new Intl.DisplayNames(lang, { type: "language" });

/** @param {HTMLInputElement | HTMLTextAreaElement} box */
function typedIn(box) {
  // Markdown gives no meaning to one space at the end of a line, and YAML could only keep it in quotes.
  return (
    asTyped(box.value)
      .replace(/(?<! ) \n/g, "\n")
      .trim() || null
  );
}

/** @param {Slot} slot */
export function line({ field, label, value, change }) {
  const attributes = {
    value: asText(value),
    placeholder: field.default,
    autocomplete: "off",
    autocapitalize: "off",
  };
  const input = make("input", {
    "aria-label": label,
    "aria-required": field.required && "true",
    ...attributes,
  });
  if (value !== null && typeof value !== "string") {
    // Typing here would replace a whole list or map with one line.
    input.readOnly = true;
    input.value = say("see-text");
  }
  input.addEventListener("input", () => change(typedIn(input)));
  return input;
}

/** @param {Slot} slot */
function prose({ editor, field, label, value, change }) {
  const box = make("textarea", { "aria-label": label, rows: 4 });
  box.value = asText(value);
  box.addEventListener("input", () => change(typedIn(box)));
  return make("div", {}, box, helpWithProse(box, editor, field.names));
}

/**
 * A plain string is in the pack's first language, and stays plain while that is the only one written.
 * @param {Slot} slot
 */
export function text(slot) {
  const { languages } = slot.editor.view();
  const isPlain = slot.value === null || typeof slot.value === "string";
  let versions = isPlain ? withPart(null, languages[0], slot.value) : slot.value;
  const boxes = languages.map((code) => {
    /** @param {Written} version */
    function change(version) {
      versions = withPart(versions, code, version);
      const staysPlain = isPlain && Object.keys(asMap(versions)).join() === languages[0];
      slot.change(staysPlain ? partOf(versions, languages[0]) : versions);
    }
    const label = languages.length > 1 ? `${slot.label} (${languageNames.of(code)})` : slot.label;
    const box = (slot.field.control === "prose" ? prose : line)({
      ...slot,
      label,
      value: partOf(versions, code),
      change,
    });
    const shown = make("div", { lang: code }, box);
    shown.querySelector("input")?.removeAttribute("autocapitalize");
    return make(
      "div",
      {},
      languages.length > 1 && make("small", { "aria-hidden": "true" }, languageNames.of(code)),
      shown,
    );
  });
  return make("div", { class: "versions" }, boxes);
}

/**
 * @param {Editor} editor
 * @param {Field} field
 * @returns {Choice[]}
 */
export function optionsOf(editor, field) {
  if (field.to === undefined) return field.options ?? [];
  const entries = editor.view().entries.filter(({ kind }) => kind === field.to);
  return entries
    .sort((first, second) => alphabetically(first.name, second.name))
    .map(({ ref, name }) => [ref, name]);
}

/**
 * The option that an author's spelling stands for: a reference may be longer or shorter than ours.
 * @param {Choice[]} options
 * @param {string} written
 */
export function optionFor(options, written) {
  /** @param {string} id */
  const last = (id) => id.toLowerCase().split("/").at(-1);
  return options.find(([id]) => id === written) ?? options.find(([id]) => last(id) === last(written));
}

/**
 * @param {string} label
 * @param {Choice[]} options
 * @param {string} chosen
 * @param {(id: string) => void} choose
 */
export function select(label, options, chosen, choose) {
  const items = options.map(([id, name]) => make("option", { value: id, selected: id === chosen }, name));
  const element = make("select", { "aria-label": label }, items);
  element.addEventListener("change", () => choose(element.value));
  return element;
}

/**
 * A menu whose last option opens a box for any other value.
 * @param {Slot} slot
 * @param {Choice[]} options
 * @param {string} other
 * @param {(slot: Slot) => HTMLElement} makeBox
 */
function selectOrType(slot, options, other, makeBox) {
  const known = optionFor(options, asText(slot.value));
  let typed = known ? null : slot.value;
  /** @param {Written} value */
  function change(value) {
    typed = value;
    slot.change(value);
  }
  const box = makeBox({ ...slot, value: typed, change });
  /** @type {Choice[]} */
  const all = [["", slot.field.default ?? "—"], ...options, [" ", other]];
  const menu = select(
    say("sort-of", { label: slot.label }),
    all,
    known?.[0] ?? (typed === null ? "" : " "),
    (id) => {
      box.hidden = id !== " ";
      slot.change(id === " " ? typed : id || null);
    },
  );
  box.hidden = menu.value !== " ";
  return make("div", { class: "either" }, menu, box);
}

/** @param {Slot} slot */
export function choice(slot) {
  const { editor, field, label, value, change } = slot;
  const options = optionsOf(editor, field);
  if (field.is_open) return selectOrType(slot, options, say("other-choice"), line);
  const [written, known] = [asText(value), optionFor(options, asText(value))];
  /** @type {Choice[]} */
  const all = [["", field.default ?? "—"], ...options];
  if (written && !known) all.push([written, written]);
  return select(label, all, known?.[0] ?? written, (id) => change(id || null));
}

/** @param {Slot} slot */
export function boolean({ field, label, value, change }) {
  const checked = YES.test(asText(value ?? field.default ?? null));
  if (!field.default) {
    // With no default, saying nothing is not the same as saying no.
    /** @type {Choice[]} */
    const options = [
      ["", "—"],
      ["true", say("yes")],
      ["false", say("no")],
    ];
    return select(label, options, value === null ? "" : String(checked), (id) => change(id || null));
  }
  const box = make("input", { type: "checkbox", "aria-label": label, checked });
  box.addEventListener("change", () =>
    change(String(box.checked) === field.default ? null : String(box.checked)),
  );
  return box;
}

/** @param {Slot} slot */
function formulaBox(slot) {
  // A formula may have a label of its own, which stays as it is.
  const labelled = partOf(slot.value, "formula") !== null && slot.value;
  const input = line(
    labelled
      ? {
          ...slot,
          value: partOf(labelled, "formula"),
          change: (typed) => slot.change(withPart(labelled, "formula", typed)),
        }
      : slot,
  );
  const names = (slot.field.names ?? []).map(([name, label]) =>
    button(
      [make("code", {}, name), label.toLowerCase() !== name.toLowerCase() && ` ${label}`],
      () => insert(input, name),
      { tabindex: -1 },
    ),
  );
  const help = make(
    "p",
    { id: newId(), class: "help names" },
    slot.field.units,
    names.length > 0 && [" ", say("names"), " ", names],
  );
  input.classList.add("formula");
  input.spellcheck = false;
  input.placeholder ||= slot.field.accepts ?? "";
  input.setAttribute("aria-describedby", help.id);
  help.addEventListener("mousedown", (event) => event.preventDefault());
  return make("div", { class: "formula-box" }, input, help);
}

/** @param {Slot} slot */
export function formula(slot) {
  const keywords = slot.field.options ?? [];
  return keywords.length ? selectOrType(slot, keywords, say("an-amount"), formulaBox) : formulaBox(slot);
}
