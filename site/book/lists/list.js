// A kind's list, with filters and sorting that are kept in the address. Rows are drawn as the reader scrolls.
/** @import { BookIndex, Row } from "../../shared/data.js" */
/** @import { AddedColumn, ListHandle } from "../../shared/list-handle.js" */
/** @import { Column, ListSettings } from "./columns.js" */
/** @import { Facet } from "./facets.js" */
import { loadIndex, loadRows } from "../../shared/data.js";
import { fill, find, make } from "../../shared/dom.js";
import { wordsOf } from "../../shared/spelling.js";
import { alphabetically, grouped, say, sayCount } from "../../shared/words.js";
import { BLANK, columnsOf, facetsOf, searchTextsOf } from "./columns.js";
import { facetMenu } from "./facet-menu.js";
import { sortRows } from "./sorting.js";

// Laying rows out is most of a keystroke's cost, so it draws about a screenful.
const FIRST_ROWS = 22;
const ROWS_AT_ONCE = 40;
// A list this short is drawn whole, so that the browser's own search and printing see all of it.
const LONGEST_WHOLE_LIST = 150;
const MOST_PRINTED = 2000;
const LIST_PARAMETER = /^(q|sort|pack|tag|(f|min|max|unit|mode)\..*)$/;

/** @implements {ListHandle} */
class List {
  toolbar = make("div", { class: "list-extras" });
  #input = make("input", { type: "search", placeholder: say("narrow"), "aria-label": say("narrow") });
  #clear = make("button", { type: "button", class: "quiet" }, say("clear"));
  #count = make("p", { role: "status" });
  #head = make("tr", { "data-label": say("sort-by") });
  #body = make("tbody");
  #empty = make("p", { class: "aside" }, say("no-row"));
  #more = make("button", { type: "button" }, say("show-more"));
  #endWatcher = new IntersectionObserver(([end]) => end.isIntersecting && this.#drawMore(ROWS_AT_ONCE), {
    rootMargin: "100px",
  });

  /** @type {((id: string) => boolean)[]} */
  #addedFilters = [];
  /** A column's name, after a minus sign if it is sorted downwards. */
  #sort = "name";
  /**
   * Every row, in that order.
   * @type {number[]}
   */
  #sortedRows = [];
  /** @type {number[]} */
  #shownRows = [];
  #ids;
  #facets;
  #columns;
  #searchTexts;
  #menus;

  /**
   * @param {HTMLElement} holder
   * @param {ListSettings} settings
   * @param {Row[]} rows
   * @param {BookIndex} index
   */
  constructor(holder, settings, rows, index) {
    rows.sort((first, second) => alphabetically(first[1], second[1]) || (first[0] < second[0] ? -1 : 1));
    const facets = facetsOf(settings, rows, index);
    const onChange = () => this.#onChange();
    this.kind = settings.kind;
    this.#ids = rows.map(([id]) => id);
    this.#facets = [...facets.fields, facets.pack, facets.tag];
    this.#columns = columnsOf(rows, facets);
    this.#searchTexts = searchTextsOf(rows, facets);
    this.#menus = this.#facets
      .filter((facet) => facet.isUseful)
      .map((facet) => facetMenu(facet, onChange, () => this.#keptRows(facet)));

    this.#input.addEventListener("input", onChange);
    this.#clear.addEventListener("click", () => this.#clearFilters());
    this.#more.addEventListener("click", () => this.#drawMore(ROWS_AT_ONCE * 2));
    addEventListener("beforeprint", () => this.#drawMore(MOST_PRINTED));
    const menus = this.#menus.map((menu) => menu.element);
    fill(
      holder,
      make("div", { class: "list-filters" }, this.#input, menus),
      make("div", { class: "list-status" }, this.#count, this.#clear, this.toolbar),
      make(
        "div",
        { class: "scroll list-rows", tabindex: 0 },
        make("table", {}, make("thead", {}, this.#head), this.#body),
      ),
      this.#empty,
      this.#more,
      settings.nominal && make("p", { class: "aside" }, say("nominal", { values: settings.nominal })),
    );
    this.#readFrom(new URLSearchParams(location.search));
    this.refresh();
  }

  /** @param {URLSearchParams} query */
  #readFrom(query) {
    this.#input.value = query.get("q") ?? "";
    this.#sort = query.get("sort") ?? "name";
    for (const facet of this.#facets) facet.readFrom(query);
  }

  #writeAddress() {
    const address = new URL(location.href);
    const query = new URLSearchParams([...address.searchParams].filter(([key]) => !LIST_PARAMETER.test(key)));
    if (this.#input.value) query.set("q", this.#input.value);
    for (const facet of this.#facets) facet.writeTo(query);
    if (this.#sort !== "name") query.set("sort", this.#sort);
    address.search = String(query).replaceAll("%2F", "/");
    try {
      history.replaceState(null, "", address);
    } catch {
      // Safari limits how often the address may change; the list must answer all the same.
    }
  }

  #onChange() {
    this.#writeAddress();
    this.#draw();
  }

  #clearFilters() {
    this.#readFrom(new URLSearchParams({ sort: this.#sort }));
    this.#onChange();
    this.#input.focus();
  }

  /**
   * The rows that pass every filter but `ignored`, in order.
   * @param {Facet} [ignored]
   * @returns {number[]}
   */
  #keptRows(ignored) {
    const terms = wordsOf(this.#input.value);
    const active = this.#facets.filter((facet) => facet.isActive && facet !== ignored);
    return this.#sortedRows.filter(
      (row) =>
        terms.every((term) => this.#searchTexts[row].includes(term)) &&
        active.every((facet) => facet.accepts(row)) &&
        this.#addedFilters.every((keeps) => keeps(this.#ids[row])),
    );
  }

  #applySort() {
    const descending = this.#sort.startsWith("-");
    const name = this.#sort.replace(/^-/, "");
    const sorted = this.#columns.find((column) => column.name === name) ?? this.#columns[0];
    this.#sortedRows = sortRows(this.#ids.length, (row) => sorted.sortKey?.(row) ?? null, descending);
    const direction = descending ? "descending" : "ascending";
    const headings = this.#columns.map((column) =>
      this.#heading(column, column === sorted ? direction : null),
    );
    fill(this.#head, headings);
  }

  /**
   * @param {Column} column
   * @param {"ascending" | "descending" | null} direction Null if the list is not sorted by it.
   */
  #heading(column, direction) {
    const onclick = () => {
      const descending = direction ? direction === "ascending" : column.isAdded;
      this.#sort = `${descending ? "-" : ""}${column.name}`;
      this.#applySort();
      this.#onChange();
      find("[aria-sort] button", this.#head)?.focus();
    };
    const content = column.sortKey ? make("button", { type: "button", onclick }, column.label) : column.label;
    return make(
      "th",
      { scope: "col", class: column.style === "right" && "right", "aria-sort": direction },
      content,
    );
  }

  #draw() {
    this.#shownRows = this.#keptRows();
    const count = this.#shownRows.length;
    const total = this.#ids.length;
    this.#count.textContent =
      count === total
        ? sayCount("entry-count", total)
        : say("shown", { shown: grouped(count), total: grouped(total) });
    this.#clear.hidden = !this.#input.value && !this.#facets.some((facet) => facet.isActive);
    this.#empty.hidden = count > 0;
    for (const menu of this.#menus) menu.update();
    fill(this.#body);
    this.#drawMore(total <= LONGEST_WHOLE_LIST ? LONGEST_WHOLE_LIST : FIRST_ROWS);
  }

  /** @param {number} row */
  #rowElement(row) {
    const [name, ...others] = this.#columns;
    const cells = others.map((column) => {
      const content = column.content(row);
      // A phone shows no columns, so each cell carries its label.
      const cell = make("td", { class: column.style, "data-label": column.label }, content);
      cell.classList.toggle("sorted", column.name === this.#sort.replace(/^-/, ""));
      cell.classList.toggle("blank", !content || content === BLANK);
      return cell;
    });
    return make("tr", {}, make("th", { scope: "row" }, name.content(row)), cells);
  }

  /** @param {number} count */
  #drawMore(count) {
    const drawn = this.#body.children.length;
    this.#body.append(...this.#shownRows.slice(drawn, drawn + count).map((row) => this.#rowElement(row)));
    this.#more.hidden = this.#body.children.length >= this.#shownRows.length;
    // On a tall screen the end may still be in sight, which only a new observation would report.
    this.#endWatcher.disconnect();
    this.#endWatcher.observe(this.#more);
  }

  refresh() {
    this.#applySort();
    this.#draw();
  }

  shownIds() {
    return this.#shownRows.map((row) => this.#ids[row]);
  }

  /** @param {(id: string) => boolean} keeps */
  addFilter(keeps) {
    this.#addedFilters.push(keeps);
  }

  /**
   * The column goes beside the name.
   * @param {AddedColumn} added
   */
  addColumn({ label, value, text }) {
    const position = this.#columns.filter((other) => other.isAdded).length + 1;
    /** @type {Column} */
    const column = {
      name: `.${position}`,
      label,
      isAdded: true,
      style: "right",
      content: (row) => text(this.#ids[row]),
      sortKey: (row) => {
        const number = value(this.#ids[row]);
        return number === null ? null : [0, number];
      },
    };
    this.#columns.splice(position, 0, column);
    return () => {
      this.#columns = this.#columns.filter((other) => other !== column);
    };
  }
}

/** @returns {Promise<ListHandle | null>} Null on a page with no list, or with an empty one. */
export async function startList() {
  const holder = find("[data-list]");
  if (!holder?.dataset.list) return null;
  /** @type {ListSettings} */
  const settings = JSON.parse(holder.dataset.list);
  const [rows, index] = await Promise.all([loadRows(settings.kind), loadIndex()]);
  return rows.length ? new List(holder, settings, rows, index) : null;
}
