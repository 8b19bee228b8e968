"""A random table as a file gives it, and how its column of rolls is recognised."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from sortilege.importers.table import Row
from sortilege.importers.words import fold

# `d100`, `2d6 + 1` or `d12 + d8`. The groups are the count and the sides of its first dice.
DIE = re.compile(r"(?i)(?<!\w)([0-9]{0,2})d([0-9]{1,4}|%|f)(?: ?[-+] ?(?:[0-9]{0,2}d)?[0-9]{1,3}){0,5}(?!\w)")
RANGE = re.compile(r"(?:-?[0-9]{1,9}(?: *(?:[-–—]|to|à) *-?[0-9]{1,9}|[-+])?(?:, *|$))+")
_ROLL_WORDS = ("roll", "jet", "die", "dice", "de", "des", "tirage")


@dataclass
class RandomTable:
    """Cells are by column, as `headers` are. With no column of rolls, each row is as likely as the next."""

    name: str
    start: Row
    headers: dict[int, str]
    rows: list[Row] = field(default_factory=list)
    roll_column: int | None = None
    die: str = ""
    description: str = ""


def die_in(header: str) -> str:
    """`Roll (2d6)` names a die."""
    found = DIE.search(header)
    return found[0] if found else ""


def heads_rolls(header: str) -> bool:
    return all(fold(word) in _ROLL_WORDS for word in re.findall(r"[^\s()]+", DIE.sub("", header)))


def holds_roll(row: Row, column: int) -> bool:
    return column in row.cells and bool(RANGE.fullmatch(row.cells[column].text))
