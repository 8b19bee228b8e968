// An input with `picks` takes its value from one column of a table, or of a list of records in an entry.
/** @import { Declaration, Declarations, Picks, Stored } from "../../runtime/types.js" */
/** @import { Game, Values } from "./game.js" */
import { WordedError } from "../../runtime/errors.js";
import { own, remembered } from "../../runtime/objects.js";
import { isContent } from "../../runtime/types.js";
import { isFormula } from "../../runtime/walk.js";
import { Refusal } from "./errors.js";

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
 * A table stores a measure as a formula, but an input takes a value.
 * @param {Game} game
 * @param {Stored} cell
 * @param {Declaration} column
 * @returns {Stored}
 */
function inputFrom(game, cell, column) {
  if (cell === null || !isFormula(column)) return game.asInput(cell, column);
  try {
    return game.rollFormula({ tree: cell.tree, type: column, declarations: {} }, {}, []).value;
  } catch (error) {
    if (!(error instanceof WordedError || error instanceof Refusal)) throw error;
    // It has no one value, because it throws dice, say. Once it is picked, its input tells the reader so.
    return cell.text;
  }
}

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
    const value = inputFrom(game, cellOf(row, picks.column), columns[picks.column]);
    if (value !== null) remembered(found, JSON.stringify(value), () => ({ value, rows: [] })).rows.push(row);
  }
  return [...found.values()];
}

/**
 * @param {Game} game
 * @param {Picks} picks
 */
export const pickable = (game, picks) => pickableRows(game, picks).map(({ value }) => value);
