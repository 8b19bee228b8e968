"""New YAML, as a person would type it. This chooses the style of each value, and ruamel writes it."""

from __future__ import annotations

import io
import re
import sys
from collections.abc import Iterator, Mapping

from ruamel.yaml import YAML, events
from ruamel.yaml.emitter import Emitter

_WIDTH = 100
# What YAML does not allow in a file, or reads as the end of a line.
_UNPRINTABLE = "\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff"
# YAML allows some of these without quotes, but a pack's reader would take them for a typing mistake.
_NEEDS_QUOTES = re.compile(rf"^[^\w(]|[\s:]\Z|:\s|\s#|[\t\n{_UNPRINTABLE}]|[^\S ]:")
_NOT_TEXT = re.compile(r"(?i)null|true|false|yes|no|on|off|[0-9][0-9_.:eE+-]*|0[xo][0-9a-f]+|")
_UNSAFE_IN_BLOCK = re.compile(rf"^\s|\s\Z|[^\S\n]\n|\n *[^\S\n ]|[{_UNPRINTABLE}]")
_LAID_OUT_BY_HAND = re.compile(r"[^\n]\n[^\n]|\n |  |\t| [^\S ]|[^\S ] ")
_UNUSUAL_SPACE = re.compile(r"[^\S ]")


class Number(str):
    """A number's digits, which are written without quotes."""


class Prose(str):
    """Text that has a line or a block to itself."""


class _Emitter(Emitter):
    def check_simple_key(self) -> bool:
        # Otherwise a long key would go on a line of its own, after a question mark.
        return True

    def process_scalar(self) -> None:
        # Only a folded block is wrapped, since a quoted text is hard to edit once it is cut into lines.
        self.best_width = _WIDTH - 10 if self.event.style == ">" else sys.maxsize
        # A pack's reader takes a no-break space in a key for indentation, unless it is escaped.
        self.allow_unicode = not (self.simple_key_context and _UNUSUAL_SPACE.search(self.event.value))
        super().process_scalar()
        self.best_width, self.allow_unicode = sys.maxsize, True


def _text_style(text: str, room: int | None) -> str | None:
    """The sign of the style: a quote, a block, or None for plain text."""
    body = text.removesuffix("\n")
    wants_block = room is not None and (
        "\n" in text or len(text) > room or (isinstance(text, Prose) and "\\" in text)
    )
    if wants_block and body and not _UNSAFE_IN_BLOCK.search(body):
        is_narrow = max(map(len, body.split("\n"))) <= _WIDTH
        return "|" if is_narrow or _LAID_OUT_BY_HAND.search(body) else ">"
    cuts_brackets = room is None and re.search(r"[,:?\[\]{}]", text)
    return '"' if cuts_brackets or _NEEDS_QUOTES.search(text) or _NOT_TEXT.fullmatch(text) else None


def _suits_a_line(value: object, depth: int = 0) -> bool:
    if isinstance(value, dict):
        return depth < 2 and all(_suits_a_line(part, depth + 1) for part in value.values())
    if isinstance(value, list):
        return depth < 2 and all(
            not isinstance(item, dict) and _suits_a_line(item, depth + 1) for item in value
        )
    return not isinstance(value, Prose) and "\n" not in str(value)


def _scalar(text: str, style: str | None = None) -> events.Event:
    return events.ScalarEvent(None, None, (True, True, True), text, style=style or "")


def _events(value: object, indent: int, room: int | None) -> Iterator[events.Event]:
    """`room` is how many columns are left on the line, or None between brackets."""
    if not isinstance(value, dict | list):
        if isinstance(value, Number | int):
            yield _scalar(str(value).lower())
        else:
            assert isinstance(value, str)
            yield _scalar(value, _text_style(value, room))
        return
    inline = room is None or (room > 0 and _suits_a_line(value) and len(one_line(value)) <= room)
    if isinstance(value, list):
        yield events.SequenceStartEvent(None, None, True, flow_style=inline)
        for item in value:
            yield from _events(item, indent + 2, None if inline else _WIDTH - indent - 2)
        yield events.SequenceEndEvent()
        return
    yield events.MappingStartEvent(None, None, True, flow_style=inline)
    for key, part in value.items():
        yield _scalar(key, '"' if _UNUSUAL_SPACE.search(key) else _text_style(key, None))
        yield from _events(part, indent + 2, None if inline else _WIDTH - indent - len(key) - 2)
    yield events.MappingEndEvent()


def _emit(body: Iterator[events.Event]) -> str:
    yaml, stream = YAML(pure=True), io.StringIO()
    yaml.Emitter, yaml.width = _Emitter, sys.maxsize
    yaml.indent(mapping=2, sequence=4, offset=2)
    start = (events.StreamStartEvent(), events.DocumentStartEvent())
    yaml.emit([*start, *body, events.DocumentEndEvent(), events.StreamEndEvent()], stream)
    return stream.getvalue()


def one_line(value: object) -> str:
    """A value as it is written between brackets."""
    return _emit(_events([value], 0, None)).strip()[1:-1]


def document(values: Mapping[str, object], comment: str = "") -> str:
    lines = re.sub(f"[{_UNPRINTABLE}]", " ", comment).split("\n") if comment else []
    return "".join(f"# {line}".rstrip() + "\n" for line in lines) + _emit(_events(dict(values), 0, 0))
