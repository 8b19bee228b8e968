"""The little that a chat card needs to know of Markdown."""

from __future__ import annotations

import re

_SPECIAL = re.compile(r"[\\`*_\[\]<~|]")
# What starts a line of its own: an item, a heading, a quotation, a row, a rule, or indented code.
_STARTS_BLOCK = re.compile(r" {4}|\s*(?:[-*+]\s|[0-9]+[.)]\s|[#>|]|[-*_=]{3})")
_ENDS_LINE = re.compile(r"^\s*[#|]|(?:  |\\)$")
_FENCE = re.compile(r"\s*(?:```|~~~)")
_HEADING = re.compile(r"^#{1,6} +", re.MULTILINE)
# An escaped sign, code, a link, then emphasis by stars or tildes, and by underscores.
_INLINE = re.compile(
    r"\\([!-/:-@\[-`{-~])|`([^`\n]{1,1000})`|\[([^\]\n]{1,300})\]\(([^)\s]{1,1000})\)"
    r"|(\*{1,3}|~~)(?![\s*])((?:\\.|[^\\\n]){1,1000}?)(?<!\s)\5(?!\*)"
    r"|(?<![0-9A-Za-z])(_{1,3})(?![\s_])((?:\\.|[^\\\n]){1,1000}?)(?<!\s)\7(?![0-9A-Za-z_])"
)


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
    return _without_marks(_HEADING.sub("", markdown))


def _without_marks(markdown: str) -> str:
    def words(found: re.Match[str]) -> str:
        sign, code, label, address, _, starred, _, underscored = found.groups()
        if label:
            return f"{_without_marks(label)} ({address})"
        return sign or code or _without_marks(starred or underscored)

    return _INLINE.sub(words, markdown)
