"""Where each value of a YAML text starts and ends. The compiler's own nodes only know where they start."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

from ruamel.yaml import events

from sortilege.source.nodes import Mapping, SourceFile
from sortilege.source.parsers import PARSE_ERRORS, PARSERS, Events
from sortilege.source.tidy import tidied

# Keys and positions, starting with the position of a document in its file.
ValuePath: TypeAlias = tuple[str | int, ...]
_COLON = re.compile(r"\s*:")


@dataclass
class Place:
    sort: Literal["scalar", "alias", "list", "map"]
    start: int
    end: int
    is_flow: bool = False
    # A scalar's text, and the quote or block sign that opens it.
    text: str = ""
    style: str = ""
    # A map has a key for each of its items.
    items: list[Place] = field(default_factory=list)
    keys: list[Place] = field(default_factory=list)

    @property
    def is_block(self) -> bool:
        return self.style in ("|", ">") or (bool(self.items) and not self.is_flow)

    @property
    def names(self) -> list[str]:
        return [key.text for key in self.keys]

    def position(self, step: str | int) -> int:
        return self.names.index(step) if isinstance(step, str) else step

    def at(self, path: ValuePath) -> Place:
        return self.items[self.position(path[0])].at(path[1:]) if path else self

    def path_to(self, offset: int) -> ValuePath:
        """The innermost value whose key, or which itself, starts at `offset` or is the last to before it."""
        started = [at for at, head in enumerate(self.keys or self.items) if head.start <= offset]
        if not started:
            return ()
        at = started[-1]
        return (self.names[at] if self.keys else at, *self.items[at].path_to(offset))


def after_colon(text: str, key: Place) -> int:
    colon = _COLON.match(text, key.end)
    return colon.end() if colon else key.end


def read_places(text: str) -> Place:
    """The documents of a text that the compiler can read, as a list. Empty ones are left out."""
    # Tidying moves nothing, so the places hold for the text as it was typed.
    file = SourceFile("", tidied(text))
    for parse in PARSERS:
        try:
            stream = parse(file.text)
            found = [_place(event, stream, file) for event in stream if isinstance(event, events.NodeEvent)]
        except PARSE_ERRORS:
            if parse is PARSERS[-1]:
                raise
        else:
            break
    documents = [place for place in found if place.sort != "scalar" or place.text not in ("", "~", "null")]
    return Place("list", 0, len(text), items=documents)


def _offset(mark: Any, file: SourceFile) -> int:
    return min(file.offset(mark.line + 1, mark.column + 1), len(file.text))


def _place(event: Any, stream: Events, file: SourceFile) -> Place:
    start, end = _offset(event.start_mark, file), _offset(event.end_mark, file)
    if isinstance(event, events.AliasEvent):
        return Place("alias", start, end)
    if isinstance(event, events.ScalarEvent):
        # The parser counts the blank lines after a block as part of it.
        end = start + len(file.text[start:end].rstrip())
        if event.anchor:
            start = end - len(file.text[start:end].removeprefix(f"&{event.anchor}").lstrip())
        return Place("scalar", start, end, text=event.value, style=event.style or "")
    children = []
    while not isinstance(inner := next(stream), events.CollectionEndEvent):
        children.append(_place(inner, stream, file))
    place = Place("list", start, _offset(inner.end_mark, file), bool(event.flow_style), items=children)
    if isinstance(event, events.MappingStartEvent):
        place.sort, place.keys, place.items = "map", children[::2], children[1::2]
        for key, value in zip(place.keys, place.items, strict=True):
            if value.start == value.end:
                # The parser marks an empty value on the next line.
                value.start = value.end = after_colon(file.text, key)
    if place.is_block:
        place.end = place.items[-1].end
    return place


def path_of(node: Mapping) -> ValuePath:
    """Where an entry is in its file: a document, and maybe a position in its list."""
    path = read_places(node.file.text).path_to(node.file.offset(node.line, node.column))
    return path[:2] if len(path) > 1 and isinstance(path[1], int) else path[:1]
