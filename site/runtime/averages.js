// `mean` and `chance`: exact figures, which the solver works out in the middle of a roll.
import { NUMBER } from "./limits.js";
import { exact, gcd, ratio } from "./numbers.js";
import { distribution } from "./odds/solver.js";
import { asNumber } from "./values.js";

/**
 * @import { Budget } from "./budget.js"
 * @import { Evaluator } from "./evaluate.js"
 * @import { Exact } from "./numbers.js"
 * @import { Tree } from "./types.js"
 * @import { Scope } from "./values.js"
 */

const MILLION = 1000000n;

/**
 * A chance is the mean of a test, with true as 1. A fraction past the limit on numbers is rounded.
 * @type {(evaluator: Evaluator, tree: Tree, scope: Scope, budget: Budget) => Exact}
 */
export function meanOf(evaluator, tree, scope, budget) {
  const weights = distribution(evaluator, tree, scope, budget);
  let [top, bottom] = [0n, 1n];
  for (const [value, weight] of weights) {
    const [over, under] = ratio(typeof value === "boolean" ? Number(value) : asNumber(value));
    const scale = under / gcd(bottom, under);
    [top, bottom] = [top * scale + (over * weight * bottom * scale) / under, bottom * scale];
  }
  bottom *= weights.total();
  const [common, size] = [gcd(top, bottom), top < 0n ? -top : top];
  if (size / common <= NUMBER && bottom / common <= NUMBER) return exact(top, bottom);
  const millionths = (2n * size * MILLION + bottom) / (2n * bottom);
  return exact(top < 0n ? -millionths : millionths, MILLION);
}
