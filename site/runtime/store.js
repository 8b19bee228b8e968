// A registry's entries: found by name, and decoded when first read.
// Entries may be added or replaced at any time, so whatever is kept hangs on the entry's own object.
import { UnknownEntry } from "./errors.js";
import { nearest, own } from "./phrases.js";
import { Text, decode } from "./values.js";

const COMMON_FIELDS = {
  name: { type: "text" },
  tags: { type: "list", of: { type: "choice", options: [], open: true } },
};

export const lastPart = (id) => id.slice(id.lastIndexOf("/") + 1);
const packOf = (id) => id.split("/")[0];

/** `spell` is any pack's kind of that name; `essence/spell` and `essence/kind/spell` are one. */
export function isOfKind(entryKind, wanted) {
  const name = lastPart(entryKind);
  return [entryKind, name, `${packOf(entryKind)}/${name}`, `kind/${name}`].includes(wanted);
}

/** What `cache` holds for `key`, made on first use. */
export function remembered(cache, key, make) {
  if (!cache.has(key)) cache.set(key, make());
  return cache.get(key);
}

function preferring(ids, test) {
  const preferred = ids.filter(test);
  return preferred.length ? preferred : ids;
}

export class Store {
  constructor(data) {
    this.data = data;
    this.entries = data.entries;
    this.units = data.units;
    this.decoded = new WeakMap();
  }

  has(fullId) {
    return Object.hasOwn(this.entries, fullId);
  }

  entry(fullId) {
    if (!this.has(fullId)) throw new UnknownEntry("unknown-entry", { name: fullId });
    return this.entries[fullId];
  }

  /** The first language of the entry's pack. */
  languageOf(fullId) {
    return own(this.data.packs, packOf(fullId)).languages[0];
  }

  /** How a kind declares one of its fields, written or derived. */
  declaration(kindId, name) {
    const kind = own(this.entries, kindId);
    return own(kind?.fields, name) ?? own(kind?.derived, name) ?? own(COMMON_FIELDS, name);
  }

  field(fullId, name) {
    const entry = this.entry(fullId);
    const fields = remembered(this.decoded, entry, () => new Map());
    return remembered(fields, name, () => {
      if (name === "name") return new Text(Object.entries(entry.name));
      if (name === "tags") return entry.tags ?? [];
      if (!this.declaration(entry.kind, name)) {
        if (entry.kind.includes("/")) this.entry(entry.kind);
        return null;
      }
      return decode(own(entry.values, name), this.declaration(entry.kind, name));
    });
  }

  rows(tableId) {
    const table = this.entry(tableId);
    const row = { type: "record", fields: table.columns };
    return remembered(this.decoded, table.rows, () => table.rows.map((cells) => decode(cells, row)));
  }

  /** Full ids by their last part and by their aliases, as the entries stand now. */
  index() {
    const found = new Map();
    for (const [fullId, entry] of Object.entries(this.entries)) {
      for (const name of [lastPart(fullId), ...(entry.aliases ?? [])]) remembered(found, name, () => []).push(fullId);
    }
    return found;
  }

  /** The full id that `name` stands for. `pack` is tried first; `within` narrows the other packs. */
  find(name, kind = null, { pack = null, within = [], index = () => this.index() } = {}) {
    const fits = (id) => kind === null || isOfKind(this.entries[id].kind, kind);
    if (this.has(name) && fits(name)) return name;
    const before = name.trim().toLowerCase().split("/");
    const last = before.pop();
    const known = (index().get(last) ?? []).filter((id) => fits(id) && (!within.length || within.includes(packOf(id))));
    let matches = known.filter((id) => !before.length || id.split("/").slice(0, 2).join("/") === before.join("/"));
    if (before.length === 1) {
      matches = known.filter((id) => id.split("/")[1] === before[0]);
      if (!matches.length) matches = known.filter((id) => packOf(id) === before[0]);
    }
    matches = preferring(preferring(matches, (id) => packOf(id) === pack), (id) => lastPart(id) === last);
    if (matches.length === 1) return matches[0];
    if (matches.length) throw new UnknownEntry("ambiguous-entry", { name, matches: matches.join(", ") });
    const spellings = Object.keys(this.entries).filter(fits).map((id) => (name.includes("/") ? id : lastPart(id)));
    const details = { name, nearest: known[0] ?? nearest(name, spellings) };
    if (kind === null) throw new UnknownEntry("unknown-entry", details);
    throw new UnknownEntry("unknown-of-kind", { ...details, kind: lastPart(kind) });
  }
}
