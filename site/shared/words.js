// The page's language, and the book's own phrases in it.
import catalogue from "./words.json" with { type: "json" };

export const lang = document.documentElement.lang;
export const spoken = lang.split("-")[0] === "fr" ? "fr" : "en";
export const alphabetically = new Intl.Collator(lang, { numeric: true }).compare;

export function say(key, details = {}) {
  return catalogue[key][spoken].replace(/\{(\w+)\}/g, (_, name) => details[name].toLocaleString(lang));
}

export function sayCount(key, count) {
  return say(`${key}-${new Intl.PluralRules(spoken).select(count) === "one" ? "one" : "many"}`, { count });
}
