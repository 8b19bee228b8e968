"""The odds of each cell of a grid, which every language and every page that shows it share."""

from __future__ import annotations

from collections.abc import Mapping
from fractions import Fraction
from itertools import product
from typing import NamedTuple, TypeAlias

from sortilege.model.entries import is_content
from sortilege.runtime.declared import names_of
from sortilege.runtime.errors import Refused, RuleError
from sortilege.runtime.evaluate import Evaluator
from sortilege.runtime.odds import Solver
from sortilege.runtime.store import Store
from sortilege.runtime.values import Value, decode

Chances: TypeAlias = Mapping[Value, Fraction]
# The chances of each output, or why there are none. None stands for a refusal.
CellOdds: TypeAlias = Mapping[str, Chances] | RuleError | None

# A cell that uses up its budget takes seconds. After this many, the rest are not tried.
_MOST_EXHAUSTED = 3


class Cells(NamedTuple):
    grid: str
    rows: tuple[str | int, ...]
    columns: tuple[str | int, ...]


def solve_cells(store: Store, cells: Cells) -> dict[tuple[str | int, str | int], CellOdds]:
    grid, evaluator = store.entry(cells.grid), Evaluator(store)
    assert not is_content(grid) and grid["kind"] == "grid"
    rule, names = evaluator.rule(grid["rule"]), names_of(store.rule(grid["rule"]))
    given = rule.defaults | {name: decode(stored, names[name]) for name, stored in grid["given"].items()}
    solved: dict[tuple[str | int, str | int], CellOdds] = {}
    exhausted: list[RuleError] = []
    for row, column in product(cells.rows, cells.columns):
        if len(exhausted) == _MOST_EXHAUSTED:
            solved[row, column] = exhausted[0]
            continue
        inputs = given | {grid["rows"]: row, grid["columns"]: column}
        try:
            # A solver has the budget of one question, so each cell takes its own.
            solved[row, column] = Solver(evaluator).odds(rule, inputs)
        except Refused:
            solved[row, column] = None
        except RuleError as error:
            solved[row, column] = error.with_traceback(None)
            if error.code == "odds-too-large":
                exhausted.append(error)
    return solved
