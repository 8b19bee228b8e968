"""Records as a table: a nested value gives columns, or a formatted text."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from sortilege.diagnostics import Span
from sortilege.importers import limits
from sortilege.importers.errors import stopped, too_large
from sortilege.importers.readers.markup import Blocks, is_markup, name_of
from sortilege.importers.readers.records import Markup, NumberText, Record
from sortilege.importers.readers.tags import without_tags
from sortilege.importers.table import Cell, Table
from sortilege.importers.words import fold
from sortilege.spreadsheet.headers import FieldPath, as_header

_WRAPPERS = ("system", "data", "attributes", "fields", "properties")


def _unwrap(records: list[Record]) -> None:
    """`{"name": …, "system": {…}}` holds its fields one level down."""
    for key in _WRAPPERS:
        inner = [record.values.get(key) for record in records]
        if all(isinstance(part, dict) for part in inner):
            for record in records:
                held = record.values.pop(key)
                clashing = {name: held.pop(name) for name in list(held) if name in record.values}
                record.values |= held | ({key: clashing} if clashing else {})


def _formatted(text: str, blocks: Blocks) -> Cell:
    worded = without_tags(text, blocks.linked)
    if isinstance(text, Markup) or is_markup(worded):
        return Cell(blocks.text(worded), is_markup=True)
    return Cell(str(worded), numeric=isinstance(text, NumberText))


def _cells(
    value: Any, path: FieldPath, blocks: Blocks, *, by_position: bool
) -> Iterator[tuple[FieldPath, Cell]]:
    if path and not by_position:
        value = name_of(value) or value
        value = value["value"] if isinstance(value, dict) and list(value) == ["value"] else value
        value = [name_of(item) or item for item in value] if isinstance(value, list) else value
    if isinstance(value, dict):
        for key, part in value.items():
            yield from _cells(part, (*path, key), blocks, by_position=by_position)
    elif not isinstance(value, list):
        if value and value.strip():
            yield path, _formatted(value, blocks)
    elif not any(isinstance(part, dict | list) for part in value):
        if cells := [_formatted(item, blocks) for item in value if item and item.strip()]:
            items = tuple(cell.text for cell in cells)
            has_markup = any(cell.is_markup for cell in cells)
            yield path, Cell(("\n\n" if has_markup else "\n").join(items), items=items, is_markup=has_markup)
    elif by_position and path != ("entries",):
        for position, item in enumerate(value):
            yield from _cells(item, (*path, position), blocks, by_position=by_position)
    elif text := blocks.text(value):
        yield path, Cell(text, is_markup=True)


def as_table(records: list[Record], *, has_kind: bool) -> Table:
    """A map gives columns such as `save.stat`. For a kind to read, a list gives `rulings.1.text`."""
    if not has_kind:
        _unwrap(records)
    blocks = Blocks({fold(name) for record in records if isinstance(name := record.values.get("name"), str)})
    table = Table(records[0].row.file, [], [])
    positions: dict[FieldPath, int] = {}
    for record in records:
        for path, cell in _cells(record.values, (), blocks, by_position=has_kind):
            if path not in positions:
                positions[path] = len(positions)
                table.headers.append(str(path[0]) if len(path) == 1 else as_header(path))
                table.spans.append(record.row.span())
                if len(positions) > limits.COLUMNS:
                    raise too_large(table.file, "columns", limits.COLUMNS)
            record.row.cells[positions[path]] = cell
        if record.row.cells:
            table.rows.append(record.row)
    if not table.rows:
        raise stopped("import-file/empty", Span(table.file))
    return table
