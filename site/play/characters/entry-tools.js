// The entries that a character keeps to hand, and where the character stands with the one on this page.

import { fill, make } from "../../shared/dom.js";
import { percent } from "../chance.js";
import { edit } from "../state/characters.js";
import { entry, loadFor } from "../state/game.js";
import { asker } from "../state/questions.js";
import { onPlayer } from "../state/player.js";
import { button } from "../../shared/widgets.js";
import { say } from "../words.js";

/** The kinds that the sheet lists, or failing that those its rules ask the player for. */
export function keptKinds(sheet) {
  if (Object.keys(sheet.lists).length) return Object.keys(sheet.lists);
  const asked = ([ruleId, { fills }]) => Object.entries(entry(ruleId).inputs).filter(([name]) => !(name in fills));
  return Object.entries(sheet.rules).flatMap(asked).map(([, declared]) => declared.to).filter(Boolean);
}

/** A sheet with nothing to learn keeps favourites, not a spellbook. */
export function bookPhrase(player, key) {
  return say(`${Object.keys(player.sheet.lists).length ? "spellbook" : "favourites"}-${key}`, { name: player.name });
}

/** `id` is an entry's present id, or a saved one that no entry has now. */
export function keep(player, id, kept) {
  edit(player.id, (saved) => {
    saved.spellbook = saved.spellbook.filter((it) => it !== id && player.spellbook.get(it) !== id);
    if (kept) saved.spellbook.push(id);
  });
}

/** The character's chance with the entry, leading to its calculator, and a word if it is closed to them. */
function standing(player, id) {
  const { filter, chance: question } = player.sheet.lists[entry(id).kind] ?? {};
  const chance = question && asker(player, question)(id).chance;
  const calculator = question && document.querySelector(`[data-calculator="${question.rule}"]`);
  const reveal = () => {
    calculator.closest("details")?.setAttribute("open", "");
    calculator.scrollIntoView({ block: "start" });
    calculator.querySelector(".roll-buttons button")?.focus({ preventScroll: true });
  };
  const said = chance && say("labelled", { label: player.name, value: percent(chance) });
  return [
    said && (calculator ? button(said, reveal, ".primary") : make("strong", null, said)),
    filter && asker(player, filter)(id).chance === "0" && make("span.barred", null, say("not-open", { name: player.name })),
  ];
}

/** Under an entry's title. */
export function startEntryTools(id) {
  const holder = make("p.play-entry-tools", { hidden: true });
  let player = null;
  const toggle = button("", () => keep(player, id, !player.known.has(id)));
  const verdict = make("span");
  (document.querySelector("[data-entry-tools]") ?? document.querySelector("main h1"))?.after(fill(holder, verdict, toggle));
  return onPlayer(async (chosen) => {
    player = chosen;
    if (player) await loadFor(id);
    holder.hidden = !player || !keptKinds(player.sheet).includes(entry(id)?.kind);
    if (holder.hidden) return;
    const kept = player.known.has(id);
    fill(toggle, kept ? "★ " : "☆ ", bookPhrase(player, "title"));
    toggle.setAttribute("aria-label", bookPhrase(player, kept ? "remove" : "add"));
    toggle.classList.toggle("kept", kept);
    fill(verdict, standing(player, id));
  });
}
