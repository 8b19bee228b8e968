"""The runtime's own words. `phrases.json` also serves the JavaScript runtime."""

from __future__ import annotations

import json
from collections.abc import Iterable
from functools import cache

from sortilege.model.texts import Templates, fill, translate


@cache
def catalogue() -> dict[str, Templates]:
    phrases: dict[str, Templates] = {}
    for name in ("phrases.json", "scene/phrases.json"):
        # Importing pathlib would add a tenth to the start of a program that loads and rolls.
        with open(__file__.removesuffix("phrases.py") + name, encoding="utf-8") as file:  # noqa: PTH123
            phrases |= json.load(file)
    return phrases


def phrase(key: str, lang: str, /, **details: object) -> str:
    """A detail may be a text in several languages."""
    translated = {
        name: translate(detail, lang) if isinstance(detail, dict) else detail
        for name, detail in details.items()
    }
    return fill(catalogue()[key], lang, translated)


def nearest(word: str, known: Iterable[str]) -> str | None:
    # Imported here because only a mistake needs it.
    from difflib import get_close_matches

    spellings = {name.casefold(): name for name in known}
    close = get_close_matches(word.casefold()[:100], spellings, n=1)
    return spellings[close[0]] if close else None
