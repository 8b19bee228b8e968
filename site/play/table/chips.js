// Choices that take one tap.
/** @import { ActionInput } from "../../runtime/scene/scene.mjs" */
/** @import { Stored } from "../../runtime/types.js" */
/** @import { Attributes, Child } from "../../shared/dom.js" */
/** @import { Field } from "../controls/control.js" */
import { fill, keepingFocus, make } from "../../shared/dom.js";
import { isSameJson } from "../../shared/json.js";
import { button, newId } from "../../shared/widgets.js";
import { alphabetically, say } from "../../shared/words.js";
import { picker } from "../controls/picker.js";

const MOST_CHIPS = 12;

/**
 * @param {string} key It is the same each time that the chip is drawn, so that the chip keeps the focus.
 * @param {Child} label
 * @param {boolean} isPressed
 * @param {() => unknown} onPress
 * @param {Attributes} attributes
 */
export function chip(key, label, isPressed, onPress, attributes = {}) {
  return button(label, onPress, { "data-key": key, "aria-pressed": String(isPressed), ...attributes });
}

/**
 * @param {string} legend
 * @param {Child[]} children
 */
export function group(legend, ...children) {
  return make("fieldset", { class: "field wide table-group" }, make("legend", {}, legend), children);
}

/**
 * An input whose choices the scene lists. A few, or the favourites, are chips, and any others are in a menu.
 * @implements {Field}
 */
export class ChoiceField {
  #input;
  #onChange;
  /** @type {Stored} */
  #value = null;
  #chips = make("div", { class: "table-chips" });
  #others = make("div");
  /** @type {ReturnType<typeof picker> | undefined} */
  #menu;

  /**
   * @param {ActionInput} input
   * @param {() => void} onChange
   */
  constructor(input, onChange) {
    this.#input = input;
    this.#onChange = onChange;
    const help = input.help && make("p", { class: "field-help" }, input.help);
    this.element = group(input.label ?? "", this.#chips, this.#others, help);
    this.#draw();
  }

  /** @param {ActionInput} input What is allowed may depend on the other inputs. */
  update(input) {
    if (!input.choices || isSameJson(input.choices, this.#input.choices)) return;
    this.#input = input;
    this.#draw();
  }

  #split() {
    const { choices = [], favourites = [] } = this.#input;
    const isNear = (/** @type {{id: string}} */ { id }) =>
      choices.length <= MOST_CHIPS || favourites.includes(id);
    return { near: choices.filter(isNear), far: choices.filter((choice) => !isNear(choice)) };
  }

  #draw() {
    const { near, far } = this.#split();
    const { choices, optional } = this.#input;
    this.element.hidden = choices?.length === 1 && !optional;
    const options = far.map(({ id, label }) => ({ id, name: label }));
    if (this.#input.type === "ref") options.sort((first, second) => alphabetically(first.name, second.name));
    const [id, blank] = [newId(), say(near.length ? "another-one" : "choose-one")];
    this.#menu = far.length
      ? picker(options, { id, blank, onChange: () => this.#choose(this.#menu?.get()) })
      : undefined;
    fill(
      this.#others,
      this.#menu && [make("label", { for: id, class: "play-unseen" }, this.#input.label), this.#menu.element],
    );
    this.set(this.#value);
  }

  /** @param {Stored} value */
  #choose(value) {
    this.set(value);
    this.#onChange();
  }

  get() {
    return this.#value;
  }

  read() {
    return this.#value;
  }

  /** @param {Stored} value */
  set(value) {
    this.#value = value;
    // The id of a choice is a text, even where the value is a number.
    const chosenId = value === null ? null : String(value);
    const { near, far } = this.#split();
    const chips = near.map(({ id, label }) => {
      const isChosen = id === chosenId;
      return chip(id, label, isChosen, () => this.#choose(isChosen && this.#input.optional ? null : id));
    });
    keepingFocus(this.#chips, () => fill(this.#chips, chips));
    this.#menu?.set(far.some(({ id }) => id === chosenId) ? chosenId : null);
  }
}
