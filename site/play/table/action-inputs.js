// The inputs of an action. What the player must decide is in view, and the rest is folded away.
/** @import { Action, ActionInput } from "../../runtime/scene/scene.mjs" */
/** @import { Declaration } from "../../runtime/types.js" */
/** @import { Action as WrittenAction } from "../../runtime/scene/sheets.js" */
/** @import { Field } from "../controls/control.js" */
/** @import { Values } from "../state/game.js" */
/** @import { Screen } from "./screen.js" */
import { objectOf, own } from "../../runtime/objects.js";
import { findAll } from "../../shared/dom.js";
import { fieldGrid, fold } from "../../shared/widgets.js";
import { say } from "../../shared/words.js";
import { makeField } from "../controls/field.js";
import { inputsOf } from "../state/actions.js";
import { firstValue } from "../state/first-values.js";
import { ChoiceField } from "./chips.js";
import { InTheBook } from "./in-the-book.js";

/**
 * @param {ActionInput} input
 * @param {Declaration} declared
 */
function isChosenFromList({ choices }, declared) {
  const isOpen = declared.type === "measure" || (declared.type === "choice" && declared.open);
  return Boolean(choices) && !isOpen && !declared.picks;
}

/**
 * Of a table of cells, only those that are allowed.
 * @param {Field} field
 * @param {ActionInput["choices"]} allowed Undefined if all are.
 */
function showCells(field, allowed) {
  for (const cell of findAll(".pick", field.element)) {
    const value = cell.querySelector("input")?.getAttribute("value");
    cell.hidden = Boolean(allowed && value && !allowed.some(({ id }) => id === value));
  }
}

export class ActionInputs {
  #game;
  #declarations;
  /** The inputs in view that name an entry, such as a spell. */
  #entryInputs;
  #inTheBook;
  /** @type {Map<string, Field>} */
  #fields = new Map();
  /**
   * The inputs that the player has set. The others show what the scene would use.
   * @type {Set<string>}
   */
  #edited = new Set();

  /**
   * @param {Screen} screen
   * @param {string} actor
   * @param {Action} action
   * @param {WrittenAction} written
   * @param {Values} lastTime What was decided the last time that this character took the action.
   * @param {() => void} onChange
   */
  constructor(screen, actor, action, written, lastTime, onChange) {
    const { game } = screen;
    const declarations = inputsOf(game.entries, written);
    this.#inTheBook = new InTheBook(screen, actor);
    this.#game = game;
    this.#declarations = declarations;
    for (const [name, input] of Object.entries({ ...action.inputs, ...action.filled })) {
      const declared = declarations[name];
      const onEdit = () => {
        this.#edited.add(name);
        onChange();
      };
      const isListed = input.asked && isChosenFromList(input, declared);
      const field = isListed ? new ChoiceField(input, onEdit) : makeField(game, declared, onEdit);
      field.element.dataset.input = name;
      this.#fields.set(name, field);
      if (!input.required || !Object.hasOwn(action.inputs, name)) continue;
      // A made-up number or choice would pass for the player's own, but these controls cannot be blank.
      const cannotBeBlank = declared.picks || ["boolean", "list", "map", "record"].includes(declared.type);
      const only = isListed && input.choices?.length === 1 ? input.choices[0].id : null;
      const last = own(lastTime, name) ?? null;
      const isStillListed = !isListed || input.choices?.some(({ id }) => id === last);
      const start =
        only ?? (isStillListed ? last : null) ?? (cannotBeBlank ? firstValue(game, declared) : null);
      field.set(start);
      if (start !== null) this.#edited.add(name);
    }
    const names = Object.keys(action.inputs);
    const options = names.filter((name) => !action.inputs[name].asked);
    const filled = Object.keys(action.filled);
    const asked = names.filter((name) => action.inputs[name].asked);
    this.#entryInputs = asked.filter((name) => declarations[name].type === "ref");
    const ofAction = inputsOf(game.entries, { ...written, targets: undefined });
    this.asked = this.#row(asked.filter((name) => Object.hasOwn(ofAction, name)));
    // Their choices may depend on the target, so they come after it.
    this.askedOfTarget = this.#row(asked.filter((name) => !Object.hasOwn(ofAction, name)));
    this.folded = [
      this.#entryInputs.length > 0 && this.#inTheBook.element,
      options.length > 0 && fold(say("more-inputs", { count: options.length }), this.#row(options)),
      filled.length > 0 && fold(say("filled-for", { name: actor }), this.#row(filled)),
    ];
  }

  /** @param {string[]} names */
  #row(names) {
    return fieldGrid(names.map((name) => this.#fields.get(name)?.element));
  }

  /** What the player has set. It throws if any of it is faulty. */
  read() {
    const edited = new Map([...this.#fields].filter(([name]) => this.#edited.has(name)));
    const values = Object.entries(objectOf(edited, (field) => field.read()));
    return Object.fromEntries(values.filter(([, value]) => value !== null));
  }

  /**
   * Forgets each choice that is no longer allowed, since its chip is gone. Gives whether there was one.
   * @param {Action} action As it stands with what has been set.
   * @param {boolean} isOverruled
   */
  dropStale({ filled }, isOverruled) {
    const stale = [...this.#edited].filter((name) => {
      const [field, choices] = [this.#fields.get(name), own(filled, name)?.choices];
      const value = field instanceof ChoiceField ? field.get() : null;
      return !isOverruled && value !== null && choices?.every(({ id }) => id !== String(value));
    });
    for (const name of stale) this.#edited.delete(name);
    return stale.length > 0;
  }

  /**
   * @param {Action} action As it stands with what has been set.
   * @param {boolean} isOverruled The GM may then choose what the character could not.
   */
  show(action, isOverruled) {
    for (const [name, input] of Object.entries({ ...action.inputs, ...action.filled })) {
      const field = this.#fields.get(name);
      if (!field) continue;
      const all = this.#game.optionsOf(this.#declarations[name]).map(({ id, name }) => ({ id, label: name }));
      if (field instanceof ChoiceField)
        field.update(isOverruled && all.length ? { ...input, choices: all } : input);
      else showCells(field, isOverruled ? undefined : input.choices);
      if (!this.#edited.has(name)) field.set(input.value);
    }
    this.#inTheBook.show(this.#entryInputs.flatMap((name) => this.#fields.get(name)?.get() ?? []));
  }
}
