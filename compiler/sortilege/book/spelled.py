"""A text in each format. Its marks stand in as slots, which a writer fills.

`\\x0e3\\x0f` is the fourth mark, with `b` before the number where it is a block of its own, and `p` where it
may only be plain words.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import NamedTuple

from sortilege.runtime.values import Json

SLOT = re.compile("\x0e([bp]?)([0-9]+)\x0f")


def filled(text: str, marks: list[Json], fill: Callable[[str, Json], str]) -> str:
    """`fill` takes the letter of a slot, if it has one, and its mark."""
    if not marks:
        return text
    pieces = SLOT.split(text)
    for at in range(1, len(pieces), 3):
        pieces[at], pieces[at + 1] = "", fill(pieces[at], marks[int(pieces[at + 1])])
    return "".join(pieces)


class Spelled(NamedTuple):
    html: str
    markdown: str
    plain: str


class Heading(NamedTuple):
    block: int
    level: int
    anchor: str
    plain: str


class Outcome(NamedTuple):
    blocks: list[Spelled]
    headings: list[Heading]
    # The inside of the first paragraph.
    lead: Spelled | None
