// The summary of a pool, straight from the dice or the deck that it comes from.
import { checkPool } from "../dice.js";
import { Refused } from "../errors.js";
import { remembered } from "../objects.js";
import { keyOf } from "../values.js";
import { COSTS } from "./costs.js";
import { deal } from "./dealing.js";
import { facesOf, plus, settingOff, thrownAgain } from "./throws.js";
import { certain, Weights } from "./weights.js";

/**
 * @import { Die } from "../throws.js"
 * @import { List, Value } from "../values.js"
 * @import { Holds, Source } from "./dealing.js"
 * @import { Summaries, Tally } from "./tallies.js"
 */

/**
 * What a die gives, and the summary of the faces that it leaves on the table.
 * @typedef {[result: Value, summary: List]} Throw
 */

/** @type {(first: Throw) => Throw} */
const withoutResult = ([, summary]) => [0, summary];

/**
 * Each explosion is an item of its own.
 * @type {(tally: Tally, count: number, die: Die) => Summaries}
 */
export function ofThrows(tally, count, die) {
  if (count <= 0) return certain(tally.empty);
  checkPool({ count, sides: die.sides });
  const { builder } = tally;
  /** @type {(first: Throw, second: Throw) => Throw} */
  const join = (first, second) => [plus(first[0], second[0]), tally.join(first[1], second[1])];
  /** @type {(face: Value) => Weights<Throw>} */
  const ofFace = (face) =>
    new Weights(Array.from(tally.ofItem(face), ([made, weight]) => [[face, made], weight]));
  let throws = builder.branch(facesOf(builder, die), ofFace);
  for (const rule of die.again) {
    let again = settingOff(throws, rule, ([result]) => result);
    // No further rule will read the result, so throws with the same summary can merge.
    if (rule === die.again.at(-1))
      [throws, again] = [throws, again].map((part) => builder.map(part, withoutResult));
    throws = thrownAgain(builder, throws, again, rule, join);
  }
  const once = builder.map(throws, ([, summary]) => summary);
  return tally.ofMany(once, count);
}

/** @type {(tally: Tally, given: Source[], holds: Holds) => Summaries} */
export function ofSources(tally, given, holds) {
  const { builder, window, empty, isRanked } = tally;
  const size = given.reduce((total, source) => total + source.size, 0);
  if (!size) return certain(empty);
  let sources = given;
  if (sources.length === 1 && !isRanked && !window) {
    const [{ faces, isDeck }] = sources;
    if (!isDeck) {
      const once = builder.branch(faces, (face) => tally.ofItem(face));
      return tally.ofMany(once, size);
    }
    sources = [{ faces: merged(tally, faces), size, isDeck }];
  }
  return deal(tally, sources, holds);
}

/**
 * One card stands for all those that the tally cannot tell from it.
 * @type {(tally: Tally, cards: Weights) => Weights}
 */
function merged(tally, cards) {
  /** @type {Map<string, Value>} */
  const firstLike = new Map();
  /** @type {(card: Value) => Value} */
  const standingFor = (card) => {
    try {
      const summaries = tally.ofItem(card);
      tally.builder.weighAll(summaries);
      const likeness = Array.from(summaries, ([summary, weight]) => `${keyOf(summary)} ${weight}`);
      return remembered(firstLike, likeness.join(), () => card);
    } catch (error) {
      if (error instanceof Refused) return card;
      throw error;
    }
  };
  return tally.builder.map(cards, standingFor, COSTS.pair);
}
