// A calculator for any rule.
/** @import { RuleEntry } from "../../runtime/types.js" */
/** @import { Child } from "../../shared/dom.js" */
/** @import { Game, Values } from "../state/game.js" */
/** @import { PlayState } from "../state/play-state.js" */
/** @import { Player } from "../state/player.js" */
/** @import { FormStart } from "./calculator-form.js" */
import { objectOf, own } from "../../runtime/objects.js";
import { pageEntry, pageUrl } from "../../shared/addresses.js";
import { fill, keepingPlace, make } from "../../shared/dom.js";
import { Latest } from "../../shared/latest.js";
import { message } from "../../shared/widgets.js";
import { say } from "../../shared/words.js";
import { RollPanel } from "../dice/roll-panel.js";
import { isTooLongToCount } from "../state/errors.js";
import { firstInputs } from "../state/first-values.js";
import { rollsDice } from "../state/outputs.js";
import { errorMessage, errorText, unfitText } from "../wording.js";
import { answerOf } from "./answer.js";
import { CalculatorForm } from "./calculator-form.js";
import { changesNote, rollResult } from "./roll-result.js";

/** @typedef {{summary: Child, details?: Child, isRefused?: boolean}} Shown */

const PAUSE_MS = 500;

/** @param {"edit-sheet" | "use-a-character"} key */
const charactersLink = (key) => make("a", { href: pageUrl("characters") }, say(key));

class Calculator {
  #state;
  #game;
  #rule;
  #form;
  /** @type {Player | null} */
  #player = null;
  /**
   * The inputs of the answer that is shown.
   * @type {Values}
   */
  #inputs = {};
  #updates = new Latest();
  #rolls = new RollPanel((faces) => this.#tryRoll(faces));
  #summary = make("div", { class: "calc-summary", "aria-live": "polite" });
  #details = make("div", { class: "calc-charts" });
  #note = make("p", { class: "calc-note" });

  /**
   * @param {PlayState} state
   * @param {Game} game
   * @param {RuleEntry} rule
   * @param {FormStart} start
   */
  constructor(state, game, rule, start) {
    this.#state = state;
    this.#game = game;
    this.#rule = rule;
    this.#form = new CalculatorForm(game, rule, start, (changed) => {
      this.#rolls.markStale();
      this.#update(changed);
    });
    const hasPicks = Object.values(rule.inputs).some((declared) => declared.picks);
    const label = say("calculator-of", { name: game.text(rule.name) });
    const nextTime = make("p", { class: "calc-next" }, say("next-time"));
    this.element = make(
      "div",
      { class: hasPicks ? "calc composer" : "calc", role: "group", "aria-label": label },
      make("div", { class: "calc-answer" }, nextTime, this.#summary, this.#rolls.buttons),
      this.#rolls.results,
      this.#form.element,
      this.#details,
      this.#note,
    );
  }

  /** @param {Player | null} inPlay */
  setPlayer(inPlay) {
    const player = inPlay?.sheetRule(this.#rule) ? inPlay : null;
    if (player?.id !== this.#player?.id) this.#rolls.markStale();
    this.#player = player;
    this.#form.setPlayer(player);
    const unfit = player && unfitText(player);
    const hasSheet = this.#game.sheets.some((sheet) => Object.hasOwn(sheet.rules, this.#rule.id));
    if (unfit) fill(this.#note, unfit, " ", charactersLink("edit-sheet"));
    else fill(this.#note, !player && hasSheet && charactersLink("use-a-character"));
    return this.#update(null);
  }

  /** @param {HTMLElement | null} changed The field that the reader is using, which must not move. */
  async #update(changed) {
    const isCurrent = this.#updates.start();
    /** @type {Values | undefined} */
    let inputs;
    /** @type {Shown} */
    let shown;
    try {
      await this.#form.loadEntries();
      if (!isCurrent()) return;
      inputs = this.#form.read();
      this.#form.fillFromSheet(inputs);
      shown = this.#solve(inputs, isCurrent, false);
    } catch (error) {
      // If the form was read, the fault is in the sheet.
      shown = { summary: message(errorText(error), inputs && charactersLink("edit-sheet")), isRefused: true };
    }
    if (!isCurrent()) return;
    this.#inputs = inputs ?? {};
    keepingPlace(changed, () => {
      this.#form.summarise(this.#inputs);
      this.#show(shown);
    });
  }

  /**
   * A keystroke gets a small budget. The whole budget holds the page for a moment, so it waits for a pause.
   * @param {Values} inputs
   * @param {() => boolean} isCurrent
   * @param {boolean} patiently
   * @returns {Shown}
   */
  #solve(inputs, isCurrent, patiently) {
    try {
      return answerOf(this.#game, this.#rule, inputs, this.#game.odds(this.#rule, inputs, { patiently }));
    } catch (error) {
      if (!isTooLongToCount(error)) return { summary: errorMessage(error), isRefused: true };
      if (patiently) return { summary: message(errorText(error), say("can-still-roll")) };
      setTimeout(() => isCurrent() && this.#show(this.#solve(inputs, isCurrent, true)), PAUSE_MS);
      return { summary: make("p", {}, say("counting")) };
    }
  }

  /** @param {Shown} shown */
  #show({ summary, details, isRefused }) {
    fill(this.#summary, summary);
    fill(this.#details, details);
    const hasDice = rollsDice(this.#rule);
    const writes = Object.keys(this.#player?.sheetRule(this.#rule)?.writes ?? {}).length > 0;
    const label = say(hasDice ? "roll" : writes ? "apply" : "explain");
    this.#rolls.update({ label, hasDice, isPossible: !isRefused });
  }

  /** @param {number[] | undefined} faces */
  #tryRoll(faces) {
    const inputs = this.#inputs;
    const rolled = this.#game.roll(this.#rule, inputs, faces);
    return () =>
      rollResult(this.#game, this.#rule, inputs, rolled, this.#writeToSheet(inputs, rolled.outputs));
  }

  /**
   * Gives a note of what has changed, if anything has.
   * @param {Values} inputs
   * @param {Values} outputs
   */
  #writeToSheet(inputs, outputs) {
    const player = this.#player;
    const changes = player?.changesFrom(this.#rule, inputs, outputs);
    return player && changes?.length
      ? changesNote(player, changes, this.#state.apply(player, changes))
      : null;
  }
}

/**
 * @param {HTMLElement} holder
 * @param {PlayState} state
 */
export async function startCalculator(holder, state) {
  // A calculator inside a closed fold costs nothing until it is opened.
  const closedFold = holder.closest("details:not([open])");
  if (closedFold)
    await new Promise((resolve) => closedFold.addEventListener("toggle", resolve, { once: true }));

  const game = await state.openGame();
  const rule = game.entries.rule(holder.dataset.calculator ?? "");
  /** @type {Values} */
  const written = JSON.parse(holder.dataset.given || "{}");
  const given = objectOf(written, (value, name) => game.asInput(value, own(rule.inputs, name)));
  // On an entry's page, the input that holds the entry cannot be changed.
  const fixed = Object.keys(given).filter((name) => given[name] === pageEntry);
  const editable = Object.entries(rule.inputs).filter(([name]) => !fixed.includes(name));
  await Promise.all([game.entries.load([rule.id]), game.entries.loadValues(given, rule.inputs)]);
  await game.loadOptions(editable.map(([, declared]) => declared));
  const values = await firstInputs(game, rule, given);
  const calculator = new Calculator(state, game, rule, { values, given: Object.keys(given), fixed });
  await state.onPlayer((player) => calculator.setPlayer(player));
  fill(holder, calculator.element);
}
