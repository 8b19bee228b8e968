"""A parsed formula. Each node knows which part of the text it came from.

Nodes are shared and never changed. They are not frozen, since that makes them slow to build.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, fields
from fractions import Fraction


@dataclass(slots=True)
class Node:
    start: int
    end: int


@dataclass(slots=True)
class Constant(Node):
    value: int | Fraction | bool | None


@dataclass(slots=True)
class Word(Node):
    """Text in quotes: a choice or an entry's id, as its context decides."""

    text: str


@dataclass(slots=True)
class Name(Node):
    text: str


@dataclass(slots=True)
class Dice(Node):
    count: Node
    # A number of sides, or a list of faces.
    sides: Node
    # kh, kl, dh or dl, and how many.
    keep: tuple[str, Node] | None = None
    # Nothing, "!" or "!!".
    explodes: str = ""


@dataclass(slots=True)
class Unary(Node):
    sign: str
    operand: Node


@dataclass(slots=True)
class Binary(Node):
    sign: str
    left: Node
    right: Node


@dataclass(slots=True)
class If(Node):
    test: Node
    yes: Node
    no: Node


@dataclass(slots=True)
class Field(Node):
    holder: Node
    name: Name


@dataclass(slots=True)
class Index(Node):
    holder: Node
    key: Node


@dataclass(slots=True)
class Call(Node):
    target: Node
    arguments: tuple[Node, ...]
    named: tuple[tuple[Name, Node], ...]


@dataclass(slots=True)
class ListOf(Node):
    items: tuple[Node, ...]


@dataclass(slots=True)
class RecordOf(Node):
    parts: tuple[tuple[Name, Node], ...]


@dataclass(slots=True)
class Loop(Node):
    """`item for name in items … if test`."""

    item: Node
    over: tuple[tuple[Name, Node], ...]
    test: Node | None


def walk(node: object) -> Iterator[Node]:
    """Every node that stands for a value, which the names of fields and of arguments do not."""
    waiting = [node]
    while waiting:
        part = waiting.pop()
        if isinstance(part, Node):
            yield part
            waiting += [getattr(part, name) for name in _INNER_FIELDS[type(part)]]
        elif isinstance(part, tuple):
            waiting += [item[1] if isinstance(item, tuple) else item for item in reversed(part)]


# For each sort of node, the fields that may hold others, from last to first.
_INNER_FIELDS = {
    sort: [field.name for field in reversed(fields(sort)) if field.name not in ("start", "end", "name")]
    for sort in Node.__subclasses__()
}


def takes_its_type_from_context(node: Node) -> bool:
    """A quoted word or `none` means nothing until it is compared with something, or put somewhere."""
    match node:
        case Word() | Constant(value=None):
            return True
        case If(yes=yes, no=no):
            return takes_its_type_from_context(yes) and takes_its_type_from_context(no)
        case ListOf(items=items):
            return all(map(takes_its_type_from_context, items))
    return False
