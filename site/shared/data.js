// The book's data. It comes as scripts, because a page opened from disk cannot fetch.

const AHEAD = 6;
const page = document.documentElement;
const root = new URL(page.dataset.root, location.href).href;
const lang = page.lang;
const loading = new Map();
const arrived = new Map();

globalThis.sortilegeData = (name, data) => arrived.set(name, data);

function load(name) {
  if (!loading.has(name)) {
    const script = document.createElement("script");
    script.src = `${root}book.files/data/${name}.js`;
    const promise = new Promise((resolve, reject) => {
      script.onload = () => resolve(arrived.get(name));
      script.onerror = () => {
        loading.delete(name);
        reject(new Error(`cannot load ${script.src}`));
      };
    });
    loading.set(name, promise.finally(() => script.remove()));
    document.head.append(script);
  }
  return loading.get(name);
}

// As zlib computes it; ids are ASCII.
function crc32(text) {
  let crc = -1;
  for (let at = 0; at < text.length; at++) {
    crc ^= text.charCodeAt(at);
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}

/** {chunks: {shelf: count}, packs: {id: [name, requires]}, kinds: {id: [name, plural]}} */
export function loadIndex() {
  return load(`${lang}/index`);
}

// Entries are shelved by the middle part of their id, and a shelf is cut into chunks by hash.
async function chunksHolding(ids) {
  const { chunks } = await loadIndex();
  const names = new Set();
  for (const id of ids) {
    const shelf = String(id).split("/")[1];
    if (Object.hasOwn(chunks, shelf)) names.add(`${shelf}.${crc32(id) % chunks[shelf]}`);
  }
  return [...names];
}

async function chunksOf(shelf) {
  const { chunks } = await loadIndex();
  return Array.from({ length: Object.hasOwn(chunks, shelf) ? chunks[shelf] : 0 }, (_, n) => `${shelf}.${n}`);
}

/** The kind of an entry, from its id alone: a core kind's name, or the full id of a pack's kind. */
export function kindOf(index, id) {
  const [pack, shelf] = id.split("/");
  const owners = [pack, ...(index.packs[pack]?.[1] ?? [])];
  return owners.map((owner) => `${owner}/kind/${shelf}`).find((kind) => index.kinds[kind]) ?? shelf;
}

export function pageUrl(path) {
  return `${root}${lang}/${path}.html`;
}

/** The id of the entry whose page a link leads to, if it is one. */
export function entryAt(href) {
  const inside = href.startsWith(`${root}${lang}/`) ? href.slice(root.length + lang.length + 1) : "";
  return /^([\w-]+\/[\w-]+\/(?!index\.)[\w-]+)\.html(?:[?#]|$)/.exec(inside)?.[1] ?? null;
}

/** One registry for the whole page. It starts with the core entries, and content is added as it is loaded. */
export function loadCore() {
  return load("core");
}

async function addEntries(chunks) {
  const [core, index] = await Promise.all([loadCore(), loadIndex()]);
  const content = chunks.filter((name) => !Object.hasOwn(index.kinds, name.split(".")[0]));
  for (const entries of await Promise.all(content.map((name) => load(`entries.${name}`)))) {
    for (const entry of entries) core.entries[entry.id] = entry;
  }
  return core;
}

export async function loadEntries(ids) {
  return addEntries(await chunksHolding(ids));
}

export async function loadKind(kindId) {
  return addEntries(await chunksOf(kindId.split("/")[2]));
}

/** The rows of a kind's list, in no order: [id, name, tags, blurb, ...cells]. */
export async function loadRows(kindId) {
  const shelf = kindId.split("/")[2];
  const [index, names] = await Promise.all([loadIndex(), chunksOf(shelf)]);
  const rows = (await Promise.all(names.map((name) => load(`${lang}/rows.${name}`)))).flat();
  const shared = Object.keys(index.kinds).some((kind) => kind !== kindId && kind.endsWith(`/${shelf}`));
  if (!shared) return rows;
  // Two games call a kind by the same name, and only the entries themselves can say whose they are.
  const { entries } = await loadKind(kindId);
  return rows.filter(([id]) => entries[id].kind === kindId);
}

export async function loadNames(kindId) {
  const { compare } = new Intl.Collator(lang, { numeric: true });
  const names = (await loadRows(kindId)).map(([id, name]) => ({ id, name }));
  return names.sort((first, second) => compare(first.name, second.name));
}

/** A Map from id to {name, html}, in the order asked for. Unknown ids are left out. */
export async function loadSummaries(ids) {
  const wanted = new Map([...ids].map((id) => [id, null]));
  const names = await chunksHolding(wanted.keys());
  const folder = `${root}${lang}/`.replaceAll("&", "&amp;");
  for (const chunk of await Promise.all(names.map((name) => load(`${lang}/summaries.${name}`)))) {
    for (const [id, name, html] of chunk) {
      if (wanted.has(id)) wanted.set(id, { name, html: html.replaceAll("\x01", () => folder) });
    }
  }
  return new Map([...wanted].filter(([, summary]) => summary));
}

/** A function that loads each chunk of search documents, the smallest shelves first. */
export async function loadSearchChunks() {
  const { chunks } = await loadIndex();
  const shelves = Object.keys(chunks).sort((first, second) => chunks[first] - chunks[second]);
  const names = (await Promise.all(shelves.map(chunksOf))).flat();
  return names.map((name, at) => () => {
    // A few more are fetched meanwhile. One that fails is tried again, and reported, in its turn.
    for (const next of names.slice(at + 1, at + AHEAD)) load(`${lang}/search.${next}`).catch(() => {});
    return load(`${lang}/search.${name}`);
  });
}
