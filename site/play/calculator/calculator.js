// A calculator for any rule.
/** @import { RuleEntry } from "../../runtime/types.js" */
/** @import { Child } from "../../shared/dom.js" */
/** @import { Faces, Game, Values } from "../state/game.js" */
/** @import { PlayState } from "../state/play-state.js" */
/** @import { Player } from "../state/player.js" */
/** @import { FormStart, Reading } from "./calculator-form.js" */
import { pageEntry, pageUrl } from "../../shared/addresses.js";
import { fill, keepingPlace, make } from "../../shared/dom.js";
import { objectIn } from "../../shared/json.js";
import { Latest } from "../../shared/latest.js";
import { message } from "../../shared/widgets.js";
import { say } from "../../shared/words.js";
import { RollPanel } from "../dice/roll-panel.js";
import { actionRunning } from "../state/actions.js";
import { isTooLongToCount, Refusal } from "../state/errors.js";
import { firstInputs } from "../state/first-values.js";
import { rollsDice } from "../state/outputs.js";
import { errorMessage, errorText, unfitText } from "../wording.js";
import { answerOf } from "./answer.js";
import { Balance } from "./balance.js";
import { CalculatorForm } from "./calculator-form.js";
import { CharacterRolls } from "./character-rolls.js";
import { rollResult } from "./roll-result.js";

/** @typedef {{summary: Child, details?: Child, isRefused?: boolean}} Shown */
/**
 * `payer` is the character in play, if a roll counts for them.
 * @typedef {Reading & {payer: CharacterRolls | null}} NextRoll
 */

// A quicker count replaces the last answer without a flicker between the two.
const SLOW_COUNT_MS = 300;

/** @param {"edit-sheet" | "use-a-character"} key */
const charactersLink = (key) => make("a", { href: pageUrl("characters") }, say(key));

function wasReloaded() {
  const [navigation] = performance.getEntriesByType("navigation");
  return navigation instanceof PerformanceNavigationTiming && navigation.type === "reload";
}

