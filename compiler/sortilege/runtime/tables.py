"""A roll on a table, as trees of ordinary operations, so that rolls and odds need no other account of it."""

from __future__ import annotations

from typing import NamedTuple
from weakref import WeakKeyDictionary

from sortilege.model.declarations import Declaration
from sortilege.model.entries import TableEntry
from sortilege.model.trees import Tree
from sortilege.runtime.errors import RuleError
from sortilege.runtime.store import Store
from sortilege.runtime.values import Formula, Record, Value, spell_key


class RolledRow(NamedTuple):
    """What is left to do once the die has chosen a row."""

    row: Record
    # The formula of each cell that is settled.
    cells: dict[str, Tree]
    # The tables whose rolls are laid over the row.
    followed: list[str]
    # Settles those cells, rolls on those tables, and gives the result.
    tree: Tree


class _Known(NamedTuple):
    columns: dict[str, Declaration]
    # By the first result of the row's range.
    rows: dict[int, RolledRow]


_KNOWN: WeakKeyDictionary[Store, dict[str, _Known]] = WeakKeyDictionary()


def lookup(store: Store, table_id: str, key: Value) -> Record:
    row = store.row(table_id, key)
    if row is None:
        raise RuleError("missed-lookup", table=table_id, key=spell_key(key))
    return row


def die_tree(store: Store, table_id: str) -> Tree:
    table = store.table(table_id)
    if "die" not in table:
        raise RuleError("table-without-die", table=table_id)
    return table["die"]["tree"]


def row_tree(store: Store, table_id: str, key: int) -> Tree:
    """Keys that lead to one row give the very same tree."""
    return rolled_row(store, table_id, key).tree


def rolled_columns(store: Store, table_id: str) -> dict[str, Declaration]:
    """The columns of a table, then those of the tables that it can lead to."""
    return _known(store, table_id).columns


def follow_columns(table: TableEntry) -> list[str]:
    return [name for name, column in table["columns"].items() if column.get("follow")]


def rolled_row(store: Store, table_id: str, key: int) -> RolledRow:
    row, known = lookup(store, table_id, key), _known(store, table_id)
    first = row["roll"]["from"]
    if first not in known.rows:
        table = store.table(table_id)
        cells = {
            name: cell.tree
            for name, cell in row.items()
            if isinstance(cell, Formula) and not table["columns"][name].get("variables")
        }
        followed = [row[name] for name in follow_columns(table) if row[name]]
        # Every roll on the table has the same parts, whichever tables it goes through.
        tree: Tree = ["record", dict.fromkeys(known.columns)]
        for layer in (["lookup", table_id, first], ["record", cells], *(["roll", to] for to in followed)):
            tree = ["merge", tree, layer]
        known.rows[first] = RolledRow(row, cells, followed, tree)
    return known.rows[first]


def _known(store: Store, table_id: str) -> _Known:
    tables = _KNOWN.setdefault(store, {})
    if table_id not in tables:
        table = store.table(table_id)
        columns = dict(table["columns"])
        targets = (row.get(name) for name in follow_columns(table) for row in table["rows"])
        for target in dict.fromkeys(filter(None, targets)):
            for name, column in rolled_columns(store, target).items():
                columns.setdefault(name, column)
        tables[table_id] = _Known(columns, {})
    return tables[table_id]
