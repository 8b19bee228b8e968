// A scene, as its callers see it. Python has the same names in snake_case, and the same JSON.
import type {
  Inputs,
  Language,
  Odds,
  Refusal,
  Roll,
  RollOptions,
  Value,
  ValueDescription,
} from "../sortilege.mjs";

export type Values = { [name: string]: Value };
export type Reason = { id: string; message: string };

export interface ActOptions extends RollOptions {
  /** By default, those that an offer carries. */
  targets?: string[];
  /** The GM's word: go on in spite of a refusal. The log says so. */
  overrule?: boolean;
}

/** An input of an action. `choices` holds only what is allowed now, with the favourites first. */
export interface ActionInput extends ValueDescription {
  /** Whether `act` needs it. */
  required: boolean;
  /** Whether to put it to the player. The others are options, to keep folded away. */
  asked: boolean;
  /** What `act` will use if it is not given. */
  value: Value;
  /** The ids of the choices to show first, such as the spells that a caster knows. */
  favourites?: string[];
}

export interface Action {
  id: string;
  label: string;
  help: string | null;
  /** The rule that it runs first, and the output that sums it up. */
  rule: string | null;
  headline: string | null;
  /** The inputs still to give. */
  inputs: { [name: string]: ActionInput };
  /** Those that the sheet, an offer or the caller has settled. Giving one overrides it. */
  filled: { [name: string]: ActionInput };
  /** What `act` and `odds` give. */
  outputs: { [name: string]: ValueDescription };
  unavailable: Reason | null;
  /** Whether an earlier step offers it, and what that carries. Give `carried` back to choose among offers. */
  offered: boolean;
  carried: Values;
  /** Whether it is never open but as an offer. A screen hides it the rest of the time. */
  offered_only: boolean;
  /** Whether its rules or its `writes` may throw a die. An effect or a moment that follows may too. */
  dice: boolean;
  targets: {
    min: number;
    /** Null while it depends on an input that is still to give. */
    max: number | null;
    chosen: string[];
    candidates: { name: string; unavailable: Reason | null }[];
  } | null;
}

export interface Effect {
  /** For `endEffect`. */
  id: number;
  effect: string;
  /** Its name, with its values: "Maintained spell (Cracked bell)". */
  label: string;
  source: string | null;
  target: string;
  values: Values;
  left: { amount: Value; unit: string } | null;
  /** When it ends or next falls due, in words. Empty if nothing is set. */
  ends: string;
}

export interface CharacterValue {
  label: string;
  value: Value;
  /** The value in words. */
  text: string;
  /** The bounds as they stand now, whether figures or formulas. */
  min: Value;
  max: Value;
  derived: boolean;
  /** A derived value that the GM has set. Setting it to null frees it. */
  pinned: boolean;
  /** The sheet marks it as bookkeeping, which a screen need not show. */
  quiet: boolean;
}

export interface Character {
  name: string;
  sheet: string;
  /** The entry that it was made from, such as a monster. */
  entry: string | null;
  /** False if the registry lacks its sheet. It then has no actions, and its values are as saved. */
  playable: boolean;
  initiative: Value;
  values: { [name: string]: CharacterValue };
  /** The names of the values that matter at a glance. */
  glance: string[];
  /** The checks that hold, and the derived values that cannot be worked out. */
  flags: Reason[];
  effects: Effect[];
  /** The sheet's `variables`, for entries' formulas. */
  variables: Values;
  spellbook: string[];
  /** The fields whose saved value the sheet no longer takes. */
  unfit: string[];
}

/** `name` is a field's, an effect's or an offered action's. Only a "value" has `before` and `after`. */
export interface Change {
  type: "value" | "effect-started" | "effect-ended" | "offer";
  character: string;
  name: string;
  label: string;
  before: Value;
  after: Value;
  text: string;
  /** As for the value. */
  quiet: boolean;
}

/** One step of the log. */
export interface Step {
  number: number;
  type: "add" | "remove" | "set" | "effect" | "order" | "action" | "turn" | "time" | "moment";
  character: string | null;
  action: string | null;
  /** Who did what: "Anna: Cast a spell (Hornet dart) → Orc". */
  title: string;
  /** What came of it, or "". */
  headline: string;
  /** The refusal that the GM overruled, in a sentence. */
  overruled: string | null;
  /** The rule's outputs, with those for the first target laid over them. */
  outputs: Values;
  targets: { name: string; outputs: Values }[];
  changes: Change[];
  /** A line whose `step` is "" heads those of a target or of a moment. */
  trace: Roll["trace"];
  dice: Roll["dice"];
  seed: number | null;
}

/** A character as saved. It is also a character of the book's characters file, and keeps any other key. */
export interface SavedCharacter {
  name: string;
  sheet: string;
  values: Values;
  spellbook: string[];
}

export interface SavedScene {
  sortilege: "scene";
  format: number;
  characters: SavedCharacter[];
}

/** A call that is refused or that throws leaves the scene as it was. Each other change is one step. */
export interface Scene {
  /** The language of every answer, unless a call names another. */
  lang: string;
  /** In the order of their turns. */
  readonly names: string[];
  readonly turn: string | null;
  readonly round: number;
  /** The time that has passed, in seconds and in words. */
  readonly time: { seconds: Value; text: string };
  /** The moments that the GM can call. */
  readonly moments: { id: string; label: string }[];
  /** Oldest first. */
  readonly log: Step[];

  /** Fields and derived values, spelled as a roll's outputs are. */
  get(name: string): Values;
  character(name: string, options?: Language): Character;
  /** Offered actions come first, once for each offer. */
  actions(name: string, options?: Language): Action[];
  /** One action, given what has been chosen so far. */
  action(name: string, action: string, inputs?: Inputs, options?: Language & { targets?: string[] }): Action;
  /** The odds of `act`'s outputs, or of some `outputs`. With no target, they are those of its first rule. */
  odds(
    name: string,
    action: string,
    inputs?: Inputs,
    options?: Omit<ActOptions, "seed" | "dice"> & { outputs?: string[] },
  ): Odds | Refusal;

  /** `source` is a sheet, or an entry whose kind names one. Gives the name, which may be "Anna (2)". */
  add(source: string, name?: string | null, values?: Inputs, options?: RollOptions): string;
  /** Add a character as saved, with nothing lost. */
  join(saved: SavedCharacter, options?: RollOptions): string;
  act(name: string, action: string, inputs?: Inputs, options?: ActOptions): Step | Refusal;
  nextTurn(options?: RollOptions): Step;
  rollInitiative(options?: RollOptions): Step;
  passTime(duration: string, options?: RollOptions): Step;
  moment(id: string, options?: RollOptions): Step;

  set(name: string, values: Inputs, options?: RollOptions): Step;
  remove(name: string, options?: RollOptions): Step;
  reorder(names: string[]): Step;
  startEffect(
    name: string,
    effect: string,
    values?: Inputs,
    options?: RollOptions & { lasts?: string },
  ): Step;
  endEffect(name: string, id: number, options?: RollOptions): Step;

  /** Take back the last step, and give it. */
  undo(): Step | Refusal;
  /** Keep only so many of the latest steps, to make a saved scene smaller. */
  forget(keep: number): void;
  toJSON(): SavedScene;
}
