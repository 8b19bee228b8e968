// The book's interactive half: calculators, characters and cards.

import { fill } from "../shared/dom.js";
import { onList } from "../book/lists/list.js";
import { startCalculators } from "./calculator/calculator.js";
import { startCards } from "./cards/cards.js";
import { startCharacterBar } from "./characters/character-bar.js";
import { startCharactersPage } from "./characters/characters-page.js";
import { startFormulas } from "./formulas.js";
import { problemText } from "./state/game.js";
import { startList } from "./lists.js";
import { startEntryTools } from "./characters/entry-tools.js";
import { message } from "../shared/widgets.js";

function within(selector, begin) {
  const holder = document.querySelector(selector);
  if (holder) begin(holder).catch((error) => fill(holder, message(problemText(error))));
}

export function start() {
  const { entry } = document.documentElement.dataset;
  startCalculators();
  within("[data-character-bar]", startCharacterBar);
  within("[data-characters]", startCharactersPage);
  within("[data-cards]", startCards);
  startFormulas();
  if (entry) startEntryTools(entry);
  onList(startList);
}
