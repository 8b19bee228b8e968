// The odds of an action, as those of one rule.
import { objectOf, own } from "../objects.js";
import { ruleOfSteps } from "../runnable.js";
import { namesIn, substitute } from "../trees.js";
import { fillInputs, only } from "./names.js";

/**
 * @import { Evaluator } from "../evaluate.js"
 * @import { Rule } from "../rule.js"
 * @import { Declaration, Step, Tree } from "../types.js"
 * @import { Scope, Value } from "../values.js"
 * @import { Attempt } from "./attempt.js"
 * @import { Character } from "./characters.js"
 * @import { Procedure, Targets } from "./sheets.js"
 */

/** @typedef {Map<string, {tree: Tree, declared: Declaration}>} Outputs */

/**
 * A rule, with its inputs, whose odds are those of the action's outputs.
 * @type {(attempt: Attempt, inputs: Scope, target: Character | undefined) => {rule: Rule, inputs: Scope}}
 */
export function forecast(attempt, inputs, target) {
  const [{ evaluator }, { action }] = [attempt.names, attempt];
  if (action.rule && !(target && action.targets?.rule)) {
    const rule = evaluator.rule(action.rule);
    return { rule, inputs: only(inputs, Object.keys(rule.inputs)) };
  }
  const joint = new JointRule(evaluator);
  const first = joint.call("first", action, joint.constants(inputs), true);
  const second =
    target && action.targets ? callOnTarget(joint, attempt, action.targets, target, inputs, first) : [];
  const outputs = new Map([...first, ...second]);
  for (const [name, { tree, declared }] of outputs) joint.addStep(name, tree, declared, false);
  /** @type {Declaration} */
  const untyped = { type: "nothing" };
  const declarations = objectOf(joint.values, () => untyped);
  const rule = ruleOfSteps(evaluator, attempt.actor.sheet.id, joint.steps, [...outputs.keys()], declarations);
  return { rule, inputs: joint.values };
}

/**
 * A fill may count on `when`, so each is worked out inside it.
 * @type {(
 *   joint: JointRule, attempt: Attempt, part: Targets, target: Character, inputs: Scope, first: Outputs,
 * ) => Outputs}
 */
function callOnTarget(joint, attempt, part, target, inputs, first) {
  const [names, chosen] = [attempt.targetNames(target, inputs), attempt.targetGiven()];
  const trees = new Map(Array.from(first, ([name, { tree }]) => [name, tree]));
  for (const [name, tree] of joint.constants(names.scope)) trees.set(name, tree);
  const when = part.when ? substitute(part.when.tree, trees) : true;
  const given = joint.constants(fillInputs(names, { ...part, fills: {} }, chosen));
  /** @type {(name: string) => void} */
  const reveal = (name) => {
    if (!names.layers.above.has(name) && !first.has(name)) trees.set(name, given.get(name) ?? null);
  };
  for (const name of given.keys()) if (!own(part.fills, name)) reveal(name);
  for (const [name, formula] of Object.entries(part.fills ?? {})) {
    const [filled, fallback] = [substitute(formula.tree, trees), given.get(name)];
    if (!chosen.has(name)) given.set(name, fallback ? ["otherwise", filled, fallback] : filled);
    reveal(name);
  }
  return joint.call("second", part, given, when);
}

/** The steps of a rule that calls an action's two rules. Its own names start with #. */
class JointRule {
  /** @param {Evaluator} evaluator */
  constructor(evaluator) {
    this.evaluator = evaluator;
    /** @type {Scope} */
    this.values = new Map();
    /** @type {{[name: string]: Step}} */
    this.steps = {};
  }

  /** @type {(scope: Scope) => Map<string, Tree>} */
  constants(scope) {
    /** @type {(value: Value) => Tree} */
    const constant = (value) => {
      const name = `#${this.values.size}`;
      this.values.set(name, value);
      return ["name", name];
    };
    return new Map(Array.from(scope, ([name, value]) => [name, constant(value)]));
  }

  /** @type {(name: string, tree: Tree, declared: Declaration, rolls: boolean) => void} */
  addStep(name, tree, declared, rolls) {
    const dice = rolls || [...namesIn(tree)].some((read) => own(this.steps, read)?.dice);
    this.steps[name] = { ...declared, text: "", tree, dice };
  }

  /**
   * Add a call to the procedure's rule, and give how to read each of its outputs.
   * @type {(name: string, procedure: Procedure, inputs: Map<string, Tree>, when: Tree) => Outputs}
   */
  call(name, procedure, inputs, when) {
    if (!procedure.rule) return new Map();
    const rule = this.evaluator.rule(procedure.rule);
    const fields = Object.fromEntries(rule.outputs.map((output) => [output, rule.declarations[output]]));
    const given = Object.fromEntries([...inputs].filter(([key]) => own(rule.inputs, key)));
    this.addStep(
      `#${name}`,
      ["if", when, ["call", rule.id, given], null],
      { type: "record", fields },
      rule.rolls,
    );
    return new Map(
      rule.outputs.map((output) => [
        output,
        { tree: ["get", ["name", `#${name}`], output], declared: fields[output] },
      ]),
    );
  }
}
