// On the page of a table that has a die: a roll on it, and the row that comes up.
/** @import { Faces } from "../state/game.js" */
/** @import { PlayState } from "../state/play-state.js" */
import { find, make } from "../../shared/dom.js";
import { say } from "../../shared/words.js";
import { diceList, figureList, working } from "./results.js";
import { RollPanel } from "./roll-panel.js";

/**
 * @param {HTMLElement} title
 * @param {string} id
 * @param {PlayState} state
 */
export async function startTableRoll(title, id, state) {
  const game = await state.openGame();
  const table = game.entries.find(id);
  if (table?.kind !== "table" || !table.die) return;
  await game.entries.load([id]);
  // The range of the row, and the table that it leads to, are the way to the result and no part of it.
  const columns = Object.entries(game.columnsOf(id)).filter(
    ([name, column]) => name !== "roll" && !("follow" in column && column.follow),
  );

  /** @param {Faces} faces */
  function roll(faces) {
    const { outputs, dice, trace } = game.roll({ id }, {}, faces);
    const cells = columns
      .filter(([name]) => outputs[name] !== null)
      .map(([name, column]) => ({
        name,
        label: game.text(column.label),
        text: game.show(outputs[name], column),
      }));
    return make("div", { class: "roll-result" }, diceList(dice), figureList(cells), working(trace, false));
  }

  const rolls = new RollPanel({ attempt: roll, roll });
  rolls.update({ label: say("roll-on-table"), hasDice: true, isPossible: true });
  const panel = make(
    "div",
    { class: "calc table-roll" },
    make("div", { class: "calc-answer" }, rolls.buttons),
    rolls.results,
  );
  const rows = find("main .scroll");
  if (rows) rows.before(panel);
  else title.after(panel);
}
