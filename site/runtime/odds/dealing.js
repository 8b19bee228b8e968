// Pools whose order matters. Each face in turn is dealt to some of the dice that have no face yet. A state
// holds only how many dice are left and a summary of those dealt, so the pool itself is never listed.
import { Refused } from "../errors.js";
import { remembered } from "../objects.js";
import { sortPool } from "../pools.js";
import { binomialCost, bitLength, COSTS, productCost } from "./costs.js";
import { Joiner } from "./joins.js";
import { certain, checkBits, counted, refusalError } from "./weights.js";

/**
 * @import { Value } from "../values.js"
 * @import { Numbered } from "./joins.js"
 * @import { Summaries, Tally } from "./tallies.js"
 * @import { Weights } from "./weights.js"
 */

/**
 * `size` dice with these faces or, if `isDeck`, that many cards out of these.
 * @typedef {{faces: Weights, size: number, isDeck?: boolean}} Source
 */

/**
 * How many times the pool holds a face, given how many times each source shows it.
 * @typedef {(counts: number[]) => number} Holds
 */

/**
 * The dice that are left in each source, and how many items the pool has so far. `key` spells both.
 * @typedef {{lefts: number[], placed: number, key: string}} State
 */

/** @typedef {Map<string, {state: State, summaries: Numbered}>} States */

/**
 * The state that a face leads to, how many times the pool then holds that face, and in how many ways.
 * @typedef {{target: State, count: number, ways: bigint}} Move
 */

/**
 * The summaries that meet a run, where the results go, and in how many ways.
 * @typedef {{summaries: Numbered, into: Numbered, ways: bigint}} Meeting
 */

/** @type {(lefts: number[], placed: number) => State} */
const stateOf = (lefts, placed) => ({ lefts, placed, key: `${lefts} ${placed}` });

/** @type {(size: bigint, count: number) => bigint} */
function binomial(size, count) {
  let [ordered, orders] = [1n, 1n];
  for (let taken = 0n; taken < count && ordered; taken++) {
    ordered *= size - taken;
    orders *= taken + 1n;
  }
  return ordered / orders;
}

/**
 * In how many ways the items that are left can all be among faces of those total weights.
 * @type {(sources: Source[], lefts: number[], weights: bigint[]) => bigint}
 */
const waysAmong = (sources, lefts, weights) =>
  sources.reduce(
    (ways, { isDeck }, place) =>
      ways * (isDeck ? binomial(weights[place], lefts[place]) : weights[place] ** BigInt(lefts[place])),
    1n,
  );

/**
 * How many of `left` items must show a face, if the faces after it weigh `rest`.
 * @type {(source: Source, left: number, rest: bigint) => number}
 */
function fewestOf(source, left, rest) {
  if (source.isDeck) return Math.max(0, left - Number(rest));
  return rest ? 0 : left;
}

/**
 * How many of `left` items may show a face of that weight, and in how many ways.
 * @type {(source: Source, figures: {left: number, weight: bigint, fewest: number, most: number}) =>
 *   {count: number, ways: bigint}[]}
 */
function choicesOf(source, { left, weight, fewest, most }) {
  const last = Math.min(left, most, source.isDeck || !weight ? Number(weight) : left);
  const size = source.isDeck ? weight : BigInt(left);
  const choices = [];
  let places = binomial(size, fewest);
  for (let count = fewest; count <= last; count++) {
    choices.push({ count, ways: source.isDeck ? places : places * weight ** BigInt(count) });
    places = (places * (size - BigInt(count))) / BigInt(count + 1);
  }
  return choices;
}

/** @type {(tally: Tally, sources: Source[], holds: Holds) => Summaries} */
export const deal = (tally, sources, holds) => new Dealer(tally, sources, holds).deal();

