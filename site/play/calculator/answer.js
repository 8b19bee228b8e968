// What a calculator shows of the odds: a headline, the figures that are certain, and a chart for the rest.
/** @import { RuleEntry } from "../../runtime/types.js" */
/** @import { Child } from "../../shared/dom.js" */
/** @import { Chances, Game, Values } from "../state/game.js" */
/** @import { Output } from "../state/outputs.js" */
import { own } from "../../runtime/objects.js";
import { make } from "../../shared/dom.js";
import { say } from "../../shared/words.js";
import { figureList } from "../dice/results.js";
import { ABSENT, chanceOfYes, headlineOf, outputsOf, outputType, rollsDice } from "../state/outputs.js";
import { isShort, percent } from "../wording.js";
import { chart } from "./chart.js";

/** @param {string} chance */
function exactNote(chance) {
  if (chance === "0") return make("span", { class: "headline-note impossible" }, say("no-chance"));
  if (chance === "1") return make("span", { class: "headline-note" }, say("certain"));
  if (isShort(chance)) return make("span", { class: "headline-note", "data-fraction": true }, chance);
  const fraction = make("span", { "data-fraction": true }, chance);
  return make("details", { class: "headline-note" }, make("summary", {}, say("exact-fraction")), fraction);
}

/**
 * @param {RuleEntry} rule
 * @param {Output} output
 * @param {Chances} chances
 */
function headline(rule, { name, label }, chances) {
  const chance = chanceOfYes(chances);
  const figure = rollsDice(rule) ? percent(chance) : say(chance === "1" ? "true" : "false");
  return make(
    "div",
    { class: "headline", "data-output": name },
    make("span", { class: "headline-label" }, label),
    make("strong", { class: "headline-figure" }, figure),
    rollsDice(rule) && exactNote(chance),
  );
}

/**
 * The odds give a measure's amount and unit apart. With a single unit, they read better as one output: this
 * gives it for one of the two parts, and nothing for the other. Any other part is given as it is.
 * @param {string} name
 * @param {Record<string, Chances>} odds
 * @param {(name: string) => Output} outputNamed
 * @returns {Output[]}
 */
function withMeasureJoined(name, odds, outputNamed) {
  const part = outputNamed(name);
  const whole = name.includes(".") ? outputNamed(name.slice(0, name.lastIndexOf("."))) : null;
  if (whole?.declared.type !== "measure") return [part];
  const units = Object.keys(odds[`${whole.name}.unit`]).filter((unit) => unit !== ABSENT);
  if (units.length > 1) return [part];
  const isKeyword = Object.keys(odds[`${whole.name}.amount`]).every((amount) => amount === ABSENT);
  if (name !== `${whole.name}.${isKeyword ? "unit" : "amount"}`) return [];
  /** @param {string} key */
  const showKey = (key) =>
    whole.showValue(key === ABSENT ? null : { amount: isKeyword ? null : key, unit: units[0] });
  return [{ ...part, label: whole.label, showKey }];
}

/**
 * `summary` goes above the inputs, and `details` below them.
 * @param {Game} game
 * @param {RuleEntry} rule
 * @param {Values} inputs
 * @param {Record<string, Chances>} odds
 * @param {Map<string, string>} present For an output that a roll would write to the sheet, what is there now.
 * @returns {{summary: Child, details: Child}}
 */
export function answerOf(game, rule, inputs, odds, present) {
  const named = headlineOf(game, rule);
  const lead = named && outputType(rule, named).type === "boolean" ? named : undefined;
  const outputNamed = outputsOf(game, rule, inputs);
  const others = Object.keys(odds).filter((name) => name !== named);
  const names = named && !lead && Object.hasOwn(odds, named) ? [named, ...others] : others;
  const certain = [];
  const charts = [];
  for (const output of names.flatMap((name) => withMeasureJoined(name, odds, outputNamed))) {
    const keys = Object.keys(odds[output.name]);
    const now = present.get(output.name);
    const label = now === undefined ? output.label : say("with-present", { label: output.label, value: now });
    if (keys.length > 1) charts.push(chart({ ...output, label }, odds[output.name]));
    else if (keys.length === 1 && keys[0] !== ABSENT)
      certain.push({ name: output.name, label, text: output.showKey(keys[0]) });
  }
  if (lead === undefined && !charts.length && !certain.length)
    return { summary: make("p", {}, say("nothing")), details: null };
  // With no yes or no to lead with, the first chart is the answer.
  if (lead === undefined) return { summary: [charts[0], figureList(certain)], details: charts.slice(1) };
  // Beside a headline go only the figures that no die could change, so that it keeps its size as the inputs
  // move.
  const rolled = certain.filter(({ name }) => own(rule.steps, name.split(".")[0])?.dice);
  const unrolled = certain.filter((figure) => !rolled.includes(figure));
  return {
    summary: [headline(rule, outputNamed(lead), odds[lead]), figureList(unrolled)],
    details: [figureList(rolled), charts],
  };
}
