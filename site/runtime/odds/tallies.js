// What a rule wants to know of a list whose order is not the point: a sum, a count, its best items.
// A tally turns items into a summary, which is a list, and joins two summaries into one. Twenty d6 fall in
// 53,130 ways, but their counts of hits and of ones make only 231 summaries.
import { remembered } from "../objects.js";
import { highest, lowest, sortPool } from "../pools.js";
import { asList, equal, keyOf, Record } from "../values.js";
import { COSTS } from "./costs.js";
import { repeated } from "./joins.js";
import { summed } from "./sums.js";
import { plus, sumOf } from "./throws.js";
import { certain, Weights } from "./weights.js";

/**
 * @import { Order } from "../pools.js"
 * @import { Key, List, Value } from "../values.js"
 * @import { WeightBuilder } from "./weights.js"
 */

/** @typedef {Weights<List>} Summaries */
/** @typedef {(first: Value, second: Value) => Value} Join */

/**
 * The `size` highest or lowest items of a pool. With no size, it is all of them.
 * @typedef {{order: Order, isHighest: boolean, size: number | null}} Window
 */

/**
 * Equal items of a pool, and how many items are above and below them.
 * @typedef {{face: Value, size: number, above: number, below: number}} Run
 */

/** @type {(summaries: Summaries) => Weights} */
const asNumbers = (summaries) => new Weights(Array.from(summaries, ([[number], weight]) => [number, weight]));

/** @type {(numbers: Weights) => Summaries} */
const asSummaries = (numbers) => new Weights(Array.from(numbers, ([number, weight]) => [[number], weight]));

export class Tally {
  /**
   * @param {WeightBuilder} builder
   * @param {List} empty
   * @param {Join[]} joins
   */
  constructor(builder, empty, joins) {
    builder.spend(COSTS.visit + empty.length);
    this.builder = builder;
    this.empty = empty;
    this.joins = joins;
    this.isSum = joins.length === 1 && joins[0] === plus;
    /** @type {(first: List, second: List) => List} */
    this.join = (first, second) => joins.map((join, slot) => join(first[slot], second[slot]));
    // Whether an item counts for more or less according to the rest of its pool.
    this.isRanked = false;
    /**
     * The only items that matter, if the tally can tell.
     * @type {Window | null}
     */
    this.window = null;
    /**
     * The order in which it must meet the faces of a pool.
     * @type {Order}
     */
    this.order = null;
    /** @type {Map<Key, Summaries[]>} */
    this.copies = new Map();
  }

  /** @type {(first: Summaries, second: Summaries) => Summaries} */
  both(first, second) {
    if (!this.isSum) return this.builder.combine(first, second, this.join);
    return asSummaries(summed(this.builder, asNumbers(first), asNumbers(second)));
  }

  /** @type {(item: Value) => Summaries} */
  ofNewItem(item) {
    return this.ofList([item]);
  }

  /**
   * The summary of `count` copies of an item.
   * @type {(item: Value, count?: number) => Summaries}
   */
  ofItem(item, count = 1) {
    if (!count) return certain(this.empty);
    const copies = remembered(this.copies, keyOf(item), () => [this.ofNewItem(item)]);
    while (copies.length < count) copies.push(this.both(copies[copies.length - 1], copies[0]));
    return copies[count - 1];
  }

  /** @type {(items: List) => Summaries} */
  ofList(items) {
    if (!items.length) return certain(this.empty);
    return items.slice(1).reduce((all, item) => this.both(all, this.ofItem(item)), this.ofItem(items[0]));
  }

  /** @type {(run: Run) => Summaries} */
  ofRun(run) {
    return this.ofItem(run.face, run.size);
  }

  /**
   * `count` independent summaries, one at least, joined.
   * @type {(once: Summaries, count: number) => Summaries}
   */
  ofMany(once, count) {
    if (!this.isSum) return repeated(this.builder, once, count, this.join);
    return asSummaries(sumOf(this.builder, asNumbers(once), count));
  }
}

/** One figure for the whole list, from the `worth` of each item. */
export class Total extends Tally {
  /**
   * @param {WeightBuilder} builder
   * @param {{empty: Value, join: Join, worth: (item: Value) => Value}} how
   */
  constructor(builder, { empty, join, worth }) {
    super(builder, [empty], [join]);
    this.worth = worth;
  }

  /** @type {Tally["ofList"]} */
  ofList(items) {
    this.builder.weigh(items, COSTS.pair);
    return certain([items.map(this.worth).reduce(this.joins[0], this.empty[0])]);
  }
}

