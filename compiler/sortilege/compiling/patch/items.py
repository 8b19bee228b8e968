"""Finds the item of a list that a patch means, however either of them is spelt."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterable
from functools import cache, cached_property
from typing import NamedTuple

from sortilege.compiling.resolve.index import Index
from sortilege.diagnostics.suggestions import Vocabulary
from sortilege.runtime.inputs import read_number
from sortilege.runtime.values import Number
from sortilege.source.ids import slug
from sortilege.source.nodes import Mapping, Node, Scalar, as_written

# The keys that give an item of a list its name.
_NAMING_KEYS = ("id", "key", "up_to", "roll", "rule")


def name_of(item: Node) -> Scalar | None:
    """A scalar is its own name."""
    if isinstance(item, Mapping):
        return next(filter(None, map(item.scalar, _NAMING_KEYS)), None)
    return item if isinstance(item, Scalar) else None


class _Meanings(NamedTuple):
    """What a scalar may stand for, since its type is not known yet."""

    text: str
    number: Number | None
    entry: str | None
    last_part: str


class Matcher:
    def __init__(self, index: Index) -> None:
        self._index = index
        self._meanings = cache(self._find_meanings)
        # Many patches may change one long list, so what is known of an item is kept from one to the next.
        self.search_keys = cache(self._find_search_keys)

    def matches(self, item: Node | None, wanted: Node) -> bool:
        """A reference matches however it is spelt, and a row matches by its name or by the cells given."""
        if isinstance(item, Scalar) and isinstance(wanted, Scalar):
            return self._same_value(self._meanings(item), self._meanings(wanted))
        if isinstance(item, Mapping) and isinstance(wanted, Mapping):
            return all(self.matches(item.get(key), value) for key, value in wanted.values.items())
        if isinstance(item, Mapping) and isinstance(wanted, Scalar):
            return self.matches(name_of(item), wanted)
        return item is not None and as_written(item) == as_written(wanted)

    def _same_value(self, first: _Meanings, second: _Meanings) -> bool:
        if first.text == second.text:
            return True
        if first.number is not None:
            return first.number == second.number
        if first.entry and second.entry:
            return first.entry == second.entry
        return bool(first.entry or second.entry) and first.last_part == second.last_part

    def _find_meanings(self, node: Scalar) -> _Meanings:
        entry = self._index.entry_named(node.text, node.file.pack)
        return _Meanings(
            node.text.strip().lower(), read_number(node.text), entry, slug(node.text.rpartition("/")[2])
        )

    def _find_search_keys(self, item: Node) -> set[Hashable]:
        """Two items whose names match share one of these."""
        name = name_of(item)
        return {meaning for meaning in self._meanings(name) if meaning is not None} if name else set()


class ItemFinder:
    """Looks items up, so that a patch need not compare each of its own with each of a long list."""

    def __init__(self, matcher: Matcher, items: Iterable[Node]) -> None:
        self._matcher = matcher
        self.items = list(items)
        # The positions of the items, by column and then by search key. The column None is the item's name.
        self._indexes: dict[str | None, dict[Hashable, list[int]]] = {}

    def add(self, item: Node) -> None:
        self.items.append(item)
        for column in self._indexes:
            self._index_item(column, len(self.items) - 1)

    def has(self, wanted: Node) -> bool:
        """Whether an item says all that `wanted` does, and nothing more."""
        return any(self._matcher.matches(wanted, self.items[at]) for at in self.positions_of(wanted))

    def positions_of(self, wanted: Node) -> list[int]:
        return [at for at in self._candidates(wanted) if self._matcher.matches(self.items[at], wanted)]

    def nearest(self, name: str) -> str | None:
        return self._names.nearest(name)

    @cached_property
    def _names(self) -> Vocabulary:
        return Vocabulary(name.text for name in map(name_of, self.items) if name)

    def _candidates(self, wanted: Node) -> Iterable[int]:
        """The items that may match: for a row, those that share the rarest of its cells."""
        cells = wanted.values.items() if isinstance(wanted, Mapping) else [(None, wanted)]
        lookups = [self._look_up(column, cell) for column, cell in cells if isinstance(cell, Scalar)]
        if not lookups:
            return range(len(self.items))
        rarest = min(lookups, key=lambda found: sum(map(len, found)))
        return sorted({at for positions in rarest for at in positions})

    def _look_up(self, column: str | None, cell: Scalar) -> list[list[int]]:
        if column not in self._indexes:
            self._indexes[column] = defaultdict(list)
            for at in range(len(self.items)):
                self._index_item(column, at)
        return [self._indexes[column][key] for key in self._matcher.search_keys(cell)]

    def _index_item(self, column: str | None, at: int) -> None:
        item = self.items[at]
        cell = item if column is None else item.get(column) if isinstance(item, Mapping) else None
        for key in self._matcher.search_keys(cell) if cell else ():
            self._indexes[column][key].append(at)
