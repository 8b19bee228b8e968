"""Works out each grid, so that its author hears of a cell that the book could not fill."""

from __future__ import annotations

from itertools import product

from sortilege import limits
from sortilege.compiling.evaluate.live_store import FaultElsewhere, LiveStore
from sortilege.compiling.evaluate.messages import in_every_language
from sortilege.diagnostics import Report
from sortilege.model.declarations import Declaration
from sortilege.model.entries import GridEntry
from sortilege.model.parts import options_of
from sortilege.runtime.errors import Refused, RuleError, UnknownEntry
from sortilege.runtime.odds import Solver
from sortilege.runtime.values import decode


def check_grids(store: LiveStore, report: Report) -> None:
    for full_id, entry in store.core.entries.items():
        if entry["kind"] == "grid" and full_id not in store.core.hidden and entry["rule"] in store.entries:
            _check_grid(store, entry, report)


def _check_grid(store: LiveStore, grid: GridEntry, report: Report) -> None:
    """Only the first cell that fails is reported, since the others usually fail for the same reason."""
    rule = store.evaluator.rule(grid["rule"])
    given = rule.defaults | {name: decode(value, rule.inputs[name]) for name, value in grid["given"].items()}
    rows, columns = (
        grid.get("numbers", {}).get(name) or _values_of(store, rule.inputs[name])
        for name in (grid["rows"], grid["columns"])
    )
    for row, column in product(rows[: limits.GRID_ROWS], columns[: limits.GRID_COLUMNS]):
        try:
            Solver(store.evaluator).odds(rule, given | {grid["rows"]: row, grid["columns"]: column})
        except (Refused, UnknownEntry, FaultElsewhere):
            # A refusal is an answer, and an entry that has an error is reported in its own place.
            continue
        except RuleError as error:
            place = store.core.nodes[grid["id"]].values["rule"].span
            report.add("grid-cell-fails", place, row=row, column=column, why=in_every_language(error))
            return


def _values_of(store: LiveStore, declared: Declaration) -> list[str]:
    if declared["type"] != "ref":
        return [option["id"] for option in options_of(declared)]
    return list(store.members(declared["to"]))
