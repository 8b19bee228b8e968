// A character's values, to edit or to read at a glance.
/** @import { Character, CharacterValue } from "../../runtime/scene/scene.mjs" */
/** @import { Declarations } from "../../runtime/types.js" */
/** @import { Game } from "../state/game.js" */
import { objectOf } from "../../runtime/objects.js";
import { make } from "../../shared/dom.js";
import { makeField } from "../controls/field.js";

/**
 * A field that is left blank asks for a value: taking the default would lose the one that was there.
 * @param {Game} game
 * @param {Declarations} declarations
 * @param {(name: string) => unknown} onChange
 */
export function sheetFields(game, declarations, onChange) {
  return objectOf(declarations, (declared, name) => {
    const field = makeField(game, { ...declared, default: undefined }, () => onChange(name));
    field.element.dataset.input = name;
    return field;
  });
}

/**
 * A yes is shown by its label alone, and a no not at all.
 * @param {string} name
 * @param {CharacterValue} shown
 */
function valueItem(name, { label, value, text, max }) {
  if (value === false || value === null || (Array.isArray(value) && !value.length)) return null;
  const figure =
    value === true ? null : make("strong", {}, text, max !== null && make("small", {}, `/${max}`));
  const caption = make("span", { class: /^\p{L}/u.test(text) && figure && "of-words" }, label);
  return make("span", { "data-value": name }, caption, " ", figure, " ");
}

/**
 * These values, then what is flagged and the effects with the time that they have left.
 * @param {Character} character
 * @param {string[]} names
 */
export function characterStatus({ values, flags, effects }, names) {
  return make(
    "span",
    { class: "character-status" },
    names.map((name) => valueItem(name, values[name])),
    flags.map((flag) => make("span", { class: "status-flag" }, flag.message, " ")),
    effects.map(({ label, ends }) =>
      make("span", { class: "status-effect" }, label, " ", ends && make("small", {}, ends), " "),
    ),
  );
}
