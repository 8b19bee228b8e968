"""A sweep, or the differences between two, as a table, as CSV or as JSON."""

from __future__ import annotations

import csv
import io
from collections.abc import Sequence
from fractions import Fraction
from itertools import zip_longest
from typing import NamedTuple

from sortilege.cli import common
from sortilege.cli.results import decimal, percent
from sortilege.cli.sweeps import Difference, Figure, Row
from sortilege.diagnostics import message
from sortilege.runtime.errors import Refused
from sortilege.runtime.phrases import phrase
from sortilege.runtime.store import Store
from sortilege.runtime.values import spell_key
from sortilege.spreadsheet.cells import guard

_ABSENT = "-"


class _Line(NamedTuple):
    """A `remark` follows the last cell, and widens no column."""

    cells: list[str]
    remark: str = ""


def _failure_json(row: Row) -> dict[str, object]:
    if isinstance(row.failure, Refused):
        return {"refused": {"id": row.failure.id, "message": row.failure.message}}
    return {"error": {"code": row.failure.code, "message": row.failure.message}} if row.failure else {}


def _figure_json(figure: Figure) -> dict[str, object]:
    return {figure.type: str(figure.value)} | ({"unit": figure.unit} if figure.unit else {})


def print_rows_json(rows: Sequence[Row], outputs: Sequence[str]) -> None:
    def answer(row: Row) -> dict[str, object]:
        figures = {name: _figure_json(row.figures[name]) for name in outputs if name in row.figures}
        return _failure_json(row) or {"outputs": figures}

    common.print_json({"rows": [{"inputs": row.inputs} | answer(row) for row in rows]})


def print_differences_json(differences: Sequence[Difference]) -> None:
    def as_json(difference: Difference) -> dict[str, object]:
        versions = zip((difference.before, difference.after), difference.figures, strict=True)
        before, after = (
            _figure_json(figure) if figure else _failure_json(row) or None for row, figure in versions
        )
        return {
            "inputs": difference.after.inputs,
            "output": difference.output,
            "before": before,
            "after": after,
            "difference": None if difference.amount is None else str(difference.amount),
        }

    common.print_json({"rows": list(map(as_json, differences))})


class _SweepReport:
    """What a table and CSV share: the words for an input and for a row that has no figures."""

    def __init__(self, store: Store, swept: Sequence[str], lang: str) -> None:
        self._store = store
        self.swept = swept
        self.lang = lang

    def inputs(self, row: Row) -> list[str]:
        return [self._short(spell_key(value)) for value in row.inputs.values()]

    def _short(self, text: str) -> str:
        """An entry goes by the end of its id, unless another of its kind has the same."""
        if text not in self._store.entries:
            return text
        return text.rpartition("/")[2] if self._store.is_only_one_named(text) else text

    def failure(self, row: Row) -> str:
        if isinstance(row.failure, Refused):
            return message("cli.refused", self.lang, id=row.failure.id, text=row.failure.message)
        return message("cli.error", self.lang, text=row.failure.message) if row.failure else ""


class TableReport(_SweepReport):
    def _figure(self, figure: Figure | None) -> str:
        if figure is None:
            return _ABSENT
        if figure.type == "chance":
            return f"{percent(figure.value, self.lang)} %"
        return f"{decimal(figure.value, self.lang)} {figure.unit}".rstrip()

    def _print(self, lines: list[_Line], labels: int) -> None:
        """The first line has every column, and the first `labels` columns are words."""
        columns = zip_longest(*(line.cells for line in lines), fillvalue="")
        widths = [max(map(len, column)) for column in columns]
        for cells, remark in lines:
            aligned = [
                (cell.ljust if at < labels else cell.rjust)(widths[at]) for at, cell in enumerate(cells)
            ]
            common.say("  ".join([*aligned, remark]).rstrip())

    def print_rows(self, rows: Sequence[Row], outputs: Sequence[str]) -> None:
        answered = [row for row in rows if not row.failure]
        # A column that never changes would only widen the table.
        constant = [name for name in outputs if len({row.figures.get(name) for row in answered}) == 1]
        constant = constant if len(constant) < len(outputs) else []
        columns = [name for name in outputs if name not in constant]
        lines = [_Line([*self.swept, *columns])]
        for row in rows:
            figures = [] if row.failure else [self._figure(row.figures.get(name)) for name in columns]
            lines.append(_Line(self.inputs(row) + figures, self.failure(row)))
        self._print(lines, len(self.swept))
        if constant:
            same = phrase("semicolon", self.lang).join(
                f"{name} {self._figure(answered[0].figures.get(name))}" for name in constant
            )
            common.say("\n" + message("sweep.everywhere", self.lang, figures=same))

    def print_differences(self, differences: Sequence[Difference]) -> None:
        heads = [message(f"sweep.{name}", self.lang) for name in ("output", "before", "after", "difference")]
        changes = [difference for difference in differences if difference.is_change]
        if changes:
            self._print([_Line([*self.swept, *heads]), *map(self._change, changes)], len(self.swept) + 1)
        if unchanged := len(differences) - len(changes):
            common.say("\n" * bool(changes) + message("sweep.unchanged", self.lang, count=unchanged))

    def _change(self, change: Difference) -> _Line:
        inputs = self.inputs(change.after)
        if change.output is None:
            answered = message("sweep.answered", self.lang)
            return _Line(
                inputs, " → ".join(self.failure(row) or answered for row in (change.before, change.after))
            )
        (old, new), amount = change.figures, change.amount
        gap = _ABSENT
        if new and amount:
            gap = ("+" if amount > 0 else "-") + self._figure(new._replace(value=abs(amount)))
        return _Line([*inputs, change.output, self._figure(old), self._figure(new), gap])


class CsvReport(_SweepReport):
    """A chance is a number from 0 to 1. In French, Excel expects semicolons and decimal commas."""

    def _number(self, number: Fraction | None) -> str:
        return (
            "" if number is None else f"{float(number):.10g}".replace(".", "," if self.lang == "fr" else ".")
        )

    def _figure(self, row: Row, figure: Figure | None) -> str:
        if row.failure:
            return (
                f"refused: {row.failure.id}"
                if isinstance(row.failure, Refused)
                else f"error: {row.failure.code}"
            )
        return f"{self._number(figure.value)} {figure.unit}".rstrip() if figure else ""

    def inputs(self, row: Row) -> list[str]:
        cells = zip(row.inputs.values(), super().inputs(row), strict=True)
        return [guard(cell) if isinstance(value, str) else cell for value, cell in cells]

    def _print(self, lines: list[list[str]]) -> None:
        text = io.StringIO()
        csv.writer(text, delimiter=";" if self.lang == "fr" else ",", lineterminator="\n").writerows(lines)
        common.say(text.getvalue().removesuffix("\n"))

    def print_rows(self, rows: Sequence[Row], outputs: Sequence[str]) -> None:
        # A refusal needs a cell, even if no row has a figure.
        outputs = outputs or ["result"]
        lines = [
            self.inputs(row) + [self._figure(row, row.figures.get(name)) for name in outputs] for row in rows
        ]
        self._print([[*self.swept, *outputs], *lines])

    def print_differences(self, differences: Sequence[Difference]) -> None:
        lines = [[*self.swept, "output", "before", "after", "difference"]]
        for difference in differences:
            versions = map(self._figure, (difference.before, difference.after), difference.figures)
            gap = self._number(difference.amount)
            lines.append([*self.inputs(difference.after), difference.output or "", *versions, gap])
        self._print(lines)
