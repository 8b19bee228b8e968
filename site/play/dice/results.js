// The pieces that odds and rolls are shown with.
/** @import { ThrownDie } from "../../runtime/types.js" */
import { make } from "../../shared/dom.js";
import { say } from "../../shared/words.js";

const MOST_DICE_SHOWN = 60;

/**
 * Labelled values, side by side.
 * @param {{name: string, label: string, text: string}[]} figures
 */
export function figureList(figures) {
  if (!figures.length) return null;
  const items = figures.map(({ name, label, text }) =>
    make("div", { "data-output": name }, make("dt", {}, label), make("dd", {}, text)),
  );
  return make("dl", { class: "play-figures" }, items);
}

/** @param {ThrownDie[]} dice */
export function diceList(dice) {
  if (!dice.length) return null;
  const items = dice
    .slice(0, MOST_DICE_SHOWN)
    .map(({ sides, face }) =>
      make("li", {}, make("small", {}, `d${sides} `), make("strong", {}, String(face))),
    );
  const unshown = dice.length - items.length;
  return make(
    "ul",
    { class: "dice", "aria-label": say("dice") },
    items,
    unshown > 0 && make("li", {}, `+${unshown}`),
  );
}
