// One distribution. The bars are a picture; the table beside them holds the same figures for every reader.
/** @import { Chances } from "../state/game.js" */
/** @import { Output } from "../state/outputs.js" */
import { fill, make } from "../../shared/dom.js";
import { button, fold } from "../../shared/widgets.js";
import { labelled, say } from "../../shared/words.js";
import { chancesOrMore, toFloat } from "../state/fractions.js";
import { isNumeric, keysInOrder, meanOf } from "../state/outputs.js";
import { averageText, isShort, percent } from "../wording.js";

/**
 * `key` is the value as the odds spell it, and `share` is the chance as a float. The text is made on demand,
 * since a pool may have thousands of values, of which a few are shown.
 * @typedef {{key: string, text: () => string, chance: string, share: number}} Outcome
 */

const MOST_BARS = 6;
const MOST_COLUMNS = 60;
const ROWS_AT_ONCE = 200;

/** @param {Outcome[]} outcomes */
const likeliestOf = (outcomes) =>
  outcomes.reduce((best, outcome) => (outcome.share > best.share ? outcome : best));

/**
 * @param {Outcome} outcome
 * @param {string | undefined} orMore
 * @param {number | null} largestShare Null for no bar.
 */
function tableRow({ text, chance, share }, orMore, largestShare) {
  const row = make(
    "tr",
    {},
    make("th", { scope: "row" }, text()),
    make("td", { title: isShort(chance) && chance }, percent(chance)),
    orMore && make("td", {}, percent(orMore)),
  );
  if (largestShare) {
    const bar = make("span", { class: "chart-bar", "aria-hidden": "true" });
    bar.style.width = `${(100 * share) / largestShare}%`;
    row.append(make("td", { class: "chart-track" }, bar));
  }
  return row;
}

/**
 * @param {string} label
 * @param {Outcome[]} outcomes
 * @param {{withOrMore?: boolean, withBars?: boolean}} columns
 */
function table(label, outcomes, { withOrMore = false, withBars = false }) {
  const orMore = chancesOrMore(withOrMore ? outcomes.map((outcome) => outcome.chance) : []);
  const largestShare = withBars ? likeliestOf(outcomes).share : null;
  const body = make("tbody");
  const more = button(say("show-more"), drawMore);
  function drawMore() {
    const drawn = body.children.length;
    const next = outcomes.slice(drawn, drawn + ROWS_AT_ONCE);
    body.append(...next.map((outcome) => tableRow(outcome, orMore.next().value, largestShare)));
    more.hidden = body.children.length === outcomes.length;
  }
  drawMore();
  const titles = [label, say("chance"), withOrMore && say("at-least")].filter(Boolean);
  const headings = titles.map((title) => make("th", { scope: "col" }, title));
  const head = make(
    "thead",
    { class: withBars && "play-unseen" },
    make("tr", {}, headings, withBars && make("td")),
  );
  return [make("table", { class: "chart-table" }, head, body), more];
}

/**
 * Whole values keep their gaps, and too many values are gathered in equal bands.
 * @param {Outcome[]} outcomes
 */
function bandsOf(outcomes) {
  const numbers = outcomes.map(({ key }) => toFloat(key));
  const [low, high] = [numbers[0], numbers[numbers.length - 1]];
  const areWhole = numbers.every(Number.isInteger);
  const width = areWhole ? Math.ceil((high - low + 1) / MOST_COLUMNS) : (high - low) / (MOST_COLUMNS - 1);
  /** @param {number} number */
  const bandOf = (number) => Math.floor((number - low) / width);
  /** @type {{share: number, members: Outcome[]}[]} */
  const bands = Array.from({ length: bandOf(high) + 1 }, () => ({ share: 0, members: [] }));
  for (const [place, outcome] of outcomes.entries()) {
    const band = bands[bandOf(numbers[place])];
    band.share += outcome.share;
    band.members.push(outcome);
  }
  return bands;
}

/** @param {Outcome[]} members */
function bandText(members) {
  if (members.length === 1) return labelled(members[0].text(), percent(members[0].chance));
  return `${members[0].text()} … ${members[members.length - 1].text()}`;
}

/**
 * @param {string} label
 * @param {Outcome[]} outcomes
 */
function histogram(label, outcomes) {
  const bands = bandsOf(outcomes);
  const largestShare = Math.max(...bands.map((band) => band.share));
  const likeliest = likeliestOf(outcomes);
  const reading = make("span", {}, bandText([likeliest]));
  const columns = bands.map(({ share, members }) => {
    const bar = make("span");
    bar.style.height = members.length ? `max(1px, ${(100 * share) / largestShare}%)` : "0";
    const onpointerenter = () => members.length > 0 && fill(reading, bandText(members));
    return make("span", { class: "chart-column", onpointerenter }, bar);
  });
  const low = outcomes[0].text();
  const high = outcomes[outcomes.length - 1].text();
  const chance = percent(likeliest.chance);
  const summary = say("chart-summary", { label, low, high, likeliest: likeliest.text(), chance });
  const axis = [make("span", {}, low), reading, make("span", {}, high)];
  return [
    make("div", { class: "chart-columns", role: "img", "aria-label": summary }, columns),
    make("div", { class: "chart-axis", "aria-hidden": "true" }, axis),
  ];
}

/**
 * The whole table, which is drawn only when it is unfolded.
 * @param {string} label
 * @param {Outcome[]} outcomes
 * @param {boolean} withOrMore
 */
function foldedTable(label, outcomes, withOrMore) {
  const folded = fold(say("all-figures", { count: outcomes.length }));
  const draw = () => folded.append(...table(label, outcomes, { withOrMore }));
  folded.addEventListener("toggle", draw, { once: true });
  return folded;
}

/**
 * @param {Output} output
 * @param {Chances} chances
 */
export function chart({ name, label, declared, showKey }, chances) {
  const outcomes = keysInOrder(Object.keys(chances), declared).map((key) => ({
    key,
    text: () => showKey(key),
    chance: chances[key],
    share: toFloat(chances[key]),
  }));
  const mean = isNumeric(declared) ? meanOf(chances) : null;
  const isOnScale = mean !== null;
  const caption = make(
    "figcaption",
    {},
    make("strong", {}, label),
    isOnScale && make("span", {}, averageText(mean)),
  );
  const attributes = { class: "chart", "data-output": name };
  if (outcomes.length <= MOST_BARS)
    return make("figure", attributes, caption, table(label, outcomes, { withBars: true }));
  const likeliest = () =>
    [...outcomes].sort((first, second) => second.share - first.share).slice(0, MOST_BARS);
  const picture = isOnScale ? histogram(label, outcomes) : table(label, likeliest(), { withBars: true });
  return make("figure", attributes, caption, picture, foldedTable(label, outcomes, isOnScale));
}
