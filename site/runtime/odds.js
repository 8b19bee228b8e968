// Exact odds: the distribution of a formula, and of each output of a rule.
import { ofHolder, project, WHOLE } from "./demand.js";
import { checkTries, poolOf, Roller } from "./dice.js";
import { inStep, Refused, RuleError } from "./errors.js";
import { remembered } from "./objects.js";
import { OPERATIONS } from "./operations.js";
import { RolledSteps, Run } from "./states.js";
import { operands } from "./trees.js";
import { asFormula, asList, asRecord, Formula, keyOf, named, Record } from "./values.js";
import { certain, WeightBuilder } from "./weights.js";

/**
 * @import { Demand } from "./demand.js"
 * @import { Evaluator } from "./evaluate.js"
 * @import { PlainName } from "./operations.js"
 * @import { Rule } from "./rule.js"
 * @import { Branch, Parts, Tree } from "./types.js"
 * @import { List, Scope, Value } from "./values.js"
 * @import { Weights } from "./weights.js"
 */

// What one unit of a roll's work, and one visit to an operation, cost in the budget of the odds.
const ROLL_COST = 8;
const VISIT_COST = 20;
const LEAF_COST = 5;

/** @type {(names: string[], values: List) => Record} */
const zipped = (names, values) => new Record(names.map((name, position) => [name, values[position]]));

/** Answers one question. Its caches and its budget last that long. */
export class Solver {
  /** @param {Evaluator} evaluator */
  constructor(evaluator) {
    this.evaluator = evaluator;
    this.builder = new WeightBuilder();
    /** @type {Map<Rule, RolledSteps>} */
    this.rolledSteps = new Map();
    /** @type {Map<Branch, boolean>} */
    this.rolls = new Map();
    /** @type {Map<string, Run>} */
    this.runs = new Map();
  }

  /**
   * The weights of each output, or of each dotted part of one.
   * @type {(rule: Rule, inputs: Scope, outputs?: string[]) => Map<string, Weights>}
   */
  odds(rule, inputs, outputs = rule.outputs) {
    const [run, odds] = [this.start(rule, inputs), new Map()];
    for (const output of outputs) {
      inStep(rule, output, () => {
        for (const [path, weights] of run.marginals([output])) {
          this.builder.spendOnResult(weights);
          odds.set(path.join("."), weights);
        }
      });
    }
    return odds;
  }

  /** @type {(rule: Rule, inputs: Scope) => Run} */
  start(rule, inputs) {
    const given = new Record(inputs);
    this.builder.weigh(given, ROLL_COST);
    return remembered(this.runs, rule.id + keyOf(given), () => {
      const scope = new Map(inputs);
      const rolled = remembered(this.rolledSteps, rule, () => new RolledSteps(rule));
      const run = new Run(this, rule, rolled, scope);
      this.builder.spend(ROLL_COST * rule.cost);
      this.withoutDice((roller) => this.evaluator.checkRefusals(rule, scope, roller));
      try {
        this.withoutDice((roller) => {
          for (const [name, step] of rule.steps) if (!step.dice) rule.takeStep(name, scope, roller);
        });
        run.visitEveryStep();
      } catch (error) {
        const isOfTheRule = error instanceof Refused || error instanceof RuleError;
        if (isOfTheRule && this.builder.workLeft >= 0) run.visitInOrder();
        throw error;
      }
      return run;
    });
  }

  /**
   * Work done as in a roll is paid for even if it fails.
   * @type {<Result>(work: (roller: Roller) => Result) => Result}
   */
  withoutDice(work) {
    const roller = new Roller({ forced: [] });
    try {
      return work(roller);
    } finally {
      this.builder.workLeft -= ROLL_COST * (roller.limit - Math.max(roller.workLeft, 0));
    }
  }

  /** @type {(tree: Tree) => boolean} */
  holdsDice(tree) {
    if (!Array.isArray(tree)) return false;
    return remembered(this.rolls, tree, () => {
      const { rolls } = tree[0] === "call" ? this.evaluator.rule(tree[1]) : OPERATIONS[tree[0]];
      return rolls || operands(tree).some((operand) => this.holdsDice(operand));
    });
  }

  /** @type {(tree: Tree, scope: Scope, demand?: Demand) => Weights} */
  solve(tree, scope, demand = WHOLE) {
    /** @type {(value: Value) => Weights} */
    const known = (value) => {
      this.builder.weigh(value);
      return certain(project(value, demand));
    };
    if (!Array.isArray(tree) || tree[0] === "name") {
      this.builder.spend(LEAF_COST);
      return known(Array.isArray(tree) ? named(scope, tree[1]) : tree);
    }
    this.builder.spend(VISIT_COST);
    // The scope holds only what the wanted parts of a record read.
    const inParts = demand !== WHOLE && (tree[0] === "if" || tree[0] === "record");
    if (inParts || this.holdsDice(tree)) return this.solveOperation(tree, scope, demand);
    return known(this.withoutDice((roller) => this.evaluator.evaluate(tree, scope, roller)));
  }

