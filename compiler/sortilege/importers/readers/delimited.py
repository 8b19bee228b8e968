"""CSV and TSV, as spreadsheets save them."""

from __future__ import annotations

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator

from sortilege.diagnostics import Report, Span
from sortilege.importers import limits
from sortilege.importers.errors import Stopped, stopped, too_large
from sortilege.importers.table import Cell, Row, Sheet
from sortilege.source.decoding import decode
from sortilege.spreadsheet.cells import unguard

_SEPARATORS = "\t;,|"
_DECIMALS = {";": ",", ",": "."}
_QUOTED_CELL = re.compile(r'(?<![^\t;,|\n]) *+"(?:[^"]++|"")*+"(?![^\t;,|\n])')
_QUOTED_BETWEEN_TABS = re.compile(r'(?<![^\t\n]) *+"(?:[^"]++|"")*+"(?![^\t\n])')
_DECLARED = re.compile(r'(?i)"?sep=(.)"?[;,\t ]*\n')


def text_of(data: bytes, path: str, encoding: str | None, report: Report) -> str:
    found = Report()
    try:
        text = decode(data.decode(encoding).encode() if encoding else data, path, found)
    except UnicodeError:
        raise stopped("import-file/encoding", Span(path), name=encoding) from None
    keys = {fault.key for fault in found}
    if text is None:
        if "not-text" in keys and b"\0" not in data:
            raise stopped("import-file/encoding", Span(path), name="UTF-8, Windows-1252")
        raise Stopped(*(fault for fault in found if fault.severity == "error"))
    if "legacy-encoding" in keys:
        word = re.search(r"\w{0,20}[^\x00-\x7f]\w{0,20}", text)
        report.add("import-guess/encoding", Span(path), text=word[0] if word else "")
    return text


def _separator(text: str) -> str:
    """The one that cuts the most rows into the same number of cells. A comma may be a decimal one."""
    # What a quoted cell holds says nothing of the separator, and may run over several lines.
    lines = [line for line in _QUOTED_CELL.sub('""', text[:300_000]).split("\n") if line.strip()][:200]

    def regularity(separator: str) -> tuple[float, int]:
        widths = [line.count(separator) + 1 for line in lines if separator in line]
        width, count = max(Counter(widths).items(), key=lambda pair: pair[::-1], default=(0, 0))
        return count + len(widths) / 2, width - (separator == ",")

    best = max(_SEPARATORS, key=regularity)
    # A list of names has one column, though a few of them may hold a comma.
    if (
        lines
        and '"' not in text
        and best not in lines[0]
        and 3 * sum(best in line for line in lines) < len(lines)
    ):
        return "\0"
    return best


def _is_regular(text: str) -> bool:
    separator = _separator(text)
    widths = {line.count(separator) for line in _QUOTED_CELL.sub("", text).split("\n") if line.strip()}
    return len(widths) == 1 and widths != {0}


def _unwrapped(text: str) -> str:
    """An Excel that expects the other separator holds each line in one cell, and saves it quoted."""

    def bare(cell: re.Match[str]) -> str:
        around = text[max(cell.start() - 1, 0) : cell.start()] + text[cell.end() : cell.end() + 1]
        return cell[0] if around.strip("\n") else cell[0].strip()[1:-1].replace('""', '"')

    if not text.startswith('"') and '\n"' not in text:
        return text
    opened = _QUOTED_CELL.sub(bare, text)
    return opened if opened != text and _is_regular(opened) and not _is_regular(text) else text


def read_delimited(text: str, path: str) -> Sheet:
    csv.field_size_limit(limits.FILE_BYTES)
    declared = _DECLARED.match(text)
    body = text[declared.end() :] if declared else text
    body = _unwrapped(body)
    separator = declared[1] if declared and declared[1] not in '" ' else _separator(body)
    if body.count(separator) > 4 * limits.CELLS:
        raise too_large(path, "cells", limits.CELLS)
    filled = [(number, cells) for number, cells in enumerate(_split(body, separator, path), 1) if any(cells)]
    if sum(len(cells) - cells.count("") for _, cells in filled) > limits.CELLS:
        raise too_large(path, "cells", limits.CELLS)
    rows = [
        Row(
            path,
            number,
            {at: Cell(unguard(content), at) for at, content in enumerate(cells, 1) if content.strip()},
            width=len(cells),
        )
        for number, cells in filled
    ]
    return Sheet("", [row for row in rows if row.cells], decimal=_DECIMALS.get(separator, ""))


def _is_unquoted_tsv(text: str) -> bool:
    """Google Sheets quotes nothing in a TSV, so there a cell may start with a quotation."""
    has_loose_quote = re.search(r'(?m)(?:^|\t) *"', _QUOTED_BETWEEN_TABS.sub("", text))
    return bool(has_loose_quote) and len({line.count("\t") for line in text.split("\n") if line.strip()}) == 1


def _split(text: str, separator: str, path: str) -> Iterator[list[str]]:
    number = filled = 0
    is_bare = separator == "\t" and _is_unquoted_tsv(text)
    try:
        for cells in csv.reader(
            io.StringIO(text),
            delimiter=separator,
            quoting=csv.QUOTE_NONE if is_bare else csv.QUOTE_MINIMAL,
            skipinitialspace=True,
            strict=True,
        ):
            number += 1
            filled += any(cells)
            if filled > limits.ROWS or number > limits.LAST_ROW:
                raise too_large(path, "rows", limits.ROWS)
            yield cells
    except csv.Error:
        raise stopped("import-file/quote", Span(path, number + 1), row=number + 1) from None
