"""Turns a formula into a function that gives its distribution."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from sortilege.model.operations import OPERATIONS
from sortilege.model.trees import Tree
from sortilege.runtime.dice import check_tries
from sortilege.runtime.evaluate import Scope
from sortilege.runtime.odds import costs, lists, rounds, throws
from sortilege.runtime.odds.demand import NO_PARTS, WHOLE, Demand, project
from sortilege.runtime.odds.weights import Weights
from sortilege.runtime.operators import concatenate
from sortilege.runtime.tables import die_tree, row_tree
from sortilege.runtime.values import Formula, Record, Value, in_key_order

if TYPE_CHECKING:
    from sortilege.runtime.odds.planner import Planner
    from sortilege.runtime.odds.pool_steps import PoolSteps
    from sortilege.runtime.odds.solver import Solver

# The distribution of a formula, given the values of its names. It meets every error that a roll can.
Node: TypeAlias = Callable[[Scope, "Solver"], Weights]

# These can leave out the parts of a record that nobody wants. The others make all of it first.
_IN_PARTS = frozenset({"if", "record", "get", "merge", "call", "apply", "repeat", "roll"})


class Compiler(NamedTuple):
    """Compiles the formulas that stand at one place in a rule."""

    planner: Planner
    pools: PoolSteps
    # The names that loops have brought in, and whether the place may be evaluated more than once.
    bound: frozenset[str] = frozenset()
    is_repeated: bool = False
    # How many names the formula around this place reads.
    names_around: int = 0

    def inside(self, *binders: str) -> Compiler:
        return self._replace(bound=self.bound.union(binders), is_repeated=True)

    def _around(self, names: int) -> Compiler:
        return Compiler(self.planner, self.pools, self.bound, self.is_repeated, names)

    def is_pool(self, name: str) -> bool:
        return name in self.pools.shapes and name not in self.bound

    def reads_pool(self, tree: Tree) -> bool:
        return bool(self.pools.shapes) and any(map(self.is_pool, self.planner.facts.of(tree).uses))

    def is_fixed(self, tree: Tree) -> bool:
        """Whether the values of its names are enough to evaluate it."""
        return not self.planner.facts.of(tree).rolls and not self.reads_pool(tree)

    def node(self, tree: Tree, demand: Demand = WHOLE) -> Node:
        facts, nodes = self.planner.facts.of(tree), self.planner.nodes
        if self.reads_pool(tree):
            return self._around(len(facts.uses))._operation(tree, demand)
        if not facts.rolls:
            closure, cost = self.planner.closure(tree, demand), facts.cost
            return lambda scope, solver: {solver.evaluate(closure, cost, scope): 1}
        if (id(tree), demand) not in nodes:
            nodes[id(tree), demand] = self._around(len(facts.uses))._operation(tree, demand)
        node = nodes[id(tree), demand]
        # A part that reads fewer names than the whole will often be asked the same thing again.
        return remembered(node, facts.uses) if len(facts.uses) < self.names_around or not facts.uses else node

    def together(self, trees: Iterable[Tree]) -> Node:
        as_list = ["list", *trees]
        if self.is_fixed(as_list):
            return self.node(as_list)
        nodes = [self.node(tree) for tree in as_list[1:]]
        return lambda scope, solver: solver.together([node(scope, solver) for node in nodes])

    def _operation(self, tree: Tree, demand: Demand) -> Node:
        if demand is not WHOLE and tree[0] not in _IN_PARTS:
            whole = self._around(self.names_around + 1).node(tree)
            return _changed(whole, partial(project, demand=demand))
        match tree:
            case ["name", name]:
                # Only a pool gets here. The plan is then made again, with that pool as a whole.
                self.pools.needed_whole.add(name)
                return lambda scope, _: {scope[name]: 1}
            case ["if", test, yes, no]:
                return _choice(self.node(test), self.node(yes, demand), self.node(no, demand))
            case ["and", left, right]:
                return _choice(self.node(left), self.node(right), lambda *_: {False: 1})
            case ["or", left, right]:
                return _choice(self.node(left), lambda *_: {True: 1}, self.node(right))
            case ["otherwise", first, second]:
                return _otherwise(self.node(first), self.node(second))
            case ["dice", *figures]:
                return _after(self.together(figures), _plain_dice)
            case ["throw", *figures]:
                return _after(
                    self.together(figures), lambda values, _, solver: throws.thrown(solver, *values)
                )
            case ["face", die]:
                return _after(self.node(die), lambda value, _, solver: throws.results(solver, value))
            case ["count", tries, test]:
                return _after(self.node(tries), partial(_count, self.inside().node(test)))
            case ["each", name, items, body]:
                return _after(self.node(items), partial(_each, name, self.inside(name).node(body)))
            case ["get", holder, str(name)]:
                return self._get(holder, name, demand)
            case ["record", parts]:
                return self._record(parts, demand)
            case ["merge", base, changes]:
                return self._plain("merge", [self.node(base, demand), self.node(changes, demand)])
            case ["call", rule_id, arguments]:
                call = partial(_call, rule_id, list(arguments), demand)
                return _after(self.together(arguments.values()), call)
            case ["apply", formula, variables]:
                apply = partial(_apply, list(variables), demand)
                return _after(self.together([formula, *variables.values()]), apply)
            case ["roll", table]:
                return _after(self.node(table), partial(_roll, demand))
            case ["repeat", *_]:
                return rounds.repeat(self, tree, demand)
        node = lists.reading(self, tree) or self._plain(tree[0], [self.node(operand) for operand in tree[1:]])
        return node if demand is WHOLE else _changed(node, partial(project, demand=demand))

    def _get(self, holder: Tree, name: str, demand: Demand) -> Node:
        get, holders = self.planner.evaluator.operators["get"], self.node(holder, ((name, demand),))

        def part(solver: Solver, value: Value) -> Value:
            return project(solver.weighed(get(value, name)), demand)

        return lambda scope, solver: solver.map(holders(scope, solver), partial(part, solver), 2)

    def _record(self, parts: dict[str, Tree], demand: Demand) -> Node:
        wanted = dict.fromkeys(parts, WHOLE) if demand is None else dict(demand)
        nodes = {name: self.node(part, wanted.get(name, NO_PARTS)) for name, part in in_key_order(parts)}
        return lambda scope, solver: _as_record(
            solver, {name: node(scope, solver) for name, node in nodes.items()}, demand
        )

    def _plain(self, operation: str, nodes: list[Node]) -> Node:
        row, operator = OPERATIONS[operation], self.planner.evaluator.operators[operation]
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


def remembered(node: Node, names: Iterable[str]) -> Node:
    """The node, solved once in a question for each set of values of the names that it reads."""
    read = sorted(names)

    def solve(scope: Scope, solver: Solver) -> Weights:
        values = tuple([scope[name] for name in read])
        solver.weigh_all(values)
        weights = solver.solved.get((node, values))
        if weights is None:
            weights = solver.solved[node, values] = node(scope, solver)
        return weights

    return solve


def _weighed(solver: Solver, operator: Callable[..., Value], *values: Value) -> Value:
    return solver.weighed(operator(*values))


def _changed(node: Node, change: Callable[[Value], Value]) -> Node:
    return lambda scope, solver: solver.map(node(scope, solver), change, costs.BULK)


def _after(first: Node, follow: Callable[[Value, Scope, Solver], Weights]) -> Node:
    return lambda scope, solver: solver.branch(
        first(scope, solver), lambda value: follow(value, scope, solver)
    )


def _choice(test: Node, yes: Node, no: Node) -> Node:
    return _after(test, lambda holds, scope, solver: (yes if holds else no)(scope, solver))


def _otherwise(first: Node, second: Node) -> Node:
    return _after(first, lambda value, scope, solver: second(scope, solver) if value is None else {value: 1})


def _plain_dice(figures: tuple[Value, ...], _: Scope, solver: Solver) -> Weights:
    count, sides, *keep = figures
    return throws.thrown(solver, count, Record(sides=sides, faces=None, again=()), *keep)


def _count(test: Node, tries: int, scope: Scope, solver: Solver) -> Weights:
    return (
        throws.sum_of(solver, solver.map(test(scope, solver), int), tries) if check_tries(tries) else {0: 1}
    )


def _each(name: str, body: Node, items: tuple[Value, ...], scope: Scope, solver: Solver) -> Weights:
    results: Weights = {(): 1}
    for item in items:
        results = solver.combine(results, body(solver.naming(scope, name, item), solver), concatenate)
    return results


def _call(
    rule_id: str, names: list[str], demand: Demand, values: tuple[Value, ...], _: Scope, solver: Solver
) -> Weights:
    rule = solver.evaluator.rule(rule_id)
    return solver.start(rule, rule.bind(dict(zip(names, values, strict=True)))).outputs(demand)


def _apply(names: list[str], demand: Demand, values: tuple[Value, ...], _: Scope, solver: Solver) -> Weights:
    formula, variables = values[0], dict(zip(names, values[1:], strict=True))
    if isinstance(formula, Formula):
        return solver.solve(formula.tree, variables, demand)
    if formula is None:
        return {None: 1}
    return _as_record(
        solver, {name: solver.solve(part.tree, variables) for name, part in formula.items()}, demand
    )


def _roll(demand: Demand, table_id: str, _: Scope, solver: Solver) -> Weights:
    store = solver.evaluator.store
    keys = solver.solve(die_tree(store, table_id), {})
    return solver.branch(keys, lambda key: solver.solve(row_tree(store, table_id, key), {}, demand))


def _as_record(solver: Solver, parts: dict[str, Weights], demand: Demand) -> Weights:
    """The parts that nobody wants were solved only for their errors. They keep their names and hold None."""
    wanted = parts if demand is None else dict(demand)
    joint = solver.together([weights if name in wanted else {None: 1} for name, weights in parts.items()])
    return solver.map(joint, lambda values: Record(zip(parts, values, strict=True)), costs.BULK)
