"""Plain text: cleaning, sorting and shortening it, and spelling data as it."""

from __future__ import annotations

import json
import marshal
import re

from sortilege.letters import unaccented
from sortilege.model.declarations import Stored

# For use inside a character class. Tabs and line feeds are kept.
CONTROLS = r"\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff"
_CONTROL = re.compile(f"[{CONTROLS}]")
_DIGITS = re.compile(r"[0-9]+")
_PUNCTUATION = re.compile(r"[\W_]+")

as_json = json.JSONEncoder(ensure_ascii=False, check_circular=False, separators=(",", ":")).encode


def as_key(value: Stored) -> bytes:
    """Plain data as the key of a cache. `marshal.loads` gives it back. JSON is slower to make."""
    # Later versions spell equal values differently, according to which of their parts are one object.
    return marshal.dumps(value, 2)


def clean(text: str) -> str:
    """Without control characters."""
    return text if text.isprintable() else _CONTROL.sub("", text)


def sort_key(name: str) -> str:
    """Dictionary order: Eau, Éclair, Zéphyr, and 2 before 10. Accents only break ties."""
    lower, bare = name.casefold(), unaccented(name)
    bare = _DIGITS.sub(lambda found: found[0].zfill(8), _PUNCTUATION.sub(" ", bare).strip())
    return bare if bare == lower else f"{bare}\t{lower}"


def shorten(text: str, size: int) -> str:
    if len(text) <= size:
        return text
    return text[:size].rsplit(" ", 1)[0].rstrip(" ,;:.") + "…"
