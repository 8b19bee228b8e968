// What one registry keeps between questions: compiled formulas and plans. It holds no distribution.

import { remembered } from "../objects.js";
import { project, WHOLE } from "./demand.js";
import { Compiler } from "./formulas.js";
import { solvedOnce } from "./nodes.js";
import { RulePlans } from "./plans.js";
import { PoolSteps } from "./pool-steps.js";

/**
 * @import { Closure } from "../closures.js"
 * @import { Evaluator } from "../evaluate.js"
 * @import { Rule } from "../rule.js"
 * @import { Branch, Tree } from "../types.js"
 * @import { Demand } from "./demand.js"
 * @import { Node } from "./nodes.js"
 */

/**
 * Something for each formula, and for each demand on it as JSON.
 * @template Item
 * @typedef {WeakMap<Branch, Map<string, Item>>} ByFormula
 */

export class Planner {
  /** @param {Evaluator} evaluator */
  constructor(evaluator) {
    this.evaluator = evaluator;
    this.facts = evaluator.facts;
    /** @type {ByFormula<Node>} */
    this.nodes = new WeakMap();
    /** @type {ByFormula<Closure>} */
    this.closures = new WeakMap();
    /** @type {ByFormula<Node>} */
    this.formulas = new WeakMap();
    /** @type {WeakMap<Rule, RulePlans>} */
    this.rules = new WeakMap();
  }

  /**
   * Evaluates the wanted parts of a formula that has no dice.
   * @type {(tree: Tree, demand?: Demand) => Closure}
   */
  closure(tree, demand = WHOLE) {
    if (!Array.isArray(tree)) return () => tree;
    const known = remembered(this.closures, tree, () => new Map());
    return remembered(known, JSON.stringify(demand), () => {
      const whole = this.evaluator.closure(tree);
      return demand === WHOLE ? whole : (scope, roller) => project(whole(scope, roller), demand);
    });
  }

  /**
   * The node for a formula that is no step of a rule.
   * @type {(tree: Branch, demand: Demand) => Node}
   */
  formula(tree, demand) {
    const known = remembered(this.formulas, tree, () => new Map());
    return remembered(known, JSON.stringify(demand), () =>
      solvedOnce(new Compiler(this, new PoolSteps([], [])).node(tree, demand), this.facts.names(tree)),
    );
  }

  /** @type {(rule: Rule) => RulePlans} */
  plans(rule) {
    return remembered(this.rules, rule, () => new RulePlans(this, rule));
  }
}
