// What a calculator shows of the odds: a headline, the figures that are certain, and a chart for the rest.

import { make } from "../../shared/dom.js";
import { isShort, percent, toFloat } from "../chance.js";
import { chart } from "./chart.js";
import { outputWords } from "../state/game.js";
import { say } from "../words.js";

export function figures(items) {
  if (!items.length) return null;
  const figure = ({ name, label, text }) => make("div", { "data-output": name }, make("dt", null, label), make("dd", null, text));
  return make("dl.play-figures", null, items.map(figure));
}

export function headlineOf(rule) {
  const declared = (name) => rule.steps[name] ?? rule.inputs[name];
  return rule.outputs.find((name) => declared(name).type === "boolean");
}

export function rollsDice(rule) {
  return Object.values(rule.steps).some((step) => step.dice);
}

export function chanceOfYes(chances) {
  return chances.true ?? "0";
}

function fractionText(chance) {
  if (chance === "0") return make("span.headline-note.impossible", null, say("no-chance"));
  if (chance === "1") return make("span.headline-note", null, say("certain"));
  if (isShort(chance)) return make("span.headline-note", { "data-fraction": true }, chance);
  const whole = make("span", { "data-fraction": true }, chance);
  return make("details.headline-note", null, make("summary", null, say("exact-fraction")), whole);
}

function headline(rule, { name, label }, chances) {
  const chance = chanceOfYes(chances);
  const isChance = rollsDice(rule);
  return make(
    "div.headline",
    { "data-output": name },
    make("span.headline-label", null, label),
    make("strong.headline-figure", null, isChance ? percent(chance) : say(String(chance === "1"))),
    isChance && fractionText(chance),
  );
}

function charted({ name, label, declared, ofKey }, chances) {
  const onScale = ["integer", "number"].includes(declared.type) && !("null" in chances);
  const isNumeric = (key) => /^-?\d+(\/\d+)?$/.test(key);
  const place = (key) => declared.options?.findIndex((it) => it.id === key) ?? (isNumeric(key) ? toFloat(key) : 2 ** 53);
  const outcomes = Object.keys(chances)
    .sort((a, b) => place(a) - place(b))
    .map((key) => ({ text: ofKey(key), chance: chances[key], number: onScale ? toFloat(key) : undefined }));
  return chart(name, label, outcomes);
}

/** The odds give a measure's amount and unit apart. With a single unit, they read better as one output. */
function rejoined(parts, odds, wordsOf) {
  return parts.flatMap((part) => {
    const [, name, last] = /^(.*)\.(amount|unit)$/.exec(part.name) ?? [];
    const whole = name && wordsOf(name);
    if (whole?.declared?.type !== "measure") return [part];
    const units = Object.keys(odds[`${name}.unit`]).filter((it) => it !== "null");
    if (units.length > 1) return [part];
    const isKeyword = Object.keys(odds[`${name}.amount`]).every((it) => it === "null");
    if (last !== (isKeyword ? "unit" : "amount")) return [];
    const ofKey = (key) => whole.ofValue(key === "null" ? null : { amount: isKeyword ? null : key, unit: units[0] });
    return [{ ...part, label: whole.label, ofKey }];
  });
}

export function answer(rule, inputs, odds) {
  const lead = headlineOf(rule);
  const wordsOf = outputWords(rule, inputs);
  const others = rejoined(Object.keys(odds).filter((it) => it !== lead).map(wordsOf), odds, wordsOf);
  const keys = (part) => Object.keys(odds[part.name]);
  const certain = others
    .filter((it) => keys(it).length === 1 && keys(it)[0] !== "null")
    .map((it) => ({ ...it, text: it.ofKey(keys(it)[0]) }));
  const charts = others.filter((it) => keys(it).length > 1).map((it) => charted(it, odds[it.name]));
  const top = lead && headline(rule, wordsOf(lead), odds[lead]);
  // Beside a headline go the figures that no die could change, so that it keeps its size as the inputs move.
  const isSettled = (it) => !top || !rule.steps[it.name.split(".")[0]]?.dice;
  const rest = figures(certain.filter((it) => !isSettled(it)));
  if (top || certain.length) return { summary: [top, figures(certain.filter(isSettled))], charts: [rest, ...charts] };
  // With nothing else to lead with, the first chart is the answer.
  return { summary: charts.shift() ?? make("p", null, say("nothing")), charts };
}
