// The language of the editor, and its phrases.
import { fill } from "../runtime/texts.js";
import { recall, remember } from "./memory.js";
import catalogue from "./words.json" with { type: "json" };

const page = document.documentElement;
const wanted = recall("localStorage", "lang") ?? page.dataset.lang ?? navigator.language;

export const lang = String(wanted).startsWith("fr") ? "fr" : "en";
export const otherLang = lang === "fr" ? "en" : "fr";
export const alphabetically = new Intl.Collator(lang, { numeric: true }).compare;
page.lang = lang;

/**
 * @param {keyof typeof catalogue} key
 * @param {Record<string, string | number>} details
 */
export function say(key, details = {}) {
  return fill(catalogue[key], lang, details);
}

export function switchLanguage() {
  remember("localStorage", "lang", otherLang);
  location.reload();
}
