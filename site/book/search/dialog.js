// The search box. Its data is loaded when it is first opened.
/** @import { SearchDocument } from "./indexing.js" */
import { arrowStep, fill, find, findAll, make, targetWithin } from "../../shared/dom.js";
import { say, sayCount } from "../../shared/words.js";
import { Finder } from "./finder.js";
import { indexBook } from "./indexing.js";
import { resultLink } from "./result.js";

const RESULTS_AT_ONCE = 16;
const REDRAW_MS = 200;
const TAKES_TYPING = "input:not([type=checkbox], [type=radio]), textarea, select, [contenteditable]";

class SearchDialog {
  /** @type {Finder<SearchDocument>} */
  #finder = new Finder(say("search-fillers").split(" "));
  /** @type {"loading" | "ready" | "unavailable"} */
  #state = "loading";
  #selected = 0;
  #mostDrawn = RESULTS_AT_ONCE;
  #drawnAt = 0;

  #input = make("input", {
    type: "search",
    role: "combobox",
    placeholder: say("search-hint"),
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    "aria-label": say("search"),
    "aria-controls": "search.results",
    "aria-expanded": "false",
  });
  #status = make("p", { role: "status" });
  #results = make("div", {
    role: "listbox",
    id: "search.results",
    "aria-label": say("results"),
    tabindex: 0,
  });
  #dialog = make("dialog", { class: "search", "aria-label": say("search") });

  constructor() {
    const close = make("button", { type: "button", onclick: () => this.#dialog.close() }, say("close"));
    fill(
      this.#dialog,
      make("div", { class: "search-head" }, this.#input, close),
      this.#status,
      this.#results,
    );
    this.#input.addEventListener("input", () => this.#onInput());
    this.#input.addEventListener("keydown", (event) => this.#onKey(event));
    this.#results.addEventListener("scroll", () => this.#onScroll());
    this.#dialog.addEventListener("click", (event) => this.#onClick(event));
    document.body.append(this.#dialog);
    this.#load();
  }

  /** @param {string} [query] */
  open(query = this.#input.value) {
    if (!this.#dialog.open) this.#dialog.showModal();
    this.#input.value = query;
    this.#input.select();
    this.#draw();
  }

  async #load() {
    try {
      await indexBook(this.#finder, () => performance.now() - this.#drawnAt > REDRAW_MS && this.#draw());
      this.#state = "ready";
    } catch {
      this.#state = "unavailable";
    }
    this.#draw();
  }

  #draw() {
    const { documents, words } = this.#finder.find(this.#input.value);
    const links = documents
      .slice(0, this.#mostDrawn)
      .map((found, position) => resultLink(found, position, words));
    fill(this.#results, links);
    this.#results.hidden = !documents.length;
    this.#input.setAttribute("aria-expanded", String(documents.length > 0));
    this.#dialog.dataset.state = this.#state;
    this.#status.textContent = this.#statusText(documents.length);
    this.#select(this.#selected);
    this.#drawnAt = performance.now();
  }

  /** @param {number} count */
  #statusText(count) {
    if (this.#state !== "ready") return say(this.#state);
    if (!this.#input.value.trim()) return say("search-help");
    return count ? sayCount("result-count", count) : say("no-result");
  }

  /** @param {number} position */
  #select(position) {
    find("[aria-selected=true]", this.#results)?.removeAttribute("aria-selected");
    this.#selected = Math.max(0, Math.min(position, this.#results.children.length - 1));
    const option = this.#results.children.item(this.#selected);
    option?.setAttribute("aria-selected", "true");
    if (option) this.#input.setAttribute("aria-activedescendant", option.id);
    else this.#input.removeAttribute("aria-activedescendant");
    return option;
  }

  #onInput() {
    this.#selected = 0;
    this.#mostDrawn = RESULTS_AT_ONCE;
    this.#draw();
    this.#results.scrollTop = 0;
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.isComposing) return;
    const step = arrowStep(event);
    if (step) this.#select(this.#selected + step)?.scrollIntoView({ block: "nearest" });
    else if (event.key === "Enter") find("[aria-selected=true]", this.#results)?.click();
    else if (event.key === "Escape") this.#dialog.close();
    else return;
    event.preventDefault();
  }

  #onScroll() {
    const { scrollTop, clientHeight, scrollHeight, children } = this.#results;
    const isNearEnd = scrollTop > 0 && scrollTop + 2 * clientHeight > scrollHeight;
    if (!isNearEnd || children.length < this.#mostDrawn) return;
    this.#mostDrawn += RESULTS_AT_ONCE;
    this.#draw();
  }

  /**
   * A result may be on this very page, where nothing else would close the box.
   * @param {MouseEvent} event
   */
  #onClick(event) {
    const isBesideBox = event.target === this.#dialog;
    const followsLink = targetWithin(event, "a") && !event.ctrlKey && !event.metaKey;
    if (followsLink) history.replaceState({ query: this.#input.value }, "");
    if (isBesideBox || followsLink) this.#dialog.close();
  }
}

/**
 * `/` outside a field, or Ctrl+K anywhere.
 * @param {KeyboardEvent} event
 */
function isShortcut(event) {
  if (event.ctrlKey || event.metaKey) return event.key === "k";
  return event.key === "/" && !targetWithin(event, TAKES_TYPING);
}

export function startSearch() {
  /** @type {SearchDialog | undefined} */
  let dialog;
  /** @param {string} [query] */
  function open(query) {
    dialog ??= new SearchDialog();
    dialog.open(query);
  }
  // Back, after a result, shows the results again. It does so once, so that closing them is final.
  function reopen() {
    const query = history.state?.query;
    if (typeof query !== "string") return;
    history.replaceState(null, "");
    open(query);
  }
  for (const type of ["pageshow", "hashchange"]) addEventListener(type, reopen);
  for (const button of findAll("[data-search]")) button.addEventListener("click", () => open());
  document.addEventListener("keydown", (event) => {
    if (!isShortcut(event)) return;
    event.preventDefault();
    open();
  });
}
