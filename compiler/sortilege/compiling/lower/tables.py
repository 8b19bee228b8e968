"""Tables, whose rows are found by a key, by an `up_to` band, or by a range of a die."""

from __future__ import annotations

from fractions import Fraction
from itertools import pairwise
from typing import Final

from sortilege import limits
from sortilege.compiling.lower.columns import is_declared, lower_columns
from sortilege.compiling.lower.context import Lowering
from sortilege.compiling.lower.field_types import lower_fields
from sortilege.compiling.lower.roll_ranges import Rows, read_rolls
from sortilege.compiling.lower.table_links import follow_cells
from sortilege.compiling.resolve.system import Table
from sortilege.formula import types
from sortilege.formula.problem import AlreadyReported
from sortilege.model.declarations import Declaration, is_broken
from sortilege.model.entries import EntryHead, TableDetails, TableEntry
from sortilege.schema.field_types import record_schema
from sortilege.schema.validate import Validator
from sortilege.source.nodes import Mapping, Node

_KEY_COLUMNS: Final = ("up_to", "key", "roll")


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
    declared = node.mapping("columns")
    read_as = {
        name: column if is_declared(declared.get(name)) else _any_choice(column)
        for name, column in columns.items()
    }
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
        die, rows = read_rolls(lowering, node.scalar("die"), rows)
    followed, depth = follow_cells(lowering, columns, rows)
    key_type = {"key": types.shape(columns[by]), "up_to": types.NUMBER, "roll": types.INTEGER}[by]
    return Table(by, key_type, columns, [cells for _, cells in rows], die, followed, depth)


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


def _any_choice(column: Declaration) -> Declaration:
    """Inferred choices come from the cells. To look for each cell among them would only take time."""
    if column["type"] == "list":
        return {**column, "of": _any_choice(column["of"])}
    return {**column, "open": True} if column["type"] == "choice" else column


def _check_keys(lowering: Lowering, rows: Rows) -> None:
    seen: dict[object, Node] = {}
    for row, cells in rows:
        key, written = cells.get("key"), row.values.get("key", row)
        if key is not None and seen.setdefault(key, written) is not written:
            lowering.error("duplicate-key", written.span, also=(seen[key].span, "first-here"), key=key)


def _check_bands(lowering: Lowering, rows: Rows) -> None:
    for (row, cells), (next_row, next_cells) in pairwise(rows):
        end, next_end = cells.get("up_to"), next_cells.get("up_to")
        if end is None:
            lowering.error("bad-table/open-band", row.span)
        elif next_end is not None and Fraction(next_end) <= Fraction(end):
            lowering.error("table-overlap/bands", next_row.values["up_to"].span, found=next_end, previous=end)
