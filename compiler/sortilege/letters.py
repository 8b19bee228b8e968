"""Letters as a reader compares them."""

import re
import unicodedata

# Those that Unicode does not take apart.
_PLAINER = str.maketrans({"œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th"})
_ACCENT = re.compile("[\u0300-\u036f]")


def unaccented(text: str) -> str:
    """`Cœur d’Été` gives `coeur d’ete`."""
    lower = text.casefold()
    if lower.isascii():
        return lower
    return _ACCENT.sub("", unicodedata.normalize("NFKD", lower.translate(_PLAINER)))
