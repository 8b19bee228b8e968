// The sum or the difference of two independent numbers.
import { add, subtract } from "../numbers.js";
import { asInteger, asNumber } from "../values.js";
import { COSTS } from "./costs.js";
import { Weights } from "./weights.js";

/** @import { WeightBuilder } from "./weights.js" */

// A list as short as this is not worth cutting in two.
const FEW_WEIGHTS = 16;

/**
 * With a `sign` of -1, `right` is taken away.
 * @type {(builder: WeightBuilder, left: Weights, right: Weights, sign?: 1 | -1) => Weights}
 */
export function summed(builder, left, right, sign = 1) {
  const operate = sign > 0 ? add : subtract;
  const [firsts, seconds] = [numbersWithNoGap(left), numbersWithNoGap(right)];
  if (!firsts || !seconds)
    return builder.combine(left, right, (first, second) => operate(asNumber(first), asNumber(second)));
  builder.spendOnPairs(left, right);
  if (sign < 0) seconds.reverse();
  const lowest = asInteger(operate(firsts[0], seconds[0]));
  const weights = convolved(
    firsts.map((number) => left.weightOf(number)),
    seconds.map((number) => right.weightOf(number)),
  );
  const sums = new Weights(weights.map((weight, place) => [add(lowest, place), weight]));
  builder.spend(sums.size * COSTS.kept);
  return sums;
}

/**
 * The values from the lowest up, or null unless they are whole numbers in a row.
 * @type {(weights: Weights) => number[] | null}
 */
function numbersWithNoGap(weights) {
  const numbers = weights.values();
  if (!numbers.every((value) => typeof value === "number")) return null;
  numbers.sort((one, other) => one - other);
  return numbers[numbers.length - 1] - numbers[0] + 1 === numbers.length ? numbers : null;
}

/**
 * The weights of a sum, from those of its terms, each from its lowest number up.
 * This is a product of two polynomials. Karatsuba's method makes it from three products of halves, not four.
 * @type {(long: bigint[], short: bigint[]) => bigint[]}
 */
function convolved(long, short) {
  if (long.length < short.length) return convolved(short, long);
  const weights = Array.from({ length: short.length && long.length + short.length - 1 }, () => 0n);
  if (short.length <= FEW_WEIGHTS) {
    for (const [shift, weight] of short.entries())
      for (let place = 0; place < long.length; place++) weights[shift + place] += weight * long[place];
    return weights;
  }
  const half = long.length >> 1;
  const low = convolved(long.slice(0, half), short.slice(0, half));
  const high = convolved(long.slice(half), short.slice(half));
  const both = convolved(halvesAdded(long, half), halvesAdded(short, half));
  for (const [turn, part] of [low, high].entries()) {
    for (const [place, weight] of part.entries()) {
      weights[turn * 2 * half + place] += weight;
      both[place] -= weight;
    }
  }
  for (const [place, weight] of both.entries()) weights[half + place] += weight;
  return weights;
}

/** @type {(weights: bigint[], half: number) => bigint[]} */
function halvesAdded(weights, half) {
  const added = weights.slice(0, half);
  for (const [place, weight] of weights.slice(half).entries()) added[place] = (added[place] ?? 0n) + weight;
  return added;
}
