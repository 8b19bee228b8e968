// Rolling, with our dice or with faces from the table, and the results so far.
import { fill, find, make } from "../../shared/dom.js";
import { button, message, newId, textInput } from "../../shared/widgets.js";
import { say } from "../../shared/words.js";
import { missingDie } from "../state/errors.js";
import { errorMessage } from "../wording.js";

/**
 * Rolls on these faces, or with our dice if there are none, and throws what the rule throws. The roll counts
 * only once the function that it gives is called, which pays its costs and gives what to show.
 * @typedef {(faces: number[] | undefined) => () => HTMLElement} TryRoll
 */

const MOST_FACE_BUTTONS = 20;
const ROLLS_KEPT = 10;

export class RollPanel {
  #tryRoll;
  #latest = make("div", { class: "roll-latest", role: "status" });
  #earlier = make("div");
  #history = make("details", { class: "play-fold", hidden: true });
  #prompt = make("div", { class: "roll-prompt", role: "status" });
  #faces = textInput({ inputmode: "decimal" });
  #submit = make("button", { class: "play-button", type: "submit" }, say("use-faces"));
  #form = make("form", { class: "roll-own", id: newId(), hidden: true });
  #ownDiceButton = button(say("own-dice"), () => this.#toggleForm(), {
    "aria-expanded": "false",
    "aria-controls": this.#form.id,
  });

  rollButton = button(say("roll"), () => this.roll(), { class: "primary" });
  buttons = make("div", { class: "roll-buttons" }, this.rollButton, this.#ownDiceButton);
  results = make("div", { class: "roll" }, this.#form, this.#latest, this.#history);

  /** @param {TryRoll} tryRoll */
  constructor(tryRoll) {
    this.#tryRoll = tryRoll;
    fill(this.#history, make("summary", {}, say("earlier-rolls")), this.#earlier);
    fill(
      this.#form,
      make("label", { for: this.#faces.id }, say("faces")),
      make("div", { class: "play-row" }, this.#faces, this.#submit),
      this.#prompt,
    );
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#rollTyped();
    });
  }

  /** @param {{label: string, hasDice: boolean, isPossible: boolean}} state `label` words the main button. */
  update({ label, hasDice, isPossible }) {
    fill(this.rollButton, label);
    this.#ownDiceButton.hidden = !hasDice;
    for (const control of [this.rollButton, this.#ownDiceButton, this.#faces, this.#submit]) {
      control.disabled = !isPossible;
    }
    if (this.#form.hidden) return;
    if (isPossible) this.#promptForNextDie();
    else fill(this.#prompt);
  }

  /** The inputs have changed since the last roll. */
  markStale() {
    this.#latest.classList.add("stale");
  }

  /** Rolls with our dice. */
  roll() {
    try {
      const accept = this.#tryRoll(undefined);
      this.#show(accept());
    } catch (error) {
      this.#show(errorMessage(error));
    }
    this.#latest.scrollIntoView({ block: "nearest" });
  }

  /** @param {HTMLElement} result */
  #show(result) {
    const previous = find(".roll-result", this.#latest);
    if (previous) this.#earlier.prepend(previous);
    this.#earlier.children.item(ROLLS_KEPT)?.remove();
    this.#history.hidden = !this.#earlier.children.length;
    this.#latest.classList.remove("stale");
    fill(this.#latest, result);
  }

  #toggleForm() {
    this.#form.hidden = !this.#form.hidden;
    this.#ownDiceButton.setAttribute("aria-expanded", String(!this.#form.hidden));
    if (this.#form.hidden) return;
    this.#promptForNextDie();
    this.#form.scrollIntoView({ block: "nearest" });
  }

  /**
   * Tries the faces that are typed. If they make a whole roll it calls back, and else it says what is
   * lacking.
   * @param {(accept: () => HTMLElement, faceCount: number) => void} onWhole
   */
  #tryTyped(onWhole) {
    const typed = this.#faces.value.split(/[\s,;.+]+/).filter(Boolean);
    const wrong = typed.find((face) => !/^\d{1,9}$/.test(face));
    if (wrong) {
      fill(this.#prompt, message(say("not-a-face", { typed: wrong })));
      return;
    }
    try {
      onWhole(this.#tryRoll(typed.map(Number)), typed.length);
    } catch (error) {
      const sides = missingDie(error);
      if (sides) this.#askForFace(sides, typed);
      else fill(this.#prompt, errorMessage(error));
    }
  }

  #promptForNextDie() {
    this.#tryTyped((_, faceCount) =>
      fill(this.#prompt, faceCount === 0 && make("p", {}, say("no-dice-needed"))),
    );
  }

  #rollTyped() {
    this.#tryTyped((accept) => {
      this.#show(accept());
      this.#faces.value = "";
      this.#promptForNextDie();
      this.#latest.scrollIntoView({ block: "nearest" });
    });
  }

  /**
   * @param {number} sides
   * @param {string[]} typed
   */
  #askForFace(sides, typed) {
    if (typed.length) this.#faces.value = `${typed.join(" ")} `;
    const faces =
      sides <= MOST_FACE_BUTTONS ? Array.from({ length: sides }, (_, index) => String(index + 1)) : [];
    const buttons = faces.map((face) => button(face, () => this.#addFace(face), { value: face }));
    fill(
      this.#prompt,
      make("p", {}, say(typed.length ? "next-die" : "first-die", { sides })),
      make("div", { class: "face-buttons" }, buttons),
    );
  }

  /** @param {string} face */
  #addFace(face) {
    this.#faces.value = `${this.#faces.value.trim()} ${face}`.trim();
    this.#rollTyped();
    // The buttons have been drawn again, which lost the focus.
    (find(`[value="${face}"]`, this.#prompt) ?? this.#ownDiceButton).focus({ preventScroll: true });
  }
}
