// Exact odds: the distribution of a formula, and of each output of a rule.
import { WHOLE, ofHolder, project } from "./demand.js";
import { Cup } from "./dice.js";
import { Refused, RuleError, blaming } from "./errors.js";
import { checkTries, named } from "./evaluate.js";
import { concatenate } from "./operators.js";
import { Run, rolledSteps } from "./states.js";
import { remembered } from "./store.js";
import { operands, operationOf } from "./trees.js";
import { Formula, Record, keyOf, recordOf } from "./values.js";
import { Tally, certain } from "./weights.js";

// What one unit of a roll's work, and one visit to an operation, cost in the budget of the odds.
const ROLL_COST = 8;
const VISIT_COST = 20;
const LEAF_COST = 5;
// Operations that take several times as long as an addition.
const SLOW = new Map([["/", 6], ["lookup", 4], ["find", 4], ["get", 2]]);

const zipped = (names, values) => new Record(names.map((name, at) => [name, values[at]]));

/** Answers one question. Its caches and its budget last that long. */
export class Solver {
  constructor(machine) {
    Object.assign(this, { machine, tally: new Tally(), steps: new Map(), rolls: new Map(), runs: new Map() });
  }

  /** A Map of each output, or dotted part of one, to its weights. */
  odds(rule, inputs, outputs = rule.outputs) {
    const [run, odds] = [this.start(rule, inputs), new Map()];
    for (const output of outputs) {
      blaming(rule, output, () => {
        for (const [path, weights] of run.marginals([output])) {
          this.tally.spendOnResult(weights);
          odds.set(path.join("."), weights);
        }
      });
    }
    return odds;
  }

  start(rule, inputs) {
    const given = new Record(inputs);
    this.tally.weigh(given, ROLL_COST);
    return remembered(this.runs, rule.id + keyOf(given), () => {
      const scope = new Map(inputs);
      const run = new Run(this, rule, remembered(this.steps, rule.id, () => rolledSteps(rule)), scope);
      this.tally.spend(ROLL_COST * rule.cost);
      this.withoutDice((cup) => this.machine.checkRefusals(rule, scope, cup));
      try {
        this.withoutDice((cup) => rule.steps.forEach((step, name) => step.dice || rule.takeStep(name, scope, cup)));
        run.visitEveryStep();
      } catch (error) {
        if ((error instanceof Refused || error instanceof RuleError) && this.tally.workLeft >= 0) run.visitInOrder();
        throw error;
      }
      return run;
    });
  }

  /** Work done as in a roll is paid for even if it fails. */
  withoutDice(work) {
    const cup = new Cup(0, []);
    try {
      return work(cup);
    } finally {
      this.tally.workLeft -= ROLL_COST * (cup.limit - Math.max(cup.workLeft, 0));
    }
  }

  holdsDice(tree) {
    if (!Array.isArray(tree)) return false;
    return remembered(this.rolls, tree, () => {
      const rolls = tree[0] === "dice" || tree[0] === "apply" || (tree[0] === "call" && this.machine.rule(tree[1]).rolls);
      return rolls || operands(tree).some((it) => this.holdsDice(it));
    });
  }

