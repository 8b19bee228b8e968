"""The language that a caller means."""

from __future__ import annotations

import re
from collections.abc import Collection


def language_meant(asked: str, known: Collection[str] = ()) -> str:
    """`FR`, `fr-FR` and `fr_FR.UTF-8` are all `fr`, unless the region is among the `known` languages."""
    parts = re.split(r"[-_.@]", asked.strip().lower())
    regional = "-".join(parts[:2])
    return regional if regional in known else parts[0]
