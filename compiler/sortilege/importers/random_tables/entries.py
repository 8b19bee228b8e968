"""Random tables, as the files to add to a pack."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from sortilege.diagnostics import Phrase, Report, Span, message
from sortilege.importers.destination import MANIFEST, Destination
from sortilege.importers.errors import Stopped, stopped
from sortilege.importers.plan import ImportOptions, Plan
from sortilege.importers.random_tables.shape import RANGE, RandomTable
from sortilege.importers.table import Cell, Row, column_letters, shortened
from sortilege.importers.tabular.cells import fault_of
from sortilege.importers.tabular.column_types import text_type
from sortilege.importers.tabular.definitions import field_name, label_from
from sortilege.importers.tabular.languages import language_of
from sortilege.importers.words import fold
from sortilege.importers.writing.entry_files import EntryFiles, assign_ids
from sortilege.importers.writing.new_yaml import Number, Prose, document
from sortilege.importers.writing.prose import linked_prose, plain_prose
from sortilege.spreadsheet.headers import FieldPath

_WHOLE = re.compile(r"0|-?[1-9][0-9]{0,14}")


def _check_cells(table: RandomTable, report: Report) -> None:
    for row in table.rows:
        for at, cell in row.cells.items():
            place = row.place(cell, table.headers.get(at, ""))
            if fault := fault_of(cell):
                report.add(f"import-cell/{fault}", row.span(cell), place=place, text=cell.text)
            elif at == table.roll_column and not RANGE.fullmatch(cell.text):
                report.add("import-cell/roll", row.span(cell), place=place, text=shortened(cell.text))
        if table.roll_column and table.roll_column not in row.cells:
            report.add("import-cell/roll", row.span(), place=row.place(), text="")


def _with_rolls(table: RandomTable, report: Report) -> list[tuple[str, Row]]:
    """Each row with its roll, and without the cell that gave it. A weight is a number of faces."""
    given = table.roll_column or next(
        (at for at, name in table.headers.items() if fold(name) == "weight"), None
    )
    rolled, top = [], 0
    for row in table.rows:
        roll = row.cells[given].text if given in row.cells else "1"
        if not table.roll_column:
            if not re.fullmatch("[1-9][0-9]{0,5}", roll):
                report.add("import-cell/integer", row.span(), place=row.place(), text=shortened(roll))
                continue
            roll, top = f"{top + 1}-{top + int(roll)}" if roll != "1" else str(top + 1), top + int(roll)
        rolled.append((roll, replace(row, cells={at: cell for at, cell in row.cells.items() if at != given})))
    return rolled


def _joined(rolled: list[tuple[str, Row]]) -> list[tuple[str, Row]]:
    """A result that is repeated on the next numbers makes one row."""
    joined: list[tuple[str, Row]] = []
    for roll, row in rolled:
        before = joined and re.fullmatch(r"(?:([0-9]+)-)?([0-9]+)", joined[-1][0])
        if (
            before
            and roll.isdigit()
            and int(roll) == int(before[2]) + 1
            and _texts(row) == _texts(joined[-1][1])
        ):
            joined[-1] = (f"{before[1] or before[2]}-{roll}", joined[-1][1])
        else:
            joined.append((roll, row))
    return joined


def _texts(row: Row) -> dict[int, str]:
    return {at: cell.text for at, cell in row.cells.items()}


def _die(rolls: Sequence[str]) -> str | None:
    """Rows that run from 1 are those of one die. Any other die has to be named."""
    ends = [100 if end == "00" else int(end) for roll in rolls for end in re.findall("[0-9]+", roll)]
    is_closed = not any(roll.endswith(("+", "-")) or roll.startswith("-") for roll in rolls)
    return f"1d{max(ends)}" if is_closed and min(ends) == 1 < max(ends) else None


def _value(cell: Cell, type_name: str) -> str:
    if type_name == "prose":
        return Prose(linked_prose(cell.text, lambda name: None) if cell.is_markup else plain_prose(cell.text))
    return Number(cell.text) if type_name == "integer" else cell.text


def _entry(table: RandomTable, rolled: list[tuple[str, Row]], lang: str, first: str) -> dict[str, Any]:
    def worded(text: str) -> object:
        return text if lang == first else {lang: text}

    columns: dict[str, Any] = {}
    rows: list[dict[str, Any]] = [
        {"roll": Number(roll) if _WHOLE.fullmatch(roll) else roll} for roll, _ in rolled
    ]
    taken = {"roll", "key", "up_to"}
    for position, at in enumerate(sorted({at for _, row in rolled for at in row.cells})):
        header = table.headers.get(at) or (column_letters(at) if position else message("import.result", lang))
        cells = [row.cells[at] for _, row in rolled if at in row.cells]
        type_name = (
            "integer" if all(_WHOLE.fullmatch(cell.text) for cell in cells) else text_type(cells)["type"]
        )
        name = field_name("result" if fold(header) in ("name", "description") else header, taken)
        columns[name] = {"type": type_name, "label": worded(label_from(header))}
        columns[name] |= {"optional": True} if len(cells) < len(rolled) else {}
        for values, (_, row) in zip(rows, rolled, strict=True):
            if at in row.cells:
                value = _value(row.cells[at], type_name)
                values[name] = value if type_name == "integer" else worded(value)
    entry = {"kind": "table", "name": worded(label_from(table.name))}
    if table.description:
        entry["description"] = worded(_value(Cell(table.description, is_markup=True), "prose"))
    die = table.die or _die([roll for roll, _ in rolled])
    return entry | ({"die": die} if die else {}) | {"columns": columns, "rows": rows}


def _origin(table: RandomTable, rolled: list[tuple[str, Row]], path: FieldPath) -> tuple[Span, Phrase]:
    at = path[1] if len(path) > 1 and path[0] == "rows" else None
    row = rolled[at][1] if isinstance(at, int) and at < len(rolled) else table.start
    return row.span(), row.place()


def plan_tables(
    found: Sequence[RandomTable], destination: Destination, options: ImportOptions, report: Report
) -> Plan:
    tables = [table for table in found if table.rows]
    if not tables:
        raise stopped("import-file/empty", Span(options.source))
    for table in tables:
        _check_cells(table, report)
    rolls = [_joined(_with_rolls(table, report)) for table in tables]
    if report.has_errors():
        raise Stopped
    headers = [header for table in tables for header in table.headers.values()]
    lang = language_of(headers, [row for table in tables for row in table.rows], options) or options.lang
    plan, own = Plan(), destination.existing.languages if destination.existing else [lang]
    lang = lang if lang in own else own[0]
    if not destination.existing:
        plan.files[MANIFEST] = destination.manifest(own)
    entry_files = EntryFiles(destination, plan, options, report)
    ids = assign_ids([(table.start, table.name) for table in tables], "table", report)
    for table, rolled, local_id in zip(tables, rolls, ids, strict=True):
        entry = _entry(table, rolled, lang, own[0])
        if "die" not in entry:
            report.add("import-guess/die", table.start.span(), name=table.name)
        entry_files.add("table", local_id, document(entry), partial(_origin, table, rolled))
    entry_files.finish()
    destination.report_at_source(destination.compile_with(plan), plan, report)
    return plan
