"""The text of a cell: what stands for no value, how a list is written, and how text stays text."""

from __future__ import annotations

import re

BLANKS = frozenset(["-", "--", "–", "—", "/", "n/a", "∅"])
# What a spreadsheet would run, or turn into a date or another number. Counting the apostrophes that
# are already there makes the guard reversible.
_RISKY = r"'*(?:\s*[=+\-@＝＋－＠]|[\t\r]|[0-9]+(?:[-/:][0-9]+)+\Z|0[0-9]+\Z)"
_NEEDS_GUARD, _GUARDED = re.compile(_RISKY), re.compile(f"'{_RISKY}")


def guard(text: str) -> str:
    """A spreadsheet takes a cell that starts with an apostrophe for plain text."""
    return f"'{text}" if _NEEDS_GUARD.match(text) else text


def unguard(text: str) -> str:
    return text[1:] if _GUARDED.match(text) else text


def split_list(text: str) -> list[str]:
    """Commas inside brackets stay, and so do decimal ones when semicolons part the items."""
    separators = ";\n" if re.search("[0-9],[0-9]", text) and ";" in text else ",;|\n"
    items, depth, start = [], 0, 0
    for sign in re.finditer(r"[(),;|\n]", text):
        depth = max(0, depth + (sign[0] == "(") - (sign[0] == ")"))
        if sign[0] in separators and not depth:
            items.append(text[start : sign.start()])
            start = sign.end()
    return [item.strip() for item in (*items, text[start:]) if item.strip()]
