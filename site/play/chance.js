// Chances arrive as exact fractions in text ("3/10"), whose terms may be far too long for a float.

import { decimal, say } from "./words.js";

const LONGEST_FRACTION = 25;

function terms(fraction) {
  const [top, bottom = "1"] = String(fraction).split("/");
  return [BigInt(top), BigInt(bottom)];
}

export function toFloat(fraction) {
  const [top, bottom] = terms(fraction);
  return Number((top << 64n) / bottom) / 2 ** 64;
}

/** "0%" and "100%" are kept for what is impossible and what is certain. */
export function percent(fraction) {
  const [top, bottom] = terms(fraction);
  const worded = (number, places = 1) => say("percent", { number: decimal(number, places) });
  if (top === 0n || top === bottom) return worded(top === 0n ? 0 : 100);
  if (top * 10_000n < bottom) return `<\u00a0${worded(0.01, 2)}`;
  if (top * 10_000n > bottom * 9_999n) return `>\u00a0${worded(99.99, 2)}`;
  const places = top * 100n < bottom || top * 100n > bottom * 99n ? 2 : 1;
  const scale = 10n ** BigInt(places);
  const rounded = (200n * scale * top + bottom) / (2n * bottom);
  return worded(Number(rounded) / Number(scale), places);
}

export function isShort(fraction) {
  return fraction.length <= LONGEST_FRACTION;
}

/** For each chance in order, the chance of that value or a later one. */
export function tails(fractions) {
  const all = fractions.map(terms);
  const divisor = (a, b) => {
    while (b) [a, b] = [b, a % b];
    return a;
  };
  const common = all.reduce((so, [, it]) => (so % it ? (so / divisor(so, it)) * it : so), 1n);
  let left = common;
  return all.map(([top, bottom]) => {
    const tail = `${left}/${common}`;
    left -= top * (common / bottom);
    return tail;
  });
}
