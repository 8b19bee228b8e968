"""Stored values as a reader sees them: in a run of words, a stat block or a table."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction

from sortilege.rulebook.writer import Writer
from sortilege.runtime.values import Declaration, Json, decode

NOTHING = "—"
_WIDE = 30


def is_blank(stored: Json, declared: Declaration) -> bool:
    """Whether a value tells the reader nothing: it is absent, empty, or a "no" that is the usual case."""
    if stored is False:
        return declared.get("default") is False
    if declared["type"] == "record" and stored:
        return all(is_blank(stored.get(name), it) for name, it in declared["fields"].items())
    return stored is None or stored == [] or stored == {}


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
                return self._parts(stored, declared)
        return writer.text(writer.edition.display.value(decode(stored, declared), declared))

    def _named(self, stored: Json, declared: Declaration) -> Iterator[tuple[str, Json, Declaration]]:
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

    def _parts(self, stored: Json, declared: Declaration, *, stressed: bool = False) -> str:
        parts = []
        for label, part, inner in self._named(stored, declared):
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

    def facts(
        self, values: Json, fields: dict[str, Declaration], *, stressed: bool = False
    ) -> list[tuple[str, str, bool]]:
        """The lines of a stat block: a label, a value, and whether it needs the whole width.

        With `stressed`, the values in a record stand out from their labels.
        """
        lines = []
        for name, declared in fields.items():
            stored = values.get(name)
            if stored is None or is_blank(stored, declared) or _is_section(declared):
                continue
            if declared["type"] == "map" and declared["of"]["type"] in ("formula", "measure"):
                lines += [
                    (label, self.inline(*part), False) for label, *part in self._named(stored, declared)
                ]
                continue
            label = self.writer.label(declared, name)
            match declared["type"]:
                case "record" | "map":
                    wide = len(stored) > 2 or any(isinstance(it, dict | list) for it in stored.values())
                    lines.append((label, self._parts(stored, declared, stressed=stressed), wide))
                    continue
                case "list":
                    wide = len(stored) > 3
                case "text":
                    wide = len(self.writer.edition.text(stored)) > _WIDE
                case _:
                    wide = False
            lines.append((label, self.inline(stored, declared), wide))
        return sorted(lines, key=lambda it: it[2])

    def sections(self, values: Json, fields: dict[str, Declaration]) -> list[str]:
        """The fields that are too large for a stat block, each under a heading."""
        writer, blocks = self.writer, []
        for name, declared in fields.items():
            if values.get(name) and _is_section(declared):
                stored = values[name]
                blocks.append(writer.blocks.heading(writer.label(declared, name)))
                if declared["type"] == "prose":
                    blocks.append(writer.nested(writer.prose(stored, self.owner)))
                elif declared["type"] == "map":
                    keys = [self.inline(it, declared["keys"]) for it in stored]
                    first = (writer.label(declared, name), keys)
                    blocks.append(self.table(list(stored.values()), declared["of"]["fields"], first))
                elif declared["of"]["type"] == "record":
                    blocks.append(self.table(stored, declared["of"]["fields"]))
                else:
                    blocks.append(writer.blocks.items([self.inline(it, declared["of"]) for it in stored]))
        return blocks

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


def _is_section(declared: Declaration) -> bool:
    match declared["type"]:
        case "list":
            return declared["of"]["type"] in ("record", "prose")
        case "map":
            return bool(declared["of"]["type"] == "record")
    return bool(declared["type"] == "prose")
