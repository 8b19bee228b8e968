// The story that gathers a step of the log, in every language, as it happens.

import { TRACE_STEPS } from "../limits.js";
import { objectOf, own } from "../objects.js";
import { phrase } from "../phrases.js";
import { ProseWriter } from "../prose.js";
import { encode } from "../values.js";
import { SCENE_MOMENTS } from "./sheets.js";

/**
 * @import { Refused } from "../errors.js"
 * @import { Details, PhraseKey } from "../phrases.js"
 * @import { Display } from "../display.js"
 * @import { Evaluator } from "../evaluate.js"
 * @import { ThrownDie } from "../types.js"
 * @import { Scope, Value } from "../values.js"
 * @import { Character } from "./characters.js"
 * @import { SavedEffect } from "./saved.js"
 * @import { Change, Step } from "./scene.mjs"
 */

/**
 * Words that wait for the language of their reader.
 * @typedef {(display: Display) => string} Words
 */

/** @typedef {Details[string] | Words} Detail */

const HEADLINES = 20;

/**
 * A phrase of ours.
 * @type {(key: PhraseKey, details?: {[name: string]: Detail}) => Words}
 */
export function saying(key, details = {}) {
  return (display) =>
    phrase(
      key,
      display.lang,
      objectOf(details, (detail) => (typeof detail === "function" ? detail(display) : detail)),
    );
}

/** @type {(label: Detail, value: Detail) => Words} */
export const labelled = (label, value) => saying("scene-part", { label, value });

/** @type {(text: string, details: string[]) => string} */
export const withDetails = (text, details) => (details.length ? `${text} (${details.join(", ")})` : text);

/**
 * Its name, with the entries and choices that it remembers.
 * @type {(bearer: Character, effect: SavedEffect) => Words}
 */
export function effectLabel(bearer, effect) {
  const { name, fields } = bearer.sheet.effects[effect.effect];
  const shown = [...bearer.effectValues(effect)].filter(
    ([key, value]) => value !== null && ["ref", "choice"].includes(fields[key].type),
  );
  return (display) =>
    withDetails(
      display.text(name),
      shown.map(([key, value]) => display.value(value, fields[key])),
    );
}

/** @type {(character: Character, momentId: string) => Words} */
export function momentLabel({ sheet }, momentId) {
  const ours = SCENE_MOMENTS.find((id) => id === momentId);
  if (ours) return saying(`scene-${ours}`);
  const message = sheet.entry.checks?.find(({ id }) => id === momentId)?.message;
  if (message) return (display) => display.plain(own(message, display.lang) ?? Object.values(message)[0]);
  return (display) => display.text(sheet.moments[momentId].name ?? {});
}

/** @type {(refusal: Refused) => Words} */
export const refusalWords = (refusal) => (display) => refusal.inLanguage(display.lang).message;

/** @type {(number: number, type: Step["type"]) => Step} */
const emptyStep = (number, type) => ({
  number,
  type,
  character: null,
  action: null,
  title: "",
  headline: "",
  overruled: null,
  outputs: {},
  targets: [],
  changes: [],
  trace: [],
  dice: [],
  seed: null,
});

export class Story {
  /**
   * @param {Evaluator} evaluator
   * @param {string[]} languages
   * @param {number} number
   * @param {Step["type"]} type
   */
  constructor(evaluator, languages, number, type) {
    this.steps = Object.fromEntries(languages.map((lang) => [lang, emptyStep(number, type)]));
    this.told = Object.entries(this.steps).map(([lang, step]) => ({
      step,
      display: new ProseWriter(evaluator, lang),
    }));
    this.headlines = 0;
    /** @type {string | null} */
    this.subject = null;
    /**
     * The heading that the next lines come under. It is only written if there are any.
     * @type {Words | null}
     */
    this.heading = null;
  }

  /**
   * The same words in each language of the story.
   * @type {(words: Words) => {[lang: string]: string}}
   */
  translations(words) {
    return Object.fromEntries(this.told.map(({ display }) => [display.lang, words(display)]));
  }

  /** @type {(words: Words, character?: string | null, action?: string | null) => void} */
  title(words, character = null, action = null) {
    for (const { step, display } of this.told)
      Object.assign(step, { title: words(display), character, action });
  }

  /** @type {(why: Words) => void} */
  overruled(why) {
    for (const { step, display } of this.told) step.overruled = saying("scene-overruled", { why })(display);
  }

  /**
   * Add to what came of the step. Parts in a row about one character name them once.
   * @type {(text: Words, subject: string | null) => void}
   */
  headline(text, subject) {
    const words = subject && subject !== this.subject ? saying("scene-about", { name: subject, text }) : text;
    this.subject = subject;
    if (++this.headlines > HEADLINES) return;
    for (const { step, display } of this.told) {
      const between = /[.!?…]$/.test(step.headline) ? " " : " · ";
      step.headline = [step.headline, words(display)].filter(Boolean).join(between);
    }
  }

  /** @type {(linesIn: (lang: string) => Step["trace"]) => void} */
  trace(linesIn) {
    for (const { step, display } of this.told) {
      if (step.trace.length >= TRACE_STEPS) continue;
      if (this.heading)
        step.trace.push({ step: "", label: this.heading(display), text: "", value: null, depth: 0 });
      step.trace.push(...linesIn(display.lang));
    }
    this.heading = null;
  }

  /** @type {(values: Scope, target?: string) => void} */
  outputs(values, target) {
    for (const { step, display } of this.told) {
      const outputs = objectOf(values, (value) => encode(display.inWords(value), display.lang));
      if (!step.targets.length) Object.assign(step.outputs, outputs);
      if (target) step.targets.push({ name: target, outputs });
    }
  }

  /** @type {(type: Exclude<Change["type"], "value">, character: string, name: string, label: Words) => void} */
  event(type, character, name, label) {
    for (const { step, display } of this.told) {
      const text = saying(`scene-${type}`, { name: character, label })(display);
      step.changes.push({
        type,
        character,
        name,
        label: label(display),
        before: null,
        after: null,
        text,
        quiet: false,
      });
    }
  }

  /**
   * Values are listed before the effects and offers.
   * @type {(character: Character, name: string, before: Value, after: Value) => void}
   */
  value(character, name, before, after) {
    const declared = character.sheet.declarations[name];
    for (const { step, display } of this.told) {
      const label = display.label(declared, name);
      const words = { before: display.value(before, declared), after: display.value(after, declared) };
      step.changes.splice(step.changes.filter(({ type }) => type === "value").length, 0, {
        type: "value",
        character: character.name,
        name,
        label,
        before: encode(before, display.lang),
        after: encode(after, display.lang),
        text: phrase("scene-changed", display.lang, { name: character.name, label, ...words }),
        quiet: Boolean(declared.quiet),
      });
    }
  }

  /** @type {(dice: ThrownDie[], seed: number | null) => void} */
  dice(dice, seed) {
    for (const { step } of this.told) Object.assign(step, { dice, seed: dice.length ? seed : null });
  }
}
