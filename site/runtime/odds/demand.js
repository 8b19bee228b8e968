// Which parts of a value a question needs, so that odds never join parts that nobody reads together.
import { objectOf, own } from "../objects.js";
import { operands } from "../trees.js";
import { Measure, Record, recordOf } from "../values.js";

/**
 * @import { Tree } from "../types.js"
 * @import { Value } from "../values.js"
 */

/** @typedef {null | Wanted} Demand */

/**
 * The wanted parts of a record. The parts left out keep their names and hold null.
 * @typedef {Array<[name: string, demand: Demand]>} Wanted
 */

export const WHOLE = null;
/** @type {Wanted} */
export const NO_PARTS = [];

/** @type {(names: string[]) => Wanted} */
export const wholeParts = (names) => names.map((name) => [name, WHOLE]);

/**
 * The value at the end of a path; of a record there, only the names of its parts.
 * @type {(path: string[]) => Wanted}
 */
export const along = (path) => (path.length ? [[path[0], along(path.slice(1))]] : NO_PARTS);

/** @type {(demand: Demand, path: string[]) => boolean} */
export const reaches = (demand, path) =>
  demand === WHOLE ||
  !path.length ||
  demand.some(([name, inner]) => name === path[0] && reaches(inner, path.slice(1)));

/** @type {(needs: Map<string, Demand>, name: string, demand: Demand) => void} */
export function addNeed(needs, name, demand) {
  const earlier = needs.get(name);
  needs.set(name, earlier === undefined ? demand : earlier && demand && united(earlier, demand));
}

/** @type {(first: Wanted, second: Wanted) => Wanted} */
export function united(first, second) {
  const parts = new Map(first);
  for (const [name, demand] of second) addNeed(parts, name, demand);
  // Equal demands must be spelt alike, since they are keys of a cache.
  return [...parts].sort(([one], [other]) => (one < other ? -1 : 1));
}

/**
 * A value with only its wanted parts, so that values which differ elsewhere become equal.
 * @type {(value: Value, demand: Demand) => Value}
 */
export function project(value, demand) {
  if (demand === WHOLE || !(value instanceof Record) || value instanceof Measure) return value;
  const wanted = new Map(demand);
  return recordOf(value, (part, name) => {
    const inner = wanted.get(name);
    return inner === undefined ? null : project(part, inner);
  });
}

/**
 * A step's formula without the unwanted parts of the record that it writes out.
 * @type {(tree: Tree, demand: Demand) => Tree}
 */
export function pruned(tree, demand) {
  if (demand === WHOLE || !Array.isArray(tree)) return tree;
  if (tree[0] === "if") return ["if", tree[1], pruned(tree[2], demand), pruned(tree[3], demand)];
  if (tree[0] !== "record") return tree;
  const wanted = new Map(demand);
  return [
    "record",
    objectOf(tree[1], (part, name) => (wanted.has(name) ? pruned(part, wanted.get(name) ?? WHOLE) : null)),
  ];
}

/**
 * The parts of a step that `pruned` may leave out. Solving them all meets all of the step's errors.
 * @type {(tree: Tree) => string[][]}
 */
export function prunablePaths(tree) {
  if (!Array.isArray(tree)) return [[]];
  if (tree[0] === "if") {
    const paths = [...prunablePaths(tree[2]), ...prunablePaths(tree[3])];
    return [...new Map(paths.map((path) => [JSON.stringify(path), path])).values()];
  }
  const parts = tree[0] === "record" ? Object.entries(tree[1]) : [];
  return parts.length
    ? parts.flatMap(([name, part]) => prunablePaths(part).map((path) => [name, ...path]))
    : [[]];
}

/**
 * Add to `found` what a pruned tree needs of each name.
 * @type {(tree: Tree, demand: Demand, found: Map<string, Demand>) => Map<string, Demand>}
 */
export function reads(tree, demand, found) {
  if (!Array.isArray(tree)) return found;
  if (tree[0] === "name") {
    addNeed(found, tree[1], demand);
  } else if (tree[0] === "get" && typeof tree[2] === "string" && isPath(tree[1])) {
    reads(tree[1], [[tree[2], demand]], found);
  } else if (tree[0] === "if") {
    const [, test, yes, no] = tree;
    reads(test, WHOLE, found);
    reads(yes, demand, found);
    reads(no, demand, found);
  } else if (tree[0] === "record" && demand !== WHOLE) {
    for (const [name, inner] of demand) reads(own(tree[1], name) ?? null, inner, found);
  } else {
    for (const operand of operands(tree)) reads(operand, WHOLE, found);
  }
  return found;
}

/** @type {(tree: Tree) => boolean} */
const isPath = (tree) => Array.isArray(tree) && (tree[0] === "name" || tree[0] === "get");
