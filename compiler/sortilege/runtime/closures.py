"""The closures for the operations that need nothing from a registry."""

from __future__ import annotations

from collections.abc import Callable
from fractions import Fraction
from functools import partial
from typing import TypeAlias

from sortilege.runtime.budget import WEIGHTLESS
from sortilege.runtime.dice import Roller
from sortilege.runtime.pools import Items, Order, check_length, sort_pool
from sortilege.runtime.throws import draw, kept_total, pool_of_faces, result_of, throw_dice
from sortilege.runtime.values import Record, Value

Scope: TypeAlias = dict[str, Value]
Closure: TypeAlias = Callable[[Scope, Roller], Value]


def operation(operate: Callable[..., Value], operands: list[Closure], passes: int) -> Closure:
    """It pays for the size of its operands at each of its `passes` through them."""
    pay = partial(Roller.weigh_all, times=passes) if passes else _pay_for_fractions
    if len(operands) == 2:
        left, right = operands

        def of_two(scope: Scope, roller: Roller) -> Value:
            first, second = left(scope, roller), right(scope, roller)
            if type(first) not in WEIGHTLESS or type(second) not in WEIGHTLESS:
                pay(roller, (first, second))
            return operate(first, second)

        return of_two

    def of_any_number(scope: Scope, roller: Roller) -> Value:
        values = []
        for operand in operands:
            values.append(value := operand(scope, roller))
            if type(value) not in WEIGHTLESS:
                pay(roller, (value,))
        return operate(*values)

    return of_any_number


def _pay_for_fractions(roller: Roller, values: Items) -> None:
    for value in values:
        if type(value) is Fraction:
            roller.pay_for_fractions(2)


def choice(word: str, first: Closure, second: Closure, third: Closure | None = None) -> Closure:
    if third is not None:
        return lambda scope, roller: second(scope, roller) if first(scope, roller) else third(scope, roller)
    if word == "and":
        return lambda scope, roller: first(scope, roller) and second(scope, roller)
    if word == "or":
        return lambda scope, roller: first(scope, roller) or second(scope, roller)
    return lambda scope, roller: second(scope, roller) if (value := first(scope, roller)) is None else value


def _dice(roller: Roller, count: int, sides: int, keep: str = "kh", kept: int | None = None) -> Value:
    return kept_total(roller.throw(count, sides), keep, kept)


def _throw(roller: Roller, count: int, die: Record, keep: str = "kh", kept: int | None = None) -> Value:
    return kept_total(list(map(result_of, throw_dice(count, die, roller))), keep, kept)


def _face(roller: Roller, die: Record) -> Value:
    return result_of(throw_dice(1, die, roller)[0])


def _throws(roller: Roller, count: int, die: Record, order: Order) -> Value:
    return pool_of_faces(throw_dice(count, die, roller), order)


def _draw(roller: Roller, count: int, items: Items, order: Order) -> Value:
    return sort_pool(draw(count, items, roller), order)


_THROWING: dict[str, Callable[..., Value]] = {
    "dice": _dice,
    "throw": _throw,
    "face": _face,
    "throws": _throws,
    "draw": _draw,
}


def throwing(name: str, operands: list[Closure]) -> Closure:
    """An operation that throws dice once it knows its operands."""
    throw = _THROWING[name]
    return lambda scope, roller: throw(roller, *[operand(scope, roller) for operand in operands])


def each(name: str, items: Closure, body: Closure, cost: int) -> Closure:
    def each(scope: Scope, roller: Roller) -> Value:
        inner = dict(scope)
        roller.spend(len(scope) // 8)
        results: list[Value] = []
        for item in items(scope, roller):
            roller.spend(cost)
            inner[name] = item
            results += body(inner, roller)
            check_length(len(results))
        return tuple(results)

    return each
