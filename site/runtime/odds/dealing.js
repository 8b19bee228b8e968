// Pools whose order matters. Each face in turn is dealt to some of the dice that have no face yet. A state
// holds only how many dice are left and a summary of those dealt, so the pool itself is never listed.
import { Refused } from "../errors.js";
import { remembered } from "../objects.js";
import { bitLength, COSTS, sizeFactor } from "./costs.js";
import { Joiner } from "./joins.js";
import { certain, checkBits, refusalError } from "./weights.js";

/**
 * @import { List, Value } from "../values.js"
 * @import { Numbered } from "./joins.js"
 * @import { WeightBuilder, Weights } from "./weights.js"
 */

/**
 * `size` dice with these faces or, if `isDeck`, that many cards out of these.
 * @typedef {{faces: Weights, size: number, isDeck?: boolean}} Source
 */

/**
 * @typedef {object} Pool
 * @property {Source[]} sources
 * @property {List} faces In the order of dealing.
 * @property {(counts: number[]) => number} holds How many times the pool holds a face, given how many times
 *   each source shows it.
 */

/**
 * What is wanted of a pool.
 * @template {Value} Item
 * @typedef {object} Reading
 * @property {Item} empty
 * @property {(first: Item, second: Item) => Item} join
 * @property {(face: Value, placed: number, count: number) => Weights<Item>} ofRun The summary of a run of
 *   equal items, from their face, how many items came before, and their number.
 * @property {boolean} isRanked Whether `ofRun` needs to know how many came before.
 * @property {number | null} reach Only so many items matter, or all of them.
 */

/**
 * The dice that are left in each source, and how many items the pool has so far. It is null for the rolls of
 * which nothing more matters.
 * @typedef {{lefts: number[], placed: number} | null} State
 */

/** @typedef {Map<string, {state: State, summaries: Numbered}>} States */

/** @type {(size: bigint, count: number) => bigint} */
function binomial(size, count) {
  let ways = 1n;
  for (let taken = 0n; taken < count && ways; taken++) ways = (ways * (size - taken)) / (taken + 1n);
  return ways;
}

/**
 * In how many ways `left` items can all be among faces of that total weight.
 * @type {(source: Source, left: number, weight: bigint) => bigint}
 */
const waysAmong = (source, left, weight) => (source.isDeck ? binomial(weight, left) : weight ** BigInt(left));

/**
 * How many may show the face, in how many ways, and the ways for the others to be in the `rest`.
 * @type {(source: Source, face: Value, figures: {left: number, rest: bigint, most: number}) =>
 *   {count: number, ways: bigint, later: bigint}[]}
 */
function choicesOf(source, face, { left, rest, most }) {
  const weight = source.faces.weightOf(face);
  const fewest = source.isDeck ? Math.max(0, left - Number(rest)) : rest ? 0 : left;
  const last = Math.min(left, most, source.isDeck || !weight ? Number(weight) : left);
  const size = source.isDeck ? weight : BigInt(left);
  const choices = [];
  let places = binomial(size, fewest);
  for (let count = fewest; count <= last; count++) {
    const ways = source.isDeck ? places : places * weight ** BigInt(count);
    choices.push({ count, ways, later: waysAmong(source, left - count, rest) });
    places = (places * (size - BigInt(count))) / BigInt(count + 1);
  }
  return choices;
}

/** @type {<Item extends Value>(builder: WeightBuilder, pool: Pool, reading: Reading<Item>) => Weights<Item>} */
export const deal = (builder, pool, reading) => new Dealer(builder, pool, reading).deal();

/** @template {Value} Item */
class Dealer {
  /**
   * @param {WeightBuilder} builder
   * @param {Pool} pool
   * @param {Reading<Item>} reading
   */
  constructor(builder, pool, reading) {
    this.builder = builder;
    this.pool = pool;
    this.reading = reading;
    this.joiner = new Joiner(builder, reading.join);
    this.rests = pool.sources.map((source) => source.faces.total());
    let bits = 0;
    for (const { size, faces } of pool.sources) bits += size && size * (bitLength(faces.total()) - 1);
    checkBits(bits);
    this.factor = 1 + Math.floor(bits / 1000);
    /** @type {Refused | null} */
    this.refusal = null;
  }

