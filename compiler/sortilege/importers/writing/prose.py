"""Imported text as a pack's prose, escaped so that no sign in it is taken for markup."""

from __future__ import annotations

import re

_PACK_MARKS = r"\[(?=\[)|(?<=[\[!])\[|\{(?=\{)|(?<=\{)\{"
_MARKDOWN = re.compile(
    rf"{_PACK_MARKS}|[\\`*]|(?<![^\W_])_|_(?![^\W_])|\[(?=[^\[\]]*\][(:\[])|^[#>|]|^[-+](?=[-+ ]*$)"
)
_LIST_ITEM = re.compile(r"(?:[-+]|[0-9]+[.)]) ")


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
