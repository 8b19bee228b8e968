"""The layout of a rule's states: one column for each value that a later step will read."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from operator import itemgetter
from typing import NamedTuple, TypeAlias

from sortilege.runtime.closures import Closure
from sortilege.runtime.odds.nodes import Node

# The number of the value in each column.
State: TypeAlias = tuple[int, ...]
Pick: TypeAlias = Callable[[State], State]


class Work(NamedTuple):
    """How a step is solved. Plans that solve a step alike have equal works, and share the results."""

    step: str
    # The columns that it adds: the step itself, or its summaries.
    adds: tuple[str, ...]
    # The columns that it reads, and the names without dice.
    columns: tuple[str, ...]
    fixed: tuple[str, ...]
    # A step that throws no dice of its own has a closure, and any other has a node.
    node: Node | None
    closure: Closure | None
    cost: int


class Stage(NamedTuple):
    work: Work
    read: Pick
    kept: Pick
    width: int


def pick(columns: Sequence[str], wanted: Sequence[str]) -> Pick:
    places = [columns.index(name) for name in wanted]
    # With fewer than two places, only a slice gives a tuple.
    return (
        itemgetter(*places) if len(places) > 1 else itemgetter(slice(sum(places), sum(places) + len(places)))
    )


def laid_out(works: list[Work], results: list[str]) -> tuple[list[Stage], list[str]]:
    """A column leaves the states once no later step reads it."""
    last_read = {column: position for position, work in enumerate(works) for column in work.columns}
    stages: list[Stage] = []
    columns: list[str] = []
    for position, work in enumerate(works):
        kept = [column for column in columns if column in results or last_read.get(column, -1) > position]
        stages.append(Stage(work, pick(columns, work.columns), pick(columns, kept), len(columns)))
        columns = [*kept, *work.adds]
    return stages, columns
