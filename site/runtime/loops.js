// A loop as its author wrote it, for the printer and for traces.
import { itemType } from "./declared.js";
import { operandsIf } from "./trees.js";

/**
 * @import { Declared, Names } from "./declared.js"
 * @import { Display } from "./display.js"
 * @import { Branch, Declaration, Tree } from "./types.js"
 */

/** @typedef {Extract<Branch, ["each", ...unknown[]]>} Loop */

/** @type {(tree: Tree) => tree is Loop} */
export const isLoop = (tree) => Array.isArray(tree) && tree[0] === "each";

/**
 * The body of a loop, as the author wrote it in `value for … if test`.
 * @type {(results: Tree) => {value: Tree, test?: Tree}}
 */
export function loopParts(results) {
  const filter = operandsIf(results, "if");
  const kept = filter ? filter[1] : results;
  return { test: filter?.[0], value: (operandsIf(kept, "list") ?? [kept])[0] };
}

/**
 * It goes by the label of the list's items, or by the name of their kind, or else by its own name.
 * @type {(display: Display, name: string, items: Declared, names: Names) => Declaration}
 */
export function loopItem(display, name, items, names) {
  const item = itemType(items) ?? { type: "nothing" };
  const { store } = display;
  const given = item.type === "ref" && store.has(item.to) ? store.entry(item.to).name : item.label;
  const isTaken = (/** @type {Declared} */ other) => JSON.stringify(other?.label) === JSON.stringify(given);
  const label = given && !Object.values(names).some(isTaken) ? given : { en: display.label(undefined, name) };
  return { ...item, label, symbol: label };
}
