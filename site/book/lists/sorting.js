import { alphabetically } from "../../shared/words.js";

/**
 * Rows go by their group, then by their value. An empty cell has none.
 * @typedef {[group: number, value: number | string] | null} SortKey
 */

/**
 * Row numbers in the order of their keys. Ties keep their order, and empty cells come last either way.
 * @param {number} rowCount
 * @param {(row: number) => SortKey} keyOf
 * @param {boolean} descending
 */
export function sortRows(rowCount, keyOf, descending) {
  const keys = Array.from({ length: rowCount }, (_, row) => keyOf(row));
  // Comparing texts is slow, so each distinct one is ranked once.
  const texts = new Set(keys.map((key) => key?.[1]).filter((value) => typeof value === "string"));
  const ranks = new Map([...texts].sort(alphabetically).map((text, rank) => [text, rank]));
  const filled = [];
  const empty = [];
  for (const [row, key] of keys.entries()) {
    if (!key) empty.push(row);
    else
      filled.push({
        row,
        group: key[0],
        value: typeof key[1] === "string" ? (ranks.get(key[1]) ?? 0) : key[1],
      });
  }
  const sign = descending ? -1 : 1;
  filled.sort((first, second) => sign * (first.group - second.group || first.value - second.value));
  return [...filled.map(({ row }) => row), ...empty];
}
