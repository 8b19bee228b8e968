"""A pack's table, with the column that it is read by first."""

from __future__ import annotations

import re
from collections.abc import Iterator
from fractions import Fraction
from typing import assert_never

from sortilege.book.language import Language
from sortilege.book.prose.tree import Block, Inline, LiveFormula
from sortilege.book.views.values import NOTHING, Values
from sortilege.book.views.view import View
from sortilege.model.entries import TableEntry

_ONE_DIE = re.compile(r"1?[dD][0-9]+")


def _bands(language: Language, table: TableEntry) -> Iterator[str]:
    bound = None
    for row in table["rows"]:
        if row.get("up_to") is not None:
            bound = language.display.number(Fraction(row["up_to"]))
            yield f"≤ {bound}"
        else:
            yield language.phrase("beyond", bound=bound) if bound else NOTHING


def _range(language: Language, low: int, high: int) -> str:
    if low == high:
        return str(low)
    # Beside a minus sign, a dash would be hard to read.
    return f"{low}–{high}" if low >= 0 else language.phrase("from-to", low=low, high=high)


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
            keys = [_range(language, low, high) for low, high in ends]
            if "die" in table:
                die = language.field_formula(table["die"] | {"dice": True}, {"type": "integer"}, None)
                # `d66` or `d88` is rolled as a die for each digit, and still goes by its own name.
                text, tree = table["die"]["text"], table["die"]["tree"]
                if isinstance(die, LiveFormula) and _ONE_DIE.fullmatch(text) and tree[0] != "dice":
                    die = LiveFormula(text, die.data)
                label = (label, " (", die, ")")
        case _:
            assert_never(by)
    return values.table(table["rows"], columns, (label, keys))
