"""Pools, and the operations on lists. A pool is a tuple that is sorted from highest to lowest."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import groupby
from typing import TypeAlias

from sortilege.runtime import limits
from sortilege.runtime.errors import RuleError
from sortilege.runtime.values import Formula, Record, Value

Items: TypeAlias = tuple[Value, ...]
# How items compare. It is a tuple of choices from the lowest, or a record with the order of each field.
# It is None for what has an order of its own, such as numbers.
Order: TypeAlias = Items | Record | None


def check_length(length: int) -> None:
    if length > limits.LIST_SIZE:
        raise RuleError("list-too-long", limit=limits.LIST_SIZE)


def rank(value: Value, order: Order) -> tuple[Value, ...]:
    """The key that sorts an item. An absent value is the lowest."""
    if type(value) is int:
        return (value,)
    if value is None or isinstance(value, Formula):
        return ()
    if isinstance(value, tuple):
        return (tuple(rank(item, order) for item in value),)
    if isinstance(order, tuple):
        # An open choice may hold a word that it does not list.
        return (order.index(value) if value in order else len(order), value)
    if order is not None:
        return tuple([rank(value.get(name), inner) for name, inner in order.items()])
    if isinstance(value, Record):
        return (tuple((name, rank(part, None)) for name, part in value.items()),)
    return (value,)


def sort_pool(items: Iterable[Value], order: Order) -> Items:
    return tuple(sorted(items, key=lambda item: rank(item, order), reverse=True))


def highest(pool: Items, count: int) -> Items:
    return pool[: max(count, 0)]


def lowest(pool: Items, count: int) -> Items:
    return pool[-count:] if count > 0 else ()


def item_at(items: Items, place: int) -> Value:
    return items[place - 1] if 1 <= place <= len(items) else None


def sets(pool: Items) -> Items:
    found = [Record(face=face, size=len(list(equals))) for face, equals in groupby(pool)]
    # The sort is stable, so the higher face stays first among sets of one size.
    return tuple(sorted(found, key=lambda group: -group["size"]))


def without(items: Items, removed: Items) -> Items:
    to_remove = dict.fromkeys(removed, 0)
    for item in removed:
        to_remove[item] += 1
    left = []
    for item in items:
        if to_remove.get(item):
            to_remove[item] -= 1
        else:
            left.append(item)
    return tuple(left)


def whole_numbers(low: int, high: int) -> Items:
    check_length(high - low + 1)
    return tuple(range(low, high + 1))
