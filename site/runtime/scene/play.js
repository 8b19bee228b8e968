// One step while it happens: procedures run, effects start and end, and moments come.
import { noDice } from "../dice.js";
import { Refused, RuleError } from "../errors.js";
import { Explainer } from "../explain.js";
import { compare, multiply } from "../numbers.js";
import { objectOf, own } from "../objects.js";
import { ruleOfSteps } from "../runnable.js";
import { encode, equal, recordOf } from "../values.js";
import { requireInputs } from "./attempt.js";
import { applyConsequences, newOrigin } from "./consequences.js";
import { asStored, roundsAndSeconds } from "./durations.js";
import { checkInputs, fillInputs, namesOf, only } from "./names.js";
import { EFFECTS } from "./saved.js";
import { effectLabel, labelled, momentLabel, refusalWords, saying } from "./steps.js";

/**
 * @import { Roller } from "../dice.js"
 * @import { Evaluator } from "../evaluate.js"
 * @import { Rule } from "../rule.js"
 * @import { Declaration } from "../types.js"
 * @import { Scope, Value } from "../values.js"
 * @import { Character } from "./characters.js"
 * @import { Party } from "./party.js"
 * @import { Origin } from "./consequences.js"
 * @import { Names } from "./names.js"
 * @import { SavedEffect } from "./saved.js"
 * @import { Moment, Procedure, SheetFormula } from "./sheets.js"
 * @import { Story, Words } from "./steps.js"
 */

const MOMENTS = 2000;
const MOMENT_DEPTH = 20;

/** It changes the state of `party`, which is a copy: nothing is kept if the step fails. */
export class Play {
  /**
   * @param {Party} party
   * @param {Roller} roller
   * @param {Story} story
   */
  constructor(party, roller, story) {
    this.party = party;
    this.game = party.game;
    this.roller = roller;
    this.story = story;
    this.moments = 0;
    this.depth = 0;
    /**
     * For each character that the step has touched: its values before, and the checks last seen flagged.
     * @type {Map<Character, {before: Scope, flagged: string[]}>}
     */
    this.touched = new Map();
  }

  /**
   * Call it before a change to a character.
   * @type {(character: Character) => void}
   */
  touch(character) {
    if (this.touched.has(character)) return;
    character.keepInitials();
    this.touched.set(character, {
      before: character.values,
      flagged: character.flagged().map(({ id }) => id),
    });
  }

  countMoment() {
    if (++this.moments > MOMENTS) throw new RuleError("scene-too-many-moments", { limit: MOMENTS });
  }

  /** Bring about the moment of each check that has become flagged. One may set off another. */
  settle() {
    for (let isSettled = false; !isSettled; ) {
      isSettled = true;
      for (const [character, seen] of [...this.touched]) {
        const flagged = this.party.names().includes(character.name) ? character.flagged() : [];
        const newly = flagged.filter(({ id }) => !seen.flagged.includes(id));
        seen.flagged = flagged.map(({ id }) => id);
        for (const check of newly) {
          isSettled = false;
          this.story.headline((display) => display.text(character.message(check)), character.name);
          this.moment(character, check.id);
        }
      }
    }
  }

  finish() {
    this.settle();
    for (const [character, { before }] of this.touched) {
      for (const name of Object.keys(character.sheet.declarations)) {
        const [old, now] = [before.get(name) ?? null, character.values.get(name) ?? null];
        if (!equal(old, now)) this.story.value(character, name, old, now);
      }
    }
  }

  /** @type {(evaluator: Evaluator, rule: Rule, known: Scope) => Scope} */
  runRule(evaluator, rule, known) {
    const [inputs, first] = [only(known, Object.keys(rule.inputs)), this.roller.thrown.length];
    const scope = new Map(inputs);
    this.roller.heading = this.story.heading;
    evaluator.run(rule, scope, this.roller);
    this.story.trace((lang) => {
      const explainer = new Explainer(evaluator, this.roller.thrown.slice(first), lang);
      explainer.words.knowing(inputs.values());
      explainer.run(rule, new Map(inputs));
      return explainer.trace.lines;
    });
    return rule.outputsIn(scope);
  }

  /**
   * A formula with dice is run as a rule of one step, so that the log explains it like any other.
   * @type {(names: Names, formula: SheetFormula, declared: Declaration) => Value}
   */
  roll(names, formula, declared) {
    if (!formula.names) return names.value(formula);
    const step = { ...declared, text: formula.text, tree: formula.tree, dice: true, quiet: false };
    const rule = ruleOfSteps(names.evaluator, names.actor.sheet.id, { "=": step }, ["="], formula.names);
    return this.runRule(names.evaluator, rule, names.checkedScope(formula.tree)).get("=") ?? null;
  }

  /** @type {(names: Names, formula: SheetFormula | undefined) => Value} */
  rollDuration(names, formula) {
    const label = this.story.translations(saying("scene-duration"));
    return formula ? this.roll(names, formula, { type: "measure", label }) : null;
  }

  /**
   * Run a procedure whose inputs are checked, and give its outputs.
   * @type {(outer: Names, procedure: Procedure, inputs: Scope, origin: Origin) => Scope}
   */
  run(outer, procedure, inputs, origin) {
    const { evaluator } = outer;
    const outputs = procedure.rule
      ? this.runRule(evaluator, evaluator.rule(procedure.rule), inputs)
      : new Map();
    const names = outer.withInputs(inputs).withResults(outputs);
    const words = this.headline(names, procedure, outputs);
    const subject = names.target ?? (origin.isAction ? null : names.actor);
    if (words) this.story.headline(words, subject?.name ?? null);
    applyConsequences(this, names, procedure, origin);
    return outputs;
  }

