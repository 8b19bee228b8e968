// Whom an action is aimed at.
/** @import { Action, Scene } from "../../runtime/scene/scene.mjs" */
/** @import { Targets } from "../../runtime/scene/sheets.js" */
/** @import { Screen } from "./screen.js" */
import { TARGET } from "../../runtime/scene/sheets.js";
import { fill, keepingFocus, make } from "../../shared/dom.js";
import { say } from "../../shared/words.js";
import { characterStatus } from "../characters/sheet-fields.js";
import { chip, group } from "./chips.js";

/** @typedef {NonNullable<Action["targets"]>} Described */

/**
 * Whether a check makes this character's turns pass, as it does for the fallen.
 * @param {Screen} screen
 * @param {string} name
 */
function isOut({ game, table }, name) {
  const { sheet, flags } = table.scene().character(name);
  const { checks = [] } = game.sheet(sheet);
  return checks.some((check) => check.skip_turn && flags.some(({ id }) => id === check.id));
}

export class ActionTargets {
  #screen;
  #actor;
  #written;
  #onChange;
  #chips = make("div", { class: "table-chips targets" });

  /**
   * @param {Screen} screen
   * @param {string} actor
   * @param {Described} described
   * @param {Targets} written
   * @param {unknown} lastTime The one target of the last time that this character took the action.
   * @param {() => void} onChange
   */
  constructor(screen, actor, described, written, lastTime, onChange) {
    this.#screen = screen;
    this.#actor = actor;
    this.#written = written;
    this.#onChange = onChange;
    this.chosen =
      described.chosen.length || !described.min ? described.chosen : this.#likely(described, lastTime);
    this.element = group(say(described.min ? "targets" : "optional-targets"), this.#chips);
  }

  /**
   * The only one who can be targeted. Else, of those who still stand, last time's or the only one.
   * @param {Described} described
   * @param {unknown} lastTime
   */
  #likely({ candidates }, lastTime) {
    const open = candidates.flatMap(({ name, unavailable }) => (unavailable ? [] : [name]));
    if (open.length === 1) return open;
    const standing = open.filter((name) => !isOut(this.#screen, name));
    if (standing.length === 1 && standing[0] !== this.#actor) return standing;
    return standing.filter((name) => name === lastTime);
  }

  /**
   * @param {string} name
   * @param {Described} described
   */
  #toggle(name, { min, max }) {
    const others = this.chosen.filter((other) => other !== name);
    if (others.length === this.chosen.length) this.chosen = [...others, name].slice(-(max ?? Infinity));
    else if (others.length >= min) this.chosen = others;
    this.#onChange();
  }

  /**
   * Each shows the values that the action may change. The actor comes after the others, and the fallen last.
   * @param {Scene} scene
   * @param {Described} described As it stands with what has been chosen.
   */
  show(scene, described) {
    const rank = (/** @type {{name: string}} */ { name }) =>
      isOut(this.#screen, name) ? 2 : Number(name === this.#actor);
    const { writes = {} } = this.#written;
    const chips = described.candidates
      .toSorted((first, second) => rank(first) - rank(second))
      .map(({ name, unavailable }) => {
        const character = scene.character(name);
        const atStake = character.glance.filter((value) => Object.hasOwn(writes, TARGET + value));
        const detail = unavailable
          ? make("small", {}, unavailable.message)
          : characterStatus(character, atStake);
        const label = [make("strong", {}, name), " ", detail];
        const attributes = { class: unavailable ? "closed" : "" };
        return chip(name, label, this.chosen.includes(name), () => this.#toggle(name, described), attributes);
      });
    keepingFocus(this.#chips, () => fill(this.#chips, chips));
  }
}
