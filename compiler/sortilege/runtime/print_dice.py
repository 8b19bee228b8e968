"""Dice in a printed formula: their notation, then in words what the notation cannot say."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from sortilege.model.declarations import Declaration
from sortilege.model.operations import ATOM, COMPARISON, DEFAULT_TIMES, FUDGE_FACES, LOOSE
from sortilege.model.parts import item_type
from sortilege.model.trees import Tree
from sortilege.runtime.pieces import Piece, Printed, text_of

if TYPE_CHECKING:
    from sortilege.runtime.printer import Printer


class DiceTerm(NamedTuple):
    times: Tree
    die: Tree
    keeping: list[Tree]


def term_of(tree: Tree) -> DiceTerm | None:
    """The parts of any of the operations that throw a term of dice."""
    match tree:
        case ["dice", count, sides, *keeping]:
            return DiceTerm(count, ["die", sides], keeping)
        case ["throw", count, die, *keeping]:
            return DiceTerm(count, die, keeping)
        case ["face", die]:
            return DiceTerm(1, die, [])
    return None


def single_die(tree: Tree) -> Tree:
    """The die, if the tree throws just one."""
    term = term_of(tree)
    return term.die if term and term.times == 1 and not term.keeping else None


def print_dice(printer: Printer, tree: Tree, expected: Declaration | None) -> Printed:
    face = item_type(expected) or expected
    if term := term_of(tree):
        return _term(printer, *term, face)
    operation, count, thrown, _ = tree
    if die := thrown if operation == "throws" else single_die(thrown):
        dice = _term(printer, count, die, [], face).pieces
        return Printed(printer.say("every-face" if operation == "throws" else "one-by-one", dice=dice), LOOSE)
    tries = printer.say("tries", tries=figure(printer, count), attempt=printer.part(thrown, ATOM, face))
    return Printed(tries, COMPARISON)


def _term(printer: Printer, count: Tree, die: Tree, keeping: list[Tree], face: Declaration | None) -> Printed:
    again = []
    while die[0] in DEFAULT_TIMES:
        again.append(die)
        die = die[1]
    dice, binding = [*_count(printer, count), "d", *_sides(printer, die, face)], ATOM
    if printer.brief and again == [["explode", die, None, DEFAULT_TIMES["explode"]]]:
        dice, again = [*dice, "!!" if keeping else "!"], []
    if printer.brief and keeping:
        dice, keeping = [*dice, keeping[0], *figure(printer, keeping[1])], []
    for how, _, on, times in reversed(again):
        dice, binding = _thrown_again(printer, dice, how, on, times, face), COMPARISON
    if keeping:
        keep, kept = keeping
        key = f"{keep}-one" if kept == 1 else keep
        dice, binding = printer.say(key, dice=dice, kept=figure(printer, kept)), COMPARISON
    return Printed(dice, binding)


def figure(printer: Printer, tree: Tree) -> list[Piece]:
    return printer.part(tree) if isinstance(tree, int) else ["(", *printer.part(tree), ")"]


def _count(printer: Printer, count: Tree) -> list[Piece]:
    # One letter can stand before the d, as in `Bd6`.
    bare = printer.part(count)
    return bare if printer.brief and len(text_of(bare)) == 1 else figure(printer, count)


def _sides(printer: Printer, die: Tree, face: Declaration | None) -> list[Piece]:
    match die:
        case ["faces", ["list", *faces] as listed]:
            return ["F"] if tuple(faces) == FUDGE_FACES else printer.part(listed, LOOSE, face)
    return figure(printer, die[1])


def _thrown_again(
    printer: Printer, dice: list[Piece], how: str, on: Tree, times: Tree, face: Declaration | None
) -> list[Piece]:
    if on is None:
        dice = printer.say("exploding", dice=dice)
    else:
        dice = printer.say(f"{how}-on", dice=dice, faces=printer.part(on, ATOM, face))
    if how == "explode" and times == DEFAULT_TIMES[how]:
        return dice
    return printer.say("once" if times == 1 else "times-at-most", what=dice, times=figure(printer, times))
