// Plans a rule for one question: which steps it takes, and what the states must hold after each.
import { remembered } from "../objects.js";
import { isName, substitute } from "../trees.js";
import { merging, usesOf } from "./alike.js";
import { COSTS } from "./costs.js";
import { addNeed, prunablePaths, pruned, reaches, reads, WHOLE } from "./demand.js";
import { Compiler } from "./formulas.js";
import { laidOut } from "./layout.js";
import { readingSummaries } from "./lists.js";
import { PoolSteps, summaries } from "./pool-steps.js";
import { mostItems, shapeOf } from "./shapes.js";

/**
 * @import { Budget } from "../budget.js"
 * @import { Rule } from "../rule.js"
 * @import { Tree } from "../types.js"
 * @import { Demand, Wanted } from "./demand.js"
 * @import { Stage, Work } from "./layout.js"
 * @import { Planner } from "./planner.js"
 */

/**
 * `isVisit` says that the steps are wanted only for their errors, and `keepsLists` that no list may be kept
 * as its tallies.
 * @typedef {{wanted: Wanted, isVisit?: boolean, keepsLists?: boolean}} Goal
 */

/** @typedef {{name: string, path: string[]}} Visit */
/** @typedef {Map<string, Tree>} Trees */
/** @typedef {Map<string, Demand>} Demands */

/**
 * `columns` are those of the last states. `visited` has the steps, and parts of steps, whose errors it meets.
 * @typedef {{stages: Stage[], columns: string[], visited: Visit[], hasTallies: boolean, cost: number}} Plan
 */

const WITHOUT_PARTS = ["integer", "number", "boolean", "choice", "ref", "text", "list"];
// A formula that has had others moved into it stays where it is past this depth, to spare the stack.
const DEEPEST_MOVED = 16;

export class RulePlans {
  /**
   * @param {Planner} planner
   * @param {Rule} rule
   */
  constructor(planner, rule) {
    this.planner = planner;
    this.facts = planner.facts;
    const [rolled, fixed] = [true, false].map((dice) =>
      [...rule.steps].filter(([, step]) => !!step.dice === dice),
    );
    this.trees = new Map(rolled.map(([name, step]) => [name, step.tree]));
    this.types = new Map(rolled.map(([name, step]) => [name, step.type]));
    this.booleans = rolled
      .filter(([, step]) => step.type === "boolean" && !step.optional)
      .map(([name]) => name);
    this.fixedSteps = fixed.map(([name]) => name);
    this.fixedCost = this.costOf(fixed.map(([, step]) => step.tree));
    this.visits = rolled.flatMap(([name, step]) => prunablePaths(step.tree).map((path) => ({ name, path })));
    /** @type {Map<string, Plan>} */
    this.plans = new Map();
    /** @type {Map<string, Tree>} */
    this.spellings = new Map();
  }

  /** @type {(trees: Iterable<Tree>) => number} */
  costOf(trees) {
    return [...trees].reduce((/** @type {number} */ cost, tree) => cost + this.facts.of(tree).cost, 0);
  }

  /** @type {(name: string, types: string[]) => boolean} */
  isOneOf(name, types) {
    return types.includes(this.types.get(name) ?? "");
  }

  /**
   * A plan costs the same whether it is made or found, so that no answer depends on earlier ones.
   * @type {(goal: Goal, budget: Budget, paid: Set<Plan>) => Plan}
   */
  plan(goal, budget, paid) {
    const key = JSON.stringify(goal);
    const known = this.plans.get(key);
    if (known && !paid.has(known)) budget.spend(known.cost);
    const plan = known ?? this.make(goal, budget);
    this.plans.set(key, plan);
    paid.add(plan);
    return plan;
  }

  /** @type {(goal: Goal, budget: Budget) => Plan} */
  make(goal, budget) {
    const [{ workLeft }, wanted] = [budget, new Map(goal.wanted.filter(([name]) => this.trees.has(name)))];
    const { trees, demands } = this.needed(wanted, budget);
    const unsure = this.moveSteps(trees, wanted);
    const visited = this.visits.filter(
      ({ name, path }) => demands.has(name) && !unsure.has(name) && reaches(demands.get(name) ?? WHOLE, path),
    );
    const results = goal.isVisit ? [] : [...wanted.keys()];
    let lists = [...trees.keys()].filter(
      (name) => !goal.keepsLists && this.isOneOf(name, ["list"]) && !results.includes(name),
    );
    for (;;) {
      const pools = new PoolSteps([...trees.keys()], this.booleans);
      const works = this.works(trees, demands, lists, new Compiler(this.planner, pools));
      if (!pools.neededWhole.size) {
        const layout = laidOut(this.withMerging(works, trees, results, budget), results);
        return { ...layout, visited, hasTallies: pools.columns.length > 0, cost: workLeft - budget.workLeft };
      }
      budget.spend(COSTS.plan * this.costOf(trees.values()));
      lists = lists.filter((name) => !pools.neededWhole.has(name));
    }
  }

