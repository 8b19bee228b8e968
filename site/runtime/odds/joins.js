// Adding up many independent parts, whatever adding means for them.
import { remembered } from "../objects.js";
import { COSTS, productCost } from "./costs.js";
import { checkBits, Numbering, Weights } from "./weights.js";

/**
 * @import { Value } from "../values.js"
 * @import { WeightBuilder } from "./weights.js"
 */

/**
 * Weights by the numbers of values.
 * @typedef {Map<number, bigint>} Numbered
 */

/**
 * Each die meets the same summaries as the one before, so a join is worked out once and remembered.
 * @template {Value} Item
 */
export class Joiner {
  /**
   * @param {WeightBuilder} builder
   * @param {(first: Item, second: Item) => Item} join
   */
  constructor(builder, join) {
    this.builder = builder;
    this.join = join;
    /** @type {Numbering<Item>} */
    this.numbers = new Numbering();
    /** @type {Map<number, Map<number, number>>} */
    this.joined = new Map();
  }

  /** @type {(weights: Weights<Item>) => Numbered} */
  numbered(weights) {
    return new Map(Array.from(weights, ([value, weight]) => [this.number(value), weight]));
  }

  /** @type {(value: Item) => number} */
  number(value) {
    this.builder.spend(COSTS.join);
    this.builder.weigh(value, COSTS.part);
    return this.numbers.of(value);
  }

  /** @type {(weights: Iterable<[number, bigint]>) => Weights<Item>} */
  values(weights) {
    return new Weights(Array.from(weights, ([number, weight]) => [this.numbers.found[number], weight]));
  }

  /**
   * Join `part` to each summary, and count each result `ways` times. The caller pays by the pair.
   * @type {(into: Numbered, summaries: Numbered, part: number, ways: bigint) => void}
   */
  add(into, summaries, part, ways) {
    const joined = remembered(this.joined, part, () => new Map());
    summaries.forEach((weight, summary) => {
      let result = joined.get(summary);
      if (result === undefined) {
        result = this.number(this.join(this.numbers.found[summary], this.numbers.found[part]));
        joined.set(summary, result);
      }
      into.set(result, (into.get(result) ?? 0n) + weight * ways);
    });
  }
}

/**
 * `count` independent values, one at least, joined one by one.
 * @type {<Item extends Value>(builder: WeightBuilder, once: Weights<Item>, count: number,
 *   join: (first: Item, second: Item) => Item) => Weights<Item>}
 */
export function repeated(builder, once, count, join) {
  const [joiner, bits] = [new Joiner(builder, join), once.bits()];
  checkBits(count * (bits - 1));
  const parts = joiner.numbered(once);
  let summaries = parts;
  for (let done = 1; done < count; done++) {
    const each = COSTS.pair + productCost(done * bits, bits);
    builder.spend(parts.size * (COSTS.branch + summaries.size * each));
    /** @type {Numbered} */
    const following = new Map();
    for (const [part, ways] of parts) joiner.add(following, summaries, part, ways);
    summaries = following;
  }
  return joiner.values(summaries);
}
