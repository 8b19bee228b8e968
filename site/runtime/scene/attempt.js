// An action before any die is thrown: whether it is open, against whom, and with which inputs.
import { InputError, Refused, UnknownEntry } from "../errors.js";
import { partsOf } from "../inputs.js";
import { own } from "../objects.js";
import { nearest } from "../spelling.js";
import { isName } from "../trees.js";
import { asInteger, equal } from "../values.js";
import { isRequired } from "./game.js";
import { checkInputs, checkRefusals, fillInputs, namesOf } from "./names.js";

/**
 * @import { Declarations } from "../types.js"
 * @import { Scope } from "../values.js"
 * @import { Character } from "./characters.js"
 * @import { Party } from "./party.js"
 * @import { Names } from "./names.js"
 * @import { Offer } from "./saved.js"
 * @import { Procedure, Targets } from "./sheets.js"
 */

/** @typedef {[name: string, value: unknown][]} Written */

/**
 * An action's id, in any case, or the full id of the rule that it runs.
 * @type {(actor: Character, written: unknown) => string}
 */
export function findAction(actor, written) {
  const [{ actions }, name] = [actor.sheet, String(written).trim().toLowerCase()];
  if (Object.hasOwn(actions, name)) return name;
  const ids = Object.keys(actions);
  const running = ids.filter((id) => [actions[id].rule, actions[id].targets?.rule].includes(name));
  if (running.length) return running.find((id) => name.endsWith(`/${id}`)) ?? running[0];
  throw new UnknownEntry("scene-unknown-action", {
    who: actor.name,
    name: name.slice(0, 80),
    nearest: nearest(name, ids),
  });
}

/** @type {(given: unknown) => Written} */
export const writtenValues = (given) => partsOf(given ?? {}, "inputs");

/** @type {(written: Written, declarations: Declarations) => Written} */
export function byDeclaredName(written, declarations) {
  const [declared, named] = [Object.keys(declarations), new Map()];
  for (const [key, value] of written) {
    const name = declared.find((known) => known.toLowerCase() === key.toLowerCase());
    if (!name) throw new InputError("unknown-input", { name: key, nearest: nearest(key, declared) });
    if (named.has(name)) throw new InputError("repeated-input", { name });
    named.set(name, value);
  }
  return [...named];
}

/**
 * Only what is given, with no default. Null counts as not given.
 * @type {(character: Character, written: Written, declarations: Declarations) => Scope}
 */
export function readGiven({ game, sheet }, written, declarations) {
  const reader = game.reader(sheet);
  const given = byDeclaredName(written, declarations).filter(([, value]) => value != null);
  return new Map(given.map(([name, value]) => [name, reader.read(value, declarations[name], name)]));
}

/** @type {(declarations: Declarations, inputs: Scope, settled?: string[]) => void} */
export function requireInputs(declarations, inputs, settled = []) {
  const missing = Object.keys(declarations).filter(
    (name) => !inputs.has(name) && !settled.includes(name) && isRequired(declarations[name]),
  );
  if (missing.length) throw new InputError("missing-input", { names: missing.join(", ") });
}

export class Attempt {
  /**
   * @param {Party} party
   * @param {Character} actor
   * @param {string} id
   */
  constructor(party, actor, id, overrule = false) {
    this.party = party;
    this.game = party.game;
    this.actor = actor;
    this.id = id;
    this.action = actor.sheet.actions[id];
    this.overrule = overrule;
    this.names = namesOf(party, actor, { overrule });
    this.declarations = party.game.actionInputs(this.action);
    /** @type {Offer | undefined} */
    this.offer = undefined;
    /** @type {Scope} */
    this.carried = new Map();
    /** @type {Scope} */
    this.given = new Map();
  }

  offers() {
    return this.actor.state.offers.filter((offer) => offer.action === this.id);
  }

  /** @type {(offer: Offer | undefined) => void} */
  takeOffer(offer) {
    this.offer = offer;
    this.carried = this.game
      .reader(this.actor.sheet)
      .readSaved(offer?.inputs ?? {}, offer ? this.declarations : {});
  }

  /**
   * Read the caller's inputs, and take the oldest offer that agrees with them, or else the oldest.
   * @type {(written: Written) => void}
   */
  give(written) {
    this.given = readGiven(this.actor, written, this.declarations);
    for (const offer of [...this.offers(), ...this.offers().slice(0, 1)]) {
      this.takeOffer(offer);
      if ([...this.carried].every(([name, value]) => equal(value, this.given.get(name) ?? value))) break;
    }
  }

  /** What an offer carries, and over that what the caller gave. */
  chosen() {
    return new Map([...this.carried, ...this.given]);
  }

  /**
   * The inputs that the player may still choose, and those that they have `written`, not yet read.
   * @type {(written?: string[]) => string[]}
   */
  undecided(written = []) {
    const lowered = written.map((name) => name.toLowerCase());
    return Object.keys(this.declarations).filter((name) => {
      const { fills, asks = [] } = this.partTaking(name);
      const isSettled = this.carried.has(name) || (own(fills, name) && !asks.includes(name));
      return !this.given.has(name) && (lowered.includes(name.toLowerCase()) || !isSettled);
    });
  }

  /** @type {(name: string) => Procedure} */
  partTaking(name) {
    const { action } = this;
    return action.targets && !Object.hasOwn(this.game.inputs(action), name) ? action.targets : action;
  }

  /** @type {(undecided?: string[]) => Scope} */
  inputs(undecided) {
    return fillInputs(this.names, this.action, this.chosen(), undecided);
  }

