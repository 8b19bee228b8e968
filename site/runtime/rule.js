// A rule, ready to run: its steps as closures, and what each of its refusals needs.
import { inStep } from "./errors.js";
import { checkBounds } from "./inputs.js";
import { objectOf } from "./objects.js";
import { costOf, namesIn } from "./trees.js";
import { decode, named, Record, recordOf } from "./values.js";

/**
 * @import { Roller } from "./dice.js"
 * @import { Evaluator } from "./evaluate.js"
 * @import { Declarations, RuleEntry } from "./types.js"
 * @import { Scope } from "./values.js"
 */

const CALL_COST = 10;

export class Rule {
  /**
   * @param {RuleEntry} entry
   * @param {Evaluator} evaluator
   */
  constructor(entry, evaluator) {
    this.id = entry.id;
    this.pack = entry.pack;
    this.inputs = entry.inputs;
    this.steps = new Map(Object.entries(entry.steps));
    this.outputs = entry.outputs;
    /** @type {Declarations} */
    this.declarations = { ...entry.inputs, ...entry.steps };
    this.rolls = [...this.steps.values()].some((step) => step.dice);
    const unrequired = Object.entries(entry.inputs).filter(
      ([, input]) => "default" in input || input.optional,
    );
    this.defaults = recordOf(new Map(unrequired), (input) => decode(input.default, input));
    this.closures = objectOf(entry.steps, (step) => evaluator.closure(step.tree));
    const reads = Array.from(this.steps, ([name, step]) => ({ name, names: namesIn(step.tree) }));
    this.refusals = entry.refuse.map((refusal) => ({ refusal, steps: stepsBehind(refusal.reads, reads) }));
    this.cost = CALL_COST + Object.keys(entry.inputs).length;
    for (const { tree } of [...this.steps.values(), ...entry.refuse]) this.cost += 1 + costOf(tree);
  }

  /**
   * The scope of a call from another rule, whose types the compiler has checked.
   * @type {(given: Record) => Scope}
   */
  bind(given) {
    for (const [name, value] of given) checkBounds(value, this.inputs[name]);
    return new Map([...this.defaults, ...given]);
  }

  /**
   * Add a step's value to the scope, unless a refusal has needed it already.
   * @type {(name: string, scope: Scope, roller: Roller) => void}
   */
  takeStep(name, scope, roller) {
    if (scope.has(name)) return;
    inStep(this, name, () => {
      roller.steps.push(this.declarations[name]);
      const value = this.closures[name](scope, roller);
      roller.steps.pop();
      roller.weigh(value);
      scope.set(name, value);
    });
  }

  /** @type {(scope: Scope) => Record} */
  outputsIn(scope) {
    return new Record(this.outputs.map((name) => [name, named(scope, name)]));
  }
}

/**
 * The steps that must be taken to know these names, in order. `steps` has the names that each step reads.
 * @type {(wanted: string[], steps: {name: string, names: Set<string>}[]) => string[]}
 */
function stepsBehind(wanted, steps) {
  const needed = new Set(wanted);
  for (const step of [...steps].reverse()) {
    if (needed.has(step.name)) for (const name of step.names) needed.add(name);
  }
  return steps.map((step) => step.name).filter((name) => needed.has(name));
}
