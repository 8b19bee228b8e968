// The small elements that calculators and characters are made of.
/** @import { Attributes, Child } from "./dom.js" */
import { make } from "./dom.js";

const DOWNLOAD_MS = 60_000;
let idsGiven = 0;

/** An id that no other element has, to tie a label to its control. */
export function newId() {
  idsGiven += 1;
  return `control-${idsGiven}`;
}

/**
 * @param {Child} label
 * @param {() => unknown} onclick
 * @param {Attributes & {class?: string}} attributes
 */
export function button(label, onclick, attributes = {}) {
  const classes = `play-button ${attributes.class ?? ""}`.trim();
  return make("button", { type: "button", onclick, ...attributes, class: classes }, label);
}

/**
 * A button that shows only a cross.
 * @param {string} label
 * @param {() => unknown} onclick
 */
export function crossButton(label, onclick) {
  return button("×", onclick, { class: "quiet", "aria-label": label });
}

/** @param {Attributes} attributes */
export function textInput(attributes = {}) {
  return make("input", {
    class: "play-input",
    id: newId(),
    type: "text",
    autocomplete: "off",
    ...attributes,
  });
}

/**
 * @param {Child} label
 * @param {boolean} checked
 * @param {(checked: boolean) => void} onChange
 */
export function checkbox(label, checked, onChange) {
  /** @type {HTMLInputElement} */
  const box = make("input", { type: "checkbox", checked, onchange: () => onChange(box.checked) });
  return { box, element: make("label", { class: "play-check" }, box, make("span", {}, label)) };
}

/**
 * Tells the reader that something is wrong.
 * @param {string} text
 * @param {Child} advice
 */
export function message(text, advice = null) {
  return make("p", { class: "play-message" }, text, advice && [" ", advice]);
}

/**
 * Tells the reader that something is done.
 * @param {Child[]} children
 */
export const doneNote = (...children) => make("p", { class: "play-done" }, children);

/** @param {string} [text] */
export const hint = (text) => make("p", { class: "play-hint" }, text);

/**
 * Fields, side by side where there is room.
 * @param {Child[]} fields
 */
export const fieldGrid = (...fields) => make("div", { class: "play-fields" }, fields);

/**
 * Something that is folded away under a title.
 * @param {Child} title
 * @param {Child[]} children
 */
export function fold(title, ...children) {
  return make("details", { class: "play-fold" }, make("summary", {}, title), children);
}

/**
 * @param {string} fileName
 * @param {BlobPart} content
 * @param {string} type
 */
export function download(fileName, content, type) {
  const url = URL.createObjectURL(new Blob([content], { type }));
  make("a", { href: url, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(url), DOWNLOAD_MS);
}
