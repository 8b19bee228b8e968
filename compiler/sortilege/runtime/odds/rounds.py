"""`repeat`: a distribution over the repeated rule's inputs, moved on one round at a time."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from sortilege.model.trees import Tree
from sortilege.runtime.errors import Refused
from sortilege.runtime.evaluate import Rule, Scope
from sortilege.runtime.odds import costs
from sortilege.runtime.odds.demand import NO_PARTS, WHOLE, Demand, Wanted, project, reads, united, whole_parts
from sortilege.runtime.odds.weights import Numbering, Weights, check_bits, refusal_error
from sortilege.runtime.repeat import check_repeats, with_times
from sortilege.runtime.values import Record, Value

if TYPE_CHECKING:
    from sortilege.runtime.odds.formulas import Compiler
    from sortilege.runtime.odds.nodes import Node
    from sortilege.runtime.odds.solver import Solver


class _Repeat(NamedTuple):
    rule: Rule
    # The name by which `until` and `following` read the round that has just ended.
    last: str
    until: Node
    following: Node
    # What is wanted of the result, and so of each round.
    demand: Demand
    wanted: Wanted


def repeat(compiler: Compiler, tree: Tree, demand: Demand) -> Node:
    _, rule_id, given, at_most, last, following, until = tree
    rule, inside = compiler.planner.evaluator.rule(rule_id), compiler.inside(last)
    read = reads(until, WHOLE, reads(following, WHOLE, {})).get(last, NO_PARTS)
    shown = whole_parts(rule.outputs) if demand is None else tuple(p for p in demand if p[0] in rule.outputs)
    wanted = united(shown, whole_parts([*rule.inputs, *rule.outputs]) if read is None else read)
    plan = _Repeat(rule, last, inside.node(until), inside.node(following), demand, wanted)
    figures = compiler.together([*given.values(), at_most])

    def solve(scope: Scope, solver: Solver) -> Weights:
        def follow(values: tuple[Value, ...]) -> Weights:
            inputs = dict(zip(given, values, strict=False))
            return _Rounds(plan, inputs, scope, solver).play(check_repeats(values[-1]))

        return solver.branch(figures(scope, solver), follow)

    return solve


class _Rounds:
    """A round goes from a start, which is the inputs that changed, to an end, which is what is read of it.

    Both are numbered, and what follows from each is worked out once.
    """

    def __init__(self, plan: _Repeat, given: Scope, scope: Scope, solver: Solver) -> None:
        self._plan = plan
        self._given = given
        self._scope = scope
        self._solver = solver
        self._starts, self._ends = Numbering(), Numbering()

    def play(self, at_most: int) -> Weights:
        solver, rule, demand = self._solver, self._plan.rule, self._plan.demand
        shows_times = "times" not in rule.outputs and (demand is None or "times" in dict(demand))
        run, go_on = cache(self._run), cache(self._go_on)
        going: Weights = {self._starts[Record()]: 1}
        # The weight of each end that was the last, with the number of its round if that is wanted.
        finished: dict[tuple[int, int], int] = {}
        for times in range(1, at_most + 1):
            before = sum(going.values())
            try:
                after = solver.mix(solver.mix(going, run), go_on if times < at_most else self._stop)
            except Refused as refusal:
                raise refusal_error(refusal, is_sure=not finished) from None
            total = sum(after.values())
            check_bits(total.bit_length())
            scale = total // before
            each = costs.PAIR + costs.product(before.bit_length(), scale.bit_length())
            solver.spend(costs.START + (len(finished) + len(after)) * each)
            finished = {key: weight * scale for key, weight in finished.items()}
            going = {}
            for number, weight in after.items():
                if number >= 0:
                    going[number] = weight
                else:
                    key = (~number, times if shows_times else 0)
                    finished[key] = finished.get(key, 0) + weight
            if not going:
                break
        return solver.map(finished, lambda key: self._result(*key), costs.BULK * (1 + len(rule.outputs)))

    def _run(self, start: int) -> Weights:
        rule, ends = self._plan.rule, self._ends
        run = self._solver.start(rule, rule.bind(self._given | self._starts.found[start]))
        states = run.joint(self._plan.wanted)
        self._solver.spend(len(states) * costs.PAIR)
        return {ends[state]: weight for state, weight in states.items()}

    def _read(self, end: int) -> Record:
        plan = self._plan
        return self._solver.steps_of(plan.rule, plan.wanted, self._ends.found[end])

    def _go_on(self, end: int) -> Weights:
        """The next starts by their numbers and, as a negative number, this end if it is the last."""
        plan, solver = self._plan, self._solver
        scope = solver.naming(self._scope, plan.last, self._read(end))

        def follow(is_over: bool) -> Weights:
            return (
                {~end: 1} if is_over else solver.map(plan.following(scope, solver), self._starts.__getitem__)
            )

        return solver.branch(plan.until(scope, solver), follow)

    def _stop(self, end: int) -> Weights:
        """After the last round, `until` is still read, and may fail."""
        self._plan.until(self._solver.naming(self._scope, self._plan.last, self._read(end)), self._solver)
        return {~end: 1}

    def _result(self, end: int, times: int) -> Value:
        steps = self._read(end)
        outputs = Record({name: steps.get(name) for name in self._plan.rule.outputs})
        return project(with_times(outputs, times), self._plan.demand)
