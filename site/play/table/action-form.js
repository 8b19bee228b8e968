// One action, from what it asks to its roll.
/** @import { Action, Scene } from "../../runtime/scene/scene.mjs" */
/** @import { Action as WrittenAction } from "../../runtime/scene/sheets.js" */
/** @import { Values } from "../state/game.js" */
/** @import { Screen, TakeStep } from "./screen.js" */
import { own } from "../../runtime/objects.js";
import { actionsOf, TARGET } from "../../runtime/scene/sheets.js";
import { fill, keepingFocus, make } from "../../shared/dom.js";
import { objectIn } from "../../shared/json.js";
import { Latest } from "../../shared/latest.js";
import { checkbox, message } from "../../shared/widgets.js";
import { say, sentence } from "../../shared/words.js";
import { characterStatus } from "../characters/sheet-fields.js";
import { inputsOf } from "../state/actions.js";
import { isRefusal, isTooLongToCount, NotCounted, needsDice } from "../state/errors.js";
import { headlineOf } from "../state/outputs.js";
import { errorMessage } from "../wording.js";
import { ActionInputs } from "./action-inputs.js";
import { chip, group } from "./chips.js";
import { forecastText } from "./forecast.js";

/**
 * Whether a step throws a die. It throws if the step is refused before its first.
 * @param {Screen} screen
 * @param {TakeStep} step
 */
function throwsDice(screen, step) {
  try {
    screen.attempt(step, []);
    return false;
  } catch (error) {
    if (needsDice(error)) return true;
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
  /** @type {string[]} */
  #targets;
  #updates = new Latest();
  #targetChips = make("div", { class: "table-chips targets" });
  #status = make("div", { class: "action-status", role: "status" });
  #overrule = checkbox(say("overrule"), false, () => this.update());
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
    const declarations = inputsOf(screen.game.entries, written);
    this.#screen = screen;
    this.#actor = actor;
    this.#action = action;
    this.#lastTimeKey = `decided:${actor}:${action.id}`;
    const lastTime = objectIn(screen.state.records.readInTab(this.#lastTimeKey));
    this.#inputs = new ActionInputs(screen.game, actor, action, declarations, lastTime, () => this.update());
    const open = action.targets?.candidates.filter((candidate) => !candidate.unavailable) ?? [];
    const isOnlyChoice = open.length === 1 && action.targets?.min === 1 && !action.targets.chosen.length;
    this.#targets = isOnlyChoice ? [open[0].name] : (action.targets?.chosen ?? []);
    this.#rolls = screen.rollPanel(this.#step, () => {
      screen.state.records.writeInTab(this.#lastTimeKey, JSON.stringify(this.#inputs.read()));
      screen.drawer.close();
    });
    this.body = [
      action.help && make("p", { class: "play-hint" }, action.help),
      this.#inputs.asked,
      action.targets && group(say(action.targets.min ? "targets" : "optional-targets"), this.#targetChips),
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
      targets: this.#action.targets ? this.#targets : undefined,
      overrule: this.#overrule.box.checked,
    };
  }

  /** @type {TakeStep} */
  #step = (scene, { dice }) =>
    scene.act(this.#actor, this.#action.id, this.#given(), { ...this.#options(), dice });

  /**
   * @param {string} name
   * @param {NonNullable<Action["targets"]>} targets
   */
  #toggleTarget(name, { min, max }) {
    const others = this.#targets.filter((other) => other !== name);
    if (others.length === this.#targets.length) this.#targets = [...others, name].slice(-(max ?? Infinity));
    else if (others.length >= min) this.#targets = others;
    this.update();
  }

  /**
   * @param {Scene} scene
   * @param {Action} action
   */
  #drawTargets(scene, { targets }) {
    if (!targets) return;
    const isActor = (/** @type {{name: string}} */ { name }) => Number(name === this.#actor);
    const written = this.#written.targets?.writes ?? {};
    const chips = targets.candidates
      .toSorted((first, second) => isActor(first) - isActor(second))
      .map(({ name, unavailable }) => {
        const character = scene.character(name);
        const atStake = character.glance.filter((value) => Object.hasOwn(written, TARGET + value));
        const detail = unavailable
          ? make("small", {}, unavailable.message)
          : characterStatus(character, atStake);
        const label = [make("strong", {}, name), " ", detail];
        const attributes = { class: unavailable ? "closed" : "" };
        return chip(
          name,
          label,
          this.#targets.includes(name),
          () => this.#toggleTarget(name, targets),
          attributes,
        );
      });
    keepingFocus(this.#targetChips, () => fill(this.#targetChips, chips));
  }

  /**
   * The outputs to forecast: the action's headline, then what it would do to the first target.
   * @param {Action} action
   */
  #headlines({ headline }) {
    const { game } = this.#screen;
    const part = this.#targets.length ? this.#written.targets : undefined;
    const forTarget = part?.rule && (part.headline ?? headlineOf(game, game.entries.rule(part.rule)));
    return [...new Set([headline, forTarget])].flatMap((name) => name || []);
  }

  /**
   * What is still to choose, or null.
   * @param {Action} action
   */
  #lacking({ inputs, targets }) {
    const labels = Object.values(inputs).flatMap(({ required, label }) => (required ? [label] : []));
    if (targets && this.#targets.length < targets.min) labels.push(say("targets"));
    return labels.length ? say("still-to-choose", { labels: labels.join(", ") }) : null;
  }

  /**
   * The box is under a refusal. It also widens the choices of an action that narrows them, from a quieter place.
   * @param {boolean} isRefused
   */
  #placeOverrule(isRefused) {
    const { box, element } = this.#overrule;
    if (box.checked) return;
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
    this.#rolls.update({ label: say("roll"), hasDice: true, isPossible: false });
  }

  async update() {
    const isCurrent = this.#updates.start();
    const { game, table } = this.#screen;
    try {
      const [scene, inputs, options] = [table.scene(), this.#given(), this.#options()];
      const action = scene.action(this.#actor, this.#action.id, inputs, options);
      this.#inputs.show(action, options.overrule);
      this.#drawTargets(scene, action);
      if (action.unavailable && !options.overrule)
        return this.#block(message(sentence(action.unavailable.message)), true);
      const lacking = this.#lacking(action);
      if (lacking) return this.#block(make("p", { class: "play-hint" }, lacking), false);

      const hasDice = throwsDice(this.#screen, this.#step);
      this.#placeOverrule(false);
      this.#rolls.update({ label: say(hasDice ? "roll" : "apply"), hasDice, isPossible: true });
      if (this.#screen.usesOwnDice()) this.#rolls.showOwnDice(hasDice);
      // A blank line keeps the place of the forecast, so that nothing moves when it comes.
      fill(this.#status, "\u00a0");
      const outputs = this.#headlines(action);
      const asked = { scene: table.text() ?? "", name: this.#actor, action: action.id, inputs, ...options };
      const odds = await game.odds({ type: "action", ...asked, outputs }, isCurrent);
      const texts = outputs.map((name) => forecastText(action.outputs[name], own(odds, name) ?? {}, hasDice));
      if (isCurrent()) fill(this.#status, texts.filter(Boolean).join(" · "));
    } catch (error) {
      if (!isCurrent() || isTooLongToCount(error)) return;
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
  if (isSettled && !throwsDice(screen, step)) return screen.take(title, step);
  const sheet = game.sheet(table.scene().character(actor).sheet);
  const written = actionsOf(sheet)[action.id];
  await game.loadOptions(Object.values(inputsOf(game.entries, written)));
  const form = new ActionForm(screen, actor, action, written);
  screen.drawer.open(title, form.body, form.foot);
  await form.update();
}
