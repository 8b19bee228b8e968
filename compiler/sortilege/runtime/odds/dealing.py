"""Pools whose order matters. Each face in turn is dealt to some of the dice that have no face yet.

A state holds only how many dice are left and a summary of those dealt, so the pool itself is never listed.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import product
from math import comb, prod
from typing import NamedTuple, TypeAlias

from sortilege.runtime.errors import Refused
from sortilege.runtime.odds import costs
from sortilege.runtime.odds.costs import size_factor
from sortilege.runtime.odds.joins import Join, Joiner, Numbered
from sortilege.runtime.odds.weights import WeightBuilder, Weights, check_bits, refusal_error
from sortilege.runtime.values import Value

# A figure for each source.
Counts: TypeAlias = tuple[int, ...]
# The dice that are left in each source, and how many items the pool has so far.
_State: TypeAlias = tuple[Counts, int]


class Source(NamedTuple):
    """`size` dice with these faces or, if `is_deck`, that many cards out of these."""

    faces: Weights
    size: int
    is_deck: bool = False

    def ways(self, left: int, weight: int) -> int:
        """In how many ways `left` items can all be among faces of that total weight."""
        return comb(weight, left) if self.is_deck else int(weight**left)

    def choices(self, face: Value, left: int, rest: int, most: int) -> list[tuple[int, int, int]]:
        """How many may show the face, in how many ways, and the ways for the others to be in the `rest`."""
        weight = self.faces.get(face, 0)
        if self.is_deck:
            counts = range(max(0, left - rest), min(left, weight, most) + 1)
            return [(count, comb(weight, count), comb(rest, left - count)) for count in counts]
        counts = range(0 if rest else left, min(left if weight else 0, most) + 1)
        return [(count, comb(left, count) * weight**count, rest ** (left - count)) for count in counts]


class Pool(NamedTuple):
    sources: Sequence[Source]
    # In the order of dealing.
    faces: Sequence[Value]
    # How many times the pool holds a face, given how many times each source shows it.
    holds: Callable[[Counts], int] = sum


class Reading(NamedTuple):
    """What is wanted of a pool."""

    empty: Value
    join: Join
    # The summary of a run of equal items, from their face, how many items came before, and their number.
    of_run: Callable[[Value, int, int], Weights]
    # Whether `of_run` needs to know how many came before.
    is_ranked: bool
    # Only so many items matter, or all of them.
    reach: int | None


def deal(builder: WeightBuilder, pool: Pool, reading: Reading) -> Weights:
    return _Dealer(builder, pool, reading).deal()


class _Dealer:
    def __init__(self, builder: WeightBuilder, pool: Pool, reading: Reading) -> None:
        self._builder = builder
        self._pool = pool
        self._reading = reading
        self._joiner = Joiner(builder, reading.join)
        self._rests = [sum(source.faces.values()) for source in pool.sources]
        bits = sum(
            source.size * (rest.bit_length() - 1)
            for source, rest in zip(pool.sources, self._rests, strict=True)
        )
        check_bits(bits)
        self._factor = 1 + bits // 1000
        self._refusal: Refused | None = None

    def deal(self) -> Weights:
        sizes = tuple(source.size for source in self._pool.sources)
        # The key None is for the rolls of which nothing more matters.
        states: dict[_State | None, Numbered] = {(sizes, 0): self._joiner.numbered({self._reading.empty: 1})}
        for face in self._pool.faces:
            states = self._deal_face(face, states)
        ends: Numbered = {}
        for summaries in states.values():
            for summary, weight in summaries.items():
                ends[summary] = ends.get(summary, 0) + weight
        if self._refusal:
            raise refusal_error(self._refusal, is_sure=not ends)
        return self._joiner.values(ends)

    def _deal_face(self, face: Value, states: dict[_State | None, Numbered]) -> dict[_State | None, Numbered]:
        before, is_ranked = self._rests, self._reading.is_ranked
        self._rests = [
            rest - source.faces.get(face, 0) for source, rest in zip(self._pool.sources, before, strict=True)
        ]
        runs: dict[tuple[int, int], tuple[Numbered, int]] = {}
        moves = []
        for state, summaries in states.items():
            if state is None:
                continue
            for target, count, ways in self._moves(face, state, before):
                run = (state[1] if is_ranked else 0, count)
                if run not in runs:
                    runs[run] = self._run(face, *run)
                moves.append((summaries, target, ways, *runs[run]))
        # A run may throw dice of its own, and all the moves must then be counted out of one total.
        common = self._builder.common_total(total for _, total in runs.values())
        cost = costs.PAIR * self._factor * size_factor(common)
        following: dict[_State | None, Numbered] = {}
        if done := states.get(None):
            if common > 1:
                self._builder.spend(len(done) * cost)
                done = {summary: weight * common for summary, weight in done.items()}
            following[None] = done
        for summaries, target, ways, parts, total in moves:
            self._builder.spend(len(summaries) * len(parts) * cost)
            for part, weight in parts.items():
                into = following.setdefault(target, {})
                self._joiner.add(into, summaries, part, ways * weight * (common // total))
        return following

    def _run(self, face: Value, placed: int, count: int) -> tuple[Numbered, int]:
        """The summaries of a run, and their total weight. A run that is refused has none."""
        try:
            parts = self._reading.of_run(face, placed, count)
        except Refused as error:
            self._builder.spend(costs.REFUSAL)
            self._refusal = self._refusal or error
            return {}, 1
        return self._joiner.numbered(parts), sum(parts.values())

    def _moves(
        self, face: Value, state: _State, before: list[int]
    ) -> Iterator[tuple[_State | None, int, int]]:
        """Each state that can follow, how many times the pool then holds the face, and in how many ways."""
        (lefts, placed), (sources, _, holds), reach = state, self._pool, self._reading.reach
        room = None if reach is None else reach - placed
        most = room - 1 if room is not None and len(sources) == 1 else max(lefts)
        self._builder.spend(prod(min(left, most) + 2 for left in lefts) * self._factor**2)
        choices = [
            source.choices(face, left, rest, most)
            for source, left, rest in zip(sources, lefts, self._rests, strict=True)
        ]
        self._builder.spend((1 + prod(map(len, choices))) * costs.MOVE * self._factor**2)
        counts_places = self._reading.is_ranked or room is not None
        unfinished = 0
        for choice in product(*choices):
            counts, ways, later = zip(*choice, strict=True)
            count = holds(counts)
            if room is None or count < room:
                after = tuple(map(int.__sub__, lefts, counts))
                yield (after, placed + count if counts_places else 0), count, prod(ways)
                unfinished += prod(ways) * prod(later)
        if room is not None:
            # Every other way fills the places that matter, whatever the rest of the dice show.
            every_way = prod(map(Source.ways, sources, lefts, before))
            if every_way > unfinished:
                yield None, room, every_way - unfinished
