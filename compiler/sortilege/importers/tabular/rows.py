"""The rows of a table, as entries."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from sortilege.diagnostics import Phrase, Report, Span
from sortilege.importers.numbers import decimal_mark
from sortilege.importers.table import Cell, Row, Table
from sortilege.importers.tabular.cells import BadCell, CellReader, fault_of
from sortilege.importers.tabular.names import Names
from sortilege.importers.tabular.targets import Target
from sortilege.model.declarations import Declaration, RecordType, is_required
from sortilege.spreadsheet.headers import TEXT, FieldPath, as_header


class _Versions(dict[str, str]):
    """A text, by language."""


class _Positions(dict[int, Any]):
    """A list whose items come from numbered columns."""


@dataclass
class RowValues:
    """The values that one row gives, and the cell that each came from."""

    row: Row
    values: dict[str, Any] = field(default_factory=dict)
    # The cells that no field took.
    comments: list[str] = field(default_factory=list)
    sources: dict[FieldPath, tuple[Cell, str]] = field(default_factory=dict)

    def origin(self, field_path: FieldPath) -> tuple[Span, Phrase]:
        for length in range(len(field_path), 0, -1):
            for filled, (cell, header) in self.sources.items():
                if filled[:length] == field_path[:length]:
                    return self.row.span(cell), self.row.place(cell, header)
        return self.row.span(), self.row.place()


@dataclass(frozen=True)
class Languages:
    """`plain` is the language of the columns that name none, and `pack` are the pack's own."""

    plain: str
    pack: Sequence[str]


class RowReader:
    def __init__(
        self,
        table: Table,
        targets: dict[int, Target | None],
        entry: RecordType,
        names: Names,
        languages: Languages,
        report: Report,
    ) -> None:
        self.table = table
        self.targets = targets
        self.entry = entry
        self.names = names
        self.languages = languages
        self.report = report
        verbatim = any(target and target.is_markdown for target in targets.values())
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
                if (
                    target.declared["type"] in ("text", "prose", "choice")
                    and not target.holds_ids
                    and all(cell.fault == "maybe-date" for cell in cells)
                ):
                    self.all_dates.add(at)

    def read(self, row: Row) -> RowValues:
        result, before = RowValues(row), len(self.report)
        failed: set[str | int] = set()
        for at, cell in sorted(row.cells.items()):
            header, target = self.table.headers[at], self.targets.get(at)
            if target is None:
                if at in self.targets:
                    result.comments.append(f"{header}: {cell.text}")
                continue
            try:
                self._take(result, at, cell, target)
            except BadCell as bad:
                failed.add(target.field_path[0])
                place = row.place(cell, header)
                self.report.add(
                    f"import-cell/{bad.variant}",
                    row.span(cell),
                    nearest=bad.nearest,
                    place=place,
                    **bad.details,
                )
            while self.names.lost_links:
                lost = self.names.lost_links.pop()
                self.report.add(
                    "import-skipped/link", row.span(cell), place=row.place(cell, header), name=lost
                )
        self._report_missing(row, result.values, self.entry, (), failed)
        if not self.report.has_errors(before):
            result.values = self._tidied(result.values, self.entry)
        return result

    def _take(self, result: RowValues, at: int, cell: Cell, target: Target) -> None:
        reader = self.readers[at]
        if (cell.fault or not reader.verbatim) and (fault := fault_of(cell, all_dates=at in self.all_dates)):
            raise BadCell(fault, cell.text)
        value = reader.read(cell)
        if value is None:
            return
        field_path = target.field_path
        if target.declared["type"] in ("text", "prose"):
            field_path = (*field_path, target.lang or self.languages.plain)
        holder: Any = result.values
        for position, key in enumerate(field_path[:-1], 1):
            is_text = position == len(target.field_path)
            holder = holder.setdefault(
                key, _Versions() if is_text else _Positions() if isinstance(field_path[position], int) else {}
            )
            if not isinstance(holder, dict):
                raise BadCell("twice", cell.text, name=as_header(field_path[:position]))
        if isinstance(holder.get(field_path[-1]), list) and isinstance(value, list):
            holder[field_path[-1]] += value
        elif holder.setdefault(field_path[-1], value) != value:
            raise BadCell("twice", cell.text, name=str(target))
        result.sources[field_path] = (cell, self.table.headers[at])

    def _report_missing(
        self, row: Row, values: Any, declared: RecordType, field_path: FieldPath, failed: set[str | int]
    ) -> None:
        for name, part in declared["fields"].items():
            inner = (*field_path, name)
            if name in values:
                if part["type"] == "record" and isinstance(values[name], dict):
                    self._report_missing(row, values[name], part, inner, failed)
            elif inner[0] not in failed and is_required(part):
                at = next(
                    (
                        at
                        for at, target in self.targets.items()
                        if target and target.field_path[: len(inner)] == inner
                    ),
                    None,
                )
                cell = (
                    None if at is None or not self.table.letter(at) else Cell("", self.table.spans[at].column)
                )
                place = row.place(cell, "" if at is None else self.table.headers[at])
                self.report.add(
                    "import-cell/empty",
                    row.span(cell),
                    place=place,
                    name=part.get("label") or as_header(inner),
                )

    def _tidied(self, value: Any, declared: Declaration) -> Any:
        """In the order that the kind declares, with a lone language written the short way."""
        if isinstance(value, _Versions):
            if list(value) == [self.languages.pack[0]]:
                return value[self.languages.pack[0]]
            return {lang: value[lang] for lang in (*self.languages.pack, *value) if lang in value}
        if declared["type"] == "list" and isinstance(value, _Positions):
            return [self._tidied(value[at], declared["of"]) for at in sorted(value)]
        if not isinstance(value, dict):
            return value
        if declared["type"] == "record":
            tidied = {
                name: self._tidied(value[name], part)
                for name, part in declared["fields"].items()
                if name in value
            }
            # A box left unticked needs no line.
            return {
                name: part
                for name, part in tidied.items()
                if not (part is False and declared["fields"][name].get("default") is False)
            }
        if declared["type"] == "map":
            return {key: self._tidied(part, declared["of"]) for key, part in value.items()}
        # What is left is a formula in a map, which may come with a label.
        if "label" in value:
            return {key: self._tidied(part, TEXT) for key, part in value.items()}
        return value["formula"]
