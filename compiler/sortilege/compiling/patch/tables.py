"""A table's bands are read in order, so a row that a patch adds goes where its `up_to` belongs."""

from __future__ import annotations

from math import inf

from sortilege.compiling.patch.editor import Editor
from sortilege.compiling.patch.shape import Path
from sortilege.runtime.inputs import read_number
from sortilege.runtime.values import Number
from sortilege.source.nodes import Mapping, Node


class TableEditor(Editor):
    def add_items(self, items: list[Node], wanted: list[Node], path: Path) -> list[Node]:
        added = super().add_items(items, wanted, path)
        return sorted(added, key=_band_end) if path == ("rows",) else added


def _band_end(row: Node) -> Number | float:
    end = row.scalar("up_to") if isinstance(row, Mapping) else None
    number = read_number(end.text) if end else None
    return inf if number is None else number
