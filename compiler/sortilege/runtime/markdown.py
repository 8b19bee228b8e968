"""The little that a chat card needs to know of Markdown."""

from __future__ import annotations

import re

_SPECIAL = re.compile(r"[\\`*_\[\]<~|]")
# What starts a line of its own: an item, a heading, a quotation, a row, a rule, or indented code.
_STARTS_BLOCK = re.compile(r" {4}|\s*(?:[-*+]\s|[0-9]+[.)]\s|[#>|]|[-*_=]{3})")
_ENDS_LINE = re.compile(r"^\s*[#|]|(?:  |\\)$")
_FENCE = re.compile(r"\s*(?:```|~~~)")
_HEADING = re.compile(r"^#{1,6} +", re.MULTILINE)
# An escaped sign, code, or a link.
_LITERAL = re.compile(r"\\([!-/:-@\[-`{-~])|`([^`\n]+)`|\[([^\[\]\n]+)\]\(([^()\s]+)\)")
# What to leave as it is, then emphasis. Each ends at the next of its signs, which keeps the work linear.
_EMPHASIS = re.compile(
    r"(\\.|`[^`\n]+`|\]\([^()\s]+\))"
    r"|(\*{1,3})(?!\s)((?:\\.|[^\\\n*])+)(?<!\s)\2"
    r"|(?<![0-9A-Za-z])(_{1,3})(?!\s)((?:\\.|[^\\\n_])+)(?<!\s)\4(?![0-9A-Za-z])"
)
_EMPHASIS_DEPTH = 3


def escaped(text: str) -> str:
    """An author's plain text, as Markdown that reads the same."""
    return _SPECIAL.sub(r"\\\g<0>", text)


def unwrapped(markdown: str) -> str:
    """Each paragraph on one line, since a chat keeps the breaks that an author made only to fit an editor."""
    lines: list[list[str]] = []
    previous, in_code = "", False
    for line in markdown.split("\n"):
        is_fence = bool(_FENCE.match(line))
        stands_alone = in_code or is_fence or not line.strip() or _STARTS_BLOCK.match(line)
        if stands_alone or not previous.strip() or _ENDS_LINE.search(previous):
            lines.append([line])
        else:
            lines[-1].append(line)
        in_code ^= is_fence
        previous = "" if is_fence else line
    return "\n".join(" ".join([first, *map(str.strip, rest)]) for first, *rest in lines)


def as_plain_text(markdown: str) -> str:
    """Without the marks of headings, emphasis and code. A link is followed by its address."""
    text = _HEADING.sub("", markdown)
    for _ in range(_EMPHASIS_DEPTH):
        text = _EMPHASIS.sub(lambda found: found[1] or found[3] or found[5], text)
    return _LITERAL.sub(_words_of, text)


def _words_of(literal: re.Match[str]) -> str:
    sign, code, label, address = literal.groups()
    return sign or code or f"{_LITERAL.sub(_words_of, label)} ({address})"
