// One choice among many: a menu when they are few, a search box when they are not.
/** @import { Named } from "../state/entries.js" */
/** @import { Control } from "./control.js" */
import { arrowStep, fill, make } from "../../shared/dom.js";
import { folded } from "../../shared/spelling.js";
import { newId, textInput } from "../../shared/widgets.js";
import { say } from "../../shared/words.js";

/**
 * `blank` words the choice of none, where that is allowed.
 * @typedef {{id: string, onChange: () => void, blank?: string}} PickerSettings
 */

const LONGEST_MENU = 30;
const MOST_MATCHES = 30;

/** @param {Named[]} options */
export function menuOptions(options) {
  return options.map(({ id, name }) => make("option", { value: id }, name));
}

/**
 * @param {Named[]} options
 * @param {PickerSettings} settings
 * @returns {Control}
 */
function menu(options, { id, blank, onChange }) {
  const all = blank ? [{ id: "", name: blank }, ...options] : options;
  const element = make("select", { class: "play-input", id, onchange: onChange }, menuOptions(all));
  return {
    element,
    get: () => element.value || null,
    set(value) {
      element.value = value ?? "";
    },
  };
}

/**
 * Names that start with what was typed come first.
 * @param {Named[]} options
 * @param {string[]} foldedNames
 * @param {string} typed
 */
function matchesOf(options, foldedNames, typed) {
  const wanted = folded(typed).trim();
  const words = wanted.split(/\s+/);
  const starting = [];
  const others = [];
  for (const [position, name] of foldedNames.entries()) {
    if (name.startsWith(wanted)) starting.push(options[position]);
    else if (words.every((word) => name.includes(word))) others.push(options[position]);
  }
  return [...starting, ...others];
}

/**
 * @param {Named[]} options
 * @param {PickerSettings} settings
 * @returns {Control}
 */
function searchBox(options, { id, blank, onChange }) {
  /** @type {Named | undefined} */
  let chosen;
  /** @type {Named[]} */
  let shown = [];
  /**
   * Worked out when the box is first opened, since most never are.
   * @type {string[] | undefined}
   */
  let foldedNames;
  let active = 0;
  const list = make("ul", { id: newId(), role: "listbox", "aria-label": say("matches") });
  const note = make("p", { role: "status" });
  const popup = make("div", { class: "picker-popup", hidden: true }, list, note);
  const input = textInput({
    id,
    role: "combobox",
    spellcheck: "false",
    placeholder: blank ?? say("type-to-search"),
    "aria-autocomplete": "list",
    "aria-expanded": "false",
    "aria-controls": list.id,
  });

  /** @param {string} typed */
  function open(typed) {
    foldedNames ??= options.map((option) => folded(option.name));
    const matches = matchesOf(options, foldedNames, typed);
    shown = matches.slice(0, MOST_MATCHES);
    const items = shown.map((option) =>
      make("li", { id: newId(), role: "option", onclick: () => choose(option) }, option.name),
    );
    fill(list, items);
    const unshown = matches.length - shown.length;
    fill(note, matches.length ? unshown > 0 && say("more-matches", { count: unshown }) : say("no-match"));
    popup.hidden = false;
    input.setAttribute("aria-expanded", "true");
    activate(0);
  }

  /**
   * Past either end, it goes round.
   * @param {number} position
   */
  function activate(position) {
    active = (position + shown.length) % shown.length;
    const items = [...list.children];
    for (const item of items) item.setAttribute("aria-selected", String(item === items[active]));
    input.setAttribute("aria-activedescendant", items[active]?.id ?? "");
    items[active]?.scrollIntoView({ block: "nearest" });
  }

  function close() {
    popup.hidden = true;
    input.value = chosen?.name ?? "";
    input.setAttribute("aria-expanded", "false");
    input.removeAttribute("aria-activedescendant");
  }

  /** @param {Named | undefined} option */
  function choose(option) {
    chosen = option;
    close();
    onChange();
  }

  // A text that names no one option must not leave the last choice standing, as if it were the one typed.
  function leave() {
    const typed = folded(input.value).trim();
    if (popup.hidden || input.value === (chosen?.name ?? "") || (!typed && !blank)) close();
    else if (!typed) choose(undefined);
    else choose(shown.length === 1 ? shown[0] : shown.find((option) => folded(option.name) === typed));
  }

  // The box keeps the focus while a match is pressed.
  popup.addEventListener("mousedown", (event) => event.preventDefault());
  input.addEventListener("focus", () => input.select());
  input.addEventListener("click", () => popup.hidden && open(""));
  input.addEventListener("input", () => open(input.value));
  input.addEventListener("blur", leave);
  input.addEventListener("keydown", (event) => {
    const step = arrowStep(event);
    if (step && popup.hidden) open("");
    else if (step) activate(active + step);
    else if (event.key === "Enter" && !popup.hidden && shown[active]) choose(shown[active]);
    else if (event.key === "Escape" && !popup.hidden) close();
    else return;
    event.preventDefault();
  });

  return {
    element: make("div", { class: "picker" }, input, popup),
    get: () => chosen?.id ?? null,
    set(value) {
      chosen = options.find((option) => option.id === value);
      close();
    },
  };
}

/**
 * @param {Named[]} options
 * @param {PickerSettings} settings
 */
export function picker(options, settings) {
  return options.length > LONGEST_MENU ? searchBox(options, settings) : menu(options, settings);
}