/** @type {(builder: WeightBuilder) => Tally} */
export const sizeTally = (builder) => new Total(builder, { empty: 0, join: plus, worth: () => 1 });

/** @type {(items: List, window: Window) => List} */
function inWindow(items, { order, isHighest, size }) {
  return (isHighest ? highest : lowest)(sortPool(items, order), size ?? items.length);
}

/** The items in a window, as a pool. */
export class Kept extends Tally {
  /**
   * @param {WeightBuilder} builder
   * @param {Window} window
   */
  constructor(builder, window) {
    super(builder, [[]], [(first, second) => inWindow([...asList(first), ...asList(second)], window)]);
    this.window = window;
    this.order = window.order;
  }

  /** @type {Tally["ofList"]} */
  ofList(items) {
    this.builder.weigh(items, COSTS.join);
    return certain([inWindow(items, this.window)]);
  }
}

/** Another tally, over what each item turns into. */
export class Each extends Tally {
  /**
   * @param {Tally} inner
   * @param {(item: Value) => Summaries} summarise
   */
  constructor(inner, summarise) {
    super(inner.builder, inner.empty, inner.joins);
    this.summarise = summarise;
  }

  /** @type {Tally["ofNewItem"]} */
  ofNewItem(item) {
    return this.summarise(item);
  }
}

/** Another tally, over the items in a window. */
export class Within extends Tally {
  /**
   * @param {Tally} inner
   * @param {Window & {size: number}} window
   */
  constructor(inner, window) {
    super(inner.builder, inner.empty, inner.joins);
    this.inner = inner;
    this.isRanked = true;
    this.window = window;
    this.order = window.order;
  }

  /** @type {Tally["ofRun"]} */
  ofRun(run) {
    const room = this.window.size - (this.window.isHighest ? run.above : run.below);
    return this.inner.ofItem(run.face, Math.max(0, Math.min(run.size, room)));
  }
}

/** Another tally, over one item for each distinct face: its set or, if `isBare`, the face itself. */
export class Sets extends Tally {
  /**
   * @param {Tally} inner
   * @param {boolean} isBare
   */
  constructor(inner, isBare) {
    super(inner.builder, inner.empty, inner.joins);
    this.inner = inner;
    this.isRanked = true;
    this.isBare = isBare;
  }

  /** @type {Tally["ofRun"]} */
  ofRun({ face, size }) {
    const item = this.isBare ? face : new Record().set("face", face).set("size", size);
    return this.inner.ofItem(item, Math.min(size, 1));
  }
}

/** Tallies of one list, with their summaries end to end. */
export class Several extends Tally {
  /**
   * @param {WeightBuilder} builder
   * @param {Tally[]} parts
   */
  constructor(builder, parts) {
    const [empty, joins] = [parts.flatMap((part) => part.empty), parts.flatMap((part) => part.joins)];
    super(builder, empty, joins);
    this.parts = parts;
    this.isRanked = parts.some((part) => part.isRanked);
    const ordered = parts.filter((part) => part.window);
    this.order = (ordered.find((part) => part.isRanked) ?? ordered.at(0))?.order ?? null;
    this.window = widest(parts.map((part) => part.window));
  }

  /** @type {(summary: List) => List} */
  split(summary) {
    const left = [...summary];
    return this.parts.map((part) => left.splice(0, part.empty.length));
  }

  /** @type {(summaries: Summaries[]) => Summaries} */
  endToEnd(summaries) {
    if (!summaries.length) return certain(this.empty);
    return summaries.reduce((all, more) =>
      this.builder.combine(all, more, (one, other) => [...one, ...other]),
    );
  }

  /** @type {Tally["ofNewItem"]} */
  ofNewItem(item) {
    return this.endToEnd(this.parts.map((part) => part.ofItem(item)));
  }

  /** @type {Tally["ofRun"]} */
  ofRun(run) {
    return this.endToEnd(this.parts.map((part) => part.ofRun(run)));
  }
}

/**
 * The window that holds all the others, if one does.
 * @type {(windows: (Window | null)[]) => Window | null}
 */
function widest(windows) {
  let found = windows.at(0) ?? null;
  for (const window of windows) {
    if (!found || !window || window.isHighest !== found.isHighest || !equal(window.order, found.order))
      return null;
    if ((window.size ?? Infinity) > (found.size ?? Infinity)) found = window;
  }
  return found;
}
