// Formulas as nested closures, and rules as lists of them. A scope is a Map of name to value.
import { Cup, poolTotal } from "./dice.js";
import { Display } from "./display.js";
import { Refused, RuleError, blaming } from "./errors.js";
import { checkBounds } from "./inputs.js";
import { DICE, LIST_SIZE } from "./limits.js";
import { BULK, operators } from "./operators.js";
import { remembered } from "./store.js";
import { costOf, namesIn } from "./trees.js";
import { Formula, Record, Text, decode, recordOf } from "./values.js";

const CALL_COST = 10;

export function checkTries(tries) {
  if (tries > DICE) throw new RuleError("too-many-dice", { count: tries, limit: DICE });
  return Math.max(tries, 0);
}

/** A rule, ready to run. */
class Rule {
  constructor(entry, machine) {
    this.id = entry.id;
    this.pack = entry.pack;
    this.inputs = entry.inputs;
    this.steps = new Map(Object.entries(entry.steps));
    this.outputs = entry.outputs;
    this.declarations = { ...entry.inputs, ...entry.steps };
    this.rolls = [...this.steps.values()].some((step) => step.dice);
    const unrequired = Object.entries(this.inputs).filter(([, it]) => "default" in it || it.optional);
    this.defaults = unrequired.map(([name, it]) => [name, decode(it.default, it)]);
    this.closures = recordOf(this.steps, (step) => machine.closure(step.tree));
    const reads = recordOf(this.steps, (step) => namesIn(step.tree));
    this.refusals = entry.refuse.map((refusal) => [refusal, this.stepsBehind(refusal.reads, reads)]);
    const trees = [...this.steps.values(), ...entry.refuse].map((it) => it.tree);
    this.cost = trees.reduce((cost, tree) => cost + 1 + costOf(tree), CALL_COST + Object.keys(this.inputs).length);
  }

  stepsBehind(names, reads) {
    const needed = new Set(names);
    for (const [name, read] of [...reads].reverse()) {
      if (needed.has(name)) for (const it of read) needed.add(it);
    }
    return [...this.steps.keys()].filter((name) => needed.has(name));
  }

  /** The scope of a call from another rule, whose types the compiler has checked. */
  bind(given) {
    for (const [name, value] of given) checkBounds(value, this.inputs[name]);
    return new Map([...this.defaults, ...given]);
  }

  takeStep(name, scope, cup) {
    if (scope.has(name)) return;
    blaming(this, name, () => {
      const value = this.closures.get(name)(scope, cup);
      cup.weigh(value);
      scope.set(name, value);
    });
  }
}

/** Runs the formulas and rules of one registry. */
export class Machine {
  constructor(store) {
    this.store = store;
    this.operators = operators(store);
    this.rules = new WeakMap();
    this.prepared = new WeakMap();
  }

  rule(ruleId) {
    const entry = this.store.entry(ruleId);
    return remembered(this.rules, entry, () => new Rule(entry, this));
  }

  /** The value of a tree. Without a cup, it must hold no dice. */
  evaluate(tree, scope, cup = new Cup(0, [])) {
    if (!Array.isArray(tree)) return tree;
    const [closure, cost] = remembered(this.prepared, tree, () => [this.closure(tree), costOf(tree)]);
    cup.spend(cost);
    return closure(scope, cup);
  }

  /** Fill `scope`, which holds the inputs, with every step. */
  run(rule, scope, cup) {
    this.checkRefusals(rule, scope, cup);
    for (const name of rule.steps.keys()) rule.takeStep(name, scope, cup);
  }

  /** Each refusal takes only the steps that it reads: the others may not hold for what it refuses. */
  checkRefusals(rule, scope, cup) {
    for (const [refusal, steps] of rule.refusals) {
      for (const name of steps) rule.takeStep(name, scope, cup);
      if (this.evaluate(refusal.tree, scope, cup)) {
        throw new Refused("refused", { id: refusal.id, because: this.fill(refusal.because, scope, cup) });
      }
    }
  }

