import type { Scene } from "./scene/scene.mjs";

/** A number that is not whole is `"7/2"`; an entry is its full id; a measure, `{amount, unit}`. */
export type Value = number | string | boolean | null | Value[] | { [name: string]: Value };

/** Text is accepted for every type, as typed in a form. A float is read through its decimal text. */
export type Inputs = { readonly [name: string]: unknown };

export interface Language {
  /** `"en"`, `"fr"`, `"fr-FR"`… The default is the first language of the entry's pack. */
  lang?: string;
}

export interface RollOptions extends Language {
  /** The same registry, inputs and seed give the same roll, here and in Python. */
  seed?: number;
  /** The faces to use, in order, or a function from sides to face. */
  dice?: readonly number[] | ((sides: number, asked: DiceAsked) => number);
}

export interface DiceAsked {
  /** How many such dice the rule is sure to throw from here on, this one included. */
  wanted: number;
  /** The names of the faces, for a die that has its own. Give the position of one, from 1. */
  faces: string[] | null;
  /** The labels of the steps that throw it, the outermost first. In a scene, a target or a moment leads. */
  purpose: string[];
}

export interface Die {
  sides: number;
  face: number;
  /** For a die with its own faces, their names. `face` is then a position among them, from 1. */
  faces?: string[];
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

/** `name` and `license` are in the pack's first language. */
export interface Pack {
  id: string;
  name: string;
  version: string;
  license: string | null;
}

export interface Selection extends Language {
  /** `"spell"` is any pack's kind of that name, and `"essence/kind/spell"` is one. */
  kind?: string;
  pack?: string;
}

export interface RenderOptions extends Language {
  /** `"markdown"` by default. */
  format?: "markdown" | "text";
  /** Values for the entry's formulas: `{ESS: 4}` turns `ESS × 10 m` into `40 m`. */
  variables?: Inputs;
}

/** Wherever an id is asked for, a shorter form will do if it fits only one entry. */
export interface Registry {
  readonly languages: string[];
  readonly packs: Pack[];
  get(id: string, options?: Language): Entry;
  entries(options?: Selection): Entry[];
  /** By name in any language, best first, forgiving accents and typos. `limit` is 25 by default. */
  search(query: string, options?: Selection & { limit?: number }): Entry[];
  /** An entry as a card for a chat. */
  render(id: string, options?: RenderOptions): string;
  /** A new scene, or one that goes on from a saved scene or from the book's characters file. */
  scene(saved?: unknown, options?: Language): Scene;
  describe(rule: string, options?: Language): RuleDescription;
  /** Runs a rule, else rolls on a table, else throws dice such as `2d6 + 3`. */
  roll(rule: string, inputs?: Inputs, options?: RollOptions): Roll | Refusal;
  odds(rule: string, inputs?: Inputs, options?: Language): Odds | Refusal;
}

/** Takes the contents of `registry.json`, parsed or as text. */
export function load(json: string | object): Registry;

/** Throws dice such as `2d6 + 3`, with no registry. The output is `result`. */
export function roll(dice: string, options?: RollOptions): Roll;

/** The exact odds of dice such as `4d6kh3`, with no registry. The output is `result`. */
export function odds(dice: string, options?: Language): Odds;

/** The base of every error. `code` is stable, and a detail that does not apply is null or empty. */
declare class BaseError extends Error {
  readonly code: string;
  /** The name that was probably meant. */
  readonly nearest: string | null;
  /** The full ids that an ambiguous name could stand for. */
  readonly matches: string[];
  /** The inputs that still need a value. */
  readonly missing: string[];
  /** The limit that was passed. */
  readonly limit: number | null;
  /** The step that failed, after the id of its rule. */
  readonly step: string | null;
}

export { BaseError as Error };

/** The rule cannot give an answer: a division by zero, a missed lookup, a limit, wrong forced dice. */
export class RuleError extends BaseError {}

/** An input is unknown, missing or of the wrong type. */
export class InputError extends BaseError {}

/** A name matches no entry or several, or dice cannot be read. */
export class UnknownEntry extends BaseError {}

/** The data is not a registry that this version can read. */
export class RegistryError extends BaseError {}
