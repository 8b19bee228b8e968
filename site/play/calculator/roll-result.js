// One roll of a rule: its outputs, its dice, its working, and what it did to a character.
/** @import { RuleEntry, StoredTraceLine, ThrownDie } from "../../runtime/types.js" */
/** @import { Child } from "../../shared/dom.js" */
/** @import { Game, Values } from "../state/game.js" */
/** @import { Change, Player } from "../state/player.js" */
import { fill, make } from "../../shared/dom.js";
import { button } from "../../shared/widgets.js";
import { labelled, say } from "../../shared/words.js";
import { diceList, figureList } from "../dice/results.js";
import { headlineOf, outputsOf } from "../state/outputs.js";

const LONGEST_OPEN_TRACE = 14;
const DEEPEST_INDENT = 4;

/** @param {StoredTraceLine[]} trace */
function working(trace) {
  if (!trace.length) return null;
  const lines = trace.map(({ label, text, depth }) => {
    const line = make("li", {}, make("span", { class: "trace-label" }, label), " ", make("span", {}, text));
    line.style.setProperty("--depth", String(Math.min(depth, DEEPEST_INDENT)));
    return line;
  });
  return make(
    "details",
    { class: "play-fold", open: trace.length <= LONGEST_OPEN_TRACE },
    make("summary", {}, say("working")),
    make("ol", { class: "trace" }, lines),
  );
}

/**
 * @param {Player} player
 * @param {Change[]} changes
 * @param {() => void} undo
 */
export function changesNote({ game, name }, changes, undo) {
  const texts = changes.map(
    ({ declared, before, after }) =>
      `${game.text(declared.label)} ${game.show(before, declared)} → ${game.show(after, declared)}`,
  );
  const summary = make("span", {}, labelled(name, texts.join(", ")));
  const note = make("p", { class: "roll-changes", tabindex: -1 }, summary, button(say("undo"), onUndo));
  function onUndo() {
    undo();
    fill(note, make("s", {}, summary), say("undone"));
    note.focus({ preventScroll: true });
  }
  return note;
}

/**
 * @param {Game} game
 * @param {RuleEntry} rule
 * @param {Values} inputs
 * @param {{outputs: Values, dice: ThrownDie[], trace: StoredTraceLine[]}} rolled
 * @param {Child} note What the roll changed.
 */
export function rollResult(game, rule, inputs, { outputs, dice, trace }, note) {
  const figures = rule.outputs
    .filter((name) => outputs[name] !== null)
    .map(outputsOf(game, rule, inputs))
    .map(({ name, label, showValue }) => ({ name, label, text: showValue(outputs[name]) }));
  const lead = figures.find(({ name }) => name === headlineOf(rule));
  const verdict =
    lead &&
    make(
      "p",
      { class: outputs[lead.name] ? "verdict yes" : "verdict no", "data-output": lead.name },
      labelled(lead.label, lead.text),
    );
  return make(
    "div",
    { class: "roll-result" },
    make("div", { class: "roll-head" }, verdict, diceList(dice)),
    figureList(figures.filter((figure) => figure !== lead)),
    note,
    working(trace),
  );
}
