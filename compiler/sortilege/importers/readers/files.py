"""Chooses the reader for each file of an import."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import PurePosixPath

from sortilege.diagnostics import Report, Span
from sortilege.importers.errors import stopped
from sortilege.importers.plan import ImportOptions
from sortilege.importers.readers.delimited import read_delimited, text_of
from sortilege.importers.readers.notes import read_note
from sortilege.importers.readers.records import Document, Record, read_document
from sortilege.importers.table import Sheet

_ZIP, _OTHER_DOCUMENTS = b"PK\x03\x04", (b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf")
_DELIMITED, _NOTES = (".csv", ".tsv", ".tab"), (".md", ".markdown")
_JSON, _YAML = (".json", ".jsonl"), (".yaml", ".yml")
# What is read in a folder.
SUFFIXES = (*_DELIMITED, *_NOTES, *_JSON, *_YAML, ".xlsx", ".xlsm")


@dataclass
class Contents:
    """There are either sheets, or documents and notes."""

    sheets: list[Sheet] = field(default_factory=list)
    documents: list[Document] = field(default_factory=list)
    notes: list[Record] = field(default_factory=list)


def refuse_option(name: str, is_given: object, path: str) -> None:
    if is_given:
        raise stopped("import-file/option", Span(path), name=name)


def _looks_like_a_table(sheet: Sheet) -> bool:
    """Sentences can be cut at their commas too, but not into rows of one width under short headers."""
    width, count = (Counter(row.width for row in sheet.rows).most_common(1) or [(0, 0)])[0]
    first = next((row for row in sheet.rows if row.width == width), None)
    return first is None or (
        4 * count >= 3 * len(sheet.rows)
        and all(
            len(cell.text.split()) <= 5 and cell.text[0] not in "#<{"
            for cell in first.cells.values()
            if cell.text != "#"
        )
    )


def _read(data: bytes, path: str, options: ImportOptions, contents: Contents, report: Report) -> None:
    suffix = PurePosixPath(path).suffix.lower()
    if data.startswith(_OTHER_DOCUMENTS):
        raise stopped("import-file/format", Span(path))
    if data.startswith(_ZIP):
        # openpyxl takes longer to import than a CSV takes to read.
        from sortilege.importers.readers.workbook import read_workbook

        refuse_option("--encoding", options.encoding, path)
        contents.sheets += read_workbook(data, path)
        return
    text = text_of(data, path, options.encoding, report)
    if suffix in _NOTES and not text.strip():
        report.add("import-skipped/file", Span(path))
    elif suffix in _NOTES:
        contents.notes.append(read_note(text, path, report))
    elif re.match(r"(?i)\s*<(?:\?xml|!doctype|html|table)", text):
        raise stopped("import-file/format", Span(path))
    elif suffix in _JSON + _YAML or re.match(r'\s*(?:\[\s*)?\{\s*"', text):
        contents.documents.append(read_document(text, path, report, is_json=suffix not in _YAML))
    else:
        sheet = read_delimited(text, path)
        if suffix not in _DELIMITED and not _looks_like_a_table(sheet):
            raise stopped("import-file/format", Span(path))
        contents.sheets.append(sheet)


def read_files(files: Mapping[str, bytes], options: ImportOptions, report: Report) -> Contents:
    contents = Contents()
    for path, data in files.items():
        _read(data, path, options, contents, report)
        if contents.sheets and (contents.documents or contents.notes):
            raise stopped("import-file/mixed", Span(path))
        if len(files) > 1 and contents.sheets and not contents.sheets[-1].name:
            # Several CSV files are read as the sheets of one workbook.
            name, sheet = PurePosixPath(path).stem, contents.sheets.pop()
            rows = [replace(row, sheet=name) for row in sheet.rows]
            contents.sheets.append(replace(sheet, name=name, rows=rows))
    return contents
