// What the parts of the Table page share: the scene, the drawer, and the way to take a step.
/** @import { Scene } from "../../runtime/scene/scene.mjs" */
/** @import { Faces, Game } from "../state/game.js" */
/** @import { PlayState } from "../state/play-state.js" */
import { fill, make } from "../../shared/dom.js";
import { askToKeepStorage } from "../../shared/storage.js";
import { RollPanel } from "../dice/roll-panel.js";
import { needsDice } from "../state/errors.js";
import { tryStep } from "../state/table.js";
import { errorMessage } from "../wording.js";
import { Drawer } from "./drawer.js";

/**
 * Takes exactly one step in a scene, or is refused.
 * @typedef {(scene: Scene, options: {dice: Faces}) => object} TakeStep
 */

export class Screen {
  drawer = new Drawer();
  notices = make("div", { class: "table-notices", role: "status" });

  /**
   * @param {PlayState} state
   * @param {Game} game
   */
  constructor(state, game) {
    this.state = state;
    this.game = game;
    this.table = state.tableOf(game);
  }

  /** Whether the GM throws every die, those of turns and effects too. */
  usesOwnDice() {
    return this.state.characters.settings().ownDice === true;
  }

  /**
   * Throws what the step would throw on these faces, and changes nothing.
   * @param {TakeStep} step
   * @param {Faces} dice
   */
  attempt(step, dice) {
    tryStep(this.table.scene(), (scene) => step(scene, { dice }));
  }

  /**
   * @param {TakeStep} step
   * @param {Faces} dice
   */
  #take(step, dice) {
    if (!this.table.scene().names.length) askToKeepStorage();
    this.table.take((scene) => step(scene, { dice }));
    fill(this.notices);
  }

  /**
   * The buttons that take a step with either dice.
   * @param {TakeStep} step
   * @param {() => void} onTaken
   */
  rollPanel(step, onTaken) {
    return new RollPanel({
      attempt: (faces) => this.attempt(step, faces),
      roll: (faces) => {
        this.#take(step, faces);
        onTaken();
        return null;
      },
    });
  }

  /**
   * Takes a step at once, unless it needs dice that the GM wants to throw.
   * @param {string} title
   * @param {TakeStep} step
   * @param {() => void} onTaken
   */
  take(title, step, onTaken = () => this.drawer.close()) {
    try {
      this.#take(step, this.usesOwnDice() ? [] : undefined);
      onTaken();
    } catch (error) {
      if (needsDice(error)) this.#askForDice(title, step, onTaken);
      else fill(this.drawer.element.open ? this.drawer.notices : this.notices, errorMessage(error));
    }
  }

  /**
   * @param {string} title
   * @param {TakeStep} step
   * @param {() => void} onTaken
   */
  #askForDice(title, step, onTaken) {
    const rolls = this.rollPanel(step, onTaken);
    this.drawer.open(title, rolls.results, rolls.buttons);
    rolls.showOwnDice(true);
  }
}
