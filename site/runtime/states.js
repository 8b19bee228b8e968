// The states of one rule's dice. Each question keeps only the steps that it needs, and equal states merge.
import { along, project, reads, WHOLE } from "./demand.js";
import { inStep } from "./errors.js";
import { remembered } from "./objects.js";
import { costOf, namesIn, nameUses, substitute } from "./trees.js";
import { asRecord, keyOf, named, Record } from "./values.js";
import { certain, Weights } from "./weights.js";

/**
 * @import { Demand, Wanted } from "./demand.js"
 * @import { Solver } from "./odds.js"
 * @import { Rule } from "./rule.js"
 * @import { Tree } from "./types.js"
 * @import { Key, Scope, Value } from "./values.js"
 */

/**
 * `read` has the earlier steps that it reads, and `kept` those that are still needed after it.
 * @typedef {{name: string, tree: Tree, demand: Demand, read: string[], kept: Set<string>}} PlannedStep
 */

const PLAN_COST = 4;

/**
 * The steps of a rule that hold dice.
 *
 * A step that stands alone and is read once can be solved where it is read. Four such steps and their sum
 * then cost three additions, where the states would have held all four.
 */
export class RolledSteps {
  /** @param {Rule} rule */
  constructor(rule) {
    const rolled = [...rule.steps].filter(([, step]) => step.dice);
    this.trees = new Map(rolled.map(([name, step]) => [name, step.tree]));
    /** @type {Map<string, number>} */
    const uses = new Map();
    for (const { name, repeated } of [...this.trees.values()].flatMap(nameUses)) {
      uses.set(name, (uses.get(name) ?? 0) + (repeated ? 2 : 1));
    }
    const movable = rolled.filter(
      ([name, step]) =>
        uses.get(name) === 1 &&
        ["integer", "number", "boolean"].includes(step.type) &&
        ![...namesIn(step.tree)].some((read) => this.trees.has(read)),
    );
    this.movable = new Map(movable.map(([name, step]) => [name, step.tree]));
    /** @type {Map<string, Tree>} */
    this.merged = new Map();
  }

  /**
   * A step's tree with the movable steps in it. One that the question wants too must stay in the states,
   * or its dice would be thrown twice.
   * @type {(name: string, tree: Tree, wanted: Map<string, Demand>) => Tree}
   */
  withMoved(name, tree, wanted) {
    const staying = [...wanted.keys()].filter((step) => this.movable.has(step));
    return remembered(this.merged, JSON.stringify([name, staying]), () =>
      substitute(tree, new Map([...this.movable].filter(([step]) => !wanted.has(step)))),
    );
  }
}

/** One rule on one set of inputs. */
export class Run {
  /**
   * @param {Solver} solver
   * @param {Rule} rule
   * @param {RolledSteps} rolled
   * @param {Scope} scope The inputs, and every step that has no dice.
   */
  constructor(solver, rule, rolled, scope) {
    this.solver = solver;
    this.builder = solver.builder;
    this.rule = rule;
    this.rolled = rolled;
    this.trees = rolled.trees;
    this.scope = scope;
    /** @type {Map<string, Weights>} */
    this.solved = new Map();
    /** @type {Set<string>} */
    this.seenWhole = new Set();
  }

  /** A roll takes every step, so an error in one that no output needs is still an error. */
  visitEveryStep() {
    for (const name of [...this.trees.keys()].reverse())
      if (!this.seenWhole.has(name)) this.marginals([name]);
  }

  /** Meet the steps as a roll does, up to one without dice that failed, to throw what a roll meets first. */
  visitInOrder() {
    for (const name of this.rule.steps.keys()) {
      if (this.trees.has(name)) this.marginals([name]);
      else if (!this.scope.has(name)) return;
    }
  }

  /**
   * The distribution at a path or, for a record, at each of its parts.
   * @type {(path: string[]) => [path: string[], weights: Weights][]}
   */
  marginals(path) {
    /** @type {(state: Value) => Value} */
    const follow = (state) =>
      path.reduce((value, name) => (value === null ? null : asRecord(value).part(name)), state);
    const weights = this.builder.map(this.joint(along(path)), follow);
    const records = weights.values().filter((value) => value instanceof Record);
    if (!records.length) return [[path, weights]];
    const names = new Set(records.flatMap((record) => [...record.keys()]));
    return [...names].flatMap((name) => this.marginals([...path, name]));
  }

  /** @type {(demand: Demand) => Weights} */
  outputs(demand) {
    const { outputs } = this.rule;
    const blank = new Record(outputs.map((name) => [name, null]));
    const steps = this.joint(demand ?? outputs.map((name) => [name, WHOLE]));
    return this.builder.map(steps, (state) => new Record([...blank, ...asRecord(state)]));
  }

  /**
   * The distribution of a record of the wanted steps.
   * @type {(wanted: Wanted) => Weights}
   */
  joint(wanted) {
    return remembered(this.solved, JSON.stringify(wanted), () => {
      const known = wanted.filter(([name]) => this.scope.has(name));
      const fixed = new Record(known.map(([name, parts]) => [name, project(named(this.scope, name), parts)]));
      const states = this.advance(new Map(wanted.filter(([name]) => this.trees.has(name))));
      return this.builder.map(states, (state) => new Record([...fixed, ...asRecord(state)]));
    });
  }

  /**
   * Work back to what each step must give and keep, then forward through the states.
   * @type {(wanted: Map<string, Demand>) => Weights}
   */
  advance(wanted) {
    /** @type {PlannedStep[]} */
    const plan = [];
    const [needs, alive] = [new Map(wanted), new Set(wanted.keys())];
    this.builder.spend(this.trees.size);
    for (const [name, written] of [...this.trees].reverse()) {
      if (!alive.has(name)) continue;
      const [tree, demand] = [this.rolled.withMoved(name, written, wanted), needs.get(name) ?? WHOLE];
      this.builder.spend(PLAN_COST * costOf(tree) + alive.size);
      const read = [...reads(tree, demand, new Map()).keys()].filter((step) => this.trees.has(step));
      reads(tree, demand, needs);
      plan.push({ name, tree, demand, read, kept: new Set(alive) });
      alive.delete(name);
      for (const step of read) alive.add(step);
    }
    let states = certain(new Record());
    for (const step of plan.reverse()) {
      /** @type {Map<Key, Weights>} */
      const known = new Map();
      states = inStep(this.rule, step.name, () =>
        this.builder.branch(states, (state) => this.take(step, known, asRecord(state))),
      );
      if (step.demand === WHOLE) this.seenWhole.add(step.name);
    }
    return states;
  }

  /**
   * The states that follow from one. `known` holds the step's results by the values that it read.
   * @type {(step: PlannedStep, known: Map<Key, Weights>, state: Record) => Weights}
   */
  take(step, known, state) {
    const values = remembered(known, keyOf(step.read.map((name) => state.part(name))), () => {
      this.builder.spend(this.scope.size);
      return this.solver.solve(step.tree, new Map([...this.scope, ...state]), step.demand);
    });
    const carried = new Record([...state].filter(([name]) => step.kept.has(name)));
    this.builder.weigh(carried, values.size);
    return new Weights(
      Array.from(values, ([value, weight]) => [new Record(carried).set(step.name, value), weight]),
    );
  }
}
