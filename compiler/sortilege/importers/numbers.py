"""Numbers as spreadsheets show them: 1,5 and 1 200 and 1.234,5."""

from __future__ import annotations

import re
from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction
from unicodedata import normalize

from sortilege.importers.table import Cell

_SIGNS = str.maketrans({"−": "-", "–": "-", "’": " ", "'": " ", "⁄": "/"})
_PLAIN = re.compile(r"([-+]?)([0-9]{0,30})(?:[.,]([0-9]{1,30}))?")
_GROUPED = re.compile(
    r"([-+]?)([1-9][0-9]{0,2}([ .,])[0-9]{3}(?:\3[0-9]{3}){0,9})(?:(?!\3)([.,])([0-9]{1,30}))?"
)
_EITHER = re.compile(r"[-+]?[1-9][0-9]{0,2}([.,])[0-9]{3}")
_SCIENTIFIC = re.compile(r"[-+]?[0-9](?:[.,][0-9]{1,20})?[eE][-+][0-9]{1,2}")
_UNIT = re.compile(r"^[€$£] ?| ?(?:[^\W\d_]+|[%€$£])$")
_FRACTION = re.compile(r"-?[0-9]{1,16}/[1-9][0-9]{0,15}")


class Ambiguous(Exception):
    """1,200 may be twelve hundred, or one and a fifth."""


def _tidy(text: str) -> str:
    # NFKC would also read 10² as 102.
    wide = re.sub("[\uff0b-\uff19\xa0\u202f\u2009]", lambda found: normalize("NFKC", found[0]), text)
    return wide.translate(_SIGNS).strip()


def decimal_mark(cells: Iterable[Cell]) -> str | None:
    """The mark that the cells of a column show to be the decimal one."""
    marks = set()
    for text in (_tidy(cell.text) for cell in cells if not cell.numeric and len(cell.text) < 50):
        text = _UNIT.sub("", text)
        if _EITHER.fullmatch(text):
            continue
        if grouped := _GROUPED.fullmatch(text):
            marks.add(grouped[4] or {".": ",", ",": ".", " ": ""}[grouped[3]])
        elif (plain := _PLAIN.fullmatch(text)) and plain[3]:
            marks.add("," if "," in text else ".")
    marks.discard("")
    return marks.pop() if len(marks) == 1 else None


def read_number(text: str, shown: str | None = None, usual: str = ".") -> str | None:
    """The number as a pack spells it. `shown` is the column's decimal mark, and `usual` the file's."""
    text = _tidy(text)
    if _SCIENTIFIC.fullmatch(text):
        text, shown = format(Decimal(text.replace(",", ".")), "f"), "."
    either = _EITHER.fullmatch(text)
    if either and not shown and either[1] != usual:
        raise Ambiguous
    if (grouped := _GROUPED.fullmatch(text)) and not (either and either[1] == (shown or usual)):
        sign, whole, part = grouped[1], re.sub("[ .,]", "", grouped[2]), grouped[5]
    elif (plain := _PLAIN.fullmatch(text)) and (plain[2] or plain[3]):
        sign, whole, part = plain.groups()
    else:
        # 150/600 is a pair of figures: nobody writes a quarter so.
        return text if _FRACTION.fullmatch(text) and str(Fraction(text)) == text else None
    digits = f"{int(whole or 0)}.{part or ''}".rstrip("0").rstrip(".")
    return f"-{digits}" if sign == "-" and digits != "0" else digits


def is_number(text: str) -> bool:
    return read_number(text, ".") is not None
