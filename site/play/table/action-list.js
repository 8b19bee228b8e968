// What one character can do now, and the answers that the others are offered.
/** @import { Action, Step } from "../../runtime/scene/scene.mjs" */
/** @import { Child } from "../../shared/dom.js" */
/** @import { Screen } from "./screen.js" */
import { make } from "../../shared/dom.js";
import { button, fold } from "../../shared/widgets.js";
import { say, sentence } from "../../shared/words.js";
import { openAction } from "./action-form.js";

/**
 * @param {Screen} screen
 * @param {string} name
 * @param {Action} action
 * @param {string} label
 */
function actionButton(screen, name, action, label) {
  const detail = action.unavailable && make("small", {}, sentence(action.unavailable.message));
  const onPress = () => screen.orReport(() => openAction(screen, name, action));
  const attributes = {
    class: action.offered ? "primary" : "",
    "data-action": action.id,
    "data-key": label,
  };
  return button([make("span", {}, label), " ", detail], onPress, attributes);
}

/**
 * Those who have been offered an action since the turn last passed.
 * @param {Step[]} log
 */
function offeredThisTurn(log) {
  const start = log.map((step) => step.type).lastIndexOf("turn");
  const changes = log.slice(Math.max(start, 0)).flatMap((step) => step.changes);
  return new Set(changes.filter((change) => change.type === "offer").map((change) => change.character));
}

/**
 * @param {Screen} screen
 * @param {string} name
 * @returns {Child}
 */
export function actionList(screen, name) {
  const scene = screen.table.scene();
  const actions = scene.actions(name).filter((action) => action.offered || !action.offered_only);
  const buttonFor = (/** @type {Action} */ action) => actionButton(screen, name, action, action.label);
  const open = actions.filter((action) => !action.unavailable).map(buttonFor);
  const closed = actions.filter((action) => action.unavailable).map(buttonFor);
  // A blow may call for an answer from its target, who should not have to be picked first.
  // What waits from an earlier turn is left for that character's own list.
  const answers = [...offeredThisTurn(scene.log)]
    .filter((other) => other !== name && scene.names.includes(other))
    .flatMap((other) =>
      scene
        .actions(other)
        .filter((action) => action.offered && !action.unavailable)
        .map((action) =>
          actionButton(screen, other, action, say("action-of", { name: other, action: action.label })),
        ),
    );
  const closedFold = fold(
    say("closed-actions", { count: closed.length }),
    make("div", { class: "action-grid closed" }, closed),
  );
  closedFold.open = !open.length;
  return [
    make("div", { class: "action-grid" }, answers),
    make("h2", {}, say("actions-of", { name })),
    make("div", { class: "action-grid" }, open),
    closed.length > 0 && closedFold,
  ];
}
