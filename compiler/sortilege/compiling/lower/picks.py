"""`picks`: where a calculator finds the rows to choose a value from."""

from __future__ import annotations

from sortilege.compiling.lower.context import Lowering
from sortilege.formula.problem import AlreadyReported
from sortilege.formula.scope import spelled_in
from sortilege.model.declarations import Picks, is_required
from sortilege.source.nodes import Mapping, Sequence


def lower_picks(lowering: Lowering, node: Mapping) -> Picks:
    written, written_rows, written_column = (node.scalar(key) for key in ("from", "rows", "column"))
    assert written
    source = lowering.reference(written, None)
    rows = written_rows.text if written_rows else "rows"
    column = written_column.text if written_column else "key"
    if source:
        listed = lowering.system.index.drafts[source].node.get(rows)
        items = listed.items if isinstance(listed, Sequence) else []
        if not items or not all(isinstance(item, Mapping) and item.get(column) for item in items):
            lowering.fail()
            if rows != "rows" or not _is_faulty_table(lowering, source, column):
                lowering.error("bad-declaration/picks", node.span, source=source, rows=rows, column=column)
    return {"from": source, "rows": rows, "column": column}


def _is_faulty_table(lowering: Lowering, source: str, column: str) -> bool:
    """Whether the cell is missing through a mistake in the table, which has its own error."""
    if lowering.system.index.drafts[source].kind != "table":
        return False
    try:
        columns = lowering.system.table(source).columns
    except AlreadyReported:
        return True
    name = spelled_in(column, columns)
    return name is not None and is_required(columns[name])
