// The nodes for the operations that need nothing from the compiler but the nodes of their operands.
import { checkTries } from "../dice.js";
import { remembered } from "../objects.js";
import { dieTree, rowTree } from "../tables.js";
import { asFormula, asList, asRecord, asWord, Formula, keyOf, named, Record } from "../values.js";
import { COSTS } from "./costs.js";
import { WHOLE } from "./demand.js";
import { summed } from "./sums.js";
import { sumOf } from "./throws.js";
import { certain } from "./weights.js";

/**
 * @import { Operation } from "../operations.js"
 * @import { Operator } from "../operators.js"
 * @import { List, Scope, Value } from "../values.js"
 * @import { Demand } from "./demand.js"
 * @import { Solver } from "./solver.js"
 * @import { Weights } from "./weights.js"
 */

/**
 * The distribution of a formula, given the values of its names. It meets every error that a roll can.
 * @typedef {(scope: Scope, solver: Solver) => Weights} Node
 */

/** @typedef {(value: Value, scope: Scope, solver: Solver) => Weights} Follow */

/** @type {(names: string[], values: List) => Record} */
export const zipped = (names, values) => new Record(names.map((name, place) => [name, values[place]]));

/**
 * The node, solved once in a question for each set of values of the names that it reads.
 * @type {(node: Node, names: string[]) => Node}
 */
export const solvedOnce = (node, names) => (scope, solver) => {
  const values = names.map((name) => solver.weighed(named(scope, name)));
  const known = remembered(solver.solved, node, () => new Map());
  return remembered(known, keyOf(values), () => node(scope, solver));
};

/** @type {(node: Node, change: (value: Value) => Value) => Node} */
export const changed = (node, change) => (scope, solver) =>
  solver.map(node(scope, solver), change, COSTS.bulk);

/** @type {(first: Node, follow: Follow) => Node} */
export const after = (first, follow) => (scope, solver) =>
  solver.branch(first(scope, solver), (value) => follow(value, scope, solver));

/** @type {(test: Node, yes: Node, no: Node) => Node} */
export const choice = (test, yes, no) =>
  after(test, (holds, scope, solver) => (holds ? yes : no)(scope, solver));

/** @type {(first: Node, second: Node) => Node} */
export const otherwise = (first, second) =>
  after(first, (value, scope, solver) => (value === null ? second(scope, solver) : certain(value)));

/** @type {(left: Node, right: Node, sign: 1 | -1) => Node} */
export const sumOfTwo = (left, right, sign) => (scope, solver) =>
  summed(solver, left(scope, solver), right(scope, solver), sign);

/** @type {(row: Operation, operator: Operator, operands: Node[]) => Node} */
export function plain(row, operator, operands) {
  const cost = (row.odds_cost ?? 1) * (row.bulk && !row.folds ? COSTS.bulk : 1);
  return (scope, solver) => {
    // Arithmetic gives small values. Anything else may give a list far longer than its operands.
    /** @type {Operator} */
    const operate = row.folds ? operator : (...values) => solver.weighed(operator(...values));
    if (operands.length === 1) return solver.map(operands[0](scope, solver), operate, cost);
    if (operands.length > 2 && !row.pairwise) {
      const joint = solver.together(operands.map((node) => node(scope, solver)));
      return solver.map(joint, (values) => operate(...values), cost);
    }
    let result = operands[0](scope, solver);
    for (const node of operands.slice(1)) result = solver.combine(result, node(scope, solver), operate, cost);
    return result;
  };
}

/** @type {(test: Node) => Follow} */
export const count = (test) => (asked, scope, solver) => {
  const tries = checkTries(asked);
  return tries ? sumOf(solver, solver.map(test(scope, solver), Number), tries) : certain(0);
};

/** @type {(name: string, body: Node) => Follow} */
export const each = (name, body) => (items, scope, solver) => {
  /** @type {Weights} */
  let lists = certain([]);
  for (const item of asList(items)) {
    const more = body(solver.naming(scope, name, item), solver);
    lists = solver.combine(lists, more, solver.evaluator.operators.concat);
  }
  return lists;
};

/** @type {(ruleId: string, names: string[], demand: Demand) => Follow} */
export const call = (ruleId, names, demand) => (values, _, solver) => {
  const rule = solver.evaluator.rule(ruleId);
  return solver.start(rule, rule.bind(zipped(names, asList(values)))).outputs(demand);
};

/** @type {(names: string[], demand: Demand) => Follow} */
export const apply = (names, demand) => (figures, _, solver) => {
  const [formula, ...values] = asList(figures);
  const variables = zipped(names, values);
  if (formula instanceof Formula) return solver.solve(formula.tree, variables, demand);
  if (formula === null) return certain(null);
  const parts = [...asRecord(formula)];
  const solved = new Map(parts.map(([name, part]) => [name, solver.solve(asFormula(part).tree, variables)]));
  return asOneRecord(solver, solved, demand);
};

/** @type {(demand: Demand) => Follow} */
export const roll = (demand) => (table, _, solver) => {
  const { store } = solver.evaluator;
  const keys = solver.solve(dieTree(store, asWord(table)), new Map());
  return solver.branch(keys, (key) => solver.solve(rowTree(store, asWord(table), key), new Map(), demand));
};

/**
 * The parts that nobody wants were solved only for their errors. They keep their names and hold null.
 * @type {(solver: Solver, parts: Map<string, Weights>, demand: Demand) => Weights}
 */
export function asOneRecord(solver, parts, demand) {
  const [names, wanted] = [[...parts.keys()], demand === WHOLE ? parts : new Map(demand)];
  const joint = solver.together(
    Array.from(parts, ([name, part]) => (wanted.has(name) ? part : certain(null))),
  );
  return solver.map(joint, (values) => zipped(names, values), COSTS.bulk);
}
