// The values that an input is moved through, to see how the odds move with it.
/** @import { Declaration, Stored } from "../../runtime/types.js" */
/** @import { Game } from "./game.js" */
import { boundsOf } from "./first-values.js";
import { toFloat } from "./fractions.js";
import { isNumeric } from "./outputs.js";
import { pickable } from "./picks.js";

const USUAL_STEPS = 10;
const MOST_STEPS = 40;

/**
 * The values of an input that has few, or null for a number.
 * @param {Game} game
 * @param {Declaration} declared
 * @returns {Stored[] | null}
 */
export function listedValues(game, declared) {
  if (declared.picks) return pickable(game, declared.picks);
  if (isNumeric(declared)) return null;
  const values = declared.type === "boolean" ? [false, true] : game.optionsOf(declared).map(({ id }) => id);
  return values.length <= MOST_STEPS ? values : [];
}

/**
 * All of a short range, or else some way to each side of the present value.
 * @param {Declaration} declared
 * @param {Stored} value
 */
export function usualRange(declared, value) {
  const { low, high } = boundsOf(isNumeric(declared) ? declared : { type: "number" });
  if (high - low <= MOST_STEPS) return { from: Math.ceil(low), to: Math.floor(high) };
  const middle = Math.round(toFloat(value ?? 0));
  const reach = Math.max(USUAL_STEPS / 2, Math.round(Math.abs(middle) / 2));
  const from = Math.max(middle - reach, Math.ceil(low));
  return { from, to: Math.min(from + 2 * reach, Math.floor(high)) };
}

/**
 * The whole numbers between two, in equal strides if they are many.
 * @param {number} from
 * @param {number} to
 */
export function numbersBetween(from, to) {
  const span = Math.abs(to - from);
  const stride = Math.ceil(span / MOST_STEPS) || 1;
  return Array.from(
    { length: Math.floor(span / stride) + 1 },
    (_, step) => Math.min(from, to) + step * stride,
  );
}
