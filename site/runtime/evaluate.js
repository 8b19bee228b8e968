// Runs formulas. Each tree is turned into nested closures once, so that a roll does not read it again.
import { meanClosure } from "./averages.js";
import { each, throwing } from "./closures.js";
import { Display } from "./display.js";
import { Refused } from "./errors.js";
import { FactFinder } from "./facts.js";
import { Fraction } from "./numbers.js";
import { objectOf, remembered } from "./objects.js";
import { OPERATIONS } from "./operations.js";
import { operators } from "./operators.js";
import { repeat } from "./repeat.js";
import { Rule } from "./rule.js";
import { dieTree, rowTree } from "./tables.js";
import { costOf } from "./trees.js";
import { tries } from "./tries.js";
import { asList, asRecord, asWord, Formula, named, Record, recordOf } from "./values.js";

/**
 * @import { PricedMean } from "./averages.js"
 * @import { Closure } from "./closures.js"
 * @import { Roller } from "./dice.js"
 * @import { PlainName } from "./operations.js"
 * @import { Store } from "./store.js"
 * @import { Branch, Parts, Prose, RuleEntry, Translations, Tree } from "./types.js"
 * @import { Scope, Value } from "./values.js"
 */

/** Runs the formulas and rules of one registry. */
export class Evaluator {
  /** @param {Store} store */
  constructor(store) {
    this.store = store;
    this.operators = operators(store);
    this.facts = new FactFinder(this);
    /** @type {WeakMap<RuleEntry, Rule>} */
    this.rules = new WeakMap();
    /** @type {WeakMap<Branch, {closure: Closure, cost: number}>} */
    this.prepared = new WeakMap();
    /**
     * Recent means, by their formula and the values that it reads.
     * @type {Map<string, PricedMean>}
     */
    this.means = new Map();
  }

  /** @type {(ruleId: string) => Rule} */
  rule(ruleId) {
    const entry = this.store.rule(ruleId);
    return remembered(this.rules, entry, () => new Rule(entry, this));
  }

  /** @type {(tree: Tree, scope: Scope, roller: Roller) => Value} */
  evaluate(tree, scope, roller) {
    if (!Array.isArray(tree)) return tree;
    const prepare = () => ({ closure: this.closure(tree), cost: costOf(tree) });
    const { closure, cost } = remembered(this.prepared, tree, prepare);
    roller.spend(cost);
    return closure(scope, roller);
  }

  /**
   * Fill `scope`, which holds the inputs, with every step.
   * @type {(rule: Rule, scope: Scope, roller: Roller) => void}
   */
  run(rule, scope, roller) {
    this.checkRefusals(rule, scope, roller);
    for (const name of rule.steps.keys()) rule.takeStep(name, scope, roller);
  }

  /**
   * Each refusal takes only the steps that it reads: the others may not hold for what it refuses.
   * @type {(rule: Rule, scope: Scope, roller: Roller) => void}
   */
  checkRefusals(rule, scope, roller) {
    for (const { refusal, steps } of rule.refusals) {
      for (const name of steps) rule.takeStep(name, scope, roller);
      if (this.evaluate(refusal.tree, scope, roller)) {
        throw new Refused("refused", { id: refusal.id, because: this.fill(refusal.because, scope, roller) });
      }
    }
  }

  /**
   * A message as plain text, with the values of its formulas.
   * @type {(prose: Prose, scope: Scope, roller: Roller) => Translations}
   */
  fill(prose, scope, roller) {
    /** @type {(tree: Tree) => Value} */
    const quote = (tree) => {
      const value = this.evaluate(tree, scope, roller);
      roller.weigh(value);
      return value;
    };
    return objectOf(prose, (version, lang) => new Display(this.store, lang).plain(version, quote));
  }

  /**
   * The value of an entry's formula, or of each formula in a map.
   * @type {(formula: Value, variables: Scope, roller: Roller) => Value}
   */
  apply(formula, variables, roller) {
    roller.spend(1);
    if (formula instanceof Formula) return this.evaluate(formula.tree, variables, roller);
    if (formula === null) return null;
    return recordOf(asRecord(formula), (part) => this.apply(part, variables, roller));
  }

