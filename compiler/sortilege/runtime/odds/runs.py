"""One rule on one set of inputs. It gives distributions, or the error that a roll would meet first."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, TypeVar

from sortilege.runtime.dice import Roller
from sortilege.runtime.errors import Refused, RuleError
from sortilege.runtime.evaluate import Rule, Scope
from sortilege.runtime.odds import costs
from sortilege.runtime.odds.demand import Demand, Path, Wanted, along, is_record, project, whole_parts
from sortilege.runtime.odds.layout import pick
from sortilege.runtime.odds.plans import Goal, Plan
from sortilege.runtime.odds.stages import States
from sortilege.runtime.odds.weights import Weights, is_past_budget
from sortilege.runtime.values import Record, Value

if TYPE_CHECKING:
    from sortilege.runtime.odds.solver import Solver

_Result = TypeVar("_Result")


class Run:
    def __init__(self, solver: Solver, rule: Rule, inputs: Scope) -> None:
        self._solver = solver
        self._rule = rule
        self._plans = solver.planner.plans(rule)
        # The inputs and, once the run has started, every step that has no dice.
        self._scope = dict(inputs)
        self._has_started = False
        self._failure: Refused | RuleError | None = None
        self._visited: frozenset[tuple[str, Path]] = frozenset()
        self._joints: dict[Wanted, States] = {}

    def marginals(self, outputs: list[str]) -> list[tuple[Path, Weights]]:
        """The distribution of each output or, for a record, of each of its parts."""
        return self._as_in_a_roll(lambda: [found for name in outputs for found in self._marginals((name,))])

    def joint(self, wanted: Wanted) -> States:
        """The wanted steps and inputs together. `Solver.steps_of` reads a state."""
        return self._as_in_a_roll(lambda: self._joint(wanted))

    def outputs(self, demand: Demand) -> Weights:
        solver, rule = self._solver, self._rule
        wanted = whole_parts(rule.outputs) if demand is None else demand
        blank = dict.fromkeys(rule.outputs)
        return solver.map(
            self.joint(wanted),
            lambda state: Record(blank | solver.steps_of(rule, wanted, state)),
            2 * costs.BULK,
        )

    def _as_in_a_roll(self, work: Callable[[], _Result]) -> _Result:
        """A roll takes every step in order, so an error counts even in a step that nobody asks for."""
        if self._failure:
            raise self._failure.with_traceback(None)
        try:
            if not self._has_started:
                self._without_dice(self._check_refusals)
            try:
                if not self._has_started:
                    self._without_dice(self._take_fixed_steps)
                    self._has_started = True
                result = work()
                if len(self._visited) < len(self._plans.visits):
                    self._visit_the_rest()
            except (Refused, RuleError) as error:
                if not is_past_budget(error):
                    self._visit_in_order()
                raise
        except (Refused, RuleError) as error:
            self._failure = error
            raise
        return result

    def _without_dice(self, work: Callable[[Scope, Roller], None]) -> None:
        if self._plans.fixed_steps or self._rule.refusals:
            self._solver.evaluate(work, self._plans.fixed_cost, self._scope)

    def _check_refusals(self, scope: Scope, roller: Roller) -> None:
        self._solver.evaluator.check_refusals(self._rule, scope, roller)

    def _take_fixed_steps(self, scope: Scope, roller: Roller) -> None:
        for name in self._plans.fixed_steps:
            if name not in scope:
                self._rule.take_step(name, scope, roller)

    def _visit_the_rest(self) -> None:
        self._solver.spend(len(self._plans.visits))
        for name, path in reversed(self._plans.visits):
            if (name, path) not in self._visited:
                self._states(Goal(along((name, *path)), is_visit=True))

    def _visit_in_order(self) -> None:
        """Meet the steps as a roll does, up to one without dice that failed, to raise what a roll would."""
        reached = set()
        for name, step in self._rule.steps.items():
            if not step["dice"] and name not in self._scope:
                break
            reached.add(name)
        for name, path in self._plans.visits:
            if name in reached:
                self._states(Goal(along((name, *path)), is_visit=True))

    def _marginals(self, path: Path) -> Iterator[tuple[Path, Weights]]:
        values = self._solver.numberings[self._rule, path[0]].found

        def follow(state: tuple[int]) -> Value:
            value = values[state[0]]
            for name in path[1:]:
                value = None if value is None else value.get(name)
            return value

        weights = self._solver.map(self._joint(along(path)), follow)
        records = list(filter(is_record, weights))
        if not records:
            yield path, weights
        for name in dict.fromkeys(name for record in records for name in record):
            yield from self._marginals((*path, name))

    def _joint(self, wanted: Wanted) -> States:
        if wanted not in self._joints:
            solver, (plan, states) = self._solver, self._states(Goal(wanted))
            names, fixed = [name for name, _ in wanted], {}
            for name, demand in wanted:
                if name in self._scope:
                    value = project(solver.weighed(self._scope[name]), demand)
                    fixed[name] = solver.numberings[self._rule, name][value]
            if names != plan.columns:
                solver.spend(len(states) * (costs.STATE + len(names) // 4))
                in_order, added = pick([*plan.columns, *fixed], names), tuple(fixed.values())
                states = {in_order(state + added): weight for state, weight in states.items()}
            self._joints[wanted] = states
        return self._joints[wanted]

    def _states(self, goal: Goal) -> tuple[Plan, States]:
        plan = self._solver.plan(self._plans, goal)
        states: States = {(): 1}
        for stage in plan.stages:
            try:
                states = self._solver.stages.take(self._rule, stage, self._scope, states)
            except (Refused, RuleError) as error:
                # A tally is made with its list, ahead of any test that would have spared it this error.
                if plan.has_tallies and not is_past_budget(error):
                    return self._states(goal._replace(tallies=False))
                if isinstance(error, RuleError):
                    error.step = error.step or f"{self._rule.id}.{stage.work.step}"
                raise
        self._visited = self._visited | plan.visited if self._visited else plan.visited
        return plan, states
