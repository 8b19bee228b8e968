"""A pack's table, with the column that it is read by first."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction
from typing import assert_never

from sortilege.book.language import Language
from sortilege.book.prose.tree import Block, Inline
from sortilege.book.views.values import NOTHING, Values
from sortilege.book.views.view import View
from sortilege.model.entries import TableEntry


def _bands(language: Language, table: TableEntry) -> Iterator[str]:
    bound = None
    for row in table["rows"]:
        if row.get("up_to") is not None:
            bound = language.display.number(Fraction(row["up_to"]))
            yield f"≤ {bound}"
        else:
            yield language.phrase("beyond", bound=bound) if bound else NOTHING


def table_blocks(view: View, table: TableEntry) -> list[Block]:
    language, values, by = view.language, Values(view, table["id"]), table["by"]
    columns = dict(table["columns"])
    key_type = columns.pop(by)
    label = language.label(key_type, by)
    keys: list[Inline]
    match by:
        case "key":
            keys = [values.inline(row["key"], key_type) for row in table["rows"]]
        case "up_to":
            keys = [*_bands(language, table)]
        case "roll":
            ends = [(row["roll"]["from"], row["roll"]["to"]) for row in table["rows"]]
            keys = [str(low) if low == high else f"{low}–{high}" for low, high in ends]
            if "die" in table:
                die = language.field_formula(table["die"] | {"dice": True}, {"type": "integer"}, None)
                label = (label, " (", die, ")")
        case _:
            assert_never(by)
    return values.table(table["rows"], columns, (label, keys))
