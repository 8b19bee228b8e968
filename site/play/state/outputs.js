// A rule's outputs, as the screens need to know them.
/** @import { Declaration, RuleEntry, Stored } from "../../runtime/types.js" */
/** @import { Chances, Game, Values } from "./game.js" */
import { own } from "../../runtime/objects.js";

/**
 * An output, or a part of one such as `effects.armour`.
 * @typedef {object} Output
 * @property {string} name
 * @property {string} label
 * @property {Declaration} declared
 * @property {(value: Stored) => string} showValue
 * @property {(key: string) => string} showKey The same for a value as the odds spell it.
 */

/**
 * The first yes-or-no output, whose chance is what a reader asks for.
 * @param {RuleEntry} rule
 */
export function headlineOf(rule) {
  return rule.outputs.find((name) => (own(rule.steps, name) ?? rule.inputs[name]).type === "boolean");
}

/** @param {RuleEntry} rule */
export function rollsDice(rule) {
  return Object.values(rule.steps).some((step) => step.dice);
}

/** @param {Chances} chances */
export function chanceOfYes(chances) {
  return own(chances, "true") ?? "0";
}

/**
 * @param {Game} game
 * @param {RuleEntry} rule
 * @param {Values} inputs
 * @returns {(name: string) => Output}
 */
export function outputsOf(game, rule, inputs) {
  const display = game.displayFor(rule, inputs);
  return (name) => {
    const { label, declared } = display.output(rule.id, name);
    return {
      name,
      label,
      declared,
      showValue: (value) => display.value(value, declared),
      showKey: (key) => display.key(key, declared),
    };
  };
}
