"""Operations that read a list without needing all of it, such as a sum, a count or the highest item."""

from __future__ import annotations

from collections.abc import Callable
from functools import reduce
from operator import and_, or_
from typing import TYPE_CHECKING, NamedTuple

from sortilege.model.trees import Tree, binders_of, map_operands
from sortilege.runtime.evaluate import Scope
from sortilege.runtime.odds.folds import Fold, Reader, fold
from sortilege.runtime.odds.shapes import may_be_too_long, shape_of
from sortilege.runtime.odds.tallies import Kept, Tally, Total, Window, size_tally
from sortilege.runtime.odds.weights import Weights
from sortilege.runtime.pools import item_at
from sortilege.runtime.values import Value, add

if TYPE_CHECKING:
    from sortilege.runtime.odds.formulas import Compiler
    from sortilege.runtime.odds.nodes import Node
    from sortilege.runtime.odds.solver import Solver


def _itself(value: Value) -> Value:
    return value


class _Reading(NamedTuple):
    items: Tree
    # It gets the value of `figure`, which is the operation's other operand and has no dice.
    make: Callable[[Solver, Value], Tally]
    figure: Tree = None
    # The operation that gives the reading of two lists end to end, from the reading of each.
    join: str | None = None
    # Whether the result is the item at the place `figure` in the summary.
    picks: bool = False


def _reading(compiler: Compiler, tree: Tree) -> _Reading | None:
    match tree:
        case ["sum", items]:
            return _Reading(items, lambda solver, _: Total(solver, 0, add, _itself), join="+")
        case ["size", items]:
            return _Reading(items, lambda solver, _: size_tally(solver), join="+")
        case ["any", items]:
            return _Reading(items, lambda solver, _: Total(solver, False, or_, _itself), join="or")
        case ["all", items]:
            return _Reading(items, lambda solver, _: Total(solver, True, and_, _itself), join="and")
        case ["in", wanted, items] if compiler.is_fixed(wanted):
            return _Reading(
                items,
                lambda solver, value: Total(solver, False, or_, lambda item: item == value),
                wanted,
                "or",
            )
        case ["pool" | "draw" | "throws" | "sorted", *_]:
            return _window(compiler, tree, None)
        case ["without", _, _] if shape_of(compiler, tree).can_be_dealt:
            return _window(compiler, tree, None)
        case ["highest" | "lowest" as end, items, size]:
            return _window(compiler, items, size, is_highest=end == "highest")
        case ["top" | "first" | "bottom" as end, items]:
            return _window(compiler, items, 1, picks=True, is_highest=end != "bottom")
        case ["at", items, place]:
            return _window(compiler, items, place, picks=True)
    return None


def _window(
    compiler: Compiler, items: Tree, size: Tree, *, picks: bool = False, is_highest: bool = True
) -> _Reading | None:
    shape = shape_of(compiler, items)
    if not shape.is_sorted or not compiler.is_fixed(size):
        return None

    def tally(solver: Solver, count: int | None) -> Tally:
        return Kept(solver, Window(shape.order, is_highest, count and max(count, 0)))

    return _Reading(items, tally, size, picks=picks)


def _fold_of(compiler: Compiler, reading: _Reading) -> Fold:
    closure, facts = compiler.planner.closure(reading.figure), compiler.planner.facts.of(reading.figure)

    def tally(scope: Scope, solver: Solver) -> Tally:
        return reading.make(solver, solver.evaluate(closure, facts.cost, scope))

    return fold(compiler, reading.items, Reader(tally, frozenset(facts.uses)))


def tallying(compiler: Compiler, tree: Tree) -> Node | None:
    """The node for an operation that a tally can do, or None for any other."""
    reading = _reading(compiler, tree)
    if reading is None:
        return None
    closure, cost = compiler.planner.closure(reading.figure), compiler.planner.facts.of(reading.figure).cost
    summarise = _fold_of(compiler, reading)

    def solve(scope: Scope, solver: Solver) -> Weights:
        value = solver.evaluate(closure, cost, scope)
        summaries = summarise(scope, solver, reading.make(solver, value))
        return solver.map(summaries, lambda slots: item_at(slots[0], value) if reading.picks else slots[0])

    return solve


def reading_summaries(compiler: Compiler, tree: Tree) -> Tree:
    """The formula, with each tally that earlier steps can make in full replaced by a read of their summaries.

    Most formulas that read a pool are then left with no dice, and are simply evaluated.
    """
    if not compiler.reads_pool(tree):
        return tree
    reading = _reading(compiler, tree)
    if reading is None:
        inside = compiler.inside(*binders_of(tree))
        return map_operands(
            tree, lambda operand, role: reading_summaries(inside if role == "repeated" else compiler, operand)
        )
    if not _is_made_of_steps(compiler, reading.items, can_join=bool(reading.join)):
        return tree
    asked = len(compiler.pools.summaries)
    _fold_of(compiler, reading)
    figures = [["first", summary] for summary in compiler.pools.summaries[asked:]]
    joined = reduce(lambda left, right: [reading.join, left, right], figures) if reading.join else figures[0]
    return ["at", joined, reading.figure] if reading.picks else joined


def _is_made_of_steps(compiler: Compiler, items: Tree, *, can_join: bool) -> bool:
    """Whether every item of a list comes from a pool that a step throws, whatever the roll."""
    match items:
        case ["name", name]:
            return compiler.is_pool(name)
        case ["sorted", source, _] | ["each", _, source, _]:
            sources = [source]
        case ["concat", *sources] if can_join:
            pass
        case _:
            return False
    return not may_be_too_long(compiler, items) and all(
        _is_made_of_steps(compiler, source, can_join=can_join) for source in sources
    )
