"""Text that stays text: in a spreadsheet's cell, and in a pack's prose."""

from __future__ import annotations

import re

# What a spreadsheet would run, or turn into a date or another number. Counting the apostrophes that
# are already there makes the guard reversible.
_RISKY = r"'*(?:\s*[=+\-@＝＋－＠]|[\t\r]|[0-9]+(?:[-/:][0-9]+)+\Z|0[0-9]+\Z)"
_NEEDS_GUARD, _GUARDED = re.compile(_RISKY), re.compile(f"'{_RISKY}")
_PACK_MARKS = r"\[(?=\[)|(?<=[\[!])\[|\{(?=\{)|(?<=\{)\{"
_MARKDOWN = re.compile(
    rf"{_PACK_MARKS}|[\\`*]|(?<![^\W_])_|_(?![^\W_])|\[(?=[^\[\]]*\][(:\[])|^[#>|]|^[-+](?=[-+ ]*$)"
)
_LIST_ITEM = re.compile(r"(?:[-+]|[0-9]+[.)]) ")


def guard(text: str) -> str:
    return f"'{text}" if _NEEDS_GUARD.match(text) else text


def unguard(text: str) -> str:
    return text[1:] if _GUARDED.match(text) else text


def paragraphs(lines: list[str]) -> str:
    """Each line is a paragraph, but the items of a list and the rows of a table stay together."""
    pieces, before = [], ""
    for line in filter(None, map(str.strip, lines)):
        together = (_LIST_ITEM.match(before) and _LIST_ITEM.match(line)) or before[:1] == line[0] == "|"
        pieces += ["\n" if together else "\n\n", line]
        before = line
    return "".join(pieces[1:])


def plain_prose(text: str) -> str:
    """Prose that shows as `text` did in its cell."""
    return paragraphs([_MARKDOWN.sub(r"\\\g<0>", line.strip()) for line in text.split("\n")])


def markdown_prose(text: str) -> str:
    """Another tool's Markdown, in which nothing is a link to an entry, a formula or an image."""
    return re.sub(_PACK_MARKS, r"\\\g<0>", text)
