"""The declaration that suits a column, judged from its cells."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any

from sortilege.compiling.resolve.units import CORE_UNITS
from sortilege.formula.lexer import DICE
from sortilege.formula.parser import KEYWORDS, parse
from sortilege.formula.problem import Problem
from sortilege.importers.numbers import Ambiguous, decimal_mark, is_number, read_number
from sortilege.importers.table import Cell
from sortilege.importers.tabular.cells import fault_of, split_quantity, yes_or_no
from sortilege.importers.tabular.options import Label, keywords_from, options_from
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
_LONGEST_CHOICE, _MOST_CHOICES, _MOST_FIGURES, _LONGEST_TEXT = 40, 40, 200, 120


@dataclass
class ColumnType:
    declaration: dict[str, Any]
    variables: list[str] = field(default_factory=list)
    # The cells that are not figures, in a column that mostly is.
    odd: list[Cell] = field(default_factory=list)
    # What goes with the numbers, such as % or gp. It moves to the label.
    unit: str = ""


def _is_word(text: str) -> bool:
    return len(text) <= _LONGEST_CHOICE and len(text.split()) <= 4 and "\n" not in text


def _is_formula(text: str) -> bool:
    """`1-3` is a range."""
    if not _FORMULA.fullmatch(text) or re.fullmatch(r"[0-9]+ *- *[0-9]+", text):
        return False
    names = frozenset(name.lower() for name in _variables([text]))
    try:
        parse(text, names)
    except Problem:
        return False
    return not _RESERVED_NAMES & names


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
    whole = all(re.fullmatch(r"[-+]?[0-9]+(?:\.0*)?", number) for number in numbers)
    # A filter by a number that no two entries share only lists them again.
    is_serial = whole and len(set(numbers)) == len(numbers) > _MOST_CHOICES
    declared: dict[str, Any] = {"type": "integer" if whole else "number"}
    declared |= {"signed": True} if any(cell.text.startswith("+") for cell in cells) else {}
    return declared | ({} if is_serial else {"filter": True})


def _shared_unit(texts: set[str]) -> str:
    """The word or the sign beside every number, unless it is a measure's. `1 action` is no amount."""
    parts = [split_quantity(text) for text in texts]
    units = {before + after for before, _, after in parts}
    if len(units) != 1 or any(before not in "€$£" or not is_number(number) for before, number, _ in parts):
        return ""
    unit = units.pop()
    return unit if len(unit) <= 3 and unit.lower() not in _UNITS else ""


def _would_be_respelled(texts: set[str]) -> bool:
    """As numbers, 007 would show as 7, 1/8 as 0.125 and 150/600 as 0.25."""
    if all(re.fullmatch("[0-9]+", text) for text in texts):
        return any(re.match("0[0-9]", text) for text in texts)
    slashed = [found for text in texts if (found := re.fullmatch("[0-9]{1,9}/([1-9][0-9]{0,8})", text))]
    return len(slashed) + sum(is_number(text) and "/" not in text for text in texts) == len(texts) and any(
        not is_number(found[0]) or 10**6 % int(found[1]) == 0 for found in slashed
    )


def _amounts(cells: list[Cell], label: Label, usual: str) -> ColumnType | None:
    distinct = {cell.text for cell in cells}
    if _would_be_respelled(distinct):
        return ColumnType(_in_order(cells, label))
    if all(map(is_number, distinct)):
        return ColumnType(_numbers(cells, usual))
    if unit := _shared_unit(distinct):
        bare = [replace(cell, raw=split_quantity(cell.text)[1]) for cell in cells]
        return ColumnType(_numbers(bare, usual), unit=unit)
    return None


def _measures(cells: list[Cell], label: Label) -> ColumnType | None:
    """What is not a measure is a keyword."""
    dimensions = Counter(filter(None, (_dimension(cell.text) for cell in cells)))
    if not dimensions:
        return None
    dimension, count = dimensions.most_common(1)[0]
    others = [cell for cell in cells if _dimension(cell.text) != dimension]
    odd = [cell for cell in others if re.search("[0-9]", cell.text) or not _is_word(cell.text)]
    keywords = {name: {"label": text} for name, text in keywords_from(others, label).items()}
    if len(odd) >= count or len(keywords) > _MOST_CHOICES or any("\n" in cell.text for cell in odd):
        return None
    if keywords.keys() & _UNITS.keys():
        return None
    declared = {"type": "measure", "dimension": dimension, "filter": True}
    return ColumnType(declared | ({"keywords": keywords} if keywords else {}), odd=odd)


