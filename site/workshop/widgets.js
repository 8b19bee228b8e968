// Buttons, dialogs and files: the small things that every pane uses.
/** @import { Attributes, Child } from "../shared/dom.js" */
/** @import { Message, Notice } from "./types.js" */
import { make } from "../shared/dom.js";
import { newId } from "../shared/widgets.js";
import { say } from "./words.js";

/**
 * @param {Child} label
 * @param {() => unknown} onclick
 * @param {Attributes} attributes
 */
export function button(label, onclick, attributes = {}) {
  return make("button", { type: "button", onclick, ...attributes }, label);
}

/**
 * A function that redraws only when what it is given has changed, so the focus and the scroll stay.
 * @template {unknown[]} Given
 * @param {(...given: Given) => void} draw
 */
export function whenChanged(draw) {
  let drawn = "";
  /** @param {Given} given */
  return (...given) => {
    const wanted = JSON.stringify(given);
    if (wanted !== drawn) draw(...given);
    drawn = wanted;
  };
}

/**
 * Gives the position of the button that was pressed, or -1 for Escape. Enter presses the first.
 * @param {string} title
 * @param {Child} body
 * @param {string[]} choices
 * @returns {Promise<number>}
 */
export function dialog(title, body, choices) {
  const id = newId();
  const buttons = choices.map((choice, position) =>
    make(
      "button",
      { value: position, class: position === 0 && "primary", formnovalidate: position > 0 },
      choice,
    ),
  );
  const form = make(
    "form",
    { method: "dialog" },
    make("h2", { id }, title),
    body,
    make("p", { class: "buttons" }, buttons),
  );
  const element = make("dialog", { "aria-labelledby": id }, form);
  document.body.append(element);
  element.showModal();
  return new Promise((resolve) => {
    element.addEventListener("close", () => {
      element.remove();
      resolve(element.returnValue === "" ? -1 : Number(element.returnValue));
    });
  });
}

/**
 * Null if the author gives up.
 * @param {string} title
 * @param {{value?: string, help?: string, confirm?: string}} options
 */
export async function askName(title, { value = "", help, confirm = say("create") } = {}) {
  const input = make("input", { value, required: true, pattern: ".*\\S.*", autocomplete: "off" });
  const body = [
    make("label", { class: "stacked" }, say("name"), input),
    help && make("p", { class: "help" }, help),
  ];
  const answer = dialog(title, body, [confirm, say("cancel")]);
  input.select();
  return (await answer) === 0 ? asTyped(input.value).trim() : null;
}

/**
 * A text as the compiler would read it back: what a word processor hides in it is gone.
 * @param {string} text
 */
export function asTyped(text) {
  const broken = text.normalize("NFC").replace(/\r\n?|[\v\f\x85\u2028\u2029]/g, "\n");
  return broken.replace(/(?![\t\n])[\p{Cc}\p{Cs}\u200b\u2060\ufeff\ufffe\uffff]/gu, "");
}

/**
 * @param {Message} message
 * @param {Child} lead
 * @param {Child} tail
 */
export function messageLine({ severity, text, hint }, lead = null, tail = null) {
  const sentence = text.charAt(0).toUpperCase() + text.slice(1);
  return make(
    "p",
    { class: `message ${severity}` },
    lead,
    lead && " ",
    sentence,
    hint && [" — ", make("i", {}, hint)],
    tail && [" ", tail],
  );
}

/** @param {Notice} notice */
export function noticeBody({ lines, messages }) {
  const located = messages.map((message) =>
    messageLine(message, make("b", {}, `${message.place}:${message.line}`)),
  );
  return make(
    "div",
    { class: "notice", tabindex: 0 },
    lines.map((line) => make("p", {}, line)),
    located,
  );
}

/** @param {Notice} notice */
export function tell(notice) {
  return dialog(say("notice"), noticeBody(notice), [say("close")]);
}

/**
 * @param {string} accept
 * @param {(...files: File[]) => unknown} use
 */
export function chooseFile(accept, use, { multiple = false } = {}) {
  const input = make("input", { type: "file", accept, multiple });
  input.addEventListener("change", () => input.files?.length && use(...input.files));
  input.click();
}

/**
 * The keys by which a request carries a file.
 * @param {File} file
 * @returns {Promise<{name: string, data: string}>}
 */
export function uploaded(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, data: String(reader.result).split("base64,")[1] ?? "" });
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}
