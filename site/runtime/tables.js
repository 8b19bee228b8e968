// A roll on a table, as trees of ordinary operations, so that rolls and odds need no other account of it.
import { RuleError } from "./errors.js";
import { objectOf, own, remembered } from "./objects.js";
import { asInteger, asRecord, Formula, spellKey } from "./values.js";

/**
 * @import { Store } from "./store.js"
 * @import { Declaration, Declarations, Parts, TableEntry, Tree } from "./types.js"
 * @import { Record, Value } from "./values.js"
 */

/**
 * What is left to do once the die has chosen a row.
 * @typedef {object} RolledRow
 * @property {Record} row
 * @property {Parts} cells The formula of each cell that is settled.
 * @property {string[]} followed The tables whose rolls are laid over the row.
 * @property {Tree} tree Settles those cells, rolls on those tables, and gives the result.
 */

/** @type {WeakMap<Record, RolledRow>} */
const rolledRows = new WeakMap();

/** @type {WeakMap<TableEntry, Declarations>} */
const knownColumns = new WeakMap();

/** @type {(store: Store, table: string, key: Value) => Record} */
export function lookup(store, table, key) {
  const row = store.row(table, key);
  if (row === null) throw new RuleError("missed-lookup", { table, key: spellKey(key) });
  return row;
}

/** @type {(store: Store, table: string) => Tree} */
export function dieTree(store, table) {
  const { die } = store.table(table);
  if (!die) throw new RuleError("table-without-die", { table });
  return die.tree;
}

/**
 * Keys that lead to one row give the very same tree.
 * @type {(store: Store, table: string, key: Value) => Tree}
 */
export const rowTree = (store, table, key) => rolledRow(store, table, key).tree;

/** @type {(column: Declaration) => boolean} */
const hasVariables = (column) => "variables" in column && Object.keys(column.variables ?? {}).length > 0;

/** @type {(table: TableEntry) => string[]} */
export const followColumns = ({ columns }) =>
  Object.entries(columns).flatMap(([name, column]) => (column.type === "ref" && column.follow ? [name] : []));

/**
 * The columns of a table, then those of the tables that it can lead to.
 * @type {(store: Store, tableId: string) => Declarations}
 */
export function rolledColumns(store, tableId) {
  const table = store.table(tableId);
  return remembered(knownColumns, table, () => {
    const columns = new Map(Object.entries(table.columns));
    const targets = followColumns(table).flatMap((name) => table.rows.map((row) => own(row, name)));
    for (const target of new Set(targets.filter(Boolean))) {
      for (const [name, column] of Object.entries(rolledColumns(store, target))) {
        if (!columns.has(name)) columns.set(name, column);
      }
    }
    return Object.fromEntries(columns);
  });
}

/** @type {(store: Store, tableId: string, key: Value) => RolledRow} */
export function rolledRow(store, tableId, key) {
  const [table, row] = [store.table(tableId), lookup(store, tableId, key)];
  return remembered(rolledRows, row, () => {
    const settled = [...row].flatMap(([name, cell]) =>
      cell instanceof Formula && !hasVariables(table.columns[name]) ? [[name, cell.tree]] : [],
    );
    const cells = Object.fromEntries(settled);
    const followed = followColumns(table).flatMap((name) => (row.get(name) ? [String(row.get(name))] : []));
    // Every roll on the table has the same parts, whichever tables it goes through.
    /** @type {Tree} */
    let tree = ["record", objectOf(rolledColumns(store, tableId), () => null)];
    tree = ["merge", tree, ["lookup", tableId, asInteger(asRecord(row.get("roll")).get("from"))]];
    tree = ["merge", tree, ["record", cells]];
    for (const target of followed) tree = ["merge", tree, ["roll", target]];
    return { row, cells, followed, tree };
  });
}
