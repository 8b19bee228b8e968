"""The rows of a table, as entries."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from sortilege.diagnostics import Phrase, Report, Span
from sortilege.importers.numbers import decimal_mark
from sortilege.importers.table import Cell, Route, Row, Table
from sortilege.importers.tabular.cells import BadCell, CellReader, fault_of
from sortilege.importers.tabular.columns import is_required
from sortilege.importers.tabular.names import Names
from sortilege.importers.tabular.targets import Target, spell_route
from sortilege.runtime.values import Declaration


class _Versions(dict[str, str]):
    """A text, by language."""


class _Positions(dict[int, Any]):
    """A list whose items come from numbered columns."""


@dataclass
class Arrival:
    row: Row
    values: dict[str, Any] = field(default_factory=dict)
    # The cells that no field took.
    remarks: list[str] = field(default_factory=list)
    sources: dict[Route, tuple[Cell, str]] = field(default_factory=dict)

    def origin(self, route: Route) -> tuple[Span, Phrase]:
        for length in range(len(route), 0, -1):
            for filled, (cell, header) in self.sources.items():
                if filled[:length] == route[:length]:
                    return self.row.span(cell), self.row.place(cell, header)
        return self.row.span(), self.row.place()


@dataclass(frozen=True)
class Tongues:
    """`plain` is the language of the columns that name none, and `pack` are the pack's own."""

    plain: str
    pack: Sequence[str]


class RowReader:
    def __init__(
        self,
        table: Table,
        targets: dict[int, Target | None],
        entry: Declaration,
        names: Names,
        tongues: Tongues,
        report: Report,
    ) -> None:
        self.table = table
        self.targets = targets
        self.entry = entry
        self.tongues = tongues
        self.report = report
        verbatim = any(it and it.marked for it in targets.values())
        self.readers: dict[int, CellReader] = {}
        self.all_dates: set[int] = set()
        for at, target in targets.items():
            if target:
                cells = table.column(at)
                self.readers[at] = CellReader(
                    replace(target, header=table.headers[at]),
                    names,
                    decimal_mark(cells),
                    table.decimal,
                    verbatim=verbatim,
                )
                if target.declared["type"] in ("text", "prose", "choice") and all(
                    it.fault == "maybe-date" for it in cells
                ):
                    self.all_dates.add(at)

    def read(self, row: Row) -> Arrival:
        arrival, before = Arrival(row), len(self.report)
        failed: set[str | int] = set()
        for at, cell in sorted(row.cells.items()):
            header, target = self.table.headers[at], self.targets.get(at)
            if target is None:
                arrival.remarks += [f"{header}: {cell.text}"] * (at in self.targets)
                continue
            try:
                self._take(arrival, at, cell, target)
            except BadCell as bad:
                failed.add(target.route[0])
                place = row.place(cell, header)
                self.report.add(
                    f"import-cell/{bad.variant}",
                    row.span(cell),
                    nearest=bad.nearest,
                    place=place,
                    **bad.details,
                )
        self._report_missing(row, arrival.values, self.entry, (), failed)
        if not self.report.has_errors(before):
            arrival.values = self._settled(arrival.values, self.entry)
        return arrival

    def _take(self, arrival: Arrival, at: int, cell: Cell, target: Target) -> None:
        reader = self.readers[at]
        if (cell.fault or not reader.verbatim) and (fault := fault_of(cell, all_dates=at in self.all_dates)):
            raise BadCell(fault, cell.text)
        value = reader.read(cell)
        if value is None:
            return
        route = target.route
        if target.declared["type"] in ("text", "prose"):
            route = (*route, target.lang or self.tongues.plain)
        holder: Any = arrival.values
        for position, key in enumerate(route[:-1], 1):
            is_text = position == len(target.route)
            holder = holder.setdefault(
                key, _Versions() if is_text else _Positions() if isinstance(route[position], int) else {}
            )
            if not isinstance(holder, dict):
                raise BadCell("twice", cell.text, name=spell_route(route[:position]))
        if isinstance(holder.get(route[-1]), list) and isinstance(value, list):
            holder[route[-1]] += value
        elif holder.setdefault(route[-1], value) != value:
            raise BadCell("twice", cell.text, name=str(target))
        arrival.sources[route] = (cell, self.table.headers[at])

    def _report_missing(
        self, row: Row, values: Any, declared: Declaration, route: Route, failed: set[str | int]
    ) -> None:
        for name, part in declared["fields"].items():
            inner = (*route, name)
            if name in values:
                if part["type"] == "record" and isinstance(values[name], dict):
                    self._report_missing(row, values[name], part, inner, failed)
            elif inner[0] not in failed and is_required(part):
                at = next(
                    (at for at, it in self.targets.items() if it and it.route[: len(inner)] == inner), None
                )
                cell = (
                    None if at is None or not self.table.letter(at) else Cell("", self.table.spans[at].column)
                )
                place = row.place(cell, "" if at is None else self.table.headers[at])
                self.report.add(
                    "import-cell/empty",
                    row.span(cell),
                    place=place,
                    name=part.get("label") or spell_route(inner),
                )

    def _settled(self, value: Any, declared: Declaration) -> Any:
        """In the order that the kind declares, with a lone language written the short way."""
        if isinstance(value, _Versions):
            if list(value) == [self.tongues.pack[0]]:
                return value[self.tongues.pack[0]]
            return {lang: value[lang] for lang in (*self.tongues.pack, *value) if lang in value}
        if isinstance(value, _Positions):
            return [self._settled(value[at], declared["of"]) for at in sorted(value)]
        if not isinstance(value, dict):
            return value
        if declared["type"] == "record":
            settled = {
                name: self._settled(value[name], it)
                for name, it in declared["fields"].items()
                if name in value
            }
            # A box left unticked needs no line.
            return {
                name: it
                for name, it in settled.items()
                if not (it is False and declared["fields"][name].get("default") is False)
            }
        if list(value) == ["formula"] and declared["type"] != "map":
            return value["formula"]
        return {key: self._settled(part, declared.get("of", declared)) for key, part in value.items()}
