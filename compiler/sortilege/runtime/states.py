"""The states of one rule's dice. Each question keeps only the steps that it needs, and equal states merge."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from sortilege.model.declarations import type_of
from sortilege.model.trees import Tree, cost_of, name_uses, names_in, substitute
from sortilege.runtime.demand import WHOLE, Demand, along, is_record, project, reads
from sortilege.runtime.dice import Roller
from sortilege.runtime.errors import RuleError
from sortilege.runtime.evaluate import Rule, Scope
from sortilege.runtime.values import Record, Value
from sortilege.runtime.weights import Weights

if TYPE_CHECKING:
    from sortilege.runtime.odds import Solver

_PLAN_COST = 4


class _PlannedStep(NamedTuple):
    name: str
    tree: Tree
    demand: Demand
    # The earlier steps that it reads, and the steps that are still needed after it.
    read: list[str]
    kept: frozenset[str]


class RolledSteps:
    """The steps of a rule that hold dice.

    A step that stands alone and is read once can be solved where it is read. Four such steps and their sum
    then cost three additions, where the states would have held all four.
    """

    def __init__(self, rule: Rule) -> None:
        self.trees = {name: step["tree"] for name, step in rule.steps.items() if step["dice"]}
        uses: Counter[str] = Counter()
        for tree in self.trees.values():
            for name, repeated in name_uses(tree):
                uses[name] += 2 if repeated else 1
        movable = {
            name
            for name, tree in self.trees.items()
            if uses[name] == 1
            and type_of(rule.steps[name])["type"] in ("integer", "number", "boolean")
            and names_in(tree).isdisjoint(self.trees)
        }
        self._movable_into = {name: frozenset(names_in(tree) & movable) for name, tree in self.trees.items()}
        self._merged: dict[tuple[str, frozenset[str]], Tree] = {}

    def tree_of(self, name: str, wanted: Collection[str]) -> Tree:
        """A step that the question wants too must stay in the states, or its dice would be thrown twice."""
        moved = frozenset(step for step in self._movable_into[name] if step not in wanted)
        if (name, moved) not in self._merged:
            self._merged[name, moved] = substitute(
                self.trees[name], {step: self.trees[step] for step in moved}
            )
        return self._merged[name, moved]


class Run:
    """One rule on one set of inputs. `scope` holds those, and every step that has no dice."""

    def __init__(self, solver: Solver, rule: Rule, rolled: RolledSteps, scope: Scope) -> None:
        self.solver = solver
        self.rule = rule
        self.rolled = rolled
        self.trees = rolled.trees
        self.scope = scope
        self._solved: dict[Demand, Weights] = {}
        self._seen_whole: set[str] = set()

    @contextmanager
    def in_step(self, step: str) -> Iterator[None]:
        """Name the step in an error that does not name one yet."""
        try:
            yield
        except RuleError as error:
            error.step = error.step or f"{self.rule.id}.{step}"
            raise

    def take_fixed_steps(self, roller: Roller) -> None:
        for name in self.rule.steps:
            if name not in self.trees and name not in self.scope:
                self.rule.take_step(name, self.scope, roller)

    def visit_in_order(self) -> None:
        """Meet the steps as a roll does, up to one without dice that failed, to raise what a roll would."""
        for name in self.rule.steps:
            if name in self.trees:
                list(self.marginals((name,)))
            elif name not in self.scope:
                return

    def visit_every_step(self) -> None:
        """A roll takes every step, so an error in one that no output needs is still an error."""
        for name in reversed(self.trees):
            if name not in self._seen_whole:
                list(self.marginals((name,)))

    def marginals(self, path: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], Weights]]:
        """The distribution at a path or, for a record, at each of its parts."""

        def follow(value: Value) -> Value:
            for name in path:
                value = None if value is None else value.get(name)
            return value

        weights = self.solver.builder.map(self._joint(along(path)), follow)
        if not any(map(is_record, weights)):
            yield path, weights
        for name in dict.fromkeys(name for value in weights if is_record(value) for name in value):
            yield from self.marginals((*path, name))

    def outputs(self, demand: Demand) -> Weights:
        blank = dict.fromkeys(self.rule.outputs)
        wanted = tuple((name, WHOLE) for name in blank) if demand is None else demand
        return self.solver.builder.map(self._joint(wanted), lambda steps: Record(blank | steps))

    def _joint(self, demand: Demand) -> Weights:
        """The distribution of a record of the wanted steps."""
        if demand not in self._solved:
            wanted = demand or ()
            fixed = {name: project(self.scope[name], parts) for name, parts in wanted if name in self.scope}
            states = self._advance({name: parts for name, parts in wanted if name in self.trees})
            self._solved[demand] = self.solver.builder.map(states, lambda state: Record(fixed | state))
        return self._solved[demand]

    def _advance(self, wanted: dict[str, Demand]) -> Weights:
        """Work back to what each step must give and keep, then forward through the states."""
        plan = []
        needs, alive = dict(wanted), set(wanted)
        self.solver.builder.spend(len(self.trees))
        for name in reversed(self.trees):
            if name in alive:
                tree = self.rolled.tree_of(name, wanted)
                self.solver.builder.spend(_PLAN_COST * cost_of(tree) + len(alive))
                read = [step for step in reads(tree, needs[name], {}) if step in self.trees]
                reads(tree, needs[name], needs)
                plan.append(_PlannedStep(name, tree, needs[name], read, frozenset(alive)))
                alive = alive - {name} | set(read)
        states: Weights = {Record(): 1}
        for step in reversed(plan):
            with self.in_step(step.name):
                states = self.solver.builder.branch(states, partial(self._take, step, {}))
            if step.demand is WHOLE:
                self._seen_whole.add(step.name)
        return states

    def _take(self, step: _PlannedStep, known: dict[tuple[Value, ...], Weights], state: Record) -> Weights:
        """The states that follow from one. `known` holds the step's results by the values that it read."""
        key = tuple(state[name] for name in step.read)
        if key not in known:
            self.solver.builder.spend(len(self.scope))
            known[key] = self.solver.solve(step.tree, self.scope | state, step.demand)
        carried = {name: value for name, value in state.items() if name in step.kept}
        self.solver.builder.weigh(carried, len(known[key]))
        return {Record(carried | {step.name: value}): weight for value, weight in known[key].items()}
