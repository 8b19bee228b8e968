// The pieces that odds and rolls are shown with.
/** @import { Die, TraceLine } from "../../runtime/sortilege.mjs" */
/** @import { Child } from "../../shared/dom.js" */
import { make } from "../../shared/dom.js";
import { fold } from "../../shared/widgets.js";
import { say } from "../../shared/words.js";

const MOST_DICE_SHOWN = 60;
const DEEPEST_INDENT = 4;

/**
 * Labelled values, side by side.
 * @param {{name: string, label: string, text: Child}[]} figures
 */
export function figureList(figures) {
  if (!figures.length) return null;
  const items = figures.map(({ name, label, text }) =>
    make("div", { "data-output": name }, make("dt", {}, label), make("dd", {}, text)),
  );
  return make("dl", { class: "play-figures" }, items);
}

/** @param {Die} die */
function dieItem({ sides, face, faces }) {
  if (faces) return make("li", {}, make("strong", {}, faces[face - 1]));
  return make("li", {}, make("small", {}, `d${sides} `), make("strong", {}, String(face)));
}

/** @param {Die[]} dice */
export function diceList(dice) {
  if (!dice.length) return null;
  const items = dice.slice(0, MOST_DICE_SHOWN).map(dieItem);
  const unshown = dice.length - items.length;
  return make(
    "ul",
    { class: "dice", "aria-label": say("dice") },
    items,
    unshown > 0 && make("li", {}, `+${unshown}`),
  );
}

/**
 * How a roll was worked out, step by step.
 * @param {TraceLine[]} trace
 * @param {boolean} isOpen
 */
export function working(trace, isOpen) {
  if (!trace.length) return null;
  const lines = trace.map(({ label, text, depth }) => {
    const line = make("li", {}, make("span", { class: "trace-label" }, label), " ", make("span", {}, text));
    line.style.setProperty("--depth", String(Math.min(depth, DEEPEST_INDENT)));
    return line;
  });
  const folded = fold(say("working"), make("ol", { class: "trace" }, lines));
  folded.open = isOpen;
  return folded;
}
