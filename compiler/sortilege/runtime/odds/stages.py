"""Takes the states of a rule past one step. Equal states merge."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeAlias

from sortilege.runtime.errors import Refused
from sortilege.runtime.evaluate import Rule, Scope
from sortilege.runtime.odds import costs
from sortilege.runtime.odds.costs import size_factor
from sortilege.runtime.odds.demand import project
from sortilege.runtime.odds.plans import Stage, State, Work
from sortilege.runtime.odds.weights import refusal_error

if TYPE_CHECKING:
    from sortilege.runtime.odds.solver import Solver

States: TypeAlias = dict[State, int]
# What a step may add to a state, each with its weight, and the total of those weights.
Additions: TypeAlias = tuple[list[tuple[State, int]], int]


def take(solver: Solver, rule: Rule, stage: Stage, scope: Scope, states: States) -> States:
    """`scope` holds the names that have no dice. A step is solved once for the same values read."""
    work = stage.work
    given = tuple([scope[name] for name in work.fixed])
    solver.weigh(given, costs.PART)
    solver.spend(costs.START + len(states) * (costs.STATE + stage.width // 4))
    known = solver.additions.setdefault((rule.id, work, given), {})
    keys = list(map(stage.read, states))
    distinct = dict.fromkeys(keys)
    missing = [key for key in distinct if key not in known]
    if missing:
        _solve(solver, rule, work, dict(zip(work.fixed, given, strict=True)), missing, known, len(distinct))
    additions = list(map(known.__getitem__, keys))
    common = 1 if work.closure else solver.common_total([known[key][1] for key in distinct])
    if not work.closure:
        factor = size_factor(sum(states.values())) * size_factor(common) ** 2
        solver.spend(sum([len(pairs) for pairs, _ in additions]) * (costs.STATE * factor + stage.width // 4))
    following: States = {}
    for kept, weight, (pairs, total) in zip(map(stage.kept, states), states.values(), additions, strict=True):
        scale = weight if total == common else weight * (common // total)
        for added, part in pairs:
            state = kept + added
            following[state] = following.get(state, 0) + scale * part
    return following


def _solve(
    solver: Solver,
    rule: Rule,
    work: Work,
    scope: Scope,
    missing: list[State],
    known: dict[State, Additions],
    asked: int,
) -> None:
    columns = [(name, solver.numbering(rule, name).found, place) for place, name in enumerate(work.columns)]
    additions = _adder(solver, rule, work)
    solver.spend(len(missing) * (costs.KEPT + len(columns)))
    refusals = []
    for key in missing:
        for name, values, place in columns:
            scope[name] = values[key[place]]
        try:
            known[key] = additions(scope)
        except Refused as refusal:
            solver.spend(costs.REFUSAL)
            refusals.append(refusal)
    if refusals:
        raise refusal_error(refusals[0], is_sure=len(refusals) == asked)


def _adder(solver: Solver, rule: Rule, work: Work) -> Callable[[Scope], Additions]:
    _, adds, _, _, node, closure, cost, demand = work
    numberings = [solver.numbering(rule, name) for name in adds]

    def thrown(scope: Scope) -> Additions:
        assert node
        weights = node(scope, solver)
        solver.spend(len(weights) * costs.KEPT * max(len(adds), 1))
        solver.weigh_all(weights)
        if adds == (work.step,):
            numbers = numberings[0]
            pairs: list[tuple[State, int]] = [
                ((numbers[value],), weight) for value, weight in weights.items()
            ]
        else:
            pairs = [
                (tuple(map(dict.__getitem__, numberings, row)), weight) for row, weight in weights.items()
            ]
        return pairs, sum(weights.values())

    if closure is None:
        return thrown
    evaluate, numbers = solver.evaluate, numberings[0]
    if demand is None:
        return lambda scope: ([((numbers[evaluate(closure, cost, scope)],), 1)], 1)
    return lambda scope: ([((numbers[project(evaluate(closure, cost, scope), demand)],), 1)], 1)
