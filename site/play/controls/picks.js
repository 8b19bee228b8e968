// An input with `picks`: the rows of a table, as cells to choose from.
/** @import { Declaration, Declarations, Picks, Stored } from "../../runtime/types.js" */
/** @import { Game, Values } from "../state/game.js" */
/** @import { Control, ControlSettings } from "./control.js" */
import { make } from "../../shared/dom.js";
import { isSameJson } from "../../shared/json.js";
import { labelled, say } from "../../shared/words.js";
import { cellOf, pickableRows, tableOf } from "../state/picks.js";

/**
 * The columns that describe a row. The author's own words are best, and a yes or no says the least.
 * @param {Values[]} rows
 * @param {Declarations} columns
 * @param {string} picked
 */
function describingColumns(rows, columns, picked) {
  const others = Object.entries(columns).filter(([name]) => name !== picked);
  const worded = others.filter(
    ([name, { type }]) => (type === "text" || type === "prose") && rows.every((row) => cellOf(row, name)),
  );
  const informative = others.filter(([, { type }]) => type !== "boolean");
  return [worded, informative].find((found) => found.length) ?? others;
}

/**
 * @param {Game} game
 * @param {Values} row
 * @param {[string, Declaration][]} columns
 */
function rowText(game, row, columns) {
  const filled = columns.filter(([name]) => cellOf(row, name) !== null);
  const parts = filled.map(([name, declared]) => {
    const value = game.show(row[name], declared);
    const needsLabel = ["integer", "number", "boolean"].includes(declared.type);
    return needsLabel ? labelled(game.text(declared.label), value) : value;
  });
  return parts.join(" · ");
}

/**
 * @param {Picks} picks
 * @param {boolean} isOptional
 * @param {ControlSettings} settings
 * @returns {Control}
 */
export function picksControl(picks, isOptional, { game, id, onChange }) {
  const { rows, columns } = tableOf(game, picks);
  const describing = describingColumns(rows, columns, picks.column);
  /** @type {Stored} */
  let chosen = null;
  const blank = isOptional ? [{ value: null, rows: [] }] : [];
  const cells = [...blank, ...pickableRows(game, picks)].map(({ value, rows: holding }) => {
    const radio = make("input", { type: "radio", name: id, value });
    radio.addEventListener("change", () => {
      chosen = value;
      onChange();
    });
    const title =
      value === null ? say("not-given") : game.show(holding[0][picks.column], columns[picks.column]);
    const lines = holding.map((row) => make("span", {}, rowText(game, row, describing), " "));
    const element = make(
      "label",
      { class: "pick" },
      radio,
      make("strong", {}, title),
      make("span", {}, lines),
    );
    return { value, radio, element };
  });
  const elements = cells.map((cell) => cell.element);
  return {
    element: make("div", { class: "picks" }, elements),
    isGroup: true,
    get: () => chosen,
    set(value) {
      chosen = value;
      for (const cell of cells) cell.radio.checked = isSameJson(cell.value, value);
    },
  };
}
