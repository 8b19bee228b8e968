"""Finds the random tables in sheets and in documents."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import PurePosixPath
from typing import Any

from sortilege.diagnostics import Report
from sortilege.importers.readers.markup import Blocks, is_markup
from sortilege.importers.readers.records import NAME_KEYS, Document
from sortilege.importers.table import Cell, Row, Sheet
from sortilege.importers.words import fold

DIE = re.compile(r"(?i)([0-9]{0,2})d([0-9]{1,4}|%|f)(?: ?[-+] ?[0-9]{1,3})?")
RANGE = re.compile(r"(?:-?[0-9]{1,9}(?: *(?:[-–—]|to|à) *-?[0-9]{1,9}|[-+])?(?:, *|$))+")
_ROLL_WORDS = ("roll", "jet", "die", "dice", "de", "des", "tirage")
# What Foundry keeps in a row for its own use.
_SETTINGS = ("drawn", "type", "img", "flags", "documentId", "documentCollection", "collection", "resultId")


@dataclass
class RandomTable:
    """Cells are by column, as `headers` are. With no column of rolls, each row is as likely as the next."""

    name: str
    start: Row
    headers: dict[int, str]
    rows: list[Row] = field(default_factory=list)
    roll_column: int | None = None
    die: str = ""
    description: str = ""


def die_in(header: str) -> str:
    """`Roll (2d6)` names a die."""
    return next((word for word in (header, *re.split(r"[\s()]+", header)) if DIE.fullmatch(word)), "")


def heads_rolls(header: str) -> bool:
    words = [word for word in re.split(r"[\s()]+", header) if word]
    return bool(DIE.fullmatch(header)) or all(
        DIE.fullmatch(word) or fold(word) in _ROLL_WORDS for word in words
    )


def _opens_table(row: Row, following: Row | None) -> bool:
    at = min(row.cells)
    below = following.cells.get(at) if following else None
    return (
        len(row.cells) > 1 and heads_rolls(row.cells[at].text) and bool(below and RANGE.fullmatch(below.text))
    )


def _side_by_side(name: str, header: Row, rows: list[Row], titles: Row | None) -> Iterator[RandomTable]:
    """Each column of rolls starts a table, which runs up to the next."""
    starts = [
        at
        for at, cell in header.cells.items()
        if heads_rolls(cell.text)
        and at + 1 in header.cells
        and at in rows[0].cells
        and RANGE.fullmatch(rows[0].cells[at].text)
    ] or [min(header.cells)]
    for first, end in zip(starts, [*starts[1:], 10**9], strict=True):
        headers = {at: cell.text for at, cell in header.cells.items() if first <= at < end}
        own = [
            replace(row, cells={at: cell for at, cell in row.cells.items() if first <= at < end})
            for row in rows
        ]
        title = titles and (
            titles.cells.get(first) or (len(starts) == 1 and next(iter(titles.cells.values())))
        )
        called = title.text if title else name if len(starts) == 1 else headers[first + 1]
        yield RandomTable(
            called, header, headers, [row for row in own if row.cells], first, die_in(headers[first])
        )


def _lone_table(name: str, rows: list[Row]) -> RandomTable:
    """A sheet where no header names a die."""
    if len(rows) > 1 and len(rows[0].cells) == 1 < len(rows[1].cells):
        name, rows = rows[0].summary(), rows[1:]
    at = min(rows[0].cells)
    is_roll = [
        len(row.cells) > 1 and at in row.cells and bool(RANGE.fullmatch(row.cells[at].text)) for row in rows
    ]
    if is_roll[0]:
        return RandomTable(name, rows[0], {}, rows, at)
    headers = {column: cell.text for column, cell in rows[0].cells.items()}
    named = [column for column, header in headers.items() if heads_rolls(header)] if len(headers) > 1 else []
    rolls = named[0] if named else at if 2 * sum(is_roll) >= len(rows) else None
    return RandomTable(name, rows[0], headers, rows[1:], rolls, die_in(headers[rolls]) if rolls else "")


def tables_in_sheet(sheet: Sheet, report: Report) -> Iterator[RandomTable]:
    """Tables may lie one under another, each under its title."""
    rows = sheet.rows
    name = sheet.name or PurePosixPath(rows[0].file).stem
    if re.fullmatch(r"(?i)(?:sheet|feuille?) ?1", name):
        name = PurePosixPath(rows[0].file).stem
    starts = [at for at, pair in enumerate(zip(rows, [*rows[1:], None], strict=True)) if _opens_table(*pair)]
    if not starts:
        yield _lone_table(name, rows)
        return
    titled = {
        at
        for at in starts
        if at and not any(RANGE.fullmatch(cell.text) for cell in rows[at - 1].cells.values())
    }
    for row in rows[: starts[0] - (starts[0] in titled)]:
        report.add("import-skipped", row.span(), place=row.place(), text=row.summary())
    for at, end in zip(starts, [*starts[1:], len(rows)], strict=True):
        titles = rows[at - 1] if at in titled else None
        called = name if len(starts) == 1 else list(rows[at].cells.values())[1].text
        yield from _side_by_side(called, rows[at], rows[at + 1 : end - (end in titled)], titles)


def is_sheet_of_tables(sheet: Sheet) -> bool:
    """Whether it needs no `--kind table`: it opens with a column of rolls that reaches the top of its die."""
    rows = sheet.rows
    if not any(map(_opens_table, rows[:3], rows[1:])):
        return False
    table = next(tables_in_sheet(sheet, Report()))
    rolls = " ".join(
        row.cells[table.roll_column].text for row in table.rows if table.roll_column in row.cells
    )
    die = DIE.fullmatch(table.die)
    if not die or not die[2].isdigit() or "+" in rolls or "00" in rolls:
        return True
    return max(map(int, re.findall("[0-9]{1,9}", rolls))) >= int(die[1] or 1) * int(die[2])


def _from_rows(name: str, start: Row, written: list[Any], labels: list[Any]) -> RandomTable:
    blocks, columns = Blocks(), {Blocks().text(label): at for at, label in enumerate(labels, 1)}
    table = RandomTable(name, start, {})
    for number, item in enumerate(written, 1):
        if isinstance(item, dict):
            values = {key: part for key, part in item.items() if key not in _SETTINGS and key[:1] != "_"}
            if isinstance(
                ends := values.pop("range", None) or [values.pop(end, None) for end in ("min", "max")], list
            ):
                ends = "-".join(dict.fromkeys(map(str, filter(None, ends))))
            if ends:
                values = {"roll": ends} | {key: part for key, part in values.items() if key != "weight"}
            cells = {columns.setdefault(key, len(columns) + 1): part for key, part in values.items()}
        else:
            cells = dict(enumerate(item if isinstance(item, list) else [item], 1))
        texts = {at: text for at, part in cells.items() if (text := blocks.text(part))}
        row = {at: Cell(text, at, is_markup=is_markup(text)) for at, text in texts.items()}
        if row:
            table.rows.append(replace(start, number=number, cells=row))
    table.headers = {at: header for header, at in columns.items()}
    table.roll_column = next((at for at, header in table.headers.items() if heads_rolls(header)), None)
    if table.roll_column:
        table.die = die_in(table.headers[table.roll_column])
    elif all(
        len(row.cells) > 1 and 1 in row.cells and RANGE.fullmatch(row.cells[1].text) for row in table.rows
    ):
        table.roll_column = 1
    return table


def _rows_key(value: Any) -> str | None:
    keys = ("results", "rows", "entries", "table", "items") if isinstance(value, dict) else ()
    return next(
        (key for key in keys if isinstance(value.get(key), list) and not _holds_tables(value[key])), None
    )


def _holds_tables(items: list[Any]) -> bool:
    return any(map(_rows_key, items))


def _tables_in(value: Any, name: str, start: Row) -> Iterator[RandomTable]:
    if key := _rows_key(value):
        title = next(
            (value[word] for word in (*NAME_KEYS, "caption") if isinstance(value.get(word), str)), name
        )
        labels = value.get("colLabels")
        table = _from_rows(title, start, value[key], labels if isinstance(labels, list) else [])
        table.die = next(
            (str(value[word]) for word in ("formula", "die", "dice") if value.get(word)), table.die
        )
        table.description = Blocks().text(value.get("description"))
        yield table
    elif isinstance(value, dict):
        for key, part in value.items():
            yield from () if key.startswith(("_", "$")) else _tables_in(part, key, start)
    elif isinstance(value, list) and _holds_tables(value):
        for item in value:
            yield from _tables_in(item, name, start)
    elif isinstance(value, list) and value:
        yield _from_rows(name, start, value, [])


def is_table_document(document: Document) -> bool:
    """Whether it needs no `--kind table`, as Foundry's tables do not."""
    values = [value for _, value in document.items]
    return bool(values) and all(
        isinstance(value, dict) and {"formula", "results"} <= value.keys() for value in values
    )


def tables_in_document(document: Document) -> Iterator[RandomTable]:
    values = [value for _, value in document.items]
    whole = values[0] if len(values) == 1 and isinstance(values[0], dict) else values
    return _tables_in(whole, PurePosixPath(document.path).stem, Row(document.path, 1, {}, line=1))
