// What is declared about a formula's value, as far as its labels need.
import { own } from "./objects.js";
import { OPERATIONS, SET_LABELS } from "./operations.js";
import { TIMES } from "./repeat.js";
import { rolledColumns } from "./tables.js";
import { operands } from "./trees.js";

/**
 * @import { Store } from "./store.js"
 * @import { Declaration, Declarations, Option, RuleEntry, Tree } from "./types.js"
 */

/**
 * A declaration, or `undefined` if nothing is known.
 * @typedef {Declaration | undefined} Declared
 */

/** @typedef {{[name: string]: Declared}} Names */

/** @type {(declared: Declared) => Declared} */
export const itemType = (declared) =>
  declared?.type === "list" || declared?.type === "map" ? declared.of : undefined;

/** @type {(item: Declared) => Declared} */
export const listOf = (item) => item && { type: "list", of: item };

/**
 * One part of a record or of a map.
 * @type {(declared: Declared, name: string) => Declared}
 */
export const partType = (declared, name) =>
  declared?.type === "record" ? own(declared.fields, name) : itemType(declared);

/**
 * The options of a choice, or the keywords of a measure.
 * @type {(declared: Declared) => Option[]}
 */
export function optionsOf(declared) {
  if (declared?.type === "choice") return declared.options;
  return declared?.type === "measure" ? (declared.keywords ?? []) : [];
}

/**
 * The variables of an entry's formula, or of a map of them.
 * @type {(declared: Declared) => Declarations}
 */
export function variablesOf(declared) {
  const formula = itemType(declared) ?? declared;
  return formula?.type === "formula" || formula?.type === "measure" ? (formula.variables ?? {}) : {};
}

/**
 * A rule's inputs and steps.
 * @type {(rule: RuleEntry) => Declarations}
 */
export const namesOf = (rule) => ({ ...rule.inputs, ...rule.steps });

/** @type {(store: Store, tree: Tree, names: Names) => Declared} */
export function declarationOf(store, tree, names) {
  if (typeof tree === "string" && store.has(tree)) return { type: "ref", to: store.entry(tree).kind };
  if (!Array.isArray(tree)) return undefined;
  /** @type {(operand: Tree) => Declared} */
  const of = (operand) => declarationOf(store, operand, names);
  const [first, second, third] = operands(tree);
  switch (tree[0]) {
    case "name":
      return own(names, tree[1]);
    case "get": {
      const outer = of(first);
      if (typeof second !== "string") return itemType(outer);
      if (outer?.type === "measure" && second === "unit")
        return { type: "choice", options: optionsOf(outer) };
      return outer?.type === "ref" ? store.declaration(outer.to, second) : partType(outer, second);
    }
    case "lookup":
    case "find":
      return { type: "record", fields: store.table(String(first)).columns };
    case "call":
      return { type: "record", fields: namesOf(store.rule(tree[1])) };
    case "repeat":
      return { type: "record", fields: { times: TIMES, ...namesOf(store.rule(tree[1])) } };
    case "lookup-in":
    case "find-in":
    case "roll": {
      const reference = of(first);
      const model = typeof first === "string" ? first : reference?.type === "ref" && reference.like;
      return model ? { type: "record", fields: rolledColumns(store, model) } : undefined;
    }
    case "entries":
      return listOf({ type: "ref", to: String(first) });
    case "sorted":
    case "highest":
    case "lowest":
    case "without":
      return of(first);
    case "draw":
      return of(second);
    case "top":
    case "bottom":
    case "at":
      return itemType(of(first));
    case "pool":
      return listOf(of(second));
    case "sets": {
      /** @type {Declaration} */
      const face = { ...(itemType(of(first)) ?? { type: "nothing" }), label: SET_LABELS.face };
      return listOf({ type: "record", fields: { face, size: { type: "integer", label: SET_LABELS.size } } });
    }
    case "each":
      return declarationOf(store, third, { ...names, [tree[1]]: itemType(of(second)) });
    case "list":
      return listOf(of(first));
    case "if":
      return of(second) ?? of(third);
    case "otherwise":
    case "merge":
    case "concat":
      return of(first) ?? of(second);
    case "apply":
      return of(first);
  }
  const gives = OPERATIONS[tree[0]].function?.gives;
  if (gives === "item") return itemType(of(first));
  return gives === "list" ? of(first) : undefined;
}
