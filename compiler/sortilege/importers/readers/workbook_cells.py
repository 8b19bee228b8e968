"""A cell of a workbook, as the spreadsheet shows it."""

from __future__ import annotations

import datetime
import re
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from math import isclose
from typing import Any
from unicodedata import normalize

from openpyxl.cell.rich_text import CellRichText
from openpyxl.utils.escape import unescape

from sortilege.importers.table import Cell
from sortilege.importers.words import SUPERSCRIPTS
from sortilege.spreadsheet.cells import unguard

# One part of a number format. Those with no named group show nothing: colours, conditions and padding.
_FORMAT_PART = re.compile(
    r"""(?P<digits>(?i:General)|[#0?][#0?.,]*) | (?P<section_end>;)
      | "(?P<quoted>[^"]*)" | \\(?P<escaped>.) | \[\$(?P<currency>[^]-]*)[^]]*]
      | \[[^]]*] | [_*]. | (?P<sign>.)""",
    re.VERBOSE,
)


def _decimal(number: float) -> str:
    """Excel shows 15 digits, which hides the error in 0.1 + 0.2."""
    return format(Decimal(f"{number:.15g}"), "f")


def _figure(number: float) -> str:
    """A book shows six decimals at most, and a third as 1/3."""
    text, fraction = _decimal(number), Fraction(number).limit_denominator(1000)
    if len(text.partition(".")[2]) <= 6 or abs(number) < 0.001:
        return text
    return str(fraction) if isclose(fraction, number, rel_tol=1e-13) else _decimal(round(number, 6))


def _clock(value: datetime.time | datetime.timedelta, number_format: str) -> str:
    """A time of day or a duration, with the parts that its format shows."""
    if isinstance(value, datetime.time):
        value = datetime.timedelta(hours=value.hour, minutes=value.minute, seconds=value.second)
    minutes, seconds = divmod(round(value.total_seconds()), 60)
    letters = re.sub(r"\[\$[^\]]*\]", "", number_format.lower())
    if "h" not in letters:
        return f"{minutes:02}:{seconds:02}"
    hours, half = minutes // 60, ""
    if "am/pm" in letters:
        hours, half = hours % 12 or 12, " AM" if hours < 12 else " PM"
    return f"{hours:0{1 + ('hh' in letters)}}:{minutes % 60:02}" + f":{seconds:02}" * ("s" in letters) + half


@lru_cache
def _around_digits(number_format: str) -> tuple[str, str]:
    """What a format shows before and after a number, as in `"d"0` and `0" m"`."""
    texts, is_scaled = [""], False
    for part in _FORMAT_PART.finditer(number_format):
        if part["digits"]:
            texts.append("")
            is_scaled |= part[0].endswith(",")
        elif part["section_end"]:
            # The first section that shows digits is the usual one.
            if len(texts) > 1:
                break
            texts = [""]
        elif part.lastgroup:
            texts[-1] += part[part.lastgroup]
    # `0,"k"` shows thousands, and a fraction has several runs of digits. Their words would mislead.
    if is_scaled or len(texts) != 2:
        return "", ""
    # Brackets and currency signs only dress a number.
    before, after = (text if re.search(r"[\w%+]", text) else "" for text in texts)
    return before, after


def _number(value: float, number_format: str) -> str:
    if "%" in re.sub(r'"[^"]*"|\\.', "", number_format):
        digits = _decimal(round(value * 100, 6))
    elif "?/" in number_format and 0 < value < 1:
        digits = str(Fraction(value).limit_denominator(1000))
    else:
        digits = str(value) if isinstance(value, int) else _figure(value)
    if set(number_format) == {"0"}:
        # `000` shows 7 as 007.
        return digits.zfill(len(number_format))
    before, after = _around_digits(number_format)
    return (before.removesuffix("+") if value < 0 else before) + digits + after


def _text(text: str, column: int) -> Cell:
    lines = unescape(text).replace("\r\n", "\n").replace("\r", "\n")
    return Cell(unguard(normalize("NFC", lines)), column)


def _plain_cell(found: Any, column: int) -> Cell:
    value, number_format = found.value, found.number_format or ""
    if isinstance(value, datetime.time | datetime.timedelta):
        return Cell(_clock(value, number_format), column)
    if found.data_type == "e":
        return Cell(str(value), column, fault="error")
    if isinstance(value, bool):
        return Cell(str(value).lower(), column)
    if isinstance(value, int | float):
        return Cell(_number(value, number_format), column, numeric=True)
    if isinstance(value, datetime.date):
        letters = re.sub(r'\[[^\]]*\]|"[^"]*"', "", number_format.lower())
        whole = "d" in letters and "y" in letters
        return Cell(str(value).removesuffix(" 00:00:00"), column, fault="maybe-date" if whole else "date")
    return _text(str(value), column)


def read_cell(found: Any, column: int) -> tuple[Cell, str]:
    """The cell without what is struck out in it, and that text."""
    if not isinstance(found.value, CellRichText):
        cell = _plain_cell(found, column)
        return (Cell("", column), cell.text) if found.font.strike else (cell, "")
    kept = struck = ""
    for run in found.value:
        # A run with no font of its own has the cell's. Excel saves the first run so.
        font = getattr(run, "font", found.font)
        text = str(run).translate(SUPERSCRIPTS) if font.vertAlign == "superscript" else str(run)
        if font.strike:
            struck += text
        else:
            kept += text
    return _text(kept, column), struck.strip()
