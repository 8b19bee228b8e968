// What a kind's list lets other scripts do. It is here so that the book and play need not import each other.

/**
 * @typedef {object} AddedColumn
 * @property {string} label
 * @property {(id: string) => number | null} value What the column is sorted by.
 * @property {(id: string) => string} text
 */

/**
 * @typedef {object} ListHandle
 * @property {string} kind
 * @property {HTMLElement} toolbar
 * @property {() => string[]} shownIds The entries that pass the filters, in order.
 * @property {(keeps: (id: string) => boolean) => void} addFilter
 * @property {(column: AddedColumn) => () => void} addColumn Gives a function that removes the column.
 * @property {() => void} refresh Call it once a filter or a column has changed.
 */

export {};