  /** @type {(names: Names, procedure: Procedure, outputs: Scope) => Words | null} */
  headline(names, procedure, outputs) {
    const said = procedure.says?.find(({ when }) => names.holds(when));
    if (said) {
      const text = names.evaluator.fill(said.text, names.scope, noDice());
      return (display) => display.text(text);
    }
    if (!outputs.size) return null;
    const name = procedure.headline ?? [...outputs.keys()][0];
    const [declared, value] = [this.game.outputs(procedure)[name], outputs.get(name) ?? null];
    return (display) => labelled(display.label(declared, name), display.value(value, declared))(display);
  }

  /**
   * Run a procedure that has a `when` and fills of its own: a moment's, or the targets'.
   * @type {(names: Names, procedure: Procedure, given: Scope, origin: Origin) => Scope}
   */
  runIfDue(names, procedure, given, origin) {
    if (!names.holds(procedure.when)) return recordOf(this.game.outputs(procedure), () => null);
    const inputs = fillInputs(names, procedure, given);
    requireInputs(this.game.inputs(procedure), inputs);
    checkInputs(names, procedure, inputs);
    return this.run(names, procedure, inputs, origin);
  }

  /**
   * The sheet's moment, then each effect's. An effect that starts meanwhile waits for the next.
   * @type {(character: Character, momentId: string, results?: Scope) => void}
   */
  moment(character, momentId, results = new Map()) {
    const [effects, { sheet }] = [character.effects(), character];
    this.runMoment(character, own(sheet.moments, momentId), momentId, results, null);
    for (const effect of effects) {
      if (character.bears(effect)) this.effectMoment(character, effect, momentId, results);
      if (sheet.effects[effect.effect].until?.includes(momentId)) this.endEffect(character, effect);
    }
  }

  /** @type {(bearer: Character, effect: SavedEffect, momentId: string, results?: Scope) => void} */
  effectMoment(bearer, effect, momentId, results = new Map()) {
    const moment = own(bearer.sheet.effects[effect.effect].moments, momentId);
    if (moment)
      this.runMoment(bearer, moment, momentId, new Map([...bearer.effectValues(effect), ...results]), effect);
  }

  /**
   * @type {(
   *   character: Character, moment: Moment | undefined, id: string, results: Scope, effect: SavedEffect | null,
   * ) => void}
   */
  runMoment(character, moment, id, results, effect) {
    for (const procedure of moment?.does ?? []) {
      if (effect && id !== "end" && !character.bears(effect)) return;
      this.countMoment();
      if (++this.depth > MOMENT_DEPTH) throw new RuleError("scene-endless-moments", { limit: MOMENT_DEPTH });
      const outer = this.story.heading;
      this.story.heading = labelled(
        character.name,
        effect ? effectLabel(character, effect) : momentLabel(character, id),
      );
      try {
        this.runIfDue(
          namesOf(this.party, character).withResults(results),
          procedure,
          new Map(),
          newOrigin({ effect }),
        );
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        this.story.headline(refusalWords(error), character.name);
      }
      this.story.heading = outer;
      this.depth -= 1;
    }
  }

  /**
   * `lasts` replaces the effect's own duration. Null if that is already over.
   * @type {(bearer: Character, name: string, source: string | null, values: Scope, lasts: Value) => SavedEffect | null}
   */
  startEffect(bearer, name, source, values, lasts) {
    const [declared, { state }, { store }] = [bearer.sheet.effects[name], bearer, this.game];
    const names = namesOf(this.party, bearer).withResults(values);
    const { rounds, seconds } = roundsAndSeconds(lasts ?? this.rollDuration(names, declared.lasts), store);
    if (compare(rounds ?? seconds ?? 1, 0) <= 0) return null;
    const period = roundsAndSeconds(this.rollDuration(names, declared.every), store);
    const length = period.seconds ?? multiply(period.rounds ?? 0, this.party.roundSeconds());
    const every = compare(length, 0) > 0 ? asStored(length) : null;
    for (const earlier of Object.keys(declared.fields).length ? [] : bearer.effects()) {
      if (earlier.effect === name) this.endEffect(bearer, earlier);
    }
    if (state.effects.length >= EFFECTS) {
      throw new RuleError("scene-too-many-effects", { name: bearer.name, limit: EFFECTS });
    }
    /** @type {SavedEffect} */
    const effect = {
      id: 1 + Math.max(0, ...state.effects.map(({ id }) => id)),
      effect: name,
      source,
      values: objectOf(values, (value) => encode(value)),
      rounds,
      fresh: this.party.state.turn === bearer.name,
      seconds: seconds === null ? null : asStored(seconds),
      every,
      due_in: every,
      tied_to: null,
    };
    this.touch(bearer);
    state.effects.push(effect);
    bearer.changed();
    this.story.event("effect-started", bearer.name, name, effectLabel(bearer, effect));
    this.effectMoment(bearer, effect, "start");
    return effect;
  }

  /**
   * Its offers go with it, and so do the effects that are tied to it.
   * @type {(bearer: Character, effect: SavedEffect) => void}
   */
  endEffect(bearer, effect) {
    if (!bearer.bears(effect)) return;
    this.touch(bearer);
    const { state } = bearer;
    state.effects = state.effects.filter((other) => other !== effect);
    state.offers = state.offers.filter((offer) => offer.effect !== effect.id);
    bearer.changed();
    this.story.event("effect-ended", bearer.name, effect.effect, effectLabel(bearer, effect));
    this.endTied(bearer.name, effect.id);
    this.effectMoment(bearer, effect, "end");
  }

  /** @type {(source: string, effectId: number) => void} */
  endTied(source, effectId) {
    for (const other of this.party.playable()) {
      for (const effect of other.effects()) {
        if (effect.source === source && effect.tied_to === effectId) this.endEffect(other, effect);
      }
    }
  }
}
