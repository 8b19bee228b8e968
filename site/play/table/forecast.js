// What an action is likely to do, in a line or two.
/** @import { Action, Step } from "../../runtime/scene/scene.mjs" */
/** @import { Action as WrittenAction } from "../../runtime/scene/sheets.js" */
/** @import { ActionJob } from "../state/counter.js" */
/** @import { ValueDescription } from "../../runtime/sortilege.mjs" */
/** @import { Chances, Game } from "../state/game.js" */
import { own } from "../../runtime/objects.js";
import { labelled } from "../../shared/words.js";
import { toFloat } from "../state/fractions.js";
import { chanceOfYes, headlineOf, meanOf } from "../state/outputs.js";
import { averageText, percent } from "../wording.js";

const MOST_CHOICES = 3;

/**
 * Null if it would take more than a line.
 * @param {ValueDescription} output
 * @param {Chances} chances
 */
function oddsText({ type, choices }, chances) {
  const keys = Object.keys(chances);
  if (!keys.length) return null;
  if (type === "boolean") return percent(chanceOfYes(chances));
  if (type === "integer" || type === "number") {
    const mean = meanOf(chances);
    return mean === null ? null : keys.length === 1 ? keys[0] : averageText(mean);
  }
  const possible = (choices ?? []).filter(({ id }) => keys.includes(id));
  possible.sort((first, second) => toFloat(chances[second.id]) - toFloat(chances[first.id]));
  const texts = possible.map(({ id, label }) =>
    keys.length === 1 ? label : `${label} ${percent(chances[id])}`,
  );
  return texts.slice(0, MOST_CHOICES).join(" · ") || null;
}

/**
 * What comes of a step that throws no die, from a trial of it.
 * @param {Step} step
 */
export function outcomeText({ headline, changes }) {
  return headline || changes.flatMap(({ text, quiet }) => (quiet ? [] : [text])).join(" · ");
}

/**
 * The odds of the action's headline, then those of what it would do to each target.
 * @param {Game} game
 * @param {Action} action
 * @param {WrittenAction} written
 * @param {Omit<ActionJob, "outputs">} asked
 * @param {() => boolean} isWanted
 */
export async function forecastText(game, action, written, asked, isWanted) {
  const { targets = [] } = asked;
  const part = targets.length ? written.targets : undefined;
  const targetRule = part?.rule ? game.entries.rule(part.rule) : undefined;
  const headlines = [action.headline, targetRule && (part?.headline ?? headlineOf(game, targetRule))];
  const outputs = [...new Set(headlines)].flatMap((name) => name || []);
  // The scene gives the odds for one target at a time.
  const aims = targetRule ? targets.map((name) => [name]) : [targets];
  const counted = await Promise.all(
    aims.map((aim) => game.odds({ ...asked, targets: aim, outputs }, isWanted)),
  );

  const lines = outputs.map((output) => {
    const described = action.outputs[output];
    const texts = counted.map((odds) => oddsText(described, own(odds, output) ?? {}));
    const named = targets.flatMap((name, place) => (texts[place] ? [`${name} ${texts[place]}`] : []));
    const text = targets.length > 1 && targetRule?.outputs.includes(output) ? named.join(" · ") : texts[0];
    return text && labelled(described.label ?? "", text);
  });
  return lines.filter(Boolean).join(" · ");
}
