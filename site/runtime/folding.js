// A formula with its constant parts worked out, as a book would print it: `2d6 + 2 × 2` is `2d6 + 4`.
import { RuleError } from "./errors.js";
import { Fraction, add, compare, divide, isNumber, negate } from "./numbers.js";
import { operators } from "./operators.js";
import { operationOf, substitute } from "./trees.js";
import { Formula, objectOf } from "./values.js";

const FOLDED = new Set("+ - * / mod negate floor ceil round abs min max == != < <= > >= not".split(" "));

/** The number that a tree spells out, or null. */
export function constantOf(tree) {
  if (operationOf(tree) === "decimal") return divide(tree[1], tree[2]);
  return typeof tree === "number" ? tree : null;
}

export const treeOf = (value) => (value instanceof Fraction ? ["decimal", Number(value.top), Number(value.bottom)] : value);

function plus(tree, number) {
  const earlier = ["+", "-"].includes(operationOf(tree)) ? constantOf(tree[2]) : null;
  if (earlier !== null) return plus(tree[1], add(number, tree[0] === "+" ? earlier : negate(earlier)));
  if (number === 0) return tree;
  return compare(number, 0) > 0 ? ["+", tree, treeOf(number)] : ["-", tree, treeOf(negate(number))];
}

function simplified(store, tree) {
  const [operation, first, second, third] = tree;
  const values = tree.slice(1).map((it) => (Array.isArray(it) ? constantOf(it) : it));
  if (FOLDED.has(operation) && !values.includes(null)) return treeOf(operators(store)[operation](...values));
  const number = constantOf(second);
  if ((operation === "+" || operation === "-") && number !== null) return plus(first, operation === "+" ? number : negate(number));
  if ((operation === "+" && first === 0) || (operation === "*" && first === 1)) return second;
  if ((operation === "*" || operation === "/") && second === 1) return first;
  if (operation === "if" && typeof first === "boolean") return first ? second : third;
  if ((operation === "and" || operation === "or") && typeof first === "boolean") return first === (operation === "or") ? first : second;
  if (operation === "dice" && typeof first === "number" && first <= 0) return 0;
  if (operation === "get" && typeof first === "string" && typeof second === "string") {
    const value = store.field(first, second);
    return isNumber(value) || typeof value === "boolean" ? treeOf(value) : tree;
  }
  if (operation === "apply" && operationOf(first) === "get" && first.every((it) => typeof it === "string")) {
    const formula = store.field(first[1], first[2]);
    if (formula instanceof Formula) return fold(store, substitute(formula.tree, new Map(Object.entries(second))));
  }
  return tree;
}

export function fold(store, tree) {
  if (typeof tree !== "object" || tree === null) return tree;
  if (!Array.isArray(tree)) return objectOf(tree, (part) => fold(store, part));
  const folded = tree.map((part) => fold(store, part));
  try {
    return simplified(store, folded);
  } catch (error) {
    // A division by zero is for a roll to report. Here it is printed as written.
    if (error instanceof RuleError) return folded;
    throw error;
  }
}
