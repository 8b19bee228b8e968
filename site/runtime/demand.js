// Which parts of a value a question needs, so that odds never join parts that nobody reads together.
import { own } from "./objects.js";
import { operands } from "./trees.js";
import { Record, recordOf } from "./values.js";

/**
 * @import { Tree } from "./types.js"
 * @import { Value } from "./values.js"
 */

/**
 * `WHOLE`, or the wanted parts of a record.
 * @typedef {null | Wanted} Demand
 */

/** @typedef {Array<[name: string, demand: Demand]>} Wanted */

export const WHOLE = null;

/**
 * The value at the end of a path; of a record there, only the names of its parts.
 * @type {(path: string[]) => Wanted}
 */
export const along = (path) => (path.length ? [[path[0], along(path.slice(1))]] : []);

/** @type {(needs: Map<string, Demand>, name: string, demand: Demand) => void} */
function addNeed(needs, name, demand) {
  const earlier = needs.get(name);
  needs.set(name, earlier === undefined ? demand : union(earlier, demand));
}

/** @type {(first: Demand, second: Demand) => Demand} */
function union(first, second) {
  if (first === WHOLE || second === WHOLE) return WHOLE;
  const parts = new Map(first);
  for (const [name, demand] of second) addNeed(parts, name, demand);
  // Equal demands must be spelt alike, since they are keys of a cache.
  return [...parts].sort(([one], [other]) => (one < other ? -1 : 1));
}

/**
 * The parts left out keep their names and hold null.
 * @type {(value: Value, demand: Demand) => Value}
 */
export function project(value, demand) {
  if (demand === WHOLE || !(value instanceof Record)) return value;
  const wanted = new Map(demand);
  return recordOf(value, (part, name) => {
    const inner = wanted.get(name);
    return inner === undefined ? null : project(part, inner);
  });
}

/**
 * The demand on `holder` in `holder.name`. Other forms are solved whole, to meet all their errors.
 * @type {(holder: Tree, name: string, demand: Demand) => Demand}
 */
export function ofHolder(holder, name, demand) {
  const narrows = Array.isArray(holder) && ["name", "get", "call", "apply"].includes(holder[0]);
  return narrows ? [[name, demand]] : WHOLE;
}

/**
 * Add to `found` what a tree needs of each name.
 * @type {(tree: Tree, demand: Demand, found: Map<string, Demand>) => Map<string, Demand>}
 */
export function reads(tree, demand, found) {
  if (!Array.isArray(tree)) return found;
  if (tree[0] === "name") {
    addNeed(found, tree[1], demand);
  } else if (tree[0] === "get" && typeof tree[2] === "string") {
    reads(tree[1], ofHolder(tree[1], tree[2], demand), found);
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
