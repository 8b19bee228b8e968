// Weights as the odds that a caller gets: values in order, each with its fraction in lowest terms.
import { SIDES } from "./limits.js";
import { gcd, isNumber } from "./numbers.js";
import { objectOf } from "./objects.js";
import { compareItems } from "./pools.js";
import { spellKey } from "./values.js";

/**
 * @import { Value } from "./values.js"
 * @import { Weights } from "./odds/weights.js"
 */

/**
 * The chance of each value, such as `{"7": "1/6", …}`.
 * @typedef {{[value: string]: string}} Chances
 */

/**
 * Numbers, words and lists rise, true comes before false, and an absent value is last.
 * @type {(values: Value[]) => Value[]}
 */
function inOrder(values) {
  const present = values.filter((value) => value !== null);
  if (present.every((value) => typeof value === "boolean")) {
    present.sort((one, other) => Number(other) - Number(one));
  } else if (present.every((value) => isNumber(value) || typeof value === "string" || Array.isArray(value))) {
    present.sort((one, other) => compareItems(one, other, null));
  }
  return values.includes(null) ? [...present, null] : present;
}

/**
 * Divide by `factor` as often as it goes. Squaring it keeps the steps few.
 * @type {(number: bigint, factor: bigint) => bigint}
 */
function without(number, factor) {
  if (number % factor) return number;
  const rest = without(number / factor, factor * factor);
  return rest % factor ? rest : rest / factor;
}

/**
 * A function that spells a weight over `total` in lowest terms. Euclid's method is slow on long numbers,
 * and a total is mostly a product of the sizes of dice, so its small primes are taken out first.
 * @type {(total: bigint) => (weight: bigint) => string}
 */
function fractionsOf(total) {
  /** @type {[prime: bigint, power: bigint][]} */
  const powers = [];
  let rest = total;
  for (let prime = 2n; prime <= SIDES && rest > 1n; prime++) {
    const smaller = without(rest, prime);
    if (smaller !== rest) powers.push([prime, rest / smaller]);
    rest = smaller;
  }
  return (weight) => {
    let common = gcd(weight, rest);
    for (const [prime, power] of powers) {
      if (weight % prime) continue;
      const held = weight / without(weight, prime);
      if (held < power) common *= held;
      else common *= power;
    }
    return common === total ? "1" : `${weight / common}/${total / common}`;
  };
}

/**
 * Two texts may read alike in one language, and then share a key.
 * @type {(weights: Weights, lang: string) => Chances}
 */
export function chancesOf(weights, lang) {
  /** @type {Map<string, bigint>} */
  const byKey = new Map();
  for (const value of inOrder(weights.values())) {
    const key = spellKey(value, lang);
    byKey.set(key, (byKey.get(key) ?? 0n) + weights.weightOf(value));
  }
  return objectOf(byKey, fractionsOf(weights.total()));
}
