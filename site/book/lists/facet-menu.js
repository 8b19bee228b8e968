// The drop-down of one filter.
import { make } from "../../shared/dom.js";
import { say } from "../../shared/words.js";

const MOST_OPTIONS = 200;

function select(label, options, value, onPick) {
  const choices = options.map(([id, text]) => make("option", { value: id, selected: id === value }, text));
  return make("select", { "aria-label": label, onchange: (event) => onPick(event.target.value) }, choices);
}

function range(facet, onChange) {
  const bound = (end, label) => {
    const oninput = ({ target }) => {
      facet[end] = Number.isFinite(target.valueAsNumber) ? target.valueAsNumber : null;
      onChange();
    };
    return make("label", {}, say(label), make("input", { type: "number", step: "any", value: facet[end], oninput }));
  };
  const units = facet.unitIds.map((id) => [id, facet.units[id][0]]);
  const pickUnit = (unit) => {
    facet.unit = unit;
    onChange();
  };
  const unit = units.length > 1 ? select(say("unit"), units, facet.unit, pickUnit) : units[0]?.[1];
  return make("div", { class: "facet-range" }, bound("min", "from"), bound("max", "to"), unit);
}

function choices(facet, onChange) {
  const modes = ["any", ...(facet.type === "list" ? ["all"] : []), "none"].map((it) => [it, say(`mode-${it}`)]);
  const pickMode = (mode) => {
    facet.mode = mode;
    onChange();
  };
  const shown = facet.options.filter(([value], at) => at < MOST_OPTIONS || facet.chosen.has(value));
  const boxes = shown.map(([value, label]) => {
    const onchange = ({ target }) => {
      facet.chosen[target.checked ? "add" : "delete"](value);
      onChange();
    };
    const box = make("input", { type: "checkbox", value, checked: facet.chosen.has(value), onchange });
    return make("label", {}, box, make("span", {}, label), make("small", { "aria-hidden": "true" }));
  });
  const mode = facet.options.length > 2 ? select(say("mode"), modes, facet.mode, pickMode) : null;
  return [make("div", { class: "facet-options" }, boxes), mode];
}

function summaryOf(facet) {
  const labels = new Map(facet.options);
  const chosen = [...facet.chosen].map((value) => labels.get(value) ?? value);
  const listed = chosen.slice(0, 3).join(facet.mode === "all" ? " + " : ", ") + (chosen.length > 3 ? "…" : "");
  const bounds = [facet.min !== null && `≥ ${facet.min}`, facet.max !== null && `≤ ${facet.max}`].filter(Boolean);
  if (bounds.length && facet.unit) bounds.push(facet.units[facet.unit][0]);
  return [listed && (facet.mode === "none" ? `≠ ${listed}` : listed), ...bounds].filter(Boolean).join(" ");
}

/** `rowsBeside()` gives the rows that every other filter keeps, so that each choice shows what it would give. */
export function facetMenu(facet, onChange, rowsBeside) {
  const state = make("b");
  const panel = make("div", { class: "facet-panel" });
  const summary = make("summary", {}, facet.label, " ", state);
  const element = make("details", { class: "facet", "data-facet": facet.name }, summary, panel);

  function update() {
    state.textContent = summaryOf(facet);
    element.classList.toggle("active", facet.isActive);
    if (!element.open) return;
    const counts = new Map();
    for (const row of rowsBeside()) for (const value of facet.values[row]) counts.set(value, (counts.get(value) ?? 0) + 1);
    for (const box of panel.querySelectorAll("[type=checkbox]")) {
      box.parentElement.lastChild.textContent = counts.get(box.value) ?? 0;
    }
  }

  element.addEventListener("toggle", () => {
    if (!element.open) return panel.replaceChildren();
    const parts = [facet.hasRange && range(facet, onChange), ...(facet.options.length ? choices(facet, onChange) : [])];
    panel.replaceChildren(...parts.filter(Boolean));
    panel.style.translate = "";
    const beyond = panel.getBoundingClientRect().right + 8 - document.documentElement.clientWidth;
    if (beyond > 0) panel.style.translate = `${-beyond}px`;
    update();
  });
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
