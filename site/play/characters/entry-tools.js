// Under an entry's title: the chance that the character in play has with it, and whether it is in their
// spellbook.
/** @import { Question } from "../../runtime/types.js" */
/** @import { PlayState } from "../state/play-state.js" */
/** @import { Player } from "../state/player.js" */
import { fill, find, make } from "../../shared/dom.js";
import { button } from "../../shared/widgets.js";
import { labelled, say } from "../../shared/words.js";
import { ask } from "../state/questions.js";
import { percent, spellbookText } from "../wording.js";

/** @param {HTMLElement} calculator */
function reveal(calculator) {
  calculator.closest("details")?.setAttribute("open", "");
  calculator.scrollIntoView({ block: "start" });
  find(".roll-buttons button", calculator)?.focus({ preventScroll: true });
}

/**
 * It leads to the rule's calculator, if the page has one.
 * @param {Player} player
 * @param {Question} question
 * @param {string} id
 */
async function chanceNote(player, question, id) {
  const chance = (await ask(player, question, [id])).chances.get(id);
  if (!chance) return null;
  const text = labelled(player.name, percent(chance));
  const calculator = find(`[data-calculator="${question.rule}"]`);
  return calculator ? button(text, () => reveal(calculator), { class: "primary" }) : make("strong", {}, text);
}

/**
 * @param {Player} player
 * @param {Question} question
 * @param {string} id
 */
async function closedNote(player, question, id) {
  const isClosed = (await ask(player, question, [id])).chances.get(id) === "0";
  return isClosed && make("span", { class: "barred" }, say("not-open", { name: player.name }));
}

/**
 * @param {HTMLElement} title
 * @param {string} id
 * @param {PlayState} state
 */
export function startEntryTools(title, id, state) {
  /** @type {Player | null} */
  let player = null;
  const notes = make("span");
  const keeper = button("", () => player && state.setInSpellbook(player, id, !player.spellbook.has(id)));
  const tools = make("p", { class: "play-entry-tools", hidden: true }, notes, keeper);
  title.after(tools);
  state.onPlayer(async (inPlay) => {
    player = inPlay;
    await player?.game.entries.load([id]);
    const kind = player?.game.entries.find(id)?.kind ?? "";
    tools.hidden = !player?.spellbookKinds().includes(kind);
    if (!player || tools.hidden) return;
    const isKept = player.spellbook.has(id);
    fill(keeper, isKept ? "★ " : "☆ ", spellbookText(player, "title"));
    keeper.setAttribute("aria-label", spellbookText(player, isKept ? "remove" : "add"));
    keeper.classList.toggle("kept", isKept);
    const { chance, filter } = player.questionsAbout(kind);
    const found = [chance && chanceNote(player, chance, id), filter && closedNote(player, filter, id)];
    const shown = await Promise.all(found);
    if (player === inPlay) fill(notes, shown);
  });
}
