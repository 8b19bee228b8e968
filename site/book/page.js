// The frame of every page: theme, language, menu and printing.
import { pageEntry } from "../shared/addresses.js";
import { find, findAll, targetWithin } from "../shared/dom.js";
import { readItem, writeItem } from "../shared/storage.js";
import { goToRankedSection, placeInTranslation } from "./sections.js";

const THEME_KEY = "sortilege.theme.1";
const LANGUAGE_KEY = "sortilege.language.1";
const page = document.documentElement;

/** @param {string} selector */
function findLinks(selector) {
  return findAll(selector).filter((element) => element instanceof HTMLAnchorElement);
}

function startTheme() {
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");
  find("[data-theme-switch]")?.addEventListener("click", () => {
    const systemTheme = prefersDark.matches ? "dark" : "light";
    const theme = (page.dataset.theme || systemTheme) === "dark" ? "light" : "dark";
    // Coming back to the system's theme means following it again.
    page.dataset.theme = theme === systemTheme ? "" : theme;
    writeItem(THEME_KEY, page.dataset.theme);
  });
}

/** @param {HTMLAnchorElement[]} links */
function openInReadersLanguage(links) {
  const offered = [page.lang, ...links.map((link) => link.hreflang)];
  const liked = [
    readItem(LANGUAGE_KEY),
    ...navigator.languages.flatMap((code) => [code, code.split("-")[0]]),
  ];
  const best = liked.find((code) => code !== null && offered.includes(code));
  const bestLink = links.find((link) => link.hreflang === best);
  if (bestLink) location.replace(bestLink.href);
}

function startLanguages() {
  const links = findLinks(".languages a");
  for (const link of links) {
    const keepPlace = () => Object.assign(link, { search: location.search, hash: placeInTranslation() });
    for (const type of ["pointerdown", "focus", "click"]) link.addEventListener(type, keepPlace);
    link.addEventListener("click", () => writeItem(LANGUAGE_KEY, link.hreflang));
  }
  const isFrontPage = page.dataset.root === "./";
  if (isFrontPage) openInReadersLanguage(links);
}

function startMenu() {
  const section = findLinks(".trail a").at(-1);
  for (const link of findLinks(".menu a")) {
    if (link.pathname === location.pathname && !link.hash) link.setAttribute("aria-current", "page");
    else if (pageEntry && link.href === section?.href) link.setAttribute("aria-current", "true");
  }
  const menu = find(".menu");
  menu?.addEventListener("click", (event) => {
    // An older browser has no popovers.
    if (targetWithin(event, "a")) menu.togglePopover?.(false);
  });
}

export function startPage() {
  startTheme();
  startLanguages();
  goToRankedSection();
  startMenu();
  for (const button of findAll("[data-print]")) button.addEventListener("click", () => print());
}
