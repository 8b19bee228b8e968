// A field with its label, and the controls that hold several values: lists, maps and records.
/** @import { Field, Written } from "../types.js" */
/** @import { Slot } from "./controls.js" */
import { fill, find, make } from "../../shared/dom.js";
import { newId } from "../../shared/widgets.js";
import { button } from "../widgets.js";
import { say } from "../words.js";
import { boolean, choice, formula, line, optionFor, optionsOf, select, text } from "./controls.js";
import { asList, asMap, asText, mapOf, partOf, withPart } from "./values.js";

const CONTROLS = "input, select, textarea";

/**
 * @param {string} label
 * @param {() => unknown} remove
 */
function removeButton(label, remove) {
  return button("×", remove, { class: "remove", "aria-label": say("remove", { label }) });
}

/**
 * Several choices, picked from one menu.
 * @param {Slot} slot
 * @param {Field} item
 */
function picked({ editor, label, value, change }, item) {
  const [options, element] = [optionsOf(editor, item), make("div", { class: "picked" })];
  /** @param {Written[]} chosen */
  function draw(chosen) {
    /** @param {Written[]} next */
    function choose(next) {
      change(next.length ? next : null);
      draw(next);
      find("select", element)?.focus();
    }
    const known = chosen.map((written) => optionFor(options, asText(written)));
    const chips = chosen.map((written, position) => {
      const name = known[position]?.[1] ?? asText(written);
      return make(
        "span",
        { class: "chip" },
        name,
        removeButton(name, () => choose(chosen.toSpliced(position, 1))),
      );
    });
    const left = options.filter((option) => !known.includes(option));
    fill(
      element,
      chips,
      select(label, [["", say("add")], ...left], "", (id) => choose([...chosen, id])),
    );
  }
  draw(asList(value));
  return element;
}

/**
 * Rows that can be added and removed. One that is still empty is not written.
 * @template Row
 * @param {string} label
 * @param {Row[]} rows
 * @param {{blank: () => Row, draw: (row: Row, name: string) => HTMLElement[], changed: (rows: Row[]) => void}} how
 */
function repeated(label, rows, { blank, draw, changed }) {
  const list = make("div");
  /** @param {Row} row */
  function append(row) {
    const name = `${label} ${list.childElementCount + 1}`;
    function remove() {
      rows.splice(rows.indexOf(row), 1);
      element.remove();
      changed(rows);
      add.focus();
    }
    const element = make("div", { class: "row" }, draw(row, name), removeButton(name, remove));
    list.append(element);
    return element;
  }
  function addBlank() {
    rows.push(blank());
    find(CONTROLS, append(rows[rows.length - 1]))?.focus();
  }
  const add = button(say("add"), addBlank, { class: "quiet", "aria-label": say("add-to", { label }) });
  rows.forEach(append);
  return make("div", {}, list, add);
}

/**
 * @param {Slot} slot
 * @param {Field} item
 */
function list(slot, item) {
  if (item.control === "choice" && !item.is_open) return picked(slot, item);
  const rows = asList(slot.value).map((value) => ({ value }));
  function changed() {
    const values = rows.map(({ value }) => value).filter((value) => value !== null);
    slot.change(values.length ? values : null);
  }
  /**
   * @param {{value: Written}} row
   * @param {string} label
   */
  function draw(row, label) {
    /** @param {Written} value */
    function change(value) {
      row.value = value;
      changed();
    }
    return [control({ ...slot, field: item, label, value: row.value, change, path: null })];
  }
  return repeated(slot.label, rows, { blank: () => ({ value: null }), draw, changed });
}

/**
 * @param {Slot} slot
 * @param {Field} keys
 * @param {Field} item
 */
function map(slot, keys, item) {
  /** @type {Written[][]} */
  const rows = Object.entries(asMap(slot.value));
  function changed() {
    const named = rows.filter(([key]) => key !== null);
    // A key given twice gets a number, so that neither value is lost and the compiler can point at it.
    const names = named.map(([key], position) =>
      named.findIndex(([other]) => other === key) < position ? `${key} (${position + 1})` : asText(key),
    );
    slot.change(mapOf(named.map(([, value], position) => [names[position], value])));
  }
  /**
   * @param {Written[]} row
   * @param {string} name
   */
  function draw(row, name) {
    return [keys, item].map((field, side) => {
      /** @param {Written} value */
      function change(value) {
        row[side] = value;
        changed();
      }
      const label = side ? say("value-of", { label: name }) : name;
      return control({ ...slot, field, label, value: row[side], change, path: null });
    });
  }
  return repeated(slot.label, rows, { blank: () => [null, null], draw, changed });
}

/**
 * @param {Slot} slot
 * @param {Field[]} fields
 */
function record(slot, fields) {
  let whole = slot.value;
  const parts = fields.map((field) => {
    /** @param {Written} part */
    function change(part) {
      whole = withPart(whole, field.key, part);
      slot.change(whole);
    }
    const [label, path] = [`${slot.label}, ${field.label}`, slot.path && [...slot.path, field.key]];
    return labelled({ ...slot, field, label, value: partOf(whole, field.key), change, path });
  });
  return make("div", { class: "fields" }, parts);
}

/**
 * @param {Slot} slot
 * @returns {HTMLElement}
 */
function control(slot) {
  const { field } = slot;
  switch (field.control) {
    case "list":
      return list(slot, field.of);
    case "map":
      return map(slot, field.keys, field.of);
    case "record":
      return record(slot, field.fields);
    default:
      return { line, text, prose: text, boolean, choice, formula }[field.control](slot);
  }
}

/**
 * A control with its label, its help, and room for messages.
 * @param {Slot} slot
 * @returns {HTMLElement}
 */
export function labelled(slot) {
  const { field, path } = slot;
  const [body, id] = [control(slot), newId()];
  // The controls are named for a reader of the screen already, so this label is for the eye and the mouse.
  const focus = () => (body.matches(CONTROLS) ? body : find(CONTROLS, body));
  const onclick = () => (focus()?.matches("[type=checkbox]") ? focus()?.click() : focus()?.focus());
  const label = make("span", { class: field.required ? "label required" : "label", onclick }, field.label);
  const notes = make(
    "div",
    { id, class: "notes" },
    field.help && make("p", { class: "help" }, field.help),
    make("div", { class: "messages" }),
  );
  for (const input of [body, ...body.querySelectorAll(CONTROLS)].filter((part) => part.matches(CONTROLS))) {
    input.setAttribute("aria-describedby", `${id} ${input.getAttribute("aria-describedby") ?? ""}`.trim());
  }
  const sort = body.matches("[type=checkbox]") ? "tick" : field.control;
  return make(
    "div",
    { class: `field is-${sort}`, "data-path": path?.join("\n").toLowerCase() },
    label,
    body,
    notes,
  );
}