def _figures(cells: list[Cell], label: Label, usual: str) -> ColumnType | None:
    if all(yes_or_no(cell.text) is not None for cell in cells):
        return ColumnType({"type": "boolean", "default": False, "filter": True})
    if found := _amounts(cells, label, usual):
        return found
    # "V" is a letter: only beside dice is it a formula.
    formulas = set(filter(_is_formula, {cell.text for cell in cells}))
    odd = [cell for cell in cells if cell.text not in formulas]
    if any(map(DICE.search, formulas)) and 2 * len(odd) <= len(cells):
        used = (cell.text for cell in cells if cell.text in formulas)
        return ColumnType({"type": "formula"}, _variables(used), odd)
    if found := _measures(cells, label):
        return found
    numbers = [cell for cell in cells if is_number(split_quantity(cell.text)[1])]
    units = Counter(split_quantity(cell.text)[::2] for cell in numbers)
    commonest = max(units, key=units.__getitem__, default=None)
    numbers = [cell for cell in numbers if split_quantity(cell.text)[::2] == commonest]
    kept = {cell.text for cell in numbers}
    odd = [cell for cell in cells if cell.text not in kept]
    if len(odd) <= max(1, len(cells) // 10) < len(numbers) and (found := _amounts(numbers, label, usual)):
        return replace(found, odd=odd) if found.declaration["type"] in ("integer", "number") else None
    return None


def _odd_cells(cells: list[Cell]) -> list[Cell]:
    """The cells to blame, in a column that is mostly numbers."""
    odd = [cell for cell in cells if not is_number(cell.text) and not _dimension(cell.text)]
    return odd if 2 * len(odd) <= len(cells) or all(DICE.match(cell.text) for cell in cells) else []


def _in_order(cells: list[Cell], label: Label) -> dict[str, Any]:
    """A choice shows as it was typed, and a list sorts it in the order of its options."""
    options = options_from((cell.text for cell in cells), label)
    is_serial = len(options) == len(cells) > _MOST_CHOICES and len({len(cell.text) for cell in cells}) == 1
    if (
        is_serial
        or len(options) > _MOST_FIGURES
        or any(
            DICE.search(cell.text) or len(cell.text) > _LONGEST_CHOICE or "\n" in cell.text for cell in cells
        )
    ):
        return text_type(cells)
    return {"type": "choice", "open": True, "filter": True, "options": options}


def text_type(cells: list[Cell]) -> dict[str, Any]:
    """Prose leaves the stat block, so one long cell among short ones is not enough."""
    is_long = 4 * sum(len(cell.text) > _LONGEST_TEXT for cell in cells) > len(cells)
    return {
        "type": "prose" if is_long or any(cell.is_markup or "\n" in cell.text for cell in cells) else "text"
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
        options = options_from(items, label)
        if len(options) <= 2 * _MOST_CHOICES and (
            len(options) < len(items) or all(" " not in item for item in items)
        ):
            return {"type": "list", "filter": True, "of": {"open": True, "options": options}}
    if any(cell.items is not None for cell in cells) and all(len(item) <= _LONGEST_CHOICE for item in items):
        return {"type": "list", "of": "text"}
    if all(map(_is_word, texts)):
        options = options_from(texts, label)
        # In a short table nothing repeats yet, but a column that is seldom filled holds remarks.
        few = (
            len(texts) <= 12 and 2 * len(texts) > row_count and all(len(text.split()) <= 2 for text in texts)
        )
        if len(options) <= _MOST_CHOICES and (few or len(options) <= 0.7 * len(texts)):
            return {"type": "choice", "open": True, "filter": True, "options": options}
    return text_type(cells)


def infer_type(cells: list[Cell], row_count: int, label: Label, usual: str) -> ColumnType:
    """`label` words an option, and `usual` is the file's decimal mark."""
    all_dates = all(cell.fault == "maybe-date" for cell in cells)
    sound = [
        cell for cell in cells if cell.text.lower() not in BLANKS and not fault_of(cell, all_dates=all_dates)
    ]
    has_lists = any(cell.items is not None for cell in sound)
    if all_dates or all(_DATE.fullmatch(cell.text) and not is_number(cell.text) for cell in sound):
        column_type = ColumnType({"type": "text"})
    elif any(cell.is_markup for cell in sound):
        column_type = ColumnType({"type": "prose"})
    elif not has_lists and (figures := _figures(sound, label, usual)):
        column_type = figures
    elif not has_lists and (odd := _odd_cells(sound)):
        column_type = ColumnType(_in_order(sound, label), odd=odd)
    else:
        column_type = ColumnType(_words(sound, row_count, label))
    if len(sound) < row_count and "default" not in column_type.declaration:
        column_type.declaration["optional"] = True
    return column_type
