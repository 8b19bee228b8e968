"""What every format is read into: rows of cells that know their place in the user's file."""

from __future__ import annotations

from dataclasses import dataclass, field

from sortilege.diagnostics import Phrase, Report, Span


def column_letters(number: int) -> str:
    letters = ""
    while number:
        number, rest = divmod(number - 1, 26)
        letters = chr(65 + rest) + letters
    return letters


def shortened(text: str, length: int = 60) -> str:
    line = " ".join(text[: length * 4].split())
    return line if len(line) <= length else line[: length - 1] + "…"


@dataclass(slots=True)
class Cell:
    """`raw` keeps the spaces around the text. `column` counts from 1."""

    raw: str
    column: int = 1
    # The format said that this is a number, so its point is a decimal point.
    numeric: bool = False
    # A list that the format kept apart, as JSON does.
    items: tuple[str, ...] | None = None
    # Why its text cannot be trusted: the variant of `import-cell` to report if it is used.
    fault: str = ""
    # It holds Markdown, where a spreadsheet's cell holds plain text.
    is_markup: bool = False

    @property
    def text(self) -> str:
        return self.raw.strip()


@dataclass(slots=True)
class Row:
    """`cells` holds only those that are filled: by column number in a sheet, by position in a table."""

    file: str
    number: int
    cells: dict[int, Cell]
    sheet: str = ""
    # In a list of records, `number` counts records, and this is the line.
    line: int | None = None
    # How many cells the line had, filled or not, where the format tells.
    width: int | None = None
    # One merged cell stands for the whole row.
    banner: bool = False

    def span(self, cell: Cell | None = None) -> Span:
        if self.line is not None:
            return Span(self.file, self.line)
        return Span(self.file, self.number, cell.column if cell else 1)

    def place(self, cell: Cell | None = None, header: str = "") -> Phrase:
        if self.line is not None:
            return Phrase(
                "import.at-key" if header else "import.at-record", {"row": self.number, "header": header}
            )
        details = {"row": self.number, "header": header, "column": column_letters(cell.column if cell else 0)}
        place = Phrase("import.at-cell" if cell else "import.at-row", details)
        return Phrase("import.in-sheet", {"sheet": self.sheet, "place": place}) if self.sheet else place

    def summary(self) -> str:
        return shortened(" | ".join(dict.fromkeys(cell.text for cell in self.cells.values())))


@dataclass
class Sheet:
    name: str
    rows: list[Row]
    hidden: bool = False
    # The decimal mark that the file's other habits suggest, if they do.
    decimal: str = ""
    # What its reader left out, to be told only if the sheet is used.
    notes: Report = field(default_factory=Report)

    def size(self) -> Phrase:
        return Phrase("count.rows", {"count": len(self.rows)})


@dataclass
class Table:
    file: str
    headers: list[str]
    rows: list[Row]
    # Where each header was written.
    spans: list[Span] = field(default_factory=list)
    decimal: str = "."
    # The position of the column that was added to hold each row's sheet.
    sheet_column: int | None = None

    def column(self, position: int) -> list[Cell]:
        return [row.cells[position] for row in self.rows if position in row.cells]

    def letter(self, position: int) -> str:
        """What a spreadsheet calls the column. A list of records has no letters."""
        is_grid = self.rows[0].line is None and position != self.sheet_column
        return column_letters(self.spans[position].column) if is_grid else ""
