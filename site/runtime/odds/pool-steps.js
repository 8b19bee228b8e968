// Steps that hold a list. Where later steps only tally it, the states keep those tallies and not the list.
import { remembered } from "../objects.js";
import { fold } from "./folds.js";
import { Several } from "./tallies.js";

/**
 * @import { Tree } from "../types.js"
 * @import { Scope } from "../values.js"
 * @import { Reader } from "./folds.js"
 * @import { Compiler, Place } from "./formulas.js"
 * @import { Node } from "./nodes.js"
 * @import { Shape } from "./shapes.js"
 * @import { Solver } from "./solver.js"
 */

// A tally may depend on so many later yes-or-no steps. It is then made for each way that they can turn out.
const MOST_ASSUMED = 2;
let columnsMade = 0;

/** Collects what one plan's steps want of each list, as they are compiled from the last to the first. */
export class PoolSteps {
  /**
   * @param {string[]} steps
   * @param {string[]} booleans
   */
  constructor(steps, booleans) {
    this.steps = steps;
    this.booleans = booleans;
    /** @type {Map<string, Shape>} */
    this.shapes = new Map();
    /** @type {Map<string, number>} */
    this.mostItems = new Map();
    /** @type {Set<string>} */
    this.neededWhole = new Set();
    /**
     * The names under which the states hold the summaries, in the order in which they were asked for.
     * @type {string[]}
     */
    this.columns = [];
    /**
     * The formulas that `read` has given, in order.
     * @type {Tree[]}
     */
    this.summaries = [];
    /** @type {Map<string, Map<string, Reader>>} */
    this.wanted = new Map();
  }

  /**
   * Have the step `name` make a tally, and give the formula that reads its summary back.
   * @type {(name: string, reader: Reader, place: Place) => Tree}
   */
  read(name, reader, place) {
    let later = reader.names.filter((read) => this.steps.indexOf(read) >= this.steps.indexOf(name)).sort();
    // Dice that a tally throws can be thrown early, but only if they are thrown once.
    if (
      (reader.rolls && place.isRepeated) ||
      reader.names.some((read) => place.bound.includes(read) || this.shapes.has(read)) ||
      later.length > MOST_ASSUMED ||
      !later.every((read) => this.booleans.includes(read))
    ) {
      this.neededWhole.add(name);
      later = [];
    }
    const summary = this.summary(name, reader, later);
    this.summaries.push(summary);
    return summary;
  }

  /**
   * There is a column for each way that the `later` steps can turn out.
   * @type {(name: string, reader: Reader, later: string[]) => Tree}
   */
  summary(name, reader, [step, ...others]) {
    if (step) {
      const cases = [true, false].map((holds) => this.summary(name, assuming(reader, step, holds), others));
      return ["if", ["name", step], ...cases];
    }
    const column = `${name}#${columnsMade++}`;
    this.columns.push(column);
    this.readers(name).set(column, reader);
    return ["name", column];
  }

  /** @type {(name: string) => Map<string, Reader>} */
  readers(name) {
    return remembered(this.wanted, name, () => new Map());
  }
}

/** @type {(reader: Reader, step: string, holds: boolean) => Reader} */
const assuming = (reader, step, holds) => ({
  ...reader,
  tally: (scope, solver) => reader.tally(new Map(scope).set(step, holds), solver),
  names: reader.names.filter((name) => name !== step),
});

/**
 * The node that gives a list with one summary for each reader.
 * @type {(compiler: Compiler, tree: Tree, readers: Reader[]) => Node}
 */
export function summaries(compiler, tree, readers) {
  /** @type {(scope: Scope, solver: Solver) => Several} */
  const tally = (scope, solver) => {
    const parts = readers.map((reader) => reader.tally(scope, solver));
    return new Several(solver, parts);
  };
  const summarise = fold(compiler, tree, {
    tally,
    names: [...new Set(readers.flatMap((reader) => reader.names))],
    rolls: readers.some((reader) => reader.rolls),
    isRanked: readers.some((reader) => reader.isRanked),
  });
  return (scope, solver) => {
    const several = tally(scope, solver);
    return solver.map(summarise(scope, solver, several), (summary) => several.split(summary), 2);
  };
}
