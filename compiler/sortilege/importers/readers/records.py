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
from sortilege.importers.table import Cell, Route, Row, Stopped, Table, shortened, stopped, too_large
from sortilege.importers.tabular.targets import spell_route
from sortilege.source.nodes import Node, Scalar, Sequence, SourceFile
from sortilege.source.reader import read_yaml

_GAP = re.compile(r"\s*")


class _Number(str):
    """A number's text, whose point is a decimal point."""


@dataclass
class Record:
    """Every scalar in `values` is its text, or None."""

    row: Row
    values: dict[str, Any]


def _plain(node: Node) -> Any:
    if isinstance(node, Scalar):
        return None if node.is_null else node.text
    if isinstance(node, Sequence):
        return [_plain(item) for item in node.items]
    return {key: _plain(value) for key, value in node.values.items()}


def _yaml_items(text: str, path: str, report: Report) -> list[tuple[int, Any]]:
    documents = read_yaml(SourceFile(path, text), report)
    if documents is None or report.has_errors():
        raise Stopped
    nodes = [it for node in documents for it in (node.items if isinstance(node, Sequence) else [node])]
    return [(node.line, _plain(node)) for node in nodes]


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
    lists = [key for key, it in wrapper.items() if isinstance(it, list) and it and isinstance(it[0], dict)]
    if lists and not {"name", "nom"} & {key.lower() for key in wrapper}:
        chosen = max(lists, key=lambda key: len(wrapper[key]))
        for key in (it for it in wrapper if it != chosen):
            report.add("import-skipped/key", span, name=key, chosen=chosen)
        return list(wrapper[chosen])
    if wrapper and all(isinstance(it, dict) for it in wrapper.values()) and "name" not in wrapper:
        return [
            {"id" if {"name", "nom"} & set(map(str.lower, it)) else "name": key} | it
            for key, it in wrapper.items()
        ]
    return [wrapper]


def read_records(text: str, path: str, report: Report, *, is_json: bool) -> list[Record]:
    items = _json_items(text, path) if is_json else _yaml_items(text, path, report)
    if len(items) == 1 and isinstance(items[0][1], dict):
        line = items[0][0]
        items = [(line, it) for it in _unwrapped(items[0][1], Span(path, line), report)]
    if len(items) > limits.ROWS:
        raise too_large(path, "rows", limits.ROWS)
    records = [Record(Row(path, number, {}, line=line), it) for number, (line, it) in enumerate(items, 1)]
    for record in records:
        if not isinstance(record.values, dict):
            row, shown = record.row, shortened(str(record.values))
            raise stopped("import-file/records", row.span(), place=row.place(), text=shown)
    if not records:
        raise stopped("import-file/empty", Span(path))
    return records


def _cells(value: Any, route: Route) -> Iterator[tuple[Route, Cell]]:
    if isinstance(value, dict):
        for key, part in value.items():
            yield from _cells(part, (*route, key))
    elif isinstance(value, list) and any(isinstance(it, dict | list) for it in value):
        for position, item in enumerate(value):
            yield from _cells(item, (*route, position))
    elif isinstance(value, list):
        if items := tuple(it.strip() for it in value if it and it.strip()):
            yield route, Cell("\n".join(items), items=items)
    elif value and value.strip():
        yield route, Cell(str(value), numeric=isinstance(value, _Number))


def as_table(records: list[Record]) -> Table:
    """A nested value gives columns such as `resistance.stat` and `rulings.1.text`."""
    table = Table(records[0].row.file, [], [])
    positions: dict[Route, int] = {}
    for record in records:
        for route, cell in _cells(record.values, ()):
            if route not in positions:
                positions[route] = len(positions)
                table.headers.append(str(route[0]) if len(route) == 1 else spell_route(route))
                table.spans.append(record.row.span())
                if len(positions) > limits.COLUMNS:
                    raise too_large(table.file, "columns", limits.COLUMNS)
            record.row.cells[positions[route]] = cell
        if record.row.cells:
            table.rows.append(record.row)
    if not table.rows:
        raise stopped("import-file/empty", Span(table.file))
    return table
