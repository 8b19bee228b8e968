"""Located values. A scalar keeps its text as typed, since only its field knows what type it has."""

from __future__ import annotations

import re
from bisect import bisect_right
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate
from typing import TypeAlias

from sortilege.diagnostics import Span

_ANCHOR_OR_TAG = re.compile(r"(?:[&!]\S*\s+){0,2}")
# What stands for one letter that shows, in each style of quotes. Blanks are folded, so they are not counted.
_TYPED_LETTER = {
    "'": re.compile(r"(''|\S)"),
    '"': re.compile(r"\\[\snrtvfNLP_]|(\\(?:x..|u....|U.{8}|.)|\S)"),
}
_LETTER = re.compile(r"(\S)")


class SourceFile:
    """`path` is as the user should see it; `name` is the path inside the pack, whose id is `pack`."""

    def __init__(self, path: str, text: str, pack: str = "", name: str = "") -> None:
        self.path = path
        self.text = text
        self.pack = pack
        self.name = name
        # For the scalar that was last pointed into: its text and start, and where each letter was typed.
        self.last_aligned: tuple[str, int, list[int]] = ("", -1, [])

    def retype(self, text: str) -> None:
        """Take a tidier text, in which everything keeps its line and column."""
        self.text = text
        vars(self).pop("lines", None)

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *accumulate(len(line) + 1 for line in self.lines)]

    def offset(self, line: int, column: int) -> int:
        return self._line_starts[min(line - 1, len(self.lines))] + column - 1

    def span(self, line: int, column: int, length: int = 1) -> Span:
        line = min(max(line, 1), len(self.lines))
        return Span(self.path, line, column, max(length, 1), self.lines[line - 1])

    def span_at(self, offset: int, length: int = 1) -> Span:
        offset = min(offset, len(self.text))
        line = bisect_right(self._line_starts, offset)
        return self.span(line, offset - self._line_starts[line - 1] + 1, length)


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
    def in_curly_quotes(self) -> bool:
        """Whether a word processor has probably replaced the quotes around it."""
        return self.text[:1] + self.text[-1:] in ("“”", "‘’", "””", "’’") and not self.style

    @property
    def span(self) -> Span:
        if self.style in ("|", ">") and self.text.strip():
            return self.span_of(0, len(self.text))
        return self.file.span(self.line, self.column, len(self.text) + 2 * len(self.style))

    def span_of(self, start: int, end: int) -> Span:
        """Where `text[start:end]` was typed, whatever the quotes, escapes and folded lines before it."""
        file, text = self.file, self.text
        if not text.strip():
            return self.span
        while start < min(end, len(text)) - 1 and text[start].isspace():
            start += 1
        at = self._typed_at()
        if file.last_aligned[0] is not text or file.last_aligned[1] != at:
            file.last_aligned = (text, at, self._aligned(at))
        places = file.last_aligned[2]
        first = places[min(start, len(text))]
        return file.span_at(first, places[min(max(end - 1, start), len(text))] + 1 - first)

    def _typed_at(self) -> int:
        if self.style in ("|", ">"):
            return self.file.offset(self.line + 1, 1)
        at = self.file.offset(self.line, self.column)
        before = _ANCHOR_OR_TAG.match(self.file.text, at)
        return (before.end() if before else at) + len(self.style)

    def _aligned(self, at: int) -> list[int]:
        """The offset in the file of each letter, and of the end. A blank follows the letter before it."""
        typed = (
            match for match in _TYPED_LETTER.get(self.style, _LETTER).finditer(self.file.text, at) if match[1]
        )
        places = []
        for letter in self.text:
            found = None if letter.isspace() else next(typed, None)
            places.append(found.start() if found else at)
            at = found.end() if found else at
        return [*places, at]


@dataclass(slots=True, eq=False)
class Sequence(Located):
    items: list[Node]


@dataclass(slots=True, eq=False)
class Mapping(Located):
    values: dict[str, Node]
    keys: dict[str, Scalar]

    @property
    def first_key(self) -> Node:
        """Where a message about the whole map points."""
        return next(iter(self.keys.values()), self)

    def find(self, name: str) -> str | None:
        """The key that spells `name`, in whatever case."""
        if name in self.values:
            return name
        lowered = name.lower()
        for key in self.values:
            if key.lower() == lowered:
                return key
        return None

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


def packs_in(node: Node) -> set[str]:
    """The packs whose files a value comes from, which are several once a patch has changed it."""
    if isinstance(node, Scalar):
        return {node.file.pack}
    parts = node.items if isinstance(node, Sequence) else node.values.values()
    return {node.file.pack}.union(*map(packs_in, parts))
