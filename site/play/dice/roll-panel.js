// Rolling, with our dice or with faces from the table, and the results so far.
/** @import { Child } from "../../shared/dom.js" */
/** @import { Faces } from "../state/game.js" */
import { fill, find, make } from "../../shared/dom.js";
import { button, fold } from "../../shared/widgets.js";
import { say } from "../../shared/words.js";
import { errorMessage } from "../wording.js";
import { OwnDice } from "./own-dice.js";

/**
 * @typedef {object} Rollable
 * @property {(faces: Faces) => unknown} attempt Throws what `roll` would throw, and changes nothing.
 * @property {(faces: Faces) => Child | Promise<Child>} roll Pays the costs, and gives what to show.
 */

const ROLLS_KEPT = 10;

export class RollPanel {
  #rollable;
  #ownDice;
  #ownDiceButton;
  #latest = make("div", { class: "roll-latest", role: "status" });
  #earlier = make("div");
  #history = fold(say("earlier-rolls"), this.#earlier);

  // Faces that have been given are never thrown away for ours.
  rollButton = button(
    say("roll"),
    () => (this.#ownDice.isStarted() ? this.#ownDice.rollTyped() : this.roll()),
    { class: "primary" },
  );

  /** @param {Rollable} rollable */
  constructor(rollable) {
    this.#rollable = rollable;
    this.#ownDice = new OwnDice(rollable.attempt, (faces) => this.roll(faces));
    const form = this.#ownDice.element;
    const toggle = async () => {
      await this.showOwnDice(Boolean(form.hidden));
      form.scrollIntoView({ block: "nearest" });
    };
    this.#ownDiceButton = button(say("own-dice"), toggle, {
      "aria-expanded": "false",
      "aria-controls": form.id,
    });
    this.#history.hidden = true;
    this.buttons = make("div", { class: "roll-buttons" }, this.rollButton, this.#ownDiceButton);
    this.results = make("div", { class: "roll" }, form, this.#latest, this.#history);
  }

  /** @param {{label: string, hasDice: boolean, isPossible: boolean}} state `label` words the main button. */
  update({ label, hasDice, isPossible }) {
    fill(this.rollButton, label);
    this.rollButton.disabled = !isPossible;
    this.#ownDiceButton.disabled = !isPossible;
    this.#ownDiceButton.hidden = !hasDice;
    this.#ownDice.update(isPossible);
  }

  /** @param {boolean} isShown */
  async showOwnDice(isShown) {
    this.#ownDice.element.hidden = !isShown;
    this.#ownDiceButton.setAttribute("aria-expanded", String(isShown));
    if (isShown) await this.#ownDice.prompt();
  }

  /** The inputs have changed since the last roll. */
  markStale() {
    this.#latest.classList.add("stale");
  }

  /** @param {Faces} [faces] */
  async roll(faces) {
    try {
      this.#show(await this.#rollable.roll(faces));
    } catch (error) {
      this.#show(errorMessage(error));
    }
    this.#latest.scrollIntoView({ block: "nearest" });
  }

  /** @param {Child} result */
  #show(result) {
    const previous = find(".roll-result", this.#latest);
    if (previous) this.#earlier.prepend(previous);
    this.#earlier.children.item(ROLLS_KEPT)?.remove();
    this.#history.hidden = !this.#earlier.children.length;
    this.#latest.classList.remove("stale");
    fill(this.#latest, result);
  }
}
