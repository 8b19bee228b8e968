"""Ids: what they may hold, and how a file's name becomes one."""

from __future__ import annotations

import re

from sortilege.letters import unaccented

ID = re.compile(r"[a-z0-9]+(?:[-_][a-z0-9]+)*")
# Windows keeps these names for devices, and the book keeps `index` for its lists.
RESERVED = re.compile(r"con|prn|aux|nul|com[0-9]|lpt[0-9]|index")


def slug(name: str) -> str:
    """`Éclair de givre` gives `eclair-de-givre`. An id comes back as it is."""
    if ID.fullmatch(name):
        return name
    bare = unaccented(name)
    return bare if ID.fullmatch(bare) else "-".join(re.findall(r"[a-z0-9]+", bare))
