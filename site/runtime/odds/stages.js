// Takes the states of a rule past one step. Equal states merge.
import { Refused } from "../errors.js";
import { remembered } from "../objects.js";
import { asList, keyOf, named } from "../values.js";
import { COSTS } from "./costs.js";
import { refusalError, Weights } from "./weights.js";

/**
 * @import { Closure } from "../closures.js"
 * @import { Rule } from "../rule.js"
 * @import { Key, Scope } from "../values.js"
 * @import { Stage, State, Work } from "./layout.js"
 * @import { Node } from "./nodes.js"
 * @import { Solver } from "./solver.js"
 */

/** @typedef {Weights<State>} States */

/**
 * What a step may add to a state, each with its weight, and the total of those weights.
 * @typedef {{pairs: [State, bigint][], total: bigint}} Additions
 */

/**
 * The numbers of the values that a step reads and, once it is solved for them, the result.
 * @typedef {{key: State, additions: Additions | null}} Case
 */

/** In one question, a step is solved once for each set of values that it reads. */
export class Stages {
  /** @param {Solver} solver */
  constructor(solver) {
    this.solver = solver;
    /** @type {Map<Node | Closure | undefined, Map<string, Map<Key, Case>>>} */
    this.known = new Map();
  }

  /**
   * `scope` holds the names that have no dice.
   * @type {(rule: Rule, stage: Stage, scope: Scope, states: States) => States}
   */
  take(rule, { work, read, kept, width }, scope, states) {
    const { solver } = this;
    solver.spend(COSTS.start + states.size * (COSTS.state + (width >> 2)));
    const fixed = new Map(work.fixed.map((name) => [name, solver.weighed(named(scope, name))]));
    const results = this.solve(rule, work, fixed, states.values().map(read));
    let scales = states.weights();
    if (work.node) {
      const sizes = results.map(({ pairs }) => pairs.length);
      const size = sizes.reduce((all, more) => all + more);
      solver.spend(size * (COSTS.state + (width >> 2)) + Math.max(size - COSTS.fewStates, 0) * COSTS.kept);
      scales = solver.scales(
        scales,
        results.map(({ total }) => total),
        sizes,
      );
    }
    /** @type {States} */
    const following = new Weights();
    states.values().forEach((state, place) => {
      const carried = kept(state);
      for (const pair of results[place].pairs)
        following.add(carried.concat(pair[0]), scales[place] * pair[1]);
    });
    return following;
  }

  /**
   * The result for each key, which holds the numbers of the values that the step reads.
   * @type {(rule: Rule, work: Work, scope: Scope, keys: State[]) => Additions[]}
   */
  solve(rule, work, scope, keys) {
    const { solver } = this;
    const alike = remembered(this.known, work.node ?? work.closure, () => new Map());
    const known = remembered(alike, work.step + keyOf([...scope.values()]), () => new Map());
    const cases = keys.map((key) =>
      remembered(known, key.length === 1 ? key[0] : key.join(), () => ({ key, additions: null })),
    );
    const missing = new Set(cases.filter(({ additions }) => !additions));
    solver.spend(missing.size * (COSTS.kept + work.columns.length));
    const columns = work.columns.map((name) => solver.numbering(rule, name).found);
    const refusals = [];
    for (const unsolved of missing) {
      for (const [place, name] of work.columns.entries())
        scope.set(name, columns[place][unsolved.key[place]]);
      try {
        unsolved.additions = this.additions(rule, work, scope);
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        solver.spend(COSTS.refusal);
        refusals.push(error);
      }
    }
    const results = cases.map(({ additions }) => additions).filter((additions) => additions !== null);
    if (refusals.length) throw refusalError(refusals[0], !results.length);
    return results;
  }

  /** @type {(rule: Rule, work: Work, scope: Scope) => Additions} */
  additions(rule, { step, adds, node, closure, cost }, scope) {
    const { solver } = this;
    const numberings = adds.map((name) => solver.numbering(rule, name));
    if (closure)
      return { pairs: [[[numberings[0].of(solver.evaluate(closure, cost, scope))], 1n]], total: 1n };
    if (!node) throw new TypeError(`${step} has no way to be solved`);
    const weights = node(scope, solver);
    solver.spend(COSTS.visit + weights.size * COSTS.kept * Math.max(adds.length, 1));
    solver.weighAll(weights);
    /** @type {Additions["pairs"]} */
    const pairs = Array.from(weights, ([value, weight]) => [
      (adds[0] === step ? [value] : asList(value)).map((part, place) => numberings[place].of(part)),
      weight,
    ]);
    return { pairs, total: weights.total() };
  }
}
