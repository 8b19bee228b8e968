// The service worker of a hosted book. Each page reads one edition from its opening to its closing.
import { Editions } from "./editions.js";

/** @import { OfflineNews, OfflineRequest } from "../shared/offline-messages.js" */

// A larger book is copied only if the reader agrees.
const LARGE_BYTES = 25_000_000;
const LOOPBACK = /^(localhost|.*\.localhost|127\.[\d.]+|\[::1\])$/;

/** @type {unknown} */
const scope = globalThis;
if (!(scope instanceof ServiceWorkerGlobalScope)) throw new Error("this script is a service worker");
const { registration, clients } = scope;
const root = registration.scope;
const editions = new Editions(root);

/** `sortilege serve` or another program may now answer at the address where this book once was. */
async function isReplaced() {
  if (!LOOPBACK.test(location.hostname)) return false;
  const response = await fetch(`${root}book.files/edition.json`, { cache: "no-store" }).catch(() => null);
  return response !== null && !(response.ok && (await response.json().catch(() => null))?.id);
}

/** @param {FetchEvent} event */
async function editionFor({ request, clientId, resultingClientId }) {
  if (request.mode !== "navigate") return editions.note(`page/${clientId}`);
  if (await isReplaced()) {
    await Promise.all([editions.remove(() => true), registration.unregister()]);
    return undefined;
  }
  const id = await editions.current();
  if (id) await editions.setNote(`page/${resultingClientId}`, id);
  return id;
}

/** @param {FetchEvent} event */
async function respond(event) {
  const [id, address] = [await editionFor(event), event.request.url.split(/[?#]/)[0]];
  const cache = id ? await editions.open(id) : null;
  const file = address.endsWith("/") ? `${address}index.html` : address;
  return (await cache?.match(file)) ?? (await cache?.match(`${file}.html`)) ?? fetch(event.request);
}

/** @param {OfflineNews} news */
async function tellPages(news) {
  for (const page of await clients.matchAll({ includeUncontrolled: true })) {
    if (page.url.startsWith(root)) page.postMessage(news);
  }
}

/** @param {OfflineRequest} request */
async function update({ agreed }) {
  if (agreed) await editions.setNote("agreed", "yes");
  const [current, edition] = [await editions.current(), await editions.published().catch(() => null)];
  if (!edition || edition.id === current) {
    if (!current) return;
    await tellPages({ state: "ready" });
    const pages = await clients.matchAll({ includeUncontrolled: true });
    await editions.tidy(pages.map((page) => page.id));
  } else if (edition.bytes > LARGE_BYTES && !current && !(await editions.note("agreed"))) {
    await tellPages({ state: "large", megabytes: Math.ceil(edition.bytes / 1e6) });
  } else {
    await copy(edition.id, Boolean(current));
  }
}

/**
 * @param {string} id
 * @param {boolean} replacesOne
 */
async function copy(id, replacesOne) {
  let told = -1;
  try {
    await editions.download(id, (share) => {
      const percent = Math.floor(share * 20) * 5;
      if (percent > told) tellPages({ state: "copying", percent });
      told = percent;
    });
    await tellPages({ state: replacesOne ? "renewed" : "copied" });
  } catch {
    // The network or the storage gave out. The next page that opens tries again.
    await tellPages({ state: replacesOne ? "ready" : "failed" });
  }
}

let updating = Promise.resolve();

scope.addEventListener("install", () => scope.skipWaiting());
scope.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(root)) event.respondWith(respond(event));
});
scope.addEventListener("message", (event) => {
  updating = updating.then(() => update(event.data)).catch(() => tellPages({ state: "failed" }));
  event.waitUntil(updating);
});
