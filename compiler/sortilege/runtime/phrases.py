"""The runtime's own words. `phrases.json` also serves the JavaScript runtime."""

from __future__ import annotations

import json
from collections.abc import Iterable
from functools import cache

from sortilege.model.texts import translate


@cache
def catalogue() -> dict[str, dict[str, str]]:
    # Importing pathlib would add a tenth to the start of a program that loads and rolls.
    with open(__file__.removesuffix(".py") + ".json", encoding="utf-8") as file:  # noqa: PTH123
        return dict(json.load(file))


def phrase(key: str, lang: str, /, **details: object) -> str:
    filled = {name: translate(it, lang) if isinstance(it, dict) else it for name, it in details.items()}
    return translate(catalogue()[key], lang).format_map(filled)


def nearest(word: str, known: Iterable[str]) -> str | None:
    from difflib import get_close_matches

    spellings = {name.casefold(): name for name in known}
    close = get_close_matches(word.casefold()[:100], spellings, n=1)
    return spellings[close[0]] if close else None
