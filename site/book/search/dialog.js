// The search box. Its data is loaded when it is first wanted, and indexed in slices.
import { kindOf, loadIndex, loadSearchChunks, pageUrl } from "../../shared/data.js";
import { breathe, make } from "../../shared/dom.js";
import { Finder, wordsOf } from "./finder.js";
import { say, sayCount } from "../../shared/words.js";

const SHOWN = 16;
const SLICE_MS = 6;
const REDRAW_MS = 200;
const EXCERPT = 150;
const PLAIN = /^[a-z0-9]+$/i;
const RUN = /([\p{L}\p{N}\p{M}]+)/u;

async function fill(finder, onProgress) {
  const index = await loadIndex();
  const here = document.documentElement.dataset.pack;
  const add = (path, anchor, title, figures, text, kind) => {
    const pack = path.split("/")[0];
    const where = `${kind} · ${index.packs[pack][0]}`;
    const boost = (pack === here ? 1.15 : 1) * (anchor ? 0.9 : 1);
    finder.add({ path, anchor, title, figures, text, where }, [title, `${figures} ${kind}`, text], boost);
  };
  for (const [pack, [name]] of Object.entries(index.packs)) add(`${pack}/index`, "", name, "", "", say("contents"));
  for (const [kind, [, plural]] of Object.entries(index.kinds)) {
    if (kind.includes("/")) add(`${kind.replace("/kind/", "/")}/index`, "", plural, "", "", say("list"));
  }
  let sliceStart = performance.now();
  for (const chunk of await loadSearchChunks()) {
    for (const found of await chunk()) {
      // A kind's list, added above, is what a reader wants of it.
      const kind = kindOf(index, found[0]);
      if (kind !== "kind") add(...found, index.kinds[kind]?.[0] ?? "");
      if (performance.now() - sliceStart > SLICE_MS) {
        onProgress();
        await breathe();
        sliceStart = performance.now();
      }
    }
  }
}

function matches(piece, words) {
  return PLAIN.test(piece) ? words.has(piece.toLowerCase()) : wordsOf(piece).some((word) => words.has(word));
}

function highlighted(text, words) {
  // The words between two marks share one node, which is much faster to lay out than one each.
  const nodes = [""];
  text.split(RUN).forEach((piece, at) => {
    if (at % 2 && matches(piece, words)) nodes.push(make("mark", {}, piece), "");
    else nodes[nodes.length - 1] += piece;
  });
  return nodes;
}

function excerpt(text, words) {
  const pieces = text.split(RUN);
  const isHit = (piece, at) => at % 2 && matches(piece, words);
  const telling = pieces.findIndex((piece, at) => piece.length > 3 && isHit(piece, at));
  const start = Math.max(0, (telling < 0 ? pieces.findIndex(isHit) : telling) - 10);
  const rest = pieces.slice(start < 8 ? 0 : start, start + EXCERPT).join("");
  return (start < 8 ? "" : "…") + (rest.length > EXCERPT ? `${rest.slice(0, EXCERPT).replace(/\s+\S*$/, "")}…` : rest);
}

function result(found, number, words) {
  const href = pageUrl(found.path) + (found.anchor ? `#${found.anchor}` : "");
  return make(
    "a",
    { href, role: "option", id: `search.${number}`, tabindex: -1 },
    make("b", {}, highlighted(found.title, words)),
    make("small", {}, found.where, found.figures ? " · " : "", highlighted(found.figures, words)),
    found.text ? make("span", {}, highlighted(excerpt(found.text, words), words)) : null,
  );
}

function createSearch() {
  const finder = new Finder();
  let [state, chosen, room, drawnAt] = ["loading", 0, SHOWN, 0];
  const input = make("input", {
    type: "search",
    role: "combobox",
    placeholder: say("search-hint"),
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    "aria-label": say("search"),
    "aria-controls": "search.results",
    "aria-expanded": "false",
    oninput: () => {
      [chosen, room] = [0, SHOWN];
      draw();
      results.scrollTop = 0;
    },
    onkeydown: steer,
  });
  const status = make("p", { role: "status" });
  const results = make("div", { role: "listbox", id: "search.results", "aria-label": say("results"), tabindex: 0 });
  const close = make("button", { type: "button", onclick: () => dialog.close() }, say("close"));
  const head = make("div", { class: "search-head" }, input, close);
  const dialog = make("dialog", { class: "search", "aria-label": say("search") }, head, status, results);

  function draw() {
    const { documents, words } = finder.find(input.value);
    results.replaceChildren(...documents.slice(0, room).map((found, number) => result(found, number, words)));
    results.hidden = !documents.length;
    input.setAttribute("aria-expanded", documents.length > 0);
    dialog.dataset.state = state;
    if (state !== "ready") status.textContent = say(state);
    else if (!input.value.trim()) status.textContent = say("search-help");
    else status.textContent = documents.length ? sayCount("result", documents.length) : say("no-result");
    choose(chosen);
    drawnAt = performance.now();
  }

  function choose(number) {
    results.querySelector("[aria-selected=true]")?.removeAttribute("aria-selected");
    chosen = Math.max(0, Math.min(number, results.children.length - 1));
    const option = results.children[chosen];
    option?.setAttribute("aria-selected", "true");
    if (option) input.setAttribute("aria-activedescendant", option.id);
    else input.removeAttribute("aria-activedescendant");
    return option;
  }

  function steer(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.isComposing) return;
    if (step) choose(chosen + step)?.scrollIntoView({ block: "nearest" });
    else if (event.key === "Enter") results.children[chosen]?.click();
    else if (event.key === "Escape") dialog.close();
    else return;
    event.preventDefault();
  }

  results.addEventListener("scroll", () => {
    const nearEnd = results.scrollTop + 2 * results.clientHeight > results.scrollHeight;
    if (!nearEnd || !results.scrollTop || results.children.length < room) return;
    room += SHOWN;
    draw();
  });
  // A result may be on this very page, and a click beside the box lands on the dialog itself.
  dialog.addEventListener("click", (event) => {
    if (event.target === dialog || (event.target.closest("a") && !event.ctrlKey && !event.metaKey)) dialog.close();
  });
  document.body.append(dialog);
  fill(finder, () => performance.now() - drawnAt > REDRAW_MS && draw())
    .then(() => (state = "ready"), () => (state = "unavailable"))
    .then(draw);
  return () => {
    if (!dialog.open) dialog.showModal();
    input.select();
    draw();
  };
}

export function startSearch() {
  let show;
  const open = () => (show ??= createSearch())();
  for (const button of document.querySelectorAll("[data-search]")) button.addEventListener("click", open);
  document.addEventListener("keydown", (event) => {
    const typing = event.target.closest?.("input:not([type=checkbox], [type=radio]), textarea, select, [contenteditable]");
    const command = event.ctrlKey || event.metaKey;
    if ((event.key === "/" && !typing && !command) || (event.key === "k" && command)) {
      event.preventDefault();
      open();
    }
  });
}
