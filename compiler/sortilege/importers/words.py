"""Words as people write them: compared without case or accents, and told apart by language."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from itertools import islice

from sortilege.letters import unaccented
from sortilege.source.ids import slug

# Plain text would join a raised digit, such as a footnote's mark, to the number before it.
SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_LITTLE_WORDS = frozenset(["de", "du", "des", "d", "la", "le", "l", "of", "the"])
_COMMON_WORDS = {
    "en": "the of and to you with that is its for within name level range duration damage school cost spell"
    " fire water touch self yes feet casting healing",
    "fr": "le la les du des et une vous qui dans est pour au aux sur nom niveau portée durée dégâts école"
    " coût sort feu eau toucher oui non de soins",
    "de": "der die das und ein eine du mit von ist nicht den zu einen",
    "es": "el los las y una que con del por la de hasta conjuro puntos",
    "it": "il di che una per della con gli la incantesimo danni può",
    "pt": "o os uma que você com não do da de em magia dano",
}
_LANGUAGE_WORDS = {lang: frozenset(words.split()) for lang, words in _COMMON_WORDS.items()}


@lru_cache(maxsize=20_000)
def fold(text: str) -> str:
    """`Dégâts (max)` gives `degats max`."""
    bare = "".join(letter for letter in unaccented(text) if not unicodedata.combining(letter))
    return " ".join(re.findall(r"[^\W_]+", bare))


def same_word(text: str) -> str:
    """A word without what never changes its meaning: case, spacing, the sort of apostrophe, a full stop."""
    words = unicodedata.normalize("NFKC", text).casefold().replace("’", "'").split()
    return " ".join(words).removesuffix(".")


def spaced(text: str) -> str:
    """`castingTime` gives `casting Time`."""
    return re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", text)


def match_key(text: str) -> str:
    """A header without what varies from one author to the next: plurals, little words, their order."""
    words = fold(spaced(text)).split()
    kept = [word for word in words if word not in _LITTLE_WORDS] or words
    return " ".join(sorted(word.removesuffix("s") if len(word) > 3 else word for word in kept))


def short_slug(text: str, length: int = 80) -> str:
    return slug(text)[:length].strip("-_")


def detect_language(texts: Iterable[str], least: int = 1) -> str | None:
    """The language that these texts are clearly in, if any. `least` is how many of its words show it."""
    words: Counter[str] = Counter()
    for text in islice(texts, 3000):
        words.update(re.findall(r"[^\W\d_]+", text[:1000].lower()))
    scores = {lang: sum(words[word] for word in common) for lang, common in _LANGUAGE_WORDS.items()}
    scores["fr"] += sum(1 for word in words if re.search("[éèêàâçîôûœ]", word)) // 2
    # A table has few words, and is far more likely to be in one of the book's own languages.
    weighed = {lang: score if lang in ("en", "fr") else score * 0.8 - 3 for lang, score in scores.items()}
    best, second = sorted(weighed, key=lambda lang: -weighed[lang])[:2]
    return best if weighed[best] >= least and weighed[best] > 1.2 * weighed[second] else None
