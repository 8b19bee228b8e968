"""The operations that need only the values of their operands. Rolls, traces and odds all share them."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable
from fractions import Fraction
from functools import partial

from sortilege.runtime import pools, throws
from sortilege.runtime.errors import RuleError
from sortilege.runtime.store import Store
from sortilege.runtime.tables import lookup
from sortilege.runtime.values import Formula, Measure, Number, Record, Text, Value, add, exact


def _divide(top: Number, bottom: Number) -> Number:
    if bottom == 0:
        raise RuleError("division-by-zero")
    return exact(Fraction(top, bottom))


def _remainder(top: Number, bottom: Number) -> Number:
    if bottom == 0:
        raise RuleError("division-by-zero")
    return exact(top % bottom)


def _round(number: Number) -> int:
    """Halves go away from zero, as they do at school."""
    size = (2 * abs(number.numerator) + number.denominator) // (2 * number.denominator)
    return size if number.numerator >= 0 else -size


def concatenate(first: tuple[Value, ...], second: tuple[Value, ...]) -> tuple[Value, ...]:
    pools.check_length(len(first) + len(second))
    return first + second


def _merge(base: Value, changes: Value) -> Value:
    if changes is None:
        return base
    if not isinstance(base, Record) or isinstance(base, Text | Measure):
        return changes
    return Record(base | {name: _merge(base.get(name), part) for name, part in changes.items()})


def _get(store: Store, holder: Value, name: str) -> Value:
    if isinstance(holder, str):
        return store.field(holder, name)
    if isinstance(holder, Formula):
        return holder.unit
    return None if holder is None else holder.get(name)


def _convert(store: Store, measure: Record, target: str, keywords: Record) -> Number:
    amount, unit = operator.itemgetter("amount", "unit")(keywords.get(measure["unit"], measure))
    if amount is not None and unit == target:
        return exact(amount)
    have, want = store.units.get(unit), store.units[target]
    if amount is None or not have or have["dimension"] != want["dimension"]:
        raise RuleError("no-conversion", unit=unit, target=target)
    if "size" not in have or "size" not in want:
        raise RuleError("no-conversion", unit=unit, target=target)
    return exact(amount * Fraction(have["size"]) / Fraction(want["size"]))


def operators(store: Store) -> dict[str, Callable[..., Value]]:
    """One function for each row of the table of operations that is not special."""
    return {
        "+": add,
        "-": lambda left, right: exact(left - right),
        "*": lambda left, right: exact(left * right),
        "/": _divide,
        "decimal": _divide,
        "mod": _remainder,
        "negate": operator.neg,
        "floor": math.floor,
        "ceil": math.ceil,
        "round": _round,
        "abs": abs,
        "min": min,
        "max": max,
        "==": operator.eq,
        "!=": operator.ne,
        "<": operator.lt,
        "<=": operator.le,
        ">": operator.gt,
        ">=": operator.ge,
        "not": operator.not_,
        "has": lambda value: value is not None,
        "list": lambda *items: items,
        "concat": concatenate,
        "in": lambda item, items: item in items,
        "size": len,
        "sum": throws.total,
        "any": any,
        "all": all,
        "first": lambda items: items[0] if items else None,
        "unique": lambda items: tuple(dict.fromkeys(items)),
        "merge": _merge,
        "measure": lambda amount, unit: Measure(amount=amount, unit=unit),
        "convert": partial(_convert, store),
        "get": partial(_get, store),
        "lookup": partial(lookup, store),
        "find": store.row,
        "lookup-in": partial(lookup, store),
        "find-in": store.row,
        "entries": store.members,
        "die": throws.numbered_die,
        "faces": throws.listed_die,
        "explode": partial(throws.thrown_again, "explode"),
        "reroll": partial(throws.thrown_again, "reroll"),
        "sorted": pools.sort_pool,
        "highest": pools.highest,
        "lowest": pools.lowest,
        "top": lambda pool: pools.item_at(pool, 1),
        "bottom": lambda pool: pools.item_at(pool, len(pool)),
        "sets": pools.sets,
        "without": pools.without,
        "at": pools.item_at,
        "range": pools.whole_numbers,
    }