class Dealer {
  /**
   * @param {Tally} tally
   * @param {Source[]} sources
   * @param {Holds} holds
   */
  constructor(tally, sources, holds) {
    this.tally = tally;
    this.sources = sources;
    this.holds = holds;
    this.builder = tally.builder;
    this.joiner = new Joiner(tally.builder, tally.join);
    this.isFromTop = tally.window?.isHighest ?? true;
    // Only so many items matter, or all of them.
    this.reach = tally.window?.size ?? null;
    this.sizes = sources.map((source) => source.size);
    // The weight of the faces that are still to be dealt, in each source.
    this.rests = sources.map((source) => source.faces.total());
    checkBits(sources.reduce((bits, { size, faces }) => bits + size * (faces.bits() - 1), 0));
    this.bits = bitLength(waysAmong(sources, this.sizes, this.rests));
    this.waysLeft = this.waysAmong(this.rests);
    /**
     * Faces of the same weight are dealt in the same ways.
     * @type {Map<string, Move[]>}
     */
    this.knownMoves = new Map();
    /** @type {Refused | null} */
    this.refusal = null;
  }

  deal() {
    const state = stateOf(this.sizes, 0);
    /**
     * The summaries of the rolls of which nothing more matters.
     * @type {Numbered}
     */
    const ends = new Map();
    /** @type {States} */
    let states = new Map([
      [state.key, { state, summaries: this.joiner.numbered(certain(this.tally.empty)) }],
    ]);
    const faces = counted(this.sources.flatMap((source) => source.faces.values())).values();
    this.builder.weigh(faces, COSTS.join);
    const sorted = sortPool(faces, this.tally.order);
    for (const face of this.isFromTop ? sorted : sorted.reverse()) states = this.dealFace(face, states, ends);
    const all = this.joiner.values([
      ...ends,
      ...[...states.values()].flatMap(({ summaries }) => [...summaries]),
    ]);
    if (this.refusal) throw refusalError(this.refusal, !all.size);
    return all;
  }

  /** @type {(face: Value, states: States, ends: Numbered) => States} */
  dealFace(face, states, ends) {
    const [{ reach }, waysBefore] = [this, this.waysLeft];
    const shares = this.sources.map((source) => source.faces.weightOf(face));
    this.rests = this.rests.map((rest, place) => rest - shares[place]);
    this.waysLeft = this.waysAmong(this.rests);
    /** @type {States} */
    const following = new Map();
    /** @type {Map<string, {placed: number, count: number, met: Meeting[]}>} */
    const meetings = new Map();
    for (const { state, summaries } of states.values()) {
      const [moves, placed] = [this.moves(state, shares), this.tally.isRanked ? state.placed : 0];
      this.builder.spend((2 + moves.length) * COSTS.moveTaken);
      /** @type {(count: number, into: Numbered, ways: bigint) => void} */
      const meet = (count, into, ways) => {
        remembered(meetings, `${placed} ${count}`, () => ({ placed, count, met: [] })).met.push({
          summaries,
          into,
          ways,
        });
      };
      for (const { target, count, ways } of moves) {
        meet(
          count,
          remembered(following, target.key, () => ({ state: target, summaries: new Map() })).summaries,
          ways,
        );
      }
      if (reach === null) continue;
      // Every other way fills the places that matter, whatever the rest of the dice show.
      let filling = waysBefore(state.lefts);
      for (const { target, ways } of moves) filling -= ways * this.waysLeft(target.lefts);
      if (filling) meet(reach - state.placed, ends, filling);
    }
    this.joinRuns(
      Array.from(meetings.values(), ({ placed, count, met }) => ({ met, ...this.run(face, placed, count) })),
      ends,
    );
    // A state is empty if only refused runs lead to it.
    return new Map([...following].filter(([, { summaries }]) => summaries.size));
  }

