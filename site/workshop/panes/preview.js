// The real page of what is open and, for a variant or a house rule, what it does to the odds.
/** @import { Effect, Home, View } from "../types.js" */
import { fill, make } from "../../shared/dom.js";
import { say } from "../words.js";

// Odds take longer than a page, so they wait for a pause in the typing.
const PAUSE_MS = 300;

/** @param {Effect} effect */
function effectTable({ rule, situation, rows }) {
  const heads = [rule, say("before"), say("after")].map((head) => make("th", { scope: "col" }, head));
  const body = rows.map(([label, ...figures]) =>
    make(
      "tr",
      {},
      make("th", { scope: "row" }, label),
      figures.map((figure) => make("td", {}, figure)),
    ),
  );
  return make(
    "table",
    {},
    make("caption", {}, situation),
    make("thead", {}, make("tr", {}, heads)),
    make("tbody", {}, body),
  );
}

/**
 * @param {Home} home
 * @param {() => Promise<Effect[] | null>} askEffects
 */
export function previewPane(home, askEffects) {
  const [note, frames] = [
    make("p", { class: "stale", hidden: true }, say("stale")),
    make("div", { class: "frames" }),
  ];
  const odds = make("div", { tabindex: 0, role: "group", "aria-label": say("effects") });
  const effects = make(
    "details",
    { class: "effects", open: true, hidden: true },
    make("summary", {}, say("effects")),
    odds,
  );
  const element = make(
    "aside",
    { class: "preview", "aria-label": say("pane-preview") },
    note,
    frames,
    effects,
  );
  /** @type {{version: string, page: string | null, subject: string}} */
  let wanted = { version: "", page: null, subject: "" };
  let shown = wanted;
  let isLoading = false;
  let pause = 0;

  /** The new page loads unseen behind the old one, so that nothing flashes. */
  function load() {
    const loading = wanted;
    if (isLoading || loading === shown || loading.page === null) return;
    isLoading = true;
    const old = frames.querySelector("iframe");
    const frame = make("iframe", {
      title: say("pane-preview"),
      class: "loading",
      src: home.book + loading.page,
    });
    function reveal() {
      const page = frame.contentDocument;
      if (page?.body?.hasChildNodes()) {
        const before = old?.contentDocument?.documentElement;
        if (before && shown.page === loading.page) {
          // Calculators arrive later, and until then the page may be too short to scroll as far.
          page.body.style.minHeight = `${before.scrollTop + before.clientHeight}px`;
          page.documentElement.scrollTo({ top: before.scrollTop, behavior: "instant" });
        }
        old?.remove();
        frame.classList.remove("loading");
      } else frame.remove();
      [shown, isLoading] = [loading, false];
      load();
    }
    frame.addEventListener("load", reveal, { once: true });
    frames.append(frame);
  }

  async function showEffects() {
    const asked = wanted;
    const found = await askEffects();
    if (asked !== wanted) return;
    effects.hidden = found === null;
    fill(odds, found?.length ? found.map(effectTable) : make("p", { class: "help" }, say("no-effect")));
  }

  /** @param {View} view */
  function update({ version, page, selection, form }) {
    const subject = selection.file ?? selection.entry ?? "";
    if (version === wanted.version && page === wanted.page && subject === wanted.subject) return;
    if (subject !== wanted.subject || !form?.origin) effects.hidden = true;
    // The last good page stays through an error, unless it is that of something else.
    if (page === null && subject !== shown.subject) frames.querySelector("iframe:not(.loading)")?.remove();
    wanted = { version, page, subject };
    note.hidden = page !== null;
    load();
    clearTimeout(pause);
    if (form?.origin) pause = setTimeout(showEffects, PAUSE_MS);
  }
  return { element, update };
}
