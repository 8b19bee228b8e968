"""`mean` and `chance`: exact figures, which the solver works out in the middle of a roll."""

from __future__ import annotations

from fractions import Fraction

from sortilege.model.trees import Tree
from sortilege.runtime import limits
from sortilege.runtime.budget import Budget
from sortilege.runtime.evaluate import Evaluator, Scope
from sortilege.runtime.odds import exact_mean
from sortilege.runtime.values import Number, exact

_MILLION = 10**6


def mean_of(evaluator: Evaluator, tree: Tree, scope: Scope, budget: Budget) -> Number:
    """A chance is the mean of a test, with true as 1. A fraction past the limit on numbers is rounded."""
    mean = exact_mean(evaluator, tree, scope, budget)
    if max(abs(mean.numerator), mean.denominator) > limits.NUMBER:
        mean = Fraction(evaluator.operators["round"](mean * _MILLION), _MILLION)
    return exact(mean)
