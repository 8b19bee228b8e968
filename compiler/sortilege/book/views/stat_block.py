"""An entry's fields: the short ones as a stat block, and the long ones under headings."""

from __future__ import annotations

from collections.abc import Mapping

from sortilege.book.prose.tree import Block, Heading, Items, Nested, Stat
from sortilege.book.views.values import Values, is_blank
from sortilege.book.views.view import View
from sortilege.model.declarations import Declaration, Stored, type_of
from sortilege.model.entries import ContentEntry, KindEntry

# A text with more letters than this takes the whole width of the block.
_LONGEST_NARROW_TEXT = 30


def is_long(declared: Declaration) -> bool:
    if declared["type"] == "list":
        return declared["of"]["type"] in ("record", "prose")
    if declared["type"] == "map":
        return declared["of"]["type"] == "record"
    return declared["type"] == "prose"


def shown_fields(kind: KindEntry) -> dict[str, Declaration]:
    derived = {name: type_of(step) for name, step in kind["derived"].items() if not step.get("quiet")}
    return kind["fields"] | derived


def stat_lines(
    view: View, entry: ContentEntry, fields: Mapping[str, Declaration], *, stressed: bool = False
) -> list[Stat]:
    """Wide lines come last. With `stressed`, the values in a record stand out from their labels."""
    values = Values(view, entry["id"], entry["kind"])
    lines: list[Stat] = []
    for name, declared in fields.items():
        stored = entry["values"].get(name)
        if not is_blank(stored, declared) and not is_long(declared):
            lines += _lines_of_field(values, name, stored, declared, stressed)
    return sorted(lines, key=lambda line: line.is_wide)


def _lines_of_field(
    values: Values, name: str, stored: Stored, declared: Declaration, stressed: bool
) -> list[Stat]:
    label, is_wide = values.language.label(declared, name), False
    match declared["type"]:
        case "map" if declared["of"]["type"] in ("formula", "measure"):
            parts = values.labelled(stored, declared)
            return [Stat(part.label, values.inline(part.stored, part.declared), False) for part in parts]
        case "record" | "map":
            return [Stat(label, values.parts(stored, declared, stressed=stressed), True)]
        case "integer" | "number":
            return [Stat(label, values.inline(stored, declared), False, name)]
        case "list":
            is_wide = len(stored) > 3
        case "text":
            is_wide = len(values.language.text(stored)) > _LONGEST_NARROW_TEXT
    return [Stat(label, values.inline(stored, declared), is_wide)]


def long_fields(view: View, entry: ContentEntry, fields: Mapping[str, Declaration]) -> list[Block]:
    blocks: list[Block] = []
    for name, declared in fields.items():
        if not is_long(declared) or not (stored := entry["values"].get(name)):
            continue
        values, label = Values(view, entry["id"], entry["kind"]), view.language.label(declared, name)
        blocks.append(Heading(label))
        if declared["type"] == "map" and declared["of"]["type"] == "record":
            keys = [values.inline(key, declared["keys"]) for key in stored]
            blocks += values.table(list(stored.values()), declared["of"]["fields"], (label, keys))
        elif declared["type"] == "list" and declared["of"]["type"] == "record":
            blocks += values.table(stored, declared["of"]["fields"])
        elif declared["type"] == "list":
            blocks.append(Items([values.inline(item, declared["of"]) for item in stored]))
        else:
            blocks.append(Nested(view.prose(stored, entry["id"])))
    return blocks
