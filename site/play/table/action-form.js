// One action, from what it asks to its roll.
/** @import { Action, Step } from "../../runtime/scene/scene.mjs" */
/** @import { Action as WrittenAction } from "../../runtime/scene/sheets.js" */
/** @import { Values } from "../state/game.js" */
/** @import { Screen, TakeStep } from "./screen.js" */
import { actionsOf } from "../../runtime/scene/sheets.js";
import { fill, make } from "../../shared/dom.js";
import { objectIn } from "../../shared/json.js";
import { Latest } from "../../shared/latest.js";
import { checkbox, hint, message } from "../../shared/widgets.js";
import { say, sentence } from "../../shared/words.js";
import { inputsOf } from "../state/actions.js";
import { isRefusal, isTooLongToCount, NotCounted, needsDice } from "../state/errors.js";
import { errorMessage } from "../wording.js";
import { ActionInputs } from "./action-inputs.js";
import { ActionTargets } from "./action-targets.js";
import { forecastText, outcomeText } from "./forecast.js";

/**
 * What a step would do, or null if dice decide. It throws if the step is refused before its first die.
 * @template {object} Result
 * @param {Screen} screen
 * @param {TakeStep<Result>} step
 */
function withoutDice(screen, step) {
  try {
    return screen.attempt(step, []);
  } catch (error) {
    if (needsDice(error)) return null;
    throw error;
  }
}

class ActionForm {
  #screen;
  #actor;
  #action;
  #written;
  #inputs;
  #rolls;
  #lastTimeKey;
  #targets;
  #updates = new Latest();
  #status = make("div", { class: "action-status", role: "status" });
  #overruleLabel = make("span");
  #overrule = checkbox(this.#overruleLabel, false, () => this.update());
  #overruleInView = make("div");
  #overruleAside = make("div");

