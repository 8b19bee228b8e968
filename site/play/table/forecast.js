// The odds of an action's headline, in one line.
/** @import { ValueDescription } from "../../runtime/sortilege.mjs" */
/** @import { Chances } from "../state/game.js" */
import { labelled, say } from "../../shared/words.js";
import { toFloat } from "../state/fractions.js";
import { chanceOfYes, meanOf } from "../state/outputs.js";
import { averageText, percent } from "../wording.js";

const MOST_CHOICES = 3;

/**
 * Null if it would take more than a line.
 * @param {ValueDescription} output
 * @param {Chances} chances
 */
function oddsText({ type, choices }, chances) {
  const keys = Object.keys(chances);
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
 * @param {ValueDescription} output
 * @param {Chances} chances
 * @param {boolean} hasDice
 */
export function forecastText(output, chances, hasDice) {
  if (!Object.keys(chances).length) return null;
  const isSettled = output.type === "boolean" && !hasDice;
  const text = isSettled ? say(chanceOfYes(chances) === "1" ? "true" : "false") : oddsText(output, chances);
  return text && labelled(output.label ?? "", text);
}
