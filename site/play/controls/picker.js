// One choice among many: a menu when they are few, a search box when they are not.

import { fill, make } from "../../shared/dom.js";
import { folded } from "../../book/search/finder.js";
import { newId } from "../../shared/widgets.js";
import { say } from "../words.js";

const LONGEST_MENU = 30;
const MOST_HITS = 30;

function menu(options, { id, blank, changed }) {
  const element = make(
    "select.play-input",
    { id, onchange: changed },
    blank && make("option", { value: "" }, blank),
    options.map((it) => make("option", { value: it.id }, it.name)),
  );
  return {
    element,
    get: () => element.value || null,
    set(value) {
      element.value = value ?? "";
    },
  };
}

/** Names that start with what was typed come first. */
function hits(options, typed) {
  const wanted = folded(typed).trim();
  const parts = wanted.split(/\s+/);
  const [first, rest] = [[], []];
  for (const option of options) {
    option.folded ??= folded(option.name);
    if (option.folded.startsWith(wanted)) first.push(option);
    else if (parts.every((part) => option.folded.includes(part))) rest.push(option);
  }
  return [...first, ...rest];
}

function searchBox(options, { id, blank, changed }) {
  let [chosen, shown, active] = [null, [], 0];
  const list = make("ul", { id: newId(), role: "listbox", "aria-label": say("matches") });
  const note = make("p", { role: "status" });
  // The box keeps the focus while a match is pressed.
  const popup = make("div.picker-popup", { hidden: true, onmousedown: (event) => event.preventDefault() }, list, note);
  const input = make("input.play-input", {
    id,
    type: "text",
    role: "combobox",
    autocomplete: "off",
    spellcheck: "false",
    placeholder: blank || say("type-to-search"),
    "aria-autocomplete": "list",
    "aria-expanded": "false",
    "aria-controls": list.id,
    onfocus: () => input.select(),
    onclick: () => popup.hidden && open(""),
    oninput: () => open(input.value),
    onblur: () => (blank && chosen && !input.value.trim() ? choose(null) : close()),
    onkeydown: pressed,
  });

  function open(typed) {
    const found = hits(options, typed);
    shown = found.slice(0, MOST_HITS);
    fill(list, shown.map((it) => make("li", { id: newId(), role: "option", onclick: () => choose(it) }, it.name)));
    const left = found.length - shown.length;
    fill(note, found.length ? left > 0 && say("more-matches", { count: left }) : say("no-match"));
    popup.hidden = false;
    input.setAttribute("aria-expanded", "true");
    activate(0);
  }

  function activate(index) {
    active = (index + shown.length) % shown.length;
    [...list.children].forEach((item, at) => item.setAttribute("aria-selected", at === active));
    input.setAttribute("aria-activedescendant", list.children[active]?.id ?? "");
    list.children[active]?.scrollIntoView({ block: "nearest" });
  }

  function close() {
    popup.hidden = true;
    input.value = chosen?.name ?? "";
    input.setAttribute("aria-expanded", "false");
    input.removeAttribute("aria-activedescendant");
  }

  function choose(option) {
    chosen = option;
    close();
    changed();
  }

  function pressed(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && popup.hidden) open("");
    else if (step) activate(active + step);
    else if (event.key === "Enter" && !popup.hidden && shown[active]) choose(shown[active]);
    else if (event.key === "Escape" && !popup.hidden) close();
    else return;
    event.preventDefault();
  }

  return {
    element: make("div.picker", null, input, popup),
    get: () => chosen?.id ?? null,
    set(value) {
      chosen = options.find((it) => it.id === value) ?? null;
      close();
    },
  };
}

/** Each option is `{id, name}`. `blank` words the choice of none, where that is allowed. */
export function picker(options, settings) {
  return (options.length > LONGEST_MENU ? searchBox : menu)(options, settings);
}
