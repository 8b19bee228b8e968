"""Finds the table in a sheet, and makes one table of a workbook's sheets."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from sortilege.diagnostics import Phrase, Report, Span, suggest
from sortilege.importers import limits
from sortilege.importers.errors import Stopped, stopped, too_large
from sortilege.importers.table import Cell, Row, Sheet, Table, column_letters, shortened
from sortilege.importers.tabular.cells import yes_or_no
from sortilege.importers.words import fold, match_key

_SEARCHED_ROWS = 30
_FIGURE = re.compile(r"(?i)[-+−]?[0-9][0-9 .,/%-]*(?:d[0-9].*|[^\W\d_]+)?|d[0-9]+")

# These look like values, but beside a known header they head a column too.
_SHORT_HEADER = re.compile(r"(?i)no\.?|x|1?d[0-9]+")


@dataclass
class _SheetTable:
    """`header` is None when the user named the columns of a sheet that has no such row."""

    sheet: Sheet
    names: dict[int, str]
    header: Row | None
    start: int
    known: int


def _is_value(text: str) -> bool:
    return bool(_FIGURE.fullmatch(text[:100])) or yes_or_no(text) is not None or len(text) > 100


def _header_row(rows: list[Row], is_known: Callable[[str], bool]) -> tuple[int, bool | None]:
    """The header, or else the first row of data; and whether it is the header, or None if unsure."""
    top = rows[:_SEARCHED_ROWS]
    widths = [len({cell.text for cell in row.cells.values()}) for row in top]
    scores = [len({cell.text for cell in row.cells.values() if is_known(cell.text[:200])}) for row in top]
    wide = [at for at, width in enumerate(widths) if 2 * width > max(widths) or scores[at] > 1]
    wordy = [
        at
        for at in wide
        if not any(
            _is_value(cell.text) and not (scores[at] and _SHORT_HEADER.fullmatch(cell.text))
            for cell in top[at].cells.values()
        )
    ]
    first_data = next((at for at in wide if at not in wordy and 2 * scores[at] <= widths[at]), len(top))
    likely = [at for at in wide if scores[at] and (at < first_data or scores[at] > 2)]
    if likely:
        best = max(likely, key=lambda at: (scores[at], widths[at]))
        if best == wide[0] or scores[best] > 1 or best + 1 == first_data:
            return best, True
    first = wide[0]
    below = [
        (cell.text, row.cells[at].text)
        for row in top[first + 1 :]
        for at, cell in top[first].cells.items()
        if at in row.cells
    ]
    if first not in wordy or any(name == text for name, text in below):
        return first, False
    return first, True if any(_is_value(text) for _, text in below) else None


def _find(sheet: Sheet, is_known: Callable[[str], bool], given: Sequence[str], report: Report) -> _SheetTable:
    at, is_header = _header_row(sheet.rows, is_known)
    row = sheet.rows[at]
    known = sum(is_known(cell.text[:200]) for cell in row.cells.values())
    if given:
        left = min(min(line.cells) for line in sheet.rows[at:]) if row.width is None else 1
        width = max(max(line.cells) for line in sheet.rows[at:]) - left + 1
        if len(given) < width:
            raise stopped(
                "import-header/count",
                row.span(),
                found=width,
                text=row.summary(),
                columns=Phrase("count.columns", {"count": len(given)}),
            )
        replaced = bool(is_header) and 2 * known > len(row.cells)
        # With no header to mark the start, only a lone cell can be told to be a title.
        while at and not replaced and len(sheet.rows[at - 1].cells) > 1:
            at -= 1
        return _SheetTable(sheet, dict(enumerate(given, left)), None, at + replaced, known)
    edge = [line.cells[min(row.cells)].text for line in sheet.rows[at + 1 :] if min(row.cells) in line.cells]
    labels = sum(is_known(text[:200]) for text in edge[:_SEARCHED_ROWS])
    if known <= 1 < len(row.cells) and labels > 1 and 2 * labels > len(set(edge)):
        raise stopped("import-header/sideways", row.span(), text=shortened(", ".join(edge[:10])))
    if is_header is False:
        raise stopped(
            "import-header", row.span(), place=row.place(), text=row.summary(), count=max(row.cells)
        )
    if is_header is None:
        report.add("import-guess/header", row.span(), place=row.place(), text=row.summary())
    names = {column: cell.text.replace("\n", " ") for column, cell in row.cells.items()}
    if at and not sheet.rows[at - 1].banner:
        names = _under_groups(names, sheet.rows[at - 1], sheet.rows[at + 1 :])
    return _SheetTable(sheet, names, row, at + 1, known)


def _under_groups(names: dict[int, str], above: Row, rows: list[Row]) -> dict[int, str]:
    """In a header of two rows, the upper one names what the lower leaves blank or says twice."""
    if len(above.cells) < 2:
        return names
    counts, used = Counter(names.values()), {column for row in rows for column in row.cells}
    for column, cell in above.cells.items():
        if column in used and (column not in names or counts[names[column]] > 1):
            names[column] = f"{cell.text} {names.get(column, '')}".strip()
    return dict(sorted(names.items()))


def _is_rule(row: Row) -> bool:
    """A line drawn with signs, as under the header of a Markdown table."""
    return all(re.fullmatch(r"[-–—_=*~`:+ ]{3,}", cell.text) for cell in row.cells.values())


def _body(found: _SheetTable, report: Report) -> list[Row]:
    rows = []
    for at, row in enumerate(found.sheet.rows):
        texts = {column: cell.text for column, cell in row.cells.items()}
        header = found.header
        repeated = (
            header
            and len(texts) > 1
            and texts == {column: cell.text for column, cell in header.cells.items()}
        )
        if row is header:
            continue
        if at < found.start or row.banner or repeated or _is_rule(row):
            report.add("import-skipped", row.span(), place=row.place(), text=row.summary())
        elif header and header.width and max(row.cells) > header.width:
            report.add(
                "import-row/long", row.span(), place=row.place(), found=max(row.cells), count=header.width
            )
        else:
            rows.append(row)
    return rows


def _usable(
    sheets: list[Sheet], is_known: Callable[[str], bool], given: Sequence[str], report: Report
) -> list[_SheetTable]:
    """The best sheet, and those that have much the same columns."""
    tables: list[tuple[_SheetTable, Report]] = []
    refusals = []
    for sheet in [sheet for sheet in sheets if not sheet.hidden] or sheets:
        try:
            notes = Report()
            tables.append((_find(sheet, is_known, given, notes), notes))
        except Stopped as refusal:
            refusals.append((len(sheet.rows), refusal))
    if not tables or (
        not any(found.known for found, _ in tables)
        and any(size > max(len(found.sheet.rows) for found, _ in tables) for size, _ in refusals)
    ):
        raise max(refusals, key=lambda pair: pair[0])[1]
    best = max(
        (found for found, _ in tables),
        key=lambda found: (
            len(found.sheet.rows) > found.start,
            found.known,
            len(found.sheet.rows) * len(found.names),
        ),
    )
    wanted = set(map(match_key, best.names.values()))
    kept = []
    for found, notes in tables:
        own = set(map(match_key, found.names.values()))
        if found is best or (
            2 * len(own & wanted) > len(wanted) and (not given or len(found.sheet.rows[-1].cells) > 1)
        ):
            kept.append(found)
            report.extend([*found.sheet.notes, *notes])
    for sheet in sheets:
        if not any(found.sheet is sheet for found in kept):
            key = "import-skipped/hidden" if sheet.hidden else "import-skipped/sheet"
            report.add(key, sheet.rows[0].span(), sheet=sheet.name, rows=sheet.size())
    return kept


def choose_sheets(sheets: list[Sheet], wanted: Sequence[str], path: str) -> list[Sheet]:
    names = [sheet.name for sheet in sheets]
    if wanted and names == [""]:
        raise stopped("import-file/option", Span(path), name="--sheet")
    for name in wanted:
        if fold(name) not in map(fold, names):
            raise stopped(
                "import-file/sheet",
                Span(path),
                nearest=suggest(name, names),
                name=name,
                names=", ".join(names) or "-",
            )
    chosen = (
        [replace(sheet, hidden=False) for sheet in sheets if fold(sheet.name) in map(fold, wanted)]
        if wanted
        else sheets
    )
    if not any(sheet.rows for sheet in chosen):
        raise stopped("import-file/empty", Span(path))
    return [sheet for sheet in chosen if sheet.rows]


def find_table(
    sheets: list[Sheet], is_known: Callable[[str], bool], given: Sequence[str], report: Report
) -> Table:
    """`is_known` tells a word that would make a good header. `given` are the user's names for the columns."""
    usable = _usable(sheets, is_known, given, report)
    decimals = {found.sheet.decimal for found in usable}
    table = Table(sheets[0].rows[0].file, [], [], decimal=decimals.pop() if len(decimals) == 1 else "")
    positions: dict[tuple[str, int], int] = {}
    for found in usable:
        rows, seen, moved = _body(found, report), Counter[str](), {}
        for column in sorted({*found.names, *(column for row in rows for column in row.cells)}):
            name = found.names.get(column) or ("-" if column in found.names else column_letters(column))
            seen[name.casefold()] += 1
            moved[column] = positions.setdefault((name.casefold(), seen[name.casefold()]), len(positions))
            if moved[column] == len(table.headers):
                table.headers.append(name)
                table.spans.append((found.header or found.sheet.rows[0]).span(Cell("", column)))
            if len(positions) > limits.COLUMNS:
                raise too_large(table.file, "columns", limits.COLUMNS)
        table.rows += [
            replace(row, cells={moved[at]: cell for at, cell in row.cells.items()}) for row in rows
        ]
    if len(usable) > 1:
        table.sheet_column = len(table.headers)
        table.headers.append("sheet")
        table.spans.append(Span(table.file))
        for row in table.rows:
            row.cells[table.sheet_column] = Cell(row.sheet, 0)
    if not table.rows:
        raise Stopped if report.has_errors() else stopped("import-file/empty", Span(table.file))
    return table
