"""The summary of a pool, straight from the dice or the deck that it comes from."""

from __future__ import annotations

from collections.abc import Sequence
from operator import itemgetter
from typing import TypeAlias

from sortilege.runtime.dice import check_pool
from sortilege.runtime.errors import Refused
from sortilege.runtime.odds import costs
from sortilege.runtime.odds.dealing import Holds, Source, deal
from sortilege.runtime.odds.tallies import Summary, Tally
from sortilege.runtime.odds.throws import faces_of, thrown_again
from sortilege.runtime.odds.weights import Weights
from sortilege.runtime.values import Record, Value, add

# What a die gives, and the summary of the faces that it leaves on the table.
_Throw: TypeAlias = tuple[Value, Summary]


def of_throws(tally: Tally, count: int, die: Record) -> Weights:
    """Each explosion is an item of its own."""
    if count <= 0:
        return {tally.empty: 1}
    check_pool(count, die["sides"])
    builder = tally.builder

    def join(first: _Throw, second: _Throw) -> _Throw:
        return add(first[0], second[0]), tally.join(first[1], second[1])

    def of_face(face: Value) -> Weights:
        return {(face, summary): weight for summary, weight in tally.of_item(face).items()}

    throws = builder.branch(faces_of(builder, die), of_face)
    for position, rule in enumerate(die["again"], start=1):
        triggers = set(rule["on"])
        again = {throw: weight for throw, weight in throws.items() if throw[0] in triggers}
        if position == len(die["again"]):
            # No further rule will read the result, so throws with the same summary can merge.
            throws, again = (builder.map(part, lambda throw: (0, throw[1])) for part in (throws, again))
        throws = thrown_again(builder, throws, again, rule, join)
    return tally.of_many(builder.map(throws, itemgetter(1)), count)


def of_sources(tally: Tally, sources: Sequence[Source], holds: Holds) -> Weights:
    if not any(source.size for source in sources):
        return {tally.empty: 1}
    if len(sources) == 1 and not tally.is_ranked and not tally.window:
        (source,) = sources
        if not source.is_deck:
            return tally.of_many(tally.builder.branch(source.faces, tally.of_item), source.size)
        sources = [source._replace(faces=_merged(tally, source.faces))]
    return deal(tally, sources, holds)


def _merged(tally: Tally, cards: Weights) -> Weights:
    """One card stands for all those that the tally cannot tell from it."""
    first_like: dict[Value, Value] = {}

    def standing_for(card: Value) -> Value:
        try:
            summaries = tally.of_item(card)
        except Refused:
            return card
        tally.builder.weigh_all(summaries, costs.PART)
        return first_like.setdefault(tuple(summaries.items()), card)

    return tally.builder.map(cards, standing_for, costs.PAIR)
