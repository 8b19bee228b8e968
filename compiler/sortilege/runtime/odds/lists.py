"""Operations that read a list without needing all of it, such as a sum, a count or the highest item."""

from __future__ import annotations

from collections.abc import Callable
from operator import and_, or_
from typing import TYPE_CHECKING

from sortilege.model.trees import Tree
from sortilege.runtime.evaluate import Scope
from sortilege.runtime.odds.folds import Reader, fold
from sortilege.runtime.odds.shapes import shape_of
from sortilege.runtime.odds.tallies import Kept, Tally, Total, Window
from sortilege.runtime.odds.throws import add
from sortilege.runtime.odds.weights import Weights
from sortilege.runtime.pools import item_at
from sortilege.runtime.values import Value

if TYPE_CHECKING:
    from sortilege.runtime.odds.formulas import Compiler
    from sortilege.runtime.odds.nodes import Node
    from sortilege.runtime.odds.solver import Solver


def _itself(value: Value) -> Value:
    return value


# The figure for an empty list, how two figures join, and what an item is worth.
_TOTALS = {
    "sum": (0, add, _itself),
    "size": (0, add, lambda _: 1),
    "any": (False, or_, _itself),
    "all": (True, and_, _itself),
}


def reading(compiler: Compiler, tree: Tree) -> Node | None:
    """The node for an operation that a tally can do, or None for any other."""
    match tree:
        case ["sum" | "size" | "any" | "all" as operation, items]:
            return _read(compiler, items, None, lambda solver, _: Total(solver, *_TOTALS[operation]))
        case ["in", wanted, items] if compiler.is_fixed(wanted):
            return _read(
                compiler,
                items,
                wanted,
                lambda solver, value: Total(solver, False, or_, lambda item: item == value),
            )
        case ["pool" | "draw" | "throws" | "sorted", *_]:
            return _window(compiler, tree, None)
        case ["without", _, _] if shape_of(compiler, tree).can_be_dealt:
            return _window(compiler, tree, None)
        case ["highest" | "lowest" as end, items, size]:
            return _window(compiler, items, size, is_highest=end == "highest")
        case ["top" | "first" | "bottom" as end, items]:
            return _window(compiler, items, 1, item_at, is_highest=end != "bottom")
        case ["at", items, place]:
            return _window(compiler, items, place, item_at)
    return None


def _window(
    compiler: Compiler,
    items: Tree,
    size: Tree,
    finish: Callable[[Value, Value], Value] | None = None,
    *,
    is_highest: bool = True,
) -> Node | None:
    shape = shape_of(compiler, items)
    if not shape.is_sorted or not compiler.is_fixed(size):
        return None

    def tally(solver: Solver, count: int | None) -> Tally:
        return Kept(solver, Window(shape.order, is_highest, count and max(count, 0)))

    return _read(compiler, items, size, tally, finish)


def _read(
    compiler: Compiler,
    items: Tree,
    figure: Tree,
    make: Callable[[Solver, Value], Tally],
    finish: Callable[[Value, Value], Value] | None = None,
) -> Node:
    """`figure` is the operation's other operand, which has no dice. `make` and `finish` get its value."""
    closure, facts = compiler.planner.closure(figure), compiler.planner.facts.of(figure)

    def tally(scope: Scope, solver: Solver) -> Tally:
        return make(solver, solver.evaluate(closure, facts.cost, scope))

    summarise = fold(compiler, items, Reader(tally, frozenset(facts.uses)))

    def solve(scope: Scope, solver: Solver) -> Weights:
        value = solver.evaluate(closure, facts.cost, scope)
        summaries = summarise(scope, solver, make(solver, value))
        return solver.map(summaries, lambda summary: finish(summary[0], value) if finish else summary[0])

    return solve
