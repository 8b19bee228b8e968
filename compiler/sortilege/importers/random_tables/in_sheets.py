"""Finds the random tables in a sheet."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from math import inf
from pathlib import PurePosixPath

from sortilege.diagnostics import Report
from sortilege.importers.random_tables.shape import DIE, RandomTable, die_in, heads_rolls, holds_roll
from sortilege.importers.table import Row, Sheet
from sortilege.importers.tabular.infer import is_usual_header
from sortilege.importers.words import fold

_HEADER_WORDS = ("result", "resultat", "weight")


def _opens_table(row: Row, following: Row) -> bool:
    at = min(row.cells)
    return len(row.cells) > 1 and heads_rolls(row.cells[at].text) and holds_roll(following, at)


def _side_by_side(name: str, header: Row, rows: list[Row], titles: Row | None) -> Iterator[RandomTable]:
    """Each column of rolls starts a table, which runs up to the next. The first takes what is on its left."""
    first, *others = header.cells
    starts = [first] + [
        at
        for at in others
        if heads_rolls(header.cells[at].text) and at + 1 in header.cells and holds_roll(rows[0], at)
    ]
    for start, left, right in zip(starts, [0, *starts[1:]], [*starts[1:], inf], strict=True):
        own_header, *own_rows = (
            replace(row, cells={at: cell for at, cell in row.cells.items() if left <= at < right})
            for row in (header, *rows)
        )
        headers = {at: cell.text for at, cell in own_header.cells.items()}
        if titles and start in titles.cells:
            called = titles.cells[start].text
        elif len(starts) > 1:
            called = next((text for at, text in headers.items() if at != start), name)
        else:
            called = next(iter(titles.cells.values())).text if titles else name
        filled = [row for row in own_rows if row.cells]
        yield RandomTable(called, header, headers, filled, start, die_in(headers[start]))


def _lone_table(name: str, rows: list[Row], report: Report) -> RandomTable:
    """A sheet where no header names a die."""
    if len(rows) > 1 and len(rows[0].cells) == 1 < len(rows[1].cells):
        name, rows = rows[0].summary(), rows[1:]
    top, at = rows[0], min(rows[0].cells)
    is_roll = [len(row.cells) > 1 and holds_roll(row, at) for row in rows]
    if is_roll[0]:
        return RandomTable(name, top, {}, rows, at)
    headers = {column: cell.text for column, cell in top.cells.items()}
    named = [column for column, header in headers.items() if heads_rolls(header)] if len(headers) > 1 else []
    rolls = named[0] if named else at if 2 * sum(is_roll) >= len(rows) else None
    if not rolls and not any(
        is_usual_header(text) or fold(text) in _HEADER_WORDS for text in headers.values()
    ):
        report.add("import-guess/table-header", top.span(), place=top.place(), text=top.summary())
    return RandomTable(name, top, headers, rows[1:], rolls, die_in(headers[rolls]) if rolls else "")


def tables_in_sheet(sheet: Sheet, report: Report) -> Iterator[RandomTable]:
    """Tables may lie one under another, each under its title."""
    rows = sheet.rows
    name = sheet.name or PurePosixPath(rows[0].file).stem
    if re.fullmatch(r"(?i)(?:sheet|feuille?) ?1", name):
        name = PurePosixPath(rows[0].file).stem
    starts = [at for at, pair in enumerate(pairwise(rows)) if _opens_table(*pair)]
    if not starts:
        yield _lone_table(name, rows, report)
        return
    titled = {
        at
        for at in starts
        if at and not any(holds_roll(rows[at - 1], column) for column in rows[at - 1].cells)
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
