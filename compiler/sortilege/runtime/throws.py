"""Kinds of dice, and what one throw of each shows.

A kind of die is a value: a record of `sides`, `faces` and `again`. `faces` is None when they run from 1 to
`sides`. `again` lists how the die is thrown again, innermost first, as records of `how`, `on` and `times`.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from sortilege.runtime import limits
from sortilege.runtime.dice import Roller, check_pool
from sortilege.runtime.errors import RuleError
from sortilege.runtime.pools import Items, Order, check_length, sort_pool
from sortilege.runtime.values import Number, Record, Value, exact


class Face(NamedTuple):
    """A face that a die showed. `then` is what made the die be thrown again, if anything did."""

    value: Value
    then: Literal["explode", "reroll"] | None = None


def numbered_die(sides: int) -> Record:
    check_pool(1, sides)
    return Record(sides=sides, faces=None, again=())


def listed_die(faces: Items) -> Record:
    return Record(numbered_die(len(faces)), faces=faces)


def thrown_again(how: str, die: Record, on: Items | None, times: int) -> Record:
    """The die, exploding or rerolled. With no `on`, it is thrown again on its top face."""
    if times > limits.EXTRA_THROWS:
        raise RuleError("too-many-throws", count=times, limit=limits.EXTRA_THROWS)
    if on is None:
        on = (max(die["faces"]) if die["faces"] else die["sides"],)
    return Record(die, again=(*die["again"], Record(how=how, on=on, times=max(times, 0))))


def total(numbers: Iterable[Number]) -> Number:
    added: Number = 0
    for number in numbers:
        added = exact(added + number)
    return added


def standing(faces: list[Face]) -> list[Value]:
    return [face.value for face in faces if face.then != "reroll"]


def result_of(faces: list[Face]) -> Value:
    """What one die gives. Only numbers explode, so any other die has one face standing."""
    values = standing(faces)
    return values[0] if len(values) == 1 else total(values)


def throw_dice(count: int, die: Record, roller: Roller) -> list[list[Face]]:
    """The faces that each die showed. A die finishes its explosions and rerolls before the next is thrown."""
    check_pool(count, die["sides"])
    names = roller.names_of(die["faces"]) if die["faces"] else None

    def throw(again: Items, wanted: int) -> list[Face]:
        if not again:
            roller.spend(4)
            position = roller.throw_one(die["sides"], wanted, names)
            return [Face(die["faces"][position - 1] if die["faces"] else position)]
        inner, rule = again[:-1], again[-1]
        earlier: list[Face] = []
        latest = throw(inner, wanted)
        for _ in range(rule["times"]):
            roller.spend(len(latest) + len(rule["on"]) // 8)
            if result_of(latest) not in rule["on"]:
                break
            earlier += [
                face if face.then and rule["how"] == "explode" else Face(face.value, rule["how"])
                for face in latest
            ]
            latest = throw(inner, wanted)
        return earlier + latest

    return [throw(die["again"], count * (1 + roller.tries_left) - done) for done in range(count)]


def pool_of_faces(dice: list[list[Face]], order: Order) -> Items:
    """Every face that stands, with each explosion as a die of its own."""
    values = [value for faces in dice for value in standing(faces)]
    check_length(len(values))
    return sort_pool(values, order)


def dropped_places(results: Sequence[Number], keep: str = "kh", count: int | None = None) -> set[int]:
    """Which dice do not count. `keep` is kh, kl, dh or dl. Of two equal dice, the first is the one kept."""
    if count is None:
        return set()
    best_first = sorted(range(len(results)), key=results.__getitem__, reverse=keep in ("kh", "dl"))
    kept = count if keep in ("kh", "kl") else len(results) - count
    return set(best_first[max(kept, 0) :])


def kept_total(results: Sequence[Number], keep: str = "kh", count: int | None = None) -> Number:
    dropped = dropped_places(results, keep, count)
    return total(result for place, result in enumerate(results) if place not in dropped)


def draw(count: int, items: Items, roller: Roller) -> list[Value]:
    """Each item is chosen by a die the size of what remains, in the order of the list."""
    check_draw(count, items)
    left, names = list(items), roller.names_of(items)
    drawn = []
    for done in range(count):
        roller.spend(4 + len(left) // 8)
        position = roller.throw_one(len(left), count - done, names) - 1
        drawn.append(left.pop(position))
        names = names and names[:position] + names[position + 1 :]
    return drawn


def check_draw(count: int, items: Items) -> None:
    if count > len(items):
        raise RuleError("too-few-items", count=count, size=len(items))
    check_pool(count, 1)