  /** A message as plain text, with the values of its formulas. */
  fill(prose, scope, cup) {
    const quote = (tree) => {
      const value = this.evaluate(tree, scope, cup);
      cup.weigh(value);
      return value;
    };
    return new Text(recordOf(prose, (version, lang) => new Display(this.store, lang).plain(version, quote)));
  }

  apply(formula, variables, cup) {
    cup.spend(1);
    if (formula instanceof Formula) return this.evaluate(formula.tree, variables, cup);
    return formula === null ? null : recordOf(formula, (part) => this.apply(part, variables, cup));
  }

  closure(tree) {
    if (!Array.isArray(tree)) return () => tree;
    const [operation, first, second, third] = tree;
    switch (operation) {
      case "name":
        return (scope) => named(scope, first);
      case "count":
        return count(this.closure(first), this.closure(second), costOf(second));
      case "each":
        return each(first, this.closure(second), this.closure(third), costOf(third));
      case "record":
        return this.record(first);
      case "call":
        return this.call(first, this.record(second));
      case "apply": {
        const [target, bound] = [this.closure(first), this.record(second)];
        return (scope, cup) => this.apply(target(scope, cup), bound(scope, cup), cup);
      }
    }
    return this.operation(operation, tree.slice(1).map((it) => this.closure(it)));
  }

  operation(operation, operands) {
    const [first, second, third] = operands;
    const values = (scope, cup) => operands.map((operand) => operand(scope, cup));
    switch (operation) {
      case "if":
        return (scope, cup) => (first(scope, cup) ? second(scope, cup) : third(scope, cup));
      case "and":
        return (scope, cup) => first(scope, cup) && second(scope, cup);
      case "or":
        return (scope, cup) => first(scope, cup) || second(scope, cup);
      case "otherwise":
        return (scope, cup) => first(scope, cup) ?? second(scope, cup);
      case "dice":
        return (scope, cup) => {
          const [size, sides, mode, kept] = values(scope, cup);
          return poolTotal(cup.throw(size, sides), mode, kept);
        };
    }
    const operate = this.operators[operation];
    if (!operate) throw new TypeError(`unknown operation ${operation}`);
    if (!BULK.has(operation)) return (scope, cup) => operate(...values(scope, cup));
    return (scope, cup) => {
      const given = values(scope, cup);
      for (const value of given) cup.weigh(value);
      return operate(...given);
    };
  }

  record(parts) {
    const closures = recordOf(parts, (part) => this.closure(part));
    return (scope, cup) => {
      const record = recordOf(closures, (part) => part(scope, cup));
      cup.weigh(record);
      return record;
    };
  }

  call(ruleId, given) {
    return (scope, cup) => {
      const rule = this.rule(ruleId);
      cup.spend(rule.cost);
      const inner = rule.bind(given(scope, cup));
      this.run(rule, inner, cup);
      return new Record(rule.outputs.map((name) => [name, inner.get(name)]));
    };
  }
}

export function named(scope, name) {
  if (!scope.has(name)) throw new TypeError(`no value for ${name}`);
  return scope.get(name);
}

function count(tries, test, cost) {
  return (scope, cup) => {
    const times = checkTries(tries(scope, cup));
    cup.spend(times * cost);
    let successes = 0;
    for (let done = 0; done < times; done++) if (test(scope, cup)) successes++;
    return successes;
  };
}

function each(name, items, body, cost) {
  return (scope, cup) => {
    const [inner, results] = [new Map(scope), []];
    cup.spend(scope.size >> 3);
    for (const item of items(scope, cup)) {
      cup.spend(cost);
      inner.set(name, item);
      results.push(...body(inner, cup));
      if (results.length > LIST_SIZE) throw new RuleError("list-too-long", { limit: LIST_SIZE });
    }
    return results;
  };
}
