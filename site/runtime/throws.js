// Kinds of dice, and what one throw of each shows. runtime/throws.py says what the value of a die holds.
import { checkPool } from "./dice.js";
import { RuleError } from "./errors.js";
import { EXTRA_THROWS } from "./limits.js";
import { add, compare } from "./numbers.js";
import { checkLength, sortPool } from "./pools.js";
import { asInteger, asList, asNumber, asRecord, asWord, equal, Record } from "./values.js";

/**
 * @import { Roller } from "./dice.js"
 * @import { Exact } from "./numbers.js"
 * @import { Order } from "./pools.js"
 * @import { List, Value } from "./values.js"
 */

/**
 * A face that a die showed. `how` is "explode" or "reroll" if the die was then thrown again.
 * @typedef {{value: Value, how?: string}} Face
 */

/** @typedef {{how: string, on: List, times: number}} Again */
/** @typedef {{sides: number, faces: List | null, again: Again[]}} Die */

/**
 * The parts of a die's value.
 * @type {(value: Value) => Die}
 */
export function dieOf(value) {
  const die = asRecord(value);
  const again = asList(die.get("again")).map(asRecord);
  return {
    sides: asInteger(die.get("sides")),
    faces: die.get("faces") ? asList(die.get("faces")) : null,
    again: again.map((rule) => ({
      how: asWord(rule.get("how")),
      on: asList(rule.get("on")),
      times: asInteger(rule.get("times")),
    })),
  };
}

/** @type {(sides: number) => Record} */
export function numberedDie(sides) {
  checkPool({ count: 1, sides });
  return new Record().set("sides", sides).set("faces", null).set("again", []);
}

/** @type {(faces: List) => Record} */
export const listedDie = (faces) => numberedDie(faces.length).set("faces", faces);

/**
 * The die, exploding or rerolled. With no `on`, it is thrown again on its top face.
 * @type {(how: string, die: Record, on: Value, times: number) => Record}
 */
export function thrownAgain(how, die, on, times) {
  if (times > EXTRA_THROWS) throw new RuleError("too-many-throws", { count: times, limit: EXTRA_THROWS });
  const { sides, faces } = dieOf(die);
  const rule = new Record()
    .set("how", how)
    .set("on", on ?? [faces ? sortPool(faces, null)[0] : sides])
    .set("times", Math.max(times, 0));
  return new Record(die).set("again", [...asList(die.get("again")), rule]);
}

/** @type {(numbers: List) => Exact} */
export const total = (numbers) => numbers.map(asNumber).reduce(add, 0);

/** @type {(faces: Face[]) => List} */
const standing = (faces) => faces.filter((face) => face.how !== "reroll").map((face) => face.value);

/**
 * What one die gives. Only numbers explode, so any other die has one face standing.
 * @type {(faces: Face[]) => Value}
 */
export function resultOf(faces) {
  const values = standing(faces);
  return values.length === 1 ? values[0] : total(values);
}

/**
 * The faces that each die showed. A die finishes its explosions and rerolls before the next is thrown.
 * @type {(count: number, die: Die, roller: Roller) => Face[][]}
 */
export function throwDice(count, { sides, faces, again }, roller) {
  checkPool({ count, sides });
  const names = faces && roller.namesOf(faces);
  /** @type {(level: number, wanted: number) => Face[]} */
  const throwOne = (level, wanted) => {
    if (!level) {
      roller.spend(4);
      const position = roller.throwOne(sides, wanted, names);
      return [{ value: faces ? faces[position - 1] : position }];
    }
    const { how, on, times } = again[level - 1];
    const earlier = [];
    let latest = throwOne(level - 1, wanted);
    for (let done = 0; done < times; done++) {
      roller.spend(latest.length + Math.floor(on.length / 8));
      const result = resultOf(latest);
      if (!on.some((face) => equal(face, result))) break;
      for (const face of latest) earlier.push(face.how && how === "explode" ? face : { ...face, how });
      latest = throwOne(level - 1, wanted);
    }
    return [...earlier, ...latest];
  };
  const wanted = count * (1 + roller.triesLeft);
  return Array.from({ length: Math.max(count, 0) }, (_, done) => throwOne(again.length, wanted - done));
}

/**
 * Every face that stands, with each explosion as a die of its own.
 * @type {(dice: Face[][], order: Order) => List}
 */
export function poolOfFaces(dice, order) {
  const values = dice.flatMap(standing);
  checkLength(values.length);
  return sortPool(values, order);
}

/**
 * Which dice do not count. `keeping` is empty, or holds kh, kl, dh or dl and a number.
 * Of two equal dice, the first is the one kept.
 * @type {(results: List, keeping: List) => Set<number>}
 */
export function droppedPlaces(results, keeping) {
  if (!keeping.length) return new Set();
  const [keep, count, numbers] = [asWord(keeping[0]), asInteger(keeping[1]), results.map(asNumber)];
  const sign = keep === "kh" || keep === "dl" ? -1 : 1;
  const bestFirst = [...numbers.keys()].sort((one, other) => sign * compare(numbers[one], numbers[other]));
  return new Set(bestFirst.slice(Math.max(keep[0] === "k" ? count : results.length - count, 0)));
}

/** @type {(results: List, keeping: List) => Exact} */
export function keptTotal(results, keeping) {
  const dropped = droppedPlaces(results, keeping);
  return total(results.filter((_, place) => !dropped.has(place)));
}

/**
 * Each item is chosen by a die the size of what remains, in the order of the list.
 * @type {(count: number, items: List, roller: Roller) => List}
 */
export function draw(count, items, roller) {
  checkDraw(count, items);
  const left = [...items];
  const drawn = [];
  let names = roller.namesOf(items);
  for (let done = 0; done < count; done++) {
    roller.spend(4 + Math.floor(left.length / 8));
    const position = roller.throwOne(left.length, count - done, names) - 1;
    drawn.push(left[position]);
    left.splice(position, 1);
    names &&= names.filter((_, place) => place !== position);
  }
  return drawn;
}

/** @type {(count: number, items: List) => void} */
export function checkDraw(count, items) {
  if (count > items.length) throw new RuleError("too-few-items", { count, size: items.length });
  checkPool({ count, sides: 1 });
}
