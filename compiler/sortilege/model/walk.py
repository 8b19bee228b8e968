"""The one way through a stored value. Its declaration says what each part is, and its keys never do."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple, assert_type

from sortilege.model.declarations import Declaration, SimpleType, Stored


class Part(NamedTuple):
    # The names, keys and positions that lead to the value.
    path: tuple[str | int, ...]
    value: Stored
    declared: Declaration


def walk(value: Stored, declared: Declaration, path: tuple[str | int, ...] = ()) -> Iterator[Part]:
    """A value, then each value inside it. A map's keys are values too. What is absent is passed over."""
    if value is None:
        return
    yield Part(path, value, declared)
    match declared["type"]:
        case "list":
            for position, item in enumerate(value):
                yield from walk(item, declared["of"], (*path, position))
        case "map":
            for key, item in value.items():
                yield Part(path, key, declared["keys"])
                yield from walk(item, declared["of"], (*path, key))
        case "record":
            for name, field in declared["fields"].items():
                yield from walk(value.get(name), field, (*path, name))
        case _:
            assert_type(declared, SimpleType)


def is_formula(declared: Declaration) -> bool:
    """Whether the values of this type are stored as formulas."""
    return declared["type"] == "formula" or (declared["type"] == "measure" and "variables" in declared)


def inner_types(declared: Declaration) -> list[Declaration]:
    """The declarations that stand directly inside this one."""
    match declared["type"]:
        case "list":
            return [declared["of"]]
        case "map":
            return [declared["keys"], declared["of"]]
        case "record":
            return list(declared["fields"].values())
        case "formula" | "measure":
            return list(declared.get("variables", {}).values())
        case _:
            return []
