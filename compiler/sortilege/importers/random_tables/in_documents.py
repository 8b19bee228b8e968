"""Finds the random tables in a JSON or YAML file."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from pathlib import PurePosixPath
from typing import Any

from sortilege.importers.random_tables.shape import RANGE, RandomTable, die_in, heads_rolls, holds_roll
from sortilege.importers.readers.markup import Blocks, is_markup
from sortilege.importers.readers.records import NAME_KEYS, Document
from sortilege.importers.table import Cell, Row

_ROWS_KEYS = ("results", "rows", "entries", "table", "items")
_DIE_KEYS = ("formula", "die", "dice", "diceExpression")
_DESCRIPTION_KEYS = ("description", "intro", "footnotes", "outro")
# What Foundry keeps in a row for its own use.
_FOUNDRY_SETTINGS = {
    *("drawn", "type", "img", "flags", "collection", "resultId"),
    *("documentId", "documentCollection", "documentUuid"),
}


def _is_foundry_table(value: Any) -> bool:
    return isinstance(value, dict) and {"formula", "results"} <= value.keys()


def _as_rows(value: Any) -> list[Any] | None:
    """A list of rows, or a map of them by their rolls: `{"1-3": "Rain", "4": "Fog"}`."""
    if isinstance(value, dict) and value and all(map(RANGE.fullmatch, value)):
        return [{"roll": roll} | row if isinstance(row, dict) else [roll, row] for roll, row in value.items()]
    return value if isinstance(value, list) and all(_rows_in(item) is None for item in value) else None


def _rows_in(value: Any) -> list[Any] | None:
    """The rows of a record that is one table."""
    keys = _ROWS_KEYS if isinstance(value, dict) else ()
    return next((rows for key in keys if (rows := _as_rows(value.get(key))) is not None), None)


def _named_cells(row: dict[str, Any], *, is_foundry: bool) -> dict[str, Any]:
    """A row's `range`, or its `min` and `max`, become its `roll`, which makes a weight useless."""
    cells = {
        key: part
        for key, part in row.items()
        if not key.startswith("_") and not (is_foundry and key in _FOUNDRY_SETTINGS)
    }
    roll = cells.pop("range", None) or [cells.pop(end, None) for end in ("min", "max")]
    if isinstance(roll, list):
        roll = "-".join(dict.fromkeys(map(str, filter(None, roll))))
    return {"roll": roll} | {key: part for key, part in cells.items() if key != "weight"} if roll else cells


def _table(name: str, start: Row, rows: list[Any], holder: dict[str, Any]) -> RandomTable:
    """`holder` is the record that holds the rows, and is empty for a bare list."""
    blocks, labels = Blocks(), holder.get("colLabels")
    columns = {
        blocks.text(label): at for at, label in enumerate(labels if isinstance(labels, list) else (), 1)
    }
    title = next((holder[key] for key in (*NAME_KEYS, "caption") if isinstance(holder.get(key), str)), name)
    table = RandomTable(title, start, {})
    for number, written in enumerate(rows, 1):
        match written:
            case {"type": "row", "row": list(parts)} | list(parts):
                cells = dict(enumerate(parts, 1))
            case dict():
                named = _named_cells(written, is_foundry=_is_foundry_table(holder))
                cells = {columns.setdefault(key, len(columns) + 1): part for key, part in named.items()}
            case _:
                cells = {1: written}
        texts = {at: text for at, part in cells.items() if (text := blocks.text(part))}
        if filled := {at: Cell(text, at, is_markup=is_markup(text)) for at, text in texts.items()}:
            table.rows.append(replace(start, number=number, cells=filled))
    table.headers = {at: header for header, at in columns.items()}
    table.roll_column = next((at for at, header in table.headers.items() if heads_rolls(header)), None)
    if table.roll_column:
        table.die = die_in(table.headers[table.roll_column])
    elif all(len(row.cells) > 1 and holds_roll(row, 1) for row in table.rows):
        table.roll_column = 1
    table.die = next((str(holder[key]) for key in _DIE_KEYS if holder.get(key)), table.die)
    table.description = blocks.text([holder.get(key) for key in _DESCRIPTION_KEYS])
    return table


def _tables_in(value: Any, name: str, start: Row) -> Iterator[RandomTable]:
    if (rows := _rows_in(value)) is not None:
        yield _table(name, start, rows, value)
    elif rows := _as_rows(value):
        yield _table(name, start, rows, {})
    elif isinstance(value, dict):
        for key, part in value.items():
            if not key.startswith(("_", "$")):
                yield from _tables_in(part, key, start)
    elif isinstance(value, list):
        for item in value:
            yield from _tables_in(item, name, start)


def is_table_document(document: Document) -> bool:
    """Whether it needs no `--kind table`, as Foundry's tables do not."""
    return bool(document.items) and all(_is_foundry_table(value) for _, value in document.items)


def tables_in_document(document: Document) -> Iterator[RandomTable]:
    values = [value for _, value in document.items]
    whole = values[0] if len(values) == 1 and isinstance(values[0], dict) else values
    return _tables_in(whole, PurePosixPath(document.path).stem, Row(document.path, 1, {}, line=1))
