"""Pools whose order matters. Each face in turn is dealt to some of the dice that have no face yet.

A state holds only how many dice are left and a summary of those dealt, so the pool itself is never listed.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial
from itertools import product
from math import comb, prod
from operator import sub
from typing import NamedTuple, TypeAlias

from sortilege.runtime.errors import Refused
from sortilege.runtime.odds import costs
from sortilege.runtime.odds.joins import Joiner, Numbered
from sortilege.runtime.odds.tallies import Run, Tally
from sortilege.runtime.odds.weights import Weights, check_bits, refusal_error
from sortilege.runtime.pools import sort_pool
from sortilege.runtime.values import Value

# A figure for each source.
Counts: TypeAlias = tuple[int, ...]
# How many times the pool holds a face, given how many times each source shows it.
Holds: TypeAlias = Callable[[Counts], int]
# The dice that are left in each source, and how many items the pool has so far.
_State: TypeAlias = tuple[Counts, int]
# The state that a face leads to, how many times the pool then holds that face, and in how many ways.
_Move: TypeAlias = tuple[_State, int, int]
# The summaries that meet a run, where the results go, and in how many ways.
_Meeting: TypeAlias = tuple[Numbered, Numbered, int]


class Source(NamedTuple):
    """`size` dice with these faces or, if `is_deck`, that many cards out of these."""

    faces: Weights
    size: int
    is_deck: bool = False

    def ways(self, left: int, weight: int) -> int:
        """In how many ways `left` items can all be among faces of that total weight."""
        return comb(weight, left) if self.is_deck else int(weight**left)

    def fewest(self, left: int, rest: int) -> int:
        """How many of `left` items must show a face, if the faces after it weigh `rest`."""
        if self.is_deck:
            return max(0, left - rest)
        return 0 if rest else left

    def choices(self, left: int, weight: int, fewest: int, most: int) -> list[tuple[int, int]]:
        """How many of `left` items may show a face of that weight, and in how many ways."""
        if self.is_deck:
            return [(count, comb(weight, count)) for count in range(fewest, min(left, weight, most) + 1)]
        counts = range(fewest, min(left if weight else 0, most) + 1)
        return [(count, comb(left, count) * weight**count) for count in counts]


def deal(tally: Tally, sources: Sequence[Source], holds: Holds) -> Weights:
    return _Dealer(tally, sources, holds).deal()


class _Dealer:
    def __init__(self, tally: Tally, sources: Sequence[Source], holds: Holds) -> None:
        self._tally, self._sources, self._holds = tally, sources, holds
        self._builder = tally.builder
        self._joiner = Joiner(tally.builder, tally.join)
        self._is_from_top = not tally.window or tally.window.is_highest
        # Only so many items matter, or all of them.
        self._reach = tally.window.size if tally.window else None
        self._sizes = sizes = tuple([source.size for source in sources])
        # The weight of the faces that are still to be dealt, in each source.
        self._rests = rests = tuple([sum(source.faces.values()) for source in sources])
        check_bits(sum(size * (rest.bit_length() - 1) for size, rest in zip(sizes, rests, strict=True)))
        self._bits = prod(map(Source.ways, sources, sizes, rests)).bit_length()
        self._ways_left = cache(partial(self._ways_among, rests))
        # Faces of the same weight are dealt in the same ways.
        self._known_moves: dict[tuple[_State, Counts, Counts], list[_Move]] = {}
        self._refusal: Refused | None = None

    def deal(self) -> Weights:
        # The summaries of the rolls of which nothing more matters.
        ends: Numbered = {}
        states = {(self._sizes, 0): self._joiner.numbered({self._tally.empty: 1})}
        faces = tuple({face: None for source in self._sources for face in source.faces})
        self._builder.weigh(faces, costs.JOIN)
        for face in sort_pool(faces, self._tally.order)[:: 1 if self._is_from_top else -1]:
            states = self._deal_face(face, states, ends)
        for summaries in states.values():
            for summary, weight in summaries.items():
                ends[summary] = ends.get(summary, 0) + weight
        if self._refusal:
            raise refusal_error(self._refusal, is_sure=not ends)
        return self._joiner.values(ends)

    def _deal_face(
        self, face: Value, states: dict[_State, Numbered], ends: Numbered
    ) -> dict[_State, Numbered]:
        builder, reach, ways_before = self._builder, self._reach, self._ways_left
        shares = tuple([source.faces.get(face, 0) for source in self._sources])
        self._rests = tuple(map(sub, self._rests, shares))
        self._ways_left = ways_left = cache(partial(self._ways_among, self._rests))
        following: dict[_State, Numbered] = {}
        # By the number of items before a run, and its own.
        meetings: dict[tuple[int, int], list[_Meeting]] = {}
        for state, summaries in states.items():
            (lefts, placed), moves = state, self._moves(state, shares)
            builder.spend((2 + len(moves)) * costs.MOVE_TAKEN)
            above = placed if self._tally.is_ranked else 0
            for target, count, ways in moves:
                into = following.setdefault(target, {})
                meetings.setdefault((above, count), []).append((summaries, into, ways))
            if reach is not None:
                # Every other way fills the places that matter, whatever the rest of the dice show.
                filling = ways_before(lefts)
                for (after, _), _, ways in moves:
                    filling -= ways * ways_left(after)
                if filling:
                    meetings.setdefault((above, reach - placed), []).append((summaries, ends, filling))
        self._join_runs([self._run(face, *run) for run in meetings], meetings.values(), ends)
        # A state is empty if only refused runs lead to it.
        return {state: summaries for state, summaries in following.items() if summaries}

    def _join_runs(
        self, runs: list[tuple[Numbered, int]], meetings: Iterable[list[_Meeting]], ends: Numbered
    ) -> None:
        """A run may throw dice of its own, and all the moves must then be counted out of one total."""
        builder = self._builder
        common = builder.common_total([total for _, total in runs])
        if common > 1:
            builder.spend(len(ends) * (costs.PAIR + costs.product(self._bits, common.bit_length())))
            ends.update([(summary, weight * common) for summary, weight in ends.items()])
            self._bits += common.bit_length()
        for (parts, total), met in zip(runs, meetings, strict=True):
            for part, weight in parts.items():
                scale = weight * (common // total)
                for summaries, into, ways in met:
                    bits = (scaled := ways * scale).bit_length()
                    builder.spend(
                        (1 + len(summaries)) * (costs.PAIR + costs.product(bits, max(self._bits - bits, 0)))
                    )
                    self._joiner.add(into, summaries, part, scaled)

    def _run(self, face: Value, placed: int, count: int) -> tuple[Numbered, int]:
        """The summaries of a run, and their total weight. A run that is refused has none."""
        self._builder.spend(costs.VISIT)
        # A pool whose size depends on the roll is only ever read from the top.
        others = sum(self._sizes) - placed - count
        above, below = (placed, others) if self._is_from_top else (others, placed)
        try:
            parts = self._tally.of_run(Run(face, count, above, below))
        except Refused as error:
            self._builder.spend(costs.REFUSAL)
            self._refusal = self._refusal or error
            return {}, 1
        return self._joiner.numbered(parts), sum(parts.values())

    def _ways_among(self, rests: Counts, lefts: Counts) -> int:
        """In how many ways the items that are left can all be among faces of those weights."""
        ways = prod(map(Source.ways, self._sources, lefts, rests))
        self._builder.spend(costs.MOVE_TAKEN + costs.binomial(ways.bit_length()))
        return ways

    def _moves(self, state: _State, shares: Counts) -> list[_Move]:
        """The ways to deal a face that leave some of the places that matter unfilled."""
        fewest = tuple(map(Source.fewest, self._sources, state[0], self._rests))
        moves = self._known_moves.get((state, shares, fewest))
        if moves is None:
            moves = self._known_moves[state, shares, fewest] = self._find_moves(state, shares, fewest)
        return moves

    def _find_moves(self, state: _State, shares: Counts, fewest: Counts) -> list[_Move]:
        (lefts, placed), sources, reach = state, self._sources, self._reach
        most = reach - placed - 1 if reach is not None and len(sources) == 1 else max(lefts)
        choices = []
        for source, left, share, least in zip(sources, lefts, shares, fewest, strict=True):
            largest = min(left, most)
            bits = min(max(largest, 0) * (left * share).bit_length(), self._bits)
            self._builder.spend((largest + 2) * (costs.PAIR + costs.binomial(bits)))
            choices.append(source.choices(left, share, least, most))
        self._builder.spend((1 + prod(map(len, choices))) * costs.MOVE_FOUND)
        counts_places = self._tally.is_ranked or reach is not None
        moves = []
        for choice in product(*choices):
            counts, ways = zip(*choice, strict=True)
            count = self._holds(counts)
            if reach is None or placed + count < reach:
                target = (tuple(map(sub, lefts, counts)), placed + count if counts_places else 0)
                moves.append((target, count, prod(ways)))
        return moves
