"""An entry's fields: the short ones as a stat block, and the long ones under headings."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeAlias

from sortilege.book.text import as_json
from sortilege.book.views.values import Values, is_blank, is_simple
from sortilege.runtime.values import Declaration, Json

if TYPE_CHECKING:
    from sortilege.book.writer import Writer

# A label, a value, and whether it needs the whole width.
Line: TypeAlias = tuple[str, str, bool]
_WIDE = 30
_MOST_REMEMBERED = 5000


def _is_section(declared: Declaration) -> bool:
    match declared["type"]:
        case "list":
            return declared["of"]["type"] in ("record", "prose")
        case "map":
            return bool(declared["of"]["type"] == "record")
    return bool(declared["type"] == "prose")


def shown_fields(kind: Json) -> dict[str, Declaration]:
    return dict(kind["fields"] | {name: it for name, it in kind["derived"].items() if not it.get("quiet")})


class StatBlock:
    """For the entries of one kind. With `stressed`, the values in a record stand out from their labels."""

    def __init__(self, writer: Writer, fields: dict[str, Declaration], *, stressed: bool = False) -> None:
        self._writer = writer
        self._stressed = stressed
        self._long = {name: it for name, it in fields.items() if _is_section(it)}
        self._short = [(name, it, is_simple(it)) for name, it in fields.items() if name not in self._long]
        self._remembered: dict[tuple[str, str], list[Line]] = {}

    def lines(self, entry: Json) -> list[Line]:
        if len(self._remembered) > _MOST_REMEMBERED:
            self._remembered.clear()
        lines: list[Line] = []
        values = entry["values"]
        for name, declared, simple in self._short:
            if name not in values:
                continue
            key = (name, as_json(values[name]))
            if (found := self._remembered.get(key)) is None:
                found = self._field(entry, name, declared)
                # A simple value reads the same in every entry.
                if simple:
                    self._remembered[key] = found
            lines += found
        return sorted(lines, key=lambda it: it[2])

    def _field(self, entry: Json, name: str, declared: Declaration) -> list[Line]:
        writer, stored = self._writer, entry["values"][name]
        if is_blank(stored, declared):
            return []
        values, label = Values(writer, entry["id"], entry["kind"]), writer.label(declared, name)
        match declared["type"]:
            case "map" if declared["of"]["type"] in ("formula", "measure"):
                return [(it, values.inline(*part), False) for it, *part in values.named(stored, declared)]
            case "record" | "map":
                wide = len(stored) > 2 or any(isinstance(it, dict | list) for it in stored.values())
                return [(label, values.parts(stored, declared, stressed=self._stressed), wide)]
            case "list":
                wide = len(stored) > 3
            case "text":
                wide = len(writer.edition.text(stored)) > _WIDE
            case _:
                wide = False
        return [(label, values.inline(stored, declared), wide)]

    def sections(self, entry: Json) -> list[str]:
        writer, blocks = self._writer, []
        for name, declared in self._long.items():
            if not (stored := entry["values"].get(name)):
                continue
            values, label = Values(writer, entry["id"], entry["kind"]), writer.label(declared, name)
            blocks.append(writer.blocks.heading(label))
            if declared["type"] == "prose":
                blocks.append(writer.nested(writer.prose(stored, entry["id"])))
            elif declared["type"] == "map":
                keys = [values.inline(it, declared["keys"]) for it in stored]
                blocks.append(values.table(list(stored.values()), declared["of"]["fields"], (label, keys)))
            elif declared["of"]["type"] == "record":
                blocks.append(values.table(stored, declared["of"]["fields"]))
            else:
                blocks.append(writer.blocks.items([values.inline(it, declared["of"]) for it in stored]))
        return blocks
