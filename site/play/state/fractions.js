// The runtime spells an exact number as text, such as "3/10". Its terms may be far too long for a float.
/** @import { StoredNumber } from "../../runtime/types.js" */
import { gcd } from "../../runtime/numbers.js";

// Longer terms are scaled down to this many digits, which is more than a float holds.
const FLOAT_DIGITS = 20;

/** @param {StoredNumber} fraction */
export function termsOf(fraction) {
  const [top, bottom = "1"] = String(fraction).split("/");
  return { top: BigInt(top), bottom: BigInt(bottom) };
}

/** @param {StoredNumber} fraction */
export function toFloat(fraction) {
  const [top, bottom = "1"] = String(fraction).split("/");
  const shift = Math.max(bottom.length - FLOAT_DIGITS, 0);
  return Number(`${top}e-${shift}`) / Number(`${bottom}e-${shift}`);
}

/**
 * For each chance in order, the chance of that value or a later one. Each is worked out when it is asked for.
 * @param {string[]} chances
 * @returns {Generator<string, undefined>}
 */
export function* chancesOrMore(chances) {
  let [left, common] = [1n, 1n];
  for (const chance of chances) {
    yield `${left}/${common}`;
    const { top, bottom } = termsOf(chance);
    const scale = bottom / gcd(common, bottom);
    common *= scale;
    left = left * scale - top * (common / bottom);
  }
}