  /**
   * @param {Screen} screen
   * @param {string} actor
   * @param {Action} action
   * @param {WrittenAction} written The same action as its author wrote it.
   */
  constructor(screen, actor, action, written) {
    this.#written = written;
    this.#screen = screen;
    this.#actor = actor;
    this.#action = action;
    this.#lastTimeKey = `decided:${actor}:${action.id}`;
    const lastTime = objectIn(screen.state.records.readInTab(this.#lastTimeKey));
    const update = () => this.update();
    this.#inputs = new ActionInputs(screen, actor, action, written, lastTime.inputs ?? {}, update);
    this.#targets =
      action.targets &&
      written.targets &&
      new ActionTargets(screen, actor, action.targets, written.targets, lastTime.target, update);
    this.#rolls = screen.rollPanel(this.#step, () => {
      const chosen = this.#targets?.chosen ?? [];
      const decided = { inputs: this.#inputs.read(), target: chosen.length === 1 ? chosen[0] : null };
      screen.state.records.writeInTab(this.#lastTimeKey, JSON.stringify(decided));
      screen.drawer.close();
    });
    this.body = [
      action.help && hint(action.help),
      this.#inputs.asked,
      this.#targets?.element,
      this.#inputs.askedOfTarget,
      this.#inputs.folded,
      this.#overruleAside,
      this.#rolls.results,
    ];
    this.foot = [this.#status, this.#overruleInView, this.#rolls.buttons];
  }

  /** @returns {Values} */
  #given() {
    return { ...this.#action.carried, ...this.#inputs.read() };
  }

  #options() {
    return {
      targets: this.#targets?.chosen,
      overrule: this.#overrule.box.checked,
    };
  }

  /** @type {TakeStep<Step>} */
  #step = (scene, { dice }) =>
    scene.act(this.#actor, this.#action.id, this.#given(), { ...this.#options(), dice });

  /**
   * What is still to choose, or null.
   * @param {Action} action
   */
  #lacking({ inputs, targets }) {
    const labels = Object.values(inputs).flatMap(({ required, label }) => (required ? [label] : []));
    if (targets && targets.chosen.length < targets.min) labels.push(say("targets"));
    return labels.length ? say("still-to-choose", { labels: labels.join(", ") }) : null;
  }

  /**
   * The box is under a refusal. It also widens the choices of an action that narrows them, from a quieter place.
   * @param {boolean} isRefused
   */
  #placeOverrule(isRefused) {
    const { box, element } = this.#overrule;
    if (box.checked) return;
    fill(this.#overruleLabel, say(isRefused ? "overrule" : "overrule-choices"));
    if (isRefused) this.#overruleInView.append(element);
    else if (Object.keys(this.#written.choices ?? {}).length) this.#overruleAside.append(element);
    else element.remove();
  }

  /**
   * @param {HTMLElement} status
   * @param {boolean} isRefused
   */
  #block(status, isRefused) {
    fill(this.#status, status);
    this.#placeOverrule(isRefused);
    this.#showRoll(this.#action.dice, false);
  }

  /**
   * @param {boolean} hasDice
   * @param {boolean} isPossible
   */
  #showRoll(hasDice, isPossible) {
    this.#rolls.update({ label: say(hasDice ? "roll" : "apply"), hasDice, isPossible });
  }

  /** @returns {Promise<void>} */
  async update() {
    const isCurrent = this.#updates.start();
    const { game, table } = this.#screen;
    try {
      const [scene, inputs, options] = [table.scene(), this.#given(), this.#options()];
      const action = scene.action(this.#actor, this.#action.id, inputs, options);
      if (this.#inputs.dropStale(action, options.overrule)) return await this.update();
      this.#inputs.show(action, options.overrule);
      if (action.targets) this.#targets?.show(scene, action.targets);
      if (action.unavailable && !options.overrule)
        return this.#block(message(sentence(action.unavailable.message)), true);
      const lacking = this.#lacking(action);
      if (lacking) return this.#block(hint(lacking), false);

      const certain = withoutDice(this.#screen, this.#step);
      this.#placeOverrule(false);
      this.#showRoll(!certain, true);
      if (certain || this.#screen.usesOwnDice()) this.#rolls.showOwnDice(!certain);
      if (certain) return fill(this.#status, outcomeText(certain));
      // This line keeps the place of the forecast, so that nothing moves when it comes.
      fill(this.#status, say("counting"));
      const asked = { scene: table.text() ?? "", name: this.#actor, action: action.id, inputs, ...options };
      const text = await forecastText(game, action, this.#written, { type: "action", ...asked }, isCurrent);
      if (isCurrent()) fill(this.#status, text || "\u00a0");
    } catch (error) {
      if (!isCurrent()) return;
      if (isTooLongToCount(error)) return fill(this.#status, hint(say("no-forecast")));
      if (isRefusal(error) || !(error instanceof NotCounted))
        return this.#block(errorMessage(error), isRefusal(error));
      // Only some rolls may meet this fault or refusal, so the GM can still try.
      fill(this.#status, errorMessage(error));
      this.#placeOverrule(true);
    }
  }
}

/**
 * An action that leaves nothing to decide and nothing to roll is taken at once.
 * @param {Screen} screen
 * @param {string} actor
 * @param {Action} action
 */
export async function openAction(screen, actor, action) {
  const { game, table } = screen;
  const title = say("action-of", { name: actor, action: action.label });
  /** @type {TakeStep} */
  const step = (scene, options) => scene.act(actor, action.id, action.carried, options);
  const isSettled = !action.unavailable && !action.targets && !Object.keys(action.inputs).length;
  if (isSettled && withoutDice(screen, step)) return screen.take(title, step);
  const sheet = game.sheet(table.scene().character(actor).sheet);
  const written = actionsOf(sheet)[action.id];
  await game.loadOptions(Object.values(inputsOf(game.entries, written)));
  const form = new ActionForm(screen, actor, action, written);
  screen.drawer.open(title, form.body, form.foot);
  await form.update();
}
