"""Which parts of a value a question needs, so that odds never join parts that nobody reads together."""

from __future__ import annotations

from typing import TypeAlias

from sortilege.model.trees import Tree, operands
from sortilege.runtime.values import Record, Text, Value

# WHOLE, or the wanted parts of a record. The parts left out keep their names and hold None.
Demand: TypeAlias = "tuple[tuple[str, Demand], ...] | None"
WHOLE: Demand = None


def along(path: tuple[str, ...]) -> Demand:
    """The value at the end of a path; of a record there, only the names of its parts."""
    return ((path[0], along(path[1:])),) if path else ()


def union(first: Demand, second: Demand) -> Demand:
    if first is None or second is None:
        return WHOLE
    parts = dict(first)
    for name, demand in second:
        parts[name] = union(parts[name], demand) if name in parts else demand
    return tuple(sorted(parts.items()))


def is_record(value: Value) -> bool:
    return isinstance(value, Record) and not isinstance(value, Text)


def project(value: Value, demand: Demand) -> Value:
    """A value with only its wanted parts, so that values which differ elsewhere become equal."""
    if demand is None or not is_record(value):
        return value
    wanted = dict(demand)
    return Record(
        {name: project(part, wanted[name]) if name in wanted else None for name, part in value.items()}
    )


def of_holder(holder: Tree, name: str, demand: Demand) -> Demand:
    """The demand on `holder` in `holder.name`. Other forms are solved whole, to meet all their errors."""
    narrows = isinstance(holder, list) and holder[0] in ("name", "get", "call", "apply")
    return ((name, demand),) if narrows else WHOLE


def reads(tree: Tree, demand: Demand, found: dict[str, Demand]) -> dict[str, Demand]:
    """Add to `found` what a tree needs of each name."""
    match tree:
        case ["name", name]:
            found[name] = union(found[name], demand) if name in found else demand
        case ["get", holder, str(name)]:
            reads(holder, of_holder(holder, name, demand), found)
        case ["if", test, yes, no]:
            reads(test, WHOLE, found)
            reads(yes, demand, found)
            reads(no, demand, found)
        case ["record", parts] if demand is not None:
            for name, inner in demand:
                reads(parts.get(name), inner, found)
        case _:
            for operand in operands(tree):
                reads(operand, WHOLE, found)
    return found
