// The registry's entries. Core entries are there from the start, and content is loaded when it is needed.
/** @import { Declaration, Declarations, Entry, RegistryData, Stored } from "../../runtime/types.js" */
/** @import { Counted, Job } from "./counter.js" */
import { ALL_OF, idsInEntry, idsInValue } from "../../runtime/contents.js";
import { own } from "../../runtime/objects.js";

/** @typedef {{id: string, name: string}} Named */
/**
 * What play needs of the book. It is handed in, so that none of this folder needs a browser.
 * @typedef {object} Book
 * @property {string} key It tells this book from others that share its storage.
 * @property {string} lang
 * @property {(first: string, second: string) => number} alphabetically
 * @property {() => Promise<RegistryData>} loadCore
 * @property {(ids: string[]) => Promise<Entry[]>} loadEntries It may give others too.
 * @property {(kindId: string) => Promise<Entry[]>} loadKind It may give others too.
 * @property {(kindId: string) => Promise<Named[]>} loadNames
 * @property {(registry: RegistryData, jobs: Job[], isWanted: () => boolean) => Promise<Counted[]>} count
 */

/**
 * Whether `name` is the last part of an entry's id, or was before a renaming.
 * @param {Entry} entry
 * @param {string} name
 */
export function isCalled(entry, name) {
  return entry.id.endsWith(`/${name}`) || (entry.aliases ?? []).includes(name);
}

/**
 * An id without its last part.
 * @param {string} id
 */
export const folderOf = (id) => id.slice(0, id.lastIndexOf("/") + 1);

export class Entries {
  #registry;
  #book;
  /**
   * The ids that are loaded with all that they need.
   * @type {Set<string>}
   */
  #complete = new Set();

  /**
   * @param {RegistryData} registry What is loaded is added to it.
   * @param {Book} book
   */
  constructor(registry, book) {
    this.#registry = registry;
    this.#book = book;
  }

  /**
   * Undefined if the entry is not loaded, or not in the book.
   * @param {string} id
   */
  find(id) {
    return own(this.#registry.entries, id);
  }

  /**
   * An entry that must be loaded by now.
   * @param {string} id
   */
  get(id) {
    const entry = this.find(id);
    if (!entry) throw new Error(`${id} is not loaded`);
    return entry;
  }

  /** @param {string} id */
  rule(id) {
    const entry = this.get(id);
    if (entry.kind !== "rule") throw new Error(`${id} is not a rule`);
    return entry;
  }

  /** @param {string} id */
  kind(id) {
    const entry = this.get(id);
    if (entry.kind !== "kind") throw new Error(`${id} is not a kind`);
    return entry;
  }

  loaded() {
    return Object.values(this.#registry.entries);
  }

  /** @param {string} id */
  #mayBeInBook(id) {
    const parts = id.split("/");
    return parts.length === 3 && Object.hasOwn(this.#registry.packs, parts[0]);
  }

  /** @param {string} kindId */
  #membersOf(kindId) {
    return this.loaded().flatMap((entry) => (entry.kind === kindId ? [entry.id] : []));
  }

  /** @param {Entry[]} entries */
  #add(entries) {
    for (const entry of entries) this.#registry.entries[entry.id] = entry;
  }

  /**
   * Loads these entries, those that they need, and so on. An id that the book lacks is passed over.
   * @param {string[]} ids
   */
  async load(ids) {
    /** @type {Set<string>} */
    const seen = new Set();
    let wanted = ids;
    while (wanted.length) {
      const fresh = [...new Set(wanted)].filter((id) => !seen.has(id) && !this.#complete.has(id));
      const absent = fresh.filter((id) => !this.find(id) && this.#mayBeInBook(id));
      const kinds = fresh.filter((id) => id.startsWith(ALL_OF)).map((id) => id.slice(ALL_OF.length));
      if (absent.length) this.#add(await this.#book.loadEntries(absent));
      this.#add((await Promise.all(kinds.map((kindId) => this.#book.loadKind(kindId)))).flat());
      wanted = fresh.flatMap((id) => {
        seen.add(id);
        if (id.startsWith(ALL_OF)) return this.#membersOf(id.slice(ALL_OF.length));
        const entry = this.find(id);
        return entry ? idsInEntry(entry, this.#registry.entries) : [];
      });
    }
    // Marking them any sooner would let a second call go on while this one is still waiting for a file.
    for (const id of seen) this.#complete.add(id);
  }

  /**
   * Loads the entries in a value, which need not be sound.
   * @param {Stored} value
   * @param {Declaration} declared
   */
  loadValue(value, declared) {
    return this.load(idsInValue(value, declared));
  }

  /**
   * @param {Record<string, Stored>} values
   * @param {Declarations} fields
   */
  loadValues(values, fields) {
    return this.loadValue(values, { type: "record", fields });
  }

  /**
   * Loads every entry of a kind, and gives their ids.
   * @param {string} kindId
   */
  async loadKind(kindId) {
    await this.load([ALL_OF + kindId]);
    return this.#membersOf(kindId);
  }

  /** A scene needs them all, since its actions offer whole kinds and undoing may bring anyone back. */
  async loadAll() {
    const kinds = this.loaded().filter((entry) => entry.kind === "kind");
    await this.load(kinds.map((kind) => ALL_OF + kind.id));
  }

  /**
   * The id that an entry has now, given one that it has or had. Null if the book has no such entry.
   * @param {string} id
   */
  async currentId(id) {
    if (!this.#mayBeInBook(id)) return null;
    await this.load([id]);
    if (this.find(id)) return id;
    const [pack, kindName, name] = id.split("/");
    const kinds = this.loaded().filter((entry) => entry.kind === "kind" && isCalled(entry, kindName));
    const members = (await Promise.all(kinds.map((kind) => this.loadKind(kind.id)))).flat();
    return (
      members.find((member) => this.get(member).pack === pack && isCalled(this.get(member), name)) ?? null
    );
  }
}
