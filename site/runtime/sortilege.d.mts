/** A number that is not whole is `"7/2"`; an entry is its full id; a measure, `{amount, unit}`. */
export type Value = number | string | boolean | null | Value[] | { [name: string]: Value };

/** Text is accepted for every type, as typed in a form. A float is read through its decimal text. */
export type Inputs = { readonly [name: string]: unknown };

export interface Language {
  /** `"en"`, `"fr"`… The default is the first language of the entry's pack. */
  lang?: string;
}

export interface RollOptions extends Language {
  /** The same registry, inputs and seed give the same roll, here and in Python. */
  seed?: number;
  /** The faces to use, in order, or a function from sides to face. */
  dice?: readonly number[] | ((sides: number) => number);
}

export interface Die {
  sides: number;
  face: number;
}

export interface TraceLine {
  step: string;
  label: string;
  /** For people. Its wording may change. */
  text: string;
  value: Value;
  /** 0 in the rule that was asked for, and one more in each rule that it calls. */
  depth: number;
}

export interface Roll {
  outputs: { [name: string]: Value };
  /** Null when the caller gave the dice and no seed. */
  seed: number | null;
  dice: Die[];
  trace: TraceLine[];
}

export interface Odds {
  /** For each output, each value's chance: `{"true": "3/10"}`. A record's parts are apart. */
  outputs: { [name: string]: { [value: string]: string } };
}

/** The rule does not apply to these inputs, or one of them is out of its range (`out-of-range`). */
export interface Refusal {
  refused: { id: string; message: string };
}

export interface ValueDescription {
  type: string;
  optional: boolean;
  /** On a rule's inputs. */
  required?: boolean;
  label?: string;
  help?: string;
  default?: Value;
  min?: number | string;
  max?: number | string;
  /** The kind that a reference points to. */
  to?: string;
  dimension?: string;
  choices?: { id: string; label: string }[];
  of?: ValueDescription;
  keys?: ValueDescription;
  fields?: { [name: string]: ValueDescription };
}

export interface RuleDescription {
  id: string;
  name: string;
  description: string | null;
  inputs: { [name: string]: ValueDescription };
  outputs: { [name: string]: ValueDescription };
}

/** An entry's fields, in one language. A formula gives its text, and an absent field is null. */
export interface Entry {
  id: string;
  kind: string;
  pack: string;
  name: string;
  description: string | null;
  tags: string[];
  [field: string]: unknown;
}

/** Wherever an id is asked for, a shorter form will do if it fits only one entry. */
export interface Registry {
  readonly languages: string[];
  get(id: string, options?: Language): Entry;
  /** `kind: "spell"` is any pack's kind of that name, and `"essence/kind/spell"` is one. */
  entries(options?: { kind?: string; pack?: string } & Language): Entry[];
  describe(rule: string, options?: Language): RuleDescription;
  roll(rule: string, inputs?: Inputs, options?: RollOptions): Roll | Refusal;
  odds(rule: string, inputs?: Inputs, options?: Language): Odds | Refusal;
}

/** Takes the contents of `registry.json`, parsed or as text. */
export function load(json: string | object): Registry;

/** The rule cannot give an answer: a division by zero, a missed lookup, a limit, wrong forced dice. */
export class RuleError extends Error {
  readonly code: string;
}

/** An input is unknown, missing or of the wrong type. */
export class InputError extends Error {
  readonly code: string;
}

/** A name matches no entry, or several. */
export class UnknownEntry extends Error {
  readonly code: string;
}

/** The data is not a registry that this version can read. */
export class RegistryError extends Error {
  readonly code: string;
}
