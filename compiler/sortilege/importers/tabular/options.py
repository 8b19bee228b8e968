"""The options of a choice, and the keywords of a measure, from the cells that use them."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterable
from fractions import Fraction
from typing import Any

from sortilege.importers.numbers import read_number
from sortilege.importers.table import Cell
from sortilege.importers.words import fold, same_word, short_slug

Label = Callable[[str], Any]


def _order(text: str) -> tuple[bool, Fraction, list[str], str]:
    """Figures go by their value, or by the number that they start with. Words follow."""
    start = re.match("-?[0-9]{1,15}", text)
    number = read_number(text, "," if "," in text else ".") or (start and start[0])
    words = [word.zfill(12) if word.isdigit() else word for word in fold(text).split()]
    return not number, Fraction(number or 0), words, text


def _spellings(texts: Iterable[str]) -> list[str]:
    """Each text once whatever its case, in its commonest spelling. Accents count: Pêche is not Péché."""
    counts: dict[str, Counter[str]] = {}
    for text in texts:
        counts.setdefault(same_word(text), Counter())[text] += 1
    return sorted((spelled.most_common(1)[0][0] for spelled in counts.values()), key=_order)


def options_from(texts: Iterable[str], label: Label) -> dict[str, Any]:
    """A text is its own id where a slug would lose what tells it apart."""
    slugs = {text: short_slug(text) for text in _spellings(texts)}
    uses = Counter(slugs.values())
    return {
        slug if slug and uses[slug] == 1 and not re.search(r"[^\w\s.'’-]|^-", text) else text: label(text)
        for text, slug in slugs.items()
    }


def keywords_from(cells: Iterable[Cell], label: Label) -> dict[str, Any]:
    """A keyword stands where a formula could, so its id starts with a letter and holds no sign."""
    keywords: dict[str, Any] = {}
    for text in _spellings(cell.text for cell in cells):
        slug = short_slug(text, 60)
        name = slug if slug[:1].isalpha() else f"other-{slug}".strip("-")
        while name in keywords:
            name += "-bis"
        keywords[name] = label(text)
    return keywords
