// The separate tries of a `count` or a `pool`.
import { checkTries } from "./dice.js";
import { OPERATIONS } from "./operations.js";
import { branches, costOf, namesIn } from "./trees.js";

/**
 * @import { Closure } from "./closures.js"
 * @import { Roller } from "./dice.js"
 * @import { Store } from "./store.js"
 * @import { Branch, Tree } from "./types.js"
 * @import { List, Scope } from "./values.js"
 */

// These special operations throw no die of their own, and evaluate nothing twice.
const WITHOUT_DICE = ["name", "record", "if", "and", "or", "otherwise", "call"];
const DICE_TERMS = ["dice", "throw", "face"];

/**
 * The results of separate tries of `attempt`, whose formula is `tree`.
 * @type {(count: Closure, attempt: Closure, tree: Tree, store: Store) => (scope: Scope, roller: Roller) => List}
 */
export function tries(count, attempt, tree, store) {
  const [cost, isAlike] = [costOf(tree), throwsAlike(tree, store)];
  return (scope, roller) => {
    const times = checkTries(count(scope, roller));
    roller.spend(times * cost);
    return Array.from({ length: times }, (_, done) => {
      roller.triesLeft = isAlike ? times - done - 1 : 0;
      return attempt(scope, roller);
    });
  };
}

/**
 * Whether a formula and the rules that it calls all throw the same dice, so that a player can be asked for
 * those of every try at once.
 * @type {(tree: Tree, store: Store) => boolean}
 */
function throwsAlike(tree, store) {
  const trees = new Set([tree]);
  /** @type {Branch[]} */
  const terms = [];
  for (const reached of trees) {
    for (const branch of branches(reached)) {
      if (branch[0] === "call")
        for (const step of Object.values(store.rule(branch[1]).steps)) trees.add(step.tree);
      if (OPERATIONS[branch[0]].special && !WITHOUT_DICE.includes(branch[0])) terms.push(branch);
    }
  }
  const [first] = terms;
  if (!first || !DICE_TERMS.includes(first[0])) return false;
  // A name may have another value in each rule.
  if (trees.size > 1 && namesIn(first).size > 0) return false;
  return terms.every((term) => JSON.stringify(term) === JSON.stringify(first));
}
