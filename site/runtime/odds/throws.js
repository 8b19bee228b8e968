// The distributions of dice: what one die gives, the sum of many, and the sum of those that are kept.
import { checkPool } from "../dice.js";
import { add, gcd, multiply } from "../numbers.js";
import { sortPool } from "../pools.js";
import { asInteger, asNumber, keyOf } from "../values.js";
import { bitLength, COSTS, commonDivisorCost, powerCost, productCost } from "./costs.js";
import { repeated } from "./joins.js";
import { certain, checkBits, counted, longestBits, Weights } from "./weights.js";

/**
 * @import { Exact } from "../numbers.js"
 * @import { Again, Die } from "../throws.js"
 * @import { List, Value } from "../values.js"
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
  builder.spend(2 * COSTS.visit + once.size * COSTS.pair + rule.on.length);
  const stands = once.values().filter((value) => once.weightOf(value) > again.weightOf(value));
  let weights = once;
  // Each turn allows one more throw, ahead of those that are allowed so far.
  for (let turn = 0; again.size && turn < rule.times; turn++) {
    const scale = weights.total();
    checkBits(bitLength(scale));
    weights = builder.combine(again, weights, rule.how === "explode" ? join : (_, later) => later);
    builder.spend(
      2 * COSTS.visit + stands.length * (COSTS.pair + productCost(bitLength(scale), once.bits())),
    );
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
    return sumOfKept(builder, results(builder, die), {
      count,
      kept,
      isHighest: keep === "kh" || keep === "dl",
    });
  }
  if (die.faces || die.again.length || count === 1) return sumOf(builder, results(builder, die), count);
  return sumOfPlain(builder, count, die.sides);
}

/**
 * Deal out the faces from the best. Once `kept` dice are placed, the others need only be no better.
 * @type {(builder: WeightBuilder, once: Weights, dice: {count: number, kept: number, isHighest: boolean}) => Weights}
 */
function sumOfKept(builder, once, { count, kept, isHighest }) {
  if (kept <= 0) return certain(0);
  let rest = once.total();
  checkBits(count * (bitLength(rest) - 1));
  // By the number of dice that are placed: their sums, and the ways for the others to show a later face.
  /** @type {Weights[]} */
  let placedSums = [certain(0)];
  let waysLeft = [rest ** BigInt(count)];
  const [bits, totals, faces] = [bitLength(waysLeft[0]), new Weights(), sortPool(once.values(), null)];
  for (const face of (isHighest ? faces : faces.reverse()).map(asNumber)) {
    const [share, waysBefore] = [once.weightOf(face), waysLeft];
    rest -= share;
    builder.spend(COSTS.kept + powerCost(bits) + kept * productCost(bits, bitLength(share)));
    waysLeft = [rest ** BigInt(count - kept + 1)];
    while (waysLeft.length < kept) waysLeft.unshift(waysLeft[0] * rest);
    const following = Array.from({ length: kept }, () => new Weights());
    for (const [placed, sums] of placedSums.entries()) {
      let [filling, ways] = [waysBefore[placed], 1n];
      for (let showing = 0; showing < kept - placed; showing++) {
        builder.spend(productCost(bitLength(ways), bits - bitLength(ways)));
        filling -= ways * waysLeft[placed + showing];
        addShifted(builder, following[placed + showing], sums, multiply(face, showing), ways);
        ways = (ways * share * BigInt(count - placed - showing)) / BigInt(showing + 1);
      }
      addShifted(builder, totals, sums, multiply(face, kept - placed), filling);
    }
    placedSums = following;
  }
  return totals;
}

/** @type {(builder: WeightBuilder, into: Weights, sums: Weights, shift: Exact, ways: bigint) => void} */
function addShifted(builder, into, sums, shift, ways) {
  const lengths = productCost(longestBits(sums.weights()), bitLength(ways));
  builder.spend(COSTS.shift + sums.size * (COSTS.operation + lengths));
  builder.weighAll(sums, 2);
  for (const pair of sums) into.add(plus(pair[0], shift), pair[1] * ways);
}

/**
 * As `power`. With P = (1 - x ** sides) / (1 - x), each weight follows from only three earlier ones.
 * @type {(builder: WeightBuilder, count: number, sides: number) => Weights}
 */
function sumOfPlain(builder, count, sides) {
  const span = count * (sides - 1);
  builder.spend(COSTS.visit + span * (2 * COSTS.kept + 4 * productCost(count * bitLength(BigInt(sides)), 0)));
  // The zeros stand for the sums below the lowest.
  const weights = [...Array.from({ length: sides }, () => 0n), 1n];
  for (let place = 1; place <= span; place++) {
    const added =
      BigInt(place - 1 + count) * weights[place + sides - 1] +
      BigInt(place - sides - count * sides) * weights[place] +
      BigInt(span + sides + 1 - place) * weights[place - 1];
    weights.push(added / BigInt(place));
  }
  return new Weights(weights.slice(sides).map((weight, place) => [count + place, weight]));
}

/**
 * The sum of `count` independent numbers, one at least.
 * @type {(builder: WeightBuilder, given: Weights, count: number) => Weights}
 */
export function sumOf(builder, given, count) {
  if (count === 1) return given;
  const bits = given.bits();
  builder.spend(commonDivisorCost(bits, bits) + given.size * (COSTS.operation + productCost(bits, bits)));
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
  const [bits, first] = [once.bits(), once.weightOf(low)];
  checkBits(count * (bits - 1));
  const each = COSTS.operation + productCost(count * bits, bits + 30);
  builder.spend(3 * COSTS.visit + (end - start + 1) * (once.size * each + COSTS.kept));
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
