// A rule's inputs: which are in view, which are folded, and which the character in play fills.
/** @import { RuleEntry } from "../../runtime/types.js" */
/** @import { Field } from "../controls/control.js" */
/** @import { Game, Values } from "../state/game.js" */
/** @import { CharacterRolls } from "./character-rolls.js" */
import { objectOf, own } from "../../runtime/objects.js";
import { isRequired } from "../../runtime/scene/game.js";
import { fill, make } from "../../shared/dom.js";
import { isSameJson } from "../../shared/json.js";
import { button, fieldGrid } from "../../shared/widgets.js";
import { labelled, say } from "../../shared/words.js";
import { elementsOf, makeField } from "../controls/field.js";

/**
 * @typedef {object} FormStart
 * @property {Values} values What each input holds at first.
 * @property {string[]} fixed The inputs that the page gives. They get no field, and no sheet fills them.
 */

/**
 * @typedef {object} Reading
 * @property {Values} given The inputs that do not come from the sheet.
 * @property {Values} inputs All of them.
 * @property {boolean} isTrial Whether the reader has changed one that the sheet settles.
 */

const USUALLY_IN_VIEW = 4;
const FEWEST_IN_VIEW = 2;
// The parts of a declaration that can change without changing what a control holds.
const NOT_OF_TYPE = ["label", "help", "default", "min", "max"];

/** Some of the inputs, folded away. */
class Fold {
  /** @type {string[]} */
  names = [];
  summary = make("summary");
  fields = fieldGrid();
  element = make("details", { class: "play-fold" }, this.summary, this.fields);
}

export class CalculatorForm {
  #game;
  #rule;
  #start;
  /** @type {Map<string, Field>} */
  #fields = new Map();
  /** @type {CharacterRolls | null} */
  #character = null;
  /**
   * What the sheet supplies before anything is chosen.
   * @type {Map<string, unknown>}
   */
  #supplied = new Map();
  /**
   * The inputs that the reader has set. These win over the sheet.
   * @type {Set<string>}
   */
  #edited = new Set();
  #inView = fieldGrid();
  #sheetFold = new Fold();
  #moreFold = new Fold();
  #reset;

