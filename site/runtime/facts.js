// What planning and tracing need to know about a formula, worked out once for each part of it.
import { remembered } from "./objects.js";
import { OPERATIONS } from "./operations.js";
import { treesOf, withRoles } from "./trees.js";

/**
 * @import { Evaluator } from "./evaluate.js"
 * @import { Branch, Tree } from "./types.js"
 */

/**
 * @typedef {object} Facts
 * @property {Map<string, number>} uses How often it reads each name from outside. A use that may be repeated
 *   counts as two.
 * @property {Set<string>} sure The names that it reads on every roll.
 * @property {boolean} rolls
 * @property {number} cost
 * @property {number} depth
 */

// These evaluate their first operand, and the others only sometimes.
const CHOOSING = ["if", "and", "or", "otherwise"];

/** @type {Facts} */
const OF_LITERAL = { uses: new Map(), sure: new Set(), rolls: false, cost: 1, depth: 0 };

export class FactFinder {
  /** @param {Evaluator} evaluator */
  constructor(evaluator) {
    this.evaluator = evaluator;
    /** @type {WeakMap<Branch, Facts>} */
    this.known = new WeakMap();
  }

  /** @type {(tree: Tree) => Facts} */
  of(tree) {
    return Array.isArray(tree) ? remembered(this.known, tree, () => this.find(tree)) : OF_LITERAL;
  }

  /** @type {(tree: Tree) => string[]} */
  names(tree) {
    return [...this.of(tree).uses.keys()];
  }

  /** @type {(tree: Branch) => Facts} */
  find(tree) {
    if (tree[0] === "name") {
      return { uses: new Map([[tree[1], 1]]), sure: new Set([tree[1]]), rolls: false, cost: 2, depth: 1 };
    }
    const row = OPERATIONS[tree[0]];
    const { rolls = false } = tree[0] === "call" || tree[0] === "repeat" ? this.evaluator.rule(tree[1]) : row;
    /** @type {Facts} */
    const facts = { uses: new Map(), sure: new Set(), rolls, cost: 1, depth: 1 };
    let binder = null;
    for (const [position, [role, operand]] of withRoles(tree).entries()) {
      if (role === "binder") binder = operand;
      const isRepeated = role === "repeated";
      for (const inner of treesOf(operand).map((part) => this.of(part))) {
        facts.rolls ||= inner.rolls && !row.averages;
        facts.cost += inner.cost;
        facts.depth = Math.max(facts.depth, inner.depth + 1);
        for (const [name, count] of inner.uses) {
          if (isRepeated && name === binder) continue;
          facts.uses.set(name, (facts.uses.get(name) ?? 0) + (isRepeated ? 2 : count));
        }
        if (isRepeated || (position && CHOOSING.includes(tree[0]))) continue;
        for (const name of inner.sure) facts.sure.add(name);
      }
    }
    return facts;
  }
}
