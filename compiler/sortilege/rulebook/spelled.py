"""A text in each format. Its marks stand in as slots, which a writer fills.

`\\x0e3\\x0f` is the fourth mark, with `b` before the number where it is a block of its own, and `p` where it
may only be plain words.
"""

from __future__ import annotations

import re
from typing import NamedTuple

SLOT = re.compile("\x0e([bp]?)([0-9]+)\x0f")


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
