"""Which fields a kind's list shows."""

from __future__ import annotations

from sortilege.book.views.declarations import types_of
from sortilege.book.views.values import is_simple
from sortilege.model.declarations import Declaration
from sortilege.model.entries import KindEntry

_MOST_COLUMNS = 6


def columns_of(kind: KindEntry) -> dict[str, Declaration]:
    """The fields marked `filter`; with none, the first few that fit in a cell."""
    fields = kind["fields"] | types_of(kind["derived"])
    if marked := {name: field for name, field in fields.items() if field.get("filter")}:
        return marked
    simple = [
        name
        for name, field in fields.items()
        if is_simple(field) and field.get("filter") is not False and not field.get("quiet")
    ]
    kept = sorted(simple, key=lambda name: bool(fields[name].get("optional")))[:_MOST_COLUMNS]
    return {name: fields[name] for name in simple if name in kept}
