// An input with `picks` takes its value from one column of a table, or of a list of records in an entry.
/** @import { Declarations, Picks, Stored } from "../../runtime/types.js" */
/** @import { Game, Values } from "./game.js" */
import { own } from "../../runtime/objects.js";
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
 * The values on offer, in the table's order.
 * @param {Game} game
 * @param {Picks} picks
 */
export function pickable(game, picks) {
  const values = tableOf(game, picks).rows.map((row) => cellOf(row, picks.column));
  return [...new Set(values)].filter((value) => value !== null);
}
