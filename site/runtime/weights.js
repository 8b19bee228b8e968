// Distributions as BigInt weights: a value's chance is its weight over the sum of them all.
import { Budget } from "./budget.js";
import { checkPool } from "./dice.js";
import { Refused, RuleError } from "./errors.js";
import { ODDS_WORK, WEIGHT_BITS } from "./limits.js";
import { gcd } from "./numbers.js";
import { remembered } from "./objects.js";
import { asInteger, keyOf } from "./values.js";

/**
 * @import { Pool } from "./dice.js"
 * @import { Key, Value } from "./values.js"
 */

// Costs in the budget, set by how long each takes beside one addition.
const PAIR_COST = 3;
const BRANCH_COST = 25;
const OUTCOME_COST = 12;
const REFUSAL_COST = 200;
const PART_COST = 3;
// Each distinct value that is kept takes memory.
const KEPT_COST = 12;

/** Iterates as [value, weight] pairs. */
export class Weights {
  /** @param {[Value, bigint][]} [pairs] */
  constructor(pairs = []) {
    /** @type {Map<Key, [value: Value, weight: bigint]>} */
    this.pairs = new Map();
    for (const [value, weight] of pairs) this.add(value, weight);
  }

  /** @type {(value: Value, weight: bigint) => void} */
  add(value, weight) {
    const key = keyOf(value);
    const pair = this.pairs.get(key);
    if (pair) pair[1] += weight;
    else this.pairs.set(key, [value, weight]);
  }

  [Symbol.iterator]() {
    return this.pairs.values();
  }

  get size() {
    return this.pairs.size;
  }

  values() {
    return Array.from(this, ([value]) => value);
  }

  /** @type {(value: Value) => bigint} */
  weightOf(value) {
    return this.pairs.get(keyOf(value))?.[1] ?? 0n;
  }

  total() {
    let total = 0n;
    for (const [, weight] of this) total += weight;
    return total;
  }

  bits() {
    let most = 0n;
    for (const [, weight] of this) if (weight > most) most = weight;
    return bitLength(most);
  }
}

/** @type {(value: Value) => Weights} */
export const certain = (value) => new Weights([[value, 1n]]);

/** @type {(number: bigint) => number} */
function bitLength(number) {
  const digits = number.toString(16);
  return 4 * digits.length + 28 - Math.clz32(parseInt(digits[0], 16));
}

/**
 * Long weights are slower to work on.
 * @type {(bits: number) => number}
 */
const sizeFactor = (bits) => 1 + Math.floor(bits / 1000);

/** Builds distributions, within a budget. */
export class WeightBuilder extends Budget {
  constructor() {
    super(ODDS_WORK, "odds-too-large");
    /** @type {Map<string, Weights>} */
    this.pools = new Map();
  }

  /** @type {(bits: number) => void} */
  checkBits(bits) {
    if (bits > WEIGHT_BITS) throw new RuleError("odds-too-large");
  }

  /** @type {(weights: Weights) => void} */
  spendOnResult(weights) {
    this.checkBits(bitLength(weights.total()));
    this.spend(weights.size * OUTCOME_COST * sizeFactor(weights.bits()) ** 2);
  }

  /** @type {(weights: Weights, times?: number) => void} */
  weighAll(weights, times = 1) {
    for (const [value] of weights) this.weigh(value, times * PART_COST);
  }

  /** @type {(weights: Weights, change: (value: Value) => Value) => Weights} */
  map(weights, change) {
    this.spend(weights.size * PAIR_COST);
    this.weighAll(weights);
    const changed = new Weights();
    for (const [value, weight] of weights) {
      const result = change(value);
      this.weigh(result, PART_COST);
      changed.add(result, weight);
    }
    return changed;
  }

  /**
   * An operation on two independent values.
   * @type {(left: Weights, right: Weights, operate: (a: Value, b: Value) => Value, cost?: number) => Weights}
   */
  combine(left, right, operate, cost = 1) {
    this.spend(
      left.size * right.size * PAIR_COST * cost * sizeFactor(left.bits()) * sizeFactor(right.bits()),
    );
    this.weighAll(left, right.size);
    this.weighAll(right, left.size);
    const combined = new Weights();
    for (const [first, firstWeight] of left) {
      const before = combined.size;
      for (const [second, secondWeight] of right) {
        const result = operate(first, second);
        this.weigh(result, PART_COST);
        combined.add(result, firstWeight * secondWeight);
      }
      this.spend((combined.size - before) * KEPT_COST);
    }
    return combined;
  }

