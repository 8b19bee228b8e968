"""Adding up many independent parts, whatever adding means for them."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeAlias

from sortilege.runtime.odds import costs
from sortilege.runtime.odds.weights import Numbering, WeightBuilder, Weights, bits_of, check_bits
from sortilege.runtime.values import Value

Join: TypeAlias = Callable[[Value, Value], Value]
# Weights by the numbers of values.
Numbered: TypeAlias = dict[int, int]


class Joiner:
    """Each die meets the same summaries as the one before, so a join is worked out once and remembered."""

    def __init__(self, builder: WeightBuilder, join: Join) -> None:
        self._builder = builder
        self._join = join
        self._numbers = Numbering()
        # What it costs to go through each of the numbered values.
        self._prices: list[int] = []
        self._joined: dict[int, dict[int, int]] = {}

    def numbered(self, weights: Weights) -> Numbered:
        return {self._number(value): weight for value, weight in weights.items()}

    def values(self, weights: Numbered) -> Weights:
        found = self._numbers.found
        return {found[number]: weight for number, weight in weights.items()}

    def add(self, into: Numbered, summaries: Numbered, part: int, ways: int) -> None:
        """Join `part` to each summary, and count each result `ways` times. The caller pays by the pair."""
        joined, found = self._joined.setdefault(part, {}), self._numbers.found
        for summary, weight in summaries.items():
            result = joined.get(summary)
            if result is None:
                result = joined[summary] = self._number(self._join(found[summary], found[part]))
            into[result] = into.get(result, 0) + weight * ways

    def _number(self, value: Value) -> int:
        builder, number = self._builder, self._numbers[value]
        if number < len(self._prices):
            builder.spend(self._prices[number])
        else:
            work_left = builder.work_left
            builder.spend(costs.JOIN)
            builder.weigh(value, costs.PART)
            self._prices.append(work_left - builder.work_left)
        return number


def repeated(builder: WeightBuilder, once: Weights, count: int, join: Join) -> Weights:
    """`count` independent values, one at least, joined one by one."""
    joiner, bits = Joiner(builder, join), bits_of(once)
    check_bits(count * (bits - 1))
    summaries = parts = joiner.numbered(once)
    for done in range(1, count):
        each = costs.PAIR + costs.product(done * bits, bits)
        builder.spend(len(parts) * (costs.BRANCH + len(summaries) * each))
        following: Numbered = {}
        for part, ways in parts.items():
            joiner.add(following, summaries, part, ways)
        summaries = following
    return joiner.values(summaries)
