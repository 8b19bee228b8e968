"""A table's die, and the `roll` cells that must cover each of its results once."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple, TypeAlias

from sortilege import limits
from sortilege.compiling.lower.context import Lowering
from sortilege.formula import types
from sortilege.formula.scope import FAILED
from sortilege.model.declarations import Stored, StoredFormula
from sortilege.model.trees import branches
from sortilege.runtime.errors import RuleError
from sortilege.runtime.evaluate import Evaluator
from sortilege.runtime.odds import Solver
from sortilege.runtime.store import Store
from sortilege.source.nodes import Mapping, Scalar

# Each row as it was written, with its lowered cells.
Rows: TypeAlias = list[tuple[Mapping, dict[str, Stored]]]

_END = r"[-+]?[0-9]{1,15}"
_RANGE = re.compile(rf"(?P<first>{_END})\s*(?:(?:-|to|à)\s*(?P<last>{_END})|(?P<open>[-+]))?")
_DASHES = str.maketrans(dict.fromkeys("–—−", "-"))
# d66, d88 or d666 may mean one die for each digit.
_DIGIT_DICE = re.compile(r"(?i)1?d(([2-9])\2{1,2})")
_READS_ENTRIES = ("get", "lookup", "find", "convert", "roll", "entries", "lookup-in", "find-in")


class _Die(NamedTuple):
    formula: StoredFormula
    # What it can give, in rising order.
    results: Sequence[int]


class _Range(NamedTuple):
    low: int
    high: int


def read_rolls(
    lowering: Lowering, written_die: Scalar | None, rows: Rows
) -> tuple[StoredFormula | None, Rows]:
    """The die, and the rows with two ends in each `roll`. A row such as `1,4` comes once for each range."""
    written = [_written_ranges(cells["roll"]) for _, cells in rows]
    lowest = min((_number(found["first"]) for ranges in written for found in ranges), default=0)
    die = _lower_die(lowering, written_die, lowest) if written_die else None
    if written_die and not die:
        return None, rows
    ranged: Rows = []
    for (row, cells), matches in zip(rows, written, strict=True):
        ranges = [ends for found in matches if (ends := _ends(found, die))]
        if not ranges or len(ranges) < len(matches):
            lowering.error("bad-table/range", row.values["roll"].span, found=cells["roll"])
            return None, rows
        ranged += [(row, cells | {"roll": {"from": low, "to": high}}) for low, high in _joined(ranges, die)]
        if len(ranges) > limits.ROW_RANGES:
            lowering.error("limit/ranges", row.values["roll"].span, limit=limits.ROW_RANGES)
            return None, rows
        if len(ranged) > limits.TABLE_ROWS:
            lowering.error("limit/rows", row.span, limit=limits.TABLE_ROWS)
            return None, rows
    rising = sorted(ranged, key=lambda row: (row[1]["roll"]["from"], row[1]["roll"]["to"]))
    _check_cover(lowering, rising, die)
    # The author's order is kept, unless a row had to be parted.
    return die.formula if die else None, rising if len(ranged) > len(rows) else ranged


def _written_ranges(cell: str) -> list[re.Match[str]]:
    """There are none if any part of the cell is not a range."""
    parts = cell.translate(_DASHES).split(",")
    matches = [found for part in parts if (found := _RANGE.fullmatch(part.strip()))]
    return matches if len(matches) == len(parts) else []


def _number(end: str) -> int:
    """On percentile dice, 00 reads as 100."""
    return 100 if end == "00" else int(end)


def _ends(found: re.Match[str], die: _Die | None) -> _Range | None:
    """None for a range that runs backwards, or that is open where no die closes it."""
    first, last = _number(found["first"]), _number(found["last"] or found["first"])
    if not found["open"]:
        return _Range(first, last) if first <= last else None
    if die is None:
        return None
    if found["open"] == "+":
        return _Range(first, max(die.results[-1], first))
    return _Range(min(die.results[0], first), first)


def _next_result(die: _Die | None, least: int) -> int | None:
    """The first result from `least` up. With no die, every number is one."""
    if die is None:
        return least
    position = bisect_left(die.results, least)
    return die.results[position] if position < len(die.results) else None


def _joined(ranges: list[_Range], die: _Die | None) -> list[_Range]:
    """Ranges with no result between them make one."""
    joined: list[_Range] = []
    for following in sorted(ranges):
        if joined and _next_result(die, joined[-1].high + 1) == following.low:
            joined[-1] = _Range(joined[-1].low, following.high)
        else:
            joined.append(following)
    return joined


def _lower_die(lowering: Lowering, written: Scalar, lowest_row: int) -> _Die | None:
    """`d66` is two dice, as tens and units, unless the rows start below 11."""
    text, meant = written.text.strip(), written
    if (digits := _DIGIT_DICE.fullmatch(text)) and lowest_row >= int("1" * len(digits[1])):
        higher = [f"{10**power} * 1d{digits[2]}" for power in reversed(range(1, len(digits[1])))]
        meant = replace(written, text=" + ".join([*higher, f"1d{digits[2]}"]))
    typed = lowering.formula(meant, lowering.scope(calls="none"), types.INTEGER)
    if typed is FAILED:
        return None
    try:
        if not any(branch[0] in _READS_ENTRIES for branch in branches(typed.tree)):
            no_entries = Store({"format": 0, "languages": [], "packs": {}, "units": {}, "entries": {}})
            results = Solver(Evaluator(no_entries)).solve(typed.tree, {})
            if len(results) > 1:
                return _Die({"text": text, "tree": typed.tree}, sorted(results))
    except RuleError:
        pass
    lowering.error("bad-table/die", written.span)
    return None


def _check_cover(lowering: Lowering, rising: Rows, die: _Die | None) -> None:
    start = rising[0][1]["roll"]["from"]
    uncovered = min(die.results[0], start) if die else start
    for row, cells in rising:
        low, expected = cells["roll"]["from"], _next_result(die, uncovered)
        if low < uncovered:
            lowering.error("table-overlap", row.values["roll"].span, expected=uncovered, found=low)
        elif expected is not None and expected < low:
            lowering.error("table-gap", row.values["roll"].span, expected=expected, found=low)
        uncovered = max(uncovered, cells["roll"]["to"] + 1)
    if die and uncovered <= die.results[-1]:
        place = rising[-1][0].values["roll"].span
        lowering.error("table-gap/end", place, expected=die.results[-1], found=uncovered - 1)
