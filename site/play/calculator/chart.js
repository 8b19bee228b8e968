// One distribution. The bars are a picture; the table beside them holds the same figures for every reader.

import { fill, make } from "../../shared/dom.js";
import { isShort, percent, tails, toFloat } from "../chance.js";
import { decimal, say } from "../words.js";

const MOST_ROWS = 6;
const MOST_COLUMNS = 60;
const ROWS_AT_ONCE = 200;

function row(it, atLeast, tallest) {
  const bar = tallest && make("span.chart-bar", { "aria-hidden": "true" });
  if (bar) bar.style.width = `${(100 * it.share) / tallest}%`;
  return make(
    "tr",
    null,
    make("th", { scope: "row" }, it.text),
    make("td", { title: isShort(it.chance) && it.chance }, percent(it.chance)),
    atLeast && make("td", null, percent(atLeast)),
    bar ? make("td.chart-track", null, bar) : null,
  );
}

function table(label, outcomes, { numeric, bars }) {
  const atLeast = numeric ? tails(outcomes.map((it) => it.chance)) : [];
  const tallest = bars ? outcomes.reduce((most, it) => Math.max(most, it.share), 0) : null;
  const body = make("tbody");
  const more = make("button.play-button", { type: "button", onclick: () => grow() }, say("more-rows"));
  function grow() {
    const done = body.children.length;
    body.append(...outcomes.slice(done, done + ROWS_AT_ONCE).map((it, at) => row(it, atLeast[done + at], tallest)));
    more.hidden = body.children.length === outcomes.length;
  }
  grow();
  const headings = [label, say("chance"), numeric && say("at-least")].filter(Boolean);
  const head = make("tr", null, headings.map((it) => make("th", { scope: "col" }, it)), bars && make("td"));
  return [make("table.chart-table", null, make(bars ? "thead.play-unseen" : "thead", null, head), body), more];
}

/** Whole values keep their gaps; too many values are gathered in equal bands. */
function bands(outcomes) {
  const [low, high] = [outcomes[0].number, outcomes.at(-1).number];
  const whole = outcomes.every((it) => Number.isInteger(it.number));
  const width = whole ? Math.ceil((high - low + 1) / MOST_COLUMNS) : (high - low) / (MOST_COLUMNS - 1);
  const place = (it) => Math.floor((it.number - low) / width);
  const found = Array.from({ length: place(outcomes.at(-1)) + 1 }, () => ({ share: 0, held: [] }));
  for (const it of outcomes) {
    found[place(it)].share += it.share;
    found[place(it)].held.push(it);
  }
  return found;
}

function columns(label, outcomes, likeliest) {
  const all = bands(outcomes);
  const tallest = Math.max(...all.map((it) => it.share));
  const [low, high] = [outcomes[0].text, outcomes.at(-1).text];
  const worded = (it) => say("labelled", { label: it.text, value: percent(it.chance) });
  const reading = make("span", null, worded(likeliest));
  const drawn = all.map(({ share, held }) => {
    const bar = make("span");
    bar.style.height = held.length ? `max(1px, ${(100 * share) / tallest}%)` : "0";
    const read = () => {
      if (held.length) fill(reading, held.length === 1 ? worded(held[0]) : `${held[0].text} … ${held.at(-1).text}`);
    };
    return make("span.chart-column", { onpointerenter: read }, bar);
  });
  const summary = say("chart-summary", { label, low, high, likeliest: likeliest.text, chance: percent(likeliest.chance) });
  return [
    make("div.chart-columns", { role: "img", "aria-label": summary }, drawn),
    make("div.chart-axis", { "aria-hidden": "true" }, make("span", null, low), reading, make("span", null, high)),
  ];
}

/** Each outcome is `{text, chance, number}`, with a `number` only where values lie on a scale. */
export function chart(name, label, given) {
  const outcomes = given.map((it) => ({ ...it, share: toFloat(it.chance) }));
  const numeric = outcomes.every((it) => it.number !== undefined);
  if (numeric) outcomes.sort((a, b) => a.number - b.number);
  const mean = numeric && outcomes.reduce((sum, it) => sum + it.number * it.share, 0);
  const caption = make(
    "figcaption",
    null,
    make("strong", null, label),
    numeric && make("span", null, say("average", { number: decimal(Math.round(mean * 10) / 10 + 0, 1) })),
  );
  const figure = (...parts) => make("figure.chart", { "data-output": name }, caption, parts);
  if (outcomes.length <= MOST_ROWS) return figure(table(label, outcomes, { bars: true }));
  const figures = make("details.play-fold", null, make("summary", null, say("all-figures", { count: outcomes.length })));
  figures.addEventListener("toggle", () => figures.append(...table(label, outcomes, { numeric })), { once: true });
  if (numeric) {
    const likeliest = outcomes.reduce((best, it) => (it.share > best.share ? it : best));
    return figure(columns(label, outcomes, likeliest), figures);
  }
  const likeliest = [...outcomes].sort((a, b) => b.share - a.share).slice(0, MOST_ROWS);
  return figure(table(label, likeliest, { bars: true }), figures);
}
