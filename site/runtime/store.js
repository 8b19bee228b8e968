// A registry's entries: found by name, and decoded when first read.
// The book adds and replaces entries as it goes, so each cache is keyed by the entry's own object.
import { RegistryError, RuleError, UnknownEntry } from "./errors.js";
import { languageMeant } from "./languages.js";
import { compare } from "./numbers.js";
import { own, remembered } from "./objects.js";
import { isSoundEntry } from "./shapes.js";
import { nearest } from "./spelling.js";
import { isContent } from "./types.js";
import { asNumber, asRecord, decode, keyOf, Text } from "./values.js";

/**
 * @import { Exact } from "./numbers.js"
 * @import {
 *   Declaration, Declarations, Entry, KindEntry, RegistryData, RuleEntry, TableEntry,
 * } from "./types.js"
 * @import { Record, Scope, Value } from "./values.js"
 */

/** @typedef {(key: Value) => Record | null} RowFinder */

/**
 * Full ids by their last part and by their aliases.
 * @typedef {Map<string, string[]>} Index
 */

/**
 * What every entry offers to formulas, besides the fields of its kind.
 * @type {Declarations}
 */
const COMMON_FIELDS = {
  name: { type: "text" },
  tags: { type: "list", of: { type: "choice", options: [], open: true } },
};

/** What a scene holds for a reference that was never saved, or whose entry is gone. A formula cannot read it. */
export const NO_ENTRY = "";

/** @type {(id: string) => string} */
const lastPart = (id) => id.slice(id.lastIndexOf("/") + 1);

/** @type {(id: string) => string} */
const packOf = (id) => id.split("/")[0];

/**
 * `spell` is any pack's kind of that name; `essence/spell` and `essence/kind/spell` are one.
 * @type {(entryKind: string, wanted: string) => boolean}
 */
export function isOfKind(entryKind, wanted) {
  const name = lastPart(entryKind);
  return [entryKind, name, `${packOf(entryKind)}/${name}`, `kind/${name}`].includes(wanted);
}

/**
 * The ids that pass the test, or all of them if none does.
 * @type {(ids: string[], test: (id: string) => boolean) => string[]}
 */
function preferring(ids, test) {
  const preferred = ids.filter(test);
  return preferred.length ? preferred : ids;
}

/** @type {(rows: Record[], by: TableEntry["by"]) => RowFinder} */
function rowFinder(rows, by) {
  if (by === "key") {
    const byKey = new Map(rows.map((row) => [keyOf(row.part("key")), row]));
    return (key) => byKey.get(keyOf(key)) ?? null;
  }
  /** @type {(row: Record, end: "from" | "to") => Exact} */
  const rolled = (row, end) => asNumber(asRecord(row.get("roll")).get(end));
  const rising = [...rows];
  if (by === "roll") rising.sort((one, other) => compare(rolled(one, "to"), rolled(other, "to")));
  // The last row may have no top, and then takes all that is left.
  const tops = rising.map((row) => (by === "roll" ? rolled(row, "to") : row.part("up_to")));
  return (key) => {
    let [low, high] = [0, rising.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (tops[middle] === null || compare(asNumber(key), asNumber(tops[middle])) <= 0) high = middle;
      else low = middle + 1;
    }
    const row = rising[low] ?? null;
    return row && by === "roll" && compare(asNumber(key), rolled(row, "from")) < 0 ? null : row;
  };
}

export class Store {
  /** @param {RegistryData} data */
  constructor(data) {
    this.data = data;
    this.entries = data.entries;
    this.units = data.units;
    /** @type {WeakSet<Entry>} */
    this.sound = new WeakSet();
    /** @type {WeakMap<Entry, Scope>} */
    this.decodedFields = new WeakMap();
    /** @type {WeakMap<TableEntry, Record[]>} */
    this.decodedRows = new WeakMap();
    /** @type {WeakMap<TableEntry, RowFinder>} */
    this.finders = new WeakMap();
  }

  /** @type {(fullId: string) => boolean} */
  has(fullId) {
    return Object.hasOwn(this.entries, fullId);
  }

  /** @type {(fullId: string) => Entry} */
  entry(fullId) {
    if (fullId === NO_ENTRY) throw new RuleError("no-entry");
    if (!this.has(fullId)) throw new UnknownEntry("unknown-entry", { name: fullId });
    const entry = this.entries[fullId];
    if (!this.sound.has(entry)) {
      const isSound = isSoundEntry(entry, (kindId) => this.fieldsOf(kindId));
      const isInPlace =
        entry.id === fullId && entry.pack === packOf(fullId) && own(this.data.packs, entry.pack);
      if (!isSound || !isInPlace) throw new RegistryError("damaged-registry");
      this.sound.add(entry);
    }
    return entry;
  }

  /** @type {(fullId: string) => KindEntry} */
  kind(fullId) {
    const entry = this.entry(fullId);
    if (entry.kind !== "kind") throw new RegistryError("damaged-registry");
    return entry;
  }

  /** @type {(fullId: string) => RuleEntry} */
  rule(fullId) {
    const entry = this.entry(fullId);
    if (entry.kind !== "rule") throw new RegistryError("damaged-registry");
    return entry;
  }

  /** @type {(fullId: string) => TableEntry} */
  table(fullId) {
    const entry = this.entry(fullId);
    if (entry.kind !== "table") throw new RegistryError("damaged-registry");
    return entry;
  }

  /**
   * The first language of the entry's pack.
   * @type {(fullId: string) => string}
   */
  languageOf(fullId) {
    const pack = own(this.data.packs, packOf(fullId));
    if (!pack) throw new RegistryError("damaged-registry");
    return pack.languages[0];
  }

