// The facets and the columns of a kind's list. A row is known by its position.
/** @import { BookIndex, Cell, CellOption, Row } from "../../shared/data.js" */
/** @import { Child } from "../../shared/dom.js" */
/** @import { FacetSettings, Units } from "./facets.js" */
/** @import { SortKey } from "./sorting.js" */
import { pageUrl } from "../../shared/addresses.js";
import { make } from "../../shared/dom.js";
import { wordsOf } from "../../shared/spelling.js";
import { say } from "../../shared/words.js";
import { Facet } from "./facets.js";

/**
 * What the page says of its list. `nominal` words the values that formulas are sorted with.
 * @typedef {{kind: string, columns: FacetSettings[], units: Units, nominal: string}} ListSettings
 */
/** @typedef {{fields: Facet[], pack: Facet, tag: Facet}} Facets */
/**
 * @typedef {object} Column
 * @property {string} [name] What the address calls it, if it can be sorted.
 * @property {string} label
 * @property {(row: number) => Child} content
 * @property {(row: number) => SortKey} [sortKey]
 * @property {"right" | "long"} [style]
 * @property {boolean} [isAdded] Another script added it. It is sorted from the highest first.
 */

export const BLANK = "—";

/**
 * @param {CellOption[]} options
 * @returns {Cell}
 */
const choiceCell = (options) => [options.map(([, label]) => label).join(", "), null, null, options];

/**
 * @param {ListSettings} settings
 * @param {Row[]} rows
 * @param {BookIndex} index
 * @returns {Facets}
 */
export function facetsOf(settings, rows, index) {
  const cellsByRow = rows.map(([, , , , ...cells]) => cells);
  const fields = settings.columns.map((column, position) => {
    const cells = cellsByRow.map((cellsOfRow) => cellsOfRow[position]);
    return new Facet(column, cells, settings.units);
  });
  const packs = rows
    .map(([id]) => id.split("/")[0])
    .map((pack) => choiceCell([[pack, index.packs[pack][0]]]));
  const tags = rows.map(([, , tagsOfRow]) => choiceCell(tagsOfRow.map((tag) => [tag, tag])));
  // No field's name starts with a dot.
  return {
    fields,
    pack: new Facet({ name: ".pack", parameter: "pack", label: say("pack"), type: "choice" }, packs),
    tag: new Facet({ name: ".tag", parameter: "tag", label: say("tag"), type: "list" }, tags),
  };
}

/**
 * @param {Facet} facet
 * @returns {Column}
 */
function facetColumn(facet) {
  return {
    name: facet.name,
    label: facet.label,
    style: facet.type === "integer" || facet.type === "number" ? "right" : undefined,
    content: (row) => facet.cells[row][0] || BLANK,
    sortKey: (row) => facet.sortKey(row),
  };
}

/**
 * @param {Row[]} rows They are in the order of their names.
 * @param {Facets} facets
 */
export function columnsOf(rows, { fields, pack }) {
  /** @type {Column[]} */
  const columns = [
    {
      name: "name",
      label: say("name"),
      content: (row) => make("a", { href: pageUrl(rows[row][0]) }, rows[row][1]),
      sortKey: (row) => [0, row],
    },
    ...fields.map(facetColumn),
  ];
  const blurbs = rows.map(([, , , blurb]) => blurb);
  if (blurbs.some(Boolean))
    columns.push({ label: say("description"), style: "long", content: (row) => blurbs[row] });
  if (pack.isUseful) columns.push(facetColumn(pack));
  return columns;
}

/**
 * For each row, the words that typing can find it by.
 * @param {Row[]} rows
 * @param {Facets} facets
 */
export function searchTextsOf(rows, { fields, tag }) {
  const worded = [...fields, tag].filter((facet) => facet.type !== "boolean");
  return rows.map(([, name, , blurb], row) => {
    const texts = [name, blurb, ...worded.map((facet) => facet.cells[row][0])];
    return wordsOf(texts.join(" ")).join(" ");
  });
}
