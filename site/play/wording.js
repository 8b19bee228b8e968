// Chances, errors and a player's affairs, in the reader's words.
/** @import { Character } from "../runtime/scene/scene.mjs" */
/** @import { Player } from "./state/player.js" */
import { WordedError } from "../runtime/errors.js";
import { message } from "../shared/widgets.js";
import { decimal, say, sentence } from "../shared/words.js";
import { MissingValue, NotCounted, Refusal } from "./state/errors.js";
import { termsOf } from "./state/fractions.js";
import { Unreadable } from "./state/saved.js";

const LONGEST_FRACTION = 25;

/**
 * @param {number} number
 * @param {number} mostPlaces
 */
export const withPercentSign = (number, mostPlaces) =>
  say("percent", { number: decimal(number, mostPlaces) });

/**
 * "0%" and "100%" are kept for what is impossible and what is certain.
 * @param {string} chance
 */
export function percent(chance) {
  const { top, bottom } = termsOf(chance);
  if (top === 0n || top === bottom) return withPercentSign(top === 0n ? 0 : 100, 0);
  if (top * 10_000n < bottom) return `<\u00a0${withPercentSign(0.01, 2)}`;
  if (top * 10_000n > bottom * 9_999n) return `>\u00a0${withPercentSign(99.99, 2)}`;
  const places = top * 100n < bottom || top * 100n > bottom * 99n ? 2 : 1;
  const scale = 10n ** BigInt(places);
  const rounded = (200n * scale * top + bottom) / (2n * bottom);
  return withPercentSign(Number(rounded) / Number(scale), places);
}

/** @param {number} mean */
export function averageText(mean) {
  // Adding zero turns -0 into 0.
  return say("average", { number: decimal(Math.round(mean * 10) / 10 + 0, 1) });
}

/**
 * Whether a fraction is short enough to be read.
 * @param {string} chance
 */
export function isShort(chance) {
  return chance.length <= LONGEST_FRACTION;
}

/**
 * An error that we do not expect goes to the console, and the reader is told to reload.
 * @param {unknown} error
 */
export function errorText(error) {
  if (error instanceof Unreadable) return say(error.reason, error.details);
  if (error instanceof MissingValue) return sentence(say("needs-value", { label: error.label }));
  if (error instanceof Refusal || error instanceof NotCounted || error instanceof WordedError)
    return sentence(error.message);
  console.error(error);
  return say("failed");
}

/** @param {unknown} error */
export function errorMessage(error) {
  return message(errorText(error));
}

/**
 * Names the saved values that the sheet no longer takes. Null if there are none.
 * @param {Character} character
 */
export function unfitText({ name, values, unfit }) {
  const labels = unfit.map((field) => values[field].label).join(", ");
  return labels ? say("unfit", { name, labels }) : null;
}

/**
 * A sheet with nothing to learn keeps favourites, and not a spellbook.
 * @param {Player} player
 * @param {"title" | "add" | "remove" | "only"} phrase
 */
export function spellbookText({ sheet, name }, phrase) {
  return say(`${Object.keys(sheet.lists).length ? "spellbook" : "favourites"}-${phrase}`, { name });
}
