// What the GM does to the whole scene: initiative, time, moments, and files.
/** @import { Character } from "../state/saved.js" */
/** @import { Screen } from "./screen.js" */
import { fill, make } from "../../shared/dom.js";
import { objectIn } from "../../shared/json.js";
import { button, checkbox, textInput } from "../../shared/widgets.js";
import { say } from "../../shared/words.js";
import { addCharacters, loadButton, saveFile, undoNotice } from "../characters/keeping.js";
import { FILE_MARK } from "../state/saved.js";
import { group } from "./chips.js";
import { join } from "./joining.js";

/** @type {["one-minute" | "ten-minutes" | "one-hour" | "eight-hours", string][]} */
const USUAL_TIMES = [
  ["one-minute", "1 minute"],
  ["ten-minutes", "10 minutes"],
  ["one-hour", "1 hour"],
  ["eight-hours", "8 hours"],
];

/** @param {Screen} screen */
export function saveScene({ table }) {
  saveFile(`${say("scene-file")} ${new Date().toLocaleDateString("sv")}`, table.text() ?? "");
}

/**
 * @param {Screen} screen
 * @param {string} [text] A saved scene. Without one, the table is cleared.
 */
export function replaceScene(screen, text) {
  const undo = screen.table.replace(text);
  screen.drawer.close();
  fill(screen.notices, undoNotice(say(text ? "scene-loaded" : "scene-cleared"), undo));
}

/**
 * They join one at a time, since each may have to wait for the GM's dice.
 * @param {Screen} screen
 * @param {{character: Character}[]} waiting
 * @param {HTMLElement} note It is shown once they are all there.
 */
function joinAll(screen, [first, ...others], note) {
  screen.drawer.close();
  if (first) join(screen, first.character, () => joinAll(screen, others, note));
  else fill(screen.notices, note);
}

/**
 * A scene takes the place of this one, and the characters of a file join it.
 * @param {Screen} screen
 * @param {string} text
 */
async function load(screen, text) {
  if (objectIn(text).sortilege !== FILE_MARK) replaceScene(screen, text);
  else {
    const { playable, note } = addCharacters(screen.state, screen.game, text);
    joinAll(screen, playable, note);
  }
  return null;
}

/** @param {Screen} screen */
function timeForm(screen) {
  const title = say("pass-time");
  /** @param {string} duration */
  const pass = (duration) => screen.take(title, (scene, dice) => scene.passTime(duration, dice));
  const typed = textInput({
    required: true,
    "aria-label": say("other-time"),
    placeholder: say("other-time"),
  });
  const chips = USUAL_TIMES.map(([key, duration]) => button(say(key), () => pass(duration)));
  const submit = make("button", { class: "play-button", type: "submit" }, say("wait"));
  const form = make("form", { class: "play-row" }, typed, submit);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    pass(typed.value);
  });
  return group(title, make("div", { class: "table-chips" }, chips), form);
}

/**
 * False if no sheet at the table has initiative.
 * @param {Screen} screen
 */
export function initiativeButton(screen) {
  const scene = screen.table.scene();
  const hasInitiative = scene.names.some(
    (name) => screen.game.findSheet(scene.character(name).sheet)?.initiative,
  );
  return hasInitiative && screen.stepButton(say("roll-initiative"), (now, dice) => now.rollInitiative(dice));
}

/** @param {Screen} screen */
export function openSceneMenu(screen) {
  const { state, table, drawer } = screen;
  const scene = table.scene();
  const calls = [
    initiativeButton(screen),
    scene.moments.map(({ id, label }) => screen.stepButton(label, (now, dice) => now.moment(id, dice))),
  ];
  const ownDice = checkbox(say("always-own-dice"), screen.usesOwnDice(), (checked) =>
    state.characters.changeSettings({ ownDice: checked }),
  );
  const hasSteps = scene.names.length + scene.log.length > 0;
  const files = [
    hasSteps && button(say("save-one"), () => saveScene(screen)),
    loadButton((text) => load(screen, text), drawer.notices),
    hasSteps && button(say("clear-table"), () => replaceScene(screen)),
  ];
  drawer.open(say("scene"), [
    make("div", { class: "table-chips" }, calls),
    scene.names.length > 0 && timeForm(screen),
    ownDice.element,
    make("div", { class: "table-chips" }, files),
  ]);
}
