// What the book says of the entries that are chosen, so that the GM need not leave the table to read it.
/** @import { Screen } from "./screen.js" */
import { loadSummaries } from "../../shared/data.js";
import { fill, make } from "../../shared/dom.js";
import { Latest } from "../../shared/latest.js";
import { fold } from "../../shared/widgets.js";
import { say } from "../../shared/words.js";
import { fillFormulas } from "../formulas/values.js";
import { loadPlayer } from "../state/player.js";
import { errorMessage } from "../wording.js";

export class InTheBook {
  #screen;
  #actor;
  /** @type {string[]} */
  #ids = [];
  #draws = new Latest();
  #summaries = make("div", { class: "table-summaries" });
  element = fold(say("in-the-book"), this.#summaries);

  /**
   * @param {Screen} screen
   * @param {string} actor Whose values the formulas show.
   */
  constructor(screen, actor) {
    this.#screen = screen;
    this.#actor = actor;
    this.element.addEventListener("toggle", () => this.#draw());
  }

  /** @param {string[]} ids */
  show(ids) {
    this.#ids = ids;
    // It keeps its place while it is empty, so that the targets do not move under the thumb.
    this.element.style.visibility = ids.length ? "" : "hidden";
    this.#draw();
  }

  #loadActor() {
    const { game, table } = this.#screen;
    const saved = table
      .scene()
      .toJSON()
      .characters.find(({ name }) => name === this.#actor);
    return saved ? loadPlayer(game, { id: "", ...saved }, game.sheet(saved.sheet)) : null;
  }

  async #draw() {
    if (!this.element.open) return;
    const [ids, isCurrent] = [this.#ids, this.#draws.start()];
    try {
      const [summaries, actor] = await Promise.all([loadSummaries(ids), this.#loadActor()]);
      const parts = ids.flatMap((id) => summaries.get(id)?.body ?? []);
      await Promise.all(parts.map((part) => fillFormulas(part, actor)));
      if (isCurrent()) fill(this.#summaries, parts);
    } catch (error) {
      fill(this.#summaries, errorMessage(error));
    }
  }
}
