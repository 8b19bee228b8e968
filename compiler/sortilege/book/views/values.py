"""Stored values as a reader sees them: in a run of words or in a table."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple, assert_never

from sortilege.book.language import Language
from sortilege.book.prose.tree import Block, Column, Inline, Styled, Table, joined
from sortilege.book.views.view import View
from sortilege.model.declarations import Declaration, MapType, RecordType, Stored
from sortilege.model.walk import is_formula

NOTHING = "—"
_SIMPLE = ("integer", "number", "boolean", "choice", "ref", "measure", "formula")


def is_blank(stored: Stored, declared: Declaration) -> bool:
    """Whether a value tells the reader nothing: it is absent, empty, or a "no" that is the usual case."""
    if stored is False:
        return declared.get("default") is False
    if declared["type"] == "record" and stored:
        return all(is_blank(stored.get(name), field) for name, field in declared["fields"].items())
    return stored is None or stored == [] or stored == {}


def is_simple(declared: Declaration) -> bool:
    """Whether a field holds figures, choices or references, and none of an author's text."""
    return (declared["of"] if declared["type"] == "list" else declared)["type"] in _SIMPLE


def column_of(language: Language, name: str, declared: Declaration) -> Column:
    return Column(language.label(declared, name), declared["type"] in ("integer", "number"))


def percentage(language: Language, chance: Fraction) -> str:
    """Never 0 or 100 for what is only nearly so."""
    tenths = round(chance * 1000)
    sign = "" if tenths == chance * 1000 else "≈ "
    tenths = min(max(tenths, 1), 999) if sign else tenths
    return sign + language.phrase("percent", number=language.display.number(Fraction(tenths, 10)))


class LabelledPart(NamedTuple):
    label: Inline
    stored: Stored
    declared: Declaration


class Values:
    """`owner` is the entry that holds the values, and `kind` the kind whose variables they may name."""

    def __init__(self, view: View, owner: str, kind: str | None = None) -> None:
        self.view = view
        self.language = view.language
        self._owner = owner
        self._kind = kind

    def inline(self, stored: Stored, declared: Declaration) -> Inline:
        if stored is None:
            return NOTHING
        match declared["type"]:
            case "ref":
                return self.language.link(stored)
            case "formula" | "measure":
                # A formula that a rule gave is stored as its author typed it.
                if isinstance(stored, str):
                    return stored
                if is_formula(declared):
                    return self.language.field_formula(stored, declared, self._kind)
                return self.language.value_words(stored, declared)
            case "list":
                between = " ; " if declared["of"]["type"] in ("record", "map", "list") else ", "
                return joined(between, [self.inline(item, declared["of"]) for item in stored]) or NOTHING
            case "text":
                return self.view.own_text(stored)
            case "prose":
                return self.view.run_together(stored, self._owner)
            case "record" | "map":
                return self.parts(stored, declared)
            case "integer" | "number" | "boolean" | "choice" | "nothing" | "broken":
                return self.language.value_words(stored, declared)
            case _:
                assert_never(declared)

    def labelled(self, stored: Stored, declared: RecordType | MapType) -> Iterator[LabelledPart]:
        """The parts of a record or a map that are worth showing."""
        if declared["type"] == "record":
            for name, field in declared["fields"].items():
                if not is_blank(stored.get(name), field):
                    yield LabelledPart(self.language.label(field, name), stored[name], field)
            return
        for key, part in stored.items():
            if is_formula(declared["of"]) and isinstance(part, dict) and "label" in part:
                yield LabelledPart(self.view.own_text(part["label"]), part, declared["of"])
            elif part is not None:
                yield LabelledPart(self.inline(key, declared["keys"]), part, declared["of"])

    def parts(self, stored: Stored, declared: RecordType | MapType, *, stressed: bool = False) -> Inline:
        """With `stressed`, the values stand out from their labels."""
        parts: list[Inline] = []
        for label, part, inner in self.labelled(stored, declared):
            shown = self.inline(part, inner)
            if part is True:
                parts.append(label)
            elif inner["type"] in ("record", "map"):
                parts.append((label, " (", shown, ")"))
            else:
                # An author's own words may bring their own emphasis.
                if stressed and inner["type"] not in ("text", "prose"):
                    shown = Styled("strong", shown)
                parts.append(self.language.say("part", label=label, value=shown))
        return joined(" · ", parts) or NOTHING

    def table(
        self,
        rows: Sequence[Mapping[str, Stored]],
        fields: Mapping[str, Declaration],
        first: tuple[Inline, Sequence[Inline]] | None = None,
    ) -> list[Block]:
        """`first` is the label and the cells of a column to go first. Empty columns are left out."""
        used = {
            name: field for name, field in fields.items() if any(row.get(name) is not None for row in rows)
        }
        columns = [column_of(self.language, name, field) for name, field in used.items()]
        cells = [[self.inline(row.get(name), field) for name, field in used.items()] for row in rows]
        if first:
            columns.insert(0, Column(first[0]))
            cells = [[key, *row] for key, row in zip(first[1], cells, strict=True)]
        return [Table(columns, cells)] if columns else []
