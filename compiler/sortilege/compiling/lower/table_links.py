"""References to tables that promise something: `like` another table's columns, or a die to `follow`."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress

from sortilege import limits
from sortilege.compiling.lower.context import Lowering, flag
from sortilege.compiling.lower.roll_ranges import Rows
from sortilege.compiling.resolve.system import Table
from sortilege.diagnostics import Diagnostic, Phrase
from sortilege.formula import types
from sortilege.formula.problem import AlreadyReported
from sortilege.model.declarations import Declaration, RefType
from sortilege.model.walk import is_formula
from sortilege.source.nodes import Mapping, Node, Scalar


def with_table_keys(lowering: Lowering, declared: RefType, node: Mapping, *, is_column: bool) -> RefType:
    like, follows = node.scalar("like"), flag(node, "follow")
    if (like or follows) and declared["to"] != "table":
        key = "like" if like else "follow"
        lowering.error("bad-declaration/table-key", node.keys[key].span, name=key)
    elif follows and not is_column:
        lowering.error("bad-declaration/follow", node.keys["follow"].span)
    if like:
        declared["like"] = lowering.reference(like, "table")
    if follows:
        declared["follow"] = True
    return declared


def tables_linked(node: Mapping) -> Iterator[Scalar]:
    """The names of the tables that a table's source leads to. They are lowered before it."""
    for name, column in node.mapping("columns").values.items():
        if isinstance(column, Mapping) and (column.scalar("like") or flag(column, "follow")):
            yield from filter(None, (row.scalar(name) for row in node.mappings("rows")))


def follow_cells(lowering: Lowering, columns: dict[str, Declaration], rows: Rows) -> tuple[list[str], int]:
    """The tables that a table's rows lead to, and how many tables one roll on it may go through."""
    names = [name for name, column in columns.items() if column["type"] == "ref" and column.get("follow")]
    places = {
        cells[name]: row.values.get(name, row) for row, cells in rows for name in names if cells.get(name)
    }
    depth = 1
    for full_id, place in places.items():
        followed = lowering.system.table(full_id)
        depth = max(depth, followed.depth + 1)
        if followed.die is None and full_id not in lowering.system.broken:
            lowering.error("bad-table/no-die", place.span, name=full_id)
        elif depth > limits.CHAIN_LENGTH:
            lowering.error("limit/chain", place.span, limit=limits.CHAIN_LENGTH)
            raise AlreadyReported
    return list(places), depth


def check_likeness(lowering: Lowering, full_id: str, model_id: str, place: Node) -> None:
    """A formula that was checked against the model must be able to read this table in its stead."""
    system = lowering.system
    with suppress(AlreadyReported):
        table, model = system.table(full_id), system.table(model_id)
        if system.broken.isdisjoint([full_id, model_id]):
            difference = _difference(table, model)
            if difference is None:
                return
            details = {**difference.details, "table": full_id, "model": model_id}
            lowering.report.append(Diagnostic(difference.key, place.span, details))
    lowering.fail()


def _difference(table: Table, model: Table) -> Phrase | None:
    if table.by != model.by:
        return Phrase("unlike-table/column", {"name": model.by})
    if model.die and not table.die:
        return Phrase("unlike-table/die")
    for name, wanted in model.columns.items():
        if name not in table.columns:
            return Phrase("unlike-table/column", {"name": name})
        found = table.columns[name]
        if found.get("optional") and not wanted.get("optional"):
            return Phrase("unlike-table/empty", {"name": name})
        if not _stands_for(found, wanted):
            words = {"found": types.in_words(found), "wanted": types.in_words(wanted)}
            return Phrase("unlike-table/type", {"name": name, **words})
    return None


def _stands_for(found: Declaration, wanted: Declaration) -> bool:
    if is_formula(found) and is_formula(wanted):
        found, wanted = types.result_of(found), types.result_of(wanted)
    return types.fits(found, wanted) and found.get("follow") == wanted.get("follow")
