// Distributions as BigInt weights: a value's chance is its weight over the sum of them all.
import { Budget } from "../budget.js";
import { Refused, RuleError } from "../errors.js";
import { WEIGHT_BITS } from "../limits.js";
import { gcd } from "../numbers.js";
import { remembered } from "../objects.js";
import { keyOf } from "../values.js";
import {
  bitLength,
  COSTS,
  combiningCost,
  commonDivisorCost,
  keptCost,
  productCost,
  resultCost,
} from "./costs.js";

/** @import { Key, List, Value } from "../values.js" */

/**
 * What stands for a weight in a Map. V8 hashes only the lowest 64 bits of a BigInt, and with dice of even
 * sizes those are often all zero.
 * @type {(weight: bigint) => string}
 */
const weightKey = (weight) => weight.toString(32);

/**
 * Iterates as [value, weight] pairs.
 * @template {Value} [Item=Value]
 */
export class Weights {
  /** @param {Iterable<[Item, bigint]>} [pairs] */
  constructor(pairs = []) {
    /** @type {Map<Key, [value: Item, weight: bigint]>} */
    this.pairs = new Map();
    for (const [value, weight] of pairs) this.add(value, weight);
  }

  /**
   * @param {Item} value
   * @param {bigint} weight
   */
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
    return Array.from(this, (pair) => pair[0]);
  }

  /** @type {(value: Value) => bigint} */
  weightOf(value) {
    return this.pairs.get(keyOf(value))?.[1] ?? 0n;
  }

  total() {
    let total = 0n;
    for (const pair of this.pairs.values()) total += pair[1];
    return total;
  }

  /** The length of the total, which no weight passes. */
  bits() {
    return bitLength(this.total());
  }

  weights() {
    return Array.from(this, (pair) => pair[1]);
  }

  byWeight() {
    /** @type {Map<string, {weight: bigint, values: Item[]}>} */
    const groups = new Map();
    for (const [value, weight] of this)
      remembered(groups, weightKey(weight), () => ({ weight, values: [] })).values.push(value);
    return groups.values();
  }
}

/** @type {<Item extends Value = Value>(value: Item) => Weights<Item>} */
export const certain = (value) => new Weights([[value, 1n]]);

/**
 * Each item weighs as many times as the list holds it.
 * @type {(items: List) => Weights}
 */
export const counted = (items) => new Weights(items.map((item) => [item, 1n]));

/**
 * The length of the longest, which is that of all their bits together.
 * @type {(weights: bigint[]) => number}
 */
export const longestBits = (weights) => bitLength(weights.reduce((bits, weight) => bits | weight));

/** @type {(bits: number) => void} */
export function checkBits(bits) {
  if (bits > WEIGHT_BITS) throw new RuleError("odds-too-large");
}

/** @type {(error: unknown) => boolean} */
export const isPastBudget = (error) => error instanceof RuleError && error.code === "odds-too-large";

/** @type {(error: unknown) => boolean} */
export const isOfTheRule = (error) =>
  (error instanceof Refused || error instanceof RuleError) && !isPastBudget(error);

/**
 * A refusal stands only if every roll meets one.
 * @type {(refusal: Refused, isSure: boolean) => Error}
 */
export const refusalError = (refusal, isSure) =>
  isSure ? refusal : new RuleError("chance-refusal", { id: refusal.id });

/**
 * Gives each distinct value a number, which is quicker to compare than a list or a record.
 * @template {Value} [Item=Value]
 */
export class Numbering {
  constructor() {
    /** @type {Map<Key, number>} */
    this.numbers = new Map();
    /** @type {Item[]} */
    this.found = [];
  }

  /** @type {(value: Item) => number} */
  of(value) {
    const key = keyOf(value);
    let number = this.numbers.get(key);
    if (number === undefined) {
      number = this.found.push(value) - 1;
      this.numbers.set(key, number);
    }
    return number;
  }
}

/** Builds distributions, within a budget. Weights that it was given or has made are never changed. */
export class WeightBuilder extends Budget {
  /** @param {number} work */
  constructor(work) {
    super(work, "odds-too-large");
  }

  /** @type {Budget["payForFractions"]} */
  payForFractions(count) {
    this.spend(count * COSTS.fraction);
  }

  /** @type {(weights: Weights) => void} */
  spendOnResult(weights) {
    const bits = weights.bits();
    checkBits(bits);
    this.spend(weights.size * resultCost(bits));
  }

  /** @type {(weights: Weights, times?: number) => void} */
  weighAll(weights, times = 1) {
    for (const pair of weights) this.weigh(pair[0], times * COSTS.part);
  }

  /**
   * @type {<Item extends Value, Made extends Value>(
   *   weights: Weights<Item>, change: (value: Item) => Made, cost?: number) => Weights<Made>}
   */
  map(weights, change, cost = 1) {
    this.spend(COSTS.visit + weights.size * COSTS.operation * cost);
    this.weighAll(weights);
    return new Weights(Array.from(weights, ([value, weight]) => [change(value), weight]));
  }

