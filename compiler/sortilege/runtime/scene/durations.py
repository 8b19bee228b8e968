"""Lengths of time. A scene counts rounds and seconds apart, since not every game says how long a round is."""

from __future__ import annotations

from fractions import Fraction
from math import ceil

from sortilege.model.declarations import StoredNumber
from sortilege.runtime.display import Display
from sortilege.runtime.scene.saved import SavedEffect
from sortilege.runtime.store import Store
from sortilege.runtime.values import Measure, Number, Value, exact

_UNITS = ("day", "hour", "minute", "second")


def number_of(stored: StoredNumber) -> Number:
    return exact(Fraction(stored))


def rounds_and_seconds(duration: Value, store: Store) -> tuple[int | None, Number | None]:
    """One or the other. A keyword, an absent value or a measure of something else gives neither."""
    if duration is None or duration["amount"] is None:
        return None, None
    if duration["unit"] == "round":
        return ceil(duration["amount"]), None
    unit = store.units[duration["unit"]]
    if unit["dimension"] != "time" or "size" not in unit:
        return None, None
    return None, exact(duration["amount"] * number_of(unit["size"]))


def _size(unit: str, store: Store) -> Number:
    return number_of(store.units[unit].get("size", 1))


def time_left(effect: SavedEffect, store: Store) -> Measure | None:
    """In the largest unit that holds it a whole number of times."""
    if effect["rounds"] is not None:
        return Measure(amount=effect["rounds"], unit="round")
    if effect["seconds"] is None:
        return None
    seconds = number_of(effect["seconds"])
    unit = next((unit for unit in _UNITS if seconds % _size(unit, store) == 0), "second")
    return Measure(amount=exact(Fraction(seconds, _size(unit, store))), unit=unit)


def seconds_in_words(seconds: Number, display: Display) -> str:
    """Such as "1 hour 5 minutes"."""
    parts: list[str] = []
    for unit in _UNITS:
        amount = seconds if unit == "second" else seconds // _size(unit, display.store)
        seconds -= amount * _size(unit, display.store)
        if amount or (unit == "second" and not parts):
            parts.append(display.value(Measure(amount=amount, unit=unit)))
    return " ".join(parts)
