// A sheet's yes-or-no question, asked of each entry in a list.
/** @import { Question } from "../../runtime/types.js" */
/** @import { Values } from "./game.js" */
/** @import { Player } from "./player.js" */
import { objectOf, remembered } from "../../runtime/objects.js";
import { namesIn } from "../../runtime/trees.js";
import { FieldsRead } from "./fields-read.js";
import { isRequired } from "./game.js";
import { chanceOfYes } from "./outputs.js";

/**
 * The chance of a yes, or why there is none.
 * @typedef {{chance?: string, error?: unknown}} Answer
 */
/**
 * It takes the id of a loaded entry.
 * @typedef {(id: string) => Answer} Ask
 */

const ENTRIES_TRIED = 5;

/**
 * @template Result
 * @param {() => Result} work
 * @returns {Result | {error: unknown}}
 */
function orError(work) {
  try {
    return work();
  } catch (error) {
    return { error };
  }
}

/**
 * A list may have thousands of entries but few distinct cases, so each stage is remembered by what it reads.
 * @param {Player} player
 * @param {Question} question
 * @returns {Ask}
 */
export function asker(player, { rule: ruleId, input, output }) {
  const { game } = player;
  const rule = game.entries.rule(ruleId);
  const fills = new Map(
    Object.entries(player.sheetRule(rule)?.fills ?? {}).filter(([name]) => name !== input),
  );
  const readByFills = new FieldsRead(game.entries);
  for (const { tree } of fills.values()) if (namesIn(tree).has(input)) readByFills.addTree(tree, input);
  const readByRule = new FieldsRead(game.entries);
  readByRule.addRule(rule, input, [output]);
  const optional = new Map(Object.entries(rule.inputs).filter(([, declared]) => !isRequired(declared)));
  const defaults = objectOf(optional, (declared) => game.defaultOf(declared));

  /** @type {Map<string, {values: Values, key: string} | {error: unknown}>} */
  const fillsByCase = new Map();
  /** @type {Map<string, Answer>} */
  const answersByCase = new Map();
  /** @type {Map<string, Answer>} */
  const answersById = new Map();

  /** @param {string} id */
  function fillFor(id) {
    const values = objectOf(fills, (_, name) => player.fill(rule, name, { ...defaults, [input]: id }));
    return { values, key: JSON.stringify(values) };
  }

  /**
   * @param {string} id
   * @param {Values} filled
   */
  function solve(id, filled) {
    const odds = game.odds(rule, { ...filled, [input]: id }, { outputs: [output] });
    return { chance: chanceOfYes(odds[output]) };
  }

  /**
   * @param {string} id
   * @returns {Answer}
   */
  function answer(id) {
    const entry = game.entries.get(id);
    const filled = remembered(fillsByCase, readByFills.keyOf(entry), () => orError(() => fillFor(id)));
    if ("error" in filled) return filled;
    const key = `${filled.key} ${readByRule.keyOf(entry)}`;
    return remembered(answersByCase, key, () => orError(() => solve(id, filled.values)));
  }

  return (id) => remembered(answersById, id, () => answer(id));
}

/**
 * If every answer is an error, the sheet is at fault and not the entries. Gives the first, or null.
 * @param {Answer[]} answers
 */
export function commonError(answers) {
  return answers.length && answers.every((answer) => answer.error) ? answers[0].error : null;
}

/**
 * The error that the sheet's own lists meet whatever the entry, or null. A few entries are tried.
 * @param {Player} player
 */
export async function sheetError(player) {
  const { game } = player;
  for (const kindId of Object.keys(player.sheet.lists)) {
    const { filter, chance } = player.questionsAbout(kindId);
    const question = filter ?? chance;
    if (!question) continue;
    await game.loadOptions([{ type: "ref", to: kindId }]);
    const tried = game.optionsOf({ type: "ref", to: kindId }).slice(0, ENTRIES_TRIED);
    const ids = tried.map((option) => option.id);
    await game.entries.load(ids);
    const error = commonError(ids.map(asker(player, question)));
    if (error) return error;
  }
  return null;
}
