// The drop-down of one filter.
/** @import { Facet } from "./facets.js" */
import { fill, make } from "../../shared/dom.js";
import { say } from "../../shared/words.js";

const MOST_OPTIONS = 200;
const MOST_NAMED = 3;
const MARGIN = 8;

/**
 * @param {string} label
 * @param {string[][]} options
 * @param {string | null} chosen
 * @param {(value: string) => void} onPick
 */
function select(label, options, chosen, onPick) {
  const choices = options.map(([value, text]) => make("option", { value, selected: value === chosen }, text));
  const element = make("select", { "aria-label": label }, choices);
  element.addEventListener("change", () => onPick(element.value));
  return element;
}

/**
 * @param {Facet} facet
 * @param {() => void} onChange
 */
function rangeInputs(facet, onChange) {
  /**
   * @param {"min" | "max"} end
   * @param {string} label
   */
  function bound(end, label) {
    const input = make("input", { type: "number", step: "any", value: facet[end] });
    input.addEventListener("input", () => {
      facet[end] = Number.isFinite(input.valueAsNumber) ? input.valueAsNumber : null;
      onChange();
    });
    return make("label", {}, label, input);
  }
  const units = facet.unitIds.map((id) => [id, facet.unitLabel(id)]);
  /** @param {string} unit */
  function pickUnit(unit) {
    facet.unit = unit;
    onChange();
  }
  const unit = units.length > 1 ? select(say("unit"), units, facet.unit, pickUnit) : units[0]?.[1];
  return make("div", { class: "facet-range" }, bound("min", say("from")), bound("max", say("to")), unit);
}

/**
 * @param {Facet} facet
 * @param {() => void} onChange
 */
function modeMenu(facet, onChange) {
  /** @type {Facet["mode"][]} */
  const modes = facet.type === "list" ? ["any", "all", "none"] : ["any", "none"];
  const options = modes.map((mode) => [mode, say(`mode-${mode}`)]);
  return select(say("mode"), options, facet.mode, (mode) => {
    facet.setMode(mode);
    onChange();
  });
}

/**
 * @param {Facet} facet
 * @param {() => void} onChange
 */
function choiceBoxes(facet, onChange) {
  const shown = facet.options.filter(
    ([value], position) => position < MOST_OPTIONS || facet.chosen.has(value),
  );
  return shown.map(([value, label]) => {
    const box = make("input", { type: "checkbox", value, checked: facet.chosen.has(value) });
    box.addEventListener("change", () => {
      if (box.checked) facet.chosen.add(value);
      else facet.chosen.delete(value);
      onChange();
    });
    const count = make("small", { "aria-hidden": "true" });
    return { value, count, element: make("label", {}, box, make("span", {}, label), count) };
  });
}

/**
 * What the closed menu says of its filter.
 * @param {Facet} facet
 */
function summaryOf(facet) {
  const labels = new Map(facet.options);
  const chosen = [...facet.chosen].map((value) => labels.get(value) ?? value);
  const named = chosen.slice(0, MOST_NAMED).join(facet.mode === "all" ? " + " : ", ");
  return [
    named && facet.mode === "none" && "≠",
    chosen.length > MOST_NAMED ? `${named}…` : named,
    facet.min !== null && `≥ ${facet.min}`,
    facet.max !== null && `≤ ${facet.max}`,
    facet.hasBounds && facet.unit && facet.unitLabel(facet.unit),
  ]
    .filter(Boolean)
    .join(" ");
}

/** @param {HTMLElement} panel */
function keepOnScreen(panel) {
  panel.style.translate = "";
  const beyond = panel.getBoundingClientRect().right + MARGIN - document.documentElement.clientWidth;
  if (beyond > 0) panel.style.translate = `${-beyond}px`;
}

/**
 * @param {Facet} facet
 * @param {() => void} onChange
 * @param {() => number[]} otherwiseKept The rows that every other filter keeps, from which each choice is
 *   counted.
 */
export function facetMenu(facet, onChange, otherwiseKept) {
  const state = make("b");
  const panel = make("div", { class: "facet-panel" });
  const summary = make("summary", {}, facet.label, " ", state);
  const element = make("details", { class: "facet", "data-facet": facet.name }, summary, panel);
  /** @type {ReturnType<typeof choiceBoxes>} */
  let boxes = [];

  function update() {
    state.textContent = summaryOf(facet);
    element.classList.toggle("active", facet.isActive);
    if (!element.open) return;
    /** @type {Map<string, number>} */
    const counts = new Map();
    for (const row of otherwiseKept()) {
      for (const value of facet.values[row]) counts.set(value, (counts.get(value) ?? 0) + 1);
    }
    for (const { value, count } of boxes) count.textContent = String(counts.get(value) ?? 0);
    // A choice lengthens the summary, which may move the panel.
    keepOnScreen(panel);
  }

  function open() {
    boxes = choiceBoxes(facet, onChange);
    const choices = boxes.map((box) => box.element);
    fill(
      panel,
      facet.hasRange && rangeInputs(facet, onChange),
      choices.length > 0 && make("div", { class: "facet-options" }, choices),
      facet.options.length > 2 && modeMenu(facet, onChange),
    );
    update();
  }

  element.addEventListener("toggle", () => (element.open ? open() : fill(panel)));
  element.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    element.open = false;
    summary.focus();
  });
  document.addEventListener("click", (event) => {
    if (!event.composedPath().includes(element)) element.open = false;
  });
  return { element, update };
}
