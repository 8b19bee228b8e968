// Turns a formula into a function that gives its distribution.
import { remembered } from "../objects.js";
import { isPlain, OPERATIONS } from "../operations.js";
import { dieOf } from "../throws.js";
import { asInteger, asList, named } from "../values.js";
import { NO_PARTS, project, WHOLE } from "./demand.js";
import { tallying } from "./lists.js";
import {
  after,
  apply,
  asOneRecord,
  call,
  changed,
  choice,
  count,
  each,
  otherwise,
  plain,
  roll,
  solvedOnce,
  sumOfTwo,
} from "./nodes.js";
import { repeat } from "./rounds.js";
import { results, thrown } from "./throws.js";
import { certain } from "./weights.js";

/**
 * @import { OperationName } from "../operations.js"
 * @import { Branch, Parts, Tree } from "../types.js"
 * @import { Demand } from "./demand.js"
 * @import { Node } from "./nodes.js"
 * @import { Planner } from "./planner.js"
 * @import { PoolSteps } from "./pool-steps.js"
 */

/**
 * @typedef {object} Place
 * @property {string[]} bound The names that loops have brought in.
 * @property {boolean} isRepeated Whether the place may be evaluated more than once.
 * @property {number} namesAround How many names the formula around it reads.
 * @property {boolean} isMeasured Whether it is in a list that is being solved a second time, only for its length.
 */

// These can leave out the parts of a record that nobody wants. The others make all of it first.
const IN_PARTS = ["if", "record", "get", "merge", "call", "apply", "repeat", "roll"];

/** Compiles the formulas that stand at one place in a rule. */
export class Compiler {
  /**
   * @param {Planner} planner
   * @param {PoolSteps} pools
   * @param {Place} place
   */
  constructor(planner, pools, place = { bound: [], isRepeated: false, namesAround: 0, isMeasured: false }) {
    this.planner = planner;
    this.facts = planner.facts;
    this.pools = pools;
    this.place = place;
  }

  /** @type {(...binders: string[]) => Compiler} */
  inside(...binders) {
    return this.at({ bound: [...this.place.bound, ...binders], isRepeated: true });
  }

  /** @type {(changes: Partial<Place>) => Compiler} */
  at(changes) {
    return new Compiler(this.planner, this.pools, { ...this.place, ...changes });
  }

  /** @type {(name: string) => boolean} */
  isPool(name) {
    return this.pools.shapes.has(name) && !this.place.bound.includes(name);
  }

  /** @type {(tree: Tree) => boolean} */
  readsPool(tree) {
    return this.facts.names(tree).some((name) => this.isPool(name));
  }

  /**
   * Whether the values of its names are enough to evaluate it.
   * @type {(tree: Tree) => boolean}
   */
  isFixed(tree) {
    return !this.facts.of(tree).rolls && !this.readsPool(tree);
  }

  /** @type {(tree: Tree, demand?: Demand) => Node} */
  node(tree, demand = WHOLE) {
    if (!Array.isArray(tree) || this.isFixed(tree)) {
      const [closure, { cost }] = [this.planner.closure(tree, demand), this.facts.of(tree)];
      return (scope, solver) => certain(solver.evaluate(closure, cost, scope));
    }
    const names = this.facts.names(tree);
    if (this.readsPool(tree)) return this.at({ namesAround: names.length }).operation(tree, demand);
    const known = remembered(this.planner.nodes, tree, () => new Map());
    // Other places will share this node, so it makes all its checks.
    const node = remembered(known, JSON.stringify(demand), () =>
      this.at({ namesAround: names.length, isMeasured: false }).operation(tree, demand),
    );
    // A part that reads fewer names than the whole will often be asked the same thing again.
    return names.length < this.place.namesAround || !names.length ? solvedOnce(node, names) : node;
  }

  /** @type {(trees: Tree[]) => Node} */
  together(trees) {
    /** @type {Branch} */
    const asOneList = ["list", ...trees];
    if (this.isFixed(asOneList)) return this.node(asOneList);
    const nodes = trees.map((tree) => this.node(tree));
    return (scope, solver) => solver.together(nodes.map((node) => node(scope, solver)));
  }

