// Tells dice from the name of an entry, and from what other dice rollers would read in another way.
import { UnknownEntry } from "../errors.js";

const WORD = /\p{L}+/gu;
// Our own words, then those that other rollers put after a die.
const DICE_WORD = new RegExp(
  "^(?:x?(?:d|df(?:[kd][hl])?|floor|ceil|round|abs|min|max|explode|reroll)|[kd][hl]|x|range|on|times" +
    "|r[or]?|c[sf]|[kbwesfpt])$",
);
const OTHER_ROLLERS = new RegExp(
  "(?<![0-9])([0-9]{0,4}d([0-9]{1,4}))(r[or]?|[kdbwe]|x(?![\\s0-9(d.])|!!?(?=[<>0-9]))([<>]?=?)([0-9]{0,4})" +
    "(?![a-z0-9])",
);
const RANGE = /^([0-9]{1,9})-([0-9]{1,9})$/;
/** @type {{[word: string]: string}} */
const KEEPS = { k: "kh", b: "kh", w: "kl", d: "dl" };
const MOST_FACES_LISTED = 4;

/**
 * Whether a text in lower case has a figure or a die, and no word that could be a name.
 * @type {(text: string) => boolean}
 */
export function looksLikeDice(text) {
  return /[0-9]|d[%f]/.test(text) && (text.match(WORD) ?? []).every((word) => DICE_WORD.test(word));
}

/** @type {(text: string) => void} */
export function refuseOtherNotations(text) {
  const found = OTHER_ROLLERS.exec(text);
  if (found) throw new UnknownEntry("foreign-notation", { found: found[0], spelling: ourSpelling(found) });
  const [, low, high] = (RANGE.exec(text) ?? []).map(Number);
  if (low < high) {
    const dice = `1d${high - low + 1}${[" - 1", ""][low] ?? ` + ${low - 1}`}`;
    throw new UnknownEntry("ambiguous-notation", { found: text, first: dice, second: `${low} - ${high}` });
  }
}

/**
 * Rollers differ on whether `<3` takes in 3, so the faces are spelled out.
 * @type {(found: string[]) => string}
 */
function ourSpelling([, dice, sides, word, sign, digits]) {
  if (word in KEEPS) return `${dice}${KEEPS[word]}${digits || 1}`;
  const [top, rerolls] = [Number(sides), word.startsWith("r")];
  const face = digits ? Number(digits) : rerolls ? 1 : top;
  /** @type {{[sign: string]: number[]}} */
  const ends = { "<": [1, face - 1], "<=": [1, face], ">": [face + 1, top], ">=": [face, top] };
  const [low, high] = ends[sign] ?? [face, face];
  const listed = Array.from({ length: high - low + 1 }, (_, position) => low + position);
  const faces = high - low < MOST_FACES_LISTED ? `[${listed.join(", ")}]` : `range(${low}, ${high})`;
  if (!rerolls) return `explode(${dice}, on=${faces})`;
  return `reroll(${dice}, on=${faces}, times=${word === "ro" ? 1 : 9})`;
}