  /**
   * What follows from each value. A refusal stands only if every value leads to one.
   * @type {(weights: Weights, follow: (value: Value) => Weights) => Weights}
   */
  branch(weights, follow) {
    this.spend(weights.size * BRANCH_COST);
    const outcomes = [];
    let refusal = null;
    for (const [value, weight] of weights) {
      try {
        const outcome = follow(value);
        this.spend(outcome.size * sizeFactor(bitLength(weight)) * sizeFactor(outcome.bits()));
        this.weighAll(outcome);
        outcomes.push({ weight, outcome, total: outcome.total() });
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        this.spend(REFUSAL_COST);
        refusal ??= error;
      }
    }
    if (refusal) throw outcomes.length ? new RuleError("chance-refusal", { id: refusal.id }) : refusal;
    return outcomes.length === 1 ? outcomes[0].outcome : this.mix(outcomes);
  }

  /** @type {(outcomes: {weight: bigint, outcome: Weights, total: bigint}[]) => Weights} */
  mix(outcomes) {
    let common = 1n;
    for (const total of new Set(outcomes.map(({ total }) => total))) {
      common *= total / gcd(common, total);
      this.checkBits(bitLength(common));
      this.spend(OUTCOME_COST * sizeFactor(bitLength(common)) ** 3);
    }
    this.spend(
      outcomes.reduce((count, { outcome }) => count + outcome.size, 0) * sizeFactor(bitLength(common)) ** 2,
    );
    const mixed = new Weights();
    for (const { weight, outcome, total } of outcomes) {
      const scale = weight * (common / total);
      for (const [value, part] of outcome) mixed.add(value, part * scale);
    }
    return mixed;
  }

  /** @type {(tries: number, test: Weights) => Weights} */
  successes(tries, test) {
    let [hit, miss] = [test.weightOf(true), test.weightOf(false)];
    if (!hit || !miss) return certain(hit ? tries : 0);
    this.spend(OUTCOME_COST * sizeFactor(test.bits()) ** 3);
    const common = gcd(hit, miss);
    [hit, miss] = [hit / common, miss / common];
    const bits = tries * bitLength(hit + miss);
    this.checkBits(bits);
    this.spend(tries * OUTCOME_COST * sizeFactor(bits) ** 2);
    const weights = new Weights();
    for (let count = 0, weight = miss ** BigInt(tries); count <= tries; count++) {
      weights.add(count, weight);
      weight = (weight * hit * BigInt(tries - count)) / (miss * BigInt(count + 1));
    }
    return weights;
  }

  /** @type {(pool: Pool) => Weights} */
  dice(pool) {
    const { count, sides, keep, kept } = pool;
    if (count <= 0) return certain(0);
    checkPool(pool);
    return remembered(this.pools, `${count}d${sides}${keep}${kept}`, () => {
      if (!keep || kept >= count) return this.sum(count, sides);
      if (kept <= 0) return certain(0);
      const highest = this.highest(count, sides, kept);
      if (keep === "kh") return highest;
      // The lowest dice are the highest ones with each face turned over.
      return new Weights(
        Array.from(highest, ([total, weight]) => [kept * (sides + 1) - asInteger(total), weight]),
      );
    });
  }

  /**
   * Adding a die is a sliding sum, as wide as the die, over the weights so far.
   * @type {(count: number, sides: number) => Weights}
   */
  sum(count, sides) {
    this.spend((count * (count + 1) * sides) / 2 + count * sides * KEPT_COST);
    let weights = [1n];
    for (let thrown = 0; thrown < count; thrown++) {
      const next = [];
      for (let at = 0, running = 0n; at < weights.length + sides - 1; at++) {
        if (at < weights.length) running += weights[at];
        if (at >= sides) running -= weights[at - sides];
        next.push(running);
      }
      weights = next;
    }
    return new Weights(weights.map((weight, at) => [count + at, weight]));
  }

  /**
   * Deal out the faces from the top. Once `kept` dice are placed, the rest only have to be no higher.
   * @type {(count: number, sides: number, kept: number) => Weights}
   */
  highest(count, sides, kept) {
    const [totals, blank] = [new Weights(), () => Array.from({ length: kept }, () => new Weights())];
    const factor = sizeFactor(count * bitLength(BigInt(sides)));
    let placedSums = blank();
    placedSums[0].add(0, 1n);
    for (let face = sides; face > 0; face--) {
      const following = blank();
      placedSums.forEach((sums, placed) => {
        const [left, wanted] = [count - placed, kept - placed];
        this.spend((sums.size + PAIR_COST * factor) * (wanted + 1) * PAIR_COST * factor);
        let [enough, ways] = [BigInt(face) ** BigInt(left), 1n];
        for (let showing = 0; showing < wanted; showing++) {
          enough -= ways * BigInt(face - 1) ** BigInt(left - showing);
          addShifted(following[placed + showing], sums, showing * face, ways);
          ways = (ways * BigInt(left - showing)) / BigInt(showing + 1);
        }
        addShifted(totals, sums, wanted * face, enough);
      });
      placedSums = following;
    }
    return totals;
  }
}

/** @type {(into: Weights, sums: Weights, shift: number, ways: bigint) => void} */
function addShifted(into, sums, shift, ways) {
  for (const [total, weight] of sums) into.add(asInteger(total) + shift, weight * ways);
}
