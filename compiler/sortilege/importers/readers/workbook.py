"""XLSX workbooks."""

from __future__ import annotations

import io
import re
import warnings
import zipfile
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from openpyxl import load_workbook
from openpyxl.utils.cell import range_boundaries

from sortilege.diagnostics import Report, Span
from sortilege.importers import limits
from sortilege.importers.errors import Stopped, stopped, too_large
from sortilege.importers.readers.workbook_cells import read_cell
from sortilege.importers.table import Cell, Row, Sheet, column_letters, shortened

_MERGE = re.compile(rb"""<(?:\w+:)?mergeCell\s+ref=["']([A-Z]{1,3}[0-9]{1,7}:[A-Z]{1,3}[0-9]{1,7})["']""")
_ROW_END = re.compile(rb"</(?:\w+:)?row>")
_VALUE_END = re.compile(rb"</(?<!></)(?:\w+:)?[vt]>")
_FORMULA = re.compile(rb"<(?:\w+:)?f[ >/]")


def read_workbook(data: bytes, path: str) -> list[Sheet]:
    try:
        with warnings.catch_warnings():
            # openpyxl warns of each style and extension that it passes over.
            warnings.simplefilter("ignore")
            _check_archive(data, path)
            return _Reader(data, path).sheets()
    except Stopped:
        raise
    except Exception as error:
        # A damaged workbook raises anything at all, from zipfile, zlib, the XML parser or openpyxl.
        raise stopped("import-file/workbook", Span(path)) from error


def _check_archive(data: bytes, path: str) -> None:
    """zipfile never gives more bytes than a member declares, so the declared sizes can be trusted."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = archive.infolist()
        if (
            len(members) > limits.ZIPPED_FILES
            or sum(member.file_size for member in members) > limits.UNZIPPED_BYTES
        ):
            raise too_large(path, "unzipped", limits.UNZIPPED_BYTES // 1_000_000)
        if "[Content_Types].xml" not in archive.namelist():
            raise stopped("import-file/format", Span(path))
        tags = rows = 0
        for member in members:
            with archive.open(member) as file:
                content = file.read(member.file_size)
            if member.filename.endswith((".xml", ".rels")):
                tags += content.count(b"<")
                rows += _filled_rows(content) if tags <= 2 * limits.CELLS else 0
                if b"<!ENTITY" in content.replace(b"\0", b""):
                    raise stopped("import-file/workbook", Span(path))
        if tags > 2 * limits.CELLS:
            raise too_large(path, "cells", limits.CELLS // 2)
        if rows > limits.ROWS:
            raise too_large(path, "rows", limits.ROWS)


def _filled_rows(xml: bytes) -> int:
    """Counted in the bytes, since openpyxl takes many seconds to reach the limit."""
    return sum(1 for row in _ROW_END.split(xml)[:-1] if _VALUE_END.search(row))


def _hidden_attributes(xml: bytes, tag: bytes) -> Iterator[dict[bytes, bytes]]:
    """The attributes of each hidden row or column, of which a read-only sheet says nothing."""
    for found in re.finditer(rb"<(?:\w+:)?%b\s[^<>]*?hidden=.(?:1|true)[^<>]*>" % tag, xml):
        yield dict(re.findall(rb"\s(\w+)=.([0-9]+)", found[0]))


class _Reader:
    def __init__(self, data: bytes, path: str) -> None:
        self.data = data
        self.path = path
        self.cells = 0
        self.formulas: Any = None

    def _open(self, *, data_only: bool) -> Any:
        return load_workbook(
            io.BytesIO(self.data), read_only=True, data_only=data_only, keep_links=False, rich_text=True
        )

    def sheets(self) -> list[Sheet]:
        return [self._sheet(sheet) for sheet in self._open(data_only=True).worksheets]

    def _count_cells(self, cells: int) -> None:
        self.cells += cells
        if self.cells > limits.CELLS:
            raise too_large(self.path, "cells", limits.CELLS)

    def _sheet(self, source: Any) -> Sheet:
        # The size that a sheet declares is often wrong.
        source.reset_dimensions()
        # A read-only sheet does not list its merged cells, and any other would make an object for each.
        with source._get_source() as file:
            xml = file.read()
        rows: dict[int, Row] = {}
        uncomputed: set[tuple[int, int]] = set()
        notes = Report()
        for number, found in enumerate(source.iter_rows(), 1):
            if number > limits.LAST_ROW:
                raise too_large(self.path, "rows", limits.ROWS)
            if not found:
                continue
            self._count_cells(len(found))
            uncomputed |= {(number, at) for at, cell in enumerate(found, 1) if _may_lack_result(cell)}
            row = Row(self.path, number, {}, source.title)
            _fill(row, found, notes)
            if row.cells:
                rows[number] = row
        if uncomputed and _FORMULA.search(xml):
            self._mark_uncomputed(source.title, uncomputed, rows)
        numbers = sorted(rows)
        for merged in _MERGE.findall(xml):
            self._spread(merged.decode("ascii"), rows, numbers)
        _leave_out_hidden(rows, xml, notes)
        kept = [rows[number] for number in numbers if rows[number].cells]
        return Sheet(source.title, kept, hidden=source.sheet_state != "visible", notes=notes)

    def _mark_uncomputed(self, title: str, empty: set[tuple[int, int]], rows: dict[int, Row]) -> None:
        """A program that writes a workbook leaves its formulas without results."""
        self.formulas = self.formulas or self._open(data_only=False)
        self.formulas[title].reset_dimensions()
        for number, found in enumerate(self.formulas[title].iter_rows(), 1):
            for at, cell in enumerate(found, 1):
                if cell.data_type == "f" and (number, at) in empty:
                    row = rows.setdefault(number, Row(self.path, number, {}, title))
                    row.cells[at] = Cell(str(getattr(cell.value, "text", cell.value)), at, fault="formula")

    def _spread(self, merged: str, rows: dict[int, Row], numbers: list[int]) -> None:
        """A merged cell's value holds for every cell that it covers."""
        left, top, right, bottom = (bound or 0 for bound in range_boundaries(merged))
        first = rows[top].cells.get(left) if top in rows else None
        if first is None:
            return
        if right > left and len(rows[top].cells) == 1:
            rows[top].banner = True
            return
        for number in numbers[bisect_left(numbers, top) : bisect_right(numbers, bottom)]:
            self._count_cells(right - left + 1)
            for column in range(left, right + 1):
                rows[number].cells.setdefault(column, replace(first, column=column))


