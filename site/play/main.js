// The book's interactive half: calculators, characters, the table and cards. Screens share nothing but a `PlayState`.
/** @import { ListHandle } from "../shared/list-handle.js" */
import { bookRoot, pageEntry } from "../shared/addresses.js";
import { loadCore, loadEntries, loadKind, loadNames } from "../shared/data.js";
import { fill, find, findAll } from "../shared/dom.js";
import { TextStorage } from "../shared/storage.js";
import { alphabetically, lang } from "../shared/words.js";
import { BackgroundCounter } from "./background-counter.js";
import { startCalculator } from "./calculator/calculator.js";
import { startCards } from "./cards/cards.js";
import { startCharacterBar } from "./characters/character-bar.js";
import { startCharactersPage } from "./characters/characters-page.js";
import { startEntryTools } from "./characters/entry-tools.js";
import { startTableRoll } from "./dice/table-roll.js";
import { startFormulas } from "./formulas/formulas.js";
import { startListTools } from "./list-tools.js";
import { PlayState } from "./state/play-state.js";
import { startJoinLink } from "./table/join-link.js";
import { startTablePage } from "./table/table-page.js";
import { errorMessage } from "./wording.js";

/**
 * Each screen fills the elements that the build left for it.
 * @type {[string, typeof startCards][]}
 */
const SCREENS = [
  ["[data-calculator]", startCalculator],
  ["[data-character-bar]", startCharacterBar],
  ["[data-characters]", startCharactersPage],
  ["[data-table]", startTablePage],
  ["[data-cards]", startCards],
];

/** @param {Promise<ListHandle | null>} pageList */
export function startPlay(pageList) {
  const counter = new BackgroundCounter();
  const loaders = { loadCore, loadEntries, loadKind, loadNames };
  const key = new URL(bookRoot).pathname;
  const book = { key, lang, alphabetically, ...loaders, count: counter.count.bind(counter) };
  const state = new PlayState(book, new TextStorage());
  for (const [selector, start] of SCREENS) {
    for (const holder of findAll(selector))
      start(holder, state).catch((error) => fill(holder, errorMessage(error)));
  }
  startFormulas(state);
  const title = find("[data-entry-tools]") ?? find("main h1");
  if (pageEntry && title) {
    startEntryTools(title, pageEntry, state);
    startJoinLink(title, pageEntry, state);
    startTableRoll(title, pageEntry, state);
  }
  pageList.then((list) => list && startListTools(list, state));
}
