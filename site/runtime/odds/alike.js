// Merges the values of a step that the rest of the rule cannot tell apart. If a d20 is only ever read as
// `max(0, die - 12)` and `die = 1`, the faces from 2 to 12 are all alike. Three such dice then make a few
// hundred states, and not 8,000.
import { remembered } from "../objects.js";
import { bindersOf, operands, operandsIf } from "../trees.js";
import { keyOf } from "../values.js";
import { isOfTheRule } from "./weights.js";

/**
 * @import { Tree } from "../types.js"
 * @import { Key, Value } from "../values.js"
 * @import { Node } from "./nodes.js"
 * @import { Planner } from "./planner.js"
 */

/**
 * The largest parts of a formula that read `step`, and neither dice nor any of the `varying` names.
 * @type {(planner: Planner, step: string, tree: Tree, varying: string[]) => Tree[]}
 */
export function usesOf(planner, step, tree, varying) {
  const { uses, rolls } = planner.facts.of(tree);
  if (!Array.isArray(tree) || !uses.has(step)) return [];
  if (tree[0] === "name" || (!rolls && !varying.some((name) => uses.has(name)))) return [tree];
  if (tree[0] === "each") {
    const [, name, source, body] = tree;
    const items = operandsIf(source, "list") ?? [];
    if (items.length > 1 && !planner.facts.of(body).uses.has(step)) {
      return items.flatMap((item) => usesOf(planner, step, ["each", name, ["list", item], body], varying));
    }
  }
  return operands(tree).flatMap((part) => usesOf(planner, step, part, [...varying, ...bindersOf(tree)]));
}

/**
 * The step's node, with one value standing for all those that give the same list of `uses`.
 * @type {(planner: Planner, node: Node, step: string, uses: Tree) => Node}
 */
export function merging(planner, node, step, uses) {
  const [closure, { cost }] = [planner.closure(uses), planner.facts.of(uses)];
  return (scope, solver) => {
    /** @type {Map<Key, Value>} */
    const firstLike = new Map();
    return solver.map(node(scope, solver), (value) => {
      try {
        const likeness = solver.evaluate(closure, cost, solver.naming(scope, step, value));
        return remembered(firstLike, keyOf(likeness), () => value);
      } catch (error) {
        // A test may spare a roll this error, so the value goes on to meet that test.
        if (isOfTheRule(error)) return value;
        throw error;
      }
    });
  };
}
