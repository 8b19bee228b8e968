// Operations that read a list without needing all of it, such as a sum, a count or the highest item.
import { itemAt } from "../pools.js";
import { operands } from "../trees.js";
import { asInteger, asList, equal } from "../values.js";
import { fold } from "./folds.js";
import { shapeOf } from "./shapes.js";
import { Kept, Total } from "./tallies.js";
import { plus } from "./throws.js";

/**
 * @import { Branch, Tree } from "../types.js"
 * @import { Value } from "../values.js"
 * @import { Reader } from "./folds.js"
 * @import { Compiler } from "./formulas.js"
 * @import { Node } from "./nodes.js"
 * @import { Solver } from "./solver.js"
 * @import { Join, Tally } from "./tallies.js"
 */

/** @type {(value: Value) => Value} */
const itself = (value) => value;

/**
 * The figure for an empty list, how two figures join, and what an item is worth.
 * @type {{[Name in "sum" | "size" | "any" | "all"]: {empty: Value, join: Join, worth: typeof itself}}}
 */
const TOTALS = {
  sum: { empty: 0, join: plus, worth: itself },
  size: { empty: 0, join: plus, worth: () => 1 },
  any: { empty: false, join: (one, other) => one || other, worth: itself },
  all: { empty: true, join: (one, other) => one && other, worth: itself },
};

/** @type {Join} */
const pickOut = (items, place) => itemAt(asList(items), asInteger(place));

/**
 * The node for an operation that a tally can do, or null for any other.
 * @type {(compiler: Compiler, tree: Branch) => Node | null}
 */
export function reading(compiler, tree) {
  const [[name], [first, second]] = [tree, operands(tree)];
  switch (name) {
    case "sum":
    case "size":
    case "any":
    case "all":
      return read(compiler, first, null, (solver) => new Total(solver, TOTALS[name]));
    case "in":
      if (!compiler.isFixed(first)) return null;
      return read(compiler, second, first, (solver, wanted) => {
        return new Total(solver, { ...TOTALS.any, worth: (item) => equal(item, wanted) });
      });
    case "pool":
    case "draw":
    case "throws":
    case "sorted":
      return inWindow(compiler, tree, null, true);
    case "without":
      return shapeOf(compiler, tree).canBeDealt ? inWindow(compiler, tree, null, true) : null;
    case "highest":
    case "lowest":
      return inWindow(compiler, first, second, name === "highest");
    case "top":
    case "first":
    case "bottom":
      return inWindow(compiler, first, 1, name !== "bottom", pickOut);
    case "at":
      return inWindow(compiler, first, second, true, pickOut);
    default:
      return null;
  }
}

/** @type {(compiler: Compiler, items: Tree, size: Tree, isHighest: boolean, finish?: Join) => Node | null} */
function inWindow(compiler, items, size, isHighest, finish) {
  const { isSorted, order } = shapeOf(compiler, items);
  if (!isSorted || !compiler.isFixed(size)) return null;
  /** @type {(solver: Solver, count: Value) => Tally} */
  const tally = (solver, count) =>
    new Kept(solver, { order, isHighest, size: count === null ? null : Math.max(asInteger(count), 0) });
  return read(compiler, items, size, tally, finish);
}

/**
 * `figure` is the operation's other operand, which has no dice. `make` and `finish` get its value.
 * @type {(compiler: Compiler, items: Tree, figure: Tree, make: (solver: Solver, value: Value) => Tally,
 *   finish?: Join) => Node}
 */
function read(compiler, items, figure, make, finish = itself) {
  const [closure, { cost }] = [compiler.planner.closure(figure), compiler.facts.of(figure)];
  /** @type {Reader["tally"]} */
  const tally = (scope, solver) => make(solver, solver.evaluate(closure, cost, scope));
  const summarise = fold(compiler, items, { tally, names: compiler.facts.names(figure) });
  return (scope, solver) => {
    const value = solver.evaluate(closure, cost, scope);
    return solver.map(summarise(scope, solver, make(solver, value)), ([slot]) => finish(slot, value));
  };
}
