"""`mean` and `chance`: exact figures, which the solver works out in the middle of a roll."""

from __future__ import annotations

from fractions import Fraction

from sortilege.model.trees import Tree, names_in
from sortilege.runtime import limits
from sortilege.runtime.closures import Closure, Scope
from sortilege.runtime.dice import Roller
from sortilege.runtime.errors import Refused, RuleError
from sortilege.runtime.evaluate import Evaluator
from sortilege.runtime.odds import costs
from sortilege.runtime.odds.solver import Solver, SolverRoller
from sortilege.runtime.odds.weights import bits_of, check_bits, is_past_budget
from sortilege.runtime.values import Number, exact

_MILLION = 10**6
_MEANS_KEPT = 1_000


def mean_closure(evaluator: Evaluator, tree: Tree) -> Closure:
    """A trace and a sheet ask for the same mean many times over, so it is remembered.

    It costs the same whether it is solved or found, so that no answer depends on earlier ones.
    """
    spelling, names = repr(tree), sorted(names_in(tree))

    def mean(scope: Scope, roller: Roller) -> Number:
        if isinstance(roller, SolverRoller):
            return _within_odds(tree, scope, roller)
        values = tuple(map(scope.get, names))
        roller.weigh(values)
        price, found = evaluator.means.get((spelling, values), (0, None))
        if found is None and price <= roller.mean_work_left:
            price, found = _priced(evaluator, tree, scope, roller)
            if len(evaluator.means) >= _MEANS_KEPT:
                evaluator.means.clear()
            evaluator.means[spelling, values] = price, found
        roller.mean_work_left -= price
        if found is None or roller.mean_work_left < 0:
            roller.mean_work_left = 0
            raise RuleError("odds-too-large")
        return found

    return mean


def _within_odds(tree: Tree, scope: Scope, roller: SolverRoller) -> Number:
    """The question pays for it. Solving uses this same roller, and would lose count of the formula around."""
    work_left = roller.work_left
    try:
        return _solved(roller.solver, tree, scope)
    finally:
        roller.work_left = work_left


def _priced(evaluator: Evaluator, tree: Tree, scope: Scope, roller: Roller) -> tuple[int, Number | None]:
    """The price and the mean. If the roll cannot pay, the least that the price can be, and None."""
    solver = Solver(evaluator, roller.mean_work_left)
    try:
        found = _solved(solver, tree, scope)
    except (Refused, RuleError) as error:
        if is_past_budget(error):
            return roller.mean_work_left + 1, None
        roller.mean_work_left = max(solver.work_left, 0)
        raise
    return roller.mean_work_left - solver.work_left, found


def _solved(solver: Solver, tree: Tree, scope: Scope) -> Number:
    """A chance is the mean of a test, with true as 1. A fraction past the limit on numbers is rounded."""
    weights = solver.solve(tree, scope)
    check_bits(bits := bits_of(weights))
    common = solver.common_total(value.denominator for value in weights)
    each = costs.KEPT + costs.product(bits + 100, common.bit_length())
    bits += common.bit_length()
    solver.spend(costs.START + len(weights) * each + costs.common_divisor(bits, bits))
    top = sum(value.numerator * (common // value.denominator) * weight for value, weight in weights.items())
    mean = Fraction(top, common * sum(weights.values()))
    if max(abs(mean.numerator), mean.denominator) > limits.NUMBER:
        mean = Fraction(solver.evaluator.operators["round"](mean * _MILLION), _MILLION)
    return exact(mean)
