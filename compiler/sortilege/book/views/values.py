"""Stored values as a reader sees them: in a run of words or in a table."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction
from typing import TYPE_CHECKING

from sortilege.runtime.values import Declaration, Json, decode

if TYPE_CHECKING:
    from sortilege.book.writer import Writer

NOTHING = "—"
_SIMPLE = ("integer", "number", "boolean", "choice", "ref", "measure", "formula")


def is_blank(stored: Json, declared: Declaration) -> bool:
    """Whether a value tells the reader nothing: it is absent, empty, or a "no" that is the usual case."""
    if stored is False:
        return declared.get("default") is False
    if declared["type"] == "record" and stored:
        return all(is_blank(stored.get(name), it) for name, it in declared["fields"].items())
    return stored is None or stored == [] or stored == {}


def is_simple(declared: Declaration) -> bool:
    """Whether a field holds figures, choices or references, and none of an author's text."""
    return (declared["of"] if declared["type"] == "list" else declared)["type"] in _SIMPLE


def is_numeric(declared: Declaration) -> bool:
    return declared["type"] in ("integer", "number")


class Values:
    """`owner` is the entry that holds the values, and `kind` the kind whose variables they may name."""

    def __init__(self, writer: Writer, owner: str, kind: str | None = None) -> None:
        self.writer = writer
        self.owner = owner
        self.kind = kind

    def inline(self, stored: Json, declared: Declaration) -> str:
        writer = self.writer
        if stored is None:
            return NOTHING
        match declared["type"]:
            case "integer":
                return str(stored)
            case "ref":
                return writer.link(stored)
            case "formula" | "measure" if isinstance(stored, str):
                return writer.text(stored)
            case "formula" | "measure" if "tree" in stored:
                return writer.formula(writer.edition.printed_field(stored, declared, self.kind))
            case "list":
                between = " ; " if declared["of"]["type"] in ("record", "map", "list") else ", "
                return between.join([self.inline(it, declared["of"]) for it in stored]) or NOTHING
            case "number":
                return writer.edition.display.number(Fraction(stored))
            case "text":
                return writer.own(stored)
            case "prose":
                return writer.phrase(stored, self.owner)
            case "record" | "map":
                return self.parts(stored, declared)
        return writer.text(writer.edition.display.value(decode(stored, declared), declared))

    def named(self, stored: Json, declared: Declaration) -> Iterator[tuple[str, Json, Declaration]]:
        """The parts of a record or a map that are worth showing, each after its label."""
        if declared["type"] == "record":
            for name, inner in declared["fields"].items():
                if not is_blank(stored.get(name), inner):
                    yield self.writer.label(inner, name), stored[name], inner
            return
        for key, part in stored.items():
            if isinstance(part, dict) and "tree" in part and "label" in part:
                yield self.writer.own(part["label"]), part, declared["of"]
            elif part is not None:
                yield self.inline(key, declared["keys"]), part, declared["of"]

    def parts(self, stored: Json, declared: Declaration, *, stressed: bool = False) -> str:
        parts = []
        for label, part, inner in self.named(stored, declared):
            shown = self.inline(part, inner)
            if part is True:
                parts.append(label)
            elif inner["type"] in ("record", "map"):
                parts.append(f"{label} ({shown})")
            else:
                # An author's own words may bring their own emphasis.
                if stressed and inner["type"] not in ("text", "prose"):
                    shown = self.writer.styled("strong", shown)
                parts.append(self.writer.say("part", label=label, value=shown))
        return " · ".join(parts) or NOTHING

    def table(
        self, rows: list[Json], columns: dict[str, Declaration], first: tuple[str, list[str]] | None = None
    ) -> str:
        """`first` is a column already written, to go before the others."""
        used = {name: it for name, it in columns.items() if any(row.get(name) is not None for row in rows)}
        head = [(self.writer.label(it, name), is_numeric(it)) for name, it in used.items()]
        cells = [[self.inline(row.get(name), it) for name, it in used.items()] for row in rows]
        if first:
            head.insert(0, (first[0], False))
            cells = [[key, *row] for key, row in zip(first[1], cells, strict=True)]
        return str(self.writer.blocks.table(head, cells)) if head else ""
