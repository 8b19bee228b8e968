// Walking a checked formula. Its shape is described in the Python runtime's trees.py.
import { objectOf } from "./values.js";

const isParts = (tree) => typeof tree === "object" && tree !== null && !Array.isArray(tree);

export const operationOf = (tree) => (Array.isArray(tree) ? tree[0] : null);

export function operands(tree) {
  return Array.isArray(tree) ? tree.slice(1).flatMap((it) => (isParts(it) ? Object.values(it) : [it])) : [];
}

/** Every operation in a tree. */
export function branches(tree, found = []) {
  if (Array.isArray(tree)) {
    found.push(tree);
    for (const operand of operands(tree)) branches(operand, found);
  }
  return found;
}

/** The work of going once through a tree. */
export function costOf(tree) {
  return branches(tree).reduce((cost, branch) => cost + operands(branch).length, 1);
}

/** The names that a tree reads from outside itself. */
export function namesIn(tree) {
  const found = branches(tree);
  const names = new Set(found.filter((it) => it[0] === "name").map((it) => it[1]));
  for (const branch of found) if (branch[0] === "each") names.delete(branch[1]);
  return names;
}

/** `replacements` is a Map of name to tree. */
export function substitute(tree, replacements) {
  if (isParts(tree)) return objectOf(tree, (part) => substitute(part, replacements));
  if (!Array.isArray(tree)) return tree;
  if (tree[0] === "name") return replacements.has(tree[1]) ? replacements.get(tree[1]) : tree;
  return tree.map((part) => substitute(part, replacements));
}

/**
 * Every string in a tree but the names of its operations. The ids of the entries that it uses are there.
 * @param {import("./types.js").Tree} tree
 * @returns {string[]}
 */
export const wordsIn = (tree) => (typeof tree === "string" ? [tree] : operands(tree).flatMap(wordsIn));
