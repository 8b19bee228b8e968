// The one way through a checked formula. The table of operations says what each operand is, so nothing
// here names an operation but "name".
import { isObject, objectOf } from "./objects.js";
import { isOperation, OPERATIONS, takes } from "./operations.js";

/**
 * @import { OperationName } from "./operations.js"
 * @import { Branch, Parts, Tree } from "./types.js"
 */

/**
 * A part of a tree, the names that the operations around it give it, and whether one of those operations
 * may evaluate it more than once.
 * @typedef {{tree: Tree, bound: string[], repeated: boolean}} Place
 */

const ROLES = objectOf(OPERATIONS, (operation) => Object.values(operation.operands));

/**
 * The last role goes on for as many operands as there are.
 * @type {(name: OperationName, position: number) => string}
 */
const roleOf = (name, position) => ROLES[name][Math.min(position, ROLES[name].length - 1)];

/** @type {(branch: Branch) => [role: string, operand: Tree | Parts][]} */
export const withRoles = ([name, ...given]) =>
  given.map((operand, position) => [roleOf(name, position), operand]);

/** @type {(operand: Tree | Parts) => operand is Parts} */
const isParts = (operand) => isObject(operand);

/** @type {(operand: Tree | Parts) => Tree[]} */
export const treesOf = (operand) => (isParts(operand) ? Object.values(operand) : [operand]);

/** @type {(branch: Branch) => string[]} */
export const bindersOf = (branch) =>
  withRoles(branch).flatMap(([role, operand]) => (role === "binder" ? [String(operand)] : []));

/**
 * Whether a list is an operation with the operands that its row asks for. It does not look inside them.
 * @type {(list: unknown[]) => list is Branch}
 */
export function isBranch(list) {
  const [name, ...given] = list;
  if (!isOperation(name) || !takes(OPERATIONS[name], given.length)) return false;
  return given.every((operand, position) => {
    const role = roleOf(name, position);
    if (role === "word" || role === "binder") return typeof operand === "string";
    return isObject(operand) === (role === "parts");
  });
}

/**
 * A tree and everything in it, down to its literals and words.
 * @type {(tree: Tree) => Place[]}
 */
export function places(tree) {
  /** @type {Place[]} */
  const found = [{ tree, bound: [], repeated: false }];
  // The loop also meets the places that it adds, so a deep tree takes no stack.
  for (const { tree: branch, bound, repeated } of found) {
    if (!Array.isArray(branch)) continue;
    for (const [role, operand] of withRoles(branch)) {
      const inside = role === "repeated" ? [...bound, ...bindersOf(branch)] : bound;
      for (const part of treesOf(operand)) {
        found.push({ tree: part, bound: inside, repeated: repeated || role === "repeated" });
      }
    }
  }
  return found;
}

/**
 * What stands directly inside a tree.
 * @type {(tree: Tree) => Tree[]}
 */
export function operands(tree) {
  return Array.isArray(tree) ? withRoles(tree).flatMap(([, operand]) => treesOf(operand)) : [];
}

/**
 * A copy of an operation, with each of its operands changed.
 * @type {(branch: Branch, change: (operand: Tree, role: string) => Tree) => Branch}
 */
export function mapOperands(branch, change) {
  const changed = withRoles(branch).map(([role, operand]) =>
    isParts(operand) ? objectOf(operand, (part) => change(part, "value")) : change(operand, role),
  );
  /** @type {unknown[]} */
  const copy = [branch[0], ...changed];
  if (!isBranch(copy)) throw new TypeError(`the new operands do not fit ${branch[0]}`);
  return copy;
}

/**
 * Every operation in a tree.
 * @type {(tree: Tree) => Branch[]}
 */
export const branches = (tree) =>
  places(tree).flatMap((place) => (Array.isArray(place.tree) ? [place.tree] : []));

/**
 * Every string in a tree but the names of its operations. The ids of the entries that it uses are there.
 * @type {(tree: Tree) => string[]}
 */
export const wordsIn = (tree) =>
  places(tree).flatMap((place) => (typeof place.tree === "string" ? [place.tree] : []));

/**
 * The work of going once through a tree.
 * @type {(tree: Tree) => number}
 */
export const costOf = (tree) => places(tree).length;

/**
 * Each use of a name from outside the tree, and whether that use may be evaluated more than once.
 * @type {(tree: Tree) => {name: string, repeated: boolean}[]}
 */
export function nameUses(tree) {
  return places(tree).flatMap(({ tree: part, bound, repeated }) =>
    Array.isArray(part) && part[0] === "name" && !bound.includes(part[1])
      ? [{ name: part[1], repeated }]
      : [],
  );
}

/**
 * The names that a tree reads from outside itself.
 * @type {(tree: Tree) => Set<string>}
 */
export const namesIn = (tree) => new Set(nameUses(tree).map((use) => use.name));

/**
 * A copy with trees in place of the names that it reads from outside itself.
 * @type {(tree: Tree, replacements: Map<string, Tree>) => Tree}
 */
export function substitute(tree, replacements) {
  if (!Array.isArray(tree)) return tree;
  if (tree[0] === "name") return replacementFor(tree[1], replacements);
  const binders = bindersOf(tree);
  const inside = binders.length ? new Map(replacements) : replacements;
  for (const binder of binders) inside.set(binder, ["name", unusedName(binder, tree, replacements)]);
  return mapOperands(tree, (operand, role) => {
    if (role === "binder") return unusedName(String(operand), tree, replacements);
    return substitute(operand, role === "repeated" ? inside : replacements);
  });
}

/** @type {(name: string, replacements: Map<string, Tree>) => Tree} */
function replacementFor(name, replacements) {
  const replacement = replacements.get(name);
  return replacement === undefined ? ["name", name] : replacement;
}

/**
 * A binder must not hide a name that a replacement brings in, so it gets a prime if it would.
 * @type {(binder: string, tree: Tree, replacements: Map<string, Tree>) => string}
 */
function unusedName(binder, tree, replacements) {
  const taken = [...namesIn(tree)].flatMap((name) => [...namesIn(replacementFor(name, replacements))]);
  let name = binder;
  while (taken.includes(name)) name += "′";
  return name;
}

/**
 * Whether a tree is just that name.
 * @type {(tree: Tree, name: string) => boolean}
 */
export const isName = (tree, name) => Array.isArray(tree) && tree[0] === "name" && tree[1] === name;

/**
 * The operands of a tree, if it is that operation. Otherwise null.
 * @type {(tree: Tree, name: OperationName) => Tree[] | null}
 */
export const operandsIf = (tree, name) => (Array.isArray(tree) && tree[0] === name ? operands(tree) : null);
