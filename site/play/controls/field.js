// A control for each type of value. Each gives `{element, get(), set(value)}`, in the JSON that rules take;
// `get` gives what was typed, unchecked, and null for a blank. `prepareControls` must have run first.

import { fill, make } from "../../shared/dom.js";
import { toFloat } from "../chance.js";
import { firstValue } from "../state/first-values.js";
import { check, optionsOf, problemText, show, text, units } from "../state/game.js";
import { picker } from "./picker.js";
import { picksControl } from "./picks.js";
import { button, checkbox, newId } from "../../shared/widgets.js";
import { say } from "../words.js";

const NUMBER = { type: "number" };
const LONGEST_NARROW_NAME = 12;

function typed(input, shown = (value) => value) {
  return {
    element: input,
    get: () => input.value.trim() || null,
    set(value) {
      input.value = value === null ? "" : shown(value);
    },
  };
}

function numberControl(declared, { id, label, changed }) {
  const [low, high] = [declared.min, declared.max].map((it) => (it === undefined ? it : toFloat(it)));
  const input = make("input.play-input", {
    id,
    type: "text",
    // A phone's number pad may have no minus key; the − button reaches below zero.
    inputmode: declared.type === "integer" ? "numeric" : "decimal",
    autocomplete: "off",
    oninput: changed,
    onfocus: () => input.select(),
    onkeydown(event) {
      const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
      if (!by) return;
      event.preventDefault();
      step(by);
    },
  });
  const control = typed(input, (value) => show(value, NUMBER));

  function step(by) {
    const now = Number(input.value.replace(",", ".").replace("−", "-")) || 0;
    const next = by > 0 ? Math.floor(now) + 1 : Math.ceil(now) - 1;
    const kept = Math.min(Math.max(next, Math.ceil(low ?? -(2 ** 53))), Math.floor(high ?? 2 ** 53));
    input.value = String(kept);
    changed();
  }

  const stepper = (sign, by, key) => button(sign, () => step(by), "", { tabindex: -1, "aria-label": say(key, { label }) });
  return { ...control, element: make("div.stepper", null, stepper("−", -1, "less"), input, stepper("+", 1, "more")) };
}

function booleanControl(declared, { id, label, changed }) {
  if (declared.optional) {
    const options = ["true", "false"].map((it) => ({ id: it, name: say(it) }));
    const menu = picker(options, { id, changed, blank: say("not-given") });
    return { ...menu, set: (value) => menu.set(value === null ? null : String(value)) };
  }
  const element = checkbox(label, false, changed);
  const box = element.firstChild;
  box.id = id;
  return {
    element,
    labelled: true,
    get: () => box.checked,
    set(value) {
      box.checked = Boolean(value);
    },
  };
}

function textControl(declared, { id, changed }) {
  const input = make("input.play-input", { id, type: "text", autocomplete: "off", oninput: changed });
  if (!declared.options?.length) return typed(input);
  const offered = make("datalist", { id: newId() }, optionsOf(declared).map((it) => make("option", { value: it.id }, it.name)));
  input.setAttribute("list", offered.id);
  return { ...typed(input), element: make("div", null, input, offered) };
}

function choiceControl(declared, settings) {
  if (declared.open) return textControl(declared, settings);
  const wide = optionsOf(declared).some((it) => it.name.length > LONGEST_NARROW_NAME);
  return { ...picker(optionsOf(declared), { ...settings, blank: declared.optional && say("not-given") }), wide };
}

function measureControl(declared, { id, label, changed }) {
  const keywords = (declared.keywords ?? []).map((it) => ({ id: it.id, name: text(it.label) }));
  const fitting = Object.entries(units())
    .filter(([, unit]) => (declared.dimension ?? unit.dimension) === unit.dimension)
    .map(([unitId, unit]) => ({ id: unitId, name: text(unit.many) }));
  const amount = numberControl(NUMBER, { id, label, changed });
  const unit = make(
    "select.play-input",
    { "aria-label": say("unit-of", { label }), onchange: () => (arrange(), changed()) },
    [...fitting, ...keywords].map((it) => make("option", { value: it.id }, it.name)),
  );
  const isKeyword = () => keywords.some((it) => it.id === unit.value);
  function arrange() {
    amount.element.hidden = isKeyword();
  }
  return {
    element: make("div.play-row", null, amount.element, unit),
    wide: true,
    get() {
      if (isKeyword()) return { amount: null, unit: unit.value };
      return amount.get() === null ? null : { amount: amount.get(), unit: unit.value };
    },
    set(value) {
      amount.set(value?.amount ?? null);
      if (value) unit.value = value.unit;
      arrange();
    },
  };
}

/** Rows that can be added and removed. `makeRow(value)` gives a row's control. */
function rowsControl({ label, changed }, makeRow, adder) {
  let rows = [];
  const holder = make("ul.play-rows");
  const element = make("div", null, holder, adder);
  function add(value) {
    const row = makeRow(value, rows.length + 1);
    const remove = () => {
      rows = rows.filter((it) => it !== row);
      item.remove();
      (adder.querySelector("input") ?? adder).focus();
      changed();
    };
    const name = row.name ?? `${label} ${rows.length + 1}`;
    const item = make(row.name ? "li.play-tag" : "li.play-row", null, row.element);
    item.append(button("×", remove, ".quiet", { "aria-label": say("remove-named", { name }) }));
    rows.push(row);
    holder.append(item);
  }
  return {
    element,
    add,
    get: () => rows.map((it) => it.get()),
    set(values) {
      rows = [];
      fill(holder);
      for (const value of values ?? []) add(value);
    },
  };
}

