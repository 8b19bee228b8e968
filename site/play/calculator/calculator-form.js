// A rule's inputs: which are in view, which are folded, and which the character in play fills.
/** @import { RuleEntry, StoredFormula } from "../../runtime/types.js" */
/** @import { Field } from "../controls/control.js" */
/** @import { Game, Values } from "../state/game.js" */
/** @import { Player } from "../state/player.js" */
import { objectOf, own } from "../../runtime/objects.js";
import { namesIn } from "../../runtime/trees.js";
import { fill, make } from "../../shared/dom.js";
import { isSameJson } from "../../shared/json.js";
import { button } from "../../shared/widgets.js";
import { labelled, say } from "../../shared/words.js";
import { elementsOf, makeField } from "../controls/field.js";
import { isRequired } from "../state/game.js";

/**
 * @typedef {object} FormStart
 * @property {Values} values What each input holds at first.
 * @property {string[]} given The inputs that the page gives, which no sheet fills.
 * @property {string[]} fixed Those of them that get no field.
 */

const USUALLY_IN_VIEW = 4;
const FEWEST_IN_VIEW = 2;

/** Some of the inputs, folded away. */
class Fold {
  /** @type {string[]} */
  names = [];
  summary = make("summary");
  fields = make("div", { class: "play-fields" });
  element = make("details", { class: "play-fold" }, this.summary, this.fields);
}

export class CalculatorForm {
  #game;
  #rule;
  #start;
  /** @type {Map<string, Field>} */
  #fields = new Map();
  /** @type {Player | null} */
  #player = null;
  /** @type {Map<string, StoredFormula>} */
  #fills = new Map();
  /**
   * The inputs that the reader has set. These win over the sheet.
   * @type {Set<string>}
   */
  #edited = new Set();
  #inView = make("div", { class: "play-fields" });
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

  /** @param {Player | null} player */
  setPlayer(player) {
    const before = this.#player;
    const filledBefore = [...this.#fills.keys()];
    const fills = Object.entries(player?.sheetRule(this.#rule)?.fills ?? {});
    this.#player = player;
    this.#fills = new Map(fills.filter(([name]) => !this.#start.given.includes(name)));
    if (player && before?.id === player.id) {
      // What the reader typed stays, unless the sheet has changed something that the input is filled from.
      /** @param {string} field */
      const hasChanged = (field) => !isSameJson(own(before.values, field), own(player.values, field));
      const outdated = [...this.#fills].filter(([, { tree }]) => [...namesIn(tree)].some(hasChanged));
      this.#restore(outdated.map(([name]) => name));
    } else {
      this.#restore([...filledBefore, ...this.#fills.keys()]);
      this.#arrange();
    }
  }

  /** @param {string[]} names */
  #elementsOf(names) {
    return elementsOf(names.flatMap((name) => this.#fields.get(name) ?? []));
  }

  #arrange() {
    const { inputs } = this.#rule;
    const names = [...this.#fields.keys()];
    const unfilled = names.filter((name) => !this.#fills.has(name));
    const optional = unfilled.filter((name) => !isRequired(inputs[name]) && !inputs[name].picks);
    const allAreOptional = optional.length === unfilled.length;
    const room = Math.max(
      USUALLY_IN_VIEW - (names.length - optional.length),
      allAreOptional ? FEWEST_IN_VIEW : 0,
    );
    // A fold for a single input hides nothing worth the tap.
    this.#moreFold.names = optional.length - room > 1 ? optional.slice(room) : [];
    this.#sheetFold.names = names.filter((name) => this.#fills.has(name));
    const inView = unfilled.filter((name) => !this.#moreFold.names.includes(name));
    // Tables of cells are long, so they go last.
    const tables = inView.filter((name) => inputs[name].picks);
    fill(this.#inView, this.#elementsOf([...inView.filter((name) => !tables.includes(name)), ...tables]));
    for (const fold of [this.#sheetFold, this.#moreFold]) {
      fill(fold.fields, this.#elementsOf(fold.names));
      fold.element.hidden = !fold.names.length;
    }
  }

  #namesFromSheet() {
    return [...this.#fills.keys()].filter((name) => !this.#edited.has(name));
  }

  /** Loads the entries that the fields name just now. */
  loadEntries() {
    const typed = objectOf(this.#fields, (field) => field.get());
    return this.#game.entries.loadValues(typed, this.#rule.inputs);
  }

  /**
   * The inputs that the sheet does not fill, checked. Each faulty one is marked and unfolded, and the first
   * fault is thrown.
   */
  read() {
    const inputs = new Map(Object.entries(this.#start.values));
    const fromSheet = this.#namesFromSheet();
    const faults = [];
    for (const [name, field] of this.#fields) {
      try {
        if (!fromSheet.includes(name)) inputs.set(name, field.read());
      } catch (error) {
        faults.push(error);
        field.element.closest(".play-fold")?.setAttribute("open", "");
      }
    }
    this.#reset.hidden = !this.#edited.size;
    if (faults.length) throw faults[0];
    return Object.fromEntries(inputs);
  }

  /**
   * Works out the other inputs from the sheet, into `inputs` and into their fields.
   * @param {Values} inputs It has a key for each.
   */
  fillFromSheet(inputs) {
    if (!this.#player) return;
    for (const name of this.#namesFromSheet()) {
      inputs[name] = this.#player.fill(this.#rule, name, inputs);
      this.#fields.get(name)?.set(inputs[name]);
    }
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
    const sheetTitle = say("from-sheet", { name: this.#player?.name ?? "" });
    const moreTitle = say("more-inputs", { count: this.#moreFold.names.length });
    fill(this.#sheetFold.summary, sheetTitle, " ", this.#unusualValues(this.#sheetFold.names, inputs));
    fill(this.#moreFold.summary, moreTitle, " ", this.#unusualValues(this.#moreFold.names, inputs));
  }
}
