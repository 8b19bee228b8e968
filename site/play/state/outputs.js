// A rule's outputs, as the screens need to know them.
/** @import { Declaration, NumberType, RuleEntry, Stored } from "../../runtime/types.js" */
/** @import { Chances, Game, Values } from "./game.js" */
import { own } from "../../runtime/objects.js";
import { actionRunning } from "./actions.js";
import { toFloat } from "./fractions.js";

// How the odds spell an absent value.
export const ABSENT = "null";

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
 * @param {RuleEntry} rule
 * @param {string} name
 * @returns {Declaration}
 */
export const outputType = (rule, name) => own(rule.steps, name) ?? rule.inputs[name];

/**
 * @param {Declaration} declared
 * @returns {declared is NumberType}
 */
export const isNumeric = (declared) => declared.type === "integer" || declared.type === "number";

/**
 * The output that sums up a rule: the one that an action names, or else a yes or no that comes first or that
 * dice decide. Any other yes or no is only a detail.
 * @param {Game} game
 * @param {RuleEntry} rule
 */
export function headlineOf(game, rule) {
  const named = game.sheets.map((sheet) => actionRunning(sheet, rule)?.headline);
  return (
    named.find((name) => name && rule.outputs.includes(name)) ??
    rule.outputs.find(
      (name, place) =>
        outputType(rule, name).type === "boolean" && (place === 0 || own(rule.steps, name)?.dice),
    )
  );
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
 * The keys of some odds. Choices go in the author's order and numbers rise. Other values stay as they come.
 * @param {string[]} keys
 * @param {Declaration} declared
 */
export function keysInOrder(keys, declared) {
  /** @param {string} key */
  function rankOf(key) {
    if (declared.type === "choice") return declared.options.findIndex((option) => option.id === key);
    return isNumeric(declared) && key !== ABSENT ? toFloat(key) : 2 ** 53;
  }
  const ranked = keys.map((key) => ({ key, rank: rankOf(key) }));
  return ranked.sort((first, second) => first.rank - second.rank).map(({ key }) => key);
}

/**
 * Null if the number may be absent.
 * @param {Chances} chances
 */
export function meanOf(chances) {
  if (Object.hasOwn(chances, ABSENT)) return null;
  return Object.entries(chances).reduce((sum, [key, chance]) => sum + toFloat(key) * toFloat(chance), 0);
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
