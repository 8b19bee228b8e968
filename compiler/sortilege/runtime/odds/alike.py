"""Merges the values of a step that the rest of the rule cannot tell apart.

If a d20 is only ever read as `max(0, die - 12)` and `die = 1`, the faces from 2 to 12 are all alike. Three
such dice then make a few hundred states, and not 8,000.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from sortilege.model.trees import Tree, binders_of, operands
from sortilege.runtime.errors import Refused, RuleError
from sortilege.runtime.evaluate import Scope
from sortilege.runtime.odds.weights import Weights, is_past_budget
from sortilege.runtime.values import Value

if TYPE_CHECKING:
    from sortilege.runtime.odds.nodes import Node
    from sortilege.runtime.odds.planner import Planner
    from sortilege.runtime.odds.solver import Solver


def uses_of(planner: Planner, step: str, tree: Tree, varying: frozenset[str]) -> list[Tree]:
    """The largest parts of a formula that read `step`, and neither dice nor any of the `varying` names."""
    facts = planner.facts.of(tree)
    if step not in facts.uses:
        return []
    if tree[0] == "name" or (not facts.rolls and varying.isdisjoint(facts.uses)):
        return [tree]
    match tree:
        case ["each", name, ["list", *items], body] if (
            len(items) > 1 and step not in planner.facts.of(body).uses
        ):
            parts = [["each", name, ["list", item], body] for item in items]
        case _:
            parts = list(operands(tree))
            varying = varying.union(binders_of(tree))
    return [use for part in parts for use in uses_of(planner, step, part, varying)]


def merging(planner: Planner, node: Node, step: str, uses: Tree) -> Node:
    """The step's node, with one value standing for all those that give the same list of `uses`."""
    closure, cost = planner.closure(uses), planner.facts.of(uses).cost

    def solve(scope: Scope, solver: Solver) -> Weights:
        first_like: dict[Value, Value] = {}

        def standing_for(value: Value) -> Value:
            try:
                likeness = solver.evaluate(closure, cost, solver.naming(scope, step, value))
            except (Refused, RuleError) as error:
                if is_past_budget(error):
                    raise
                # A test may spare a roll this error, so the value goes on to meet that test.
                return value
            return first_like.setdefault(likeness, value)

        return solver.map(node(scope, solver), standing_for)

    return solve