function filled(declared, label, value, changed) {
  const made = field(declared, label, changed);
  made.set(value);
  return made;
}

function listControl(declared, settings) {
  const { id, label, changed } = settings;
  const { of } = declared;
  let rows;
  if (of.type === "ref" || (of.type === "choice" && !of.open)) {
    const adder = picker(optionsOf(of), {
      id,
      blank: say("add-one"),
      changed() {
        if (adder.get() === null) return;
        rows.add(adder.get());
        adder.set(null);
        changed();
      },
    });
    const tag = (value) => {
      const name = optionsOf(of).find((it) => it.id === value)?.name ?? value;
      return { element: make("span", null, name), name, get: () => value };
    };
    rows = { ...rowsControl(settings, tag, adder.element), wide: true };
  } else {
    const adder = button(say("add-one"), () => (rows.add(firstValue(of)), changed()));
    const row = (value, position) => filled(of, `${label} ${position}`, value, changed);
    rows = { ...rowsControl(settings, row, adder), group: true };
  }
  return { ...rows, get: () => (declared.optional && !rows.get().length ? null : rows.get()) };
}

function mapControl(declared, settings) {
  const { label, changed } = settings;
  const row = ([key, value], position) => {
    const pair = [filled(declared.keys, `${label} ${position}`, key, changed), filled(declared.of, say("value"), value, changed)];
    return { element: make("div.play-fields", null, pair.map((it) => it.element)), get: () => pair.map((it) => it.get()) };
  };
  const adder = button(say("add-one"), () => {
    const taken = rows.get().map(([key]) => key);
    rows.add([optionsOf(declared.keys).find((it) => !taken.includes(it.id))?.id ?? null, firstValue(declared.of)]);
    changed();
  });
  const rows = rowsControl(settings, row, adder);
  return {
    element: rows.element,
    group: true,
    get() {
      const pairs = rows.get().filter(([key]) => key !== null);
      return declared.optional && !pairs.length ? null : Object.fromEntries(pairs);
    },
    set: (value) => rows.set(Object.entries(value ?? {})),
  };
}

function recordControl(declared, { changed }) {
  const parts = Object.entries(declared.fields).map(([name, it]) => [name, field(it, text(it.label), changed)]);
  const holder = make("div.play-fields", null, parts.map(([, it]) => it.element));
  const given = checkbox(say("given"), true, (checked) => {
    holder.hidden = !checked;
    changed();
  });
  return {
    element: make("div", null, declared.optional && given, holder),
    group: true,
    get: () => (holder.hidden ? null : Object.fromEntries(parts.map(([name, it]) => [name, it.get()]))),
    set(value) {
      holder.hidden = value === null && Boolean(declared.optional);
      given.firstChild.checked = !holder.hidden;
      for (const [name, it] of parts) it.set(value?.[name] ?? firstValue(declared.fields[name]));
    },
  };
}

const CONTROLS = {
  integer: numberControl,
  number: numberControl,
  boolean: booleanControl,
  choice: choiceControl,
  ref: choiceControl,
  measure: measureControl,
  list: listControl,
  map: mapControl,
  record: recordControl,
};

function boundsText(declared) {
  if (declared.max === undefined || declared.type === "list") return null;
  const [low, high] = [declared.min, declared.max].map((it) => it !== undefined && show(it, NUMBER));
  return say(low ? "from-to" : "up-to", { low, high });
}

/** A control with its label and help. `read()` gives its checked value, or shows what is wrong and throws. */
export function field(declared, label, changed) {
  const id = newId();
  const create = declared.picks ? picksControl : (CONTROLS[declared.type] ?? textControl);
  const control = create(declared, { id, label, changed: () => changed() });
  const help = declared.help && make("p.field-help", { id: `${id}-help` }, text(declared.help));
  const problem = make("p.field-problem", { id: `${id}-problem`, hidden: true });
  const bounds = !declared.picks && boundsText(declared);
  const caption = control.group ? make("legend", null, label) : make("label", { for: id }, label, bounds && make("small", null, ` ${bounds}`));
  const element = make(control.group ? "fieldset.field" : "div.field", null, !control.labelled && caption, control.element, help, problem);
  element.classList.toggle("wide", Boolean(control.group || control.wide || help?.textContent.length > 110));
  const input = control.group ? element : element.querySelector(`#${id}`);
  input.setAttribute("aria-describedby", [help?.id, problem.id].filter(Boolean).join(" "));

  function report(said) {
    fill(problem, said);
    problem.hidden = !said;
    if (!control.group) input.setAttribute("aria-invalid", Boolean(said));
  }

  return {
    element,
    get: control.get,
    set(value) {
      control.set(value ?? null);
      report(null);
    },
    read() {
      try {
        const value = check(control.get(), declared, label);
        report(null);
        return value;
      } catch (error) {
        report(problemText(error));
        throw error;
      }
    },
  };
}
