// Values to start from, so that a calculator answers before anything is typed.
/** @import { Declaration, NumberType, RuleEntry, SheetEntry, Stored } from "../../runtime/types.js" */
/** @import { Game, Values } from "./game.js" */
import { objectOf, own } from "../../runtime/objects.js";
import { isRequired } from "../../runtime/scene/game.js";
import { unreachable } from "../../runtime/walk.js";
import { actionRunning } from "./actions.js";
import { toFloat } from "./fractions.js";
import { pickable } from "./picks.js";

const ENTRIES_TRIED = 100;
const SOME_TEXT = "…";

/**
 * The lowest and highest numbers that a type takes.
 * @param {NumberType} declared
 */
export function boundsOf({ min, max }) {
  return { low: toFloat(min ?? -(2 ** 53)), high: toFloat(max ?? 2 ** 53) };
}

/**
 * The middle of a range, or else the allowed whole number nearest to 1.
 * @param {NumberType} declared
 */
function firstNumber(declared) {
  const { low, high } = boundsOf(declared);
  const wanted = declared.min !== undefined && declared.max !== undefined ? Math.floor((low + high) / 2) : 1;
  const whole = Math.min(Math.max(wanted, Math.ceil(low)), Math.floor(high));
  return whole < low && declared.type === "number" ? declared.min : whole;
}

/**
 * The default, or else some value of the type. `loadOptions` must have run.
 * @param {Game} game
 * @param {Declaration} declared
 * @returns {Stored}
 */
export function firstValue(game, declared) {
  if (!isRequired(declared)) return game.defaultOf(declared);
  if (declared.picks) return pickable(game, declared.picks)[0];
  switch (declared.type) {
    case "integer":
    case "number":
      return firstNumber(declared);
    case "boolean":
      return false;
    case "choice":
      return declared.options.at(0)?.id ?? (declared.open ? SOME_TEXT : null);
    case "ref":
      return game.optionsOf(declared).at(0)?.id ?? null;
    case "list": {
      const length = declared.min ?? Math.min(1, declared.max ?? 1);
      return Array.from({ length }, () => firstValue(game, declared.of));
    }
    case "map": {
      const keys = declared.keys.type === "choice" ? declared.keys.options : [];
      return Object.fromEntries(keys.map(({ id }) => [id, firstValue(game, declared.of)]));
    }
    case "record":
      return objectOf(declared.fields, (field) => firstValue(game, field));
    case "measure":
      return { amount: 1, unit: game.unitsOf(declared.dimension).at(0)?.id };
    case "text":
    case "prose":
    case "formula":
    case "nothing":
      return SOME_TEXT;
    default:
      return unreachable(declared);
  }
}

/**
 * Some value for each field that a new character must be given.
 * @param {Game} game
 * @param {SheetEntry} sheet
 */
export async function requiredValues(game, sheet) {
  const required = Object.entries(sheet.fields).filter(
    ([name, declared]) => isRequired(declared) && !own(sheet.field_formulas, name)?.initial,
  );
  await Promise.all([
    game.entries.load([sheet.id]),
    game.loadOptions(required.map(([, declared]) => declared)),
  ]);
  const values = objectOf(new Map(required), (declared) => firstValue(game, declared));
  await game.entries.loadValues(values, sheet.fields);
  return values;
}

/**
 * What a new character would give the rule: the author's own idea of ordinary figures.
 * @param {Game} game
 * @param {RuleEntry} rule
 * @returns {Promise<Values>}
 */
async function inputsFromNewSheet(game, rule) {
  for (const sheet of game.sheets) {
    const running = actionRunning(sheet, rule);
    if (!running) continue;
    const scene = game.openScene();
    const name = scene.add(sheet.id, null, await requiredValues(game, sheet), { seed: 0 });
    const { inputs, filled } = scene.action(name, running.id);
    return objectOf({ ...inputs, ...filled }, (input) => input.value);
  }
  return {};
}

/**
 * @param {Game} game
 * @param {Declaration} declared
 * @param {Stored} value
 * @returns {Stored[]}
 */
function alternativesTo(game, declared, value) {
  if (declared.picks) return pickable(game, declared.picks);
  if (!isRequired(declared)) return [];
  if (declared.type === "integer") return [value + 1, value - 1];
  return game
    .optionsOf(declared)
    .slice(0, ENTRIES_TRIED)
    .map((option) => option.id);
}

/**
 * The id of the refusal, or the code of the error, that these inputs meet. Null if they meet none.
 * A search may try hundreds, and each may solve means, so they are rolled in the worker.
 * @param {Game} game
 * @param {RuleEntry} rule
 * @param {Values} inputs
 */
async function obstacleTo(game, rule, inputs) {
  await game.entries.loadValues(inputs, rule.inputs);
  const [counted] = await game.count([{ type: "trial", rule: rule.id, inputs }]);
  return "problem" in counted ? (counted.problem.id ?? counted.problem.code) : null;
}

/**
 * Changes one input at a time until the rule takes them all. Null if it never does.
 * @param {Game} game
 * @param {RuleEntry} rule
 * @param {Values} start
 * @param {string[]} changeable
 */
async function searchFrom(game, rule, start, changeable) {
  /** @param {string | null} obstacle */
  const rankOf = (obstacle) => rule.refuse.findIndex(({ id }) => id === obstacle);
  let best = start;
  let bestRank = rankOf(await obstacleTo(game, rule, start));
  for (const name of changeable) {
    for (const value of alternativesTo(game, rule.inputs[name], best[name])) {
      const inputs = { ...best, [name]: value };
      const obstacle = await obstacleTo(game, rule, inputs);
      if (obstacle === null) return inputs;
      // A refusal further down the rule's list means that this value got past an earlier one.
      if (rankOf(obstacle) > bestRank) {
        best = inputs;
        bestRank = rankOf(obstacle);
      }
    }
  }
  return null;
}

/**
 * Inputs that the rule does not refuse, if a short search finds some.
 * @param {Game} game
 * @param {RuleEntry} rule
 * @param {Values} given These hold in any case.
 * @returns {Promise<Values>}
 */
export async function firstInputs(game, rule, given) {
  /** @param {(name: string, declared: Declaration) => Stored} suggest */
  const inputsBy = (suggest) =>
    objectOf(rule.inputs, (declared, name) =>
      Object.hasOwn(given, name) ? given[name] : (suggest(name, declared) ?? firstValue(game, declared)),
    );
  // The book's data leaves `examples` out where there is none to start from.
  const examples = (rule.examples ?? []).map((example) => example.given);
  const fromSheet = await inputsFromNewSheet(game, rule);
  const ordinary = inputsBy((name, declared) =>
    isRequired(declared) ? (own(fromSheet, name) ?? game.asInput(own(examples[0], name), declared)) : null,
  );
  const fromExamples = examples.map((example) =>
    inputsBy((name, declared) => game.asInput(own(example, name), declared)),
  );
  for (const inputs of [ordinary, ...fromExamples]) {
    if ((await obstacleTo(game, rule, inputs)) === null) return inputs;
  }
  const changeable = Object.keys(rule.inputs).filter((name) => !Object.hasOwn(given, name));
  return (await searchFrom(game, rule, ordinary, changeable)) ?? ordinary;
}