  deal() {
    const state = { lefts: this.pool.sources.map((source) => source.size), placed: 0 };
    /** @type {States} */
    let states = new Map([
      ["start", { state, summaries: this.joiner.numbered(certain(this.reading.empty)) }],
    ]);
    for (const face of this.pool.faces) states = this.dealFace(face, states);
    const ends = this.joiner.values([...states.values()].flatMap(({ summaries }) => [...summaries]));
    if (this.refusal) throw refusalError(this.refusal, !ends.size);
    return ends;
  }

  /** @type {(face: Value, states: States) => States} */
  dealFace(face, states) {
    const before = this.rests;
    this.rests = this.pool.sources.map((source, place) => before[place] - source.faces.weightOf(face));
    /** @type {Map<string, {parts: Numbered, total: bigint}>} */
    const runs = new Map();
    const moves = [];
    for (const { state, summaries } of states.values()) {
      if (!state) continue;
      const placed = this.reading.isRanked ? state.placed : 0;
      for (const { target, count, ways } of this.moves(face, state, before)) {
        const run = remembered(runs, `${placed} ${count}`, () => this.run(face, placed, count));
        moves.push({ summaries, target, ways, run });
      }
    }
    // A run may throw dice of its own, and all the moves must then be counted out of one total.
    const common = this.builder.commonTotal(Array.from(runs.values(), ({ total }) => total));
    const cost = COSTS.pair * this.factor * sizeFactor(common);
    /** @type {States} */
    const following = new Map();
    const done = states.get("");
    if (done) following.set("", done);
    if (done && common > 1n) {
      this.builder.spend(done.summaries.size * cost);
      for (const [summary, weight] of done.summaries) done.summaries.set(summary, weight * common);
    }
    for (const { summaries, target, ways, run } of moves) {
      this.builder.spend(summaries.size * run.parts.size * cost);
      const key = target ? `${target.lefts} ${target.placed}` : "";
      for (const [part, weight] of run.parts) {
        const into = remembered(following, key, () => ({ state: target, summaries: new Map() }));
        this.joiner.add(into.summaries, summaries, part, ways * weight * (common / run.total));
      }
    }
    return following;
  }

  /**
   * The summaries of a run, and their total weight. A run that is refused has none.
   * @type {(face: Value, placed: number, count: number) => {parts: Numbered, total: bigint}}
   */
  run(face, placed, count) {
    try {
      const parts = this.reading.ofRun(face, placed, count);
      return { parts: this.joiner.numbered(parts), total: parts.total() };
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      this.builder.spend(COSTS.refusal);
      this.refusal ??= error;
      return { parts: new Map(), total: 1n };
    }
  }

  /**
   * Each state that can follow, how many times the pool then holds the face, and in how many ways.
   * @type {(face: Value, state: NonNullable<State>, before: bigint[]) =>
   *   {target: State, count: number, ways: bigint}[]}
   */
  moves(face, { lefts, placed }, before) {
    const [{ sources, holds }, { reach, isRanked }] = [this.pool, this.reading];
    const room = reach === null ? null : reach - placed;
    const most = room !== null && sources.length === 1 ? room - 1 : Math.max(...lefts);
    this.builder.spend(lefts.reduce((size, left) => size * (Math.min(left, most) + 2), 1) * this.factor ** 2);
    const choices = sources.map((source, place) =>
      choicesOf(source, face, { left: lefts[place], rest: this.rests[place], most }),
    );
    const size = choices.reduce((product, some) => product * some.length, 1);
    this.builder.spend((1 + size) * COSTS.move * this.factor ** 2);
    /** @type {{counts: number[], ways: bigint, later: bigint}[]} */
    let combinations = [{ counts: [], ways: 1n, later: 1n }];
    for (const some of choices) {
      combinations = combinations.flatMap(({ counts, ways, later }) =>
        some.map((one) => ({
          counts: [...counts, one.count],
          ways: ways * one.ways,
          later: later * one.later,
        })),
      );
    }
    const moves = [];
    let unfinished = 0n;
    for (const { counts, ways, later } of combinations) {
      const count = holds(counts);
      if (room !== null && count >= room) continue;
      const after = lefts.map((left, place) => left - counts[place]);
      moves.push({
        target: { lefts: after, placed: isRanked || room !== null ? placed + count : 0 },
        count,
        ways,
      });
      unfinished += ways * later;
    }
    if (room === null) return moves;
    // Every other way fills the places that matter, whatever the rest of the dice show.
    const everyWay = sources.reduce(
      (ways, source, place) => ways * waysAmong(source, lefts[place], before[place]),
      1n,
    );
    return everyWay > unfinished
      ? [...moves, { target: null, count: room, ways: everyWay - unfinished }]
      : moves;
  }
}
