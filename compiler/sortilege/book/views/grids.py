"""A grid: one output of a rule, solved for each pair of two of its inputs."""

from __future__ import annotations

from collections.abc import Mapping
from fractions import Fraction
from typing import Literal, NamedTuple, TypeAlias

from sortilege import limits
from sortilege.book.prose.tree import Block, Column, Inline, Paragraph, Shaded, Table
from sortilege.book.views.values import NOTHING, Values, percentage
from sortilege.book.views.view import View
from sortilege.model.declarations import Declaration, Stored
from sortilege.model.entries import GridEntry
from sortilege.model.parts import options_of
from sortilege.runtime.declared import names_of
from sortilege.runtime.errors import Refused, RuleError
from sortilege.runtime.evaluate import Evaluator
from sortilege.runtime.odds import Solver
from sortilege.runtime.values import MarkedText, Value, decode, encode

Chances: TypeAlias = Mapping[Value, Fraction]

_DARKEST_SHADE = 4
_FAILED = "⚠"
# A cell that uses up its budget takes seconds. After this many, the rest are not tried.
_MOST_EXHAUSTED = 3


class _Cell(NamedTuple):
    shown: Inline
    # What it is shaded by.
    weight: Fraction | None = None


class _Failure(NamedTuple):
    row: str | int
    column: str | int
    error: RuleError


def _axis(view: View, grid: GridEntry, name: str, declared: Declaration) -> list[str | int]:
    if numbers := grid.get("numbers", {}).get(name):
        return [*numbers]
    if declared["type"] == "ref":
        return list(view.index.members(declared["to"], view.language.lang))
    return [option["id"] for option in options_of(declared)]


def _stored(value: Value) -> Stored:
    """Prose keeps its links and formulas."""
    return value.prose if isinstance(value, MarkedText) else encode(value)


def _summary(values: Values, chances: Chances, declared: Declaration) -> Inline:
    """A value if it is certain; else the chance of a yes, the mean of a number, or the likeliest value."""
    language = values.language
    if len(chances) == 1:
        [value] = chances
        return (
            NOTHING if value is False else "✓" if value is True else values.inline(_stored(value), declared)
        )
    if declared["type"] == "boolean":
        return percentage(language, chances.get(True, Fraction()))
    if all(isinstance(value, int | Fraction) for value in chances):
        mean = sum(value * chance for value, chance in chances.items())
        return f"≈ {language.display.number(Fraction(round(mean * 10), 10))}"
    likeliest = max(chances, key=chances.__getitem__)
    return values.inline(_stored(likeliest), declared), f" ({percentage(language, chances[likeliest])})"


def _weight(chances: Chances, declared: Declaration) -> Fraction | None:
    """A chance, a mean, or how early an option is declared."""
    weighed = list(chances.items())
    if declared["type"] == "choice":
        ranks = {option["id"]: -position for position, option in enumerate(declared["options"])}
        weighed = [(ranks.get(value), chance) for value, chance in weighed]
    numbers = [value * chance for value, chance in weighed if isinstance(value, int | Fraction)]
    return sum(numbers, Fraction()) if len(numbers) == len(weighed) else None


def _shaded(rows: list[list[_Cell]]) -> list[list[Inline]]:
    """From no shade for the least weight in the grid, to the darkest for the greatest."""
    weights = [cell.weight for row in rows for cell in row if cell.weight is not None]
    low, high = min(weights, default=0), max(weights, default=0)

    def shade(cell: _Cell) -> Inline:
        if cell.weight is None or low == high:
            return cell.shown
        return Shaded(cell.shown, round((cell.weight - low) / (high - low) * _DARKEST_SHADE))

    return [[shade(cell) for cell in row] for row in rows]


class _Cells:
    def __init__(self, values: Values, grid: GridEntry, names: Mapping[str, Declaration]) -> None:
        self.failures: list[_Failure] = []
        self._exhausted: list[RuleError] = []
        self._values = values
        self._grid = grid
        self._declared = names[grid["show"]]
        self._evaluator = Evaluator(values.view.store)
        self._rule = self._evaluator.rule(grid["rule"])
        given = {name: decode(stored, names[name]) for name, stored in grid["given"].items()}
        self._given = self._rule.defaults | given

    def at(self, row: str | int, column: str | int) -> _Cell:
        if len(self._exhausted) == _MOST_EXHAUSTED:
            return self._failed(row, column, self._exhausted[0])
        inputs = self._given | {self._grid["rows"]: row, self._grid["columns"]: column}
        try:
            # A solver has the budget of one question, so each cell takes its own.
            return self._cell(Solver(self._evaluator).odds(self._rule, inputs))
        except Refused:
            return _Cell(NOTHING)
        except RuleError as error:
            if error.code == "odds-too-large":
                self._exhausted.append(error)
            return self._failed(row, column, error)

    def _failed(self, row: str | int, column: str | int, error: RuleError) -> _Cell:
        self.failures.append(_Failure(row, column, error))
        return _Cell(_FAILED)

    def _cell(self, odds: Mapping[str, Chances]) -> _Cell:
        output, declared = self._grid["show"], self._declared
        if output in odds:
            return _Cell(_summary(self._values, odds[output], declared), _weight(odds[output], declared))
        # A record or a measure comes as the odds of each of its parts.
        prefix = f"{output}."
        parts = {path.removeprefix(prefix): odds[path] for path in odds if path.startswith(prefix)}
        likeliest = {name: encode(max(chances, key=chances.__getitem__)) for name, chances in parts.items()}
        sign = "" if all(len(chances) == 1 for chances in parts.values()) else "≈ "
        return _Cell((sign, self._values.inline(likeliest or None, declared)))


def grid_blocks(view: View, grid: GridEntry, *, explained: bool = True) -> list[Block]:
    language, values, rule = view.language, Values(view, grid["id"]), view.store.rule(grid["rule"])
    names = names_of(rule)
    down, across = rule["inputs"][grid["rows"]], rule["inputs"][grid["columns"]]
    all_rows, all_columns = _axis(view, grid, grid["rows"], down), _axis(view, grid, grid["columns"], across)
    rows, columns = all_rows[: limits.GRID_ROWS], all_columns[: limits.GRID_COLUMNS]

    cells = _Cells(values, grid, names)
    corner = language.label(down, grid["rows"])
    if grid["columns"] in grid.get("numbers", ()):
        # Bare figures do not say what they count.
        corner = (corner, " ↓ ", language.label(across, grid["columns"]), " →")
    labels = [corner, *(values.inline(column, across) for column in columns)]
    body = [[_Cell(values.inline(row, down)), *(cells.at(row, column) for column in columns)] for row in rows]
    output = language.label(names[grid["show"]], grid["show"])
    note = language.say("grid-of", output=output, rule=language.link(rule["id"]))
    if is_cut := (rows, columns) != (all_rows, all_columns):
        note = (note, " ", language.phrase("grid-cut", rows=len(rows), columns=len(columns)))
    style: Literal["", "grid"] = "" if names[grid["show"]]["type"] in ("text", "prose") else "grid"
    blocks: list[Block] = [Table([Column(label) for label in labels], _shaded(body), style)]
    if explained or is_cut:
        blocks.append(Paragraph(note, "aside"))
    if cells.failures:
        row, column, error = cells.failures[0]
        count = language.phrase("grid-fails", count=len(cells.failures), sign=_FAILED)
        example = language.say(
            "grid-failure",
            row=values.inline(row, down),
            column=values.inline(column, across),
            error=error.in_language(language.words_lang).message,
        )
        blocks.append(Paragraph((count, " ", example), "notice"))
    return blocks
