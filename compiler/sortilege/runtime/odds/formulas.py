"""Turns a formula into a function that gives its distribution."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from sortilege.model.operations import OPERATIONS
from sortilege.model.trees import Tree
from sortilege.runtime.odds import lists, nodes, rounds, throws
from sortilege.runtime.odds.demand import NO_PARTS, WHOLE, Demand, project
from sortilege.runtime.odds.nodes import Node
from sortilege.runtime.values import Value, in_key_order

if TYPE_CHECKING:
    from sortilege.runtime.odds.planner import Planner
    from sortilege.runtime.odds.pool_steps import PoolSteps
    from sortilege.runtime.odds.solver import Solver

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
    # Whether the place is in a list that is being solved a second time, only for its length.
    is_measured: bool = False

    def inside(self, *binders: str) -> Compiler:
        return self._replace(bound=self.bound.union(binders), is_repeated=True)

    def _around(self, names: int) -> Compiler:
        return self._replace(names_around=names)

    def is_pool(self, name: str) -> bool:
        return name in self.pools.shapes and name not in self.bound

    def reads_pool(self, tree: Tree) -> bool:
        return bool(self.pools.shapes) and any(map(self.is_pool, self.planner.facts.of(tree).uses))

    def is_fixed(self, tree: Tree) -> bool:
        """Whether the values of its names are enough to evaluate it."""
        return not self.planner.facts.of(tree).rolls and not self.reads_pool(tree)

    def node(self, tree: Tree, demand: Demand = WHOLE) -> Node:
        facts, known = self.planner.facts.of(tree), self.planner.nodes
        if self.reads_pool(tree):
            return self._around(len(facts.uses))._operation(tree, demand)
        if not facts.rolls:
            closure, cost = self.planner.closure(tree, demand), facts.cost
            return lambda scope, solver: {solver.evaluate(closure, cost, scope): 1}
        if (id(tree), demand) not in known:
            # Other places will share this node, so it makes all its checks.
            place = self._replace(names_around=len(facts.uses), is_measured=False)
            known[id(tree), demand] = place._operation(tree, demand)
        node = known[id(tree), demand]
        # A part that reads fewer names than the whole will often be asked the same thing again.
        return (
            nodes.solved_once(node, facts.uses)
            if len(facts.uses) < self.names_around or not facts.uses
            else node
        )

    def together(self, trees: Iterable[Tree]) -> Node:
        as_list = ["list", *trees]
        if self.is_fixed(as_list):
            return self.node(as_list)
        parts = [self.node(tree) for tree in as_list[1:]]
        return lambda scope, solver: solver.together([node(scope, solver) for node in parts])

    def _operation(self, tree: Tree, demand: Demand) -> Node:
        if demand is not WHOLE and tree[0] not in _IN_PARTS:
            whole = self._around(self.names_around + 1).node(tree)
            return nodes.changed(whole, partial(project, demand=demand))
        match tree:
            case ["name", name]:
                # Only a pool gets here. The plan is then made again, with that pool as a whole.
                self.pools.needed_whole.add(name)
                return lambda scope, _: {scope[name]: 1}
            case ["if", test, yes, no]:
                return nodes.choice(self.node(test), self.node(yes, demand), self.node(no, demand))
            case ["and", left, right]:
                return nodes.choice(self.node(left), self.node(right), lambda *_: {False: 1})
            case ["or", left, right]:
                return nodes.choice(self.node(left), lambda *_: {True: 1}, self.node(right))
            case ["otherwise", first, second]:
                return nodes.otherwise(self.node(first), self.node(second))
            case ["dice", *figures]:
                return nodes.after(self.together(figures), nodes.plain_dice)
            case ["throw", *figures]:
                return nodes.after(
                    self.together(figures), lambda values, _, solver: throws.thrown(solver, *values)
                )
            case ["face", die]:
                return nodes.after(self.node(die), lambda value, _, solver: throws.results(solver, value))
            case ["count", tries, test]:
                return nodes.after(self.node(tries), partial(nodes.count, self.inside().node(test)))
            case ["each", name, items, body]:
                return nodes.after(self.node(items), partial(nodes.each, name, self.inside(name).node(body)))
            case ["+" | "-" as sign, left, right]:
                return nodes.sum_of_two(self.node(left), self.node(right), 1 if sign == "+" else -1)
            case ["get", holder, str(name)]:
                return self._get(holder, name, demand)
            case ["record", parts]:
                return self._record(parts, demand)
            case ["merge", base, changes]:
                return self._plain("merge", [self.node(base, demand), self.node(changes, demand)])
            case ["call", rule_id, arguments]:
                call = partial(nodes.call, rule_id, list(arguments), demand)
                return nodes.after(self.together(arguments.values()), call)
            case ["apply", formula, variables]:
                apply = partial(nodes.apply, list(variables), demand)
                return nodes.after(self.together([formula, *variables.values()]), apply)
            case ["roll", table]:
                return nodes.after(self.node(table), partial(nodes.roll, demand))
            case ["repeat", *_]:
                return rounds.repeat(self, tree, demand)
        node = lists.tallying(self, tree) or self._plain(
            tree[0], [self.node(operand) for operand in tree[1:]]
        )
        return node if demand is WHOLE else nodes.changed(node, partial(project, demand=demand))

    def _get(self, holder: Tree, name: str, demand: Demand) -> Node:
        get, holders = self.planner.evaluator.operators["get"], self.node(holder, ((name, demand),))

        def part(solver: Solver, value: Value) -> Value:
            return project(solver.weighed(get(value, name)), demand)

        return lambda scope, solver: solver.map(holders(scope, solver), partial(part, solver), 2)

    def _record(self, parts: dict[str, Tree], demand: Demand) -> Node:
        wanted = dict.fromkeys(parts, WHOLE) if demand is None else dict(demand)
        compiled = {name: self.node(part, wanted.get(name, NO_PARTS)) for name, part in in_key_order(parts)}
        return lambda scope, solver: nodes.as_record(
            solver, {name: node(scope, solver) for name, node in compiled.items()}, demand
        )

    def _plain(self, operation: str, operands: list[Node]) -> Node:
        return nodes.plain(OPERATIONS[operation], self.planner.evaluator.operators[operation], operands)
