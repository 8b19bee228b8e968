"""Joins two people's changes to one text."""

from __future__ import annotations

from difflib import SequenceMatcher
from itertools import pairwise


def _changes(base: list[str], changed: str) -> set[tuple[int, int, tuple[str, ...]]]:
    """Each range of lines that was replaced, with its new lines."""
    lines = changed.split("\n")
    return {
        (start, end, tuple(lines[first:last]))
        for tag, start, end, first, last in SequenceMatcher(None, base, lines).get_opcodes()
        if tag != "equal"
    }


def merge_texts(base: str, ours: str, theirs: str) -> str | None:
    """None if both changed the same lines of `base`, in different ways."""
    lines = base.split("\n")
    changes = sorted(_changes(lines, ours) | _changes(lines, theirs))
    if any(first[1] > second[0] or first[0] == second[0] for first, second in pairwise(changes)):
        return None
    for start, end, new in reversed(changes):
        lines[start:end] = new
    return "\n".join(lines)
