// The values that an input is moved through, to see how the odds move with it.
/** @import { Declaration, NumberType, Stored } from "../../runtime/types.js" */
/** @import { Game } from "./game.js" */
import { boundsOf } from "./first-values.js";
import { toFloat } from "./fractions.js";
import { isNumeric } from "./outputs.js";
import { pickable } from "./picks.js";

const USUAL_STEPS = 10;
const MOST_STEPS = 40;
const FEWEST_STEPS = 4;
const FINEST_SCALE = 1e6;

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
  /** @type {NumberType} */
  const bounded = isNumeric(declared) ? declared : { type: "number" };
  const { low, high } = boundsOf(bounded);
  if (high - low <= MOST_STEPS) return { from: bounded.min, to: bounded.max };
  const middle = Math.round(toFloat(value ?? 0));
  const reach = Math.max(USUAL_STEPS / 2, Math.round(Math.abs(middle) / 2));
  const from = Math.max(middle - reach, Math.ceil(low));
  return { from, to: Math.min(from + 2 * reach, Math.floor(high)) };
}

/**
 * The numbers between two, in equal strides. They are whole, unless that gives few and the input takes fractions.
 * @param {Declaration} declared
 * @param {Stored[]} ends
 * @returns {Stored[]}
 */
export function numbersBetween(declared, ends) {
  const [low, high] = ends.map(toFloat).sort((first, second) => first - second);
  let scale = 1;
  while (declared.type === "number" && scale < FINEST_SCALE && (high - low) * scale < FEWEST_STEPS)
    scale *= 10;
  const first = Math.round(low * scale);
  const span = Math.round(high * scale) - first;
  const stride = Math.ceil(span / MOST_STEPS) || 1;
  const scaled = Array.from({ length: Math.floor(span / stride) + 1 }, (_, step) => first + step * stride);
  return scale === 1 ? scaled : scaled.map((number) => `${number}/${scale}`);
}