  /**
   * The language of an answer. By default it is the first of the entry's pack, or of the registry.
   * @type {(asked: string | null | undefined, fullId?: string) => string}
   */
  language(asked, fullId) {
    if (asked) return languageMeant(asked, this.data.languages);
    return fullId ? this.languageOf(fullId) : (this.data.languages[0] ?? "en");
  }

  /**
   * The full ids of a kind's entries, sorted. They are sought at each call, since the entries may change.
   * @type {(kindId: string) => string[]}
   */
  members(kindId) {
    return Object.keys(this.entries)
      .filter((id) => this.entries[id].kind === kindId)
      .sort();
  }

  /**
   * A kind's fields, written and derived.
   * @type {(kindId: string) => Declarations}
   */
  fieldsOf(kindId) {
    if (own(this.entries, kindId)?.kind !== "kind") throw new RegistryError("damaged-registry");
    const { fields, derived } = this.kind(kindId);
    return { ...fields, ...derived };
  }

  /**
   * How a kind declares one of its fields, written or derived.
   * @type {(kindId: string, name: string) => Declaration | undefined}
   */
  declaration(kindId, name) {
    const kind = this.has(kindId) ? this.entry(kindId) : undefined;
    const declared = kind?.kind === "kind" ? (own(kind.fields, name) ?? own(kind.derived, name)) : undefined;
    return declared ?? own(COMMON_FIELDS, name);
  }

  /** @type {(fullId: string, name: string) => Value} */
  field(fullId, name) {
    const entry = this.entry(fullId);
    const fields = remembered(this.decodedFields, entry, () => new Map());
    return remembered(fields, name, () => {
      if (name === "name") return new Text(entry.name);
      if (name === "tags") return entry.tags ?? [];
      if (!isContent(entry)) return null;
      const declared = this.declaration(entry.kind, name);
      return declared ? decode(own(entry.values, name), declared) : null;
    });
  }

  /** @type {(tableId: string) => Record[]} */
  rows(tableId) {
    const table = this.table(tableId);
    return remembered(this.decodedRows, table, () =>
      table.rows.map((cells) => asRecord(decode(cells, { type: "record", fields: table.columns }))),
    );
  }

  /** @type {(tableId: string, key: Value) => Record | null} */
  row(tableId, key) {
    const table = this.table(tableId);
    return remembered(this.finders, table, () => rowFinder(this.rows(tableId), table.by))(key);
  }

  /** It is made afresh at each call, since the entries may have changed. */
  index() {
    /** @type {Index} */
    const found = new Map();
    for (const [fullId, entry] of Object.entries(this.entries)) {
      for (const name of [lastPart(fullId), ...(entry.aliases ?? [])]) {
        remembered(found, name, () => []).push(fullId);
      }
    }
    return found;
  }

  /**
   * The full ids of the entries of a kind and of a pack. Null stands for any.
   * @type {(kind?: string | null, pack?: string | null) => string[]}
   */
  select(kind, pack) {
    return Object.keys(this.entries).filter(
      (id) =>
        (kind == null || isOfKind(this.entries[id].kind, kind)) && (pack == null || pack === packOf(id)),
    );
  }

  /**
   * The full id that `name` stands for. `pack` is tried first.
   * @type {(name: string, kind?: string | null, options?: {pack?: string, index?: () => Index}) => string}
   */
  find(name, kind = null, options = {}) {
    const fullId = this.seek(name, kind, options);
    if (fullId === null) throw this.unknown(name, kind);
    return fullId;
  }

  /**
   * As `find`, but null if no entry has that name.
   * @type {(...asked: Parameters<Store["find"]>) => string | null}
   */
  seek(name, kind = null, { pack, index = () => this.index() } = {}) {
    /** @type {(id: string) => boolean} */
    const fits = (id) => kind === null || isOfKind(this.entries[id].kind, kind);
    if (this.has(name) && fits(name)) return name;
    const written = name.trim().toLowerCase();
    const [before, last] = [written.split("/").slice(0, -1), lastPart(written)];
    const namesakes = (index().get(last) ?? []).filter(fits);
    let matches = namesakes;
    if (before.length === 1) {
      matches = namesakes.filter((id) => id.split("/")[1] === before[0]);
      if (!matches.length) matches = namesakes.filter((id) => packOf(id) === before[0]);
    } else if (before.length) {
      matches = namesakes.filter((id) => id.split("/").slice(0, 2).join("/") === before.join("/"));
    }
    matches = preferring(matches, (id) => packOf(id) === pack);
    // An entry that came in a later version of its pack leaves a short name to those that had it.
    matches = preferring(matches, (id) => !own(this.data.packs, packOf(id))?.added?.includes(id));
    // An entry's own id wins over another entry's alias.
    matches = preferring(matches, (id) => lastPart(id) === last);
    if (matches.length > 1) throw new UnknownEntry("ambiguous-entry", { name, matches: matches.join(", ") });
    return matches[0] ?? null;
  }

  /**
   * The error for a name that no entry has, with the nearest one.
   * @type {(name: string, kind: string | null) => UnknownEntry}
   */
  unknown(name, kind) {
    const candidates = this.select(kind);
    const namesakes = this.index().get(lastPart(name.trim().toLowerCase())) ?? [];
    const spellings = name.includes("/") ? candidates : candidates.map(lastPart);
    const details = {
      name,
      nearest: namesakes.find((id) => candidates.includes(id)) ?? nearest(name, spellings),
    };
    if (kind === null) return new UnknownEntry("unknown-entry", details);
    return new UnknownEntry("unknown-of-kind", { ...details, kind: lastPart(kind) });
  }
}
