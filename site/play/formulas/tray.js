// The small window in which a formula of the text is rolled.
/** @import { PlayState } from "../state/play-state.js" */
import { idsInTree } from "../../runtime/contents.js";
import { objectOf } from "../../runtime/objects.js";
import { find, make } from "../../shared/dom.js";
import { crossButton, fieldGrid } from "../../shared/widgets.js";
import { say } from "../../shared/words.js";
import { elementsOf, makeField } from "../controls/field.js";
import { diceList, figureList } from "../dice/results.js";
import { RollPanel } from "../dice/roll-panel.js";
import { firstValue } from "../state/first-values.js";
import { formulaOf, knownValues } from "./values.js";

export function closeTray() {
  find(".formula-tray")?.remove();
}

/**
 * @param {HTMLElement} span
 * @param {HTMLElement[]} fields
 * @param {RollPanel} rolls
 */
function trayElement(span, fields, rolls) {
  function leave() {
    closeTray();
    span.focus({ preventScroll: true });
  }
  const tray = make(
    "div",
    { class: "formula-tray", role: "dialog", "aria-label": say("roll-of", { formula: span.textContent }) },
    make(
      "div",
      { class: "play-row" },
      make("strong", {}, span.textContent),
      crossButton(say("close"), leave),
    ),
    fields.length > 0 && fieldGrid(fields),
    rolls.results,
    rolls.buttons,
  );
  tray.addEventListener("keydown", (event) => event.key === "Escape" && leave());
  return tray;
}

/**
 * It has a field for each variable that the character in play does not give.
 * @param {HTMLElement} span
 * @param {PlayState} state
 */
export async function openTray(span, state) {
  const game = await state.openGame();
  const formula = formulaOf(game, span);
  const known = knownValues(formula, await state.chosenPlayer());
  const unknown = formula.variables.filter((name) => !Object.hasOwn(known, name));
  const asked = new Map(unknown.map((name) => [name, formula.declarations[name]]));
  await game.entries.load(idsInTree(formula.tree));
  await game.loadOptions([...asked.values()]);

  const fields = objectOf(asked, (declared) => {
    const field = makeField(game, declared, () => {
      rolls.markStale();
      game.entries.loadValue(field.get(), declared);
    });
    field.set(firstValue(game, declared));
    game.entries.loadValue(field.get(), declared);
    return field;
  });
  const readValues = () => ({ ...known, ...objectOf(fields, (field) => field.read()) });
  const rolls = new RollPanel({
    attempt: (faces) => game.rollFormula(formula, readValues(), faces),
    roll(faces) {
      const values = readValues();
      const { shown, dice } = game.rollFormula(formula, values, faces);
      const label = asked.size ? game.formulaText(formula, values) : say("result");
      const head = [figureList([{ name: "result", label, text: shown }]), diceList(dice)];
      return make("div", { class: "roll-result" }, make("div", { class: "roll-head" }, head));
    },
  });

  closeTray();
  document.body.append(trayElement(span, elementsOf(Object.values(fields)), rolls));
  rolls.rollButton.focus({ preventScroll: true });
  // A roll on made-up values would pass for a real one, so a variable with no default is asked for first.
  if ([...asked.values()].every((declared) => declared.default !== undefined)) rolls.roll();
}
