"""The wording of messages, read from `messages/*.toml`.

A table with a `severity` is a diagnostic; its key is its code, or `code/variant`. Any other is a phrase.
"""

from __future__ import annotations

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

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


def _worded(detail: object, lang: str) -> object:
    if isinstance(detail, Phrase):
        return message(detail.key, lang, **detail.details)
    if isinstance(detail, Mapping):
        return detail[lang] if lang in detail else next(iter(detail.values()))
    return detail


def fill(versions: Mapping[str, str], lang: str, details: Mapping[str, object]) -> str:
    template = versions.get(lang) or versions["en"]
    return template.format_map({name: _worded(detail, lang) for name, detail in details.items()})


def message(key: str, lang: str, /, **details: object) -> str:
    """A detail may be a `Phrase`, or a map of language to text."""
    return fill(catalogue()[key], lang, details)
