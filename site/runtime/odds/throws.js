// The distributions of dice: what one die gives, the sum of many, and the sum of those that are kept.
import { checkPool } from "../dice.js";
import { add, gcd, multiply } from "../numbers.js";
import { sortPool } from "../pools.js";
import { asInteger, asNumber, keyOf } from "../values.js";
import { bitLength, COSTS, sizeFactor } from "./costs.js";
import { deal } from "./dealing.js";
import { repeated } from "./joins.js";
import { certain, checkBits, counted, Weights } from "./weights.js";

/**
 * @import { Again, Die } from "../throws.js"
 * @import { List, Value } from "../values.js"
 * @import { Source } from "./dealing.js"
 * @import { WeightBuilder } from "./weights.js"
 */

// Whole numbers count as close together if they fill one place in so many between their ends.
const SPARSENESS = 4;

/** @type {(left: Value, right: Value) => Value} */
export const plus = (left, right) => add(asNumber(left), asNumber(right));

/** @type {(builder: WeightBuilder, die: Die) => Weights} */
export function facesOf(builder, { sides, faces }) {
  builder.spend(COSTS.visit + sides * COSTS.kept);
  return counted(faces ?? Array.from({ length: sides }, (_, place) => place + 1));
}

/**
 * The throws whose result sets off the rule.
 * @type {<Item extends Value>(throws: Weights<Item>, rule: Again, resultOf: (item: Item) => Value) =>
 *   Weights<Item>}
 */
export function settingOff(throws, rule, resultOf) {
  const triggers = new Set(rule.on.map(keyOf));
  return new Weights([...throws].filter(([item]) => triggers.has(keyOf(resultOf(item)))));
}

/**
 * What one die gives, after its explosions and rerolls.
 * @type {(builder: WeightBuilder, die: Die) => Weights}
 */
export function results(builder, die) {
  let weights = facesOf(builder, die);
  for (const rule of die.again) {
    const again = settingOff(weights, rule, (result) => result);
    weights = thrownAgain(builder, weights, again, rule, plus);
  }
  return weights;
}

/**
 * A die that explodes or is rerolled. `again` is the share of the weights of `once` that sets that off.
 * @type {<Item extends Value>(builder: WeightBuilder, once: Weights<Item>, again: Weights<Item>, rule: Again,
 *   join: (first: Item, second: Item) => Item) => Weights<Item>}
 */
export function thrownAgain(builder, once, again, rule, join) {
  builder.spend(once.size * COSTS.pair + rule.on.length);
  const stands = once.values().filter((value) => once.weightOf(value) > again.weightOf(value));
  let weights = once;
  // Each turn allows one more throw, ahead of those that are allowed so far.
  for (let turn = 0; again.size && turn < rule.times; turn++) {
    const scale = weights.total();
    checkBits(bitLength(scale));
    weights = builder.combine(again, weights, rule.how === "explode" ? join : (_, later) => later);
    builder.spend(stands.length * COSTS.pair * sizeFactor(scale));
    for (const value of stands) {
      builder.weigh(value, COSTS.part);
      weights.add(value, (once.weightOf(value) - again.weightOf(value)) * scale);
    }
  }
  return weights;
}

/**
 * The sum of some dice. `keeping` is empty, or holds kh, kl, dh or dl and the figure that follows it.
 * @type {(builder: WeightBuilder, count: number, die: Die, keeping: List) => Weights}
 */
export function thrown(builder, count, die, [keep = "kh", figure = count]) {
  if (count <= 0) return certain(0);
  checkPool({ count, sides: die.sides });
  const kept = keep === "kh" || keep === "kl" ? asInteger(figure) : count - asInteger(figure);
  if (kept < count) {
    return sumOfKept(
      builder,
      { faces: results(builder, die), size: count },
      kept,
      keep === "kh" || keep === "dl",
    );
  }
  if (die.faces || die.again.length) return sumOf(builder, results(builder, die), count);
  return sumOfPlain(builder, count, die.sides);
}

/** @type {(counts: number[]) => number} */
const firstCount = (counts) => counts[0];

/** @type {(builder: WeightBuilder, dice: Source, kept: number, isHighest: boolean) => Weights} */
function sumOfKept(builder, dice, kept, isHighest) {
  if (kept <= 0) return certain(0);
  const faces = sortPool(dice.faces.values(), null);
  const pool = { sources: [dice], faces: isHighest ? faces : faces.reverse(), holds: firstCount };
  /** @type {(face: Value, placed: number, count: number) => Weights} */
  const ofRun = (face, _, count) => certain(multiply(asNumber(face), count));
  return deal(builder, pool, { empty: 0, join: plus, ofRun, isRanked: false, reach: kept });
}

/**
 * Adding a die is a sliding sum, as wide as the die, over the weights so far.
 * @type {(builder: WeightBuilder, count: number, sides: number) => Weights}
 */
function sumOfPlain(builder, count, sides) {
  builder.spend(COSTS.visit + count * (count + 1) * sides + count * sides * COSTS.kept);
  let weights = [1n];
  for (let done = 0; done < count; done++) {
    const next = [];
    for (let place = 0, running = 0n; place < weights.length + sides - 1; place++) {
      if (place < weights.length) running += weights[place];
      if (place >= sides) running -= weights[place - sides];
      next.push(running);
    }
    weights = next;
  }
  return new Weights(weights.map((weight, place) => [count + place, weight]));
}

/**
 * The sum of `count` independent numbers, one at least.
 * @type {(builder: WeightBuilder, given: Weights, count: number) => Weights}
 */
export function sumOf(builder, given, count) {
  if (count === 1) return given;
  builder.spend(given.size * COSTS.pair * sizeFactor(given.total()) ** 3);
  const common = [...given].reduce((divisor, [, weight]) => gcd(divisor, weight), 0n);
  const once = new Weights(Array.from(given, ([number, weight]) => [number, weight / common]));
  const whole = once.values().filter((number) => typeof number === "number");
  whole.sort((one, other) => one - other);
  const isDense = whole.length === once.size && whole[whole.length - 1] - whole[0] < SPARSENESS * once.size;
  return isDense ? power(builder, once, whole, count) : repeated(builder, once, count, plus);
}

/**
 * The weights of the sum are the coefficients of Q = P ** count, where P has those of one number. Since
 * P × Q′ = count × P′ × Q, each coefficient follows from those before it, in one pass.
 * @type {(builder: WeightBuilder, once: Weights, rising: number[], count: number) => Weights}
 */
function power(builder, once, [low, ...higher], count) {
  const [start, end] = [low, higher.at(-1) ?? low].map((number) => asInteger(multiply(number, count)));
  const [total, first] = [once.total(), once.weightOf(low)];
  checkBits(count * (bitLength(total) - 1));
  const factor = sizeFactor(total ** BigInt(count)) * sizeFactor(total);
  builder.spend((end - start + 1) * (once.size * COSTS.pair + COSTS.kept) * factor);
  const terms = higher.map((number) => ({ step: number - low, weight: once.weightOf(number) }));
  const weights = [first ** BigInt(count)];
  for (let place = 1; place <= end - start; place++) {
    let added = 0n;
    for (const { step, weight } of terms) {
      if (step <= place) added += BigInt((count + 1) * step - place) * weight * weights[place - step];
    }
    weights.push(added / (BigInt(place) * first));
  }
  return new Weights(weights.flatMap((weight, place) => (weight ? [[start + place, weight]] : [])));
}
