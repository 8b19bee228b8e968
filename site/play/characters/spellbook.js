// A character's spellbook, on the characters page.
/** @import { Player } from "../state/player.js" */
import { pageUrl } from "../../shared/addresses.js";
import { make } from "../../shared/dom.js";
import { crossButton, hint } from "../../shared/widgets.js";
import { alphabetically, say } from "../../shared/words.js";
import { cardsUrl } from "../cards/selection.js";
import { ask } from "../state/questions.js";
import { percent } from "../wording.js";

/**
 * @param {Player} player
 * @param {(id: string) => void} remove
 */
export async function spellbookList(player, remove) {
  const { game } = player;
  const entries = [...player.spellbook]
    .map((id) => game.entries.get(id))
    .map(({ id, kind, name }) => ({ id, kind, name: game.text(name) }))
    .sort((first, second) => alphabetically(first.name, second.name));
  const lostIds = [...player.currentIds].filter(([, current]) => !current).map(([saved]) => saved);
  if (!entries.length && !lostIds.length) return hint(say("spellbook-empty"));

  const answers = await Promise.all(
    Object.entries(player.sheet.lists).flatMap(([kindId, { chance }]) => {
      const ids = entries.filter(({ kind }) => kind === kindId).map(({ id }) => id);
      return chance ? [ask(player, chance, ids)] : [];
    }),
  );
  const chances = new Map(answers.flatMap((answer) => [...answer.chances]));
  /**
   * @param {string} id
   * @param {string} name
   */
  const remover = (id, name) => crossButton(say("remove-named", { name }), () => remove(id));
  const rows = entries.map(({ id, name }) => {
    const chance = chances.get(id);
    const link = make("a", { href: pageUrl(id) }, name);
    return make("li", {}, link, chance && make("span", {}, percent(chance)), remover(id, name));
  });
  const lostRows = lostIds.map((id) =>
    make("li", {}, make("em", {}, say("not-in-book", { id })), remover(id, id)),
  );
  const href = cardsUrl(entries.map((entry) => entry.id));
  return [
    make("ul", { class: "spellbook" }, rows, lostRows),
    entries.length > 0 && make("a", { class: "play-button", href }, say("print-cards")),
  ];
}