  /** @type {(left: Weights, right: Weights, cost?: number) => void} */
  spendOnPairs(left, right, cost = 1) {
    const lengths = combiningCost(longestBits(left.weights()), longestBits(right.weights()));
    this.spend(COSTS.visit + left.size * right.size * (COSTS.operation * cost + lengths));
  }

  /**
   * An operation on two independent values.
   * Products of long weights are slow, so pairs that agree on the left weight and the result share one.
   * @template {Value} Item
   * @param {Weights<Item>} left
   * @param {Weights<Item>} right
   * @param {(first: Item, second: Item) => Item} operate
   */
  combine(left, right, operate, cost = 1) {
    this.spendOnPairs(left, right, cost);
    this.weighAll(left, right.size);
    this.weighAll(right, left.size);
    /** @type {Weights<Item>} */
    const combined = new Weights();
    const price = keptCost(longestBits(left.weights()) + longestBits(right.weights()));
    for (const { weight, values: firsts } of left.byWeight()) {
      /** @type {Weights<Item>} */
      const shares = new Weights();
      for (const first of firsts) {
        for (const pair of right) shares.add(operate(first, pair[0]), pair[1]);
        if (Math.max(shares.size, combined.size) * price > this.workLeft) throw new RuleError(this.code);
      }
      for (const pair of shares) combined.add(pair[0], weight * pair[1]);
    }
    this.spend(combined.size * price);
    return combined;
  }

  /**
   * The distribution of a list of independent values.
   * @type {(parts: Weights[]) => Weights<List>}
   */
  together(parts) {
    this.spend(COSTS.visit + parts.reduce((size, part) => size * part.size, 1) * (COSTS.kept + parts.length));
    /** @type {[List, bigint][]} */
    let joint = [[[], 1n]];
    let bits = 0;
    parts.forEach((part, place) => {
      const added = part.size > 1 ? part.bits() : 0;
      this.spend(joint.length * part.size * (COSTS.pair + productCost(bits, added) + (place >> 3)));
      bits += added;
      joint = joint.flatMap(([values, weight]) =>
        Array.from(part, ([value, share]) => [[...values, value], added ? weight * share : weight]),
      );
    });
    for (const part of parts) this.weighAll(part, joint.length / part.size);
    return new Weights(joint);
  }

  /**
   * What follows from each value.
   * @type {<Item extends Value, Made extends Value>(
   *   weights: Weights<Item>, follow: (value: Item) => Weights<Made>) => Weights<Made>}
   */
  branch(weights, follow) {
    return weights.size > 1 ? this.mix(weights, follow) : follow(weights.values()[0]);
  }

  /**
   * The least number that all the totals divide.
   * @type {(totals: bigint[]) => bigint}
   */
  commonTotal(totals) {
    let common = 1n;
    for (const total of new Map(totals.map((each) => [weightKey(each), each])).values()) {
      const longer = longestBits([common, total]);
      common *= total / gcd(common, total);
      const bits = bitLength(common);
      checkBits(bits);
      this.spend(commonDivisorCost(bits, bits - longer) + productCost(bits, 0));
    }
    return common;
  }

  /**
   * Each weight leads to a distribution, whose total and size are given. Gives what to multiply each of
   * those by, so that they can be added up, and pays for the length of those products.
   * @type {(weights: bigint[], totals: bigint[], sizes: number[]) => bigint[]}
   */
  scales(weights, totals, sizes) {
    const common = this.commonTotal(totals);
    const bits = longestBits(weights) + bitLength(common);
    if (productCost(bits, bits)) {
      for (const [place, own] of totals.map(bitLength).entries())
        this.spend((sizes[place] + 1) * productCost(own, bits - own));
    }
    return weights.map((weight, place) => weight * (common / totals[place]));
  }

  /**
   * As `branch`, with a total that is a multiple of that of `weights`.
   * @template {Value} Item
   * @template {Value} Made
   * @param {Weights<Item>} weights
   * @param {(value: Item) => Weights<Made>} follow
   */
  mix(weights, follow) {
    this.spend(weights.size * COSTS.branch);
    const outcomes = [];
    let refusal = null;
    for (const [value] of weights) {
      try {
        outcomes.push(follow(value));
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        this.spend(COSTS.refusal);
        refusal ??= error;
      }
    }
    if (refusal) throw refusalError(refusal, !outcomes.length);
    const sizes = outcomes.map((outcome) => outcome.size);
    this.spend(2 * COSTS.visit + sizes.reduce((all, size) => all + size) * COSTS.pair);
    for (const outcome of outcomes) this.weighAll(outcome);
    const scales = this.scales(
      weights.weights(),
      outcomes.map((outcome) => outcome.total()),
      sizes,
    );
    /** @type {Weights<Made>} */
    const mixed = new Weights();
    outcomes.forEach((outcome, place) => {
      for (const pair of outcome) mixed.add(pair[0], pair[1] * scales[place]);
    });
    return mixed;
  }
}
