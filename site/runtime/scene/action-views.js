// An action as plain data in one language, for a screen or a bot.
import { describeDeclaration } from "../describe.js";
import { Refused, RuleError } from "../errors.js";
import { objectOf, own } from "../objects.js";
import { asList, encode, equal, spellKey } from "../values.js";
import { mayFill } from "./attempt.js";
import { FAULTS, isRequired, unless } from "./game.js";
import { allowedValues, checkRefusals, fillInputs } from "./names.js";

/**
 * @import { Display } from "../display.js"
 * @import { Scope } from "../values.js"
 * @import { Attempt } from "./attempt.js"
 * @import { Character } from "./characters.js"
 * @import { Names } from "./names.js"
 * @import { Action, ActionInput, Reason } from "./scene.mjs"
 * @import { Procedure, Targets } from "./sheets.js"
 */

/** @typedef {{names: Names, inputs: Scope}} Known */

/** @type {(check: () => unknown, lang: string) => Reason | null} */
function whyNot(check, lang) {
  try {
    check();
    return null;
  } catch (error) {
    if (!(error instanceof Refused || error instanceof RuleError)) throw error;
    return { id: error instanceof Refused ? error.id : error.code, message: error.inLanguage(lang).message };
  }
}

/** @type {(attempt: Attempt, targets: Character[], display: Display) => Action} */
export function describeAction(attempt, targets, display) {
  const [{ game, action }, { lang }] = [attempt, display];
  const part = action.targets;
  const outputs = { ...game.outputs(action), ...game.outputs(part) };
  /** @type {Action} */
  const described = {
    id: attempt.id,
    label: display.text(game.actionName(attempt.id, action)),
    help: action.help ? display.text(action.help) : null,
    rule: action.rule ?? part?.rule ?? null,
    headline: action.headline ?? part?.headline ?? Object.keys(outputs)[0] ?? null,
    inputs: {},
    filled: {},
    outputs: objectOf(outputs, (declared) => describeDeclaration(game.store, declared, lang)),
    unavailable: whyNot(() => attempt.checkOpen(targets, attempt.undecided()), lang),
    offered: attempt.offer !== undefined,
    carried: objectOf(attempt.carried, (value) => encode(value, lang)),
    offered_only: Boolean(action.offered_only),
    dice: game.mayRoll(action) || game.mayRoll(part),
    targets: part ? describeTargets(attempt, part, targets, lang) : null,
  };
  const known = knownInputs(attempt, targets[0]);
  for (const name of Object.keys(attempt.declarations)) {
    const { isOpen, input } = describeInput(attempt, name, known.get(attempt.partTaking(name)), display);
    described[isOpen ? "inputs" : "filled"][name] = input;
  }
  return described;
}

/**
 * What is known to the action's own procedure, and to the first target's.
 * @type {(attempt: Attempt, target: Character | undefined) => Map<Procedure, Known>}
 */
function knownInputs(attempt, target) {
  const [known, { action }] = [new Map(), attempt];
  // The action's `unavailable` says why a refusal stops this.
  unless(FAULTS, () => {
    checkRefusals(attempt.names.with({ evaluator: attempt.game.overruled }), action);
    const first = attempt.inputs();
    known.set(action, { names: attempt.names.withInputs(first), inputs: first });
    const names = target && attempt.targetNames(target, first);
    if (!names || !action.targets || !mayFill(names, action.targets)) return;
    const inputs = fillInputs(names, action.targets, attempt.targetGiven());
    known.set(action.targets, { names: names.withInputs(inputs), inputs });
  });
  return known;
}

/**
 * `isOpen` says that the input is still to give.
 * @type {(
 *   attempt: Attempt, name: string, known: Known | undefined, display: Display,
 * ) => {isOpen: boolean, input: ActionInput}}
 */
function describeInput(attempt, name, known, display) {
  const [part, declared, { lang }] = [attempt.partTaking(name), attempt.declarations[name], display];
  const [described, chosen] = [describeDeclaration(display.store, declared, lang), attempt.chosen()];
  const value = new Map([...chosen, ...(known?.inputs ?? [])]).get(name);
  const fill = own(part.fills, name);
  // A fill that has been worked out may have given nothing, and then the player must.
  const isFilled = fill !== undefined && (value !== undefined || !known?.names.knows(fill));
  const required = isRequired(declared) && value === undefined && !isFilled;
  const allowed = known && unless(FAULTS, () => allowedValues(known.names, part, name));
  const isOnlyChoice = allowed?.length === 1 && equal(allowed[0], value);
  const isAsked = Boolean(part.asks?.includes(name)) && !chosen.has(name) && !isOnlyChoice;
  const isSettled = isOnlyChoice || isFilled || chosen.has(name) || (isRequired(declared) && !required);
  const proposed = value === undefined ? (described.default ?? null) : encode(value, lang);
  /** @type {ActionInput} */
  const input = { ...described, required, asked: required || isAsked, value: proposed };
  unless(FAULTS, () => {
    if (allowed)
      input.choices = allowed.map((item) => ({
        id: spellKey(item, lang),
        label: display.value(item, declared),
      }));
    const formula = own(part.favourites, name);
    if (!formula || !known?.names.knows(formula)) return;
    const first = asList(known.names.value(formula)).map((item) => spellKey(item, lang));
    input.favourites = first;
    input.choices?.sort((one, other) => Number(first.includes(other.id)) - Number(first.includes(one.id)));
  });
  return { isOpen: isAsked || !isSettled, input };
}

/** @type {(attempt: Attempt, part: Targets, targets: Character[], lang: string) => Action["targets"]} */
function describeTargets(attempt, part, targets, lang) {
  const undecided = attempt.undecided();
  const inputs = unless(FAULTS, () => attempt.check(undecided));
  const most = inputs && unless(FAULTS, () => attempt.mostTargets(attempt.inputs()));
  return {
    min: part.optional ? 0 : 1,
    max: part.at_most ? (most ?? null) : 1,
    chosen: targets.map(({ name }) => name),
    candidates: attempt.candidates(part).map((other) => ({
      name: other.name,
      unavailable: inputs ? whyNot(() => attempt.checkTarget(part, other, inputs, undecided), lang) : null,
    })),
  };
}
