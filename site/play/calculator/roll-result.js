// One roll of a rule: its outputs, its dice, its working, and what it did to a character.

import { fill, make } from "../../shared/dom.js";
import { figures, headlineOf } from "./answer.js";
import { edit } from "../state/characters.js";
import { outputWords, show, text } from "../state/game.js";
import { diceShown } from "../roller.js";
import { undone } from "../state/player.js";
import { button } from "../../shared/widgets.js";
import { say } from "../words.js";

const LONGEST_OPEN_TRACE = 14;

function working(trace) {
  if (!trace.length) return null;
  const line = (it) => {
    const item = make("li", null, make("span.trace-label", null, it.label), " ", make("span", null, it.text));
    item.style.setProperty("--depth", Math.min(it.depth ?? 0, 4));
    return item;
  };
  const summary = make("summary", null, say("working"));
  return make("details.play-fold", { open: trace.length <= LONGEST_OPEN_TRACE }, summary, make("ol.trace", null, trace.map(line)));
}

function changesShown(player, changes) {
  if (!changes.length) return null;
  const worded = ({ name, before, after }) => {
    const declared = player.sheet.fields[name];
    return `${text(declared.label)} ${show(before, declared)} → ${show(after, declared)}`;
  };
  const said = make("span", null, say("labelled", { label: player.name, value: changes.map(worded).join(", ") }));
  const element = make("p.roll-changes", { tabindex: -1 }, said, button(say("undo"), undo));
  function undo() {
    edit(player.id, (saved) => {
      for (const change of changes) saved.values[change.name] = undone(change, saved.values[change.name]);
    });
    fill(element, make("s", null, said), say("undone")).focus({ preventScroll: true });
  }
  return element;
}

export function rollResult(rule, inputs, rolled, player, changes) {
  const lead = headlineOf(rule);
  const parts = rule.outputs.map(outputWords(rule, inputs)).map((it) => ({ ...it, value: rolled.outputs[it.name] }));
  const worded = parts.filter((it) => it.value !== null).map((it) => ({ ...it, text: it.ofValue(it.value) }));
  const verdict = worded.find((it) => it.name === lead);
  return make(
    "div.roll-result",
    null,
    make(
      "div.roll-head",
      null,
      verdict && make(`p.verdict.${verdict.value ? "yes" : "no"}`, { "data-output": lead }, say("labelled", { label: verdict.label, value: verdict.text })),
      diceShown(rolled.dice),
    ),
    figures(worded.filter((it) => it !== verdict)),
    changesShown(player, changes),
    working(rolled.trace),
  );
}
