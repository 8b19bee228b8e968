// How the words of an operation go around its operands. Only the brief form is here: the long form is for
// the pages of rules, which Python writes.
import { OPERATIONS } from "./operations.js";
import { fill } from "./texts.js";

/** @import { OperationName } from "./operations.js" */

/**
 * A part of a formula in words, and how tightly it holds together.
 * @typedef {{text: string, binding: number}} Printed
 */

// The bindings that the table of operations uses too.
export const LOOSE = 0;
export const AND = 2;
export const COMPARISON = 4;
export const SUM = 5;
export const PRODUCT = 6;
export const ATOM = 9;

/**
 * In brackets, if it binds less tightly than its place needs.
 * @type {(printed: Printed, needed: number) => string}
 */
export const within = ({ text, binding }, needed) => (binding >= needed ? text : `(${text})`);

/**
 * An operation as the table words it. Surplus operands are listed in the place of the last.
 * @type {(name: OperationName, operands: Printed[], lang: string) => Printed}
 */
export function inForm(name, operands, lang) {
  const row = OPERATIONS[name];
  const { binding, needs, text } = { ...row.phrase, ...row.brief };
  if (binding === undefined || !needs || !text) throw new TypeError(`the table has no phrase for ${name}`);
  const parts = operands.map((operand, position) =>
    within(operand, needs[Math.min(position, needs.length - 1)]),
  );
  const names = Object.keys(row.operands);
  parts.push(parts.splice(names.length - 1).join(", "));
  const details = Object.fromEntries(names.map((operand, position) => [operand, parts[position]]));
  return { text: fill(typeof text === "string" ? { en: text } : text, lang, details), binding };
}