  /**
   * The type checker fails if a special operation has no case here.
   * @type {(tree: Tree) => Closure}
   */
  closure(tree) {
    if (!Array.isArray(tree)) return () => tree;
    switch (tree[0]) {
      case "name":
        return (scope) => named(scope, tree[1]);
      case "each":
        return each(tree[1], this.closure(tree[2]), this.closure(tree[3]), costOf(tree[3]));
      case "record":
        return this.record(tree[1]);
      case "call": {
        const inputs = this.record(tree[2]);
        return (scope, roller) => this.call(this.rule(tree[1]), inputs(scope, roller), roller);
      }
      case "repeat":
        return this.repeat(tree);
      case "apply": {
        const [formula, variables] = [this.closure(tree[1]), this.record(tree[2])];
        return (scope, roller) => this.apply(formula(scope, roller), variables(scope, roller), roller);
      }
    }
    const [name, ...trees] = tree;
    const ready = trees.map((operand) => this.closure(operand));
    const [first, second, third] = ready;
    switch (name) {
      case "if":
        return (scope, roller) => (first(scope, roller) ? second(scope, roller) : third(scope, roller));
      case "and":
        return (scope, roller) => first(scope, roller) && second(scope, roller);
      case "or":
        return (scope, roller) => first(scope, roller) || second(scope, roller);
      case "otherwise":
        return (scope, roller) => first(scope, roller) ?? second(scope, roller);
      case "count": {
        const attempts = tries(first, second, trees[1], this.store);
        return (scope, roller) => attempts(scope, roller).filter(Boolean).length;
      }
      case "pool":
        return this.plain("sorted", [tries(first, second, trees[1], this.store), third]);
      case "dice":
      case "throw":
      case "face":
      case "throws":
      case "draw":
        return throwing(name, ready);
      case "roll":
        return (scope, roller) => this.rollOn(asWord(first(scope, roller)), roller);
      case "mean":
      case "chance":
        return meanClosure(this, trees[0]);
      default:
        return this.plain(name, ready);
    }
  }

  /** @type {(name: PlainName, operands: Closure[]) => Closure} */
  plain(name, operands) {
    const [operate, { bulk, grows }] = [this.operators[name], OPERATIONS[name]];
    return (scope, roller) => {
      const values = operands.map((operand) => operand(scope, roller));
      for (const value of values) {
        if (bulk) roller.weigh(value, bulk);
        else if (value instanceof Fraction) roller.payForFractions(2);
      }
      const result = operate(...values);
      if (grows) roller.spend(asList(result).length);
      return result;
    };
  }

  /** @type {(parts: Parts) => (scope: Scope, roller: Roller) => Record} */
  record(parts) {
    const closures = new Map(Object.entries(parts).map(([name, part]) => [name, this.closure(part)]));
    return (scope, roller) => {
      const record = recordOf(closures, (part) => part(scope, roller));
      roller.weigh(record);
      return record;
    };
  }

  /** @type {(rule: Rule, inputs: Record, roller: Roller) => Record} */
  call(rule, inputs, roller) {
    roller.spend(rule.cost);
    const inner = rule.bind(inputs);
    this.run(rule, inner, roller);
    return rule.outputsIn(inner);
  }

  /** @type {(tree: Extract<Branch, ["repeat", ...unknown[]]>) => Closure} */
  repeat([, ruleId, given, atMost, last, next, until]) {
    const [first, most] = [this.record(given), this.closure(atMost)];
    return (scope, roller) => {
      const rule = this.rule(ruleId);
      /** @type {(tree: Tree) => (names: Record) => Value} */
      const reading = (tree) => (names) => {
        roller.spend(Math.floor(scope.size / 8));
        return this.evaluate(tree, new Map(scope).set(last, names), roller);
      };
      return repeat(
        new Record([...rule.defaults, ...first(scope, roller)]),
        most(scope, roller),
        (inputs) => this.call(rule, inputs, roller),
        reading(until),
        reading(next),
      );
    };
  }

  /** @type {(table: string, roller: Roller) => Value} */
  rollOn(table, roller) {
    const key = this.evaluate(dieTree(this.store, table), new Map(), roller);
    return this.evaluate(rowTree(this.store, table, key), new Map(), roller);
  }
}
