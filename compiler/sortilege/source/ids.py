"""Ids: what they may hold, and how a file's name becomes one."""

from __future__ import annotations

import re
import unicodedata

ID = re.compile(r"[a-z0-9]+(?:[-_][a-z0-9]+)*")
# Windows keeps these names for devices, and the book keeps `index` for its lists.
RESERVED = re.compile(r"con|prn|aux|nul|com[0-9]|lpt[0-9]|index")
_UNACCENTED = str.maketrans({"œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th"})


def slug(name: str) -> str:
    """`Éclair de givre` gives `eclair-de-givre`. An id comes back as it is."""
    if ID.fullmatch(name):
        return name
    letters = unicodedata.normalize("NFKD", name.casefold().translate(_UNACCENTED))
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return bare if ID.fullmatch(bare) else "-".join(re.findall(r"[a-z0-9]+", bare))