  solve(tree, scope, demand = WHOLE) {
    const tally = this.tally;
    if (!Array.isArray(tree) || tree[0] === "name") {
      const value = Array.isArray(tree) ? named(scope, tree[1]) : tree;
      tally.spend(LEAF_COST);
      tally.weigh(value);
      return certain(project(value, demand));
    }
    tally.spend(VISIT_COST);
    // The scope holds only what the wanted parts of a record read.
    const inParts = demand !== WHOLE && ["if", "record"].includes(tree[0]);
    if (!inParts && !this.holdsDice(tree)) {
      const value = this.withoutDice((cup) => this.machine.evaluate(tree, scope, cup));
      tally.weigh(value);
      return certain(project(value, demand));
    }
    const [operation, first, second, third] = tree;
    const from = (source, follow) => tally.branch(this.solve(source, scope), follow);
    switch (operation) {
      case "if":
        return from(first, (it) => this.solve(it ? second : third, scope, demand));
      case "and":
      case "or":
        return from(first, (it) => (it === (operation === "or") ? certain(it) : this.solve(second, scope)));
      case "otherwise":
        return from(first, (it) => (it === null ? this.solve(second, scope) : certain(it)));
      case "dice":
        return tally.branch(this.together(tree.slice(1), scope), (it) => tally.dice(...it));
      case "count":
        return from(first, (it) => (checkTries(it) ? tally.successes(it, this.solve(second, scope)) : certain(0)));
      case "each":
        return from(second, (items) => this.each(first, third, scope, items));
      case "record": {
        const wanted = demand === WHOLE ? recordOf(first, () => WHOLE) : new Map(demand);
        const parts = new Map(Object.entries(first).filter(([name]) => wanted.has(name)));
        return this.asRecord(Object.keys(first), recordOf(parts, (it, name) => this.solve(it, scope, wanted.get(name))));
      }
      case "call": {
        const rule = this.machine.rule(first);
        const run = (values) => this.start(rule, rule.bind(zipped(Object.keys(second), values))).outputs(demand);
        return tally.branch(this.together(Object.values(second), scope), run);
      }
      case "apply": {
        const apply = ([formula, ...values]) => this.apply(formula, zipped(Object.keys(second), values), demand);
        return tally.branch(this.together([first, ...Object.values(second)], scope), apply);
      }
    }
    if (operation === "get" && typeof second === "string") {
      return tally.map(this.solve(first, scope, ofHolder(first, second, demand)), (it) => this.machine.operators.get(it, second));
    }
    return this.operate(operation, tree.slice(1), scope);
  }

  operate(operation, trees, scope) {
    if (operation === "sum") return this.sum(trees[0], scope);
    const operate = this.machine.operators[operation];
    if (trees.length === 2 || operation === "min" || operation === "max") {
      const next = (result, tree) => this.tally.combine(result, this.solve(tree, scope), operate, SLOW.get(operation));
      return trees.slice(1).reduce(next, this.solve(trees[0], scope));
    }
    return this.tally.map(this.together(trees, scope), (it) => operate(...it));
  }

  /** Add as the loop goes, so that the list itself is never a state. */
  sum(items, scope) {
    const { tally, machine } = this;
    if (operationOf(items) !== "each") return tally.map(this.solve(items, scope), machine.operators.sum);
    const turn = (value) => this.sum(items[3], this.naming(scope, items[1], value));
    const addUp = (values) => values.reduce((total, it) => tally.combine(total, turn(it), machine.operators["+"]), certain(0));
    return tally.branch(this.solve(items[2], scope), addUp);
  }

  naming(scope, name, value) {
    this.tally.spend(scope.size);
    return new Map(scope).set(name, value);
  }

  together(trees, scope) {
    return this.joined(trees.map((tree) => this.solve(tree, scope)));
  }

  /** Most arguments of a call are certain, so only the others are combined. */
  joined(parts) {
    const extend = (joint, part) => this.tally.combine(joint, part, (values, it) => [...values, it]);
    const sure = parts.map((part) => (part.size > 1 ? undefined : [...part][0][0]));
    return this.tally.map(parts.filter((part) => part.size > 1).reduce(extend, certain([])), (varying) => {
      let taken = 0;
      return sure.map((value) => (value === undefined ? varying[taken++] : value));
    });
  }

  asRecord(names, solved) {
    const [blank, given] = [names.map((name) => [name, null]), [...solved.keys()]];
    return this.tally.map(this.joined([...solved.values()]), (it) => new Record([...blank, ...zipped(given, it)]));
  }

  each(name, body, scope, items) {
    const turn = (item) => this.solve(body, this.naming(scope, name, item));
    return items.reduce((results, item) => this.tally.combine(results, turn(item), concatenate), certain([]));
  }

  apply(formula, variables, demand) {
    if (formula instanceof Formula) return this.solve(formula.tree, variables, demand);
    if (formula === null) return certain(null);
    // The parts that nobody asked for are solved too, alone, since they may hold an error.
    const solved = recordOf(formula, (part) => this.solve(part.tree, variables));
    const wanted = demand === WHOLE ? formula : new Map(demand);
    return this.asRecord([...formula.keys()], new Map([...solved].filter(([name]) => wanted.has(name))));
  }
}
