// Has a hosted book copied for use with no network, and says where that stands.
import { bookRoot } from "../shared/addresses.js";
import { fill, find, make } from "../shared/dom.js";
import { readItem, writeItem } from "../shared/storage.js";
import { say } from "../shared/words.js";

/** @import { OfflineNews, OfflineRequest } from "../shared/offline-messages.js" */

const ASKED = `sortilege.offline-asked.1 ${bookRoot}`;
const PINNED_MS = 6000;

/**
 * The line is at the foot of the page. For news that matters, it is pinned to the screen for a while.
 * @param {HTMLElement} line
 * @param {OfflineNews} news
 * @param {() => void} agree
 */
function show(line, news, agree) {
  /**
   * @param {string} text
   * @param {() => unknown} onclick
   */
  const button = (text, onclick) => [" ", make("button", { type: "button", onclick }, text)];
  const unpin = () => line.classList.remove("pinned");
  line.dataset.state = news.state;
  unpin();
  if (news.state === "large") {
    const decline = () => {
      writeItem(ASKED, "yes");
      unpin();
    };
    const isFirst = !readItem(ASKED);
    const question = say("offline-large", { megabytes: news.megabytes });
    fill(
      line,
      question,
      button(say("offline-copy"), agree),
      isFirst && button(say("offline-later"), decline),
    );
    line.classList.toggle("pinned", isFirst);
  } else if (news.state === "copying") {
    fill(line, say("offline-copying", { percent: news.percent }));
  } else {
    const reload = news.state === "renewed" && button(say("offline-reload"), () => location.reload());
    fill(line, say(`offline-${news.state}`), reload);
    if (news.state === "copied" || news.state === "renewed") {
      line.classList.add("pinned");
      setTimeout(unpin, PINNED_MS);
    }
  }
}

/**
 * Gives whether the book has a service worker. Under `sortilege serve` there is no edition and so no worker,
 * and no page can be stale.
 * @param {ServiceWorkerContainer} workers
 */
async function startWorker(workers) {
  const response = await fetch(`${bookRoot}book.files/edition.json`, { cache: "no-store" }).catch(() => null);
  if (!response) return Boolean(workers.controller);
  if (!(response.ok && (await response.json().catch(() => null)))) return false;
  return Boolean(await workers.register(`${bookRoot}offline.js`).catch(() => null));
}

export async function startOffline() {
  const isHosted = location.protocol.startsWith("http") && window.top === window;
  if (!isHosted) return;
  // On a page opened from disk, a browser would refuse the manifest with an error.
  document.head.append(make("link", { rel: "manifest", href: `${bookRoot}manifest.webmanifest` }));
  const workers = navigator.serviceWorker;
  if (!workers || !(await startWorker(workers))) return;

  const worker = (await workers.ready).active;
  /** @param {OfflineRequest} request */
  const ask = (request) => worker?.postMessage(request);
  const line = make("p", { class: "offline", role: "status" });
  find("main")?.append(line);
  const agree = () => ask({ agreed: true });
  workers.addEventListener("message", ({ data }) => {
    // Another tab's question must not wipe the offer to reload.
    if (line.dataset.state !== "renewed") show(line, data, agree);
  });
  workers.startMessages();
  ask({ agreed: false });
}
