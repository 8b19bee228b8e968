"""A grid: one output of a rule, solved for each pair of two of its inputs."""

from __future__ import annotations

from fractions import Fraction
from functools import partial
from itertools import product
from typing import Literal, NamedTuple

from sortilege import limits
from sortilege.book.grid_odds import CellOdds, Cells, Chances
from sortilege.book.prose.tree import Block, Column, Inline, Paragraph, Shaded, Table
from sortilege.book.views.values import NOTHING, Values, percentage
from sortilege.book.views.view import View
from sortilege.model.declarations import Declaration, Stored
from sortilege.model.entries import GridEntry
from sortilege.model.parts import options_of
from sortilege.runtime.declared import names_of
from sortilege.runtime.errors import RuleError
from sortilege.runtime.values import MarkedText, Value, encode

_DARKEST_SHADE = 4
_FAILED = "⚠"


class _Cell(NamedTuple):
    shown: Inline
    # What it is shaded by.
    weight: Fraction | None = None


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


def _cell(values: Values, odds: CellOdds, output: str, declared: Declaration) -> _Cell:
    if odds is None or isinstance(odds, RuleError):
        return _Cell(_FAILED if odds else NOTHING)
    if output in odds:
        return _Cell(_summary(values, odds[output], declared), _weight(odds[output], declared))
    # A record or a measure comes as the odds of each of its parts.
    prefix = f"{output}."
    parts = {path.removeprefix(prefix): odds[path] for path in odds if path.startswith(prefix)}
    likeliest = {name: encode(max(chances, key=chances.__getitem__)) for name, chances in parts.items()}
    sign = "" if all(len(chances) == 1 for chances in parts.values()) else "≈ "
    return _Cell((sign, values.inline(likeliest or None, declared)))


def grid_blocks(view: View, grid: GridEntry, *, explained: bool = True) -> list[Block]:
    language, values, rule = view.language, Values(view, grid["id"]), view.store.rule(grid["rule"])
    names = names_of(rule)
    down, across = rule["inputs"][grid["rows"]], rule["inputs"][grid["columns"]]
    all_rows, all_columns = _axis(view, grid, grid["rows"], down), _axis(view, grid, grid["columns"], across)
    rows, columns = all_rows[: limits.GRID_ROWS], all_columns[: limits.GRID_COLUMNS]

    odds = view.index.grid_odds(Cells(grid["id"], tuple(sorted(rows)), tuple(sorted(columns))))
    cell = partial(_cell, values, output=grid["show"], declared=names[grid["show"]])
    corner = language.label(down, grid["rows"])
    if grid["columns"] in grid.get("numbers", ()):
        # Bare figures do not say what they count.
        corner = (corner, " ↓ ", language.label(across, grid["columns"]), " →")
    labels = [corner, *(values.inline(column, across) for column in columns)]
    body = [
        [_Cell(values.inline(row, down)), *(cell(odds[row, column]) for column in columns)] for row in rows
    ]
    output = language.label(names[grid["show"]], grid["show"])
    note = language.say("grid-of", output=output, rule=language.link(rule["id"]))
    if is_cut := (rows, columns) != (all_rows, all_columns):
        note = (note, " ", language.phrase("grid-cut", rows=len(rows), columns=len(columns)))
    style: Literal["", "grid"] = "" if names[grid["show"]]["type"] in ("text", "prose") else "grid"
    blocks: list[Block] = [Table([Column(label) for label in labels], _shaded(body), style)]
    if explained or is_cut:
        blocks.append(Paragraph(note, "aside"))
    failures = [(*at, error) for at in product(rows, columns) if isinstance(error := odds[at], RuleError)]
    if failures:
        row, column, error = failures[0]
        count = language.phrase("grid-fails", count=len(failures), sign=_FAILED)
        example = language.say(
            "grid-failure",
            row=values.inline(row, down),
            column=values.inline(column, across),
            error=error.in_language(language.words_lang).message,
        )
        blocks.append(Paragraph((count, " ", example), "notice"))
    return blocks
