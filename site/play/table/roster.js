// One character's row among those at the table.
/** @import { Character } from "../../runtime/scene/scene.mjs" */
/** @import { Screen } from "./screen.js" */
import { make } from "../../shared/dom.js";
import { button } from "../../shared/widgets.js";
import { say } from "../../shared/words.js";
import { characterStatus } from "../characters/sheet-fields.js";
import { openCharacter } from "./character-form.js";
import { chip } from "./chips.js";

/**
 * Many must fit on one screen, so a count of nothing is left out, unless it has run down from something.
 * The actor's is told too, unless it can never be more.
 * @param {Character} character
 * @param {boolean} isActor
 */
const worthTelling = ({ glance, values }, isActor) =>
  glance.filter((name) => {
    const { value, max } = values[name];
    return value !== 0 || max || (isActor && max === null);
  });

/**
 * @param {Screen} screen
 * @param {string} name
 * @param {{isActor: boolean, isCopy: boolean}} standing
 * @param {() => void} onPick
 */
export function rosterRow(screen, name, { isActor, isCopy }, onPick) {
  const scene = screen.table.scene();
  const character = scene.character(name);
  const hasTurn = name === scene.turn;
  const label = [
    make(
      "span",
      { class: "roster-name" },
      make("strong", {}, name),
      " ",
      isCopy && make("small", {}, say("copy"), " "),
      hasTurn && make("span", { class: "character-badge" }, say("their-turn")),
    ),
    " ",
    characterStatus(character, worthTelling(character, isActor)),
  ];
  const edit = button("✎", () => screen.orReport(() => openCharacter(screen, name)), {
    class: "quiet",
    "data-key": `edit ${name}`,
    "aria-label": say("edit-named", { name }),
  });
  return make(
    "li",
    { "data-name": name, "aria-current": hasTurn && "true" },
    chip(`pick ${name}`, label, isActor, onPick),
    edit,
  );
}
