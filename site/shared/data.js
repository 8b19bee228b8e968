// The book's data files. They are scripts, because a page opened from disk cannot fetch.
// Entries are grouped by the middle part of their id, such as `spell`, and a group is cut into chunks by hash.
/** @import { Entry, RegistryData } from "../runtime/types.js" */
import { bookRoot, languageRoot } from "./addresses.js";
import { alphabetically, lang } from "./words.js";

/**
 * @typedef {object} BookIndex
 * @property {Record<string, number>} chunks How many chunks each group has.
 * @property {Record<string, [name: string, requires: string[]]>} packs
 * @property {Record<string, [name: string, plural: string]>} kinds
 * @property {SearchRecord[]} pages The pages that are not entries, such as the credits.
 */
/** @typedef {[value: string, label: string]} CellOption */
/** @typedef {[text: string, amount: number | null, unit: string | null, options: CellOption[]]} Cell */
/** @typedef {[id: string, name: string, tags: string[], blurb: string, ...cells: Cell[]]} Row */
/**
 * @typedef {[path: string, anchor: string, title: string, figures: string, text: string, unshown: string,
 *   takesFigures: boolean]} SearchRecord
 */
/** @typedef {{name: string, body: HTMLElement}} Summary */

const SEARCH_CHUNKS_AHEAD = 5;
// A summary's links start with this character, since the build cannot know which page will show it.
const LINK_ROOT = "\x01";

/** @type {Map<string, Promise<unknown>>} */
const requests = new Map();
/** @type {Map<string, unknown>} */
const received = new Map();

// Each data file is one call to this function.
Object.assign(globalThis, { sortilegeData: received.set.bind(received) });

/** @param {string} name */
function request(name) {
  const script = document.createElement("script");
  script.src = `${bookRoot}book.files/data/${name}.js`;
  const loaded = new Promise((resolve, reject) => {
    script.onload = () => resolve(received.get(name));
    script.onerror = () => {
      requests.delete(name);
      reject(new Error(`cannot load ${script.src}`));
    };
  });
  document.head.append(script);
  return loaded.finally(() => script.remove());
}

/**
 * The build wrote the file, so each caller knows its shape.
 * @param {string} name
 * @returns {Promise<any>}
 */
function load(name) {
  const loading = requests.get(name) ?? request(name);
  requests.set(name, loading);
  return loading;
}

/**
 * The checksum that zlib gives, for ASCII text.
 * @param {string} text
 */