def _fill(row: Row, found: Any, notes: Report) -> None:
    """Gives a row its cells. If the first is struck out, the row is withdrawn and stays empty."""
    filled = (read_cell(cell, at) for at, cell in enumerate(found, 1) if cell.value is not None)
    for position, (cell, struck) in enumerate(filled):
        if struck:
            notes.add("import-skipped/struck", row.span(cell), place=row.place(), text=shortened(struck))
        if cell.text:
            row.cells[cell.column] = cell
        elif struck and position == 0:
            return


def _leave_out_hidden(rows: dict[int, Row], xml: bytes, notes: Report) -> None:
    for attributes in _hidden_attributes(xml, b"row"):
        if row := rows.get(int(attributes.get(b"r", 0))):
            notes.add("import-skipped/hidden-row", row.span(), place=row.place(), text=row.summary())
            row.cells = {}
    bounds = {(int(found[b"min"]), int(found[b"max"])) for found in _hidden_attributes(xml, b"col")}
    used = {at for row in rows.values() for at in row.cells}
    hidden = {at for at in used if any(first <= at <= last for first, last in bounds)}
    unreported = set(hidden)
    for row in rows.values():
        for at in sorted(hidden & row.cells.keys()):
            cell = row.cells.pop(at)
            if at in unreported:
                unreported.remove(at)
                column, text = column_letters(at), shortened(cell.text)
                notes.add("import-skipped/hidden-column", row.span(cell), column=column, text=text)


def _may_lack_result(found: Any) -> bool:
    """A formula whose result is an empty text has the type `str`, and a gap in the row has no place."""
    return found.value is None and found.data_type == "n" and hasattr(found, "row")
