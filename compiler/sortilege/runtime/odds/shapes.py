"""What the form of a formula tells about the list that it gives."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from sortilege.model.trees import Tree
from sortilege.runtime import limits
from sortilege.runtime.pools import Order
from sortilege.runtime.values import Record

if TYPE_CHECKING:
    from sortilege.runtime.odds.formulas import Compiler


class Shape(NamedTuple):
    # Whether the list is sure to be sorted, and how.
    is_sorted: bool = False
    order: Order = None
    # Whether it comes so directly from dice or decks that its faces can be dealt out one by one.
    can_be_dealt: bool = False
    # Whether its size is then known before the dealing starts.
    has_size: bool = False


_UNKNOWN = Shape()


def shape_of(compiler: Compiler, tree: Tree) -> Shape:
    match tree:
        case ["name", name] if compiler.is_pool(name):
            return compiler.pools.shapes[name]
        case ["pool" | "draw" | "throws" as operation, _, _, order]:
            is_dealt = operation != "throws"
            return Shape(True, compiler.planner.evaluator.evaluate(order, {}), is_dealt, is_dealt)
        case ["sorted", items, order]:
            shape = shape_of(compiler, items)
            return shape._replace(is_sorted=True, order=compiler.planner.evaluator.evaluate(order, {}))
        case ["highest" | "lowest", items, _]:
            return Shape(*shape_of(compiler, items)[:2])
        case ["each", name, items, ["if", _, ["list", ["name", kept]], ["list"]]] if kept == name:
            return Shape(*shape_of(compiler, items)[:2])
        case ["sets", items] if (shape := shape_of(compiler, items)).is_sorted:
            return Shape(True, Record(size=None, face=shape.order))
        case ["concat", _, _]:
            return Shape(False, None, *_dealing(compiler, tree))
        case ["without", items, _]:
            return Shape(*shape_of(compiler, items)[:2], *_dealing(compiler, tree))
        case ["if", _, yes, no]:
            one, other = shape_of(compiler, yes), shape_of(compiler, no)
            is_sorted = one.is_sorted and one[:2] == other[:2]
            can_be_dealt = one.can_be_dealt and other.can_be_dealt
            return Shape(is_sorted, one.order, can_be_dealt, one.has_size and other.has_size)
    return _UNKNOWN


def may_be_too_long(compiler: Compiler, tree: Tree) -> bool:
    """Whether this operation may give more items than a list can hold, although its operands do not."""
    return _unchecked_length(compiler, tree) > limits.LIST_SIZE


def most_items(compiler: Compiler, tree: Tree) -> int:
    return min(_unchecked_length(compiler, tree), limits.LIST_SIZE)


def _unchecked_length(compiler: Compiler, tree: Tree) -> int:
    match tree:
        case ["name", name] if compiler.is_pool(name):
            return compiler.pools.most_items[name]
        case ["list", *items]:
            return len(items)
        case ["pool" | "draw", count, _, _]:
            return _at_most(count, limits.DICE)
        case ["throws", count, die, _]:
            return _at_most(count, limits.DICE) * _most_faces(die)
        case ["each", _, items, body]:
            return most_items(compiler, items) * most_items(compiler, body)
        case ["concat", left, right]:
            return most_items(compiler, left) + most_items(compiler, right)
        case ["if", _, yes, no]:
            return max(most_items(compiler, yes), most_items(compiler, no))
        case ["sorted" | "highest" | "lowest" | "sets" | "unique" | "without", items, *_]:
            return most_items(compiler, items)
    return limits.LIST_SIZE


def _most_faces(die: Tree) -> int:
    """How many faces one die may leave on the table."""
    match die:
        case ["explode", inner, _, times]:
            return _most_faces(inner) * (1 + _at_most(times, limits.EXTRA_THROWS))
        case ["reroll", inner, _, _]:
            return _most_faces(inner)
    return 1


def _at_most(figure: Tree, limit: int) -> int:
    return figure if isinstance(figure, int) else limit


def _dealing(compiler: Compiler, tree: Tree) -> tuple[bool, bool]:
    """Whether a list is made only of pools, draws and known lists, and whether none is taken from another."""
    if compiler.is_fixed(tree) or tree[0] in ("pool", "draw"):
        return True, True
    if tree[0] == "sorted":
        return _dealing(compiler, tree[1])
    if tree[0] not in ("concat", "without"):
        return False, False
    left, right = _dealing(compiler, tree[1]), _dealing(compiler, tree[2])
    return left[0] and right[0], left[1] and right[1] and tree[0] == "concat"
