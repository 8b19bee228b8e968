"""Checks the functions that read a table: `lookup` and `roll`."""

from __future__ import annotations

from sortilege.formula import nodes, types
from sortilege.formula.problem import AlreadyReported, Problem
from sortilege.formula.scope import Scope, Typed
from sortilege.formula.use import OwnCheck, Use
from sortilege.model.declarations import Declaration, with_keys
from sortilege.model.parts import part_type, variables_of
from sortilege.model.walk import is_formula


def is_like(table: Typed, wanted: Declaration, scope: Scope) -> bool:
    """Whether a value has the columns that `like` promises to the formulas which will read it."""
    if wanted["type"] != "ref" or "like" not in wanted or table.type["type"] != "ref":
        return True
    model = table.tree if isinstance(table.tree, str) else table.type.get("like")
    if model is None:
        return False
    found, promised = (scope.world.table(name)[2] for name in (model, wanted["like"]))
    assert promised["type"] == "record"
    # Any key will do, since a lookup may always miss.
    return all(
        (column := part_type(found, name)) and (name == "key" or types.fits(column, declared))
        for name, declared in promised["fields"].items()
    )


def _table_argument(use: Use) -> tuple[str, Typed | None]:
    """The name of a table that has the right columns, and the reference if the table is not in quotes."""
    written = use.node.arguments[0]
    if isinstance(written, nodes.Word):
        return written.text, None
    if use.checker.probe(written, use.scope).type["type"] == "broken" and isinstance(written, nodes.Name):
        use.word(0)
    reference = use.checker.present_value(written, use.scope)
    match reference.type:
        case {"type": "ref", "like": str(model)}:
            return model, reference
        case {"type": "ref", "to": "table"}:
            raise Problem("wrong-type/table-like", written.start, written.end)
        case {"type": "broken"}:
            raise AlreadyReported
    raise Problem("needs-quotes", written.start, written.end, usage=use.usage)


def _lookup(use: Use) -> Typed:
    (name, reference), written = _table_argument(use), use.node.arguments[1]
    with use.checker.at(use.node.arguments[0]):
        table_id, key_type, row = use.scope.world.table(name)
    if reference and key_type["type"] == "choice":
        # The table that is meant may have keys that its model lacks.
        key_type = {**key_type, "open": True}
    key = use.checker.present_value(written, use.scope, key_type)
    # A key that the table may lack is allowed: the lookup then misses when it runs.
    may_match = (
        key_type["type"] != "choice"
        or key.type["type"] != "choice"
        or key.type.get("open")
        or reference
        or (set(types.option_ids(key.type)) & set(types.option_ids(key_type)))
    )
    if not may_match or types.unify(key.type, key_type) is None:
        raise use.checker.mismatch(written, key.type, key_type)
    operation, row = ("find", types.optional(row)) if use.allow_absent else ("lookup", row)
    if reference:
        return Typed([f"{operation}-in", reference.tree, key.tree], row, reference.dice or key.dice)
    return Typed([operation, table_id, key.tree], row, key.dice)


def _once_rolled(column: Declaration) -> Declaration:
    if not is_formula(column) or variables_of(column):
        return column
    return with_keys(types.result_of(column), types.wording_of(column))


def _roll(use: Use) -> Typed:
    (name, reference), written = _table_argument(use), use.node.arguments[0]
    with use.checker.at(written):
        table_id, (own, *followed) = use.scope.world.rolled_table(name)
    fields = {column: _once_rolled(declared) for column, declared in own.items()}
    for columns in followed:
        for column, declared in columns.items():
            known, later = fields.get(column), _once_rolled(declared)
            joined = types.unify(known, types.present(later)) if known else types.optional(later)
            if joined is None:
                raise Problem("wrong-type/followed", written.start, written.end, name=column)
            fields[column] = with_keys(joined, types.wording_of(known or later))
    row: Declaration = {"type": "record", "fields": fields}
    return Typed(["roll", reference.tree if reference else table_id], row, dice=True)


CHECKS = {
    "lookup": OwnCheck(_lookup, (2,), 'lookup("id", 3)'),
    "roll": OwnCheck(_roll, (1,), 'roll("id")'),
}
