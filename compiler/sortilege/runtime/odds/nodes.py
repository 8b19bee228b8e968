"""The nodes for the operations that need nothing from the compiler but the nodes of their operands."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING, TypeAlias

from sortilege.model.operations import Operation
from sortilege.runtime.dice import check_tries
from sortilege.runtime.evaluate import Scope
from sortilege.runtime.odds import costs, throws
from sortilege.runtime.odds.demand import Demand
from sortilege.runtime.odds.sums import summed
from sortilege.runtime.odds.weights import Weights
from sortilege.runtime.operators import concatenate
from sortilege.runtime.tables import die_tree, row_tree
from sortilege.runtime.values import Formula, Record, Value

if TYPE_CHECKING:
    from sortilege.runtime.odds.solver import Solver

# The distribution of a formula, given the values of its names. It meets every error that a roll can.
Node: TypeAlias = Callable[[Scope, "Solver"], Weights]


def solved_once(node: Node, names: Iterable[str]) -> Node:
    """The node, solved once in a question for each set of values of the names that it reads."""
    read = sorted(names)

    def solve(scope: Scope, solver: Solver) -> Weights:
        values = tuple([scope[name] for name in read])
        solver.weigh_all(values, costs.PART)
        weights = solver.solved.get((node, values))
        if weights is None:
            weights = solver.solved[node, values] = node(scope, solver)
        return weights

    return solve


def _weighed(solver: Solver, operator: Callable[..., Value], *values: Value) -> Value:
    return solver.weighed(operator(*values))


def changed(node: Node, change: Callable[[Value], Value]) -> Node:
    return lambda scope, solver: solver.map(node(scope, solver), change, costs.BULK)


def after(first: Node, follow: Callable[[Value, Scope, Solver], Weights]) -> Node:
    return lambda scope, solver: solver.branch(
        first(scope, solver), lambda value: follow(value, scope, solver)
    )


def choice(test: Node, yes: Node, no: Node) -> Node:
    return after(test, lambda holds, scope, solver: (yes if holds else no)(scope, solver))


def otherwise(first: Node, second: Node) -> Node:
    return after(first, lambda value, scope, solver: second(scope, solver) if value is None else {value: 1})


def sum_of_two(left: Node, right: Node, sign: int) -> Node:
    return lambda scope, solver: summed(solver, left(scope, solver), right(scope, solver), sign)


def plain_dice(figures: tuple[Value, ...], _: Scope, solver: Solver) -> Weights:
    count, sides, *keep = figures
    return throws.thrown(solver, count, Record(sides=sides, faces=None, again=()), *keep)


def count(test: Node, tries: int, scope: Scope, solver: Solver) -> Weights:
    return (
        throws.sum_of(solver, solver.map(test(scope, solver), int), tries) if check_tries(tries) else {0: 1}
    )


def each(name: str, body: Node, items: tuple[Value, ...], scope: Scope, solver: Solver) -> Weights:
    results: Weights = {(): 1}
    for item in items:
        results = solver.combine(results, body(solver.naming(scope, name, item), solver), concatenate)
    return results


def call(
    rule_id: str, names: list[str], demand: Demand, values: tuple[Value, ...], _: Scope, solver: Solver
) -> Weights:
    rule = solver.evaluator.rule(rule_id)
    return solver.start(rule, rule.bind(dict(zip(names, values, strict=True)))).outputs(demand)


def apply(names: list[str], demand: Demand, values: tuple[Value, ...], _: Scope, solver: Solver) -> Weights:
    formula, variables = values[0], dict(zip(names, values[1:], strict=True))
    if isinstance(formula, Formula):
        return solver.solve(formula.tree, variables, demand)
    if formula is None:
        return {None: 1}
    return as_record(
        solver, {name: solver.solve(part.tree, variables) for name, part in formula.items()}, demand
    )


def roll(demand: Demand, table_id: str, _: Scope, solver: Solver) -> Weights:
    store = solver.evaluator.store
    keys = solver.solve(die_tree(store, table_id), {})
    return solver.branch(keys, lambda key: solver.solve(row_tree(store, table_id, key), {}, demand))


def as_record(solver: Solver, parts: dict[str, Weights], demand: Demand) -> Weights:
    """The parts that nobody wants were solved only for their errors. They keep their names and hold None."""
    wanted = parts if demand is None else dict(demand)
    joint = solver.together([weights if name in wanted else {None: 1} for name, weights in parts.items()])
    return solver.map(joint, lambda values: Record(zip(parts, values, strict=True)), costs.BULK)


def plain(row: Operation, operator: Callable[..., Value], nodes: list[Node]) -> Node:
    cost = row.get("odds_cost", 1) * (costs.BULK if row.get("bulk") and not row.get("folds") else 1)

    def solve(scope: Scope, solver: Solver) -> Weights:
        # Arithmetic gives small values. Anything else may give a list far longer than its operands.
        operate = operator if row.get("folds") else partial(_weighed, solver, operator)
        if len(nodes) == 1:
            return solver.map(nodes[0](scope, solver), operate, cost)
        if len(nodes) > 2 and not row.get("pairwise"):
            joint = solver.together([node(scope, solver) for node in nodes])
            return solver.map(joint, lambda values: operate(*values), cost)
        result = nodes[0](scope, solver)
        for node in nodes[1:]:
            result = solver.combine(result, node(scope, solver), operate, cost)
        return result

    return solve
