// The states of one rule's dice. Each question keeps only the steps that it needs, and equal states merge.
import { WHOLE, along, project, reads } from "./demand.js";
import { blaming } from "./errors.js";
import { remembered } from "./store.js";
import { branches, costOf, namesIn, substitute } from "./trees.js";
import { Record, isRecord, keyOf, recordOf } from "./values.js";
import { Weights, certain } from "./weights.js";

const PLAN_COST = 4;

/** The steps that hold dice. One that stands alone and is read once moves to where it is read. */
export function rolledSteps(rule) {
  const trees = new Map([...rule.steps].filter(([, step]) => step.dice).map(([name, step]) => [name, step.tree]));
  const uses = new Map();
  for (const branch of [...trees.values()].flatMap((tree) => branches(tree))) {
    const repeats = branch[0] === "each" || branch[0] === "count";
    const names = branch[0] === "name" ? [branch[1]] : repeats ? namesIn(branch.at(-1)) : [];
    for (const name of names) uses.set(name, (uses.get(name) ?? 0) + 1);
  }
  const isMovable = ([name, tree]) =>
    uses.get(name) === 1 &&
    ["integer", "number", "boolean"].includes(rule.steps.get(name).type) &&
    ![...namesIn(tree)].some((it) => trees.has(it));
  const movable = new Map([...trees].filter(isMovable));
  return recordOf(trees, (tree) => substitute(tree, movable));
}

/** One rule on one set of inputs. `scope` holds those, and every step that has no dice. */
export class Run {
  constructor(solver, rule, trees, scope) {
    Object.assign(this, { solver, rule, trees, scope, tally: solver.tally, solved: new Map(), seenWhole: new Set() });
  }

  /** A roll takes every step, so an error in one that no output needs is still an error. */
  visitEveryStep() {
    for (const name of [...this.trees.keys()].reverse()) if (!this.seenWhole.has(name)) this.marginals([name]);
  }

  /** Meet the steps as a roll does, up to one without dice that failed, to throw what a roll meets first. */
  visitInOrder() {
    for (const name of this.rule.steps.keys()) {
      if (this.trees.has(name)) this.marginals([name]);
      else if (!this.scope.has(name)) return;
    }
  }

  /** [path, weights] for the value at a path or, for a record, for each of its parts. */
  marginals(path) {
    const follow = (value) => path.reduce((it, name) => it?.get(name) ?? null, value);
    const weights = this.tally.map(this.joint(along(path)), follow);
    const records = Array.from(weights, ([value]) => value).filter(isRecord);
    if (!records.length) return [[path, weights]];
    return [...new Set(records.flatMap((it) => [...it.keys()]))].flatMap((name) => this.marginals([...path, name]));
  }

  outputs(demand) {
    const blank = this.rule.outputs.map((name) => [name, null]);
    const wanted = demand === WHOLE ? this.rule.outputs.map((name) => [name, WHOLE]) : demand;
    return this.tally.map(this.joint(wanted), (it) => new Record([...blank, ...it]));
  }

  /** The distribution of a record of the wanted steps. */
  joint(demand) {
    return remembered(this.solved, JSON.stringify(demand), () => {
      const known = demand.filter(([name]) => this.scope.has(name));
      const fixed = known.map(([name, it]) => [name, project(this.scope.get(name), it)]);
      const states = this.advance(new Map(demand.filter(([name]) => this.trees.has(name))));
      return this.tally.map(states, (it) => new Record([...fixed, ...it]));
    });
  }

  /** Work back to what each step must give and keep, then forward through the states. */
  advance(needs) {
    const [plan, alive] = [[], new Set(needs.keys())];
    this.tally.spend(this.trees.size);
    for (const [name, tree] of [...this.trees].reverse()) {
      if (!alive.has(name)) continue;
      this.tally.spend(PLAN_COST * costOf(tree) + alive.size);
      const read = [...reads(tree, needs.get(name), new Map()).keys()].filter((it) => this.trees.has(it));
      reads(tree, needs.get(name), needs);
      plan.push([name, read, new Set(alive)]);
      alive.delete(name);
      for (const it of read) alive.add(it);
    }
    let states = certain(new Record());
    for (const [name, read, kept] of plan.reverse()) {
      const known = new Map();
      const take = (state) => this.take(name, needs.get(name), read, kept, known, state);
      states = blaming(this.rule, name, () => this.tally.branch(states, take));
      if (needs.get(name) === WHOLE) this.seenWhole.add(name);
    }
    return states;
  }

  take(name, demand, read, kept, known, state) {
    const values = remembered(known, keyOf(read.map((it) => state.get(it))), () => {
      this.tally.spend(this.scope.size);
      return this.solver.solve(this.trees.get(name), new Map([...this.scope, ...state]), demand);
    });
    const carried = new Record([...state].filter(([it]) => kept.has(it)));
    this.tally.weigh(carried, values.size);
    return new Weights(Array.from(values, ([value, weight]) => [new Record(carried).set(name, value), weight]));
  }
}
