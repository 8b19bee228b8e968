// The book's interactive half: calculators, characters and cards.

import { fill } from "../book/dom.js";
import { onList } from "../book/lists.js";
import { startCalculators } from "./calculator.js";
import { startCards } from "./cards.js";
import { startCharacterBar } from "./character-bar.js";
import { startCharactersPage } from "./characters-page.js";
import { startFormulas } from "./formulas.js";
import { problemText } from "./game.js";
import { startList } from "./lists.js";
import { startEntryTools } from "./spellbook.js";
import { message } from "./widgets.js";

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
