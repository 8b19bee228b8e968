// The entries that must be loaded before a value, a formula or an entry can be used. Each function gives
// full ids, perhaps with repeats. It follows one link only: what those entries need is asked in turn.
import { own } from "./objects.js";
import { formulasOf, proceduresOf } from "./scene/sheets.js";
import { branches, wordsIn } from "./trees.js";
import { isContent, isContentKind } from "./types.js";
import { innerTypes, isFormula, unreachable, walk } from "./walk.js";

/** @import { Declaration, Declarations, Entry, Mark, Prose, SheetEntry, Step, Stored, Tree } from "./types.js" */

// Before the id of a kind, it stands for every entry of that kind.
export const ALL_OF = "all of ";

/**
 * A tree spells an entry and a choice alike, so an id from here may match no entry.
 * @param {Tree} tree
 * @returns {string[]}
 */
export const idsInTree = (tree) => [
  ...wordsIn(tree).filter((word) => word.split("/").length === 3),
  ...branches(tree).flatMap((branch) => (branch[0] === "entries" ? [ALL_OF + branch[1]] : [])),
];

/**
 * The value may be one that a reader typed or saved, and that is not checked yet.
 * @param {Stored} value
 * @param {Declaration} declared
 * @returns {string[]}
 */
export function idsInValue(value, declared) {
  return [...walk(value, declared)].flatMap((part) => {
    if (part.declared.type === "ref") return typeof part.value === "string" ? [part.value] : [];
    return isFormula(part.declared) ? idsInTree(part.value.tree ?? null) : [];
  });
}

/**
 * The kinds that a declaration refers to, the entries that it picks from, and those in its defaults.
 * @param {Declaration} declared
 * @returns {string[]}
 */
export function idsInType(declared) {
  return [
    ...(declared.type === "ref" && isContentKind(declared.to) ? [declared.to] : []),
    ...(declared.type === "ref" && declared.like ? [declared.like] : []),
    ...(declared.picks ? [declared.picks.from] : []),
    ...idsInValue(declared.default, declared),
    ...innerTypes(declared).flatMap(idsInType),
  ];
}

/**
 * What running an entry needs. The links in its description and in its examples are left out.
 * @param {Entry} entry
 * @param {{[fullId: string]: Entry}} entries It must hold the entry's kind, or a grid's rule.
 * @returns {string[]}
 */
export function idsInEntry(entry, entries) {
  if (isContent(entry)) {
    const kind = own(entries, entry.kind);
    if (kind?.kind !== "kind") throw new TypeError(`the kind of ${entry.id} is not loaded`);
    return idsInRecord(entry.values, { ...kind.fields, ...kind.derived });
  }
  switch (entry.kind) {
    case "kind":
      return [
        ...idsInTypes(entry.variables),
        ...idsInTypes(entry.fields),
        ...(entry.rules ?? []),
        ...(entry.sheet ? [entry.sheet] : []),
      ];
    case "rule":
      return [
        ...idsInTypes(entry.inputs),
        ...idsInSteps(entry.steps),
        ...entry.refuse.flatMap((refusal) => [...idsInTree(refusal.tree), ...idsInProse(refusal.because)]),
      ];
    case "table":
      return [...idsInTypes(entry.columns), ...entry.rows.flatMap((row) => idsInRecord(row, entry.columns))];
    case "sheet":
      return idsInSheet(entry);
    case "grid": {
      const rule = own(entries, entry.rule);
      return [entry.rule, ...(rule?.kind === "rule" ? idsInRecord(entry.given, rule.inputs) : [])];
    }
    case "page":
    case "patch":
      return [];
    default:
      return unreachable(entry);
  }
}

/**
 * @param {Stored} values
 * @param {Declarations} fields
 */
const idsInRecord = (values, fields) => idsInValue(values, { type: "record", fields });

/** @param {Declarations} declarations */
const idsInTypes = (declarations) => Object.values(declarations).flatMap(idsInType);

/** @param {{[name: string]: {tree: Tree}}} formulas */
const idsInFormulas = (formulas) => Object.values(formulas).flatMap((formula) => idsInTree(formula.tree));

/** @param {{[name: string]: Step}} steps */
const idsInSteps = (steps) => [
  ...idsInTypes(steps),
  ...idsInFormulas(steps),
  ...Object.values(steps).flatMap((step) => idsInProse(step.says ?? {})),
];

/** @param {Prose} prose */
const idsInProse = (prose) => Object.values(prose).flatMap(({ marks = [] }) => marks.flatMap(idsInMark));

/**
 * @param {Mark} mark
 * @returns {string[]}
 */
function idsInMark(mark) {
  if ("link" in mark) return [mark.link];
  if ("embed" in mark) return [mark.embed];
  if ("tree" in mark) return idsInTree(mark.tree);
  return "value" in mark ? idsInValue(mark.value, mark.type) : [];
}

/**
 * @param {SheetEntry} sheet
 * @returns {string[]}
 */
function idsInSheet(sheet) {
  const procedures = proceduresOf(sheet);
  const refusals = procedures.flatMap(({ refuse = [] }) => refuse);
  const messages = [
    ...(sheet.checks ?? []).map(({ message }) => message),
    ...refusals.map(({ because }) => because),
    ...procedures.flatMap(({ says = [] }) => says.map(({ text }) => text)),
  ];
  return [
    ...[sheet.fields, ...Object.values(sheet.effects ?? {}).map(({ fields }) => fields)].flatMap(idsInTypes),
    ...[...formulasOf(sheet), ...refusals].flatMap(({ tree }) => idsInTree(tree)),
    ...procedures.flatMap(({ rule, inputs = {} }) => [...(rule ? [rule] : []), ...idsInTypes(inputs)]),
    ...idsInSteps(sheet.derived ?? {}),
    ...messages.flatMap(idsInProse),
    ...Object.values(sheet.actions ?? {}).flatMap(({ targets }) => targets?.sheet ?? []),
    ...(sheet.includes ?? []),
    ...Object.keys(sheet.lists),
  ];
}
