"""Entries found by their names in any language, whatever the accents, and in spite of a typing mistake."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from functools import cache

from sortilege.letters import unaccented
from sortilege.model.entries import Entry
from sortilege.runtime.store import Store

# What is typed past this many words, or past this many letters of a word, is not read.
_MOST_WORDS = 12
_MOST_LETTERS = 40
# What a typed word costs, by how it meets a word of a name.
_WHOLE, _START, _INSIDE, _TYPO = 0, 1, 20, 40
_NO_MATCH = 10_000


def _words(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r"[^\W_]+", unaccented(text)))


def _typos(typed: str, word: str) -> int:
    """The fewest letters to add, drop, change or swap for `typed` to be the start of `word`."""
    earlier, last = [0], list(range(len(word) + 1))
    for row, letter in enumerate(typed):
        costs = [row + 1]
        for column, other in enumerate(word):
            cost = min(last[column] + (letter != other), last[column + 1] + 1, costs[column] + 1)
            if row and column and letter == word[column - 1] and typed[row - 1] == other:
                cost = min(cost, earlier[column - 1] + 1)
            costs.append(cost)
        earlier, last = last, costs
    return min(last)


def _word_cost(typed: str, word: str) -> int:
    if word.startswith(typed):
        return _WHOLE if word == typed else _START
    if len(typed) >= 3 and typed in word:
        return _INSIDE
    # One mistake is forgiven from four letters on, and two from eight. `ph` and `f` sound alike.
    allowed = min(len(typed) // 4, 2)
    typed, word = typed.replace("ph", "f"), word.replace("ph", "f")
    if not allowed or len(set(typed) - set(word)) > allowed:
        return _NO_MATCH
    typos = _typos(typed, word[: len(typed) + allowed])
    return _TYPO * max(typos, 1) if typos <= allowed else _NO_MATCH


class Search:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._names: dict[str, list[tuple[str, ...]]] = {}

    def best_first(self, query: str, full_ids: Iterable[str]) -> list[str]:
        """Those whose name has every word of the query. An id or an alias counts as a name."""
        typed = [word[:_MOST_LETTERS] for word in _words(query)[:_MOST_WORDS]]
        cost_of = cache(_word_cost)
        ranked = sorted(
            (min(_rank(typed, name, cost_of) for name in self._names_of(full_id)), full_id)
            for full_id in full_ids
        )
        return [full_id for rank, full_id in ranked if rank[0] < _NO_MATCH]

    def _names_of(self, full_id: str) -> list[tuple[str, ...]]:
        if full_id not in self._names:
            self._names[full_id] = [*map(_words, _spellings(self._store.entry(full_id)))]
        return self._names[full_id]


def _spellings(entry: Entry) -> list[str]:
    return [*entry["name"].values(), entry["id"].rpartition("/")[2], *entry.get("aliases", ())]


def _rank(typed: list[str], name: tuple[str, ...], cost_of: Callable[[str, str], int]) -> tuple[int, ...]:
    """Lower is better: by mistakes, then whether the name starts as typed, then whole words, then length."""
    if not typed:
        return (0,)
    cost = sum(min((cost_of(word, other) for other in name), default=_NO_MATCH) for word in typed)
    whole = " ".join(name)
    return cost - cost % _INSIDE, not whole.startswith(" ".join(typed)), cost, len(whole)
