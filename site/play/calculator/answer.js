// What a calculator shows of the odds: a headline, the figures that are certain, and a chart for the rest.
/** @import { Declaration, RuleEntry } from "../../runtime/types.js" */
/** @import { Child } from "../../shared/dom.js" */
/** @import { Chances, Game, Values } from "../state/game.js" */
/** @import { Output } from "../state/outputs.js" */
import { own } from "../../runtime/objects.js";
import { make } from "../../shared/dom.js";
import { say } from "../../shared/words.js";
import { figureList } from "../dice/results.js";
import { toFloat } from "../state/fractions.js";
import { chanceOfYes, headlineOf, outputsOf, rollsDice } from "../state/outputs.js";
import { isShort, percent } from "../wording.js";
import { chart } from "./chart.js";

// How the odds spell an absent value.
const ABSENT = "null";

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

/** @param {Declaration} declared */
const isNumeric = ({ type }) => type === "integer" || type === "number";

/**
 * Choices go in the author's order and numbers rise. Other values stay as they come.
 * @param {string} key
 * @param {Declaration} declared
 */
function rankOf(key, declared) {
  if (declared.type === "choice") return declared.options.findIndex((option) => option.id === key);
  return isNumeric(declared) && key !== ABSENT ? toFloat(key) : 2 ** 53;
}

/**
 * @param {Output} output
 * @param {Chances} chances
 */
function chartOf({ name, label, declared, showKey }, chances) {
  const isOnScale = isNumeric(declared) && !Object.hasOwn(chances, ABSENT);
  const outcomes = Object.keys(chances)
    .sort((first, second) => rankOf(first, declared) - rankOf(second, declared))
    .map((key) => ({ text: showKey(key), chance: chances[key], number: isOnScale ? toFloat(key) : null }));
  return chart(name, label, outcomes);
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
 * @returns {{summary: Child, details: Child}}
 */
export function answerOf(game, rule, inputs, odds) {
  const lead = headlineOf(rule);
  const outputNamed = outputsOf(game, rule, inputs);
  const names = Object.keys(odds).filter((name) => name !== lead);
  const certain = [];
  const charts = [];
  for (const output of names.flatMap((name) => withMeasureJoined(name, odds, outputNamed))) {
    const keys = Object.keys(odds[output.name]);
    if (keys.length > 1) charts.push(chartOf(output, odds[output.name]));
    else if (keys.length === 1 && keys[0] !== ABSENT)
      certain.push({ ...output, text: output.showKey(keys[0]) });
  }
  if (lead === undefined && certain.length) return { summary: figureList(certain), details: charts };
  // With nothing else to lead with, the first chart is the answer.
  if (lead === undefined)
    return { summary: charts[0] ?? make("p", {}, say("nothing")), details: charts.slice(1) };
  // Beside a headline go only the figures that no die could change, so that it keeps its size as the inputs
  // move.
  const rolled = certain.filter(({ name }) => own(rule.steps, name.split(".")[0])?.dice);
  const unrolled = certain.filter((figure) => !rolled.includes(figure));
  return {
    summary: [headline(rule, outputNamed(lead), odds[lead]), figureList(unrolled)],
    details: [figureList(rolled), charts],
  };
}
