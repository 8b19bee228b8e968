// One roll of a rule: its outputs, its dice, its working, and what it did to a character.
/** @import { Step } from "../../runtime/scene/scene.mjs" */
/** @import { Roll } from "../../runtime/sortilege.mjs" */
/** @import { RuleEntry, Stored } from "../../runtime/types.js" */
/** @import { Child } from "../../shared/dom.js" */
/** @import { Game, Values } from "../state/game.js" */
/** @import { Output } from "../state/outputs.js" */
import { own } from "../../runtime/objects.js";
import { fill, make } from "../../shared/dom.js";
import { button } from "../../shared/widgets.js";
import { labelled, say } from "../../shared/words.js";
import { diceList, figureList, working } from "../dice/results.js";
import { headlineOf, outputsOf } from "../state/outputs.js";

const LONGEST_OPEN_TRACE = 14;

/**
 * @param {string} name
 * @param {Step} step
 * @param {() => boolean} undo It gives false if something has changed since.
 */
export function changesNote(name, { changes }, undo) {
  const texts = changes.filter(({ quiet, type }) => !quiet && type !== "offer").map((change) => change.text);
  if (!texts.length) return null;
  const summary = make("span", {}, texts.join(" · "));
  const undoButton = button(say("undo"), onUndo);
  const note = make("p", { class: "roll-changes", tabindex: -1 }, summary, undoButton);
  function onUndo() {
    if (undo()) fill(note, make("s", {}, summary), say("undone"));
    else fill(note, summary, undoButton, make("small", {}, say("cannot-undo", { name })));
    note.focus({ preventScroll: true });
  }
  return note;
}

/**
 * Records have commas of their own, so a list of them takes a line for each.
 * @param {Game} game
 * @param {Output} output
 * @param {Stored} value
 * @returns {Child}
 */
function valueText(game, { declared, showValue }, value) {
  if (declared.type !== "list" || declared.of.type !== "record" || !value.length) return showValue(value);
  const lines = Array.from(value, (item) => make("li", {}, game.show(item, declared.of)));
  return make("ul", {}, lines);
}

/**
 * @param {Game} game
 * @param {RuleEntry} rule
 * @param {Values} inputs
 * @param {Roll & {headline?: string}} rolled A step of a scene brings its own headline.
 * @param {Child} note What the roll changed.
 */
export function rollResult(game, rule, inputs, { outputs, dice, trace, headline }, note) {
  const figures = rule.outputs
    .filter((name) => own(outputs, name) !== null)
    .map(outputsOf(game, rule, inputs))
    .map((output) => ({ ...output, text: valueText(game, output, outputs[output.name]) }));
  const lead = figures.find(({ name }) => name === headlineOf(game, rule));
  const value = lead && outputs[lead.name];
  const text = headline ?? (lead && labelled(lead.label, lead.showValue(value)));
  const tone = typeof value === "boolean" && dice.length > 0 ? (value ? "yes" : "no") : "";
  const verdict = text && make("p", { class: `verdict ${tone}`, "data-output": lead?.name }, text);
  return make(
    "div",
    { class: "roll-result" },
    make("div", { class: "roll-head" }, verdict, diceList(dice)),
    figureList(figures.filter((figure) => figure !== lead)),
    note,
    working(trace, trace.length <= LONGEST_OPEN_TRACE),
  );
}
