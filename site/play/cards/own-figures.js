// A card that is printed for a character carries their figures, such as a threshold that their talent lowers.
/** @import { Player } from "../state/player.js" */
import { fill, find } from "../../shared/dom.js";
import { ABSENT, isNumeric } from "../state/outputs.js";

/**
 * A number of the stat block gives way to the output of the same name in the rule that gives the entry's chance,
 * if no die can change that output.
 * @param {Element} card
 * @param {Player} player
 * @param {string} id Of an entry that is loaded.
 */
export async function showOwnFigures(card, player, id) {
  const { game } = player;
  const kindId = game.entries.get(id).kind;
  const { chance } = player.questionsAbout(kindId);
  if (!chance) return;
  const rule = game.entries.rule(chance.rule);
  const { fields, derived } = game.entries.kind(kindId);
  const shared = Object.entries({ ...fields, ...derived }).filter(
    ([name, declared]) => isNumeric(declared) && rule.outputs.includes(name),
  );
  if (!shared.length) return;
  const outputs = shared.map(([name]) => name);
  // A card outlasts whatever refuses the action today, such as an empty pool.
  const [counted] = await game.count([{ ...player.jobFor(chance, id), outputs, overrule: true }]);
  if ("problem" in counted) return;
  for (const [name, declared] of shared) {
    // The stat block of an entry that the description embeds is not this entry's.
    const figure = find(`.stats [data-field="${name}"]:not(.embed *)`, card);
    const [value, other] = Object.keys(counted.odds[name]);
    if (figure && value !== ABSENT && other === undefined) fill(figure, game.show(value, declared));
  }
}
