"""Distributions as whole-number weights: a value's chance is its weight over the sum of them all."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from math import lcm, prod
from typing import TypeAlias

from sortilege.runtime import limits
from sortilege.runtime.budget import WEIGHTLESS, Budget
from sortilege.runtime.errors import Refused, RuleError
from sortilege.runtime.odds import costs
from sortilege.runtime.odds.costs import size_factor
from sortilege.runtime.values import Value

Weights: TypeAlias = dict[Value, int]


def check_bits(bits: int) -> None:
    if bits > limits.WEIGHT_BITS:
        raise RuleError("odds-too-large")


def is_past_budget(error: Refused | RuleError) -> bool:
    return error.code == "odds-too-large"


def refusal_error(refusal: Refused, *, is_sure: bool) -> Refused | RuleError:
    """A refusal stands only if every roll meets one."""
    return refusal if is_sure else RuleError("chance-refusal", id=refusal.id)


class Numbering(dict[Value, int]):
    """Gives each distinct value a number, which is quicker to compare and to hash than a list or a record."""

    __slots__ = ("found",)

    def __init__(self) -> None:
        self.found: list[Value] = []

    def __missing__(self, value: Value) -> int:
        self[value] = number = len(self.found)
        self.found.append(value)
        return number


class WeightBuilder(Budget):
    """Builds distributions, within a budget. Weights that it was given or has made are never changed."""

    def __init__(self, work: int) -> None:
        self.work_left = work

    def exhausted(self) -> RuleError:
        return RuleError("odds-too-large")

    def spend_on_result(self, weights: Weights) -> None:
        total = sum(weights.values())
        check_bits(total.bit_length())
        self.spend(len(weights) * costs.RESULT * size_factor(total) ** 2)

    def weigh_all(self, values: Iterable[Value], times: int = 1) -> None:
        for value in values:
            if type(value) not in WEIGHTLESS:
                self.weigh(value, times * costs.PART)

    def map(self, weights: Weights, change: Callable[[Value], Value], cost: int = 1) -> Weights:
        self.spend(costs.VISIT + len(weights) * costs.PAIR * cost)
        self.weigh_all(weights)
        changed: Weights = {}
        for value, weight in weights.items():
            result = change(value)
            changed[result] = changed.get(result, 0) + weight
        return changed

    def combine(
        self, left: Weights, right: Weights, operate: Callable[[Value, Value], Value], cost: int = 1
    ) -> Weights:
        """An operation on two independent values."""
        factor = cost * size_factor(sum(left.values())) * size_factor(sum(right.values()))
        self.spend(costs.VISIT + len(left) * len(right) * costs.PAIR * factor)
        self.weigh_all(left, len(right))
        self.weigh_all(right, len(left))
        combined: Weights = {}
        kept = 0
        for first, first_weight in left.items():
            for second, second_weight in right.items():
                result = operate(first, second)
                combined[result] = combined.get(result, 0) + first_weight * second_weight
            if len(combined) > kept:
                self.spend((len(combined) - kept) * costs.KEPT)
                kept = len(combined)
        return combined

    def together(self, parts: list[Weights]) -> Weights:
        """The distribution of a tuple of independent values."""
        self.spend(costs.VISIT + prod(map(len, parts)) * (costs.KEPT + len(parts)))
        joint: list[tuple[tuple[Value, ...], int]] = [((), 1)]
        for part in parts:
            factor = size_factor(joint[0][1]) * size_factor(sum(part.values()))
            self.spend(len(joint) * len(part) * (costs.PAIR * factor + len(joint[0][0]) // 8))
            joint = [
                ((*values, value), weight * share if len(part) > 1 else weight)
                for values, weight in joint
                for value, share in part.items()
            ]
        for part in parts:
            self.weigh_all(part, len(joint) // len(part))
        return dict(joint)

    def branch(self, weights: Weights, follow: Callable[[Value], Weights]) -> Weights:
        """What follows from each value."""
        if len(weights) > 1:
            return self.mix(weights, follow)
        (value,) = weights
        return follow(value)

    def common_total(self, totals: Iterable[int]) -> int:
        """The least number that all the totals divide."""
        common = 1
        for total in dict.fromkeys(totals):
            common = lcm(common, total)
            check_bits(common.bit_length())
            self.spend(costs.PAIR * size_factor(common) ** 3)
        return common

    def mix(self, weights: Weights, follow: Callable[[Value], Weights]) -> Weights:
        """As `branch`, with a total that is a multiple of that of `weights`."""
        self.spend(len(weights) * costs.BRANCH)
        outcomes, refusal = [], None
        for value, weight in weights.items():
            try:
                outcomes.append((weight, follow(value)))
            except Refused as error:
                self.spend(costs.REFUSAL)
                refusal = refusal or error
        if refusal:
            raise refusal_error(refusal, is_sure=not outcomes)
        size = sum([len(outcome) for _, outcome in outcomes])
        self.spend(costs.VISIT + size * costs.PAIR)
        totals = [sum(outcome.values()) for _, outcome in outcomes]
        common = self.common_total(totals)
        factor = size_factor(sum(weights.values())) * size_factor(common) ** 2
        self.spend(size * (factor - 1))
        mixed: Weights = {}
        for (weight, outcome), total in zip(outcomes, totals, strict=True):
            if not WEIGHTLESS.issuperset(map(type, outcome)):
                self.weigh_all(outcome)
            scale = weight * (common // total)
            for value, part in outcome.items():
                mixed[value] = mixed.get(value, 0) + part * scale
        return mixed
