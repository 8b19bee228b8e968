"""A list of records in JSON or YAML."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any
from unicodedata import normalize

from sortilege import limits as pack_limits
from sortilege.diagnostics import Report, Span, suggest
from sortilege.importers import limits
from sortilege.importers.errors import Stopped, stopped, too_large
from sortilege.importers.table import Row, shortened
from sortilege.importers.words import match_key
from sortilege.source import nodes
from sortilege.source.nodes import SourceFile, as_written
from sortilege.source.reader import read_yaml

NAME_KEYS = ("name", "nom", "title", "titre")
_ABOUT_THE_FILE = ("version", "author", "authors", "license")
_GAP = re.compile(r"\s*")


class NumberText(str):
    """A number's text, whose point is a decimal point."""


class Markup(str):
    """A text that is known to be Markdown."""


@dataclass
class Document:
    """The values at the top of a file, or the items of its list, each with its line."""

    path: str
    items: list[tuple[int, Any]]


@dataclass
class Record:
    """Every scalar in `values` is its text, or None."""

    row: Row
    values: dict[str, Any]
    # What its file says of itself, under `_meta`.
    meta: dict[str, Any] = field(default_factory=dict)


def yaml_items(text: str, path: str, report: Report) -> list[tuple[int, Any]]:
    documents = read_yaml(SourceFile(path, text), report)
    if documents is None or report.has_errors():
        raise Stopped
    items = [
        item for node in documents for item in (node.items if isinstance(node, nodes.Sequence) else [node])
    ]
    return [(node.line, as_written(node)) for node in items]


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


def _fraction(text: str) -> NumberText:
    return NumberText(format(Decimal(text), "f") if re.search(r"[eE][-+]?[0-9]{1,2}$", text) else text)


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
        object_pairs_hook=unique,
        parse_float=_fraction,
        parse_int=NumberText,
        parse_constant=str,
        strict=False,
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


def read_document(text: str, path: str, report: Report, *, is_json: bool) -> Document:
    return Document(path, _json_items(text, path) if is_json else yaml_items(text, path, report))


def _is_named(value: Any) -> bool:
    return isinstance(value, dict) and any(key.lower() in NAME_KEYS for key in value)


def _as_records(value: Any) -> list[Any] | None:
    """A list of records, or a map of them: `{"Light": {…}, "Sleep": {…}}`."""
    if isinstance(value, list):
        return value if value and isinstance(value[0], dict) else None
    if not isinstance(value, dict) or _is_named(value):
        return None
    parts = {key: part for key, part in value.items() if not key.startswith(("_", "$"))}
    if not parts or not all(isinstance(part, dict) for part in parts.values()):
        return None
    return [{"id" if _is_named(part) else "name": key} | part for key, part in parts.items()]


def _lists(holder: dict[str, Any]) -> tuple[dict[str, list[Any]], list[str]]:
    """The lists of records in a wrapper, by key, and the wrapper's other keys.

    A record has no such list, though it may hold lists of its own.
    """
    found: dict[str, list[Any]] = {}
    others: list[str] = []
    may_wrap_again = not _is_named(holder) and (len(holder) == 1 or not _as_records(holder))
    for key, value in holder.items():
        if key.startswith(("_", "$")):
            continue
        records = _as_records(value)
        if records and (isinstance(value, list) or all(map(_is_named, value.values()))):
            lists, rest = {key: records}, list[str]()
        else:
            lists, rest = _lists(value) if may_wrap_again and isinstance(value, dict) else ({}, [])
        if not lists and records and len(holder) == 1 and len(records) > 1:
            lists, rest = {key: records}, []
        for name, listed in lists.items():
            found.setdefault(name, []).extend(listed)
        others += rest if lists else [key]
    has_fields = any(key.lower() not in (*NAME_KEYS, *_ABOUT_THE_FILE) for key in others)
    return {} if has_fields and _is_named(holder) else found, others


def _chosen(
    holder: dict[str, Any], wanted: Sequence[str], likely: Sequence[str], span: Span, report: Report
) -> list[Any]:
    lists, others = _lists(holder)
    lists = lists or {key: part for key in wanted if (part := _as_records(holder.get(key)))}
    for name in wanted:
        if match_key(name) not in map(match_key, lists):
            raise stopped(
                "import-file/list",
                span,
                nearest=suggest(name, lists),
                name=name,
                names=", ".join(lists) or "-",
            )
    if not lists:
        return _as_records(holder) or [holder]
    keys = [key for key in lists if match_key(key) in map(match_key, wanted or likely)] or list(lists)
    if len(keys) > 1 and not wanted:
        raise stopped("import-file/lists", span, names=", ".join(keys), name=keys[0])
    for key in dict.fromkeys(key for key in (*others, *lists) if key not in keys):
        report.add("import-skipped/key", span, name=key, chosen=", ".join(keys))
    return [record for key in keys for record in lists[key]]


def records_in(
    document: Document, wanted: Sequence[str], likely: Sequence[str], report: Report
) -> list[Record]:
    """`wanted` are the keys of the lists to read. Without them, one of `likely` is read among several."""
    items, path, meta = document.items, document.path, None
    if len(items) == 1 and isinstance(items[0][1], dict):
        line, holder = items[0]
        meta = holder.get("_meta")
        items = [(line, record) for record in _chosen(holder, wanted, likely, Span(path, line), report)]
    elif wanted:
        raise stopped("import-file/option", Span(path), name="--sheet")
    records = []
    for number, (line, values) in enumerate(items, 1):
        row = Row(path, number, {}, line=line)
        if not isinstance(values, dict):
            raise stopped("import-file/records", row.span(), place=row.place(), text=shortened(str(values)))
        if len(values) == 1 and not _is_named(values) and _is_named(inner := next(iter(values.values()))):
            values = inner
        records.append(Record(row, values, meta if isinstance(meta, dict) else {}))
    if not records:
        raise stopped("import-file/empty", Span(path))
    return records
