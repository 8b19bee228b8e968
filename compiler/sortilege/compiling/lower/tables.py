"""Tables, whose rows are found by a key, by an `up_to` band, or by a range of a die."""

from __future__ import annotations

import re
from fractions import Fraction
from itertools import pairwise
from typing import Final, NamedTuple, TypeAlias

from sortilege import limits
from sortilege.compiling.lower.columns import lower_columns
from sortilege.compiling.lower.context import Lowering
from sortilege.compiling.lower.field_types import lower_fields
from sortilege.compiling.resolve.system import Table
from sortilege.formula import types
from sortilege.formula.problem import AlreadyReported
from sortilege.formula.scope import FAILED
from sortilege.model.declarations import Stored, StoredFormula, is_broken
from sortilege.model.entries import EntryHead, TableDetails, TableEntry
from sortilege.model.trees import branches
from sortilege.runtime.errors import RuleError
from sortilege.runtime.evaluate import Evaluator
from sortilege.runtime.odds import Solver
from sortilege.runtime.store import Store
from sortilege.schema.field_types import record_schema
from sortilege.schema.validate import Validator
from sortilege.source.nodes import Mapping, Node, Scalar

_RANGE = re.compile(r"(-?[0-9]{1,15})\s*(?:(?:[-–—]|to|à)\s*(-?[0-9]{1,15})|(\+))?")
_KEY_COLUMNS: Final = ("up_to", "key", "roll")
# Each row as it was written, with its lowered cells.
_Rows: TypeAlias = list[tuple[Mapping, dict[str, Stored]]]


class _Die(NamedTuple):
    formula: StoredFormula
    lowest: int
    highest: int


def lower_table(lowering: Lowering, node: Mapping) -> Table:
    written = node.mappings("rows")
    if not written or any(node.values[key].faulty for key in ("rows", "columns") if key in node.values):
        raise AlreadyReported
    if len(written) > limits.TABLE_ROWS:
        lowering.error("limit/rows", node.keys["rows"].span, limit=limits.TABLE_ROWS)
        raise AlreadyReported
    for by in _KEY_COLUMNS:
        if any(row.get(by) for row in written):
            break
    else:
        lowering.error("bad-table/no-key", written[0].span)
        raise AlreadyReported
    columns = lower_columns(lowering, node, written, by)
    if any(map(is_broken, columns.values())):
        raise AlreadyReported
    read_as = dict(columns)
    if by == "roll":
        # A range is read as text first, and then turned into its two ends.
        read_as["roll"] = {"type": "choice", "options": [], "open": True}
    schema = record_schema(read_as, lowering.pack.languages[0])
    validator = Validator(schema, first_pass=lowering.system.first_pass)
    validated = (validator.validate(row, lowering.report) for row in written)
    rows = [
        (row, lower_fields(lowering, row, read_as, None)) for row in validated if isinstance(row, Mapping)
    ]
    die = None
    if by != "roll" and "die" in node.values:
        lowering.report.add("unused-die", node.keys["die"].span, name=by)
    if any(row.faulty for row, _ in rows):
        lowering.fail()
    elif by == "key":
        _check_keys(lowering, rows)
    elif by == "up_to":
        _check_bands(lowering, rows)
    else:
        die = _read_ranges(lowering, node.scalar("die"), rows)
    key_type = {"key": types.shape(columns[by]), "up_to": types.NUMBER, "roll": types.INTEGER}[by]
    return Table(by, key_type, columns, [cells for _, cells in rows], die, [])


def table_entry(lowering: Lowering, head: EntryHead, node: Mapping) -> TableEntry:
    table = lowering.system.table(head["id"])
    die: TableDetails = {"die": table.die} if table.die else {}
    return {
        "id": head["id"],
        "kind": "table",
        **head,
        "by": table.by,
        "columns": table.columns,
        "rows": table.rows,
        **die,
    }


def _check_keys(lowering: Lowering, rows: _Rows) -> None:
    seen: dict[object, Node] = {}
    for row, cells in rows:
        key, written = cells.get("key"), row.values.get("key", row)
        if key is not None and seen.setdefault(key, written) is not written:
            lowering.error("duplicate-key", written.span, also=(seen[key].span, "first-here"), key=key)


def _check_bands(lowering: Lowering, rows: _Rows) -> None:
    for (row, cells), (next_row, next_cells) in pairwise(rows):
        end, next_end = cells.get("up_to"), next_cells.get("up_to")
        if end is None:
            lowering.error("bad-table/open-band", row.span)
        elif next_end is not None and Fraction(next_end) <= Fraction(end):
            lowering.error("table-overlap/bands", next_row.values["up_to"].span, found=next_end, previous=end)


def _lower_die(lowering: Lowering, die: Scalar) -> _Die | None:
    typed = lowering.formula(die, lowering.scope(calls="none"), types.INTEGER)
    if typed is FAILED:
        return None
    try:
        if not any(branch[0] in ("get", "lookup", "find", "convert") for branch in branches(typed.tree)):
            no_entries = Store({"format": 0, "languages": [], "packs": {}, "units": {}, "entries": {}})
            results = Solver(Evaluator(no_entries)).solve(typed.tree, {})
            if len(results) > 1:
                return _Die({"text": die.text.strip(), "tree": typed.tree}, min(results), max(results))
    except RuleError:
        pass
    lowering.error("bad-table/die", die.span)
    return None


def _read_ranges(lowering: Lowering, written_die: Scalar | None, rows: _Rows) -> StoredFormula | None:
    """Turn each `roll` cell into its two ends, and check that they cover the die once. Gives the die."""
    die = _lower_die(lowering, written_die) if written_die else None
    ranges = []
    for row, cells in rows:
        found = _RANGE.fullmatch(cells["roll"].strip())
        # On percentile dice, 00 reads as 100.
        ends = [100 if end == "00" else int(end) for end in (found[1], found[2] or found[1])] if found else []
        if found and found[3] and die:
            ends[1] = max(die.highest, ends[0])
        if not found or ends[0] > ends[1] or (found[3] and not written_die):
            lowering.error("bad-table/range", row.values["roll"].span, found=cells["roll"])
            return None
        cells["roll"] = {"from": ends[0], "to": ends[1]}
        ranges.append((ends[0], ends[1], row.values["roll"]))
    ranges.sort(key=lambda covered: covered[:2])
    expected = min(die.lowest, ranges[0][0]) if die else ranges[0][0]
    for low, high, cell in ranges:
        if low != expected:
            key = "table-gap" if low > expected else "table-overlap"
            lowering.error(key, cell.span, expected=expected, found=low)
        expected = max(expected, high + 1)
    if die and expected <= die.highest:
        lowering.error("table-gap/end", ranges[-1][2].span, expected=die.highest, found=expected - 1)
    return die.formula if die else None