  /**
   * Work back from the wanted steps to those that they read, and to what is needed of each.
   * @type {(wanted: Demands, budget: Budget) => {trees: Trees, demands: Demands}}
   */
  needed(wanted, budget) {
    /** @type {[Trees, Demands, Demands]} */
    const [trees, demands, needs] = [new Map(), new Map(), new Map(wanted)];
    budget.spend(this.visits.length);
    for (const [name, written] of [...this.trees].reverse()) {
      const need = needs.get(name);
      if (need === undefined) continue;
      const demand = this.isOneOf(name, WITHOUT_PARTS) ? WHOLE : need;
      const tree = this.shared(pruned(written, demand));
      const { cost, uses } = this.facts.of(tree);
      trees.set(name, tree);
      demands.set(name, demand);
      budget.spend(COSTS.plan * cost + needs.size);
      // A loop's own name may be that of a step, which it then hides.
      for (const [read, parts] of reads(tree, demand, new Map()))
        if (uses.has(read)) addNeed(needs, read, parts);
    }
    return { trees: new Map([...trees].reverse()), demands };
  }

  /**
   * Solve a step that stands alone and is read once where it is read. Four such steps and their sum then
   * cost three additions, where the states would have held all four.
   * Gives the moved steps that a test may skip in their new place.
   * @type {(trees: Trees, wanted: Demands) => Set<string>}
   */
  moveSteps(trees, wanted) {
    /** @type {[Map<string, number>, Trees, Map<string, string[]>, Set<string>]} */
    const [uses, moved, held, unsure] = [new Map(), new Map(), new Map(), new Set()];
    for (const tree of trees.values()) {
      for (const [name, count] of this.facts.of(tree).uses) uses.set(name, (uses.get(name) ?? 0) + count);
    }
    /** @type {(name: string) => string[]} */
    const withHeld = (name) => [name, ...(held.get(name) ?? [])];
    for (const [name, written] of [...trees]) {
      const inner = this.facts.names(written).filter((read) => moved.has(read));
      held.set(name, inner.flatMap(withHeld));
      const skippable = inner.filter((read) => !this.facts.of(written).sure.has(read));
      for (const step of skippable.flatMap(withHeld)) unsure.add(step);
      const tree = inner.length ? this.shared(substitute(written, moved)) : written;
      trees.set(name, tree);
      if (
        uses.get(name) === 1 &&
        !wanted.has(name) &&
        this.isOneOf(name, WITHOUT_PARTS) &&
        !this.facts.names(tree).some((read) => this.trees.has(read)) &&
        (!inner.length || this.facts.of(tree).depth <= DEEPEST_MOVED)
      ) {
        moved.set(name, tree);
        trees.delete(name);
      }
    }
    return unsure;
  }

  /**
   * Formulas that are written alike become one object, so that plans share what is known of them.
   * @type {(tree: Tree) => Tree}
   */
  shared(tree) {
    return remembered(this.spellings, JSON.stringify(tree), () => tree);
  }

  /**
   * Steps are compiled from the last, so that a list knows all its readers when its turn comes.
   * @type {(trees: Trees, demands: Demands, lists: string[], compiler: Compiler) => Work[]}
   */
  works(trees, demands, lists, compiler) {
    const { pools } = compiler;
    for (const name of lists) {
      pools.shapes.set(name, shapeOf(compiler, trees.get(name) ?? null));
      pools.mostItems.set(name, mostItems(compiler, trees.get(name) ?? null));
    }
    const works = [...trees].reverse().map(([step, written]) => {
      const [asked, isTallied] = [
        pools.columns.length,
        pools.shapes.has(step) && !pools.neededWhole.has(step),
      ];
      const tree = isTallied ? written : readingSummaries(compiler, written);
      const names = this.facts.names(tree);
      let how;
      if (isTallied) {
        const readers = [...pools.readers(step).values()];
        how = { adds: [...pools.readers(step).keys()], node: summaries(compiler, tree, readers) };
        names.push(...readers.flatMap((reader) => reader.names));
      } else if (compiler.isFixed(tree)) {
        how = { adds: [step], closure: this.planner.closure(tree, demands.get(step)) };
      } else {
        how = { adds: [step], node: compiler.node(tree, demands.get(step)) };
      }
      const read = [...new Set(names)]
        .filter((name) => !pools.shapes.has(name) && !pools.columns.includes(name))
        .sort();
      const columns = [...read.filter((name) => trees.has(name)), ...pools.columns.slice(asked)];
      const fixed = read.filter((name) => !trees.has(name));
      return { step, columns, fixed, cost: this.facts.of(tree).cost, ...how };
    });
    return works.reverse();
  }

  /**
   * Merging pays where a step with dice is read together with another.
   * @type {(works: Work[], trees: Trees, results: string[], budget: Budget) => Work[]}
   */
  withMerging(works, trees, results, budget) {
    const thrown = works.filter((work) => work.node).map((work) => work.step);
    const together = [...trees.values()].map((tree) =>
      thrown.filter((step) => this.facts.of(tree).uses.has(step)),
    );
    const joined = new Set(together.filter((steps) => steps.length > 1).flat());
    return works.map((work) => {
      const { step, node } = work;
      if (!node || !joined.has(step) || results.includes(step) || !this.isOneOf(step, ["integer", "number"]))
        return work;
      const readers = [...trees.values()].filter((tree) => this.facts.of(tree).uses.has(step));
      budget.spend(trees.size + COSTS.plan * this.costOf(readers));
      const varying = [...trees.keys()].filter((name) => name !== step);
      const uses = readers.flatMap((tree) => usesOf(this.planner, step, tree, varying));
      if (uses.some((use) => isName(use, step))) return work;
      /** @type {Tree} */
      const listed = ["list", ...uses];
      const fixed = [...new Set([...work.fixed, ...this.facts.names(listed)])].filter(
        (name) => name !== step,
      );
      return { ...work, node: merging(this.planner, node, step, listed), fixed };
    });
  }
}
