// Exact numbers. A whole number is a JavaScript number within ±2^53; any other is a `Fraction`.
import { RuleError } from "./errors.js";
import { NUMBER } from "./limits.js";

/** @import { StoredNumber } from "./types.js" */

/** @typedef {number | Fraction} Exact */

/** Always in lowest terms, with a `bottom` above one. `exact` makes them. */
export class Fraction {
  /**
   * @param {bigint} top
   * @param {bigint} bottom
   */
  constructor(top, bottom) {
    this.top = top;
    this.bottom = bottom;
  }

  toString() {
    return `${this.top}/${this.bottom}`;
  }
}

/** @type {(value: unknown) => value is Exact} */
export const isNumber = (value) => typeof value === "number" || value instanceof Fraction;

/** @type {(first: bigint, second: bigint) => bigint} */
export function gcd(first, second) {
  while (second) [first, second] = [second, first % second];
  return first < 0n ? -first : first;
}

/**
 * The number `top / bottom`.
 * @type {(top: bigint, bottom?: bigint) => Exact}
 */
export function exact(top, bottom = 1n) {
  if (bottom === 0n) throw new RuleError("division-by-zero");
  const common = bottom < 0n ? -gcd(top, bottom) : gcd(top, bottom);
  [top, bottom] = [top / common, bottom / common];
  if (top > NUMBER || -top > NUMBER || bottom > NUMBER) throw new RuleError("number-too-large");
  return bottom === 1n ? Number(top) : new Fraction(top, bottom);
}

/** @type {(number: Exact) => [top: bigint, bottom: bigint]} */
export function ratio(number) {
  return typeof number === "number" ? [BigInt(number), 1n] : [number.top, number.bottom];
}

/** @type {(stored: StoredNumber) => Exact} */
export function storedNumber(stored) {
  if (typeof stored !== "string") return stored;
  const [top, bottom] = stored.split("/").map(BigInt);
  return exact(top, bottom);
}

/** @type {(left: Exact, right: Exact) => Exact} */
export function add(left, right) {
  if (typeof left === "number" && typeof right === "number" && Number.isSafeInteger(left + right)) {
    return left + right;
  }
  const [[a, b], [c, d]] = [ratio(left), ratio(right)];
  return exact(a * d + c * b, b * d);
}

/** @type {(number: Exact) => Exact} */
export function negate(number) {
  // A minus sign alone would turn 0 into -0.
  return typeof number === "number" ? 0 - number : new Fraction(-number.top, number.bottom);
}

/** @type {(left: Exact, right: Exact) => Exact} */
export const subtract = (left, right) => add(left, negate(right));

/** @type {(left: Exact, right: Exact) => Exact} */
export function multiply(left, right) {
  if (typeof left === "number" && typeof right === "number" && Number.isSafeInteger(left * right)) {
    // Adding zero turns -0 into 0.
    return left * right + 0;
  }
  const [[a, b], [c, d]] = [ratio(left), ratio(right)];
  return exact(a * c, b * d);
}

/** @type {(left: Exact, right: Exact) => Exact} */
export function divide(left, right) {
  const [[a, b], [c, d]] = [ratio(left), ratio(right)];
  return exact(a * d, b * c);
}

/**
 * A division that rounds down, where that of BigInt rounds towards zero.
 * @type {(top: bigint, bottom: bigint) => bigint}
 */
function floorDivide(top, bottom) {
  const quotient = top / bottom;
  return top % bottom !== 0n && top < 0n !== bottom < 0n ? quotient - 1n : quotient;
}

/**
 * It takes the sign of the divisor.
 * @type {(left: Exact, right: Exact) => Exact}
 */
export function remainder(left, right) {
  if (right === 0) throw new RuleError("division-by-zero");
  const [[a, b], [c, d]] = [ratio(left), ratio(right)];
  return exact(a * d - floorDivide(a * d, b * c) * b * c, b * d);
}

/**
 * Negative, zero or positive, as `left` is under, at or over `right`.
 * @type {(left: Exact, right: Exact) => number}
 */
export function compare(left, right) {
  if (typeof left === "number" && typeof right === "number") return left - right;
  const [[a, b], [c, d]] = [ratio(left), ratio(right)];
  return Number(a * d - c * b);
}

/** @type {(number: Exact) => number} */
export const floor = (number) =>
  typeof number === "number" ? number : Number(floorDivide(...ratio(number)));

/** @type {(number: Exact) => number} */
export const ceil = (number) => 0 - floor(negate(number));

/** @type {(number: Exact) => Exact} */
export const abs = (number) => (compare(number, 0) < 0 ? negate(number) : number);

/**
 * Halves go away from zero, as they do at school.
 * @type {(number: Exact) => number}
 */
export function round(number) {
  const [top, bottom] = ratio(abs(number));
  const size = Number((2n * top + bottom) / (2n * bottom));
  return compare(number, 0) < 0 ? 0 - size : size;
}
