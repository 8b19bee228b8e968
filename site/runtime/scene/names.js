// What the formulas of a procedure can read, and how its inputs get their values.
import { noDice } from "../dice.js";
import { Display } from "../display.js";
import { Refused, RuleError } from "../errors.js";
import { checkBounds } from "../inputs.js";
import { own } from "../objects.js";
import { namesIn } from "../trees.js";
import { asList, decode, equal, keyOf } from "../values.js";
import { throwFault } from "./characters.js";
import { isGuard, isRequired, unless } from "./game.js";

/**
 * @import { Evaluator } from "../evaluate.js"
 * @import { Rule } from "../rule.js"
 * @import { Refusal, Tree } from "../types.js"
 * @import { Scope, Value } from "../values.js"
 * @import { Character } from "./characters.js"
 * @import { Party } from "./party.js"
 * @import { Procedure, SheetFormula } from "./sheets.js"
 */

/**
 * A name hides those of the layers below it. `awaited` are the outputs of a rule that has not run yet.
 * @typedef {{
 *   actor: Character, target: Character | null, evaluator: Evaluator,
 *   below: Scope, inputs: Scope, above: Scope, results: Scope, awaited: string[],
 * }} Layers
 */

/**
 * The characters' values are those of this instant.
 * @type {(party: Party, actor: Character, options?: {target?: Character, overrule?: boolean}) => Names}
 */
export function namesOf({ state, game }, actor, { target, overrule } = {}) {
  const [below, above] = [new Map(), new Map(actor.values)];
  below
    .set("my_turn", state.turn === actor.name)
    .set("round_number", state.round)
    .set("self", actor.record());
  if (target) above.set("target", target.record());
  const evaluator = overrule ? game.overruled : game.evaluator;
  const [inputs, results] = [new Map(), new Map()];
  return new Names({ actor, target: target ?? null, evaluator, below, inputs, above, results, awaited: [] });
}

export class Names {
  /** @param {Layers} layers */
  constructor(layers) {
    this.layers = layers;
    this.actor = layers.actor;
    this.target = layers.target;
    this.evaluator = layers.evaluator;
    this.overruled = layers.evaluator !== layers.actor.game.evaluator;
    this.scope = new Map([...layers.below, ...layers.inputs, ...layers.above, ...layers.results]);
    for (const name of layers.awaited) this.scope.delete(name);
    if (layers.target) this.scope.set("target", layers.above.get("target") ?? null);
  }

  /** @type {(changes: Partial<Layers>) => Names} */
  with(changes) {
    return new Names({ ...this.layers, ...changes });
  }

  /** @type {(inputs: Scope) => Names} */
  withInputs(inputs) {
    return this.with({ inputs: new Map([...this.layers.inputs, ...inputs]) });
  }

  /** @type {(results: Scope) => Names} */
  withResults(results) {
    return this.with({ results: new Map([...this.layers.results, ...results]) });
  }

  /** @type {(names: Iterable<string>) => boolean} */
  hasAll(names) {
    return [...names].every((name) => this.scope.has(name) || this.actor.faults.has(name));
  }

  /** @type {(formula: SheetFormula) => boolean} */
  knows(formula) {
    return this.hasAll(namesIn(formula.tree));
  }

  /** @type {(tree: Tree) => Scope} */
  checkedScope(tree) {
    throwFault(tree, new Map([...this.actor.faults, ...(this.target?.faults ?? [])]));
    return this.scope;
  }

  /**
   * The value of a formula that throws no dice.
   * @type {(formula: SheetFormula) => Value}
   */
  value({ tree }) {
    return this.evaluator.evaluate(tree, this.checkedScope(tree), noDice());
  }

  /** @type {(test: SheetFormula | undefined) => boolean} */
  holds(test) {
    return !test || Boolean(this.value(test));
  }
}

/** @type {(scope: Scope, names: string[]) => Scope} */
export const only = (scope, names) =>
  new Map(names.filter((name) => scope.has(name)).map((name) => [name, scope.get(name) ?? null]));

/**
 * The inputs that are given, the only choice, filled or by default. The `undecided` stay out.
 * @type {(names: Names, procedure: Procedure, given: Scope, undecided?: string[]) => Scope}
 */
