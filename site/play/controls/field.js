// The field for a value of any type. `game.loadOptions` must have run for its declaration.
/** @import { Declaration } from "../../runtime/types.js" */
/** @import { Game } from "../state/game.js" */
/** @import { Control, ControlSettings, Field } from "./control.js" */
import { unreachable } from "../../runtime/walk.js";
import { fill, find, make } from "../../shared/dom.js";
import { newId } from "../../shared/widgets.js";
import { say } from "../../shared/words.js";
import { isNumeric } from "../state/outputs.js";
import { errorText } from "../wording.js";
import { listControl, mapControl, recordControl } from "./composite.js";
import { picksControl } from "./picks.js";
import {
  ANY_NUMBER,
  booleanControl,
  choiceControl,
  measureControl,
  numberControl,
  textControl,
} from "./single.js";

const LONGEST_NARROW_HELP = 110;

/**
 * @param {Declaration} declared
 * @param {ControlSettings} settings
 * @returns {Control}
 */
function controlFor(declared, settings) {
  if (declared.picks) return picksControl(declared.picks, Boolean(declared.optional), settings);
  switch (declared.type) {
    case "integer":
    case "number":
      return numberControl(declared, settings);
    case "boolean":
      return booleanControl(declared, settings);
    case "choice":
    case "ref":
      return choiceControl(declared, settings);
    case "measure":
      return measureControl(declared, settings);
    case "list":
      return listControl(declared, settings);
    case "map":
      return mapControl(declared, settings);
    case "record":
      return recordControl(declared, settings);
    case "text":
    case "prose":
    case "formula":
    case "nothing":
      return textControl(declared, settings);
    default:
      return unreachable(declared);
  }
}

/**
 * "(2 to 6)", for a number that has a highest value.
 * @param {Game} game
 * @param {Declaration} declared
 */
function boundsNote(game, declared) {
  if (!isNumeric(declared) || declared.max === undefined) return null;
  const high = game.show(declared.max, ANY_NUMBER);
  const bounds =
    declared.min === undefined
      ? say("up-to", { high })
      : say("from-to", { low: game.show(declared.min, ANY_NUMBER), high });
  return make("small", {}, ` ${bounds}`);
}

/**
 * @param {Game} game
 * @param {Declaration} declared
 * @param {() => unknown} onChange
 * @param {string} label
 * @returns {Field}
 */
export function makeField(game, declared, onChange, label = game.text(declared.label)) {
  const id = newId();
  const control = controlFor(declared, {
    game,
    id,
    label,
    onChange,
    innerField: (inner, innerLabel) => makeField(game, inner, onChange, innerLabel),
  });
  const helpText = game.text(declared.help);
  const help = declared.help && make("p", { class: "field-help", id: `${id}-help` }, helpText);
  const problem = make("p", { class: "field-problem", id: `${id}-problem`, hidden: true });
  const caption = control.isGroup
    ? make("legend", {}, label)
    : make("label", { for: id }, label, boundsNote(game, declared));
  const isWide = control.isGroup || control.isWide || helpText.length > LONGEST_NARROW_HELP;
  const element = make(control.isGroup ? "fieldset" : "div", { class: isWide ? "field wide" : "field" });
  fill(element, !control.showsLabel && caption, control.element, help, problem);
  const input = control.isGroup ? null : find(`#${id}`, element);
  (input ?? element).setAttribute("aria-describedby", help ? `${help.id} ${problem.id}` : problem.id);

  /** @param {string | null} text */
  function showProblem(text) {
    fill(problem, text);
    problem.hidden = !text;
    input?.setAttribute("aria-invalid", String(Boolean(text)));
  }

  return {
    element,
    get: control.get,
    check: control.check,
    set(value) {
      control.set(value ?? null);
      showProblem(null);
    },
    read() {
      try {
        control.check?.();
        const value = game.check(control.get(), declared, label);
        showProblem(null);
        return value;
      } catch (error) {
        showProblem(errorText(error));
        throw error;
      }
    },
  };
}

/**
 * A plain control under its label.
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string} id That of the control's input.
 */
export function withLabel(label, control, id = control.id) {
  return make("div", { class: "field" }, make("label", { for: id }, label), control);
}

/** @param {Field[]} fields */
export const elementsOf = (fields) => fields.map((field) => field.element);