  /**
   * The type checker fails if a special operation has no case here.
   * @type {(tree: Exclude<Branch, ["name", string]>, scope: Scope, demand: Demand) => Weights}
   */
  solveOperation(tree, scope, demand) {
    const { builder, evaluator } = this;
    /** @type {(source: Tree, follow: (value: Value) => Weights) => Weights} */
    const after = (source, follow) => builder.branch(this.solve(source, scope), follow);
    /** @type {(sources: Tree[], follow: (values: List) => Weights) => Weights} */
    const afterAll = (sources, follow) =>
      builder.branch(this.together(sources, scope), (values) => follow(asList(values)));
    switch (tree[0]) {
      case "each":
        return after(tree[2], (items) => this.each(tree[1], tree[3], scope, asList(items)));
      case "record":
        return this.record(tree[1], scope, demand);
      case "call": {
        const [rule, names] = [evaluator.rule(tree[1]), Object.keys(tree[2])];
        return afterAll(Object.values(tree[2]), (values) =>
          this.start(rule, rule.bind(zipped(names, values))).outputs(demand),
        );
      }
      case "apply":
        return afterAll([tree[1], ...Object.values(tree[2])], ([formula, ...values]) =>
          this.apply(formula, zipped(Object.keys(tree[2]), values), demand),
        );
    }
    const [name, ...trees] = tree;
    const [first, second, third] = trees;
    switch (name) {
      case "if":
        return after(first, (test) => this.solve(test ? second : third, scope, demand));
      case "and":
      case "or":
        return after(first, (left) => (left === (name === "or") ? certain(left) : this.solve(second, scope)));
      case "otherwise":
        return after(first, (left) => (left === null ? this.solve(second, scope) : certain(left)));
      case "dice":
        return afterAll(trees, (values) => builder.dice(poolOf(values)));
      case "count":
        return after(first, (asked) => {
          const tries = checkTries(asked);
          return tries ? builder.successes(tries, this.solve(second, scope)) : certain(0);
        });
      case "sum":
        return this.sum(first, scope);
    }
    if (name === "get" && typeof second === "string") {
      const holders = this.solve(first, scope, ofHolder(first, second, demand));
      return builder.map(holders, (holder) => evaluator.operators.get(holder, second));
    }
    return this.operate(name, trees, scope);
  }

  /** @type {(name: PlainName, trees: Tree[], scope: Scope) => Weights} */
  operate(name, trees, scope) {
    const [operate, row] = [this.evaluator.operators[name], OPERATIONS[name]];
    if (trees.length !== 2 && !row.pairwise) {
      return this.builder.map(this.together(trees, scope), (values) => operate(...asList(values)));
    }
    let result = this.solve(trees[0], scope);
    for (const tree of trees.slice(1)) {
      result = this.builder.combine(result, this.solve(tree, scope), operate, row.odds_cost);
    }
    return result;
  }

  /**
   * Add as the loop goes, so that the list itself is never a state.
   * @type {(list: Tree, scope: Scope) => Weights}
   */
  sum(list, scope) {
    const { operators } = this.evaluator;
    if (!Array.isArray(list) || list[0] !== "each")
      return this.builder.map(this.solve(list, scope), operators.sum);
    const [, name, source, body] = list;
    return this.builder.branch(this.solve(source, scope), (items) => {
      let total = certain(0);
      for (const item of asList(items)) {
        total = this.builder.combine(total, this.sum(body, this.withName(scope, name, item)), operators["+"]);
      }
      return total;
    });
  }

  /** @type {(name: string, body: Tree, scope: Scope, items: List) => Weights} */
  each(name, body, scope, items) {
    let results = certain([]);
    for (const item of items) {
      const more = this.solve(body, this.withName(scope, name, item));
      results = this.builder.combine(results, more, this.evaluator.operators.concat);
    }
    return results;
  }

  /** @type {(scope: Scope, name: string, value: Value) => Scope} */
  withName(scope, name, value) {
    this.builder.spend(scope.size);
    return new Map(scope).set(name, value);
  }

  /** @type {(trees: Tree[], scope: Scope) => Weights} */
  together(trees, scope) {
    return this.joined(trees.map((tree) => this.solve(tree, scope)));
  }

  /**
   * The distribution of a list of independent parts. Most are certain, so only the others are combined.
   * @type {(parts: Weights[]) => Weights}
   */
  joined(parts) {
    let joint = certain([]);
    for (const part of parts.filter(({ size }) => size > 1)) {
      joint = this.builder.combine(joint, part, (values, value) => [...asList(values), value]);
    }
    const fixed = parts.map((part) => (part.size > 1 ? undefined : part.values()[0]));
    return this.builder.map(joint, (varying) => {
      let taken = 0;
      return fixed.map((value) => (value === undefined ? asList(varying)[taken++] : value));
    });
  }

  /** @type {(parts: Parts, scope: Scope, demand: Demand) => Weights} */
  record(parts, scope, demand) {
    const [wanted, solved] = [new Map(demand), new Map()];
    for (const [name, part] of Object.entries(parts)) {
      if (demand === WHOLE || wanted.has(name)) solved.set(name, this.solve(part, scope, wanted.get(name)));
    }
    return this.joinedAsRecord(Object.keys(parts), solved);
  }

  /**
   * The parts that were not solved keep their names and hold null.
   * @type {(names: string[], solved: Map<string, Weights>) => Weights}
   */
  joinedAsRecord(names, solved) {
    const [blank, given] = [new Record(names.map((name) => [name, null])), [...solved.keys()]];
    const lists = this.joined([...solved.values()]);
    return this.builder.map(lists, (values) => new Record([...blank, ...zipped(given, asList(values))]));
  }

  /** @type {(formula: Value, variables: Scope, demand: Demand) => Weights} */
  apply(formula, variables, demand) {
    if (formula instanceof Formula) return this.solve(formula.tree, variables, demand);
    if (formula === null) return certain(null);
    const [parts, wanted, solved] = [asRecord(formula), new Map(demand), new Map()];
    for (const [name, part] of parts) {
      // A part that nobody asked for is solved too, alone, since it may hold an error.
      const weights = this.solve(asFormula(part).tree, variables);
      if (demand === WHOLE || wanted.has(name)) solved.set(name, weights);
    }
    return this.joinedAsRecord([...parts.keys()], solved);
  }
}
