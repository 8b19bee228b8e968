"""Which parts of a value a question needs, so that odds never join parts that nobody reads together."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TypeAlias

from sortilege.model.trees import Tree, operands
from sortilege.runtime.values import Measure, Record, Text, Value, in_key_order

# The wanted parts of a record. The parts left out keep their names and hold None.
Wanted: TypeAlias = "tuple[tuple[str, Demand], ...]"
Demand: TypeAlias = "Wanted | None"
# The names that lead to a part of a record.
Path: TypeAlias = tuple[str, ...]

WHOLE: Demand = None
NO_PARTS: Wanted = ()


def whole_parts(names: Iterable[str]) -> Wanted:
    return tuple((name, WHOLE) for name in names)


def along(path: Path) -> Wanted:
    """The value at the end of a path; of a record there, only the names of its parts."""
    return ((path[0], along(path[1:])),) if path else NO_PARTS


def reaches(demand: Demand, path: Path) -> bool:
    if demand is None or not path:
        return True
    return any(name == path[0] and reaches(inner, path[1:]) for name, inner in demand)


def union(first: Demand, second: Demand) -> Demand:
    return WHOLE if first is None or second is None else united(first, second)


def united(first: Wanted, second: Wanted) -> Wanted:
    parts = dict(first)
    for name, demand in second:
        parts[name] = union(parts[name], demand) if name in parts else demand
    return tuple(sorted(parts.items()))


def is_record(value: Value) -> bool:
    return isinstance(value, Record) and not isinstance(value, Text)


def project(value: Value, demand: Demand) -> Value:
    """A value with only its wanted parts, so that values which differ elsewhere become equal."""
    if demand is None or not is_record(value) or isinstance(value, Measure):
        return value
    wanted = dict(demand)
    return Record(
        {name: project(part, wanted[name]) if name in wanted else None for name, part in value.items()}
    )


def pruned(tree: Tree, demand: Demand) -> Tree:
    """A step's formula without the unwanted parts of the record that it writes out."""
    match tree:
        case ["if", test, yes, no] if demand is not None:
            return ["if", test, pruned(yes, demand), pruned(no, demand)]
        case ["record", parts] if demand is not None:
            wanted = dict(demand)
            return [
                "record",
                {name: pruned(parts[name], wanted[name]) if name in wanted else None for name in parts},
            ]
    return tree


def prunable_paths(tree: Tree) -> list[Path]:
    """The parts of a step that `pruned` may leave out. Solving them all meets all of the step's errors."""
    match tree:
        case ["if", _, yes, no]:
            return list(dict.fromkeys(prunable_paths(yes) + prunable_paths(no)))
        case ["record", parts] if parts:
            return [(name, *path) for name, part in in_key_order(parts) for path in prunable_paths(part)]
    return [()]


def reads(tree: Tree, demand: Demand, found: dict[str, Demand]) -> dict[str, Demand]:
    """Add to `found` what a pruned tree needs of each name."""
    match tree:
        case ["name", name]:
            found[name] = union(found[name], demand) if name in found else demand
        case ["get", ["name" | "get", *_] as holder, str(name)]:
            reads(holder, ((name, demand),), found)
        case ["if", test, yes, no]:
            reads(test, WHOLE, found)
            reads(yes, demand, found)
            reads(no, demand, found)
        case ["record", parts] if demand is not None:
            for name, inner in demand:
                reads(parts.get(name), inner, found)
        case [_, *_]:
            for operand in operands(tree):
                reads(operand, WHOLE, found)
    return found
