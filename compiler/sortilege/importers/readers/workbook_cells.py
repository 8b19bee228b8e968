"""A cell of a workbook, as the spreadsheet shows it."""

from __future__ import annotations

import datetime
import re
from decimal import Decimal
from fractions import Fraction
from math import isclose
from typing import Any
from unicodedata import normalize

from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.utils.escape import unescape

from sortilege.importers.table import Cell
from sortilege.spreadsheet.cells import unguard


def _decimal(number: float) -> str:
    """Excel shows 15 digits, which hides the error in 0.1 + 0.2."""
    return format(Decimal(f"{number:.15g}"), "f")


def _figure(number: float) -> str:
    """A book shows six decimals at most, and a third as 1/3."""
    text, fraction = _decimal(number), Fraction(number).limit_denominator(1000)
    if len(text.partition(".")[2]) <= 6 or abs(number) < 0.001:
        return text
    return str(fraction) if isclose(fraction, number, rel_tol=1e-13) else _decimal(round(number, 6))


def _clock(value: datetime.time | datetime.timedelta, shown: str) -> str:
    """A time of day or a duration, with the parts that its format shows."""
    if isinstance(value, datetime.time):
        value = datetime.timedelta(hours=value.hour, minutes=value.minute, seconds=value.second)
    minutes, seconds = divmod(round(value.total_seconds()), 60)
    letters = re.sub(r"\[\$[^\]]*\]", "", shown.lower())
    if "h" not in letters:
        return f"{minutes:02}:{seconds:02}"
    hours, half = minutes // 60, ""
    if "am/pm" in letters:
        hours, half = hours % 12 or 12, " AM" if hours < 12 else " PM"
    return f"{hours:0{1 + ('hh' in letters)}}:{minutes % 60:02}" + f":{seconds:02}" * ("s" in letters) + half


def is_struck(part: str | TextBlock) -> bool:
    return isinstance(part, TextBlock) and bool(part.font.strike)


def read_cell(found: Any, column: int) -> Cell:
    value, shown = found.value, found.number_format or ""
    if isinstance(value, CellRichText):
        value = "".join(str(part) for part in value if not is_struck(part))
    if isinstance(value, datetime.time | datetime.timedelta):
        return Cell(_clock(value, shown), column)
    if found.data_type == "e":
        return Cell(str(value), column, fault="error")
    if isinstance(value, bool):
        return Cell(str(value).lower(), column)
    if isinstance(value, int | float):
        if "%" in re.sub(r'"[^"]*"|\\.', "", shown):
            return Cell(f"{_decimal(value * 100)}%", column)
        text = str(value) if isinstance(value, int) else _figure(value)
        if "?/" in shown and 0 < value < 1:
            return Cell(str(Fraction(value).limit_denominator(1000)), column)
        if shown.startswith(("+", "\\+", '"+')) and value >= 0:
            text = f"+{text}"
        # `0" m"` shows 10 as 10 m, and `000` shows 7 as 007.
        if unit := re.fullmatch(r'(?:General|[#0.,]+)[\\ ]*" ?([^\W\d_]+)"', shown):
            return Cell(f"{text} {unit[1]}", column)
        return Cell(text.zfill(len(shown)) if set(shown) == {"0"} else text, column, numeric=True)
    if isinstance(value, datetime.date):
        letters = re.sub(r'\[[^\]]*\]|"[^"]*"', "", shown.lower())
        whole = "d" in letters and "y" in letters
        return Cell(str(value).removesuffix(" 00:00:00"), column, fault="maybe-date" if whole else "date")
    text = unescape(str(value)).replace("\r\n", "\n").replace("\r", "\n")
    return Cell(unguard(normalize("NFC", text)), column)
