"""The states of one rule's dice. Each question keeps only the steps that it needs, and equal states merge."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from sortilege.model.trees import cost_of, name_uses, names_in, substitute
from sortilege.runtime.demand import WHOLE, Demand, along, is_record, project, reads
from sortilege.runtime.dice import Roller
from sortilege.runtime.errors import RuleError
from sortilege.runtime.evaluate import Rule, Scope
from sortilege.runtime.values import Record, Tree, Value
from sortilege.runtime.weights import Weights

if TYPE_CHECKING:
    from sortilege.runtime.odds import Solver

_PLAN_COST = 4


def rolled_steps(rule: Rule) -> dict[str, Tree]:
    """The steps that hold dice. One that stands alone and is read once moves to where it is read.

    Four such steps and their sum then cost three additions, where the states would have held all four.
    """
    trees = {name: step["tree"] for name, step in rule.steps.items() if step["dice"]}
    uses: Counter[str] = Counter()
    for tree in trees.values():
        for name, repeated in name_uses(tree):
            uses[name] += 2 if repeated else 1
    movable = {
        name: tree
        for name, tree in trees.items()
        if uses[name] == 1
        and rule.steps[name]["type"] in ("integer", "number", "boolean")
        and names_in(tree).isdisjoint(trees)
    }
    return {name: substitute(tree, movable) for name, tree in trees.items()}


class Run:
    """One rule on one set of inputs. `scope` holds those, and every step that has no dice."""

    def __init__(self, solver: Solver, rule: Rule, trees: dict[str, Tree], scope: Scope) -> None:
        self.solver = solver
        self.rule = rule
        self.trees = trees
        self.scope = scope
        self._solved: dict[Demand, Weights] = {}
        self._seen_whole: set[str] = set()

    def blaming(self, step: str) -> _Blame:
        return _Blame(f"{self.rule.id}.{step}")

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

        weights = self.solver.tally.map(self._joint(along(path)), follow)
        if not any(map(is_record, weights)):
            yield path, weights
        for name in dict.fromkeys(name for value in weights if is_record(value) for name in value):
            yield from self.marginals((*path, name))

    def outputs(self, demand: Demand) -> Weights:
        blank = dict.fromkeys(self.rule.outputs)
        wanted = tuple((name, WHOLE) for name in blank) if demand is None else demand
        return self.solver.tally.map(self._joint(wanted), lambda it: Record(blank | it))

    def _joint(self, demand: Demand) -> Weights:
        """The distribution of a record of the wanted steps."""
        if demand not in self._solved:
            wanted = dict(demand or ())
            fixed = {name: project(self.scope[name], it) for name, it in wanted.items() if name in self.scope}
            states = self._advance({name: it for name, it in wanted.items() if name in self.trees})
            self._solved[demand] = self.solver.tally.map(states, lambda it: Record(fixed | it))
        return self._solved[demand]

    def _advance(self, needs: dict[str, Demand]) -> Weights:
        """Work back to what each step must give and keep, then forward through the states."""
        plan = []
        alive = set(needs)
        self.solver.tally.spend(len(self.trees))
        for name in reversed(self.trees):
            if name in alive:
                self.solver.tally.spend(_PLAN_COST * cost_of(self.trees[name]) + len(alive))
                read = [it for it in reads(self.trees[name], needs[name], {}) if it in self.trees]
                reads(self.trees[name], needs[name], needs)
                plan.append((name, read, frozenset(alive)))
                alive = alive - {name} | set(read)
        states: Weights = {Record(): 1}
        for name, read, kept in reversed(plan):
            with self.blaming(name):
                take = partial(self._take, name, needs[name], read, kept, {})
                states = self.solver.tally.branch(states, take)
            if needs[name] is WHOLE:
                self._seen_whole.add(name)
        return states

    def _take(
        self,
        name: str,
        demand: Demand,
        read: list[str],
        kept: frozenset[str],
        known: dict[tuple[Value, ...], Weights],
        state: Record,
    ) -> Weights:
        key = tuple(state[it] for it in read)
        if key not in known:
            self.solver.tally.spend(len(self.scope))
            known[key] = self.solver.solve(self.trees[name], self.scope | state, demand)
        carried = {it: value for it, value in state.items() if it in kept}
        self.solver.tally.weigh(carried, len(known[key]))
        return {Record(carried | {name: value}): weight for value, weight in known[key].items()}


class _Blame:
    """Names the step in an error that does not name one yet."""

    def __init__(self, step: str) -> None:
        self.step = step

    def __enter__(self) -> None:
        return None

    def __exit__(self, _kind: object, error: BaseException | None, _traceback: object) -> None:
        if isinstance(error, RuleError):
            error.step = error.step or self.step
