"""The declaration that suits a column, judged from its cells."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from typing import Any

from sortilege.compiling.resolve.units import CORE_UNITS
from sortilege.formula.lexer import DICE
from sortilege.formula.parser import KEYWORDS, parse
from sortilege.formula.problem import Problem
from sortilege.importers.numbers import Ambiguous, decimal_mark, is_number, read_number
from sortilege.importers.table import Cell
from sortilege.importers.tabular.cells import fault_of, split_quantity, yes_or_no
from sortilege.importers.words import fold, short_slug
from sortilege.spreadsheet.cells import BLANKS, split_list

_UNITS = {spelling: unit["dimension"] for unit in CORE_UNITS.values() for spelling in unit["spellings"]}
# A stat, as games shorten it: INT, or Dex.
_VARIABLE = r"\b(?:[A-Z]{1,5}|[A-Z][a-z]{2})\b"
_TERM = rf"(?:[0-9]{{0,3}}[dD][1-9][0-9]{{0,3}}|[0-9]{{1,6}}|{_VARIABLE})"
_FORMULA = re.compile(rf"\(?{_TERM}(?:\)? *[-+*×x−] *\(?{_TERM}){{0,12}}\)?")
_MEASURE = re.compile(r"([0-9][0-9 .,\xa0\u202f]{0,20}?)\s*([^\W\d_]+)")
# `FOR` is left to the parser to judge, since French games call their Strength so.
_RESERVED_NAMES = (KEYWORDS - {"for"}) | {"this", "d", "x", "id", "kind", "name", "tags", "waive", "spell"}
_DATE = re.compile(r"[0-9]{1,4}([-/.])[0-9]{1,2}\1[0-9]{1,4}")
_LONGEST_CHOICE, _MOST_CHOICES, _MOST_KEYWORDS, _LONGEST_TEXT = 40, 40, 12, 120

Label = Callable[[str], Any]


@dataclass
class ColumnType:
    declaration: dict[str, Any]
    variables: list[str] = field(default_factory=list)
    # The cell that kept the column from being one of figures.
    odd: Cell | None = None
    # What follows the numbers, such as % or gp. It moves to the label.
    unit: str = ""


def _options(texts: Iterable[str], label: Label) -> dict[str, Any]:
    """One for each text, whatever its case and accents, in its commonest spelling."""
    spellings: dict[str, Counter[str]] = {}
    for text in texts:
        spellings.setdefault(fold(text) + re.sub(r"[\w\s.'’-]", "", text), Counter())[text] += 1
    options: dict[str, Any] = {}
    for text in sorted((counts.most_common(1)[0][0] for counts in spellings.values()), key=_natural):
        name = short_slug(text)
        options[text if not name or name in options or re.search(r"[^\w\s.'’-]|^-", text) else name] = label(
            text
        )
    return options


def _natural(text: str) -> list[str]:
    return [word.zfill(12) if word.isdigit() else word for word in fold(text).split()]


def _is_word(text: str) -> bool:
    return len(text) <= _LONGEST_CHOICE and len(text.split()) <= 4 and "\n" not in text


def _is_formula(text: str) -> bool:
    if not _FORMULA.fullmatch(text) or _RESERVED_NAMES & {name.lower() for name in _variables([text])}:
        return False
    try:
        parse(text)
    except Problem:
        return False
    return True


def _variables(texts: Iterable[str]) -> list[str]:
    return list({name.lower(): name for text in texts for name in re.findall(_VARIABLE, text)}.values())


def _dimension(text: str) -> str | None:
    found = _MEASURE.fullmatch(text)
    return _UNITS.get(found[2].lower()) if found and is_number(found[1]) else None


def _numbers(cells: list[Cell], usual: str) -> dict[str, Any]:
    shown = decimal_mark(cells)
    try:
        numbers = [
            cell.text if cell.numeric else read_number(cell.text, shown, usual) or "" for cell in cells
        ]
    except Ambiguous:
        numbers = ["."]
    if any(len(number) > 15 and "." not in number for number in numbers):
        return {"type": "text"}
    whole = all(re.fullmatch(r"-?[0-9]+(?:\.0*)?", number) for number in numbers)
    # A filter by a number that no two entries share only lists them again.
    is_serial = whole and len(set(numbers)) == len(numbers) > _MOST_CHOICES
    return {"type": "integer" if whole else "number"} | ({} if is_serial else {"filter": True})


def _shared_unit(texts: set[str]) -> str:
    """The word after every number, if it is none of a length's or a time's. `1 action` is no amount."""
    parts = [split_quantity(text) for text in texts]
    units = {after for _, _, after in parts}
    if len(units) != 1 or any(before or not is_number(number) for before, number, _ in parts):
        return ""
    unit = units.pop()
    return unit if len(unit) <= 3 and unit.lower() not in _UNITS else ""


def _figures(cells: list[Cell], label: Label, usual: str) -> ColumnType | None:
    texts = [cell.text for cell in cells]
    distinct = set(texts)
    if all(yes_or_no(text) is not None for text in distinct):
        return ColumnType({"type": "boolean", "default": False, "filter": True})
    if all(map(is_number, distinct)):
        return ColumnType(_numbers(cells, usual))
    if unit := _shared_unit(distinct):
        bare = [replace(cell, raw=split_quantity(cell.text)[1]) for cell in cells]
        return ColumnType(_numbers(bare, usual), unit=unit)
    # "1-3" is a range, and "V" a letter: only beside dice are they formulas.
    if (
        any(DICE.search(text) for text in distinct)
        and all(map(_is_formula, distinct))
        and not any(re.fullmatch(r"[0-9]+ *- *[0-9]+", text) for text in distinct)
    ):
        return ColumnType({"type": "formula"}, _variables(texts))
    dimensions = set(map(_dimension, distinct)) - {None}
    words = [text for text in texts if not _dimension(text)]
    if len(dimensions) == 1 and all(_is_word(word) and not re.search("[0-9]", word) for word in words):
        keywords = {name: {"label": text} for name, text in _options(words, label).items()}
        if len(keywords) <= _MOST_KEYWORDS and not keywords.keys() & _UNITS.keys():
            declared = {"type": "measure", "dimension": dimensions.pop(), "filter": True}
            return ColumnType(declared | ({"keywords": keywords} if keywords else {}))
    return None


def _is_figure(text: str) -> bool:
    return is_number(text) or bool(_dimension(text) or (DICE.search(text) and _is_formula(text)))


def _odd_cell(cells: list[Cell]) -> Cell | None:
    """The cell to blame, in a column that is mostly figures. Beside measures, a plain word does no harm."""
    odd = [cell for cell in cells if not _is_figure(cell.text)]
    if not odd or (2 * len(odd) > len(cells) and not all(DICE.match(cell.text) for cell in cells)):
        return None
    return next((cell for cell in odd if re.search("[0-9]", cell.text)), odd[0])


def _mixed(cells: list[Cell], label: Label) -> dict[str, Any]:
    """Levels or durations still make a filter, and dice do not."""
    options = _options((cell.text for cell in cells), label)
    if len(options) > _MOST_CHOICES or any(
        DICE.search(cell.text) or len(cell.text) > _LONGEST_CHOICE or "\n" in cell.text for cell in cells
    ):
        return _text(cells)
    return {"type": "choice", "open": True, "filter": True, "options": options}


def _text(cells: list[Cell]) -> dict[str, Any]:
    return {
        "type": "prose"
        if any(len(cell.text) > _LONGEST_TEXT or "\n" in cell.text for cell in cells)
        else "text"
    }


def _words(cells: list[Cell], row_count: int, label: Label) -> dict[str, Any]:
    texts = [cell.text for cell in cells]
    lists = [list(cell.items) if cell.items is not None else split_list(cell.text) for cell in cells]
    items = [item for parts in lists for item in parts]
    several = len(items) > len(lists) or any(cell.items is not None for cell in cells)
    if (
        several
        and all(map(_is_word, items))
        and not any(re.search(r"[0-9],[0-9]|[.!?]$", text) for text in texts)
    ):
        options = _options(items, label)
        if len(options) <= 2 * _MOST_CHOICES and (
            len(options) < len(items) or all(" " not in item for item in items)
        ):
            return {"type": "list", "filter": True, "of": {"open": True, "options": options}}
    if any(cell.items is not None for cell in cells) and all(len(item) <= _LONGEST_CHOICE for item in items):
        return {"type": "list", "of": "text"}
    if all(map(_is_word, texts)):
        options = _options(texts, label)
        # In a short table nothing repeats yet, but a column that is seldom filled holds remarks.
        few = (
            len(texts) <= 12 and 2 * len(texts) > row_count and all(len(text.split()) <= 2 for text in texts)
        )
        if len(options) <= _MOST_CHOICES and (few or len(options) <= 0.7 * len(texts)):
            return {"type": "choice", "open": True, "filter": True, "options": options}
    return _text(cells)


def infer_type(cells: list[Cell], row_count: int, label: Label, usual: str) -> ColumnType:
    """`label` words an option, and `usual` is the file's decimal mark."""
    all_dates = all(cell.fault == "maybe-date" for cell in cells)
    sound = [
        cell for cell in cells if cell.text.lower() not in BLANKS and not fault_of(cell, all_dates=all_dates)
    ]
    has_lists = any(cell.items is not None for cell in sound)
    if all_dates or all(_DATE.fullmatch(cell.text) and not is_number(cell.text) for cell in sound):
        column_type = ColumnType({"type": "text"})
    elif not has_lists and (figures := _figures(sound, label, usual)):
        column_type = figures
    elif not has_lists and (odd := _odd_cell(sound)):
        column_type = ColumnType(_mixed(sound, label), odd=odd)
    else:
        column_type = ColumnType(_words(sound, row_count, label))
    if len(sound) < row_count and "default" not in column_type.declaration:
        column_type.declaration["optional"] = True
    return column_type
