// Operations that read a list without needing all of it, such as a sum, a count or the highest item.
import { itemAt } from "../pools.js";
import { bindersOf, mapOperands, operands } from "../trees.js";
import { asInteger, asList, equal } from "../values.js";
import { fold } from "./folds.js";
import { mayBeTooLong, shapeOf } from "./shapes.js";
import { Kept, sizeTally, Total } from "./tallies.js";
import { plus } from "./throws.js";

/**
 * @import { Branch, Tree } from "../types.js"
 * @import { Value } from "../values.js"
 * @import { Fold, Reader } from "./folds.js"
 * @import { Compiler } from "./formulas.js"
 * @import { Node } from "./nodes.js"
 * @import { Solver } from "./solver.js"
 * @import { Tally } from "./tallies.js"
 */

/** @type {(value: Value) => Value} */
const itself = (value) => value;

/** @type {ConstructorParameters<typeof Total>[1]} */
const ANY = { empty: false, join: (one, other) => one || other, worth: itself };
/** @type {typeof ANY} */
const ALL = { empty: true, join: (one, other) => one && other, worth: itself };

/**
 * @typedef {object} Reading
 * @property {Tree} items
 * @property {(solver: Solver, figure: Value) => Tally} make
 * @property {Tree} [figure] The operation's other operand, which has no dice.
 * @property {"+" | "or" | "and"} [join] What gives the reading of two lists end to end, from that of each.
 * @property {boolean} [picks] Whether the result is the item at the place `figure` in the summary.
 */

/** @type {(compiler: Compiler, tree: Branch) => Reading | null} */
function readingOf(compiler, tree) {
  const [[name], [first, second]] = [tree, operands(tree)];
  switch (name) {
    case "sum":
      return {
        items: first,
        make: (solver) => new Total(solver, { empty: 0, join: plus, worth: itself }),
        join: "+",
      };
    case "size":
      return { items: first, make: sizeTally, join: "+" };
    case "any":
      return { items: first, make: (solver) => new Total(solver, ANY), join: "or" };
    case "all":
      return { items: first, make: (solver) => new Total(solver, ALL), join: "and" };
    case "in": {
      /** @type {Reading["make"]} */
      const make = (solver, wanted) => new Total(solver, { ...ANY, worth: (item) => equal(item, wanted) });
      return compiler.isFixed(first) ? { items: second, make, figure: first, join: "or" } : null;
    }
    case "pool":
    case "draw":
    case "throws":
    case "sorted":
      return inWindow(compiler, tree, null);
    case "without":
      return shapeOf(compiler, tree).canBeDealt ? inWindow(compiler, tree, null) : null;
    case "highest":
    case "lowest":
      return inWindow(compiler, first, second, { isHighest: name === "highest" });
    case "top":
    case "first":
    case "bottom":
      return inWindow(compiler, first, 1, { isHighest: name !== "bottom", picks: true });
    case "at":
      return inWindow(compiler, first, second, { picks: true });
    default:
      return null;
  }
}

/** @type {(compiler: Compiler, items: Tree, size: Tree, how?: {isHighest?: boolean, picks?: boolean}) => Reading | null} */
function inWindow(compiler, items, size, { isHighest = true, picks = false } = {}) {
  const { isSorted, order } = shapeOf(compiler, items);
  if (!isSorted || !compiler.isFixed(size)) return null;
  /** @type {Reading["make"]} */
  const make = (solver, count) =>
    new Kept(solver, { order, isHighest, size: count === null ? null : Math.max(asInteger(count), 0) });
  return { items, make, figure: size, picks };
}

/** @type {(compiler: Compiler, reading: Reading) => Fold} */
function foldOf(compiler, { items, make, figure = null }) {
  const [closure, { cost }] = [compiler.planner.closure(figure), compiler.facts.of(figure)];
  /** @type {Reader["tally"]} */
  const tally = (scope, solver) => make(solver, solver.evaluate(closure, cost, scope));
  return fold(compiler, items, { tally, names: compiler.facts.names(figure) });
}

/**
 * The node for an operation that a tally can do, or null for any other.
 * @type {(compiler: Compiler, tree: Branch) => Node | null}
 */
export function tallying(compiler, tree) {
  const reading = readingOf(compiler, tree);
  if (!reading) return null;
  const { make, figure = null, picks } = reading;
  const [closure, { cost }] = [compiler.planner.closure(figure), compiler.facts.of(figure)];
  const summarise = foldOf(compiler, reading);
  return (scope, solver) => {
    const value = solver.evaluate(closure, cost, scope);
    const summaries = summarise(scope, solver, make(solver, value));
    return solver.map(summaries, ([slot]) => (picks ? itemAt(asList(slot), asInteger(value)) : slot));
  };
}

/**
 * The formula, with each tally that earlier steps can make in full replaced by a read of their summaries.
 * Most formulas that read a pool are then left with no dice, and are simply evaluated.
 * @type {(compiler: Compiler, tree: Tree) => Tree}
 */
export function readingSummaries(compiler, tree) {
  if (!Array.isArray(tree) || !compiler.readsPool(tree)) return tree;
  const reading = readingOf(compiler, tree);
  if (!reading) {
    const inside = compiler.inside(...bindersOf(tree));
    return mapOperands(tree, (operand, role) =>
      readingSummaries(role === "repeated" ? inside : compiler, operand),
    );
  }
  const { items, figure = null, join, picks } = reading;
  if (!isMadeOfSteps(compiler, items, Boolean(join))) return tree;
  const asked = compiler.pools.summaries.length;
  foldOf(compiler, reading);
  /** @type {Tree[]} */
  const figures = compiler.pools.summaries.slice(asked).map((summary) => ["first", summary]);
  const joined = join ? figures.reduce((left, right) => [join, left, right]) : figures[0];
  return picks ? ["at", joined, figure] : joined;
}

/**
 * Whether every item of a list comes from a pool that a step throws, whatever the roll.
 * @type {(compiler: Compiler, items: Tree, canJoin: boolean) => boolean}
 */
function isMadeOfSteps(compiler, items, canJoin) {
  if (!Array.isArray(items) || mayBeTooLong(compiler, items)) return false;
  const [first, second] = operands(items);
  switch (items[0]) {
    case "name":
      return compiler.isPool(items[1]);
    case "sorted":
      return isMadeOfSteps(compiler, first, canJoin);
    case "each":
      return isMadeOfSteps(compiler, second, canJoin);
    case "concat":
      return canJoin && isMadeOfSteps(compiler, first, canJoin) && isMadeOfSteps(compiler, second, canJoin);
    default:
      return false;
  }
}
