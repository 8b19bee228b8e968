// What the parts of the Table page share: the scene, the drawer, and the way to take a step.
/** @import { Scene } from "../../runtime/scene/scene.mjs" */
/** @import { Refusal } from "../../runtime/sortilege.mjs" */
/** @import { Faces, Game } from "../state/game.js" */
/** @import { PlayState } from "../state/play-state.js" */
import { fill, make } from "../../shared/dom.js";
import { askToKeepStorage } from "../../shared/storage.js";
import { button } from "../../shared/widgets.js";
import { RollPanel } from "../dice/roll-panel.js";
import { needsDice } from "../state/errors.js";
import { tryStep } from "../state/table.js";
import { errorMessage } from "../wording.js";
import { Drawer } from "./drawer.js";

/**
 * Takes exactly one step in a scene, or is refused.
 * @template {object} [Result=object]
 * @typedef {(scene: Scene, options: {dice: Faces}) => Result | Refusal} TakeStep
 */

export class Screen {
  drawer = new Drawer();
  notices = make("div", { class: "table-notices", role: "status" });
  /** Called after each step that is taken on this page. */
  afterStep = () => {};

  /**
   * @param {PlayState} state
   * @param {Game} game
   */
  constructor(state, game) {
    this.state = state;
    this.game = game;
    this.table = state.tableOf(game);
  }

  /**
   * Shows what goes wrong above the buttons.
   * @param {() => unknown} work
   */
  async orReport(work) {
    try {
      await work();
    } catch (error) {
      fill(this.notices, errorMessage(error));
    }
  }

  /** Whether the GM throws every die, those of turns and effects too. */
  usesOwnDice() {
    return this.state.characters.settings().ownDice === true;
  }

  /**
   * Gives or throws what the step would on these faces, and changes nothing.
   * @template {object} Result
   * @param {TakeStep<Result>} step
   * @param {Faces} dice
   */
  attempt(step, dice) {
    return tryStep(this.table.scene(), (scene) => step(scene, { dice }));
  }

  /**
   * @param {TakeStep} step
   * @param {Faces} dice
   */
  #take(step, dice) {
    if (!this.table.scene().names.length) askToKeepStorage();
    this.table.take((scene) => step(scene, { dice }));
    fill(this.notices);
    this.afterStep();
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
   * @param {string} label
   * @param {TakeStep} step
   */
  stepButton(label, step) {
    return button(label, () => this.take(label, step));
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
