"""Words in several languages: an author's texts, and the phrases of our own catalogues."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TypeAlias

# The same words by language. The first language serves a reader whose own is missing.
Translations: TypeAlias = dict[str, str]
# A catalogue gives, for each language, a template or a pair of them: the singular, then the plural.
Templates: TypeAlias = Mapping[str, str | Sequence[str]]


def translate(text: Mapping[str, str], lang: str) -> str:
    """A text in `lang`, else in the first language that it has."""
    return text[lang] if lang in text else next(iter(text.values()), "")


def is_singular(count: float, lang: str) -> bool:
    """French keeps the singular for anything below two, and English only for one."""
    return abs(count) < 2 if lang == "fr" else abs(count) == 1


def fill(templates: Templates, lang: str, details: Mapping[str, object]) -> str:
    """A catalogue's phrase with its details. The detail called `count` chooses within a pair."""
    lang = lang if lang in templates else "en"
    template = templates[lang]
    if not isinstance(template, str):
        count = details["count"]
        assert isinstance(count, int | float)
        template = template[0 if is_singular(count, lang) else 1]
    return template.format_map(details)
