"""A file's lines as its author sees them: dashes, a key, a value, and the lines that the value runs on to.

It needs no valid YAML, so it serves to tidy a file before parsing and to explain one that fails.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

# All that `str.strip` takes for a blank, and decoding leaves in a line.
BLANKS = " \t\u00a0\u1680\u202f\u205f\u3000" + "".join(map(chr, range(0x2000, 0x200B)))
QUOTED = r""""(?:[^"\\]|\\.)*+"|'(?:[^']|'')*+'"""
BLOCK_SIGN = re.compile(rf"[|>][-+0-9]{{0,2}}(?:[{BLANKS}]++(?:#.*)?)?$")
_GAP = rf"(?:[{BLANKS}]++|$)"
_KEY = r""""[^"]*+"|'[^']*+'|[^\s"'\[{#|>&*!%@`“«][^:#]*+"""
# `tight` is a key whose colon has no space after it.
_HEAD = re.compile(
    rf"(?P<indent>[{BLANKS}]*+)(?P<dashes>(?:-{_GAP})*+)"
    rf"(?:(?P<key>{_KEY})[{BLANKS}]*+:{_GAP}|(?P<tight>[^\W\d][\w-]*+)[{BLANKS}]*+:(?=[^/\s]))?"
    rf"(?:&[\w-]++{_GAP})?"
)
_DOCUMENT_MARK = re.compile(r"(?:---|\.\.\.)(?:\s|$)")


class Statement(NamedTuple):
    """Lines count from 0. The value starts at `head.end()` on line `first`, and runs on to line `last`."""

    first: int
    last: int
    head: re.Match[str]
    # The column of the key or the dash that holds the value; -1 for a whole document.
    owner: int

    @property
    def value(self) -> str:
        """The part of the value that is on the first line."""
        text = self.head.string[self.head.end() :].rstrip(BLANKS)
        return "" if text.startswith("#") else text


def indent_of(line: str) -> int:
    return len(line[: len(line) - len(line.lstrip(BLANKS))].expandtabs())


def is_idle(line: str) -> bool:
    """Whether a line is empty, or only a comment."""
    return line.lstrip(BLANKS)[:1] in ("", "#")


def statements(lines: list[str]) -> Iterator[Statement]:
    at, owner = 0, -1
    while at < len(lines):
        line = lines[at]
        if is_idle(line) or _DOCUMENT_MARK.match(line):
            at, owner = at + 1, owner if is_idle(line) else -1
            continue
        head = _HEAD.match(line)
        assert head
        if head["key"] or head["tight"]:
            owner = len(line[: head.end("dashes")].expandtabs())
        elif head["dashes"]:
            owner = len(line[: line.rindex("-", 0, head.end("dashes"))].expandtabs())
        found = Statement(at, at, head, owner)
        if value := found.value:
            # A stray line among keys holds nothing but itself.
            stray = not (head["key"] or head["dashes"]) and value[0] not in "[{\"'|>"
            floor = max(owner, indent_of(line)) if stray and not indent_of(line) > owner >= 0 else owner
            found = found._replace(last=_last_line(lines, at, floor, value))
        yield found
        at = found.last + 1


def _last_line(lines: list[str], first: int, floor: int, value: str) -> int:
    last = first
    for at in range(first + 1, len(lines)):
        text = lines[at].lstrip(BLANKS)
        if not text or (text[0] == "#" and (value[0] not in "|>" or indent_of(lines[at]) <= floor)):
            continue
        closes = value[0] in "[{" and text[0] in "]}"
        if _DOCUMENT_MARK.match(lines[at]) or not (indent_of(lines[at]) > floor or closes):
            break
        last = at
    return last
