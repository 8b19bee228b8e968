"""The values that formulas work on, and their spelling in JSON.

A number is an `int` or a `Fraction`; a choice is its id; an entry is its full id; a list is a tuple; a
record or a map is a `Record`; an absent value is `None`. All of them can be hashed.
"""

from __future__ import annotations

import json
from collections.abc import Collection, Mapping
from fractions import Fraction
from typing import Any, TypeAlias, assert_never

from sortilege.model.declarations import Declaration, Stored, StoredFormula
from sortilege.model.prose import Prose
from sortilege.model.texts import translate
from sortilege.model.walk import is_formula
from sortilege.runtime import limits
from sortilege.runtime.errors import RuleError

# A value's class depends on a pack's declarations, which a type checker cannot see.
Value: TypeAlias = Any
Number: TypeAlias = int | Fraction

_LOWEST, _HIGHEST = -limits.NUMBER, limits.NUMBER
_NO_INDEX = 2**32 - 1


class Record(dict[str, Any]):
    """Named values, never changed once made."""

    __slots__ = ("_hash",)
    _hash: int

    def __hash__(self) -> int:  # type: ignore[override]
        # The odds hash the same records many times over.
        known: int | None = getattr(self, "_hash", None)
        if known is None:
            known = self._hash = hash(frozenset(self.items()))
        return known

    def __getstate__(self) -> tuple[None, dict[str, Any]]:
        """A hash is left out of a pickle, since another process hashes words differently."""
        return None, {name: getattr(self, name) for name in self.__slots__ if name != "_hash"}


class Text(Record):
    """The same words in each language."""

    __slots__ = ()


class MarkedText(Text):
    """Prose that holds links or formulas. It compares as its text does."""

    __slots__ = ("prose",)

    def __init__(self, texts: Mapping[str, str], prose: Prose) -> None:
        super().__init__(texts)
        self.prose = prose


class Measure(Record):
    """An `amount` and a `unit`. A keyword such as "touch" stands in `unit`, with no amount."""

    __slots__ = ()


class Formula:
    """An entry's formula or measure, waiting for its variables."""

    __slots__ = ("label", "text", "tree", "unit")

    def __init__(self, stored: StoredFormula) -> None:
        self.text = stored["text"]
        self.tree = stored["tree"]
        self.unit = stored.get("unit")
        self.label = stored.get("label")


def is_number(value: Value) -> bool:
    return type(value) is int or type(value) is Fraction


def exact(number: Number) -> Number:
    """A whole fraction as an int, within the range that JavaScript also holds exactly."""
    if type(number) is int:
        if _LOWEST <= number <= _HIGHEST:
            return number
    elif abs(number.numerator) <= _HIGHEST and number.denominator <= _HIGHEST:
        return number.numerator if number.denominator == 1 else number
    raise RuleError("number-too-large")


def add(left: Number, right: Number) -> Number:
    return exact(left + right)


def in_key_order(parts: Mapping[str, Any]) -> list[tuple[str, Any]]:
    """Keys that are whole numbers come first, rising, since JavaScript reads an object in that order."""

    def place(key: str) -> int:
        is_index = key.isascii() and key.isdigit() and len(key) <= 10 and key == str(int(key))
        return min(int(key), _NO_INDEX) if is_index else _NO_INDEX

    return sorted(parts.items(), key=lambda pair: place(pair[0]))


def as_text(given: object) -> str:
    """Whatever a caller gave, as text. `str` alone fails on a huge number, and is slow on a nested list."""
    if isinstance(given, str):
        return given
    if isinstance(given, Collection):
        return "{…}" if isinstance(given, Mapping) else "[…]"
    try:
        return str(given)
    except ValueError:
        return "…"


def decode(stored: Stored, declared: Declaration) -> Value:
    """A value from the registry's JSON."""
    if stored is None:
        return None
    match declared["type"]:
        case "number":
            return Fraction(stored) if isinstance(stored, str) else stored
        case "text":
            return Text(stored)
        case "prose":
            # Prose that a formula gave is stored as plain text, with no marks.
            texts = {lang: text if isinstance(text, str) else text["text"] for lang, text in stored.items()}
            has_marks = any(isinstance(version, dict) and "marks" in version for version in stored.values())
            return MarkedText(texts, stored) if has_marks else Text(texts)
        case "formula" | "measure":
            if is_formula(declared):
                # Prose that quotes a list or a record keeps only the text of the formulas in it.
                return Text(en=stored) if isinstance(stored, str) else Formula(stored)
            return Measure(amount=decode(stored["amount"], {"type": "number"}), unit=stored["unit"])
        case "list":
            return tuple(decode(item, declared["of"]) for item in stored)
        case "map":
            return Record({key: decode(item, declared["of"]) for key, item in in_key_order(stored)})
        case "record":
            return Record(
                {name: decode(stored.get(name), field) for name, field in declared["fields"].items()}
            )
        case "integer" | "boolean" | "choice" | "ref" | "nothing" | "broken":
            return stored
        case _:
            assert_never(declared)


def encode(value: Value) -> Stored:
    """A value as JSON. A text keeps all its languages."""
    if isinstance(value, Fraction):
        return str(value) if value.denominator > 1 else value.numerator
    if isinstance(value, dict):
        return {name: encode(part) for name, part in value.items()}
    if isinstance(value, tuple | list):
        return [encode(item) for item in value]
    return value.text if isinstance(value, Formula) else value


def public(value: Value, lang: str, *, hashable: bool = False) -> Value:
    """A value as the library gives it: texts in one language, plain lists and dicts."""
    if isinstance(value, Text):
        return translate(value, lang)
    if isinstance(value, Record):
        parts = {name: public(part, lang, hashable=hashable) for name, part in value.items()}
        return Record(parts) if hashable else parts
    if isinstance(value, tuple):
        items = [public(item, lang, hashable=hashable) for item in value]
        return tuple(items) if hashable else items
    return value.text if isinstance(value, Formula) else value


def spell_key(value: Value) -> str:
    """A value as a key of the odds in JSON."""
    spelled = encode(value)
    if isinstance(spelled, str):
        return spelled
    return json.dumps(spelled, ensure_ascii=False, separators=(",", ":"))
