// Cards to print, nine to a sheet. The selection is in the address: `#pack/kind/id,id,other/kind/id`.

import { loadSummaries, pageUrl } from "../../shared/data.js";
import { breathe, fill, make } from "../../shared/dom.js";
import { fitToCards } from "./card-fit.js";
import { fillFormulas } from "../formulas.js";
import { currentId, openGame, problemText } from "../state/game.js";
import { onPlayer } from "../state/player.js";
import { button, message } from "../../shared/widgets.js";
import { say } from "../words.js";

const CARDS_A_SHEET = 9;
const ENTRIES_AT_ONCE = 180;

const folderOf = (id) => id.slice(0, id.lastIndexOf("/") + 1);

/** An id in the same pack and kind as the one before it is cut to its last part. */
export function cardsUrl(ids) {
  const short = ids.map((id, at) => (at && folderOf(id) === folderOf(ids[at - 1]) ? id.slice(folderOf(id).length) : id));
  return `${pageUrl("cards")}#${short.map(encodeURI).join(",")}`;
}

function selection() {
  let [written, folder] = [location.hash.slice(1), ""];
  try {
    written = decodeURI(written);
  } catch {
    // Read as it stands: an id that is damaged is reported with the others that the book lacks.
  }
  if (!written.includes("/")) return [];
  return written.split(",").filter(Boolean).map((id) => {
    folder = folderOf(id) || folder;
    return folderOf(id) ? id : folder + id;
  });
}

/** A summary is markup that the build wrote and made safe, as it did for the entry's page. */
async function contentOf(summary, player) {
  const holder = make("div", null, document.createRange().createContextualFragment(summary.html));
  for (const link of holder.querySelectorAll("a")) link.replaceWith(...link.childNodes);
  for (const it of holder.querySelectorAll("[id], [tabindex]")) ["id", "tabindex"].forEach((name) => it.removeAttribute(name));
  for (const it of holder.querySelectorAll("details")) it.open = true;
  const images = [...holder.querySelectorAll("img")].map((image) => Object.assign(image, { loading: "eager" }).decode());
  await Promise.allSettled([...images, fillFormulas(holder, player)]);
  const content = document.createDocumentFragment();
  content.append(...holder.childNodes);
  return content;
}

function addCards(sheets, name, content, player) {
  const cards = fitToCards(content, (text) => {
    if (!sheets.lastChild || sheets.lastChild.children.length === CARDS_A_SHEET) sheets.append(make("div.card-sheet"));
    const footer = make("p.card-foot", null, make("span", null, player?.name), make("span"));
    const card = make("article.print-card", null, make("h2", null, name), make("div.card-body", null, make("div.card-text", null, text)), footer);
    return sheets.lastChild.appendChild(card);
  });
  if (cards.length > 1) cards.forEach((card, at) => fill(card.lastChild.lastChild, `${at + 1}/${cards.length}`));
}

export async function startCards(holder) {
  await openGame();
  let [player, from, turn] = [null, 0, 0];
  const [tools, sheets] = [make("div.cards-tools", { role: "status" }), make("div.card-sheets")];
  fill(holder, tools, sheets);

  function pager(total) {
    const go = (by) => () => ((from += by), draw());
    const to = Math.min(from + ENTRIES_AT_ONCE, total);
    return make(
      "p.play-row",
      null,
      say("cards-batch", { from: from + 1, to, total }),
      from > 0 && button(say("previous"), go(-ENTRIES_AT_ONCE)),
      to < total && button(say("next"), go(ENTRIES_AT_ONCE)),
    );
  }

  async function layOut(mine) {
    const asked = selection().length ? selection() : [...(player?.known ?? [])];
    fill(sheets);
    fill(tools, make("p", null, say(asked.length ? "laying-out" : "no-cards")));
    if (!asked.length) return;
    const batch = asked.slice(from, from + ENTRIES_AT_ONCE);
    const ids = await Promise.all(batch.map(currentId));
    const [summaries] = await Promise.all([loadSummaries(ids.filter(Boolean)), document.fonts.ready]);
    for (const [at, id] of ids.entries()) {
      if (!summaries.has(id)) continue;
      const content = await contentOf(summaries.get(id), player);
      if (at % CARDS_A_SHEET === 0) await breathe();
      if (mine !== turn) return;
      addCards(sheets, summaries.get(id).name, content, player);
    }
    if (mine !== turn) return;
    const missing = batch.filter((_, at) => !summaries.has(ids[at]));
    const count = sheets.querySelectorAll(".print-card").length;
    const counted = `${say("cards", { count })}, ${say("sheets", { count: sheets.children.length })}.`;
    fill(
      tools,
      count > 0 && make("p.play-row", null, button(say("print"), () => window.print(), ".primary"), make("span", null, counted, " ", say("print-advice"))),
      asked.length > ENTRIES_AT_ONCE && pager(asked.length),
      missing.length > 0 && message(say("not-in-book", { id: missing.join(", ") })),
    );
  }

  async function draw() {
    const mine = (turn += 1);
    holder.setAttribute("aria-busy", "true");
    await layOut(mine).catch((error) => fill(tools, message(problemText(error))));
    if (mine === turn) holder.setAttribute("aria-busy", "false");
  }

  window.addEventListener("hashchange", () => ((from = 0), draw()));
  await onPlayer((chosen) => {
    [player, from] = [chosen, 0];
    return draw();
  });
}
