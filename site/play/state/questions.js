// A sheet's yes-or-no question, asked of each entry in a list.
/** @import { Action } from "../../runtime/scene/sheets.js" */
/** @import { Question } from "../../runtime/types.js" */
/** @import { Player } from "./player.js" */
import { own, remembered } from "../../runtime/objects.js";
import { actionsOf } from "../../runtime/scene/sheets.js";
import { NotCounted } from "./errors.js";
import { FieldsRead } from "./fields-read.js";
import { chanceOfYes } from "./outputs.js";

/**
 * @typedef {object} Answers
 * @property {Map<string, string>} chances The chance of a yes, for each entry that has one.
 * @property {Error | null} commonError If no entry has one, the sheet is at fault, and this says how.
 */

const ENTRIES_TRIED = 5;

/**
 * A list may have thousands of entries but few distinct cases.
 * @param {Player} player
 * @param {Question} question
 * @param {string[]} ids
 */
function groupsOfAlike({ game, sheet }, { rule, input, output, action: actionId }, ids) {
  /** @type {Action} */
  const action = actionId ? actionsOf(sheet)[actionId] : (own(sheet.rules, rule) ?? {});
  const { fills = {}, choices = {}, refuse = [] } = action;
  if (Object.hasOwn(choices, input)) return ids.map((id) => [id]);
  const read = new FieldsRead(game.entries);
  read.addRule(game.entries.rule(rule), input, [output]);
  for (const { tree } of [...Object.values(fills), ...Object.values(choices), ...refuse])
    read.addTree(tree, input);
  /** @type {Map<string, string[]>} */
  const groups = new Map();
  for (const id of ids) remembered(groups, read.keyOf(game.entries.get(id)), () => []).push(id);
  return [...groups.values()];
}

/**
 * @param {Player} player
 * @param {Question} question
 * @param {string[]} ids Of entries that are loaded.
 * @param {() => boolean} [isWanted]
 * @returns {Promise<Answers>}
 */
export async function ask(player, question, ids, isWanted) {
  const { output } = question;
  const groups = groupsOfAlike(player, question, ids);
  const jobs = groups.map(([id]) => player.jobFor(question, id));
  const results = await player.game.count(jobs, isWanted);
  const chances = new Map();
  for (const [place, counted] of results.entries()) {
    if ("odds" in counted) for (const id of groups[place]) chances.set(id, chanceOfYes(counted.odds[output]));
  }
  const first = results.at(0);
  return {
    chances,
    commonError: !chances.size && first && "problem" in first ? new NotCounted(first.problem) : null,
  };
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
    const { commonError } = await ask(player, question, ids);
    if (commonError) return commonError;
  }
  return null;
}
