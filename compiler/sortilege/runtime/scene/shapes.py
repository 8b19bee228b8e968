"""Checks a saved scene, and a sheet from a registry file, against `shapes.json`, which JavaScript reads too.

A shape is the name of a test or of another shape, with `?` if null will do; `[item, most items]` for a list;
or `{"*": item}` for a map. A key that ends in `?` may be left out.
"""

from __future__ import annotations

import json
import re
from collections.abc import Callable
from functools import cache
from pathlib import Path

from sortilege.model.declarations import Stored
from sortilege.runtime import limits
from sortilege.runtime.errors import InputError, RegistryError
from sortilege.runtime.shapes import is_declaration, is_prose, is_text, is_tree


def is_count(value: Stored) -> bool:
    return type(value) is int and 0 <= value <= limits.NUMBER


def _is_number(value: Stored) -> bool:
    if isinstance(value, str):
        return bool(re.fullmatch(r"-?[1-9][0-9]{0,15}/[1-9][0-9]{0,15}", value))
    return type(value) is int and abs(value) <= limits.NUMBER


def _is_time(value: Stored) -> bool:
    return _is_number(value) and not str(value).startswith("-")


_TESTS: dict[str, Callable[[Stored], bool]] = {
    "declaration": is_declaration,
    "prose": is_prose,
    "translations": is_text,
    "tree": is_tree,
    "any": lambda _: True,
    "boolean": lambda value: isinstance(value, bool),
    "object": lambda value: isinstance(value, dict),
    "text": lambda value: isinstance(value, str),
    # The two runtimes differ on which other characters are spaces.
    "name": lambda value: isinstance(value, str) and bool(value.strip(" \t\r\n")),
    "key": lambda value: isinstance(value, str) or is_count(value),
    "count": is_count,
    "number": _is_number,
    "time": _is_time,
    "period": lambda value: _is_time(value) and value != 0,
}


@cache
def _shapes() -> dict[str, Stored]:
    return dict(json.loads(Path(__file__).with_name("shapes.json").read_bytes()))


def check_saved(value: Stored, shape: Stored, place: str) -> None:
    if isinstance(shape, str):
        if value is None and shape.endswith("?"):
            return
        shape = _shapes().get(shape, shape)
    if isinstance(shape, list) and isinstance(value, list):
        if len(value) > shape[1]:
            raise InputError("scene-oversized", place=place, limit=shape[1])
        for position, item in enumerate(value, 1):
            check_saved(item, shape[0], f"{place}[{position}]")
    elif isinstance(shape, dict) and isinstance(value, dict):
        _check_parts(value, dict.fromkeys(value, shape["*"]) if "*" in shape else shape, place)
    elif not isinstance(shape, str) or not _TESTS[shape.removesuffix("?")](value):
        raise InputError("scene-damaged", place=place)


def _check_parts(value: dict[str, Stored], shapes: dict[str, Stored], place: str) -> None:
    for written, shape in shapes.items():
        key = written.removesuffix("?")
        inner = f"{place}.{key}" if place else key
        if key in value:
            check_saved(value[key], shape, inner)
        elif key == written:
            raise InputError("scene-damaged", place=inner)


def check_sheet(sheet: Stored) -> None:
    try:
        check_saved(sheet, "sheet", "")
    except InputError:
        raise RegistryError("damaged-registry") from None
