// One question of odds: its budget, and what it has worked out so far.
import { Roller } from "../dice.js";
import { inStep } from "../errors.js";
import { ODDS_WORK, ROLL_WORK } from "../limits.js";
import { remembered } from "../objects.js";
import { keyOf, named, Record } from "../values.js";
import { COSTS } from "./costs.js";
import { WHOLE } from "./demand.js";
import { Planner } from "./planner.js";
import { Run } from "./runs.js";
import { Stages } from "./stages.js";
import { certain, Numbering, WeightBuilder } from "./weights.js";

/**
 * @import { Budget } from "../budget.js"
 * @import { Closure } from "../closures.js"
 * @import { Evaluator } from "../evaluate.js"
 * @import { Rule } from "../rule.js"
 * @import { Branch, Tree } from "../types.js"
 * @import { Key, Scope, Value } from "../values.js"
 * @import { Demand, Wanted } from "./demand.js"
 * @import { State } from "./layout.js"
 * @import { Node } from "./nodes.js"
 * @import { Plan } from "./plans.js"
 * @import { Weights } from "./weights.js"
 */

/** @type {WeakMap<Evaluator, Planner>} */
const planners = new WeakMap();

/** Evaluates the formulas without dice in a question. A mean among them belongs to that question too. */
export class SolverRoller extends Roller {
  /** @param {Solver} solver */
  constructor(solver) {
    super({ forced: [] });
    this.solver = solver;
  }

  /** @type {Budget["payForFractions"]} */
  payForFractions(count) {
    this.solver.payForFractions(count);
  }
}

/** Answers one question. Its caches and its budget last that long, so each question needs a new one. */
export class Solver extends WeightBuilder {
  /** @param {Evaluator} evaluator */
  constructor(evaluator, work = ODDS_WORK) {
    super(work);
    this.evaluator = evaluator;
    this.planner = remembered(planners, evaluator, () => new Planner(evaluator));
    this.stages = new Stages(this);
    this.roller = new SolverRoller(this);
    /** @type {Map<Node, Map<Key, Weights>>} */
    this.solved = new Map();
    /** @type {Map<string, Run>} */
    this.runs = new Map();
    /** @type {Set<Plan>} */
    this.plansPaid = new Set();
    /** @type {Map<Branch, Map<string, Node>>} */
    this.formulas = new Map();
    /** @type {Map<Rule, Map<string, Numbering>>} */
    this.numberings = new Map();
  }

  /**
   * The weights of each output, or of each dotted part of one.
   * @type {(rule: Rule, inputs: Scope, outputs?: string[]) => Map<string, Weights>}
   */
  odds(rule, inputs, outputs = rule.outputs) {
    const marginals = this.start(rule, inputs).marginals(outputs);
    for (const [path, weights] of marginals) inStep(rule, path[0], () => this.spendOnResult(weights));
    return new Map(marginals.map(([path, weights]) => [path.join("."), weights]));
  }

  /**
   * The distribution of a formula that is no step of a rule.
   * @type {(tree: Tree, scope: Scope, demand?: Demand) => Weights}
   */
  solve(tree, scope, demand = WHOLE) {
    if (!Array.isArray(tree)) return certain(tree);
    const known = remembered(this.formulas, tree, () => new Map());
    const node = remembered(known, JSON.stringify(demand), () => {
      this.spend(COSTS.plan * this.planner.facts.of(tree).cost);
      return this.planner.formula(tree, demand);
    });
    return node(scope, this);
  }

  /** @type {(rule: Rule, inputs: Scope) => Run} */
  start(rule, inputs) {
    const values = Object.keys(rule.inputs).map((name) => this.weighed(named(inputs, name)));
    return remembered(this.runs, rule.id + keyOf(values), () => {
      this.spend(COSTS.start + values.length);
      return new Run(this, rule, inputs);
    });
  }

  /**
   * The numbers that stand for the values of a step in the states.
   * @type {(rule: Rule, column: string) => Numbering}
   */
  numbering(rule, column) {
    const known = remembered(this.numberings, rule, () => new Map());
    return remembered(known, column, () => new Numbering());
  }

  /**
   * The values in a state that `Run.joint` gave.
   * @type {(rule: Rule, wanted: Wanted, state: State) => Record}
   */
  stepsOf(rule, wanted, state) {
    const steps = new Record(
      wanted.map(([name], place) => [name, this.numbering(rule, name).found[state[place]]]),
    );
    this.weigh(steps, COSTS.state);
    return steps;
  }

  /**
   * A formula without dice has the budget of a roll, and is paid for even if it fails.
   * @type {(closure: Closure, cost: number, scope: Scope) => Value}
   */
  evaluate(closure, cost, scope) {
    const { roller } = this;
    roller.workLeft = ROLL_WORK - cost;
    let value;
    try {
      value = closure(scope, roller);
      roller.weigh(value);
    } finally {
      this.workLeft -= COSTS.roll * (ROLL_WORK - Math.max(roller.workLeft, 0));
    }
    this.spend(0);
    return value;
  }

  /** @type {(value: Value) => Value} */
  weighed(value) {
    this.weigh(value, COSTS.part);
    return value;
  }

  /** @type {(scope: Scope, name: string, value: Value) => Scope} */
  naming(scope, name, value) {
    this.spend(COSTS.state + (scope.size >> 2));
    return new Map(scope).set(name, value);
  }
}
