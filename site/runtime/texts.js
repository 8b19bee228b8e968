// Words in several languages: an author's texts, and the phrases of our own catalogues.
import { own } from "./objects.js";

/** @import { Translations } from "./types.js" */

/**
 * A catalogue gives, for each language, a template or a pair of them: the singular, then the plural.
 * @typedef {{readonly [lang: string]: string | readonly string[]}} Templates
 */

/**
 * A text in `lang`, else in the first language that it has.
 * @param {Translations} text
 * @param {string} lang
 */
export function translate(text, lang) {
  return own(text, lang) ?? Object.values(text)[0] ?? "";
}

/**
 * French keeps the singular for anything below two, and English only for one.
 * @param {number} count
 * @param {string} lang
 */
export function isSingular(count, lang) {
  return lang === "fr" ? Math.abs(count) < 2 : Math.abs(count) === 1;
}

/**
 * A catalogue's phrase with its details. The detail called `count` chooses within a pair.
 * @param {Templates} templates
 * @param {string} lang
 * @param {{readonly [name: string]: unknown}} [details]
 * @returns {string}
 */
export function fill(templates, lang, details = {}) {
  const known = Object.hasOwn(templates, lang) ? lang : "en";
  let template = templates[known];
  if (typeof template !== "string") {
    if (typeof details.count !== "number") throw new TypeError(`"${template[1]}" needs a count`);
    template = template[isSingular(details.count, known) ? 0 : 1];
  }
  // As in Python, a doubled brace stands for one.
  return template.replace(/\{\{|\}\}|\{(\w+)\}/g, (found, name) => {
    if (name === undefined) return found[0];
    if (!Object.hasOwn(details, name)) throw new TypeError(`"${template}" needs ${found}`);
    return String(details[name]);
  });
}
