"""Distributions as whole-number weights: a value's chance is its weight over the sum of them all."""

from __future__ import annotations

from collections.abc import Callable
from itertools import accumulate
from math import gcd, lcm
from operator import sub
from typing import TypeAlias

from sortilege.runtime import limits
from sortilege.runtime.budget import WEIGHTLESS, Budget
from sortilege.runtime.dice import check_pool
from sortilege.runtime.errors import Refused, RuleError
from sortilege.runtime.values import Value

Weights: TypeAlias = dict[Value, int]

# Costs in the budget, set by how long each takes beside one addition.
_PAIR_COST = 3
_BRANCH_COST = 25
_OUTCOME_COST = 12
_REFUSAL_COST = 200
_PART_COST = 3
# Each distinct value that is kept takes memory.
_KEPT_COST = 12


def _size_factor(bits: int) -> int:
    """Long weights are slower to work on."""
    return 1 + bits // 1000


def _bits(weights: Weights) -> int:
    return max(weights.values()).bit_length()


def _check_bits(bits: int) -> None:
    if bits > limits.WEIGHT_BITS:
        raise RuleError("odds-too-large")


class WeightBuilder(Budget):
    """Builds distributions, within a budget."""

    def __init__(self) -> None:
        self.work_left = limits.ODDS_WORK
        self._pools: dict[tuple[int, int, str, int], Weights] = {}

    def exhausted(self) -> RuleError:
        return RuleError("odds-too-large")

    def spend_on_result(self, weights: Weights) -> None:
        _check_bits(sum(weights.values()).bit_length())
        self.spend(len(weights) * _OUTCOME_COST * _size_factor(_bits(weights)) ** 2)

    def _weigh_all(self, weights: Weights, times: int = 1) -> None:
        for value in weights:
            if type(value) not in WEIGHTLESS:
                self.weigh(value, times * _PART_COST)

    def map(self, weights: Weights, change: Callable[[Value], Value]) -> Weights:
        self.spend(len(weights) * _PAIR_COST)
        self._weigh_all(weights)
        changed: Weights = {}
        for value, weight in weights.items():
            result = change(value)
            if type(result) not in WEIGHTLESS:
                self.weigh(result, _PART_COST)
            changed[result] = changed.get(result, 0) + weight
        return changed

    def combine(
        self, left: Weights, right: Weights, operate: Callable[[Value, Value], Value], cost: int = 1
    ) -> Weights:
        """An operation on two independent values."""
        factor = cost * _size_factor(_bits(left)) * _size_factor(_bits(right))
        self.spend(len(left) * len(right) * _PAIR_COST * factor)
        self._weigh_all(left, len(right))
        self._weigh_all(right, len(left))
        combined: Weights = {}
        for first, first_weight in left.items():
            before = len(combined)
            for second, second_weight in right.items():
                result = operate(first, second)
                if type(result) not in WEIGHTLESS:
                    self.weigh(result, _PART_COST)
                combined[result] = combined.get(result, 0) + first_weight * second_weight
            self.spend((len(combined) - before) * _KEPT_COST)
        return combined

    def branch(self, weights: Weights, follow: Callable[[Value], Weights]) -> Weights:
        """What follows from each value. A refusal stands only if every value leads to one."""
        self.spend(len(weights) * _BRANCH_COST)
        outcomes, refusal = [], None
        for value, weight in weights.items():
            try:
                outcome = follow(value)
            except Refused as error:
                self.spend(_REFUSAL_COST)
                refusal = refusal or error
            else:
                self.spend(len(outcome) * _size_factor(weight.bit_length()) * _size_factor(_bits(outcome)))
                self._weigh_all(outcome)
                outcomes.append((weight, outcome, sum(outcome.values())))
        if refusal:
            raise RuleError("chance-refusal", id=refusal.id) if outcomes else refusal
        return outcomes[0][1] if len(outcomes) == 1 else self._mix(outcomes)

    def _mix(self, outcomes: list[tuple[int, Weights, int]]) -> Weights:
        common = 1
        for total in dict.fromkeys(total for _, _, total in outcomes):
            common = lcm(common, total)
            _check_bits(common.bit_length())
            self.spend(_OUTCOME_COST * _size_factor(common.bit_length()) ** 3)
        self.spend(sum(len(outcome) for _, outcome, _ in outcomes) * _size_factor(common.bit_length()) ** 2)
        mixed: Weights = {}
        for weight, outcome, total in outcomes:
            scale = weight * (common // total)
            for value, part in outcome.items():
                mixed[value] = mixed.get(value, 0) + part * scale
        return mixed

    def successes(self, tries: int, test: Weights) -> Weights:
        hit, miss = test.get(True, 0), test.get(False, 0)
        if not hit or not miss:
            return {tries if hit else 0: 1}
        self.spend(_OUTCOME_COST * _size_factor(_bits(test)) ** 3)
        common = gcd(hit, miss)
        hit, miss = hit // common, miss // common
        bits = tries * (hit + miss).bit_length()
        _check_bits(bits)
        self.spend(tries * _OUTCOME_COST * _size_factor(bits) ** 2)
        weights, weight = {}, miss**tries
        for count in range(tries + 1):
            weights[count] = weight
            weight = weight * hit * (tries - count) // (miss * (count + 1))
        return weights

    def dice(self, count: int, sides: int, mode: str = "", kept: int = 0) -> Weights:
        if count <= 0:
            return {0: 1}
        check_pool(count, sides)
        key = (count, sides, mode, kept)
        if key not in self._pools:
            if not mode or kept >= count:
                self._pools[key] = self._sum(count, sides)
            elif kept <= 0:
                self._pools[key] = {0: 1}
            else:
                highest = self._highest(count, sides, kept)
                mirrored = {kept * (sides + 1) - total: weight for total, weight in highest.items()}
                self._pools[key] = highest if mode == "kh" else mirrored
        return self._pools[key]

    def _sum(self, count: int, sides: int) -> Weights:
        """Adding a die is a sliding sum, as wide as the die, over the weights so far."""
        self.spend(count * (count + 1) * sides // 2 + count * sides * _KEPT_COST)
        weights, padding = [1], [0] * sides
        for _ in range(count):
            running = list(accumulate(weights + padding[1:]))
            weights = list(map(sub, running, padding + running))
        return dict(enumerate(weights, start=count))

    def _highest(self, count: int, sides: int, kept: int) -> Weights:
        """Deal out the faces from the top. Once `kept` dice are placed, the rest need only be no higher."""
        totals: Weights = {}
        factor = _size_factor(count * sides.bit_length())
        placed_sums: list[Weights] = [{0: 1}] + [{} for _ in range(kept - 1)]
        for face in range(sides, 0, -1):
            following: list[Weights] = [{} for _ in range(kept)]
            for placed, sums in enumerate(placed_sums):
                left, wanted = count - placed, kept - placed
                self.spend((len(sums) + _PAIR_COST * factor) * (wanted + 1) * _PAIR_COST * factor)
                enough, ways = face**left, 1
                for showing in range(wanted):
                    enough -= ways * (face - 1) ** (left - showing)
                    _add_shifted(following[placed + showing], sums, showing * face, ways)
                    ways = ways * (left - showing) // (showing + 1)
                _add_shifted(totals, sums, wanted * face, enough)
            placed_sums = following
        return totals


def _add_shifted(into: Weights, sums: Weights, shift: int, ways: int) -> None:
    for total, weight in sums.items():
        into[total + shift] = into.get(total + shift, 0) + weight * ways
