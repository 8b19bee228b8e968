// A kind's list, with filters and sorting that are kept in the address. Only a window of rows is drawn.
import { loadIndex, loadRows, pageUrl } from "../../shared/data.js";
import { make } from "../../shared/dom.js";
import { facetMenu } from "./facet-menu.js";
import { Facet, sortRows } from "./facets.js";
import { wordsOf } from "../search/finder.js";
import { alphabetically, say, sayCount } from "../../shared/words.js";

// Laying rows out is most of a keystroke's cost, so it draws about a screenful.
const FIRST_ROWS = 22;
const WINDOW = 40;
// A list this short is drawn whole, so that the browser's own search and printing see all of it.
const SHORT = 150;
const MOST_PRINTED = 2000;
const OWN_PARAMETER = /^(q|sort|pack|tag|(f|min|max|unit|mode)\..*)$/;

let announce;
const ready = new Promise((resolve) => (announce = resolve));

/** Calls back with {kind, toolbar, shownIds, addFilter, addColumn, refresh}, if the page has a list. */
export function onList(callback) {
  ready.then(callback);
}

const choiceCell = (options) => [options.map(([, label]) => label).join(", "), null, null, options];

function facetsOf(settings, rows, index) {
  const packs = rows.map(([id]) => id.slice(0, id.indexOf("/")));
  const fields = settings.columns.map((column, at) => new Facet(column, rows.map((row) => row[4 + at]), settings.units));
  const pack = new Facet(
    { name: ".pack", key: "pack", label: say("pack"), type: "choice" },
    packs.map((id) => choiceCell([[id, index.packs[id][0]]])),
  );
  const tag = new Facet(
    { name: ".tag", key: "tag", label: say("tag"), type: "list" },
    rows.map((row) => choiceCell(row[2].map((it) => [it, it]))),
  );
  return { fields, pack, tag };
}

function columnsOf(rows, { fields, pack }) {
  const ofFacet = (facet) => ({
    name: facet.name,
    label: facet.label,
    numeric: facet.type === "integer" || facet.type === "number",
    content: (row) => facet.cells[row][0] || "—",
    sortKey: (row) => facet.sortKey(row),
  });
  const link = (row) => make("a", { href: pageUrl(rows[row][0]) }, rows[row][1]);
  const columns = [{ name: "name", label: say("name"), content: link, sortKey: (row) => [0, row] }, ...fields.map(ofFacet)];
  if (rows.some((row) => row[3])) columns.push({ label: say("description"), content: (row) => rows[row][3], long: true });
  return pack.isUseful ? [...columns, ofFacet(pack)] : columns;
}

class List {
  filters = [];
  sort = "name";

  constructor(holder, settings, rows, index) {
    this.rows = rows.sort((a, b) => alphabetically(a[1], b[1]) || (a[0] < b[0] ? -1 : 1));
    this.all = rows.map((_, row) => row);
    const facets = facetsOf(settings, rows, index);
    this.facets = [...facets.fields, facets.pack, facets.tag];
    this.columns = columnsOf(rows, facets);
    const searched = this.facets.filter((it) => !it.hasRange && it.type !== "boolean" && it !== facets.pack);
    this.words = rows.map((row, at) => wordsOf([row[1], row[3], ...searched.map((it) => it.cells[at][0])].join(" ")).join(" "));
    this.#build(holder, settings);
    this.#read(new URLSearchParams(location.search));
    this.refresh();
  }

