// `mean` and `chance`: exact figures, which the solver works out in the middle of a roll.
import { RuleError } from "./errors.js";
import { NUMBER } from "./limits.js";
import { exact, gcd, ratio } from "./numbers.js";
import { bitLength, COSTS, commonDivisorCost, productCost } from "./odds/costs.js";
import { Solver, SolverRoller } from "./odds/solver.js";
import { checkBits, isPastBudget } from "./odds/weights.js";
import { namesIn } from "./trees.js";
import { asNumber, keyOf } from "./values.js";

/**
 * @import { Closure } from "./closures.js"
 * @import { Roller } from "./dice.js"
 * @import { Evaluator } from "./evaluate.js"
 * @import { Exact } from "./numbers.js"
 * @import { Tree } from "./types.js"
 * @import { Scope } from "./values.js"
 */

/**
 * If the roll could not pay, `found` is null and `price` is the least that the price can be.
 * @typedef {{price: number, found: Exact | null}} PricedMean
 */

const MILLION = 1000000n;
const MEANS_KEPT = 1000;

/**
 * A trace and a sheet ask for the same mean many times over, so it is remembered.
 * It costs the same whether it is solved or found, so that no answer depends on earlier ones.
 * @type {(evaluator: Evaluator, tree: Tree) => Closure}
 */
export function meanClosure(evaluator, tree) {
  const [spelling, names] = [JSON.stringify(tree), [...namesIn(tree)]];
  return (scope, roller) => {
    if (roller instanceof SolverRoller) return withinOdds(tree, scope, roller);
    const values = names.map((name) => scope.get(name) ?? null);
    roller.weigh(values);
    const key = spelling + keyOf(values);
    let known = evaluator.means.get(key) ?? { price: 0, found: null };
    if (known.found === null && known.price <= roller.meanWorkLeft) {
      known = priced(evaluator, tree, scope, roller);
      if (evaluator.means.size >= MEANS_KEPT) evaluator.means.clear();
      evaluator.means.set(key, known);
    }
    roller.meanWorkLeft -= known.price;
    if (known.found !== null && roller.meanWorkLeft >= 0) return known.found;
    roller.meanWorkLeft = 0;
    throw new RuleError("odds-too-large");
  };
}

/**
 * The question pays for it. Solving uses this same roller, and would lose count of the formula around.
 * @type {(tree: Tree, scope: Scope, roller: SolverRoller) => Exact}
 */
function withinOdds(tree, scope, roller) {
  const { workLeft } = roller;
  try {
    return solved(roller.solver, tree, scope);
  } finally {
    roller.workLeft = workLeft;
  }
}

/** @type {(evaluator: Evaluator, tree: Tree, scope: Scope, roller: Roller) => PricedMean} */
function priced(evaluator, tree, scope, roller) {
  const solver = new Solver(evaluator, roller.meanWorkLeft);
  try {
    const found = solved(solver, tree, scope);
    return { price: roller.meanWorkLeft - solver.workLeft, found };
  } catch (error) {
    if (isPastBudget(error)) return { price: roller.meanWorkLeft + 1, found: null };
    roller.meanWorkLeft = Math.max(solver.workLeft, 0);
    throw error;
  }
}

/**
 * A chance is the mean of a test, with true as 1. A fraction past the limit on numbers is rounded.
 * @type {(solver: Solver, tree: Tree, scope: Scope) => Exact}
 */
function solved(solver, tree, scope) {
  const [top, bottom] = meanRatio(solver, tree, scope);
  const [common, size] = [gcd(top, bottom), top < 0n ? -top : top];
  if (size / common <= NUMBER && bottom / common <= NUMBER) return exact(top, bottom);
  const millionths = (2n * size * MILLION + bottom) / (2n * bottom);
  return exact(top < 0n ? -millionths : millionths, MILLION);
}

/** @type {(solver: Solver, tree: Tree, scope: Scope) => [top: bigint, bottom: bigint]} */
function meanRatio(solver, tree, scope) {
  const weights = solver.solve(tree, scope);
  checkBits(weights.bits());
  const ratios = weights
    .values()
    .map((value) => ratio(typeof value === "boolean" ? Number(value) : asNumber(value)));
  const common = solver.commonTotal(ratios.map(([, under]) => under));
  const each = COSTS.kept + productCost(weights.bits() + 100, bitLength(common));
  const bits = weights.bits() + bitLength(common);
  solver.spend(COSTS.start + weights.size * each + commonDivisorCost(bits, bits));
  const terms = weights
    .weights()
    .map((weight, place) => ratios[place][0] * (common / ratios[place][1]) * weight);
  return [terms.reduce((sum, term) => sum + term), common * weights.total()];
}
