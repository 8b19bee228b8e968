// An input with `picks` takes its value from one column of a table, or of a list of records in an entry.
/** @import { Declarations, Picks, Stored } from "../../runtime/types.js" */
/** @import { Game, Values } from "./game.js" */
import { own, remembered } from "../../runtime/objects.js";
import { isContent } from "../../runtime/types.js";

/**
 * @param {Game} game
 * @param {Picks} picks
 * @returns {{rows: Values[], columns: Declarations}}
 */
export function tableOf(game, picks) {
  const holder = game.entries.get(picks.from);
  if (holder.kind === "table") return holder;
  if (isContent(holder)) {
    const declared = own(game.entries.kind(holder.kind).fields, picks.rows);
    if (declared?.type === "list" && declared.of.type === "record") {
      return { rows: own(holder.values, picks.rows) ?? [], columns: declared.of.fields };
    }
  }
  throw new Error(`${picks.from} has no rows to pick from`);
}

/**
 * Null for an empty cell.
 * @param {Values} row
 * @param {string} column
 * @returns {Stored}
 */
export const cellOf = (row, column) => own(row, column) ?? null;

/**
 * The values on offer, in the table's order, each with the rows that hold it.
 * @param {Game} game
 * @param {Picks} picks
 */
export function pickableRows(game, picks) {
  const { rows, columns } = tableOf(game, picks);
  /** @type {Map<string, {value: Stored, rows: Values[]}>} */
  const found = new Map();
  for (const row of rows) {
    const value = game.asInput(cellOf(row, picks.column), columns[picks.column]);
    if (value !== null) remembered(found, JSON.stringify(value), () => ({ value, rows: [] })).rows.push(row);
  }
  return [...found.values()];
}

/**
 * @param {Game} game
 * @param {Picks} picks
 */
export const pickable = (game, picks) => pickableRows(game, picks).map(({ value }) => value);
