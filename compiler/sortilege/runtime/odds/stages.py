"""Takes the states of a rule past one step. Equal states merge."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeAlias, TypeVar

from sortilege.runtime.closures import Closure
from sortilege.runtime.errors import Refused
from sortilege.runtime.evaluate import Rule, Scope
from sortilege.runtime.odds import costs
from sortilege.runtime.odds.layout import Stage, State, Work
from sortilege.runtime.odds.nodes import Node
from sortilege.runtime.odds.weights import refusal_error

if TYPE_CHECKING:
    from sortilege.runtime.odds.solver import Solver

States: TypeAlias = dict[State, int]
# What a step with dice may add to a state, each with its weight, and the total of those weights.
_Thrown: TypeAlias = tuple[list[tuple[State, int]], int]
_Result = TypeVar("_Result")


class Stages:
    """In one question, a step is solved once for each set of values that it reads."""

    def __init__(self, solver: Solver) -> None:
        self._solver = solver
        self._computed: dict[tuple[Work, tuple[object, ...]], dict[State, State]] = {}
        self._thrown: dict[tuple[Work, tuple[object, ...]], dict[State, _Thrown]] = {}

    def take(self, rule: Rule, stage: Stage, scope: Scope, states: States) -> States:
        """`scope` holds the names that have no dice."""
        work, solver = stage.work, self._solver
        solver.spend(costs.START + len(states) * (costs.STATE + stage.width // 4))
        given = tuple([scope[name] for name in work.fixed])
        solver.weigh_all(given, costs.PART)
        keys = list(map(stage.read, states))
        following: States = {}
        if work.closure:
            computed = self._computed.setdefault((work, given), {})
            self._solve(rule, work, scope, keys, computed, self._computer(rule, work, work.closure))
            for kept, key, weight in zip(map(stage.kept, states), keys, states.values(), strict=True):
                state = kept + computed[key]
                following[state] = following.get(state, 0) + weight
        elif work.node:
            thrown = self._thrown.setdefault((work, given), {})
            self._solve(rule, work, scope, keys, thrown, self._thrower(rule, work, work.node))
            results = list(map(thrown.__getitem__, keys))
            sizes = [len(pairs) for pairs, _ in results]
            size = sum(sizes)
            solver.spend(
                size * (costs.STATE + stage.width // 4) + max(size - costs.FEW_STATES, 0) * costs.KEPT
            )
            scales = solver.scales(states.values(), [total for _, total in results], sizes)
            for kept, scale, (pairs, _) in zip(map(stage.kept, states), scales, results, strict=True):
                for added, part in pairs:
                    state = kept + added
                    following[state] = following.get(state, 0) + scale * part
        return following

    def _solve(
        self,
        rule: Rule,
        work: Work,
        fixed: Scope,
        keys: list[State],
        known: dict[State, _Result],
        solve: Callable[[Scope], _Result],
    ) -> None:
        """Add to `known` the result for each key: the numbers of the values that the step reads."""
        distinct = dict.fromkeys(keys)
        missing = [key for key in distinct if key not in known] if known else distinct
        if not missing:
            return
        solver, refusals = self._solver, []
        solver.spend(len(missing) * (costs.KEPT + len(work.columns)))
        scope = {name: fixed[name] for name in work.fixed}
        columns = [
            (name, solver.numberings[rule, name].found, place) for place, name in enumerate(work.columns)
        ]
        for key in missing:
            for name, values, place in columns:
                scope[name] = values[key[place]]
            try:
                known[key] = solve(scope)
            except Refused as refusal:
                solver.spend(costs.REFUSAL)
                refusals.append(refusal)
        if refusals:
            raise refusal_error(refusals[0], is_sure=len(refusals) == len(distinct))

    def _computer(self, rule: Rule, work: Work, closure: Closure) -> Callable[[Scope], State]:
        evaluate, numbers, cost = self._solver.evaluate, self._solver.numberings[rule, work.step], work.cost
        return lambda scope: (numbers[evaluate(closure, cost, scope)],)

    def _thrower(self, rule: Rule, work: Work, node: Node) -> Callable[[Scope], _Thrown]:
        solver = self._solver

        def throw(scope: Scope) -> _Thrown:
            weights, numberings = node(scope, solver), [solver.numberings[rule, name] for name in work.adds]
            solver.spend(costs.VISIT + len(weights) * costs.KEPT * max(len(numberings), 1))
            solver.weigh_all(weights, costs.PART)
            added: list[State]
            if work.adds == (work.step,):
                added = [(number,) for number in map(numberings[0].__getitem__, weights)]
            else:
                added = [tuple(map(dict.__getitem__, numberings, summaries)) for summaries in weights]
            return list(zip(added, weights.values(), strict=True)), sum(weights.values())

        return throw
