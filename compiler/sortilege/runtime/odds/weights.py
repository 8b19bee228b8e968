"""Distributions as whole-number weights: a value's chance is its weight over the sum of them all."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable
from itertools import chain
from math import lcm, prod
from typing import TypeAlias

from sortilege.runtime import limits
from sortilege.runtime.budget import Budget
from sortilege.runtime.errors import Refused, RuleError
from sortilege.runtime.odds import costs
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


def bits_of(weights: Weights) -> int:
    """The length of the total, which no weight passes."""
    return sum(weights.values()).bit_length()


def _longest_bits(weights: Weights) -> int:
    return max(weights.values()).bit_length()


def _by_weight(weights: Weights) -> Iterable[tuple[int, list[Value]]]:
    groups: dict[int, list[Value]] = {}
    for value, weight in weights.items():
        groups.setdefault(weight, []).append(value)
    return groups.items()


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

    def pay_for_fractions(self, count: int) -> None:
        self.spend(count * costs.FRACTION)

    def spend_on_result(self, weights: Weights) -> None:
        bits = bits_of(weights)
        check_bits(bits)
        self.spend(len(weights) * costs.result(bits))

    def map(self, weights: Weights, change: Callable[[Value], Value], cost: int = 1) -> Weights:
        self.spend(costs.VISIT + len(weights) * costs.OPERATION * cost)
        self.weigh_all(weights, costs.PART)
        changed: Weights = {}
        for value, weight in weights.items():
            result = change(value)
            changed[result] = changed.get(result, 0) + weight
        return changed

    def spend_on_pairs(self, left: Weights, right: Weights, cost: int = 1) -> None:
        lengths = costs.combining(_longest_bits(left), _longest_bits(right))
        self.spend(costs.VISIT + len(left) * len(right) * (costs.OPERATION * cost + lengths))

    def combine(
        self, left: Weights, right: Weights, operate: Callable[[Value, Value], Value], cost: int = 1
    ) -> Weights:
        """An operation on two independent values.

        Products of long weights are slow, so pairs that agree on the left weight and the result share one.
        """
        self.spend_on_pairs(left, right, cost)
        self.weigh_all(left, len(right) * costs.PART)
        self.weigh_all(right, len(left) * costs.PART)
        combined: Weights = {}
        price = costs.kept(_longest_bits(left) + _longest_bits(right))
        for weight, firsts in _by_weight(left):
            shares: Weights = {}
            for first in firsts:
                for second, share in right.items():
                    result = operate(first, second)
                    # Adding a long weight to 0 would copy it.
                    shares[result] = shares[result] + share if result in shares else share
                if max(len(shares), len(combined)) * price > self.work_left:
                    raise self.exhausted()
            for result, share in shares.items():
                combined[result] = combined.get(result, 0) + weight * share
        self.spend(len(combined) * price)
        return combined

    def together(self, parts: list[Weights]) -> Weights:
        """The distribution of a tuple of independent values."""
        self.spend(costs.VISIT + prod(map(len, parts)) * (costs.KEPT + len(parts)))
        joint: list[tuple[tuple[Value, ...], int]] = [((), 1)]
        bits = 0
        for place, part in enumerate(parts):
            added = bits_of(part) if len(part) > 1 else 0
            self.spend(len(joint) * len(part) * (costs.PAIR + costs.product(bits, added) + place // 8))
            bits += added
            joint = [
                ((*values, value), weight * share if added else weight)
                for values, weight in joint
                for value, share in part.items()
            ]
        for part in parts:
            self.weigh_all(part, len(joint) // len(part) * costs.PART)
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
            longer, common = max(common, total), lcm(common, total)
            bits = common.bit_length()
            check_bits(bits)
            self.spend(costs.common_divisor(bits, bits - longer.bit_length()) + costs.product(bits, 0))
        return common

    def scales(self, weights: Collection[int], totals: list[int], sizes: list[int]) -> list[int]:
        """Each weight leads to a distribution, whose total and size are given. Gives what to multiply each
        of those by, so that they can be added up, and pays for the length of those products.
        """
        common = self.common_total(totals)
        bits = max(weights).bit_length() + common.bit_length()
        if costs.product(bits, bits):
            lengths = zip(map(int.bit_length, totals), sizes, strict=True)
            self.spend(sum([(size + 1) * costs.product(own, bits - own) for own, size in lengths]))
        return [weight * (common // total) for weight, total in zip(weights, totals, strict=True)]

    def mix(self, weights: Weights, follow: Callable[[Value], Weights]) -> Weights:
        """As `branch`, with a total that is a multiple of that of `weights`."""
        self.spend(len(weights) * costs.BRANCH)
        outcomes, refusal = [], None
        for value in weights:
            try:
                outcomes.append(follow(value))
            except Refused as error:
                self.spend(costs.REFUSAL)
                refusal = refusal or error
        if refusal:
            raise refusal_error(refusal, is_sure=not outcomes)
        sizes = list(map(len, outcomes))
        self.spend(2 * costs.VISIT + sum(sizes) * costs.PAIR)
        self.weigh_all(chain.from_iterable(outcomes), costs.PART)
        scales = self.scales(weights.values(), list(map(sum, map(dict.values, outcomes))), sizes)
        mixed: Weights = {}
        for outcome, scale in zip(outcomes, scales, strict=True):
            for value, part in outcome.items():
                mixed[value] = mixed.get(value, 0) + part * scale
        return mixed
