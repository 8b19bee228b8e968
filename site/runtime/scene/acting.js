// Taking an action, and its odds.

import { Roller } from "../dice.js";
import { Refused } from "../errors.js";
import { objectOf, own } from "../objects.js";
import { namesIn, substitute } from "../trees.js";
import { Attempt, findAction } from "./attempt.js";
import { newOrigin } from "./consequences.js";
import { madeUpRule } from "./game.js";
import { checkRefusals, fillInputs, only } from "./names.js";
import { Party } from "./party.js";
import { Play } from "./play.js";
import { copied } from "./saved.js";
import { labelled, refusalWords, Story, withDetails } from "./steps.js";

/**
 * @import { Evaluator } from "../evaluate.js"
 * @import { Rule } from "../rule.js"
 * @import { Declaration, Step, Tree } from "../types.js"
 * @import { Scope, Value } from "../values.js"
 * @import { Character } from "./characters.js"
 * @import { Procedure, Targets } from "./sheets.js"
 * @import { Words } from "./steps.js"
 */

/** @typedef {Map<string, {tree: Tree, declared: Declaration}>} Outputs */

/**
 * An action as a caller asks for it. Nothing in it is checked yet.
 * @typedef {{name: string, action: string, inputs: unknown, targets: unknown}} Request
 */

/** @type {(party: Party, name: string, action: string, overrule?: boolean) => Attempt} */
export function attemptOf(party, name, action, overrule) {
  const actor = party.character(name);
  return new Attempt(party, actor, findAction(actor, action), overrule);
}

/**
 * Offered actions come first, once for each offer.
 * @type {(party: Party, name: string) => Attempt[]}
 */
export function attemptsOf(party, name) {
  const actor = party.read(party.saved(name));
  if (!actor) return [];
  const offers = actor.state.offers.filter(({ action }) => own(actor.sheet.actions, action));
  const offered = offers.map((offer) => {
    const attempt = new Attempt(party, actor, offer.action);
    attempt.takeOffer(offer);
    return attempt;
  });
  const others = Object.entries(actor.sheet.actions).filter(
    ([id, { unlisted }]) => !unlisted && offers.every(({ action }) => action !== id),
  );
  return [...offered, ...others.map(([id]) => new Attempt(party, actor, id))];
}

/**
 * The refusal to log is found by trying the action as it stands, on a copy, with the same dice.
 * @type {(request: Request, play: Play) => void}
 */
export function actOverruling(request, play) {
  const before = new Party(play.game, copied(play.party.state));
  act(request, play, true);
  const roller = new Roller({ forced: play.roller.thrown.map(({ face }) => face) });
  try {
    act(request, new Play(before, roller, new Story(play.game.evaluator, [], 0, "action")));
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    play.story.overruled(refusalWords(error));
  }
}

/**
 * It shows all that the caller gave, and the entries that were chosen for them.
 * @type {(attempt: Attempt, inputs: Scope, targets: string[]) => Words}
 */
function actionTitle({ game, id, action, actor, declarations, carried, given }, inputs, targets) {
  const chosen = [...inputs, ...carried].filter(
    ([name]) => declarations[name].type === "ref" && (!own(action.fills, name) || carried.has(name)),
  );
  const shown = [...only(new Map([...chosen, ...given]), Object.keys(declarations))];
  return (display) => {
    const details = shown.flatMap(([name, value]) => {
      const [declared, words] = [declarations[name], display.value(value, declarations[name])];
      if (value === null) return [];
      return ["ref", "choice"].includes(declared.type)
        ? words
        : labelled(display.label(declared, name), words)(display);
    });
    const label = withDetails(display.text(game.actionName(id, action)), details);
    return labelled(actor.name, targets.length ? `${label} → ${targets.join(", ")}` : label)(display);
  };
}

/** @type {(request: Request, play: Play, overrule?: boolean) => void} */
export function act(request, play, overrule = false) {
  const attempt = attemptOf(play.party, request.name, request.action, overrule);
  const { inputs, targets } = attempt.prepare(request.inputs, request.targets);
  const [{ actor, action, offer: taken }, { story }] = [attempt, play];
  const origin = newOrigin({ isAction: true, targets: targets.map(({ name }) => name) });
  story.title(actionTitle(attempt, inputs, origin.targets), actor.name, attempt.id);
  actor.state.offers = actor.state.offers.filter(({ waits, group }) => waits && group !== taken?.group);
  const outputs = play.run(attempt.names, action, inputs, origin);
  story.outputs(outputs);
  for (const target of targets) {
    const [part, names] = [action.targets ?? {}, attempt.targetNames(target, inputs, outputs)];
    story.heading = () => target.name;
    checkRefusals(names, part);
    story.outputs(play.runIfDue(names, part, attempt.targetGiven(), origin), target.name);
  }
  story.heading = null;
}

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
  const rule = madeUpRule(evaluator, attempt.actor.sheet, declarations, joint.steps, [...outputs.keys()]);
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
