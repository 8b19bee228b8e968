// The faces of the reader's own dice, typed or tapped one at a time.
/** @import { Faces } from "../state/game.js" */
/** @import { WantedDie } from "./typed-faces.js" */
import { fill, find, make } from "../../shared/dom.js";
import { Latest } from "../../shared/latest.js";
import { button, message, newId, textInput } from "../../shared/widgets.js";
import { say } from "../../shared/words.js";
import { errorMessage } from "../wording.js";
import { NoFace, TypedFaces } from "./typed-faces.js";

const MOST_NUMBER_BUTTONS = 20;
const MOST_NAME_BUTTONS = 120;
// The innermost steps say little more than "Die".
const MOST_PURPOSES = 3;

/** @param {WantedDie} die */
function namesOf({ sides, faces }) {
  if (faces) return new Set(faces).size <= MOST_NAME_BUTTONS ? [...new Set(faces)] : [];
  return sides <= MOST_NUMBER_BUTTONS ? Array.from({ length: sides }, (_, index) => String(index + 1)) : [];
}

export class OwnDice {
  #attempt;
  #roll;
  #readings = new Latest();
  #prompt = make("div", { class: "roll-prompt", role: "status" });
  #typed = textInput({ inputmode: "decimal" });
  #submit = make("button", { class: "play-button", type: "submit" }, say("use-faces"));
  element = make("form", { class: "roll-own", id: newId(), hidden: true });

  /**
   * @param {(faces: Faces) => unknown} attempt Throws what a roll on these faces would, and changes nothing.
   * @param {(faces: Faces) => Promise<void>} roll
   */
  constructor(attempt, roll) {
    this.#attempt = attempt;
    this.#roll = roll;
    fill(
      this.element,
      this.#prompt,
      make("label", { for: this.#typed.id }, say("faces")),
      make("div", { class: "play-row" }, this.#typed, this.#submit),
    );
    this.element.addEventListener("submit", (event) => {
      event.preventDefault();
      this.rollTyped();
    });
  }

  /** @param {boolean} isPossible */
  update(isPossible) {
    this.#typed.disabled = !isPossible;
    this.#submit.disabled = !isPossible;
    if (!isPossible) fill(this.#prompt);
    else if (!this.element.hidden) this.prompt();
  }

  /** Says what the roll still lacks, and gives whether the faces that are typed make a whole one. */
  async prompt() {
    const isCurrent = this.#readings.start();
    const faces = new TypedFaces(this.#typed.value);
    try {
      await this.#attempt(faces.next);
    } catch (error) {
      if (isCurrent())
        fill(this.#prompt, error instanceof NoFace ? this.#askFor(error, faces.count) : errorMessage(error));
      return false;
    }
    if (!isCurrent()) return false;
    if (faces.hasMore()) fill(this.#prompt, message(say("too-many-faces", { count: faces.count })));
    else fill(this.#prompt, faces.count === 0 && make("p", {}, say("no-dice-needed")));
    return !faces.hasMore();
  }

  /**
   * @param {NoFace} lacking
   * @param {number} given
   */
  #askFor({ die, typed }, given) {
    const details = { count: die.wanted, sides: die.sides, typed };
    this.#typed.inputMode = die.faces ? "text" : "decimal";
    if (typed) return message(say(die.faces ? "not-a-named-face" : "not-a-face", details));
    const numbered = given ? "next-dice" : "first-dice";
    const buttons = namesOf(die).map((name) => button(name, () => this.#addFace(name), { value: name }));
    return [
      make("p", { class: "roll-purpose" }, die.purpose.slice(0, MOST_PURPOSES).join(" › ")),
      make("p", {}, say(die.faces ? "named-dice" : numbered, details)),
      make("div", { class: die.faces ? "face-buttons named" : "face-buttons" }, buttons),
    ];
  }

  /** Whether the reader has begun to give faces, and can see them. */
  isStarted() {
    return !this.element.hidden && this.#typed.value.trim() !== "";
  }

  async rollTyped() {
    if (!(await this.prompt())) return;
    const faces = new TypedFaces(this.#typed.value);
    this.#typed.value = "";
    await this.#roll(faces.next);
    // The form is gone if its drawer has closed.
    if (this.element.offsetParent) await this.prompt();
  }

  /** @param {string} name */
  async #addFace(name) {
    this.#typed.value = `${this.#typed.value.trim()} ${name} `.trimStart();
    await this.rollTyped();
    // The buttons have been drawn again, which lost the focus.
    (find(`[value="${CSS.escape(name)}"]`, this.#prompt) ?? this.#submit).focus({ preventScroll: true });
  }
}
