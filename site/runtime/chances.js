// Weights as the odds that a caller gets: values in order, each with its fraction in lowest terms.
import { SIDES } from "./limits.js";
import { compare, gcd, isNumber } from "./numbers.js";
import { objectOf, spellKey } from "./values.js";

/** Numbers rise, true comes before false, words go by their spelling, and an absent value is last. */
function inOrder(weights) {
  const present = [...weights].filter(([value]) => value !== null);
  const all = (test) => present.every(([value]) => test(value));
  if (all(isNumber)) present.sort(([one], [other]) => compare(one, other));
  else if (all((it) => typeof it === "boolean")) present.sort(([one], [other]) => other - one);
  else if (all((it) => typeof it === "string")) present.sort(([one], [other]) => (one < other ? -1 : 1));
  return [...present, ...[...weights].filter(([value]) => value === null)];
}

/** Divide by `factor` as often as it goes. Squaring it keeps the steps few. */
function without(number, factor) {
  if (number % factor) return number;
  const rest = without(number / factor, factor * factor);
  return rest % factor ? rest : rest / factor;
}

/** Euclid is slow on long numbers. A total is mostly a product of the sizes of dice, so go by its primes. */
function reducer(total) {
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
      common *= held < power ? held : power;
    }
    return common === total ? "1" : `${weight / common}/${total / common}`;
  };
}

/** `{"7": "1/6", …}`. Two texts may read alike in one language, and then share a key. */
export function chancesOf(weights, lang) {
  const spelled = new Map();
  for (const [value, weight] of inOrder(weights)) {
    const key = spellKey(value, lang);
    spelled.set(key, (spelled.get(key) ?? 0n) + weight);
  }
  return objectOf(spelled, reducer(weights.total()));
}
