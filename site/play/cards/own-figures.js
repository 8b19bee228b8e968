// A card that is printed for a character carries their figures, such as a threshold that their talent lowers.
/** @import { Player } from "../state/player.js" */
import { fill, findAll } from "../../shared/dom.js";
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
    const label = findAll(".stats dt", card).find((term) => term.textContent === game.text(declared.label));
    const [value, other] = Object.keys(counted.odds[name]);
    if (label?.nextElementSibling && value !== ABSENT && other === undefined)
      fill(label.nextElementSibling, game.show(value, declared));
  }
}
