"""The declaration that suits a column, judged from its cells."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

from sortilege.formula.lexer import DICE
from sortilege.formula.parser import parse
from sortilege.formula.problem import Problem
from sortilege.importers.cells import BLANKS, YES_OR_NO, fault_of, split_list
from sortilege.importers.numbers import Ambiguous, decimal_mark, is_number, read_number
from sortilege.importers.table import Cell
from sortilege.importers.words import fold, short_slug
from sortilege.stages.units import CORE_UNITS

_UNITS = {spelling: unit["dimension"] for unit in CORE_UNITS.values() for spelling in unit["spellings"]}
_TERM = r"(?:[0-9]{0,3}[dD][1-9][0-9]{0,3}|[0-9]{1,6}|[A-Z]{1,5}\b)"
_FORMULA = re.compile(rf"\(?{_TERM}(?:\)? *[-+*×−] *\(?{_TERM}){{0,12}}\)?")
_MEASURE = re.compile(r"([0-9][0-9 .,\xa0\u202f]{0,20}?)\s*([^\W\d_]+)")
_RESERVED_NAMES = frozenset(
    [
        "IF",
        "THEN",
        "ELSE",
        "AND",
        "OR",
        "NOT",
        "IN",
        "FOR",
        "TRUE",
        "FALSE",
        "NONE",
        "NULL",
        "THIS",
        "D",
        "X",
        "ID",
        "KIND",
        "NAME",
        "TAGS",
        "WAIVE",
        "SPELL",
    ]
)
_LONGEST_CHOICE, _MOST_CHOICES, _MOST_KEYWORDS, _LONGEST_TEXT = 40, 40, 12, 120

Label = Callable[[str], Any]


@dataclass
class Judgement:
    declaration: dict[str, Any]
    variables: list[str] = field(default_factory=list)
    # The cell that kept the column from being one of figures.
    odd: Cell | None = None


def _options(texts: Iterable[str], label: Label) -> dict[str, Any]:
    """One for each text, whatever its case and accents, in its commonest spelling."""
    spellings: dict[str, Counter[str]] = {}
    for text in texts:
        spellings.setdefault(fold(text) + re.sub(r"[\w\s.'’-]", "", text), Counter())[text] += 1
    options: dict[str, Any] = {}
    for text in sorted((it.most_common(1)[0][0] for it in spellings.values()), key=_natural):
        name = short_slug(text)
        options[text if not name or name in options or re.search(r"[^\w\s.'’-]|^-", text) else name] = label(
            text
        )
    return options


def _natural(text: str) -> list[str]:
    return [it.zfill(12) if it.isdigit() else it for it in fold(text).split()]


def _is_word(text: str) -> bool:
    return len(text) <= _LONGEST_CHOICE and len(text.split()) <= 4 and "\n" not in text


def _is_formula(text: str) -> bool:
    if not _FORMULA.fullmatch(text) or _RESERVED_NAMES & set(_variables([text])):
        return False
    try:
        parse(text)
    except Problem:
        return False
    return True


def _variables(texts: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(name for text in texts for name in re.findall(r"\b[A-Z]{1,5}\b", text)))


def _dimension(text: str) -> str | None:
    found = _MEASURE.fullmatch(text)
    return _UNITS.get(found[2].lower()) if found and is_number(found[1]) else None


def _numbers(cells: list[Cell], usual: str) -> dict[str, Any]:
    shown = decimal_mark(cells)
    try:
        numbers = [it.text if it.numeric else read_number(it.text, shown, usual) or "" for it in cells]
    except Ambiguous:
        numbers = ["."]
    if any(len(it) > 15 and "." not in it for it in numbers):
        return {"type": "text"}
    whole = all(re.fullmatch(r"-?[0-9]+(?:\.0*)?", it) for it in numbers)
    # A filter by a number that no two entries share only lists them again.
    is_serial = whole and len(set(numbers)) == len(numbers) > _MOST_CHOICES
    return {"type": "integer" if whole else "number"} | ({} if is_serial else {"filter": True})


def _figures(cells: list[Cell], label: Label, usual: str) -> Judgement | None:
    texts = [it.text for it in cells]
    distinct = set(texts)
    if all(it.lower() in YES_OR_NO for it in distinct):
        return Judgement({"type": "boolean", "default": False, "filter": True})
    if all(map(is_number, distinct)):
        return Judgement(_numbers(cells, usual))
    # "1-3" is a range, and "V" a letter: only beside dice are they formulas.
    if (
        any(DICE.search(it) for it in distinct)
        and all(map(_is_formula, distinct))
        and not any(re.fullmatch(r"[0-9]+ *- *[0-9]+", it) for it in distinct)
    ):
        return Judgement({"type": "formula"}, _variables(texts))
    dimensions = set(map(_dimension, distinct)) - {None}
    words = [it for it in texts if not _dimension(it)]
    if len(dimensions) == 1 and all(_is_word(it) and not re.search("[0-9]", it) for it in words):
        keywords = {name: {"label": it} for name, it in _options(words, label).items()}
        if len(keywords) <= _MOST_KEYWORDS and not keywords.keys() & _UNITS.keys():
            declared = {"type": "measure", "dimension": dimensions.pop(), "filter": True}
            return Judgement(declared | ({"keywords": keywords} if keywords else {}))
    return None


def _words(cells: list[Cell], label: Label) -> dict[str, Any]:
    texts = [it.text for it in cells]
    lists = [list(it.items) if it.items is not None else split_list(it.text) for it in cells]
    items = [item for it in lists for item in it]
    several = len(items) > len(lists) or any(it.items is not None for it in cells)
    if (
        several
        and all(map(_is_word, items))
        and not any(re.search(r"[0-9],[0-9]|[.!?]$", it) for it in texts)
    ):
        options = _options(items, label)
        if len(options) <= 2 * _MOST_CHOICES and (
            len(options) < len(items) or all(" " not in it for it in items)
        ):
            return {"type": "list", "filter": True, "of": {"open": True, "options": options}}
    if any(it.items is not None for it in cells) and all(len(it) <= _LONGEST_CHOICE for it in items):
        return {"type": "list", "of": "text"}
    if all(map(_is_word, texts)):
        options = _options(texts, label)
        few = len(texts) <= 12 and all(len(it.split()) <= 2 for it in texts)
        if len(options) <= _MOST_CHOICES and (few or len(options) <= 0.7 * len(texts)):
            return {"type": "choice", "open": True, "filter": True, "options": options}
    return {"type": "prose" if any(len(it) > _LONGEST_TEXT or "\n" in it for it in texts) else "text"}


def judge(cells: list[Cell], row_count: int, label: Label, usual: str) -> Judgement:
    """`label` words an option, and `usual` is the file's decimal mark."""
    all_dates = all(it.fault == "maybe-date" for it in cells)
    sound = [it for it in cells if it.text.lower() not in BLANKS and not fault_of(it, all_dates=all_dates)]
    if not sound or all_dates:
        judgement = Judgement({"type": "text"})
    elif figures := None if any(it.items is not None for it in sound) else _figures(sound, label, usual):
        judgement = figures
    else:
        odd = [
            it
            for it in sound
            if not (
                is_number(it.text) or _dimension(it.text) or (DICE.search(it.text) and _is_formula(it.text))
            )
        ]
        judgement = Judgement(_words(sound, label), odd=odd[0] if 0 < 2 * len(odd) <= len(sound) else None)
    if len(sound) < row_count and "default" not in judgement.declaration:
        judgement.declaration["optional"] = True
    return judgement