  /**
   * A run may throw dice of its own, and all the moves must then be counted out of one total.
   * @type {(runs: {met: Meeting[], parts: Numbered, total: bigint}[], ends: Numbered) => void}
   */
  joinRuns(runs, ends) {
    const { builder } = this;
    const common = builder.commonTotal(runs.map(({ total }) => total));
    if (common > 1n) {
      builder.spend(ends.size * (COSTS.pair + productCost(this.bits, bitLength(common))));
      for (const [summary, weight] of ends) ends.set(summary, weight * common);
      this.bits += bitLength(common);
    }
    for (const { met, parts, total } of runs) {
      for (const [part, weight] of parts) {
        const scale = weight * (common / total);
        for (const { summaries, into, ways } of met) {
          const bits = bitLength(ways * scale);
          builder.spend(
            (1 + summaries.size) * (COSTS.pair + productCost(bits, Math.max(this.bits - bits, 0))),
          );
          this.joiner.add(into, summaries, part, ways * scale);
        }
      }
    }
  }

  /**
   * The summaries of a run, and their total weight. A run that is refused has none.
   * @type {(face: Value, placed: number, count: number) => {parts: Numbered, total: bigint}}
   */
  run(face, placed, count) {
    this.builder.spend(COSTS.visit);
    // A pool whose size depends on the roll is only ever read from the top.
    const others = this.sizes.reduce((all, size) => all + size) - placed - count;
    const [above, below] = this.isFromTop ? [placed, others] : [others, placed];
    try {
      const parts = this.tally.ofRun({ face, size: count, above, below });
      return { parts: this.joiner.numbered(parts), total: parts.total() };
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      this.builder.spend(COSTS.refusal);
      this.refusal ??= error;
      return { parts: new Map(), total: 1n };
    }
  }

  /** @type {(rests: bigint[]) => (lefts: number[]) => bigint} */
  waysAmong(rests) {
    /** @type {Map<string, bigint>} */
    const known = new Map();
    return (lefts) =>
      remembered(known, String(lefts), () => {
        const ways = waysAmong(this.sources, lefts, rests);
        this.builder.spend(COSTS.moveTaken + binomialCost(bitLength(ways)));
        return ways;
      });
  }

  /**
   * The ways to deal a face that leave some of the places that matter unfilled.
   * @type {(state: State, shares: bigint[]) => Move[]}
   */
  moves(state, shares) {
    const fewest = this.sources.map((source, place) =>
      fewestOf(source, state.lefts[place], this.rests[place]),
    );
    return remembered(this.knownMoves, `${state.key} ${shares} ${fewest}`, () =>
      this.findMoves(state, shares, fewest),
    );
  }

  /** @type {(state: State, shares: bigint[], fewest: number[]) => Move[]} */
  findMoves({ lefts, placed }, shares, fewest) {
    const { sources, reach } = this;
    const most = reach !== null && sources.length === 1 ? reach - placed - 1 : Math.max(...lefts);
    const choices = sources.map((source, place) => {
      const [left, weight] = [lefts[place], shares[place]];
      const largest = Math.min(left, most);
      const bits = Math.min(Math.max(largest, 0) * bitLength(BigInt(left) * weight), this.bits);
      this.builder.spend((largest + 2) * (COSTS.pair + binomialCost(bits)));
      return choicesOf(source, { left, weight, fewest: fewest[place], most });
    });
    this.builder.spend((1 + choices.reduce((size, some) => size * some.length, 1)) * COSTS.moveFound);
    /** @type {{counts: number[], ways: bigint}[]} */
    let combinations = [{ counts: [], ways: 1n }];
    for (const some of choices) {
      combinations = combinations.flatMap(({ counts, ways }) =>
        some.map((one) => ({ counts: [...counts, one.count], ways: ways * one.ways })),
      );
    }
    const countsPlaces = this.tally.isRanked || reach !== null;
    return combinations.flatMap(({ counts, ways }) => {
      const count = this.holds(counts);
      if (reach !== null && placed + count >= reach) return [];
      const after = lefts.map((left, place) => left - counts[place]);
      return [{ target: stateOf(after, countsPlaces ? placed + count : 0), count, ways }];
    });
  }
}
