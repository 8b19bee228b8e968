// The layout of a rule's states: one column for each value that a later step will read.

/**
 * @import { Closure } from "../closures.js"
 * @import { Node } from "./nodes.js"
 */

/**
 * The number of the value in each column.
 * @typedef {number[]} State
 */

/** @typedef {(state: State) => State} Pick */

/**
 * How a step is solved. One that throws no dice of its own has a closure, and any other has a node. Plans
 * that solve a step alike have the same one, and share the results.
 * @typedef {object} Work
 * @property {string} step
 * @property {string[]} adds The columns that it adds: the step itself, or its summaries.
 * @property {string[]} columns The columns that it reads.
 * @property {string[]} fixed The names without dice that it reads.
 * @property {Node} [node]
 * @property {Closure} [closure]
 * @property {number} cost
 */

/** @typedef {{work: Work, read: Pick, kept: Pick, width: number}} Stage */

/** @type {(columns: string[], wanted: string[]) => Pick} */
export function pick(columns, wanted) {
  const places = wanted.map((name) => columns.indexOf(name));
  return (state) => places.map((place) => state[place]);
}

/**
 * A column leaves the states once no later step reads it.
 * @type {(works: Work[], results: string[]) => {stages: Stage[], columns: string[]}}
 */
export function laidOut(works, results) {
  const lastRead = new Map(
    works.flatMap((work, position) => work.columns.map((column) => [column, position])),
  );
  /** @type {string[]} */
  let columns = [];
  const stages = works.map((work, position) => {
    const before = columns;
    const kept = before.filter(
      (column) => results.includes(column) || (lastRead.get(column) ?? -1) > position,
    );
    columns = [...kept, ...work.adds];
    return { work, read: pick(before, work.columns), kept: pick(before, kept), width: before.length };
  });
  return { stages, columns };
}
