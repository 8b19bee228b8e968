"""Notes on values that are read without fault, and that their author may have meant another way."""

from __future__ import annotations

import re
from itertools import pairwise
from math import gcd

from sortilege.compiling.lower.context import Lowering
from sortilege.source.nodes import Node, Scalar, Sequence

# Nobody ends a decimal with a zero, but many countries write a thousand as 1.000.
_THOUSANDS = re.compile(r"(?<![\w.,])([1-9][0-9]{0,2})\.([0-9]{2}0)(?![0-9])")
_TWO_SIDES = re.compile(r"\s*([0-9]+(?:[.,][0-9]+)?)\s*[xX×]\s*([0-9]+(?:[.,][0-9]+)?)\s*([^\W\d]+\.?)\s*")
_FRACTION = re.compile(r"\s*[-+−]?([0-9]+)/([0-9]+)\s*")
# A chance is often given out of the sides of a die, as in 2/6.
_DIE_SIDES = {*range(1, 21), 100}
_UNDER_A_HEADER = re.compile(r"(?=.*\|)(?=.*-)[-|: ]+")


def note_thousands(lowering: Lowering, node: Scalar) -> None:
    if "." in node.text and (found := _THOUSANDS.search(node.text)):
        decimal = found[0].rstrip("0").rstrip(".")
        place = node.span_of(*found.span())
        lowering.report.add("doubtful-number", place, found=found[0], read=decimal, other=found[1] + found[2])


def note_two_sides(lowering: Lowering, measure: Scalar) -> None:
    if found := _TWO_SIDES.fullmatch(measure.text):
        lowering.report.add(
            "doubtful-number/area", measure.span, first=found[1], second=found[2], unit=found[3]
        )


def note_decimal_commas(lowering: Lowering, numbers: Sequence, *, may_be_decimal: bool) -> None:
    """`[1,5, 2,5]` holds four numbers. A list with no space at all, such as `[1,2,3]`, is plain enough."""
    items = [item for item in numbers.items if isinstance(item, Scalar) and not item.style]
    tight = [
        (first, second)
        for first, second in pairwise(items)
        if (second.line, second.column) == (first.line, first.column + len(first.text) + 1)
        and second.text.isdigit()
    ]
    if tight and (len(tight) < len(items) - 1 or (may_be_decimal and len(items) == 2)):
        first, second = tight[0]
        place = first.file.span(first.line, first.column, len(first.text) + 1 + len(second.text))
        lowering.report.add("doubtful-number/comma", place, whole=first.text, part=second.text)


def note_missing_brackets(lowering: Lowering, words: Node | None) -> None:
    """`tags: fire, ice` is a list of one. Such a list starts where its only item does."""
    if isinstance(words, Sequence) and len(words.items) == 1 and isinstance(item := words.items[0], Scalar):
        has_no_brackets = (item.line, item.column) == (words.line, words.column)
        if has_no_brackets and "," in item.text and not item.style:
            lowering.report.add("doubtful-list", item.span, text=item.text)


def note_surplus_cells(lowering: Lowering, prose: Scalar, marks: list[re.Match[str]]) -> None:
    """A row of a Markdown table that is wider than its header. A bar inside a mark or code parts no cells."""
    if "|" not in prose.text:
        return
    letters = list(prose.text.replace("\\|", ".."))
    for mark in marks:
        letters[mark.start() : mark.end()] = mark[0].replace("|", ".")
    width, start, above = 0, 0, ""
    for line in "".join(letters).split("\n"):
        if not line.strip():
            width = 0
        elif not width and "|" in above and _UNDER_A_HEADER.fullmatch(line):
            width = _count_cells(above)
        elif 0 < width < _count_cells(line):
            place = prose.span_of(start, start + len(line))
            lowering.report.add("surplus-cell", place, found=_count_cells(line), expected=width)
        start, above = start + len(line) + 1, line


def _count_cells(row: str) -> int:
    return row.strip().removeprefix("|").removesuffix("|").count("|") + 1


def holds_pairs(lowering: Lowering, cells: list[Node]) -> bool:
    """Whether a column's slashes part two figures, as in a range of 150/600, and make no fractions."""
    fractions = [
        (cell, int(found[1]), int(found[2]))
        for cell in cells
        if isinstance(cell, Scalar) and (found := _FRACTION.fullmatch(cell.text))
    ]
    reducible = [(cell, below) for cell, above, below in fractions if gcd(above, below) > 1]
    if any(below not in _DIE_SIDES for _, below in reducible):
        return True
    if reducible:
        cell, _ = reducible[0]
        lowering.report.add("doubtful-number/fraction", cell.span, found=cell.text)
    return False
