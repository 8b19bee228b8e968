// An input with `picks`: the rows of a table, as cells to choose from.

import { make } from "../../shared/dom.js";
import { entry, show, text } from "../state/game.js";
import { say } from "../words.js";

function source({ from, rows }) {
  const holder = entry(from);
  if (holder.kind === "table") return { rows: holder.rows, columns: holder.columns };
  return { rows: holder.values[rows], columns: entry(holder.kind).fields[rows].of.fields };
}

/** The values on offer, in the table's order. */
export function pickable(declared) {
  const values = source(declared.picks).rows.map((row) => row[declared.picks.column] ?? null);
  return [...new Set(values)].filter((it) => it !== null);
}

/** The author's own words for a cell come first. Yes-or-no columns steer rules more than they inform a choice. */
function shownColumns(rows, columns, picked) {
  const others = Object.entries(columns).filter(([name]) => name !== picked);
  const words = others.filter(([name, it]) => ["text", "prose"].includes(it.type) && rows.every((row) => row[name]));
  return [words, others.filter(([, it]) => it.type !== "boolean")].find((it) => it.length) ?? others;
}

function rowText(row, columns) {
  const part = ([name, declared]) => {
    const value = show(row[name], declared);
    const isBare = ["integer", "number", "boolean"].includes(declared.type);
    return isBare ? say("labelled", { label: text(declared.label), value }) : value;
  };
  return columns.filter(([name]) => (row[name] ?? null) !== null).map(part).join(" · ");
}

export function picksControl(declared, { id, changed }) {
  const { column } = declared.picks;
  const { rows, columns } = source(declared.picks);
  const shown = shownColumns(rows, columns, column);
  let chosen = null;
  const values = [...(declared.optional ? [null] : []), ...pickable(declared)];
  const cells = values.map((value) => {
    const choose = () => {
      chosen = value;
      changed();
    };
    const lines = rows.filter((row) => value !== null && row[column] === value).map((row) => rowText(row, shown));
    return make(
      "label.pick",
      null,
      make("input", { type: "radio", name: id, value, onchange: choose }),
      make("strong", null, value === null ? say("not-given") : show(value, columns[column])),
      make("span", null, lines.map((line) => make("span", null, line, " "))),
    );
  });
  return {
    element: make("div.picks", null, cells),
    group: true,
    get: () => chosen,
    set(value) {
      chosen = value;
      cells.forEach((cell, at) => {
        cell.firstChild.checked = values[at] === value;
      });
    },
  };
}
