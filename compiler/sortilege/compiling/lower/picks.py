"""`picks`: where a calculator finds the rows to choose a value from."""

from __future__ import annotations

from sortilege.compiling.lower.context import Lowering
from sortilege.formula.problem import AlreadyReported
from sortilege.formula.scope import spelled_in
from sortilege.runtime.values import Json
from sortilege.source.nodes import Mapping, Sequence


def lower_picks(ctx: Lowering, node: Mapping) -> Json:
    written, written_rows, written_column = (node.scalar(key) for key in ("from", "rows", "column"))
    assert written
    source = ctx.reference(written, None)
    rows = written_rows.text if written_rows else "rows"
    column = written_column.text if written_column else "key"
    if source:
        listed = ctx.system.index.drafts[source].node.get(rows)
        items = listed.items if isinstance(listed, Sequence) else []
        if not items or not all(isinstance(it, Mapping) and it.get(column) for it in items):
            ctx.failed = True
            if rows != "rows" or not _is_faulty_table(ctx, source, column):
                ctx.error("bad-declaration/picks", node.span, source=source, rows=rows, column=column)
    return {"from": source, "rows": rows, "column": column}


def _is_faulty_table(ctx: Lowering, source: str, column: str) -> bool:
    """Whether the cell is missing through a mistake in the table, which has its own error."""
    if ctx.system.index.drafts[source].kind != "table":
        return False
    try:
        columns = ctx.system.need(source).body["columns"]
    except AlreadyReported:
        return True
    name = spelled_in(column, columns)
    return name is not None and not columns[name].get("optional") and "default" not in columns[name]