function crc32(text) {
  let crc = -1;
  for (let position = 0; position < text.length; position++) {
    crc ^= text.charCodeAt(position);
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}

/** @returns {Promise<BookIndex>} */
export function loadIndex() {
  return load(`${lang}/index`);
}

/**
 * @param {BookIndex} index
 * @param {string} group
 */
function chunkCount({ chunks }, group) {
  return Object.hasOwn(chunks, group) ? chunks[group] : 0;
}

/**
 * @param {BookIndex} index
 * @param {string} group
 */
function chunksOf(index, group) {
  return Array.from({ length: chunkCount(index, group) }, (_, number) => `${group}.${number}`);
}

/**
 * @param {BookIndex} index
 * @param {string[]} ids
 */
function chunksHolding(index, ids) {
  const names = ids.flatMap((id) => {
    const group = id.split("/")[1];
    const count = chunkCount(index, group);
    return count ? [`${group}.${crc32(id) % count}`] : [];
  });
  return [...new Set(names)];
}

/** @param {string} kindId */
const groupOfKind = (kindId) => kindId.split("/")[2];

/**
 * The kind of an entry, from its id alone: a core kind's name, or the full id of a pack's kind.
 * @param {BookIndex} index
 * @param {string} id
 */
export function kindOf(index, id) {
  const [pack, group] = id.split("/");
  const owners = [pack, ...(index.packs[pack]?.[1] ?? [])];
  return owners.map((owner) => `${owner}/kind/${group}`).find((kind) => index.kinds[kind]) ?? group;
}

/**
 * The registry with only its core entries: kinds, rules, tables and so on.
 * @returns {Promise<RegistryData>}
 */
export function loadCore() {
  return load("core");
}

/**
 * The text of the script that counts odds. A page opened from disk can start a worker only from a text.
 * @returns {Promise<string>}
 */
export function loadWorkerScript() {
  return load("odds-worker");
}

/**
 * @param {BookIndex} index
 * @param {string[]} chunks
 * @returns {Promise<Entry[]>}
 */
async function loadContent(index, chunks) {
  const ofContent = chunks.filter((name) => !Object.hasOwn(index.kinds, name.split(".")[0]));
  return (await Promise.all(ofContent.map((name) => load(`entries.${name}`)))).flat();
}

/**
 * These content entries, with the others in their chunks.
 * @param {string[]} ids
 */
export async function loadEntries(ids) {
  const index = await loadIndex();
  return loadContent(index, chunksHolding(index, ids));
}

/**
 * The entries of a pack's kind, with those of any other kind of the same name.
 * @param {string} kindId
 */
export async function loadKind(kindId) {
  const index = await loadIndex();
  return loadContent(index, chunksOf(index, groupOfKind(kindId)));
}

/**
 * The rows of a kind's list, in no order.
 * @param {string} kindId
 */
export async function loadRows(kindId) {
  const index = await loadIndex();
  const group = groupOfKind(kindId);
  /** @type {Row[]} */
  const rows = (await Promise.all(chunksOf(index, group).map((name) => load(`${lang}/rows.${name}`)))).flat();
  const hasNamesake = Object.keys(index.kinds).some((kind) => kind !== kindId && kind.endsWith(`/${group}`));
  if (!hasNamesake) return rows;
  // Two games call a kind by the same name, and only the entries themselves can say whose they are.
  const members = new Set((await loadKind(kindId)).filter(({ kind }) => kind === kindId).map(({ id }) => id));
  return rows.filter(([id]) => members.has(id));
}

/**
 * A kind's entries by name, which takes less loading than the entries themselves.
 * @param {string} kindId
 */
export async function loadNames(kindId) {
  const names = (await loadRows(kindId)).map(([id, name]) => ({ id, name }));
  return names.sort((first, second) => alphabetically(first.name, second.name));
}

/**
 * Summaries by id, as new elements at each call. An id that the book lacks is left out.
 * @param {string[]} ids
 */
export async function loadSummaries(ids) {
  const chunks = chunksHolding(await loadIndex(), ids);
  /** @type {[id: string, name: string, html: string][]} */
  const loaded = (await Promise.all(chunks.map((name) => load(`${lang}/summaries.${name}`)))).flat();
  const wanted = new Set(ids);
  const root = languageRoot.replaceAll("&", "&amp;");
  /** @type {Map<string, Summary>} */
  const summaries = new Map();
  for (const [id, name, html] of loaded) {
    if (!wanted.has(id)) continue;
    const body = document.createElement("div");
    // The build escaped everything that an author wrote in it.
    body.innerHTML = html.replaceAll(LINK_ROOT, () => root);
    summaries.set(id, { name, body });
  }
  return summaries;
}

/**
 * Each chunk of what can be searched, the smallest groups first.
 * @returns {AsyncGenerator<SearchRecord[]>}
 */
export async function* loadSearchChunks() {
  const index = await loadIndex();
  const groups = Object.keys(index.chunks).sort(
    (first, second) => index.chunks[first] - index.chunks[second],
  );
  const names = groups.flatMap((group) => chunksOf(index, group)).map((chunk) => `${lang}/search.${chunk}`);
  for (const [position, name] of names.entries()) {
    // The next few are fetched meanwhile. One that fails is tried again, and reported, in its turn.
    for (const next of names.slice(position + 1, position + 1 + SEARCH_CHUNKS_AHEAD))
      load(next).catch(() => {});
    yield await load(name);
  }
}
