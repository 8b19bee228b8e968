// Distributions as BigInt weights: a value's chance is its weight over the sum of them all.
import { Budget } from "../budget.js";
import { Refused, RuleError } from "../errors.js";
import { WEIGHT_BITS } from "../limits.js";
import { gcd } from "../numbers.js";
import { keyOf } from "../values.js";
import { bitLength, COSTS, sizeFactor } from "./costs.js";

/** @import { Key, List, Value } from "../values.js" */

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
}

/** @type {<Item extends Value = Value>(value: Item) => Weights<Item>} */
export const certain = (value) => new Weights([[value, 1n]]);

/**
 * Each item weighs as many times as the list holds it.
 * @type {(items: List) => Weights}
 */
export const counted = (items) => new Weights(items.map((item) => [item, 1n]));

/** @type {(bits: number) => void} */
export function checkBits(bits) {
  if (bits > WEIGHT_BITS) throw new RuleError("odds-too-large");
}

/** @type {(error: unknown) => boolean} */
export const isOfTheRule = (error) =>
  (error instanceof Refused || error instanceof RuleError) && error.code !== "odds-too-large";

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

  /** @type {(weights: Weights) => void} */
  spendOnResult(weights) {
    const total = weights.total();
    checkBits(bitLength(total));
    this.spend(weights.size * COSTS.result * sizeFactor(total) ** 2);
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
    this.spend(COSTS.visit + weights.size * COSTS.pair * cost);
    this.weighAll(weights);
    return new Weights(Array.from(weights, ([value, weight]) => [change(value), weight]));
  }

  /**
   * An operation on two independent values.
   * @template {Value} Item
   * @param {Weights<Item>} left
   * @param {Weights<Item>} right
   * @param {(first: Item, second: Item) => Item} operate
   */
  combine(left, right, operate, cost = 1) {
    const factor = cost * sizeFactor(left.total()) * sizeFactor(right.total());
    this.spend(COSTS.visit + left.size * right.size * COSTS.pair * factor);
    this.weighAll(left, right.size);
    this.weighAll(right, left.size);
    /** @type {Weights<Item>} */
    const combined = new Weights();
    for (const [first, weight] of left) {
      const before = combined.size;
      for (const pair of right) combined.add(operate(first, pair[0]), weight * pair[1]);
      this.spend((combined.size - before) * COSTS.kept);
    }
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
    parts.forEach((part, place) => {
      const factor = sizeFactor(joint[0][1]) * sizeFactor(part.total());
      this.spend(joint.length * part.size * (COSTS.pair * factor + (place >> 3)));
      joint = joint.flatMap(([values, weight]) =>
        Array.from(part, ([value, share]) => [[...values, value], part.size > 1 ? weight * share : weight]),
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
    for (const total of new Set(totals)) {
      common *= total / gcd(common, total);
      checkBits(bitLength(common));
      this.spend(COSTS.pair * sizeFactor(common) ** 3);
    }
    return common;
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
    for (const [value, weight] of weights) {
      try {
        outcomes.push({ weight, outcome: follow(value) });
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        this.spend(COSTS.refusal);
        refusal ??= error;
      }
    }
    if (refusal) throw refusalError(refusal, !outcomes.length);
    const size = outcomes.reduce((count, { outcome }) => count + outcome.size, 0);
    this.spend(COSTS.visit + size * COSTS.pair);
    const totals = outcomes.map(({ outcome }) => outcome.total());
    const common = this.commonTotal(totals);
    this.spend(size * (sizeFactor(weights.total()) * sizeFactor(common) ** 2 - 1));
    /** @type {Weights<Made>} */
    const mixed = new Weights();
    outcomes.forEach(({ weight, outcome }, place) => {
      this.weighAll(outcome);
      const scale = weight * (common / totals[place]);
      for (const pair of outcome) mixed.add(pair[0], pair[1] * scale);
    });
    return mixed;
  }
}
