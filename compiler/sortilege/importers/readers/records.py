"""A list of records in JSON or YAML, and the same as a table."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from typing import Any
from unicodedata import normalize

from sortilege import limits as pack_limits
from sortilege.diagnostics import Report, Span
from sortilege.importers import limits
from sortilege.importers.errors import Stopped, stopped, too_large
from sortilege.importers.table import Cell, Row, Table, shortened
from sortilege.source.nodes import Sequence, SourceFile, as_written
from sortilege.source.reader import read_yaml
from sortilege.spreadsheet.headers import FieldPath, as_header

_GAP = re.compile(r"\s*")


class _Number(str):
    """A number's text, whose point is a decimal point."""


@dataclass
class Record:
    """Every scalar in `values` is its text, or None."""

    row: Row
    values: dict[str, Any]


def _yaml_items(text: str, path: str, report: Report) -> list[tuple[int, Any]]:
    documents = read_yaml(SourceFile(path, text), report)
    if documents is None or report.has_errors():
        raise Stopped
    nodes = [item for node in documents for item in (node.items if isinstance(node, Sequence) else [node])]
    return [(node.line, as_written(node)) for node in nodes]


def _tidy(value: Any, depth: int = 0) -> Any:
    if depth > pack_limits.NESTING:
        raise RecursionError
    if isinstance(value, dict):
        return {_tidy(key): _tidy(part, depth + 1) for key, part in value.items()}
    if isinstance(value, list):
        return [_tidy(item, depth + 1) for item in value]
    if isinstance(value, bool):
        return str(value).lower()
    if type(value) is str:
        # Half of a surrogate pair cannot be written to a file.
        return normalize("NFC", re.sub("[\ud800-\udfff]", "\ufffd", value)).replace("\r\n", "\n")
    return value


def _fraction(text: str) -> _Number:
    return _Number(format(Decimal(text), "f") if re.search(r"[eE][-+]?[0-9]{1,2}$", text) else text)


def _json_items(text: str, path: str) -> list[tuple[int, Any]]:
    """The items of a list, or values one after another, each with its line."""
    if text.count(",") > limits.CELLS:
        raise too_large(path, "cells", limits.CELLS)
    items: list[tuple[int, Any]] = []
    line, at = 1, 0

    def unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        found: dict[str, Any] = {}
        for key, value in pairs:
            if key in found:
                raise stopped("import-file/key-twice", Span(path, line), name=key)
            found[key] = value
        return found

    def skip(to: int) -> str:
        nonlocal at, line
        gap = _GAP.match(text, to)
        assert gap
        line, at = line + text.count("\n", at, gap.end()), gap.end()
        return text[at : at + 1]

    decoder = json.JSONDecoder(
        object_pairs_hook=unique, parse_float=_fraction, parse_int=_Number, parse_constant=str, strict=False
    )
    closing = "]" if skip(0) == "[" else ""
    try:
        following = skip(at + len(closing))
        while following != closing:
            value, end = decoder.raw_decode(text, at)
            items.append((line, value))
            if len(items) > limits.ROWS:
                raise too_large(path, "rows", limits.ROWS)
            following = skip(end)
            following = skip(at + 1) if following == "," else following
        if skip(at + len(closing)):
            raise json.JSONDecodeError("Extra data", text, at)
        return [(start, _tidy(value)) for start, value in items]
    except json.JSONDecodeError as error:
        raise stopped("import-file/json", Span(path, error.lineno, error.colno)) from None
    except RecursionError:
        raise too_large(path, "levels", pack_limits.NESTING) from None


def _unwrapped(wrapper: dict[str, Any], span: Span, report: Report) -> list[Any]:
    """`{"spells": […]}` and `{"Light": {…}, "Sleep": {…}}` hold records too."""
    lists = [
        key
        for key, value in wrapper.items()
        if isinstance(value, list) and value and isinstance(value[0], dict)
    ]
    if lists and not {"name", "nom"} & {key.lower() for key in wrapper}:
        chosen = max(lists, key=lambda key: len(wrapper[key]))
        for key in (name for name in wrapper if name != chosen):
            report.add("import-skipped/key", span, name=key, chosen=chosen)
        return list(wrapper[chosen])
    if wrapper and all(isinstance(value, dict) for value in wrapper.values()) and "name" not in wrapper:
        return [
            {"id" if {"name", "nom"} & set(map(str.lower, record)) else "name": key} | record
            for key, record in wrapper.items()
        ]
    return [wrapper]


def read_records(text: str, path: str, report: Report, *, is_json: bool) -> list[Record]:
    items = _json_items(text, path) if is_json else _yaml_items(text, path, report)
    if len(items) == 1 and isinstance(items[0][1], dict):
        line = items[0][0]
        items = [(line, record) for record in _unwrapped(items[0][1], Span(path, line), report)]
    if len(items) > limits.ROWS:
        raise too_large(path, "rows", limits.ROWS)
    records = [
        Record(Row(path, number, {}, line=line), values) for number, (line, values) in enumerate(items, 1)
    ]
    for record in records:
        if not isinstance(record.values, dict):
            row, shown = record.row, shortened(str(record.values))
            raise stopped("import-file/records", row.span(), place=row.place(), text=shown)
    if not records:
        raise stopped("import-file/empty", Span(path))
    return records


def _cells(value: Any, field_path: FieldPath) -> Iterator[tuple[FieldPath, Cell]]:
    if isinstance(value, dict):
        for key, part in value.items():
            yield from _cells(part, (*field_path, key))
    elif isinstance(value, list) and any(isinstance(part, dict | list) for part in value):
        for position, item in enumerate(value):
            yield from _cells(item, (*field_path, position))
    elif isinstance(value, list):
        if items := tuple(item.strip() for item in value if item and item.strip()):
            yield field_path, Cell("\n".join(items), items=items)
    elif value and value.strip():
        yield field_path, Cell(str(value), numeric=isinstance(value, _Number))


def as_table(records: list[Record]) -> Table:
    """A nested value gives columns such as `resistance.stat` and `rulings.1.text`."""
    table = Table(records[0].row.file, [], [])
    positions: dict[FieldPath, int] = {}
    for record in records:
        for field_path, cell in _cells(record.values, ()):
            if field_path not in positions:
                positions[field_path] = len(positions)
                table.headers.append(str(field_path[0]) if len(field_path) == 1 else as_header(field_path))
                table.spans.append(record.row.span())
                if len(positions) > limits.COLUMNS:
                    raise too_large(table.file, "columns", limits.COLUMNS)
            record.row.cells[positions[field_path]] = cell
        if record.row.cells:
            table.rows.append(record.row)
    if not table.rows:
        raise stopped("import-file/empty", Span(table.file))
    return table
