"""Adding up many independent parts, whatever adding means for them."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeAlias

from sortilege.runtime.budget import WEIGHTLESS
from sortilege.runtime.odds import costs
from sortilege.runtime.odds.costs import size_factor
from sortilege.runtime.odds.weights import Numbering, WeightBuilder, Weights, check_bits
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
        self._joined: dict[int, dict[int, int]] = {}

    def numbered(self, weights: Weights) -> Numbered:
        self._builder.weigh_all(weights)
        return {self._numbers[value]: weight for value, weight in weights.items()}

    def values(self, weights: Numbered) -> Weights:
        found = self._numbers.found
        return {found[number]: weight for number, weight in weights.items()}

    def add(self, into: Numbered, summaries: Numbered, part: int, ways: int) -> None:
        """Join `part` to each summary, and count each result `ways` times. The caller pays by the pair."""
        joined = self._joined.setdefault(part, {})
        for summary, weight in summaries.items():
            result = joined.get(summary)
            if result is None:
                result = joined[summary] = self._first_join(summary, part)
            into[result] = into.get(result, 0) + weight * ways

    def _first_join(self, summary: int, part: int) -> int:
        numbers = self._numbers
        value = self._join(numbers.found[summary], numbers.found[part])
        self._builder.spend(costs.JOIN)
        if type(value) not in WEIGHTLESS:
            self._builder.weigh(value, costs.PART)
        return numbers[value]


def repeated(builder: WeightBuilder, once: Weights, count: int, join: Join) -> Weights:
    """`count` independent values, one at least, joined one by one."""
    joiner, total = Joiner(builder, join), sum(once.values())
    check_bits(count * (total.bit_length() - 1))
    factor = size_factor(total**count) * size_factor(total)
    summaries = parts = joiner.numbered(once)
    for _ in range(count - 1):
        builder.spend(len(parts) * (costs.BRANCH + len(summaries) * costs.PAIR * factor))
        following: Numbered = {}
        for part, ways in parts.items():
            joiner.add(following, summaries, part, ways)
        summaries = following
    return joiner.values(summaries)
