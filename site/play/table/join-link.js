// Links that bring someone to the table. They say who in the address, which works whatever the storage.
/** @import { PlayState } from "../state/play-state.js" */
import { pageUrl } from "../../shared/addresses.js";
import { kindOf, loadIndex } from "../../shared/data.js";
import { make } from "../../shared/dom.js";
import { say } from "../../shared/words.js";

/**
 * @param {"add" | "join"} how An entry is added, and one of our characters joins.
 * @param {string} id
 * @param {string} label
 */
export function tableLink(how, id, label) {
  const href = `${pageUrl("table")}#${new URLSearchParams({ [how]: id })}`;
  return make("a", { class: "play-button", href }, label);
}

/** What the link that led here asks for. It is taken out of the address, so that a reload adds nobody. */
export function takeRequest() {
  const asked = new URLSearchParams(location.hash.slice(1));
  const request = { add: asked.get("add"), join: asked.get("join") };
  if (request.add || request.join) history.replaceState(null, "", location.pathname + location.search);
  return request;
}

/**
 * On the page of an entry that can be played, such as a monster.
 * @param {HTMLElement} title
 * @param {string} id
 * @param {PlayState} state
 */
export async function startJoinLink(title, id, state) {
  const [game, index] = await Promise.all([state.openGame(), loadIndex()]);
  const kind = game.entries.find(kindOf(index, id));
  if (kind?.kind !== "kind" || !kind.sheet) return;
  title.after(make("p", { class: "play-entry-tools" }, tableLink("add", id, say("add-to-table"))));
}
