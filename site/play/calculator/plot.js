// One or two curves over the same values. The picture has a table beside it, with the same figures.
import { make } from "../../shared/dom.js";
import { fold } from "../../shared/widgets.js";
import { say } from "../../shared/words.js";

/**
 * A curve has a point for each place along the axis, or null where it has no answer.
 * @typedef {{label: string, points: ({height: number, text: string} | null)[]}} Curve
 */
/**
 * @typedef {object} Plot
 * @property {string} title
 * @property {string} axis What changes from left to right.
 * @property {string[]} places
 * @property {Curve[]} curves
 * @property {(height: number) => string} showHeight For the marks of the scale.
 * @property {number} [top] The highest height that the picture has room for. By default, the highest there is.
 */

const WIDTH = 320;
const HEIGHT = 150;
const LEFT = 44;
const MARGIN = 18;
const LETTER_WIDTH = 6.5;
const MOST_DOTS = 45;

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Element | string)[]} children
 */
function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** @param {Plot} plot */
function picture({ title, places, curves, showHeight, top }) {
  const heights = curves.flatMap(({ points }) => points.flatMap((point) => point?.height ?? []));
  const low = Math.min(0, ...heights);
  const high = top ?? Math.max(0, ...heights);
  const slot = (WIDTH - LEFT) / places.length;
  /** @param {number} place */
  const xOf = (place) => LEFT + slot * (place + 0.5);
  /** @param {number} height */
  const yOf = (height) => HEIGHT - MARGIN - ((height - low) / (high - low || 1)) * (HEIGHT - 1.5 * MARGIN);

  const levels = [...new Set([low, (low + high) / 2, high])].flatMap((height) => [
    shape("line", { x1: LEFT, x2: WIDTH, y1: yOf(height), y2: yOf(height) }),
    shape("text", { x: LEFT - 4, y: yOf(height) + 3, "text-anchor": "end" }, showHeight(height)),
  ]);
  const spacing = Math.ceil((LETTER_WIDTH * (Math.max(...places.map((text) => text.length)) + 1)) / slot);
  const marks = places.flatMap((text, place) =>
    place % spacing ? [] : [shape("text", { x: xOf(place), y: HEIGHT - 3, "text-anchor": "middle" }, text)],
  );
  const lines = curves.map((curve, number) => {
    const points = curve.points.flatMap((point, place) =>
      point ? [{ x: xOf(place), y: yOf(point.height), isJoined: Boolean(curve.points[place - 1]) }] : [],
    );
    const path = points.map(({ x, y, isJoined }) => `${isJoined ? "L" : "M"}${x} ${y}`).join("");
    const dots =
      points.length > MOST_DOTS ? [] : points.map(({ x, y }) => shape("circle", { cx: x, cy: y, r: 2.5 }));
    return shape("g", { class: `curve-${number}` }, shape("path", { d: path }), ...dots);
  });
  const attributes = { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": title };
  return shape("svg", attributes, ...levels, ...marks, ...lines.reverse());
}

/** @param {Plot} plot */
function table({ axis, places, curves }) {
  const headings = [axis, ...curves.map((curve) => curve.label)].map((text) =>
    make("th", { scope: "col" }, text),
  );
  const rows = places.map((text, place) => {
    const cells = curves.map(({ points }) => make("td", {}, points[place]?.text ?? "—"));
    return make("tr", {}, make("th", { scope: "row" }, text), cells);
  });
  return make(
    "table",
    { class: "chart-table" },
    make("thead", {}, make("tr", {}, headings)),
    make("tbody", {}, rows),
  );
}

/** @param {Plot} plot */
export function drawPlot(plot) {
  const keys = plot.curves.map(({ label }, number) => make("li", { class: `curve-${number}` }, label));
  return make(
    "figure",
    { class: "chart plot" },
    make("figcaption", {}, make("strong", {}, plot.title)),
    picture(plot),
    keys.length > 1 && make("ul", { class: "plot-keys" }, keys),
    fold(say("all-figures", { count: plot.places.length }), table(plot)),
  );
}
