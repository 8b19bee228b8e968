"""The wording of messages, read from `messages/*.toml`.

A table with a `severity` is a diagnostic; its key is its code, or `code/variant`. Any other is a phrase.
An error stops a build, and a warning stops a strict one. A note only asks whether the author meant it.
"""

from __future__ import annotations

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from sortilege.model.texts import Templates, fill, translate

LANGUAGES = ("en", "fr")


@dataclass(frozen=True)
class Phrase:
    """Words from the catalogue, to be set inside another message in that message's language."""

    key: str
    details: Mapping[str, object] = field(default_factory=dict)


@cache
def catalogue() -> dict[str, dict[str, Any]]:
    entries: dict[str, dict[str, Any]] = {}
    for path in sorted((Path(__file__).parent / "messages").glob("*.toml")):
        entries |= tomllib.loads(path.read_text(encoding="utf-8"))
    return entries


def counted(**counts: int) -> dict[str, Phrase]:
    """Details for a sentence that holds several numbers: `entries=2` gives "2 entries"."""
    return {noun: Phrase(f"count.{noun}", {"count": count}) for noun, count in counts.items()}


def _in_language(detail: object, lang: str) -> object:
    if isinstance(detail, Phrase):
        return message(detail.key, lang, **detail.details)
    return translate(detail, lang) if isinstance(detail, Mapping) else detail


def worded(templates: Templates, lang: str, details: Mapping[str, object]) -> str:
    """A detail may be a `Phrase`, or a map of language to text."""
    return fill(templates, lang, {name: _in_language(detail, lang) for name, detail in details.items()})


def message(key: str, lang: str, /, **details: object) -> str:
    return worded(catalogue()[key], lang, details)
