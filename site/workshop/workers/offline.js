// The service worker. It keeps the workshop for use offline, and fetches the preview from the compiler.

// publish.py fills these in, so a new release changes this file, which is how a browser hears of it.
const RELEASE = "";
const FILES = ["index.html"];

const PATIENCE_MS = 120_000;

/**
 * Asks the compiler of one tab for a file of its book.
 * @param {string} tab
 * @param {string} address
 * @returns {Promise<Response>}
 */
function fromCompiler(tab, address) {
  const [channel, id] = [new BroadcastChannel(`sortilege-workshop-${tab}`), crypto.randomUUID()];
  return new Promise((resolve) => {
    const timer = setTimeout(() => finish(Response.error()), PATIENCE_MS);
    /** @param {Response} response */
    function finish(response) {
      clearTimeout(timer);
      channel.close();
      resolve(response);
    }
    channel.onmessage = ({ data }) => {
      if (data.id !== id) return;
      const text = atob(data.body);
      const body = new Uint8Array(text.length).map((_, position) => text.charCodeAt(position));
      finish(new Response(body, { status: data.status, headers: { "Content-Type": data.type } }));
    };
    channel.postMessage({ id, address });
  });
}

/** @param {ServiceWorkerGlobalScope} worker */
function serve(worker) {
  const { scope } = worker.registration;
  // Other workshops and books may share the origin, and so its caches.
  const family = `sortilege-workshop ${scope} `;
  const own = family + RELEASE;

  // A new release waits until every tab of the old one is closed, so that no tab mixes the two.
  worker.addEventListener("install", (event) => {
    const requests = FILES.map((file) => new Request(file, { cache: "no-cache" }));
    event.waitUntil(caches.open(own).then((cache) => cache.addAll(requests)));
  });
  worker.addEventListener("activate", (event) => {
    /** @param {string} name */
    const dropIfOld = (name) => name.startsWith(family) && name !== own && caches.delete(name);
    event.waitUntil(caches.keys().then((names) => Promise.all(names.map(dropIfOld))));
  });
  worker.addEventListener("fetch", (event) => {
    if (!event.request.url.startsWith(scope)) return;
    const path = event.request.url.slice(scope.length).split(/[?#]/)[0];
    const [, tab, address] = /^book\/([\w-]+)\/(.*)/.exec(path) ?? [];
    // The book's styles and scripts are the same in every tab, and come with the workshop.
    const file = tab ? `book/${address}` : path || "index.html";
    const kept = async () => (await caches.match(scope + file, { cacheName: own })) ?? fetch(scope + file);
    if (FILES.includes(file)) event.respondWith(kept());
    else if (tab) event.respondWith(fromCompiler(tab, decodeURIComponent(address)));
  });
}

if (self instanceof ServiceWorkerGlobalScope) serve(self);