  /**
   * Throw what is sure to refuse the action, its targets aside. Give the inputs that are known.
   * @type {(undecided?: string[]) => Scope}
   */
  check(undecided) {
    if (this.action.offered_only && !this.offer && !this.overrule) {
      throw new Refused("scene-not-offered", { id: "not-offered" });
    }
    checkRefusals(this.names, this.action);
    const inputs = this.inputs(undecided);
    checkInputs(this.names, this.action, inputs);
    return inputs;
  }

  /** @type {(target: Character, inputs: Scope, outputs?: Scope) => Names} */
  targetNames(target, inputs, outputs) {
    const names = namesOf(this.party, this.actor, { target, overrule: this.overrule }).withInputs(inputs);
    return outputs
      ? names.withResults(outputs)
      : names.with({ awaited: Object.keys(this.game.outputs(this.action)) });
  }

  /** What is given to the first rule also overrides the second's input, if a namesake fills both. */
  targetGiven() {
    const [first, outputs] = [this.game.inputs(this.action), this.game.outputs(this.action)];
    /** @type {(name: string) => boolean} */
    const isShared = (name) =>
      isName(own(this.action.targets?.fills, name)?.tree ?? null, name) && !own(outputs, name);
    return new Map([...this.chosen()].filter(([name]) => !own(first, name) || isShared(name)));
  }

  /** @type {(part: Targets, target: Character, inputs: Scope, undecided?: string[]) => void} */
  checkTarget(part, target, inputs, undecided) {
    if (target === this.actor && !part.self && !this.overrule) {
      throw new Refused("scene-self-target", { id: "self-target" });
    }
    const names = this.targetNames(target, inputs);
    if (mayFill(names, part))
      checkInputs(names, part, fillInputs(names, part, this.targetGiven(), undecided));
  }

  /** @type {(part: Targets) => Character[]} */
  candidates(part) {
    return this.party
      .playable()
      .filter((other) => other.sheet.countsAs(part.sheet) && (other !== this.actor || part.self));
  }

  /**
   * Throw what refuses the action whatever the `undecided` inputs are.
   * @type {(targets: Character[], undecided: string[]) => void}
   */
  checkOpen(targets, undecided) {
    const [inputs, part] = [this.check(undecided), this.action.targets];
    if (!part) return;
    for (const target of targets) this.checkTarget(part, target, inputs, undecided);
    if (targets.length || part.optional) return;
    const refusals = [];
    for (const candidate of this.candidates(part)) {
      try {
        this.checkTarget(part, candidate, inputs, undecided);
        return;
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        refusals.push(error);
      }
    }
    const isOneReason = new Set(refusals.map((refusal) => refusal.id)).size === 1;
    throw isOneReason ? refusals[0] : new Refused("scene-no-target", { id: "no-target" });
  }

  /**
   * By default, those of the offer who are still in the scene.
   * @type {(given?: unknown) => Character[]}
   */
  readTargets(given) {
    const [{ party }, part] = [this, this.action.targets];
    const targets = party.readNames(given ?? this.#offeredTargets()).map(({ name }) => party.character(name));
    for (const { name, sheet } of targets) {
      if (!part) throw new InputError("scene-takes-no-target");
      if (sheet.countsAs(part.sheet)) continue;
      throw new InputError("scene-wrong-target", { name, sheet: this.game.store.entry(part.sheet).name });
    }
    return targets;
  }

  /** Those who can still be targeted. One may have left, or the packs may have changed their sheet. */
  #offeredTargets() {
    const part = this.action.targets;
    if (!this.offer || !part) return [];
    const able = this.party.playable().filter(({ sheet }) => sheet.countsAs(part.sheet));
    return this.offer.targets.filter((name) => able.some((character) => character.name === name));
  }

  /**
   * Null while it depends on an input that is not known.
   * @type {(inputs: Scope) => number | null}
   */
  mostTargets(inputs) {
    const [formula, names] = [this.action.targets?.at_most, this.names.withInputs(inputs)];
    if (!formula) return 1;
    return names.knows(formula) ? Math.max(asInteger(names.value(formula)), 0) : null;
  }

  /**
   * The inputs and the targets. An unavailable action is refused before its inputs are read.
   * @type {(given: unknown, named: unknown, needsTarget?: boolean) => {inputs: Scope, targets: Character[]}}
   */
  prepare(given, named, needsTarget = true) {
    const [written, offers, part] = [writtenValues(given), this.offers(), this.action.targets];
    this.takeOffer(offers[0]);
    const undecided = this.undecided(written.filter(([, value]) => value != null).map(([name]) => name));
    if (offers.length > 1) undecided.push(...this.carried.keys());
    if (needsTarget) this.checkOpen(this.readTargets(named), undecided);
    this.give(written);
    const [targets, inputs] = [this.readTargets(named), this.check()];
    requireInputs(this.game.inputs(this.action), inputs);
    if (!part) return { inputs, targets };
    if (needsTarget && !targets.length && !part.optional) throw new InputError("scene-missing-target");
    const count = this.mostTargets(inputs) ?? 0;
    if (targets.length > count && !this.overrule) {
      throw new Refused("scene-too-many-targets", { id: "too-many-targets", count });
    }
    for (const target of targets) this.checkTarget(part, target, inputs);
    const settled = Object.keys({ ...part.fills, ...part.choices });
    if (targets.length) requireInputs(this.game.inputs(part), this.targetGiven(), settled);
    return { inputs, targets };
  }
}

/**
 * Whether a target's fills can be read already. They may count on its refusals and on its `when`.
 * @type {(names: Names, part: Targets) => boolean}
 */
export const mayFill = (names, part) =>
  checkRefusals(names, part) && (!part.when || (names.knows(part.when) && names.holds(part.when)));
