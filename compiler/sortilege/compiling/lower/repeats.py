"""Entries repeat each other's formulas. One that names no field of its entry is checked only once."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, field

from sortilege.formula.scope import Typed
from sortilege.runtime.values import Json


class EntryNames(Mapping[str, Typed]):
    """What an entry's formulas may name. A field is typed only when one asks for it, which few do."""

    def __init__(self, known: Collection[str], find: Callable[[str], Typed]) -> None:
        self._known = known
        self._find = find

    def __getitem__(self, name: str) -> Typed:
        if name not in self._known:
            raise KeyError(name)
        return self._find(name)

    def __contains__(self, name: object) -> bool:
        return name in self._known

    def __iter__(self) -> Iterator[str]:
        return iter(self._known)

    def __len__(self) -> int:
        return len(self._known)


@dataclass
class Repeats:
    """For the entries of one kind in one pack. Its values are shared between them, and never changed."""

    # Lowered formulas, by the `id` of their declaration and their text.
    formulas: dict[tuple[int, str], Json] = field(default_factory=dict)
    # By the `id` of one of those and the field that holds it: the mark that quotes it, and its size.
    quotes: dict[int, dict[str, tuple[Json, int]]] = field(default_factory=dict)

    def keep(self, key: tuple[int, str], lowered: Json) -> None:
        self.formulas[key] = lowered
        self.quotes[id(lowered)] = {}
