// What a sheet holds. It mirrors the Python module `sortilege.model.sheets`.

/**
 * @import {
 *   Declarations, Prose, Refusal, Step, StoredFormula, StoredNumber, Translations,
 * } from "../types.js"
 */

/** A key that starts with this names a field, an effect or an action of the target rather than the actor. */
export const TARGET = "target.";
export const SCENE_MOMENTS = /** @type {const} */ (["turn-start", "turn-end", "round-start", "time-passes"]);

/**
 * One that throws dice has `names`: the declarations of what it reads, for the log to explain it.
 * @typedef {StoredFormula & {names?: Declarations}} SheetFormula
 */

/** @typedef {{[name: string]: SheetFormula}} Formulas */

/**
 * The details of one item of `starts`, `ends` or `next`. `tied_to` is the author's `while`.
 * @typedef {{
 *   when?: SheetFormula, fills?: Formulas, lasts?: SheetFormula, tied_to?: string, where?: SheetFormula,
 *   at_most?: SheetFormula, waits?: boolean,
 * }} Consequence
 */

/**
 * A rule, what fills it, and what follows from it. Actions, their targets and moments each have one.
 * @typedef {object} Procedure
 * @property {SheetFormula} [when]
 * @property {string} [rule]
 * @property {Declarations} [inputs]
 * @property {Formulas} [fills]
 * @property {string[]} [asks]
 * @property {Formulas} [choices]
 * @property {Formulas} [favourites]
 * @property {Refusal[]} [refuse]
 * @property {Formulas} [writes]
 * @property {{[effect: string]: Consequence}} [ends]
 * @property {{[effect: string]: Consequence}} [starts]
 * @property {{[action: string]: Consequence}} [next]
 * @property {string} [headline]
 * @property {{text: Prose, when?: SheetFormula}[]} [says]
 */

/** @typedef {Procedure & {sheet: string, at_most?: SheetFormula, self?: boolean, optional?: boolean}} Targets */

/**
 * @typedef {Procedure & {
 *   name?: Translations, help?: Translations, offered_only?: boolean, unlisted?: boolean, targets?: Targets,
 * }} Action
 */

/**
 * Only a moment that the GM calls has a name.
 * @typedef {{name?: Translations, does: Procedure[]}} Moment
 */

/**
 * @typedef {{
 *   name: Translations, help?: Translations, fields: Declarations, lasts?: SheetFormula,
 *   every?: SheetFormula, until?: string[], moments: {[id: string]: Moment},
 * }} Effect
 */

/** @typedef {{id: string, when: SheetFormula, message: Prose, skip_turn: boolean}} SheetCheck */

/**
 * A rule's output, asked of each entry in a list, which is given as `input`. `action` fills the rule, if no
 * item of `rules` does.
 * @typedef {{rule: string, input: string, output: string, action?: string}} Question
 */

/**
 * The optional keys are those that registry format 2 adds.
 * @typedef {object} SheetBody
 * @property {Declarations} fields
 * @property {Formulas} variables
 * @property {{[ruleId: string]: {fills: Formulas, writes: Formulas, unlisted?: boolean}}} rules
 * @property {{[kindId: string]: {[name: string]: Question}}} lists
 * @property {string[]} [includes]
 * @property {{[name: string]: Step}} [derived]
 * @property {{[field: string]: {min?: SheetFormula, max?: SheetFormula, initial?: SheetFormula}}} [field_formulas]
 * @property {SheetCheck[]} [checks]
 * @property {string[]} [glance]
 * @property {SheetFormula} [initiative]
 * @property {StoredNumber} [round_seconds]
 * @property {{[name: string]: Effect}} [effects]
 * @property {{[id: string]: Moment}} [moments]
 * @property {{[id: string]: Action}} [actions]
 */

/**
 * Each item of `rules` is an action too, named by its rule's id. If that is taken, it is unlisted.
 * @type {(sheet: SheetBody) => {[id: string]: Action}}
 */
export function actionsOf(sheet) {
  const written = sheet.actions ?? {};
  const actions = new Map(Object.entries(written));
  for (const [rule, use] of Object.entries(sheet.rules)) {
    const name = rule.slice(rule.lastIndexOf("/") + 1);
    const unlisted = Object.hasOwn(written, name) || Boolean(use.unlisted);
    actions.set(actions.has(name) ? rule : name, { ...use, rule, unlisted });
  }
  return Object.fromEntries(actions);
}

/** @type {(sheet: SheetBody) => Procedure[]} */
export function proceduresOf(sheet) {
  const holders = [sheet, ...Object.values(sheet.effects ?? {})];
  return [
    ...Object.values(actionsOf(sheet)).flatMap((action) =>
      action.targets ? [action, action.targets] : [action],
    ),
    ...holders.flatMap(({ moments = {} }) => Object.values(moments).flatMap((moment) => moment.does)),
  ];
}

/**
 * Every formula but those of the derived values and the refusals.
 * @type {(sheet: SheetBody) => SheetFormula[]}
 */
export function formulasOf(sheet) {
  /** @type {<Item>(...maps: ({[name: string]: Item} | undefined)[]) => Item[]} */
  const all = (...maps) => maps.flatMap((map) => Object.values(map ?? {}));
  return [
    sheet.initiative,
    ...all(sheet.variables, ...all(sheet.field_formulas)),
    ...(sheet.checks ?? []).map((check) => check.when),
    ...all(sheet.effects).flatMap((effect) => [effect.lasts, effect.every]),
    ...all(sheet.actions).map((action) => action.targets?.at_most),
    ...proceduresOf(sheet).flatMap((procedure) => [
      procedure.when,
      ...(procedure.says ?? []).map((saying) => saying.when),
      ...all(procedure.fills, procedure.writes, procedure.choices, procedure.favourites),
      ...all(procedure.ends, procedure.starts, procedure.next).flatMap((item) => [
        item.when,
        item.lasts,
        item.where,
        item.at_most,
        ...all(item.fills),
      ]),
    ]),
  ].filter((formula) => formula !== undefined);
}
