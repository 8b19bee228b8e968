// Formulas in the text: they show the values of the character in play, and those with dice roll on a tap.
/** @import { PlayState } from "../state/play-state.js" */
/** @import { Player } from "../state/player.js" */
import { find, findAll, targetWithin } from "../../shared/dom.js";
import { errorMessage } from "../wording.js";
import { closeTray, openTray } from "./tray.js";
import { FORMULA, fillFormulas, markOf } from "./values.js";

// Cards fill their own formulas, before they are measured.
const CARDS = "[data-cards]";
// So does the Table, for whoever acts. Its drawer would also cover the tray.
const FILLED_APART = `${CARDS}, .table-summaries`;

/** @param {Element} root */
function makeRollable(root) {
  for (const span of findAll(`${FORMULA}:not(.rollable)`, root)) {
    if (!markOf(span).dice || span.closest(`a, button, summary, ${FILLED_APART}`)) continue;
    span.classList.add("rollable");
    span.setAttribute("role", "button");
    span.tabIndex = 0;
  }
}

/**
 * @param {Event} event
 * @param {PlayState} state
 */
function rollTarget(event, state) {
  const span = targetWithin(event, `${FORMULA}.rollable`);
  if (!span) return;
  event.preventDefault();
  openTray(span, state).catch((error) => span.after(errorMessage(error)));
}

/** @param {PlayState} state */
export function startFormulas(state) {
  /** @type {Player | null} */
  let player = null;
  document.addEventListener("click", (event) => rollTarget(event, state));
  document.addEventListener(
    "keydown",
    (event) => ["Enter", " "].includes(event.key) && rollTarget(event, state),
  );
  // Previews and list rows arrive after the page.
  new MutationObserver((changes) => {
    for (const node of changes.flatMap((change) => [...change.addedNodes])) {
      if (!(node instanceof Element && node.isConnected && find(FORMULA, node)) || node.closest(FILLED_APART))
        continue;
      makeRollable(node);
      fillFormulas(node, player);
    }
  }).observe(document.body, { childList: true, subtree: true });
  makeRollable(document.body);
  state.onPlayer((inPlay) => {
    player = inPlay;
    closeTray();
    if (!find(CARDS)) fillFormulas(document.body, player);
  });
}
