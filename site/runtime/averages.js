// `mean` and `chance`: exact figures, which the solver works out in the middle of a roll.
import { NUMBER } from "./limits.js";
import { exact, gcd } from "./numbers.js";
import { exactMean } from "./odds/solver.js";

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
  const [top, bottom] = exactMean(evaluator, tree, scope, budget);
  const [common, size] = [gcd(top, bottom), top < 0n ? -top : top];
  if (size / common <= NUMBER && bottom / common <= NUMBER) return exact(top, bottom);
  const millionths = (2n * size * MILLION + bottom) / (2n * bottom);
  return exact(top < 0n ? -millionths : millionths, MILLION);
}
