"""What compiles and is probably a mistake, most often because another roller reads it otherwise."""

from __future__ import annotations

from collections.abc import Iterator

from sortilege.formula import nodes
from sortilege.formula.nodes import Binary, Constant, Dice, Node
from sortilege.formula.problem import Problem


def notes_on(text: str, formula: Node) -> Iterator[Problem]:
    for node in nodes.walk(formula):
        written = text[node.start : node.end]
        match node:
            case Dice(sides=Constant(value=66)) if "d66" in written.lower():
                yield Problem("dice-notation/d66", node.start, node.end)
            case Binary(sign="<" | "<=" | ">" | ">=" | "==", left=Dice() as dice):
                yield from _counted_successes(text, node, dice)
            case Binary(sign="otherwise", right=Binary(sign="+" | "-") as fallback):
                yield from _loose_fallback(text, node, fallback)
            case nodes.ListOf(items=items):
                yield from (note for item in items for note in _range_in_list(item))


def _counted_successes(text: str, comparison: Binary, dice: Dice) -> Iterator[Problem]:
    """Other rollers read `6d6>=5` as the number of dice that show 5 or more."""
    sign, target = text[dice.end : comparison.right.start], comparison.right
    match dice, target:
        case Dice(count=Constant(value=1)), _:
            return
        case Dice(sides=Constant(value=int(sides))), Constant(value=int(number)) if number > sides:
            return
    if not dice.keep and not sign.strip("<>=≤≥"):
        written, wanted = text[dice.start : dice.end], text[target.start : target.end]
        count, _, die = written.rpartition("d" if "d" in written else "D")
        tries = f"count({count.removeprefix('(').removesuffix(')')}, 1d{die} {sign} {wanted})"
        total = f"{written} {sign} {wanted}"
        yield Problem("dice-notation/successes", comparison.start, comparison.end, tries=tries, total=total)


def _loose_fallback(text: str, whole: Binary, fallback: Binary) -> Iterator[Problem]:
    """In `dice[1] otherwise 0 + 5`, the 5 is added only when there is no die."""
    first: Node = fallback
    while isinstance(first, Binary) and first.sign in "+-":
        first = first.left
    in_brackets = "(" in text[whole.left.end : fallback.start]
    if isinstance(first, Constant) and not in_brackets:
        is_read_from_list = isinstance(whole.left, nodes.Index | nodes.Call)
        if first.value == 0 or is_read_from_list:
            mend = f"({text[whole.start : first.end]}){text[first.end : whole.end]}"
            kept = f"{text[whole.start : fallback.start]}({text[fallback.start : whole.end]})"
            yield Problem("loose-fallback", whole.start, whole.end, mend=mend, kept=kept)


def _range_in_list(item: Node) -> Iterator[Problem]:
    match item:
        case Binary(sign="-", left=Constant(value=int(low)), right=Constant(value=int(high))):
            if low < high and item.right.start == item.left.end + 1:
                yield Problem("dice-notation/range", item.start, item.end, low=low, high=high)
