// A formula with its constant parts worked out, as a book would print it: `2d6 + 2 × 2` is `2d6 + 4`.
import { RuleError } from "./errors.js";
import { add, compare, divide, Fraction, isNumber, negate } from "./numbers.js";
import { isPlain, OPERATIONS } from "./operations.js";
import { operators } from "./operators.js";
import { mapOperands, operands, substitute } from "./trees.js";
import { asInteger, Formula } from "./values.js";

/**
 * @import { Exact } from "./numbers.js"
 * @import { Store } from "./store.js"
 * @import { Branch, Tree } from "./types.js"
 * @import { Value } from "./values.js"
 */

/**
 * The number that a tree spells out, or null.
 * @type {(tree: Tree) => Exact | null}
 */
export function constantOf(tree) {
  if (Array.isArray(tree) && tree[0] === "decimal") return divide(asInteger(tree[1]), asInteger(tree[2]));
  return typeof tree === "number" ? tree : null;
}

/**
 * Whether a tree can spell a value out.
 * @type {(value: Value) => value is Exact | boolean | string}
 */
export const isLiteral = (value) =>
  isNumber(value) || typeof value === "boolean" || typeof value === "string";

/** @type {(value: Exact | boolean | string) => Tree} */
export const literalTree = (value) =>
  value instanceof Fraction ? ["decimal", Number(value.top), Number(value.bottom)] : value;

/**
 * A tree plus a number, which joins any number that the tree already adds or subtracts.
 * @type {(tree: Tree, number: Exact) => Tree}
 */
function plus(tree, number) {
  if (Array.isArray(tree) && (tree[0] === "+" || tree[0] === "-")) {
    const earlier = constantOf(tree[2]);
    if (earlier !== null) return plus(tree[1], add(number, tree[0] === "+" ? earlier : negate(earlier)));
  }
  if (number === 0) return tree;
  return compare(number, 0) > 0 ? ["+", tree, literalTree(number)] : ["-", tree, literalTree(negate(number))];
}

/**
 * The value of an entry's field, if the tree names both outright. Otherwise null.
 * @type {(store: Store, tree: Tree) => Value}
 */
function fieldNamed(store, tree) {
  if (!Array.isArray(tree) || tree[0] !== "get") return null;
  return typeof tree[1] === "string" && typeof tree[2] === "string" ? store.field(tree[1], tree[2]) : null;
}

/** @type {(store: Store, tree: Branch) => Tree} */
function simplified(store, tree) {
  if (tree[0] === "apply") {
    const formula = fieldNamed(store, tree[1]);
    if (!(formula instanceof Formula)) return tree;
    return fold(store, substitute(formula.tree, new Map(Object.entries(tree[2]))));
  }
  const [name, given] = [tree[0], operands(tree)];
  const values = given.map((operand) => (Array.isArray(operand) ? constantOf(operand) : operand));
  if (OPERATIONS[name].folds && isPlain(name) && !values.includes(null)) {
    const result = operators(store)[name](...values);
    if (isLiteral(result)) return literalTree(result);
  }
  const [first, second, third] = given;
  const number = constantOf(second);
  if ((name === "+" || name === "-") && number !== null)
    return plus(first, name === "+" ? number : negate(number));
  if ((name === "+" && first === 0) || (name === "*" && first === 1)) return second;
  if ((name === "*" || name === "/") && second === 1) return first;
  if (name === "if" && typeof first === "boolean") return first ? second : third;
  if ((name === "and" || name === "or") && typeof first === "boolean")
    return first === (name === "or") ? first : second;
  if (name === "dice" && typeof first === "number" && first <= 0) return 0;
  const field = fieldNamed(store, tree);
  return isNumber(field) || typeof field === "boolean" ? literalTree(field) : tree;
}

/** @type {(store: Store, tree: Tree) => Tree} */
export function fold(store, tree) {
  if (!Array.isArray(tree)) return tree;
  const folded = mapOperands(tree, (operand) => fold(store, operand));
  try {
    return simplified(store, folded);
  } catch (error) {
    // A division by zero is for a roll to report. Here it is printed as written.
    if (error instanceof RuleError) return folded;
    throw error;
  }
}
