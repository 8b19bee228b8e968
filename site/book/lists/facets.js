// What a list is filtered and sorted by. A cell is [words, amount, unit, [[value, label]…]].
import { alphabetically } from "../../shared/words.js";

const FEW_NUMBERS = 12;

export class Facet {
  chosen = new Set();
  mode = "any";
  min = null;
  max = null;

  /** `cells` has one cell for each row. `units` gives [label, dimension, size or null] by id. */
  constructor({ name, key = `f.${name}`, label, type, order = [] }, cells, units = {}) {
    Object.assign(this, { name, key, label, type, order, cells, units });
    const [labels, amounts, unitCounts] = [new Map(), new Set(), new Map()];
    for (const [words, amount, unit, options] of cells) {
      for (const [value, text] of options) labels.set(value, text);
      if (amount !== null && amounts.size <= FEW_NUMBERS) amounts.add(amount);
      if (amount !== null && type === "integer" && amounts.size <= FEW_NUMBERS) labels.set(String(amount), words);
      if (unit) unitCounts.set(unit, (unitCounts.get(unit) ?? 0) + 1);
    }
    this.hasRange = amounts.size > 1;
    if (type === "integer" && amounts.size > FEW_NUMBERS) labels.clear();
    this.values = cells.map(([, amount, , options]) =>
      type === "integer" && amount !== null ? [String(amount)] : options.map(([value]) => value),
    );
    this.unitIds = [...unitCounts.keys()].sort((a, b) => this.#size(a) - this.#size(b));
    this.usualUnit = this.unit = [...unitCounts].sort((a, b) => b[1] - a[1])[0]?.[0] ?? null;
    const rank = (value) => (order.includes(value) ? order.indexOf(value) - order.length : this.#size(value));
    this.options = [...labels].sort(([a, first], [b, second]) =>
      type === "integer" ? a - b : rank(a) - rank(b) || alphabetically(first, second),
    );
  }

  #size(unit) {
    return this.units[unit]?.[2] ?? 0;
  }

  get isUseful() {
    return this.hasRange || this.options.length > 1 || (this.options.length > 0 && this.values.some((it) => !it.length));
  }

  get isActive() {
    return this.chosen.size > 0 || this.min !== null || this.max !== null;
  }

  /** A row's amount in the chosen unit, or null if it does not convert. */
  #amount(row) {
    const [, amount, unit] = this.cells[row];
    if (amount === null || unit === this.unit) return amount;
    const [have, want] = [this.units[unit], this.units[this.unit]];
    if (!have?.[2] || !want?.[2] || have[1] !== want[1]) return null;
    return Number(((amount * have[2]) / want[2]).toPrecision(12));
  }

  accepts(row) {
    if (this.min !== null || this.max !== null) {
      const amount = this.#amount(row);
      if (amount === null || amount < (this.min ?? -Infinity) || amount > (this.max ?? Infinity)) return false;
    }
    if (!this.chosen.size) return true;
    const values = this.values[row];
    if (this.mode === "all") return [...this.chosen].every((value) => values.includes(value));
    return values.some((value) => this.chosen.has(value)) === (this.mode === "any");
  }

  /** [group, number or words], or null for an empty cell. Units that do not convert, such as rounds, come first. */
  sortKey(row) {
    const [words, amount, unit, options] = this.cells[row];
    if (amount !== null) return unit && this.#size(unit) ? [1, amount * this.#size(unit)] : [0, amount];
    const place = this.type === "list" ? -1 : this.order.indexOf(options[0]?.[0]);
    return place >= 0 ? [2, place] : words ? [3, words] : null;
  }

  read(query) {
    const number = (text) => (text && Number.isFinite(Number(text)) ? Number(text) : null);
    const [mode, unit] = [query.get(`mode.${this.name}`), query.get(`unit.${this.name}`)];
    this.chosen = new Set(query.getAll(this.key));
    this.mode = ["all", "none"].includes(mode) ? mode : "any";
    this.min = number(query.get(`min.${this.name}`));
    this.max = number(query.get(`max.${this.name}`));
    this.unit = this.unitIds.includes(unit) ? unit : this.usualUnit;
  }

  write(query) {
    for (const value of this.chosen) query.append(this.key, value);
    if (this.chosen.size && this.mode !== "any") query.set(`mode.${this.name}`, this.mode);
    if (this.min !== null) query.set(`min.${this.name}`, this.min);
    if (this.max !== null) query.set(`max.${this.name}`, this.max);
    if (this.unit && (this.min ?? this.max) !== null) query.set(`unit.${this.name}`, this.unit);
  }
}

/** Row numbers in the order of their keys. Ties keep their order, and empty cells come last either way. */
export function sortRows(numbers, keyOf, descending) {
  const keyed = numbers.map((row) => [row, keyOf(row)]);
  const words = [...new Set(keyed.map(([, key]) => key?.[1]).filter((it) => typeof it === "string"))];
  const ranks = new Map(words.sort(alphabetically).map((word, rank) => [word, rank]));
  const filled = keyed.filter(([, key]) => key).map(([row, [group, it]]) => [row, group, ranks.get(it) ?? it]);
  const sign = descending ? -1 : 1;
  filled.sort((a, b) => sign * (a[1] - b[1] || a[2] - b[2]));
  return [...filled, ...keyed.filter(([, key]) => !key)].map(([row]) => row);
}
