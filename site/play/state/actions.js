// What the screens read from the way that an action is written. Running one is the scene's job.
/** @import { Declarations, RuleEntry, SheetEntry } from "../../runtime/types.js" */
/** @import { Action } from "../../runtime/scene/sheets.js" */
/** @import { Entries } from "./entries.js" */
import { actionsOf } from "../../runtime/scene/sheets.js";

/** @param {Action} action */
export const needsTarget = ({ targets }) => Boolean(targets && !targets.optional);

/**
 * Of the actions that run a rule, the one that a calculator can best take on its own.
 * @param {SheetEntry} sheet
 * @param {RuleEntry} rule
 */
export function actionRunning(sheet, rule) {
  const found = Object.entries(actionsOf(sheet))
    .map(([id, action]) => ({ id, ...action }))
    .filter((action) => action.rule === rule.id && !action.offered_only);
  const alone = found.filter((action) => !needsTarget(action));
  return alone.find(({ id }) => rule.id.endsWith(`/${id}`)) ?? alone.at(0) ?? found.at(0);
}

/**
 * All that an action may be given, for itself or for its targets.
 * @param {Entries} entries
 * @param {Action} action
 * @returns {Declarations}
 */
export function inputsOf(entries, action) {
  const parts = [action.targets ?? {}, action].flatMap(({ rule, inputs }) => [
    rule ? entries.rule(rule).inputs : {},
    inputs ?? {},
  ]);
  return Object.fromEntries(parts.flatMap(Object.entries));
}
