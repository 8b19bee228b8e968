// The real page of what is open and, for a variant or a house rule, what it does to the odds.
/** @import { Effect, Backend, View } from "../types.js" */
import { fill, make } from "../../shared/dom.js";
import { say } from "../words.js";
import { PageFrame } from "./page-frame.js";

// A keystroke has to wait while odds are compared, so that is left for a real pause in the typing.
const PAUSE_MS = 700;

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
 * @param {Backend} backend
 * @param {() => Promise<Effect[] | null>} askEffects
 */
export function previewPane(backend, askEffects) {
  const note = make("p", { class: "stale", hidden: true }, say("stale"));
  const frame = new PageFrame();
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
    frame.element,
    effects,
  );
  /** @type {{version: string, page: string | null, subject: string}} */
  let wanted = { version: "", page: null, subject: "" };
  let pause = 0;

  async function showEffects() {
    const asked = wanted;
    const found = await askEffects();
    if (asked !== wanted) return;
    effects.hidden = found === null;
    odds.style.visibility = "";
    fill(odds, found?.length ? found.map(effectTable) : make("p", { class: "help" }, say("no-effect")));
  }

  /** @param {View} view */
  function update({ version, page, html, selection, form }) {
    const subject = selection.file ?? selection.entry ?? "";
    if (version === wanted.version && page === wanted.page && subject === wanted.subject) return;
    if (subject !== wanted.subject || !form?.origin) effects.hidden = true;
    // The panel keeps its size until the new odds come, so that the page above it does not move.
    odds.style.visibility = "hidden";
    // The last good page stays through an error, unless it is that of something else.
    if (page === null && subject !== wanted.subject) frame.clear();
    if (page === null) frame.markOutdated();
    else frame.show(backend.book + page, html);
    wanted = { version, page, subject };
    note.hidden = page !== null;
    clearTimeout(pause);
    if (form?.origin) pause = setTimeout(showEffects, PAUSE_MS);
  }
  return { element, update };
}
