// A facet is one thing that a list can be filtered and sorted by, with what the reader has asked of it.
/** @import { Cell } from "../../shared/data.js" */
/** @import { SortKey } from "./sorting.js" */
import { alphabetically } from "../../shared/words.js";

/**
 * A unit with no size converts to no other.
 * @typedef {Record<string, [label: string, dimension: string, size: number | null]>} Units
 */
/**
 * @typedef {object} FacetSettings
 * @property {string} name
 * @property {string} label
 * @property {string} type The type of its field.
 * @property {string[]} [order] Its choices, as the author ordered them.
 * @property {string} [parameter] What holds the ticked choices in the address.
 */

// Whole numbers are also offered as choices, unless there are more of them than this.
const MOST_NUMBER_CHOICES = 12;
// Amounts that do not convert, such as rounds, are sorted before those that do, and words come last.
const SORT_GROUPS = { amount: 0, convertedAmount: 1, choice: 2, text: 3 };

/** @param {string | null} text */
const numberIn = (text) => (text && Number.isFinite(Number(text)) ? Number(text) : null);

/**
 * The label of each value that can be ticked.
 * @param {Cell[]} cells
 * @param {string} type
 */
function labelsOf(cells, type) {
  /** @type {Map<string, string>} */
  const labels = new Map();
  for (const [text, amount, , options] of cells) {
    for (const [value, label] of options) labels.set(value, label);
    if (type !== "integer") continue;
    if (amount !== null) labels.set(String(amount), text);
    if (labels.size > MOST_NUMBER_CHOICES) return [];
  }
  return [...labels];
}

/** @param {Cell[]} cells */
function countUnits(cells) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const [, , unit] of cells) if (unit) counts.set(unit, (counts.get(unit) ?? 0) + 1);
  return counts;
}

export class Facet {
  /** @type {Set<string>} */
  chosen = new Set();
  /** @type {"any" | "all" | "none"} */
  mode = "any";
  /** @type {number | null} */
  min = null;
  /** @type {number | null} */
  max = null;
  /**
   * The unit of `min` and `max`.
   * @type {string | null}
   */
  unit = null;

  /**
   * @param {FacetSettings} settings
   * @param {Cell[]} cells One for each row.
   * @param {Units} units
   */
  constructor({ name, label, type, order = [], parameter = `f.${name}` }, cells, units = {}) {
    this.name = name;
    this.label = label;
    this.type = type;
    this.order = order;
    this.parameter = parameter;
    this.cells = cells;
    this.units = new Map(
      Object.entries(units).map(([id, [label, dimension, size]]) => [id, { label, dimension, size }]),
    );
    this.hasRange = new Set(cells.map(([, amount]) => amount).filter((amount) => amount !== null)).size > 1;
    /** The values that each row can be chosen by. */
    this.values = cells.map(([, amount, , options]) =>
      type === "integer" && amount !== null ? [String(amount)] : options.map(([value]) => value),
    );
    const unitCounts = countUnits(cells);
    this.unitIds = [...unitCounts.keys()].sort((first, second) => this.#sizeOf(first) - this.#sizeOf(second));
    this.usualUnit = [...unitCounts].sort((first, second) => second[1] - first[1]).at(0)?.[0] ?? null;
    this.unit = this.usualUnit;
    this.options = labelsOf(cells, type).sort(
      (first, second) =>
        this.#rankOf(first[0]) - this.#rankOf(second[0]) || alphabetically(first[1], second[1]),
    );
  }

  /** @param {string | null} unit */
  #sizeOf(unit) {
    return this.units.get(unit ?? "")?.size ?? 0;
  }

  /**
   * The author's choices come first, in their order, then units by size.
   * @param {string} value
   */
  #rankOf(value) {
    if (this.type === "integer") return Number(value);
    return this.order.includes(value) ? this.order.indexOf(value) - this.order.length : this.#sizeOf(value);
  }

  /** @param {string} unit */
  unitLabel(unit) {
    return this.units.get(unit)?.label ?? unit;
  }

  /** Whether it can tell some rows from others. */
  get isUseful() {
    if (this.hasRange || this.options.length > 1) return true;
    return this.options.length === 1 && this.values.some((values) => !values.length);
  }

  get hasBounds() {
    return this.min !== null || this.max !== null;
  }

  get isActive() {
    return this.chosen.size > 0 || this.hasBounds;
  }

  /** @param {string | null} written */
  setMode(written) {
    this.mode = written === "all" || written === "none" ? written : "any";
  }

  /**
   * A row's amount in the chosen unit, or null if it does not convert.
   * @param {number} row
   */
  #amountOf(row) {
    const [, amount, unit] = this.cells[row];
    if (amount === null || unit === this.unit) return amount;
    const from = this.units.get(unit ?? "");
    const to = this.units.get(this.unit ?? "");
    if (!from?.size || !to?.size || from.dimension !== to.dimension) return null;
    // Rounding keeps an amount that equals a bound from missing it by a float's error.
    return Number(((amount * from.size) / to.size).toPrecision(12));
  }

  /** @param {number} row */
  accepts(row) {
    if (this.hasBounds) {
      const amount = this.#amountOf(row);
      if (amount === null || amount < (this.min ?? -Infinity) || amount > (this.max ?? Infinity))
        return false;
    }
    if (!this.chosen.size) return true;
    const values = this.values[row];
    if (this.mode === "all") return [...this.chosen].every((value) => values.includes(value));
    return values.some((value) => this.chosen.has(value)) === (this.mode === "any");
  }

  /**
   * @param {number} row
   * @returns {SortKey}
   */
  sortKey(row) {
    const [text, amount, unit, options] = this.cells[row];
    const size = this.#sizeOf(unit);
    if (amount !== null)
      return size ? [SORT_GROUPS.convertedAmount, amount * size] : [SORT_GROUPS.amount, amount];
    const place = this.type === "list" ? -1 : this.order.indexOf(options[0]?.[0]);
    if (place >= 0) return [SORT_GROUPS.choice, place];
    return text ? [SORT_GROUPS.text, text] : null;
  }

  /** @param {URLSearchParams} query */
  readFrom(query) {
    this.chosen = new Set(query.getAll(this.parameter));
    this.setMode(query.get(`mode.${this.name}`));
    this.min = numberIn(query.get(`min.${this.name}`));
    this.max = numberIn(query.get(`max.${this.name}`));
    this.unit = this.unitIds.find((unit) => unit === query.get(`unit.${this.name}`)) ?? this.usualUnit;
  }

  /** @param {URLSearchParams} query */
  writeTo(query) {
    for (const value of this.chosen) query.append(this.parameter, value);
    if (this.chosen.size && this.mode !== "any") query.set(`mode.${this.name}`, this.mode);
    if (this.min !== null) query.set(`min.${this.name}`, String(this.min));
    if (this.max !== null) query.set(`max.${this.name}`, String(this.max));
    if (this.unit && this.hasBounds) query.set(`unit.${this.name}`, this.unit);
  }
}
