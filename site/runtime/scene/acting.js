// Taking an action.
import { Roller } from "../dice.js";
import { Refused } from "../errors.js";
import { own } from "../objects.js";
import { equal } from "../values.js";
import { Attempt, findAction } from "./attempt.js";
import { newOrigin } from "./consequences.js";
import { checkRefusals, only } from "./names.js";
import { Party } from "./party.js";
import { Play } from "./play.js";
import { copied } from "./saved.js";
import { labelled, refusalWords, Story, withDetails } from "./steps.js";

/**
 * @import { Scope } from "../values.js"
 * @import { Words } from "./steps.js"
 */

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
 * It shows the entries in play, and what the caller decided. An earlier step has an offer's figures.
 * @type {(attempt: Attempt, inputs: Scope, targets: string[]) => Words}
 */
function actionTitle({ game, id, action, actor, declarations, carried, given }, inputs, targets) {
  const chosen = [...inputs, ...carried].filter(
    ([name]) => declarations[name].type === "ref" && (!own(action.fills, name) || carried.has(name)),
  );
  const decided = [...given].filter(([name, value]) => !equal(value, carried.get(name) ?? null));
  const shown = [...only(new Map([...chosen, ...decided]), Object.keys(declarations))];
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
  const aimedAt = targets.map(({ name }) => name);
  // An action that takes no target hands on those of its offer, for a later action that does.
  const origin = newOrigin({ isAction: true, targets: taken && !action.targets ? taken.targets : aimedAt });
  story.title(actionTitle(attempt, inputs, aimedAt), actor.name, attempt.id);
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
