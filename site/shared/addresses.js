// Where the book's pages are, seen from this page.
import { lang } from "./words.js";

export const bookRoot = new URL(document.documentElement.dataset.root ?? "./", location.href).href;
export const languageRoot = `${bookRoot}${lang}/`;
/** The id of the entry whose page this is, if it is one. */
export const pageEntry = document.documentElement.dataset.entry;

/** @param {string} path An entry's id, or a page's path without its extension. */
export function pageUrl(path) {
  return `${languageRoot}${path}.html`;
}

/**
 * The id of the entry whose page a link leads to, if it is one.
 * @param {string} href
 */
export function entryAt(href) {
  const path = href.startsWith(languageRoot) ? href.slice(languageRoot.length) : "";
  return /^([\w-]+\/[\w-]+\/(?!index\.)[\w-]+)\.html(?:[?#]|$)/.exec(path)?.[1] ?? null;
}
