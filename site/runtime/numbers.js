// Exact numbers. A whole number is a JavaScript number within ±2^53; any other is a `Fraction`.
import { RuleError } from "./errors.js";
import { NUMBER } from "./limits.js";

export class Fraction {
  constructor(top, bottom) {
    this.top = top;
    this.bottom = bottom;
  }

  toString() {
    return `${this.top}/${this.bottom}`;
  }
}

export const isNumber = (value) => typeof value === "number" || value instanceof Fraction;

export function gcd(first, second) {
  while (second) [first, second] = [second, first % second];
  return first < 0n ? -first : first;
}

/** The number `top / bottom`, from two BigInts. */
export function exact(top, bottom = 1n) {
  if (bottom === 0n) throw new RuleError("division-by-zero");
  const common = bottom < 0n ? -gcd(top, bottom) : gcd(top, bottom);
  [top, bottom] = [top / common, bottom / common];
  if (top > NUMBER || -top > NUMBER || bottom > NUMBER) throw new RuleError("number-too-large");
  return bottom === 1n ? Number(top) : new Fraction(top, bottom);
}

export function ratio(number) {
  if (typeof number === "number") return [BigInt(number), 1n];
  if (number instanceof Fraction) return [number.top, number.bottom];
  throw new TypeError("not a number");
}

/** A number from the registry, where one that is not whole is written `"7/2"`. */
export function storedNumber(stored) {
  return typeof stored === "string" ? exact(...stored.split("/").map(BigInt)) : stored;
}

const bothWhole = (left, right) => typeof left === "number" && typeof right === "number";

export function add(left, right) {
  if (bothWhole(left, right) && Number.isSafeInteger(left + right)) return left + right;
  const [[a, b], [c, d]] = [ratio(left), ratio(right)];
  return exact(a * d + c * b, b * d);
}

export function negate(number) {
  return typeof number === "number" ? 0 - number : new Fraction(-number.top, number.bottom);
}

export const subtract = (left, right) => add(left, negate(right));

export function multiply(left, right) {
  // Adding zero turns -0 into 0.
  if (bothWhole(left, right) && Number.isSafeInteger(left * right)) return left * right + 0;
  const [[a, b], [c, d]] = [ratio(left), ratio(right)];
  return exact(a * c, b * d);
}

export function divide(left, right) {
  const [[a, b], [c, d]] = [ratio(left), ratio(right)];
  return exact(a * d, b * c);
}

function floored(top, bottom) {
  const quotient = top / bottom;
  return top % bottom !== 0n && top < 0n !== bottom < 0n ? quotient - 1n : quotient;
}

/** It takes the sign of the divisor. */
export function remainder(left, right) {
  if (right === 0) throw new RuleError("division-by-zero");
  const [[a, b], [c, d]] = [ratio(left), ratio(right)];
  return exact(a * d - floored(a * d, b * c) * b * c, b * d);
}

/** Negative, zero or positive, as `left` is under, at or over `right`. */
export function compare(left, right) {
  if (bothWhole(left, right)) return left - right;
  const [[a, b], [c, d]] = [ratio(left), ratio(right)];
  return Number(a * d - c * b);
}

export const floor = (number) => (typeof number === "number" ? number : Number(floored(...ratio(number))));
export const ceil = (number) => negate(floor(negate(number)));
export const abs = (number) => (compare(number, 0) < 0 ? negate(number) : number);

/** Halves go away from zero, as they do at school. */
export function round(number) {
  const [top, bottom] = ratio(abs(number));
  const size = Number((2n * top + bottom) / (2n * bottom));
  return compare(number, 0) < 0 ? negate(size) : size;
}
