"""Imported text as a pack's prose, escaped so that no sign in it is taken for markup."""

from __future__ import annotations

import re
from collections.abc import Callable
from urllib.parse import unquote

_PACK_MARKS = r"\[(?=\[)|(?<=[\[!])\[|\{(?=\{)|(?<=\{)\{"
_MARKDOWN = re.compile(
    rf"{_PACK_MARKS}|[\\`*]|(?<![^\W_])_|_(?![^\W_])|\[(?=[^\[\]]*\][(:\[])|^[#>|~]|^[-+](?= |[-+ ]*$)"
)
_NUMBERED = re.compile(r"^([0-9]+)(?=[.)] )")
_CODE = r"```(?s:.*?)(?:```|\Z)|`[^`\n]{1,500}+`|\\."
_LINK = re.compile(
    rf"(?P<kept>{_CODE})|!?\[\[(?P<note>[^\[\]|\n]{{1,300}}?)(?:\\?\|(?P<label>[^\[\]\n]{{1,300}}+))?\]\]"
    r"""|!?\[(?P<words>[^\[\]]{0,500}+)\]\(<?(?P<path>(?:[^()<>"\n]|\([^()\n]{0,200}+\)){1,2000}+)>?(?:"[^"\n]{0,300}+")?\)"""
    rf"|{_PACK_MARKS}"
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


def escaped(words: str) -> str:
    return _MARKDOWN.sub(r"\\\g<0>", words)


def plain_prose(text: str) -> str:
    """Prose that shows as `text` did in its cell."""
    return paragraphs([_NUMBERED.sub(r"\1\\", escaped(line.strip())) for line in text.split("\n")])


def markdown_prose(text: str) -> str:
    """Another tool's Markdown, in which nothing is a link to an entry, a formula or an image."""
    return re.sub(_PACK_MARKS, r"\\\g<0>", text)


def linked_prose(text: str, link_to: Callable[[str], str | None]) -> str:
    """Markdown whose links to other files lead to their entries. A link that cannot leaves its words."""

    def rewritten(found: re.Match[str]) -> str:
        target = (found["note"] or found["path"] or "").strip()
        if not target:
            return found["kept"] or f"\\{found[0]}"
        if re.match(r"(?i)[a-z][a-z0-9+.-]*:\S|//|www\.", target) and found["path"]:
            # A book fetches nothing, so a picture on the web becomes a link to it.
            return f"[{found['words'] or target}]({target})"
        name = unquote(target).partition("#")[0].rstrip("/").rpartition("/")[2]
        name = re.sub(r"(?i)\.(?:md|markdown|html?|ya?ml|json)$", "", name)
        words = found["label"] or found["words"] or name or target.lstrip("#")
        reference = link_to(name) if name else None
        return f"[[{reference}|{words.strip('*_')}]]" if reference else markdown_prose(words)

    return _LINK.sub(rewritten, text)
