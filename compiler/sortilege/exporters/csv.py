"""The entries of a kind as CSV, with a column for each value that they hold."""

from __future__ import annotations

import csv
import io
from collections import Counter
from collections.abc import Iterator
from decimal import Decimal, localcontext
from fractions import Fraction
from typing import NamedTuple, assert_never

from sortilege.exporters.protocol import ExportRequest
from sortilege.model.declarations import Declaration, RecordType, Stored, StoredNumber
from sortilege.model.entries import ContentEntry, RegistryData
from sortilege.model.walk import is_formula
from sortilege.spreadsheet.cells import BLANKS, guard, split_list
from sortilege.spreadsheet.headers import (
    COMMON_FIELDS,
    MARKDOWN_SUFFIX,
    TEXT,
    FieldPath,
    as_header,
    entry_declaration,
)


class _Column(NamedTuple):
    """Columns sort by `order`, which has one number for each step of `field_path`."""

    order: tuple[int, ...] = ()
    field_path: FieldPath = ()
    suffix: str = ""

    def inner(self, step: str | int, position: int, suffix: str = "") -> _Column:
        return _Column((*self.order, position), (*self.field_path, step), suffix)


class _Flattener:
    def __init__(self, registry: RegistryData, declared: RecordType, decimal_mark: str) -> None:
        self._declared = declared
        self._decimal_mark = decimal_mark
        self._namesakes = Counter(full_id.partition("/")[2] for full_id in registry["entries"])
        self._ranks: dict[FieldPath, int] = {}

    def row(self, entry: ContentEntry) -> dict[_Column, str]:
        common = {name: value for name, value in entry.items() if name in COMMON_FIELDS}
        values = entry["values"] | common | {"id": entry["id"].rpartition("/")[2]}
        return dict(self._cells(values, self._declared, _Column()))

    def _rank(self, *steps: str | int) -> int:
        """Languages and the keys of maps have no declared order, so they go as they are first met."""
        return self._ranks.setdefault(steps, len(self._ranks))

    def _cells(self, value: Stored, declared: Declaration, column: _Column) -> Iterator[tuple[_Column, str]]:
        if declared["type"] in ("record", "map", "list") and not value:
            if declared.get("default") != value:
                yield column, "[]" if declared["type"] == "list" else "{}"
            return
        match declared["type"]:
            case "text":
                for lang, text in value.items():
                    yield column.inner(lang, self._rank(lang)), guard(text)
            case "prose":
                for lang, version in value.items():
                    yield column.inner(lang, self._rank(lang), MARKDOWN_SUFFIX), guard(version["text"])
            case "record":
                for position, (name, field) in enumerate(declared["fields"].items()):
                    if value.get(name) is not None:
                        yield from self._cells(value[name], field, column.inner(name, position))
            case "map":
                for stored_key, item in value.items():
                    key = self._word(stored_key, declared["keys"])
                    inner = column.inner(key, self._rank(*column.field_path, key))
                    if is_formula(declared["of"]) and "label" in item:
                        yield from self._cells(item["label"], TEXT, inner.inner("label", 0))
                        inner = inner.inner("formula", 1)
                    yield from self._cells(item, declared["of"], inner)
            case "list":
                if joined := self._joined(value, declared["of"]):
                    yield column, guard(joined)
                    return
                for position, item in enumerate(value):
                    yield from self._cells(item, declared["of"], column.inner(position, position))
            case "integer" | "number":
                text = self._number(value)
                yield column, guard(text) if "/" in text else text
            case "boolean" | "choice" | "ref" | "formula" | "measure" | "nothing" | "broken":
                yield column, guard(self._word(value, declared))
            case _:
                assert_never(declared)

    def _joined(self, items: list[Stored], declared: Declaration) -> str | None:
        """Short items share a cell, when they can be told apart again."""
        if declared["type"] not in ("choice", "ref", "integer"):
            return None
        words = [self._word(item, declared) for item in items]
        joined = ", ".join(words)
        return joined if split_list(joined) == words and joined not in ("[]", *BLANKS) else None

    def _number(self, stored: StoredNumber) -> str:
        number = Fraction(stored)
        with localcontext(prec=60):
            digits = format(Decimal(number.numerator) / number.denominator, "f")
        # A spreadsheet keeps 15 digits.
        return digits.replace(".", self._decimal_mark) if len(digits) <= 15 else str(number)

    def _word(self, value: Stored, declared: Declaration) -> str:
        if is_formula(declared):
            return str(value["text"])
        if declared["type"] == "measure":
            return str(value["unit"] if value["amount"] is None else f"{value['amount']} {value['unit']}")
        if declared["type"] == "ref" and self._namesakes[value.partition("/")[2]] == 1:
            return str(value.rpartition("/")[2])
        return str(value).lower() if declared["type"] == "boolean" else str(value)


def _empty_columns(declared: RecordType, filled: set[_Column], lang: str) -> Iterator[_Column]:
    """A field that no entry has yet still gets a column, for the author to fill."""
    seen = {column.field_path[0] for column in filled} | {"aliases", "rulings", "waive"}
    for position, (name, field) in enumerate(declared["fields"].items()):
        if name not in seen:
            field_path = (name, lang) if field["type"] in ("text", "prose") else (name,)
            yield _Column((position,), field_path, MARKDOWN_SUFFIX if field["type"] == "prose" else "")


def export_csv(registry: RegistryData, request: ExportRequest) -> dict[str, bytes]:
    """Excel needs the byte order mark to read UTF-8, and in French it expects semicolons."""
    separator, decimal_mark = (";", ",") if request.lang == "fr" else (",", ".")
    declared, entries = entry_declaration(request.kind), request.entries(registry)
    rows = list(map(_Flattener(registry, declared, decimal_mark).row, entries))
    filled = {column for row in rows for column in row}
    first_language = next(iter(entries[0]["name"])) if entries else request.lang
    columns = sorted([*filled, *_empty_columns(declared, filled, first_language)])
    text = io.StringIO()
    # Quoting everything keeps a cell whole in an Excel that expects the other separator.
    writer = csv.writer(text, delimiter=separator, quoting=csv.QUOTE_ALL)
    writer.writerow(as_header(column.field_path) + column.suffix for column in columns)
    writer.writerows([row.get(column, "") for column in columns] for row in rows)
    return {request.file_name: text.getvalue().encode("utf-8-sig")}