  /**
   * @param {Game} game
   * @param {RuleEntry} rule
   * @param {FormStart} start
   * @param {(changed: HTMLElement) => void} onChange
   */
  constructor(game, rule, start, onChange) {
    this.#game = game;
    this.#rule = rule;
    this.#start = start;
    for (const [name, declared] of Object.entries(rule.inputs)) {
      if (start.fixed.includes(name)) continue;
      const field = makeField(game, declared, () => {
        this.#edited.add(name);
        onChange(field.element);
      });
      field.element.dataset.input = name;
      field.set(start.values[name]);
      this.#fields.set(name, field);
    }
    const reset = () => {
      this.#restore([...this.#edited]);
      onChange(this.#inView);
    };
    this.#reset = button(say("reset"), reset, { class: "quiet" });
    const folds = [this.#sheetFold.element, this.#moreFold.element];
    this.element = make("div", { class: "calc-inputs" }, this.#inView, folds, this.#reset);
  }

  /** @param {string[]} names */
  #restore(names) {
    for (const name of names) {
      this.#edited.delete(name);
      this.#fields.get(name)?.set(this.#start.values[name]);
    }
  }

  /** @param {CharacterRolls | null} character */
  setCharacter(character) {
    const isSame = character && character.player.id === this.#character?.player.id;
    const before = this.#supplied;
    const supplied = Object.entries(character?.valuesFor({}) ?? {});
    this.#character = character;
    this.#supplied = new Map(supplied.filter(([name]) => !this.#start.fixed.includes(name)));
    const names = [...before.keys(), ...this.#supplied.keys()];
    // What the reader typed stays, unless the sheet now gives that input something else.
    this.#restore(names.filter((name) => !isSame || !isSameJson(before.get(name), this.#supplied.get(name))));
    if (!isSame) this.#arrange();
  }

  /** What the reader has set, unchecked. */
  typed() {
    return Object.fromEntries(
      [...this.#edited].map((name) => [name, [this.#typeOf(name), this.#fields.get(name)?.get()]]),
    );
  }

  /** @param {string} name */
  #typeOf(name) {
    return JSON.stringify(this.#rule.inputs[name], (key, part) =>
      NOT_OF_TYPE.includes(key) ? undefined : part,
    );
  }

  /**
   * Sets again what `typed` gave. An input that the author has since removed or given another type is left.
   * @param {Record<string, unknown>} typed
   */
  retype(typed) {
    for (const [name, field] of this.#fields) {
      const kept = own(typed, name);
      if (!Array.isArray(kept) || kept[0] !== this.#typeOf(name)) continue;
      field.set(kept[1]);
      this.#edited.add(name);
    }
  }

  /** @param {string} name */
  #isFilled(name) {
    return this.#supplied.has(name) && Boolean(this.#character?.filled.includes(name));
  }

  /** @param {string[]} names */
  #elementsOf(names) {
    return elementsOf(names.flatMap((name) => this.#fields.get(name) ?? []));
  }

  #arrange() {
    const { inputs } = this.#rule;
    const names = [...this.#fields.keys()];
    const unfilled = names.filter((name) => !this.#isFilled(name));
    const optional = unfilled.filter(
      (name) => !isRequired(inputs[name]) && !inputs[name].picks && !this.#supplied.has(name),
    );
    const allAreOptional = optional.length === unfilled.length;
    const room = Math.max(
      USUALLY_IN_VIEW - (names.length - optional.length),
      allAreOptional ? FEWEST_IN_VIEW : 0,
    );
    // A fold for a single input hides nothing worth the tap.
    this.#moreFold.names = optional.length - room > 1 ? optional.slice(room) : [];
    this.#sheetFold.names = names.filter((name) => this.#isFilled(name));
    const inView = unfilled.filter((name) => !this.#moreFold.names.includes(name));
    // Tables of cells are long, so they go last.
    const tables = inView.filter((name) => inputs[name].picks);
    fill(this.#inView, this.#elementsOf([...inView.filter((name) => !tables.includes(name)), ...tables]));
    for (const fold of [this.#sheetFold, this.#moreFold]) {
      fill(fold.fields, this.#elementsOf(fold.names));
      fold.element.hidden = !fold.names.length;
    }
  }

  /** Loads the entries that the fields name just now. */
  loadEntries() {
    const typed = objectOf(this.#fields, (field) => field.get());
    return this.#game.entries.loadValues(typed, this.#rule.inputs);
  }

  /**
   * Each faulty input is marked and unfolded, and the first fault is thrown.
   * @returns {Reading}
   */
  read() {
    const fromSheet = [...this.#supplied.keys()].filter((name) => !this.#edited.has(name));
    const values = new Map(Object.entries(this.#start.values));
    const faults = [];
    for (const [name, field] of this.#fields) {
      try {
        if (fromSheet.includes(name)) values.delete(name);
        else values.set(name, field.read());
      } catch (error) {
        faults.push(error);
        field.element.closest(".play-fold")?.setAttribute("open", "");
      }
    }
    this.#reset.hidden = !this.#edited.size;
    if (faults.length) throw faults[0];
    const given = Object.fromEntries(values);
    const supplied = this.#character?.valuesFor(given);
    for (const name of fromSheet) {
      values.set(name, own(supplied, name) ?? this.#start.values[name]);
      this.#fields.get(name)?.set(values.get(name));
    }
    const isTrial = [...this.#edited].some((name) => this.#isFilled(name));
    return { given, inputs: Object.fromEntries(values), isTrial };
  }

  /**
   * @param {string[]} names
   * @param {Values} inputs
   */
  #unusualValues(names, inputs) {
    const texts = names.flatMap((name) => {
      const declared = this.#rule.inputs[name];
      const value = own(inputs, name) ?? null;
      if (value === null || isSameJson(value, declared.default)) return [];
      return [labelled(this.#game.text(declared.label), this.#game.show(value, declared))];
    });
    return make("small", {}, texts.join(" · "));
  }

  /**
   * A closed fold still says what it holds, so that nothing sways the answer unseen.
   * @param {Values} inputs
   */
  summarise(inputs) {
    const sheetTitle = say("from-sheet", { name: this.#character?.player.name ?? "" });
    const moreTitle = say("more-inputs", { count: this.#moreFold.names.length });
    fill(this.#sheetFold.summary, sheetTitle, " ", this.#unusualValues(this.#sheetFold.names, inputs));
    fill(this.#moreFold.summary, moreTitle, " ", this.#unusualValues(this.#moreFold.names, inputs));
  }
}
