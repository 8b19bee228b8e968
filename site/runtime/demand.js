// Which parts of a value a question needs, so that odds never join parts that nobody reads together.
// A demand is WHOLE, or the wanted parts of a record as sorted [name, demand] pairs.
import { own } from "./phrases.js";
import { operands, operationOf } from "./trees.js";
import { isRecord, recordOf } from "./values.js";

export const WHOLE = null;

/** The value at the end of a path; of a record there, only the names of its parts. */
export const along = (path) => (path.length ? [[path[0], along(path.slice(1))]] : []);

function union(first, second) {
  if (first === WHOLE || second === WHOLE) return WHOLE;
  const parts = new Map(first);
  for (const [name, demand] of second) parts.set(name, parts.has(name) ? union(parts.get(name), demand) : demand);
  return [...parts].sort(([one], [other]) => (one < other ? -1 : 1));
}

/** The parts left out keep their names and hold null. */
export function project(value, demand) {
  if (demand === WHOLE || !isRecord(value)) return value;
  const wanted = new Map(demand);
  return recordOf(value, (part, name) => (wanted.has(name) ? project(part, wanted.get(name)) : null));
}

/** The demand on `holder` in `holder.name`. Other forms are solved whole, to meet all their errors. */
export function ofHolder(holder, name, demand) {
  return ["name", "get", "call", "apply"].includes(operationOf(holder)) ? [[name, demand]] : WHOLE;
}

/** Add to the Map `found` what a tree needs of each name. */
export function reads(tree, demand, found) {
  if (!Array.isArray(tree)) return found;
  const [operation, first, second, third] = tree;
  if (operation === "name") {
    found.set(first, found.has(first) ? union(found.get(first), demand) : demand);
  } else if (operation === "get" && typeof second === "string") {
    reads(first, ofHolder(first, second, demand), found);
  } else if (operation === "if") {
    reads(first, WHOLE, found);
    reads(second, demand, found);
    reads(third, demand, found);
  } else if (operation === "record" && demand !== WHOLE) {
    for (const [name, inner] of demand) reads(own(first, name), inner, found);
  } else {
    for (const operand of operands(tree)) reads(operand, WHOLE, found);
  }
  return found;
}
