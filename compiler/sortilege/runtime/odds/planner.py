"""What one registry keeps between questions: compiled formulas and plans. It holds no distribution."""

from __future__ import annotations

from sortilege.model.trees import Tree
from sortilege.runtime.closures import Closure
from sortilege.runtime.evaluate import Evaluator, Rule
from sortilege.runtime.odds.demand import WHOLE, Demand, project
from sortilege.runtime.odds.formulas import Compiler
from sortilege.runtime.odds.nodes import Node, solved_once
from sortilege.runtime.odds.plans import RulePlans
from sortilege.runtime.odds.pool_steps import PoolSteps


class Planner:
    def __init__(self, evaluator: Evaluator) -> None:
        self.evaluator = evaluator
        # It keeps every tree that it has seen, so the id of a tree can stand for it below.
        self.facts = evaluator.facts
        self.nodes: dict[tuple[int, Demand], Node] = {}
        self._closures: dict[tuple[int, Demand], Closure] = {}
        self._formulas: dict[tuple[int, Demand], Node] = {}
        self._plans: dict[str, RulePlans] = {}

    def closure(self, tree: Tree, demand: Demand = WHOLE) -> Closure:
        """Evaluates the wanted parts of a formula that has no dice."""
        if not isinstance(tree, list):
            return lambda _scope, _roller: tree
        if (id(tree), demand) not in self._closures:
            self.facts.of(tree)
            whole = self.evaluator.closure(tree)
            self._closures[id(tree), demand] = (
                whole if demand is None else lambda scope, roller: project(whole(scope, roller), demand)
            )
        return self._closures[id(tree), demand]

    def formula(self, tree: list[Tree], demand: Demand) -> Node:
        """The node for a formula that is no step of a rule."""
        if (id(tree), demand) not in self._formulas:
            node = Compiler(self, PoolSteps([], frozenset())).node(tree, demand)
            self._formulas[id(tree), demand] = solved_once(node, self.facts.of(tree).uses)
        return self._formulas[id(tree), demand]

    def plans(self, rule: Rule) -> RulePlans:
        if rule.id not in self._plans:
            self._plans[rule.id] = RulePlans(self, rule)
        return self._plans[rule.id]
