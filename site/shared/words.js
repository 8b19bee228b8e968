// The page's language, and the phrases of the pages' scripts in it.
import { fill } from "../runtime/texts.js";
import bookWords from "./words.json" with { type: "json" };
import calculatorWords from "./words-calculators.json" with { type: "json" };
import characterWords from "./words-characters.json" with { type: "json" };
import tableWords from "./words-table.json" with { type: "json" };

const catalogue = { ...bookWords, ...calculatorWords, ...characterWords, ...tableWords };

/** @typedef {keyof typeof catalogue} PhraseKey */

export const lang = document.documentElement.lang;
// A pack may be in any language, but our own phrases are only in these two.
const phraseLang = lang.split("-")[0] === "fr" ? "fr" : "en";

export const alphabetically = new Intl.Collator(lang, { numeric: true }).compare;

/**
 * @param {PhraseKey} key
 * @param {Record<string, string | number>} details
 */
export function say(key, details = {}) {
  return fill(catalogue[key], phraseLang, details);
}

/**
 * A whole number with its thousands set apart.
 * @param {number} number
 */
export function grouped(number) {
  return number.toLocaleString(lang);
}

/**
 * For a count that may run to thousands. The plural shows it as `number`, with its thousands set apart.
 * @param {PhraseKey} key
 * @param {number} count
 */
export function sayCount(key, count) {
  return say(key, { count, number: grouped(count) });
}

/**
 * "Power: 3", with the language's own punctuation.
 * @param {string} label
 * @param {string} value
 */
export function labelled(label, value) {
  return say("labelled", { label, value });
}

/**
 * @param {number} number
 * @param {number} mostPlaces
 */
export function decimal(number, mostPlaces) {
  return number.toLocaleString(phraseLang, { maximumFractionDigits: mostPlaces });
}

/**
 * With a capital and a full stop.
 * @param {string} text
 */
export function sentence(text) {
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.!?…]$/.test(text) ? "" : ".");
}