export function fillInputs(names, procedure, given, undecided = []) {
  const [declarations, fills] = [names.actor.game.inputs(procedure), procedure.fills ?? {}];
  const decided = Object.keys(declarations).filter((name) => !undecided.includes(name));
  const inputs = only(given, decided);
  const wanted = new Set(decided.filter((name) => !inputs.has(name)));
  /** @type {(name: string) => void} */
  const takeDefault = (name) => {
    if (!isRequired(declarations[name]))
      inputs.set(name, decode(declarations[name].default, declarations[name]));
  };
  const unfilled = [...wanted].filter((name) => !Object.hasOwn(fills, name));
  unfilled.forEach(takeDefault);
  for (const name of Object.keys(procedure.choices ?? {})) {
    const isOpen = procedure.asks?.includes(name) || (unfilled.includes(name) && !inputs.has(name));
    if (!wanted.has(name) || !isOpen) continue;
    const allowed = allowedValues(names.withInputs(inputs), procedure, name);
    if (allowed?.length !== 1) continue;
    inputs.set(name, allowed[0]);
    wanted.delete(name);
  }
  for (const [name, formula] of Object.entries(fills)) {
    if (!wanted.has(name)) continue;
    const known = names.withInputs(inputs);
    if (!known.knows(formula)) continue;
    const value = known.value(formula);
    if (value === null) takeDefault(name);
    else inputs.set(name, value);
  }
  return only(inputs, Object.keys(declarations));
}

/**
 * Null if the procedure sets no `choices` for the input, or if they depend on what is not known yet.
 * @type {(names: Names, procedure: Procedure, name: string) => Value[] | null}
 */
export function allowedValues(names, procedure, name) {
  const formula = own(procedure.choices, name);
  if (!formula || !names.knows(formula)) return null;
  return [...new Map(asList(names.value(formula)).map((value) => [keyOf(value), value])).values()];
}

/**
 * Throw the first refusal that is known to hold. Give whether later formulas are safe to read.
 * @type {(names: Names, procedure: Procedure) => boolean}
 */
export function checkRefusals(names, procedure) {
  for (const refusal of procedure.refuse ?? []) {
    if (!names.hasAll(refusal.reads)) {
      if (isGuard(refusal)) return false;
    } else if (isGuard(refusal) || !names.overruled) {
      refuseIf(names.evaluator, refusal, names.checkedScope(refusal.tree));
    }
  }
  return true;
}

/** @type {(evaluator: Evaluator, refusal: Refusal, scope: Scope) => void} */
function refuseIf(evaluator, { id, tree, because }, scope) {
  if (evaluator.evaluate(tree, scope, noDice())) {
    throw new Refused("refused", { id, because: evaluator.fill(because, scope, noDice()) });
  }
}

/**
 * Refuse what is already sure to be refused, with only some of the inputs known, and no die thrown.
 * @type {(outer: Names, procedure: Procedure, inputs: Scope) => void}
 */
export function checkInputs(outer, procedure, inputs) {
  const [names, { game }] = [outer.withInputs(inputs), outer.actor];
  const isSafe = checkRefusals(names, procedure);
  for (const [name, declared] of names.overruled ? [] : Object.entries(game.inputs(procedure))) {
    const [given, { label }] = [inputs.get(name) ?? null, declared];
    checkBounds(given, declared);
    const allowed = isSafe && allowedValues(names, procedure, name);
    if (!allowed) continue;
    if (!allowed.length && isRequired(declared))
      throw new Refused("scene-no-choice", { id: "no-choice", label });
    if (given !== null && !allowed.some((choice) => equal(choice, given))) {
      const words = game.store.data.languages.map((lang) => [
        lang,
        new Display(game.store, lang).value(given, declared),
      ]);
      throw new Refused("scene-not-a-choice", {
        id: "not-a-choice",
        label,
        value: Object.fromEntries(words),
      });
    }
  }
  if (!procedure.rule) return;
  const rule = names.evaluator.rule(procedure.rule);
  // A step may fail for inputs that a refusal, which cannot be read yet, would have stopped.
  unless([RuleError], () => tryRule(names.evaluator, rule, only(inputs, Object.keys(rule.inputs))));
}

/**
 * The steps are tried too, since one may call a rule that refuses.
 * @type {(evaluator: Evaluator, rule: Rule, scope: Scope) => void}
 */
function tryRule(evaluator, rule, scope) {
  const roller = noDice();
  /** @type {(names: Iterable<string>) => boolean} */
  const areKnown = (names) => [...names].every((name) => scope.has(name));
  /** @type {(steps: Iterable<string>) => void} */
  const take = (steps) => {
    for (const name of steps) {
      const step = rule.steps.get(name);
      if (step && !step.dice && areKnown(namesIn(step.tree))) rule.takeStep(name, scope, roller);
    }
  };
  for (const { refusal, steps } of rule.refusals) {
    take(steps);
    if (areKnown(refusal.reads)) refuseIf(evaluator, refusal, scope);
    else if (isGuard(refusal)) return;
  }
  take(rule.steps.keys());
}
