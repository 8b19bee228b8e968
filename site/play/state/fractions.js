// The runtime spells an exact number as text, such as "3/10". Its terms may be far too long for a float.
/** @import { StoredNumber } from "../../runtime/types.js" */
import { gcd } from "../../runtime/numbers.js";

/** @param {StoredNumber} fraction */
export function termsOf(fraction) {
  const [top, bottom = "1"] = String(fraction).split("/");
  return { top: BigInt(top), bottom: BigInt(bottom) };
}

/** @param {StoredNumber} fraction */
export function toFloat(fraction) {
  const { top, bottom } = termsOf(fraction);
  return Number((top << 64n) / bottom) / 2 ** 64;
}

/**
 * For each chance in order, the chance of that value or a later one.
 * @param {string[]} chances
 */
export function chancesOrMore(chances) {
  const fractions = chances.map(termsOf);
  let common = 1n;
  for (const { bottom } of fractions) if (common % bottom) common = (common / gcd(common, bottom)) * bottom;
  let left = common;
  return fractions.map(({ top, bottom }) => {
    const orMore = `${left}/${common}`;
    left -= top * (common / bottom);
    return orMore;
  });
}
