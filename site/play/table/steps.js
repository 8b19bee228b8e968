// The steps of a scene, as the log tells them.
/** @import { Step } from "../../runtime/scene/scene.mjs" */
import { fill, make } from "../../shared/dom.js";
import { button } from "../../shared/widgets.js";
import { say } from "../../shared/words.js";
import { diceList, working } from "../dice/results.js";

const STEPS_AT_ONCE = 20;

/** @param {Step} step */
export function stepItem(step) {
  return make(
    "div",
    { class: "step" },
    make("p", { class: "step-title" }, step.title),
    make(
      "div",
      { class: "roll-head" },
      step.headline && make("p", { class: "step-headline" }, step.headline),
      // Initiative is thrown in the old order, and its title is in the new. The working has each die by name.
      step.type !== "order" && diceList(step.dice),
    ),
    step.overruled && make("p", { class: "step-overruled" }, step.overruled),
    step.changes.map(({ text, quiet, type }) => !quiet && make("p", { "data-change": type }, text)),
    working(step.trace, false),
  );
}

/**
 * The latest first.
 * @param {Step[]} steps
 */
export function stepList(steps) {
  const list = make("ol", { class: "scene-log", reversed: true });
  const more = button(say("show-more"), drawMore);
  function drawMore() {
    const shown = steps.toReversed().slice(0, list.children.length + STEPS_AT_ONCE);
    fill(
      list,
      shown.map((step) => make("li", {}, stepItem(step))),
    );
    more.hidden = shown.length === steps.length;
  }
  drawMore();
  return [list, more];
}
