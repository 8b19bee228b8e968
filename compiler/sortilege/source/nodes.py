"""Located values. A scalar keeps its text as typed, since only its field knows what type it has."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from typing import TypeAlias

from sortilege.diagnostics import Span


class SourceFile:
    """`path` is as the user should see it; `name` is the path inside the pack, whose id is `pack`."""

    def __init__(self, path: str, text: str, pack: str = "", name: str = "") -> None:
        self.path = path
        self.text = text
        self.pack = pack
        self.name = name

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    def span(self, line: int, column: int, length: int = 1) -> Span:
        excerpt = self.lines[line - 1] if line <= len(self.lines) else ""
        return Span(self.path, line, column, max(length, 1), excerpt)


@dataclass(slots=True, eq=False)
class Located:
    file: SourceFile
    line: int
    column: int
    # Set by validation on a value at fault and on all that holds it, so that later stages pass it by.
    faulty: bool = field(default=False, kw_only=True)

    @property
    def span(self) -> Span:
        return self.file.span(self.line, self.column)


@dataclass(slots=True, eq=False)
class Scalar(Located):
    text: str
    # "" when plain, else the quote or block sign that opens it.
    style: str = ""
    # What the text means, once validation knows its type.
    value: object = None

    @property
    def is_null(self) -> bool:
        return not self.style and self.text in ("", "~", "null")

    @property
    def span(self) -> Span:
        if self.style in ("|", ">"):
            return self.span_of(0, len(self.text))
        return self.file.span(self.line, self.column, len(self.text) + 2 * len(self.style))

    def span_of(self, start: int, end: int) -> Span:
        """Where `text[start:end]` was typed. Quotes, escapes and folding are skipped by matching letters."""
        if self.line > len(self.file.lines):
            return self.file.span(self.line, self.column)
        line, column = self.line - 1, self.column - 1 + (self.style in ("'", '"'))
        if self.style in ("|", ">"):
            line, column = line + 1, 0
        raw = self.file.text
        at = sum(len(it) + 1 for it in self.file.lines[:line]) + column
        place = at
        for letter in self.text[: start + 1]:
            if letter.isspace():
                place = at
                continue
            found = raw.find(letter, at)
            if found >= 0 and len(raw[at:found].strip()) <= 12:
                place, at = found, found + 1
        place = place if start < len(self.text) else at
        return self.file.span(raw.count("\n", 0, place) + 1, place - raw.rfind("\n", 0, place), end - start)


@dataclass(slots=True, eq=False)
class Sequence(Located):
    items: list[Node]


@dataclass(slots=True, eq=False)
class Mapping(Located):
    values: dict[str, Node]
    keys: dict[str, Scalar]

    def find(self, name: str) -> str | None:
        """The key that spells `name`, in whatever case."""
        if name in self.values:
            return name
        return next((key for key in self.values if key.lower() == name.lower()), None)

    def get(self, name: str) -> Node | None:
        key = self.find(name)
        return None if key is None else self.values[key]

    def scalar(self, name: str) -> Scalar | None:
        node = self.get(name)
        return node if isinstance(node, Scalar) and not node.is_null else None

    def mapping(self, name: str) -> Mapping:
        """The map under a key; an empty one if there is none."""
        node = self.values.get(name)
        return node if isinstance(node, Mapping) else Mapping(self.file, self.line, self.column, {}, {})

    def items(self, name: str) -> list[Node]:
        """The list under a key; an empty one if there is none."""
        node = self.values.get(name)
        return node.items if isinstance(node, Sequence) else []

    def scalars(self, name: str) -> list[Scalar]:
        return [item for item in self.items(name) if isinstance(item, Scalar) and not item.faulty]

    def mappings(self, name: str) -> list[Mapping]:
        return [item for item in self.items(name) if isinstance(item, Mapping)]


Node: TypeAlias = Scalar | Sequence | Mapping


def as_written(node: Node) -> object:
    """Lists, dicts and the text of each scalar."""
    if isinstance(node, Scalar):
        return None if node.is_null else node.text
    if isinstance(node, Sequence):
        return [as_written(item) for item in node.items]
    return {key: as_written(value) for key, value in node.values.items()}
