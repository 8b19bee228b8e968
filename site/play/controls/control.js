// What every control is. Its values are JSON, as rules take them.
/** @import { Declaration, Stored } from "../../runtime/types.js" */
/** @import { Game } from "../state/game.js" */

/**
 * @typedef {object} Control
 * @property {HTMLElement} element
 * @property {() => Stored} get What was typed, unchecked, and null for a blank.
 * @property {(value: Stored) => void} set
 * @property {() => void} [check] Throws for a mistake that `get` cannot express, such as a key given twice.
 * @property {boolean} [isWide] It needs a whole row of the form.
 * @property {boolean} [isGroup] It holds several inputs, so it takes a legend and not a label.
 * @property {boolean} [showsLabel] It shows its own label.
 */

/**
 * A control with its label, its help and its message.
 * @typedef {object} Field
 * @property {HTMLElement} element
 * @property {() => Stored} get
 * @property {(value: Stored) => void} set
 * @property {() => void} [check]
 * @property {() => Stored} read The checked value. If there is none, it shows what is wrong and throws.
 */

/**
 * @typedef {object} ControlSettings
 * @property {Game} game
 * @property {string} id The id of its main input, which the label points to.
 * @property {string} label
 * @property {() => void} onChange
 * @property {(declared: Declaration, label: string) => Field} innerField Makes the field of an item or of a
 *   part.
 */

export {};
