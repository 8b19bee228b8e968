"""What a rule wants to know of a list whose order is not the point: a sum, a count, its best items.

A tally turns items into a summary, which is a tuple, and joins two summaries into one. Twenty d6 fall in
53,130 ways, but their counts of hits and of ones make only 231 summaries.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import reduce
from itertools import accumulate, pairwise
from operator import call, concat
from typing import NamedTuple, TypeAlias

from sortilege.runtime.odds import costs
from sortilege.runtime.odds.joins import Join, repeated
from sortilege.runtime.odds.sums import summed
from sortilege.runtime.odds.throws import sum_of
from sortilege.runtime.odds.weights import WeightBuilder, Weights
from sortilege.runtime.pools import Items, Order, rank
from sortilege.runtime.values import Record, Value, add

Summary: TypeAlias = tuple[Value, ...]


class Window(NamedTuple):
    """The `size` highest or lowest items of a pool. With no size, it is all of them."""

    order: Order
    is_highest: bool = True
    size: int | None = None


class Run(NamedTuple):
    """Equal items of a pool, and how many items are above and below them."""

    face: Value
    size: int
    above: int
    below: int


def _as_numbers(summaries: Weights) -> Weights:
    return {number: weight for (number,), weight in summaries.items()}


def _as_summaries(numbers: Weights) -> Weights:
    return {(number,): weight for number, weight in numbers.items()}


class Tally:
    # Whether an item counts for more or less according to the rest of its pool.
    is_ranked = False
    # The only items that matter, if the tally can tell.
    window: Window | None = None
    # The order in which it must meet the faces of a pool.
    order: Order = None

    def __init__(self, builder: WeightBuilder, empty: Summary, joins: tuple[Join, ...]) -> None:
        builder.spend(costs.VISIT + len(empty))
        self.builder = builder
        self.empty = empty
        self.joins = joins
        self._is_sum = joins == (add,)
        self._copies: dict[Value, list[Weights]] = {}

    def join(self, first: Summary, second: Summary) -> Summary:
        return tuple(map(call, self.joins, first, second))

    def both(self, first: Weights, second: Weights) -> Weights:
        if not self._is_sum:
            return self.builder.combine(first, second, self.join)
        return _as_summaries(summed(self.builder, _as_numbers(first), _as_numbers(second)))

    def _of_new_item(self, item: Value) -> Weights:
        return self.of_list((item,))

    def of_item(self, item: Value, count: int = 1) -> Weights:
        """The summary of `count` copies of an item."""
        if not count:
            return {self.empty: 1}
        copies = self._copies.get(item)
        if copies is None:
            copies = self._copies[item] = [self._of_new_item(item)]
        while len(copies) < count:
            copies.append(self.both(copies[-1], copies[0]))
        return copies[count - 1]

    def of_list(self, items: Items) -> Weights:
        return reduce(self.both, map(self.of_item, items)) if items else {self.empty: 1}

    def of_run(self, run: Run) -> Weights:
        return self.of_item(run.face, run.size)

    def of_many(self, once: Weights, count: int) -> Weights:
        """`count` independent summaries, one at least, joined."""
        if not self._is_sum:
            return repeated(self.builder, once, count, self.join)
        return _as_summaries(sum_of(self.builder, _as_numbers(once), count))


class Total(Tally):
    """One figure for the whole list, from the `worth` of each item."""

    def __init__(
        self, builder: WeightBuilder, empty: Value, join: Join, worth: Callable[[Value], Value]
    ) -> None:
        super().__init__(builder, (empty,), (join,))
        self._worth = worth

    def of_list(self, items: Items) -> Weights:
        self.builder.weigh(items, costs.PAIR)
        return {(reduce(self.joins[0], map(self._worth, items), self.empty[0]),): 1}


def size_tally(builder: WeightBuilder) -> Tally:
    return Total(builder, 0, add, lambda _: 1)


class _Ranks(dict[Value, tuple[Value, ...]]):
    def __init__(self, order: Order) -> None:
        self._order = order

    def __missing__(self, item: Value) -> tuple[Value, ...]:
        self[item] = key = rank(item, self._order)
        return key


def _sorter(window: Window) -> Callable[[Items], Items]:
    rank_of, (_, is_highest, size) = _Ranks(window.order).__getitem__, window
    part = slice(size) if is_highest or not size else slice(-size, None)
    return lambda items: tuple(sorted(items, key=rank_of, reverse=True)[part])


class Kept(Tally):
    """The items in a window, as a pool."""

    def __init__(self, builder: WeightBuilder, window: Window) -> None:
        self._keep = keep = _sorter(window)
        super().__init__(builder, ((),), (lambda first, second: keep(first + second),))
        self.window, self.order = window, window.order

    def of_list(self, items: Items) -> Weights:
        self.builder.weigh(items, costs.JOIN)
        return {(self._keep(items),): 1}


class Each(Tally):
    """Another tally, over what each item turns into."""

    def __init__(self, inner: Tally, summarise: Callable[[Value], Weights]) -> None:
        super().__init__(inner.builder, inner.empty, inner.joins)
        self._summarise = summarise

    def _of_new_item(self, item: Value) -> Weights:
        return self._summarise(item)


class Within(Tally):
    """Another tally, over the items in a window."""

    is_ranked = True

    def __init__(self, inner: Tally, order: Order, is_highest: bool, size: int) -> None:
        super().__init__(inner.builder, inner.empty, inner.joins)
        self._inner, self._is_highest, self._size = inner, is_highest, size
        self.window, self.order = Window(order, is_highest, size), order

    def of_run(self, run: Run) -> Weights:
        room = self._size - (run.above if self._is_highest else run.below)
        return self._inner.of_item(run.face, max(0, min(run.size, room)))


class Sets(Tally):
    """Another tally, over one item for each distinct face: its set or, if `is_bare`, the face itself."""

    is_ranked = True

    def __init__(self, inner: Tally, *, is_bare: bool) -> None:
        super().__init__(inner.builder, inner.empty, inner.joins)
        self._inner, self._is_bare = inner, is_bare

    def of_run(self, run: Run) -> Weights:
        item = run.face if self._is_bare else Record(face=run.face, size=run.size)
        return self._inner.of_item(item, min(run.size, 1))


class Several(Tally):
    """Tallies of one list, with their summaries end to end."""

    def __init__(self, builder: WeightBuilder, parts: Sequence[Tally]) -> None:
        empty = tuple(slot for part in parts for slot in part.empty)
        super().__init__(builder, empty, tuple(join for part in parts for join in part.joins))
        self._parts = parts
        ends = accumulate((len(part.empty) for part in parts), initial=0)
        self._slices = [slice(*pair) for pair in pairwise(ends)]
        self.is_ranked = any(part.is_ranked for part in parts)
        ordered = [part for part in parts if part.window]
        if ordered:
            self.order = next((part for part in ordered if part.is_ranked), ordered[0]).order
        self.window = _widest([part.window for part in parts])

    def split(self, summary: Summary) -> tuple[Summary, ...]:
        return tuple(map(summary.__getitem__, self._slices))

    def _end_to_end(self, summaries: list[Weights]) -> Weights:
        return reduce(
            lambda first, second: self.builder.combine(first, second, concat), summaries or [{(): 1}]
        )

    def _of_new_item(self, item: Value) -> Weights:
        return self._end_to_end([part.of_item(item) for part in self._parts])

    def of_run(self, run: Run) -> Weights:
        return self._end_to_end([part.of_run(run) for part in self._parts])


def _widest(windows: list[Window | None]) -> Window | None:
    """The window that holds all the others, if one does."""
    widest = windows[0] if windows else None
    for window in windows:
        if widest is None or window is None or (window.order, window.is_highest) != widest[:2]:
            return None
        if window.size is None or (widest.size is not None and window.size > widest.size):
            widest = window
    return widest
