"""Types in outline: what each operation takes, and whether a value fits."""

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
LISTS = {"numbers": Type("list", {"": Type("number")}), "booleans": Type("list", {"": Type("boolean")})}
# What an operation takes, then what it gives, in the words that the table of operations has for a function.
# The last operand may repeat. "?" allows an absent value, and "items" is an item that is sure to be there.
SIGNATURES = {
    name: signature.split()
    for names, signature in {
        "+ - * negate": "number widest",
        "/ decimal": "number number",
        "< <= > >=": "number boolean",
        "== != has": "? boolean",
        "not": "boolean boolean",
        "in": "? list boolean",
        "dice": "integer integer word integer integer",
        "die": "integer die",
        "faces": "list die",
        "explode reroll": "die list? integer die",
        "throw": "integer die word integer items",
        "face": "die items",
        "throws": "integer die ? list",
        "draw": "integer list ? list",
        "sorted": "list ? list",
        "highest lowest": "list integer list",
        "top bottom": "list items",
        "at": "list integer item",
        "range": "integer list",
        "convert": "record word record number",
        "mean": "number number",
        "chance": "boolean number",
    }.items()
    for name in names.split()
}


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


def merged(base: Type, changes: Type) -> Type:
    """Where the changes are absent, at any depth, the base stays."""
    found = either(base, changes)
    shared = {
        name: merged(part, changes.parts[name]) for name, part in base.parts.items() if name in changes.parts
    }
    return found._replace(parts={**found.parts, **shared}, optional=base.optional and changes.optional)


def list_of(item: Type) -> Type:
    return Type("list", {"": item})


def result_of(formula: Type) -> Type:
    return MEASURE if formula.about == "measure" else Type(formula.about)