class Calculator {
  #state;
  #game;
  #rule;
  #form;
  #balance;
  #typedKey;
  /** @type {CharacterRolls | null} */
  #character = null;
  /**
   * A roll waits for this, so that it never uses inputs that have just been changed.
   * @type {Promise<NextRoll> | undefined}
   */
  #nextRoll;
  #updates = new Latest();
  #rolls = new RollPanel({ attempt: (faces) => this.#attempt(faces), roll: (faces) => this.#roll(faces) });
  #summary = make("div", { class: "calc-summary", "aria-live": "polite" });
  #details = make("div", { class: "calc-charts" });
  #forecast = make("p", { class: "calc-forecast" });
  #trial = make("p", { class: "calc-trial" });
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
    this.#typedKey = `typed:${location.pathname}:${rule.id}`;
    this.#balance = new Balance(game, rule, start.fixed);
    this.#form = new CalculatorForm(game, rule, start, (changed) => {
      this.#rolls.markStale();
      this.#update(changed);
    });
    const hasPicks = Object.values(rule.inputs).some((declared) => declared.picks);
    const label = say("calculator-of", { name: game.text(rule.name) });
    this.element = make(
      "div",
      { class: hasPicks ? "calc composer" : "calc", role: "group", "aria-label": label },
      make("div", { class: "calc-answer" }, this.#forecast, this.#summary, this.#rolls.buttons, this.#trial),
      this.#rolls.results,
      this.#form.element,
      this.#details,
      this.#balance.element,
      this.#note,
    );
  }

  /** @param {Player | null} player */
  setPlayer(player) {
    const action = player?.actionRunning(this.#rule);
    const character = player && action ? new CharacterRolls(this.#state, player, this.#rule, action) : null;
    if (character?.player.id !== this.#character?.player.id) this.#rolls.markStale();
    this.#character = character;
    this.#form.setCharacter(character);
    // An author who saves a file, and so reloads the page, wants to see the same case again.
    if (!this.#nextRoll && wasReloaded())
      this.#form.retype(objectIn(this.#state.records.readInTab(this.#typedKey)));
    const unfit = character && unfitText(character.player.character);
    const hasSheet = this.#game.sheets.some((sheet) => actionRunning(sheet, this.#rule));
    if (unfit) fill(this.#note, unfit, " ", charactersLink("edit-sheet"));
    else fill(this.#note, !character && hasSheet && charactersLink("use-a-character"));
    return this.#update(null);
  }

  /** @param {HTMLElement | null} changed */
  async #readForm(changed) {
    await this.#form.loadEntries();
    const reading = this.#form.read();
    const character = this.#character;
    const { note, refusal } = character?.obstacle(reading) ?? {};
    const payer = character?.changesCharacter && !note && !refusal ? character : null;
    keepingPlace(changed, () => {
      this.#form.summarise(reading.inputs);
      fill(this.#trial, note);
      fill(this.#forecast, payer && say("forecast", { name: payer.player.name }));
    });
    if (refusal) throw new Refusal(refusal);
    return { ...reading, payer };
  }

  /** @param {HTMLElement | null} changed The field that the reader is using, which must not move. */
  async #update(changed) {
    const isCurrent = this.#updates.start();
    this.#state.records.writeInTab(this.#typedKey, JSON.stringify(this.#form.typed()));
    const reading = this.#readForm(changed);
    this.#nextRoll = reading;
    const next = await reading.catch(() => null);
    /** @param {Shown} shown */
    const show = (shown) =>
      isCurrent() && keepingPlace(changed, () => this.#show(shown, Boolean(next?.payer)));
    const timer = setTimeout(() => show({ summary: make("p", {}, say("counting")) }), SLOW_COUNT_MS);
    const answering = this.#answer(reading, isCurrent).then((shown) => {
      clearTimeout(timer);
      show(shown);
      if (isCurrent()) this.#balance.setInputs(next?.inputs ?? null);
    });
    // The calculator first appears with its answer, unless that is slow to come.
    await Promise.race([answering, new Promise((resolve) => setTimeout(resolve, SLOW_COUNT_MS))]);
  }

  /**
   * @param {Promise<NextRoll>} reading
   * @param {() => boolean} isCurrent
   * @returns {Promise<Shown>}
   */
  async #answer(reading, isCurrent) {
    try {
      const { inputs, payer } = await reading;
      const odds = await this.#game.odds({ type: "rule", rule: this.#rule.id, inputs }, isCurrent);
      return answerOf(this.#game, this.#rule, inputs, odds, payer?.presentValues() ?? new Map());
    } catch (error) {
      if (isTooLongToCount(error)) return { summary: message(errorText(error), say("can-still-roll")) };
      return { summary: errorMessage(error), isRefused: true };
    }
  }

  /**
   * @param {Shown} shown
   * @param {boolean} isPaid
   */
  #show({ summary, details, isRefused }, isPaid) {
    fill(this.#summary, summary);
    fill(this.#details, details);
    const hasDice = rollsDice(this.#rule);
    const label = say(hasDice ? "roll" : isPaid ? "apply" : "explain");
    this.#rolls.update({ label, hasDice, isPossible: !isRefused });
  }

  /** @param {Faces} faces */
  async #attempt(faces) {
    const { given, inputs, payer } = await (this.#nextRoll ?? this.#readForm(null));
    return payer ? payer.attempt(given, faces) : this.#game.roll(this.#rule, inputs, faces);
  }

  /** @param {Faces} faces */
  async #roll(faces) {
    const { given, inputs, payer } = await (this.#nextRoll ?? this.#readForm(null));
    if (payer) return payer.roll(given, inputs, faces);
    return rollResult(this.#game, this.#rule, inputs, this.#game.roll(this.#rule, inputs, faces), null);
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
  // On an entry's page, the input that holds the entry cannot be changed.
  const fixed = holder.dataset.entryInput ? [holder.dataset.entryInput] : [];
  const given = Object.fromEntries(fixed.map((name) => [name, pageEntry]));
  const editable = Object.entries(rule.inputs).filter(([name]) => !fixed.includes(name));
  await Promise.all([game.entries.load([rule.id]), game.entries.loadValues(given, rule.inputs)]);
  await game.loadOptions(editable.map(([, declared]) => declared));
  const values = await firstInputs(game, rule, given);
  const calculator = new Calculator(state, game, rule, { values, fixed });
  await state.onPlayer((player) => calculator.setPlayer(player));
  fill(holder, calculator.element);
}
