// Starts the editor on packs that the browser keeps, with the compiler in a worker.
/** @import { Reply, Request } from "./types.js" */
import { make } from "../shared/dom.js";
import { showInstead, startEditor } from "./editor.js";
import { recall, remember } from "./memory.js";
import { askName, button, chooseFile, dialog, tell, uploaded } from "./widgets.js";
import { lang, say } from "./words.js";

/**
 * Gives the function that sends the worker a request.
 * @param {string} tab
 * @returns {(request: Request) => Promise<Reply>}
 */
function startCompiler(tab) {
  const worker = new Worker("workers/compiler.js", { type: "module", name: tab });
  worker.addEventListener("error", (event) => showInstead(say("failed", { why: event.message ?? "" })));
  return (request) =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data: { reply, failure } }) =>
        resolve(
          reply
            ? JSON.parse(reply)
            : { refused: true, notice: { lines: [say("failed", { why: failure })], messages: [] } },
        );
      worker.postMessage(JSON.stringify({ lang, ...request }), [port2]);
    });
}

/** It keeps the workshop for use offline, and passes on the preview's requests to the compiler. */
async function startServiceWorker() {
  const registration = await navigator.serviceWorker.register("offline.js");
  // `ready` would not do: it may give the service worker of a site around the workshop.
  const coming = registration.active ? null : (registration.installing ?? registration.waiting);
  while (coming && !registration.active) {
    if (coming.state === "redundant") throw new Error(say("not-stored"));
    await new Promise((resolve) => coming.addEventListener("statechange", resolve, { once: true }));
  }
}

/** @param {Reply} reply */
function switchTo({ pack, notice }) {
  if (notice) return tell(notice);
  remember("localStorage", "pack", pack ?? null);
  return location.assign(`?pack=${encodeURIComponent(pack ?? "")}`);
}

/**
 * @param {(request: Request) => Promise<Reply>} ask
 * @param {string} current
 * @param {(zip: File) => unknown} openZip
 */
async function choosePack(ask, current, openZip) {
  const { packs = [] } = await ask({ do: "packs" });
  const items = packs.map(([pack, name]) =>
    make(
      "li",
      {},
      button([name, " ", make("small", {}, pack)], () => switchTo({ pack }), {
        "aria-current": String(pack === current),
      }),
    ),
  );
  const body = [make("ul", { class: "packs" }, items), make("p", { class: "help" }, say("kept-in-browser"))];
  const choices = [say("close"), say("new-pack"), say("open-zip"), say("delete-pack")];
  const choice = await dialog(say("packs"), body, choices);
  if (choice === 1) {
    const name = await askName(say("new-pack"));
    if (name) switchTo(await ask({ do: "new-pack", name }));
  } else if (choice === 2) chooseFile(".zip", openZip);
  else if (choice === 3) {
    const warning = make("p", {}, say("delete-pack-help", { pack: current }));
    const isSure = (await dialog(say("delete-pack"), warning, [say("cancel"), say("delete")])) === 1;
    if (isSure) switchTo(await ask({ do: "delete-pack", pack: current }));
  }
}

async function start() {
  if (!("serviceWorker" in navigator)) return showInstead(say("needs-https"));
  showInstead(say("starting"));
  const tab = crypto.randomUUID();
  const ask = startCompiler(tab);
  const wanted = new URLSearchParams(location.search).get("pack") ?? recall("localStorage", "pack");
  const [{ pack, notice }] = await Promise.all([
    ask({ do: "any-pack", wanted, name: say("first-pack") }),
    startServiceWorker(),
  ]);
  if (pack === undefined) return showInstead(notice?.lines.join("\n") ?? "");
  history.replaceState(null, "", `?pack=${encodeURIComponent(pack)}`);
  // Otherwise a browser that runs short of room may delete the packs.
  addEventListener("input", () => navigator.storage.persist(), { once: true });
  /** @param {File} zip */
  const openZip = async (zip) => switchTo(await ask({ do: "open-zip", ...(await uploaded(zip)) }));
  return startEditor({
    pack,
    book: `book/${tab}/`,
    saved: say("saved-in-browser"),
    ask: (request) => ask({ pack, ...request }),
    choosePack: () => choosePack(ask, pack, openZip),
    openZip,
  });
}

start().catch((error) => showInstead(say("failed", { why: String(error) })));