  #build(holder, settings) {
    const change = () => this.#change();
    this.input = make("input", { type: "search", placeholder: say("narrow"), "aria-label": say("narrow"), oninput: change });
    this.menus = this.facets.filter((it) => it.isUseful).map((it) => facetMenu(it, change, () => this.#kept(it)));
    const onclick = () => {
      this.#read(new URLSearchParams({ sort: this.sort }));
      change();
      this.input.focus();
    };
    this.clear = make("button", { type: "button", class: "quiet", onclick }, say("clear"));
    this.count = make("p", { role: "status" });
    this.toolbar = make("div", { class: "list-extras" });
    [this.head, this.body] = [make("tr"), make("tbody")];
    this.empty = make("p", { class: "aside" }, say("no-match"));
    this.more = make("button", { type: "button", onclick: () => this.#extend(WINDOW * 2) }, say("more"));
    holder.replaceChildren(
      make("div", { class: "list-filters" }, this.input, this.menus.map((it) => it.element)),
      make("div", { class: "list-status" }, this.count, this.clear, this.toolbar),
      make("div", { class: "scroll", tabindex: 0 }, make("table", {}, make("thead", {}, this.head), this.body)),
      this.empty,
      this.more,
      settings.nominal ? make("p", { class: "aside" }, say("nominal", { values: settings.nominal })) : "",
    );
    this.watcher = new IntersectionObserver(([seen]) => seen.isIntersecting && this.#extend(WINDOW), { rootMargin: "100px" });
    addEventListener("beforeprint", () => this.#extend(MOST_PRINTED));
  }

  #read(query) {
    this.input.value = query.get("q") ?? "";
    this.sort = query.get("sort") ?? "name";
    for (const facet of this.facets) facet.read(query);
  }

  #change() {
    const query = new URLSearchParams([...new URLSearchParams(location.search)].filter(([key]) => !OWN_PARAMETER.test(key)));
    if (this.input.value) query.set("q", this.input.value);
    for (const facet of this.facets) facet.write(query);
    if (this.sort !== "name") query.set("sort", this.sort);
    const address = new URL(location.href);
    address.search = String(query).replaceAll("%2F", "/");
    try {
      history.replaceState(null, "", address);
    } catch {
      // Safari limits how often the address may change; the list must answer all the same.
    }
    this.#draw();
  }

  /** The rows that pass every filter but `ignored`, in order. */
  #kept(ignored) {
    const terms = wordsOf(this.input.value);
    const active = this.facets.filter((it) => it.isActive && it !== ignored);
    return this.order.filter(
      (row) =>
        terms.every((term) => this.words[row].includes(term)) &&
        active.every((facet) => facet.accepts(row)) &&
        this.filters.every((keeps) => keeps(this.rows[row][0])),
    );
  }

  #order() {
    const descending = this.sort.startsWith("-");
    const sorted = this.columns.find((it) => it.name === this.sort.slice(+descending)) ?? this.columns[0];
    this.order = sortRows(this.all, sorted.sortKey, descending);
    const heading = (column, at) => {
      const onclick = () => {
        const downFirst = column.added ? column !== sorted || !descending : column === sorted && !descending;
        this.sort = (downFirst ? "-" : "") + column.name;
        this.#order();
        this.#change();
        this.head.children[at].firstChild.focus();
      };
      const direction = column === sorted && (descending ? "descending" : "ascending");
      const inner = column.sortKey ? make("button", { type: "button", onclick }, column.label) : column.label;
      return make("th", { scope: "col", class: column.numeric && "right", "aria-sort": direction }, inner);
    };
    this.head.replaceChildren(...this.columns.map(heading));
  }

  #draw() {
    this.shown = this.#kept();
    const [count, total] = [this.shown.length, this.rows.length];
    this.count.textContent = count === total ? sayCount("entry", total) : say("shown", { count, total });
    this.clear.hidden = !this.input.value && !this.facets.some((it) => it.isActive);
    this.empty.hidden = count > 0;
    for (const menu of this.menus) menu.update();
    this.body.replaceChildren();
    this.#extend(total <= SHORT ? SHORT : FIRST_ROWS);
  }

  #extend(count) {
    const drawn = this.body.children.length;
    const cell = (row) => (column, at) =>
      make(at ? "td" : "th", { scope: !at && "row", class: column.numeric ? "right" : column.long && "long" }, column.content(row));
    this.body.append(...this.shown.slice(drawn, drawn + count).map((row) => make("tr", {}, this.columns.map(cell(row)))));
    this.more.hidden = this.body.children.length >= this.shown.length;
    // Watching anew asks again, for a screen so tall that the end of the list is still in sight.
    this.watcher.disconnect();
    this.watcher.observe(this.more);
  }

  refresh() {
    this.#order();
    this.#draw();
  }

  /** Beside the name, where a phone shows it. Gives a function that takes it away again. */
  addColumn({ label, value, text }) {
    const sortKey = (row) => {
      const number = value(this.rows[row][0]);
      return number === null ? null : [0, number];
    };
    const added = this.columns.filter((it) => it.added).length + 1;
    const column = { name: `.${added}`, label, added, numeric: true, content: (row) => text(this.rows[row][0]), sortKey };
    this.columns.splice(added, 0, column);
    return () => (this.columns = this.columns.filter((it) => it !== column));
  }
}

export async function startList() {
  const holder = document.querySelector("[data-list]");
  if (!holder) return;
  const settings = JSON.parse(holder.dataset.list);
  const [rows, index] = await Promise.all([loadRows(settings.kind), loadIndex()]);
  if (!rows.length) return;
  const list = new List(holder, settings, rows, index);
  announce({
    kind: settings.kind,
    toolbar: list.toolbar,
    shownIds: () => list.shown.map((row) => list.rows[row][0]),
    addFilter: (keeps) => void list.filters.push(keeps),
    addColumn: (column) => list.addColumn(column),
    refresh: () => list.refresh(),
  });
}
