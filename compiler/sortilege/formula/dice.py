"""Checks dice: their notation, and the functions that act on each die of a term."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from sortilege import limits
from sortilege.formula import nodes, types
from sortilege.formula.notation import joined_dice
from sortilege.formula.pools import order_of, pool_of
from sortilege.formula.problem import AlreadyReported, Problem
from sortilege.formula.scope import Scope, Typed, spelled_in
from sortilege.formula.types import INTEGER
from sortilege.formula.use import OwnCheck, Use
from sortilege.model.declarations import Declaration
from sortilege.model.operations import DEFAULT_TIMES
from sortilege.model.parts import item_type
from sortilege.model.trees import Tree

if TYPE_CHECKING:
    from sortilege.formula.checker import Checker


@dataclass(frozen=True)
class _Term:
    """Some dice of one kind."""

    count: Typed
    die: Tree
    face: Declaration
    # Nothing, or kh, kl, dh or dl and a number.
    keep: tuple[Tree, ...]


def fewest_of(count: Typed) -> int:
    return max(count.tree, 0) if isinstance(count.tree, int) else 0


def checked_count(checker: Checker, node: nodes.Node, scope: Scope, place: nodes.Node | None = None) -> Typed:
    count, place = checker.expect(node, scope, INTEGER), place or node
    if fewest_of(count) > limits.DICE:
        raise Problem("limit/dice", place.start, place.end, limit=limits.DICE)
    return count


def notation(checker: Checker, node: nodes.Dice, scope: Scope, hint: Declaration | None) -> Typed:
    return _thrown(_written_term(checker, node, scope, hint), node)


def _written_term(checker: Checker, node: nodes.Dice, scope: Scope, hint: Declaration | None) -> _Term:
    count = checked_count(checker, node.count, scope, node)
    die, face = _die(checker, node, scope, hint)
    if node.explodes:
        _need_numbers(face, node)
        die = ["explode", die, None, DEFAULT_TIMES["explode"]]
    keep = (node.keep[0], checker.expect(node.keep[1], scope, INTEGER).tree) if node.keep else ()
    return _Term(count, die, face, keep)


def _die(
    checker: Checker, node: nodes.Dice, scope: Scope, hint: Declaration | None
) -> tuple[Tree, Declaration]:
    """The kind of die, and the type of its faces. What stands after the `d` is a list of faces, or a size."""
    written = node.sides
    if isinstance(written, nodes.ListOf | nodes.Loop) or checker.probe(written, scope).type["type"] == "list":
        faces = checker.present_value(written, scope, hint and types.list_of(hint))
        if faces.tree == ["list"]:
            raise Problem("limit/sides", node.start, node.end, limit=limits.SIDES)
        return ["faces", faces.tree], checker.items_of(written, faces)
    sides = checker.expect(written, scope, INTEGER)
    if isinstance(sides.tree, int) and not 1 <= sides.tree <= limits.SIDES:
        raise Problem("limit/sides", node.start, node.end, limit=limits.SIDES)
    return ["die", sides.tree], INTEGER


def _has_numbers(face: Declaration) -> bool:
    return types.fits(face, types.NUMBER)


def _need_numbers(face: Declaration, node: nodes.Node) -> None:
    if not _has_numbers(face):
        raise Problem("wrong-type/faces", node.start, node.end)


def _thrown(term: _Term, node: nodes.Node) -> Typed:
    if term.count.tree == 1 and not term.keep and not _has_numbers(term.face):
        return Typed(["face", term.die], term.face, dice=True)
    _need_numbers(term.face, node)
    # What the first release could say keeps its tree, so that such a registry keeps its format.
    is_released = not term.keep or (term.keep[0] in ("kh", "kl") and isinstance(term.keep[1], int))
    if term.die[0] == "die" and is_released:
        return Typed(["dice", term.count.tree, term.die[1], *term.keep], INTEGER, dice=True)
    return Typed(["throw", term.count.tree, term.die, *term.keep], types.shape(term.face), dice=True)


def _term_argument(use: Use, hint: Declaration | None) -> _Term:
    """The first argument, which must be dice that are not thrown yet."""
    node = use.node.arguments[0]
    if isinstance(node, nodes.Name) and not spelled_in(node.text, [*use.scope.names, *use.scope.barred]):
        node = joined_dice(node) or node
    match node:
        case nodes.Dice():
            return _written_term(use.checker, node, use.scope, hint)
        case nodes.Call(target=nodes.Name(text=name)) if name.lower() in DEFAULT_TIMES:
            name = name.lower()
            return _thrown_again(replace(use, node=node, name=name, usage=CHECKS[name].usage, hint=hint))
    if use.checker.raw(node, use.scope).type["type"] == "broken":
        raise AlreadyReported
    raise Problem("wrong-arguments/dice", node.start, node.end, name=use.name, usage=use.usage)


def _thrown_again(use: Use) -> _Term:
    named = {name.text.lower(): value for name, value in use.node.named}
    needed = {"on"} if use.name == "reroll" else set()
    is_once_each = len(use.node.arguments) == 1 and len(named) == len(use.node.named)
    if not (is_once_each and needed <= named.keys() <= {"on", "times"}):
        raise use.misused()
    term = _term_argument(use, use.hint)
    if use.name == "explode":
        _need_numbers(term.face, use.node)
    on = _faces_named(use, named["on"], term) if "on" in named else None
    times: Tree = DEFAULT_TIMES[use.name]
    if written := named.get("times"):
        times = use.checker.expect(written, use.scope, INTEGER).tree
        if isinstance(times, int) and times > limits.EXTRA_THROWS:
            raise Problem("limit/throws", written.start, written.end, limit=limits.EXTRA_THROWS)
    return replace(term, die=[use.name, term.die, on, times])


def _faces_named(use: Use, node: nodes.Node, term: _Term) -> Tree:
    """`on=6` stands for `on=[6]`."""
    if isinstance(node, nodes.Constant | nodes.Unary | nodes.Word):
        node = nodes.ListOf(node.start, node.end, (node,))
    faces = use.checker.expect(node, use.scope, types.list_of(term.face)).tree
    match term.die, faces:
        case ["die", int(sides)], ["list", *listed]:
            for face in listed:
                if isinstance(face, int) and not 1 <= face <= sides:
                    raise Problem("unknown-face", node.start, node.end, face=face, sides=sides)
    return faces


def _throws(use: Use) -> Typed:
    term, written = _term_argument(use, item_type(use.hint)), use.node.arguments[0]
    if term.keep:
        raise Problem("wrong-arguments/throws-keep", written.start, written.end)
    if isinstance(written, nodes.Dice) and written.explodes == "!!":
        raise Problem("wrong-arguments/throws-as-one", written.start, written.end)
    tree = ["throws", term.count.tree, term.die, order_of(term.face)]
    return Typed(tree, pool_of(term.face), dice=True, fewest=fewest_of(term.count))


def _again(use: Use) -> Typed:
    return _thrown(_thrown_again(use), use.node)


CHECKS = {
    "explode": OwnCheck(_again, (1,), "explode(1d10, on=[9, 10], times=2)", takes_names=True),
    "reroll": OwnCheck(_again, (1,), "reroll(8d6, on=[1, 2], times=1)", takes_names=True),
    "throws": OwnCheck(_throws, (1,), "throws(5d10!)"),
}