  /** @type {(tree: Branch, demand: Demand) => Node} */
  operation(tree, demand) {
    if (demand !== WHOLE && !IN_PARTS.includes(tree[0])) {
      return changed(this.at({ namesAround: this.place.namesAround + 1 }).node(tree), (value) =>
        project(value, demand),
      );
    }
    switch (tree[0]) {
      case "name":
        // Only a pool gets here. The plan is then made again, with that pool as a whole.
        this.pools.neededWhole.add(tree[1]);
        return (scope) => certain(named(scope, tree[1]));
      case "each":
        return after(this.node(tree[2]), each(tree[1], this.inside(tree[1]).node(tree[3])));
      case "record":
        return this.record(tree[1], demand);
      case "call":
        return after(this.together(Object.values(tree[2])), call(tree[1], Object.keys(tree[2]), demand));
      case "apply":
        return after(
          this.together([tree[1], ...Object.values(tree[2])]),
          apply(Object.keys(tree[2]), demand),
        );
      case "repeat":
        return repeat(this, tree, demand);
    }
    const [name, ...trees] = tree;
    const node = this.special(name, trees, demand);
    if (node) return node;
    const whole = tallying(this, tree) ?? this.plain(name, trees);
    return demand === WHOLE ? whole : changed(whole, (value) => project(value, demand));
  }

  /** @type {(name: OperationName, trees: Tree[], demand: Demand) => Node | null} */
  special(name, trees, demand) {
    const [first, second, third] = trees;
    switch (name) {
      case "if":
        return choice(this.node(first), this.node(second, demand), this.node(third, demand));
      case "and":
        return choice(this.node(first), this.node(second), () => certain(false));
      case "or":
        return choice(this.node(first), () => certain(true), this.node(second));
      case "otherwise":
        return otherwise(this.node(first), this.node(second));
      case "dice":
      case "throw":
        return after(this.together(trees), (figures, _, solver) => {
          const [number, kind, ...keeping] = asList(figures);
          const die = name === "dice" ? { sides: asInteger(kind), faces: null, again: [] } : dieOf(kind);
          return thrown(solver, asInteger(number), die, keeping);
        });
      case "face":
        return after(this.node(first), (die, _, solver) => results(solver, dieOf(die)));
      case "count":
        return after(this.node(first), count(this.inside().node(second)));
      case "+":
      case "-":
        return sumOfTwo(this.node(first), this.node(second), name === "+" ? 1 : -1);
      case "get":
        return typeof second === "string" ? this.get(first, second, demand) : null;
      case "merge":
        return this.plain(name, trees, demand);
      case "roll":
        return after(this.node(first), roll(demand));
      default:
        return null;
    }
  }

  /** @type {(holder: Tree, name: string, demand: Demand) => Node} */
  get(holder, name, demand) {
    const [{ get }, holders] = [this.planner.evaluator.operators, this.node(holder, [[name, demand]])];
    return (scope, solver) =>
      solver.map(holders(scope, solver), (value) => project(solver.weighed(get(value, name)), demand), 2);
  }

  /** @type {(parts: Parts, demand: Demand) => Node} */
  record(parts, demand) {
    const wanted = new Map(demand ?? Object.keys(parts).map((name) => [name, WHOLE]));
    const nodes = Object.entries(parts).map(([name, part]) => ({
      name,
      node: this.node(part, wanted.has(name) ? wanted.get(name) : NO_PARTS),
    }));
    return (scope, solver) =>
      asOneRecord(solver, new Map(nodes.map(({ name, node }) => [name, node(scope, solver)])), demand);
  }

  /** @type {(name: OperationName, trees: Tree[], demand?: Demand) => Node} */
  plain(name, trees, demand = WHOLE) {
    if (!isPlain(name)) throw new TypeError(`the solver has no case for ${name}`);
    const nodes = trees.map((tree) => this.node(tree, demand));
    return plain(OPERATIONS[name], this.planner.evaluator.operators[name], nodes);
  }
}
