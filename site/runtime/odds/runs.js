// One rule on one set of inputs. It gives distributions, or the error that a roll would meet first.
import { inStep } from "../errors.js";
import { remembered } from "../objects.js";
import { asRecord, named, Record } from "../values.js";
import { COSTS } from "./costs.js";
import { along, project, wholeParts } from "./demand.js";
import { pick } from "./layout.js";
import { certain, isOfTheRule, Weights } from "./weights.js";

/**
 * @import { Roller } from "../dice.js"
 * @import { Rule } from "../rule.js"
 * @import { Scope, Value } from "../values.js"
 * @import { Demand, Wanted } from "./demand.js"
 * @import { State } from "./layout.js"
 * @import { Goal, Plan, Visit } from "./plans.js"
 * @import { Solver } from "./solver.js"
 * @import { States } from "./stages.js"
 */

/** @typedef {[path: string[], weights: Weights]} Marginal */

export class Run {
  /**
   * @param {Solver} solver
   * @param {Rule} rule
   * @param {Scope} inputs
   */
  constructor(solver, rule, inputs) {
    this.solver = solver;
    this.rule = rule;
    this.plans = solver.planner.plans(rule);
    // The inputs and, once the run has started, every step that has no dice.
    this.scope = new Map(inputs);
    this.hasStarted = false;
    /** @type {unknown} */
    this.failure = null;
    /** @type {Set<Visit>} */
    this.visited = new Set();
    /** @type {Map<string, States>} */
    this.joints = new Map();
  }

  /**
   * The distribution of each output or, for a record, of each of its parts.
   * @type {(outputs: string[]) => Marginal[]}
   */
  marginals(outputs) {
    return this.asInARoll(() => outputs.flatMap((name) => this.marginalsAt([name])));
  }

  /**
   * The wanted steps and inputs together. `Solver.stepsOf` reads a state.
   * @type {(wanted: Wanted) => States}
   */
  joint(wanted) {
    return this.asInARoll(() => this.jointOf(wanted));
  }

  /** @type {(demand: Demand) => Weights} */
  outputs(demand) {
    const { solver, rule } = this;
    const [wanted, blank] = [
      demand ?? wholeParts(rule.outputs),
      new Record(rule.outputs.map((name) => [name, null])),
    ];
    /** @type {(state: State) => Record} */
    const read = (state) => new Record([...blank, ...solver.stepsOf(rule, wanted, state)]);
    return solver.map(this.joint(wanted), read, 2 * COSTS.bulk);
  }

  /**
   * A roll takes every step in order, so an error counts even in a step that nobody asks for.
   * @type {<Result>(work: () => Result) => Result}
   */
  asInARoll(work) {
    if (this.failure) throw this.failure;
    const { rule, scope, plans } = this;
    try {
      if (!this.hasStarted)
        this.withoutDice((roller) => this.solver.evaluator.checkRefusals(rule, scope, roller));
      try {
        if (!this.hasStarted) {
          this.withoutDice((roller) => {
            for (const name of plans.fixedSteps) rule.takeStep(name, scope, roller);
          });
          this.hasStarted = true;
        }
        const result = work();
        if (this.visited.size < plans.visits.length) this.visitTheRest();
        return result;
      } catch (error) {
        if (isOfTheRule(error)) this.visitInOrder();
        throw error;
      }
    } catch (error) {
      this.failure = error;
      throw error;
    }
  }

  /** @type {(work: (roller: Roller) => void) => void} */
  withoutDice(work) {
    if (!this.plans.fixedSteps.length && !this.rule.refusals.length) return;
    this.solver.evaluate((_, roller) => work(roller) ?? null, this.plans.fixedCost, this.scope);
  }

  /** @type {(visit: Visit) => void} */
  visit({ name, path }) {
    this.states({ wanted: along([name, ...path]), isVisit: true });
  }

  visitTheRest() {
    this.solver.spend(this.plans.visits.length);
    for (const visit of [...this.plans.visits].reverse()) if (!this.visited.has(visit)) this.visit(visit);
  }

  /** Meet the steps as a roll does, up to one without dice that failed, to throw what a roll would. */
  visitInOrder() {
    const reached = new Set();
    for (const [name, step] of this.rule.steps) {
      if (!step.dice && !this.scope.has(name)) break;
      reached.add(name);
    }
    for (const visit of this.plans.visits) if (reached.has(visit.name)) this.visit(visit);
  }

  /** @type {(path: string[]) => Marginal[]} */
  marginalsAt(path) {
    const { found } = this.solver.numbering(this.rule, path[0]);
    /** @type {(value: Value, name: string) => Value} */
    const partOf = (value, name) => (value === null ? null : asRecord(value).part(name));
    const weights = this.solver.map(this.jointOf(along(path)), ([number]) =>
      path.slice(1).reduce(partOf, found[number]),
    );
    const records = weights.values().filter((value) => value instanceof Record);
    if (!records.length) return [[path, weights]];
    const names = new Set(records.flatMap((record) => [...record.keys()]));
    return [...names].flatMap((name) => this.marginalsAt([...path, name]));
  }

  /** @type {(wanted: Wanted) => States} */
  jointOf(wanted) {
    return remembered(this.joints, JSON.stringify(wanted), () => {
      const [{ solver, rule, scope }, { plan, states }] = [this, this.states({ wanted })];
      const [names, fixed] = [wanted.map(([name]) => name), wanted.filter(([name]) => scope.has(name))];
      if (!fixed.length && names.every((name, place) => name === plan.columns[place])) return states;
      const added = fixed.map(([name, demand]) =>
        solver.numbering(rule, name).of(project(solver.weighed(named(scope, name)), demand)),
      );
      solver.spend(states.size * (COSTS.state + (names.length >> 2)));
      const inOrder = pick([...plan.columns, ...fixed.map(([name]) => name)], names);
      return new Weights(Array.from(states, ([state, weight]) => [inOrder(state.concat(added)), weight]));
    });
  }

  /** @type {(goal: Goal) => {plan: Plan, states: States}} */
  states(goal) {
    const { solver, rule } = this;
    const plan = this.plans.plan(goal, solver, solver.plansPaid);
    /** @type {States} */
    let states = certain([]);
    try {
      for (const stage of plan.stages) {
        states = inStep(rule, stage.work.step, () => solver.stages.take(rule, stage, this.scope, states));
      }
    } catch (error) {
      // A tally is made with its list, ahead of any test that would have spared it this error.
      if (plan.hasTallies && isOfTheRule(error)) return this.states({ ...goal, keepsLists: true });
      throw error;
    }
    for (const visit of plan.visited) this.visited.add(visit);
    return { plan, states };
  }
}
