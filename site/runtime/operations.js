// The table of operations, which the Python runtime reads too. model/operations.py explains each key.
import table from "../../compiler/sortilege/model/operations.json" with { type: "json" };

/** @import { Translations } from "./types.js" */

/** @typedef {keyof typeof table} OperationName */

/**
 * The operations whose result depends only on the values of their operands.
 * @typedef {{
 *   [Name in OperationName]: (typeof table)[Name] extends {special: boolean} ? never : Name
 * }[OperationName]} PlainName
 */

/**
 * How an operation is printed. An operand that binds less tightly than it `needs` gets brackets.
 * @typedef {{binding: number, needs: number[], text?: string | Translations}} Form
 */

/**
 * @typedef {object} Operation
 * @property {{[name: string]: string}} operands The role of each: value, repeated, binder, parts or word.
 * @property {(number | null)[]} [arity]
 * @property {number} [format]
 * @property {boolean} [special]
 * @property {boolean} [rolls]
 * @property {boolean} [averages]
 * @property {boolean} [folds]
 * @property {number} [bulk]
 * @property {boolean} [grows]
 * @property {number} [odds_cost]
 * @property {boolean} [pairwise]
 * @property {string} [trace]
 * @property {{gives: string}} [function]
 * @property {Form} [phrase]
 * @property {Form} [brief]
 */

/** @type {{[Name in OperationName]: Operation}} */
export const OPERATIONS = table;

/**
 * How many more times a die is thrown at most, unless the author says.
 * @type {{[how: string]: number}}
 */
export const DEFAULT_TIMES = { explode: 9, reroll: 1 };
export const FUDGE_FACES = [-1, 0, 1];
export const SET_LABELS = { face: { en: "Face", fr: "Face" }, size: { en: "Size", fr: "Taille" } };

/**
 * @param {unknown} name
 * @returns {name is OperationName}
 */
export const isOperation = (name) => typeof name === "string" && Object.hasOwn(OPERATIONS, name);

/**
 * @param {OperationName} name
 * @returns {name is PlainName}
 */
export const isPlain = (name) => !OPERATIONS[name].special;

/**
 * Whether the operation can have that many operands.
 * @type {(operation: Operation, count: number) => boolean}
 */
export function takes(operation, count) {
  if (!operation.arity) return count === Object.keys(operation.operands).length;
  const [fewest, most] = operation.arity;
  return (fewest ?? 0) <= count && count <= (most ?? count);
}
