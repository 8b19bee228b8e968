"""Types in outline: enough to tell whether an operation can work on a value."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

from sortilege.model.declarations import Declaration
from sortilege.runtime.errors import RegistryError


class Type(NamedTuple):
    # A declaration's `type`, or "die". A choice and a reference are each a "word".
    sort: str
    # A record's fields or a formula's variables. The items of a list or a map are under "".
    parts: Mapping[str, Type] = {}
    optional: bool = False
    # The kind of a reference, the table that it is like, or the sort that a formula gives.
    about: str = ""


Names: TypeAlias = Mapping[str, Type]
ABSENT, ANY_ITEM = Type("nothing", optional=True), Type("nothing")
MEASURE = Type("record", {"amount": Type("number", optional=True), "unit": Type("word")})
_WIDER = {"integer": "number", "prose": "text"}


def type_of_declared(declared: Declaration) -> Type:
    found = Type(declared["type"])
    if declared["type"] == "choice":
        found = Type("word")
    elif declared["type"] == "ref":
        found = Type("word", about=declared.get("like", declared["to"]))
    elif declared["type"] == "list" or declared["type"] == "map":
        found = Type(declared["type"], {"": type_of_declared(declared["of"])})
    elif declared["type"] == "record":
        found = Type("record", types_of(declared["fields"]))
    elif declared["type"] == "formula":
        found = Type("formula", types_of(declared["variables"]), about=declared.get("gives", "number"))
    elif declared["type"] == "measure":
        variables = declared.get("variables")
        found = MEASURE if variables is None else Type("formula", types_of(variables), about="measure")
    return found._replace(optional=declared.get("optional", False))


def types_of(declarations: Mapping[str, Declaration]) -> dict[str, Type]:
    return {name: type_of_declared(declared) for name, declared in declarations.items()}


def require(holds: object) -> None:
    if not holds:
        raise RegistryError("damaged-registry")


def fits(found: Type, wanted: Type) -> bool:
    if found.optional and not wanted.optional:
        return False
    if found.sort == "nothing":
        return True
    return wanted.sort in (found.sort, _WIDER.get(found.sort)) and all(
        fits(found.parts.get(name, ABSENT), part) for name, part in wanted.parts.items()
    )


def either(one: Type, other: Type) -> Type:
    optional = one.optional or other.optional
    if one.sort == "nothing" or _WIDER.get(one.sort) == other.sort:
        one, other = other, one
    require(other.sort in ("nothing", one.sort) or _WIDER.get(other.sort) == one.sort)
    shared = {
        name: either(part, other.parts[name]) for name, part in one.parts.items() if name in other.parts
    }
    return one._replace(parts={**other.parts, **one.parts, **shared}, optional=optional)


def list_of(item: Type) -> Type:
    return Type("list", {"": item})


def result_of(formula: Type) -> Type:
    return MEASURE if formula.about == "measure" else Type(formula.about)
