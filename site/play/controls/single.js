// The controls for one value: a number, a yes or no, a text, a choice or a measure.
/** @import { BooleanType, ChoiceType, Declaration, MeasureType, NumberType, RefType, Stored } from "../../runtime/types.js" */
/** @import { Control, ControlSettings } from "./control.js" */
import { readNumber } from "../../runtime/inputs.js";
import { arrowStep, make } from "../../shared/dom.js";
import { button, checkbox, newId, textInput } from "../../shared/widgets.js";
import { say } from "../../shared/words.js";
import { boundsOf } from "../state/first-values.js";
import { toFloat } from "../state/fractions.js";
import { menuOptions, picker } from "./picker.js";

/** @type {NumberType} */
export const ANY_NUMBER = { type: "number" };
const LONGEST_NARROW_NAME = 12;

/**
 * @param {HTMLInputElement | HTMLTextAreaElement} input
 * @param {(value: Stored) => string} show
 * @returns {Control}
 */
function typedControl(input, show = String) {
  return {
    element: input,
    get: () => input.value.trim() || null,
    set(value) {
      input.value = value === null ? "" : show(value);
    },
  };
}

/**
 * @param {NumberType} declared
 * @param {ControlSettings} settings
 * @returns {Control}
 */
export function numberControl(declared, { game, id, label, onChange }) {
  // A phone's number pad may have no minus key; the − button reaches below zero.
  const input = textInput({
    id,
    inputmode: declared.type === "integer" ? "numeric" : "decimal",
    oninput: onChange,
  });

  /** @param {boolean} upwards */
  function step(upwards) {
    const { low, high } = boundsOf(declared);
    const now = toFloat(readNumber(input.value)?.join("/") ?? 0);
    const next = upwards ? Math.floor(now) + 1 : Math.ceil(now) - 1;
    const bound = next < low ? declared.min : declared.max;
    input.value = game.show(next < low || next > high ? (bound ?? now) : next, ANY_NUMBER);
    onChange();
  }

  input.addEventListener("focus", () => input.select());
  input.addEventListener("keydown", (event) => {
    if (!arrowStep(event)) return;
    event.preventDefault();
    step(event.key === "ArrowUp");
  });
  const less = button("−", () => step(false), { tabindex: -1, "aria-label": say("one-less", { label }) });
  const more = button("+", () => step(true), { tabindex: -1, "aria-label": say("one-more", { label }) });
  return {
    ...typedControl(input, (value) => game.show(value, ANY_NUMBER)),
    element: make("div", { class: "stepper" }, less, input, more),
  };
}

/**
 * @param {BooleanType} declared
 * @param {ControlSettings} settings
 * @returns {Control}
 */
export function booleanControl(declared, { id, label, onChange }) {
  if (declared.optional) {
    const options = [
      { id: "true", name: say("true") },
      { id: "false", name: say("false") },
    ];
    const menu = picker(options, { id, onChange, blank: say("not-given") });
    return { ...menu, set: (value) => menu.set(value === null ? null : String(value)) };
  }
  const { element, box } = checkbox(label, false, onChange);
  box.id = id;
  return {
    element,
    showsLabel: true,
    get: () => box.checked,
    set(value) {
      box.checked = Boolean(value);
    },
  };
}

/**
 * A text may be empty, so a blank stands for no value only where the text is optional.
 * @param {Declaration} declared
 * @param {ControlSettings} settings
 * @returns {Control}
 */
export function textControl({ type, optional }, { id, onChange }) {
  const attributes = { id, class: "play-input", oninput: onChange };
  // A box of one line would drop the line breaks of a prose.
  const control = typedControl(type === "prose" ? make("textarea", attributes) : textInput(attributes));
  return { ...control, isWide: type === "prose", get: () => control.get() ?? (optional ? null : "") };
}

/**
 * Any text will do, and the options are only suggested.
 * @param {ChoiceType} declared
 * @param {ControlSettings} settings
 * @returns {Control}
 */
function openChoiceControl(declared, settings) {
  const control = typedControl(textInput({ id: settings.id, oninput: settings.onChange }));
  if (!declared.options.length) return control;
  const suggestions = make("datalist", { id: newId() }, menuOptions(settings.game.optionsOf(declared)));
  control.element.setAttribute("list", suggestions.id);
  return { ...control, element: make("div", {}, control.element, suggestions) };
}

/**
 * @param {ChoiceType | RefType} declared
 * @param {ControlSettings} settings
 * @returns {Control}
 */
export function choiceControl(declared, settings) {
  if (declared.type === "choice" && declared.open) return openChoiceControl(declared, settings);
  const options = settings.game.optionsOf(declared);
  return {
    ...picker(options, { ...settings, blank: declared.optional ? say("not-given") : undefined }),
    isWide: options.some((option) => option.name.length > LONGEST_NARROW_NAME),
  };
}

/**
 * @param {MeasureType} declared
 * @param {ControlSettings} settings
 * @returns {Control}
 */
export function measureControl(declared, settings) {
  const { game, label, onChange } = settings;
  const keywords = game.named(declared.keywords ?? []);
  const options = menuOptions([...game.unitsOf(declared.dimension), ...keywords]);
  const amount = numberControl(ANY_NUMBER, settings);
  const unit = make("select", { class: "play-input", "aria-label": say("unit-of", { label }) }, options);
  // A keyword, such as "touch", has no amount.
  const isKeyword = () => keywords.some((keyword) => keyword.id === unit.value);
  unit.addEventListener("change", () => {
    amount.element.hidden = isKeyword();
    onChange();
  });
  return {
    element: make("div", { class: "play-row" }, amount.element, unit),
    isWide: true,
    get() {
      if (isKeyword()) return { amount: null, unit: unit.value };
      return amount.get() === null ? null : { amount: amount.get(), unit: unit.value };
    },
    set(value) {
      amount.set(value?.amount ?? null);
      if (value) unit.value = value.unit;
      amount.element.hidden = isKeyword();
    },
  };
}
