// Cards to print, nine to a sheet. With nothing selected, they are the spellbook of the character in play.
/** @import { Summary } from "../../shared/data.js" */
/** @import { Game } from "../state/game.js" */
/** @import { PlayState } from "../state/play-state.js" */
/** @import { Player } from "../state/player.js" */
import { loadSummaries } from "../../shared/data.js";
import { fill, findAll, make, yieldToBrowser } from "../../shared/dom.js";
import { Latest } from "../../shared/latest.js";
import { button, message } from "../../shared/widgets.js";
import { say } from "../../shared/words.js";
import { fillFormulas } from "../formulas/values.js";
import { errorMessage } from "../wording.js";
import { fitToCards } from "./card-fit.js";
import { showOwnFigures } from "./own-figures.js";
import { selectedIds } from "./selection.js";

const CARDS_A_SHEET = 9;
const ENTRIES_AT_ONCE = 180;

/**
 * An entry's summary, made ready for paper and for measuring.
 * @param {string} id
 * @param {Summary} summary
 * @param {Player | null} player
 */
async function contentOf(id, summary, player) {
  // An entry may be asked for twice.
  const holder = document.importNode(summary.body, true);
  for (const link of holder.querySelectorAll("a")) link.replaceWith(...link.childNodes);
  for (const element of holder.querySelectorAll("[id], [tabindex]")) {
    element.removeAttribute("id");
    element.removeAttribute("tabindex");
  }
  for (const fold of holder.querySelectorAll("details")) fold.open = true;
  const images = [...holder.querySelectorAll("img")];
  for (const image of images) image.loading = "eager";
  await Promise.allSettled([...images.map((image) => image.decode()), fillFormulas(holder, player)]);
  if (player) await showOwnFigures(holder, player, id);
  return holder;
}

class CardsPage {
  #holder;
  #game;
  /** @type {Player | null} */
  #player = null;
  /** The position of the first entry that is laid out. */
  #first = 0;
  #layouts = new Latest();
  #tools = make("div", { class: "cards-tools", role: "status" });
  #sheets = make("div", { class: "card-sheets" });

  /**
   * @param {HTMLElement} holder
   * @param {Game} game
   */
  constructor(holder, game) {
    this.#holder = holder;
    this.#game = game;
    fill(holder, this.#tools, this.#sheets);
  }

  /** @param {Player | null} player */
  setPlayer(player) {
    this.#player = player;
    return this.drawFrom(0);
  }

  /** @param {number} first */
  async drawFrom(first) {
    const isCurrent = this.#layouts.start();
    this.#first = first;
    this.#holder.setAttribute("aria-busy", "true");
    await this.#layOut(isCurrent).catch((error) => fill(this.#tools, errorMessage(error)));
    if (isCurrent()) this.#holder.setAttribute("aria-busy", "false");
  }

  /** @param {() => boolean} isCurrent */
  async #layOut(isCurrent) {
    const selected = selectedIds();
    const asked = selected.length ? selected : [...(this.#player?.spellbook ?? [])];
    fill(this.#sheets);
    fill(this.#tools, make("p", {}, say(asked.length ? "laying-out" : "no-cards")));
    if (!asked.length) return;
    const batch = asked.slice(this.#first, this.#first + ENTRIES_AT_ONCE);
    const ids = await Promise.all(batch.map((id) => this.#game.entries.currentId(id)));
    const [summaries] = await Promise.all([
      loadSummaries(ids.filter((id) => id !== null)),
      document.fonts.ready,
    ]);
    const missing = [];
    for (const [position, id] of ids.entries()) {
      const summary = id && summaries.get(id);
      if (!id || !summary) {
        missing.push(batch[position]);
        continue;
      }
      const content = await contentOf(id, summary, this.#player);
      if (position % CARDS_A_SHEET === 0) await yieldToBrowser();
      if (!isCurrent()) return;
      this.#addEntry(summary.name, content);
    }
    if (!isCurrent()) return;
    const missingNote = missing.length > 0 && message(say("not-in-book", { id: missing.join(", ") }));
    fill(
      this.#tools,
      this.#printRow(),
      asked.length > ENTRIES_AT_ONCE && this.#pager(asked.length),
      missingNote,
    );
  }

  #sheetWithRoom() {
    const last = this.#sheets.lastElementChild;
    if (last && last.children.length < CARDS_A_SHEET) return last;
    return this.#sheets.appendChild(make("div", { class: "card-sheet" }));
  }

  /**
   * @param {string} name
   * @param {Node} content
   */
  #addEntry(name, content) {
    /** @type {HTMLElement[]} */
    const counters = [];
    fitToCards(content, (part) => {
      const counter = make("span");
      const text = make("div", { class: "card-text" }, part);
      const body = make("div", { class: "card-body" }, text);
      const foot = make("p", { class: "card-foot" }, make("span", {}, this.#player?.name), counter);
      const element = make("article", { class: "print-card" }, make("h2", {}, name), body, foot);
      this.#sheetWithRoom().append(element);
      counters.push(counter);
      return { element, body, text };
    });
    if (counters.length === 1) return;
    for (const [position, counter] of counters.entries()) fill(counter, `${position + 1}/${counters.length}`);
  }

  #printRow() {
    const count = findAll(".print-card", this.#sheets).length;
    if (!count) return null;
    const sizes = `${say("cards", { count })}, ${say("sheets", { count: this.#sheets.children.length })}.`;
    const print = button(say("print"), () => window.print(), { class: "primary" });
    return make("p", { class: "play-row" }, print, make("span", {}, sizes, " ", say("print-advice")));
  }

  /** @param {number} total */
  #pager(total) {
    const first = this.#first;
    const last = Math.min(first + ENTRIES_AT_ONCE, total);
    return make(
      "p",
      { class: "play-row" },
      say("cards-batch", { from: first + 1, to: last, total }),
      first > 0 && button(say("previous"), () => this.drawFrom(first - ENTRIES_AT_ONCE)),
      last < total && button(say("next"), () => this.drawFrom(last)),
    );
  }
}

/**
 * @param {HTMLElement} holder
 * @param {PlayState} state
 */
export async function startCards(holder, state) {
  const page = new CardsPage(holder, await state.openGame());
  window.addEventListener("hashchange", () => page.drawFrom(0));
  await state.onPlayer((player) => page.setPlayer(player));
}
