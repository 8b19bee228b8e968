// A form of values, of which only those that the GM touches are given.
/** @import { Declarations } from "../../runtime/types.js" */
/** @import { Game, Values } from "../state/game.js" */
import { own } from "../../runtime/objects.js";
import { fieldGrid } from "../../shared/widgets.js";
import { sheetFields } from "../characters/sheet-fields.js";

export class ChangedValues {
  #fields;
  /** @type {Set<string>} */
  #touched = new Set();

  /**
   * @param {Game} game
   * @param {Declarations} declarations
   * @param {Values} values What the fields show at first.
   */
  constructor(game, declarations, values) {
    this.#fields = sheetFields(game, declarations, (name) => this.#touched.add(name));
    for (const [name, field] of Object.entries(this.#fields)) field.set(own(values, name));
  }

  /** @param {string[]} names */
  row(names = Object.keys(this.#fields)) {
    return fieldGrid(names.map((name) => this.#fields[name].element));
  }

  isTouched() {
    return this.#touched.size > 0;
  }

  /**
   * It throws if one of them is faulty.
   * @returns {Values}
   */
  read() {
    return Object.fromEntries([...this.#touched].map((name) => [name, this.#fields[name].read()]));
  }
}
