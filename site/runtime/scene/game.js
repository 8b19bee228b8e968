// What a scene reads from the registry: sheets, and their rules as they are or as the GM overrules them.
import { InputError, Refused, RuleError, UnknownEntry } from "../errors.js";
import { Evaluator } from "../evaluate.js";
import { InputReader } from "../inputs.js";
import { isObject, objectOf, own, remembered } from "../objects.js";
import { Store } from "../store.js";
import { branches } from "../trees.js";
import { encode, Record, Text } from "../values.js";
import { checkSheet } from "./shapes.js";
import { actionsOf } from "./sheets.js";

/**
 * @import { Declaration, Declarations, Refusal, RuleEntry, SheetEntry, Translations } from "../types.js"
 * @import { Scope, Value } from "../values.js"
 * @import { Values } from "./scene.mjs"
 * @import { Action, Procedure } from "./sheets.js"
 */

/**
 * Whether later formulas may count on this refusal to keep an absent value from them.
 * @type {(refusal: Refusal) => boolean}
 */
export const isGuard = (refusal) => branches(refusal.tree).some((branch) => branch[0] === "has");

/** @type {(declared: Declaration) => boolean} */
export const isRequired = (declared) => declared.default === undefined && !declared.optional;

/** What a formula raises when it cannot give a value. */
export const FAULTS = [Refused, RuleError];

/**
 * What `work` gives, or undefined if it throws one of these errors.
 * @type {<Result>(errors: (new (...details: never) => Error)[], work: () => Result) => Result | undefined}
 */
export function unless(errors, work) {
  try {
    return work();
  } catch (error) {
    if (errors.some((kind) => error instanceof kind)) return undefined;
    throw error;
  }
}

export class Sheet {
  /** @param {SheetEntry} entry */
  constructor(entry) {
    checkSheet(entry);
    this.entry = entry;
    this.id = entry.id;
    this.fields = entry.fields;
    this.derived = entry.derived ?? {};
    this.effects = entry.effects ?? {};
    this.moments = entry.moments ?? {};
    this.actions = actionsOf(entry);
    /** @type {Declarations} */
    this.declarations = { ...this.fields, ...this.derived };
  }

  /** @type {(sheetId: string) => boolean} */
  countsAs(sheetId) {
    return sheetId === this.id || Boolean(this.entry.includes?.includes(sheetId));
  }
}

/**
 * A value is saved as an input is given, so a text in one language is a plain string.
 * @type {(value: Value) => Values[string]}
 */
export function asSaved(value) {
  const versions = value instanceof Text ? Object.values(value.translations) : [];
  if (versions.length === 1) return versions[0];
  if (value instanceof Record) return objectOf(value, asSaved);
  return Array.isArray(value) ? value.map(asSaved) : encode(value);
}

/** Also reads a text as a scene saves it, in all its languages. */
class ValueReader extends InputReader {
  /**
   * @override
   * @type {(given: unknown, declared: Declaration, name: string) => Value}
   */
  read(given, declared, name) {
    const isText = (declared.type === "text" || declared.type === "prose") && isObject(given);
    if (isText && Object.values(given).every((words) => typeof words === "string")) {
      return new Text(objectOf(given, String));
    }
    return super.read(given, declared, name);
  }

  /**
   * The saved values that still fit. The packs may have changed since they were saved.
   * @type {(saved: Values, declarations: Declarations) => Scope}
   */
  readSaved(saved, declarations) {
    const values = new Map();
    for (const [name, declared] of Object.entries(declarations)) {
      const given = own(saved, name);
      if (given != null)
        unless([InputError, Refused], () => values.set(name, this.read(given, declared, name)));
      else if (given === null && declared.optional) values.set(name, null);
    }
    return values;
  }
}

/** The same entries, but each rule has lost its bounds and every refusal that it can do without. */
class Overruled extends Store {
  /** @type {WeakMap<RuleEntry, RuleEntry>} */
  loosened = new WeakMap();

  /**
   * @override
   * @type {(fullId: string) => RuleEntry}
   */
  rule(fullId) {
    const rule = super.rule(fullId);
    const loosen = () => ({
      ...rule,
      inputs: objectOf(rule.inputs, unbounded),
      refuse: rule.refuse.filter(isGuard),
    });
    return remembered(this.loosened, rule, loosen);
  }
}

/** @type {(declared: Declaration) => Declaration} */
function unbounded(declared) {
  const loose = { ...declared };
  if ("min" in loose) delete loose.min;
  if ("max" in loose) delete loose.max;
  return loose;
}

export class Game {
  /** @param {Evaluator} evaluator */
  constructor(evaluator) {
    this.evaluator = evaluator;
    this.store = evaluator.store;
    this.overruled = new Evaluator(new Overruled(this.store.data));
    /** @type {WeakMap<SheetEntry, Sheet>} */
    this.sheets = new WeakMap();
  }

  /**
   * Null if the registry has no such sheet. A former id is found through its alias.
   * @type {(name: string) => Sheet | null}
   */
  sheet(name) {
    const entry = unless([UnknownEntry], () => this.store.entry(this.store.find(name, "sheet")));
    return entry?.kind === "sheet" ? remembered(this.sheets, entry, () => new Sheet(entry)) : null;
  }

  /** @type {(sheet: Sheet) => ValueReader} */
  reader(sheet) {
    return new ValueReader(this.store, sheet.entry.pack);
  }

  /** @type {(procedure?: Procedure) => Declarations} */
  inputs({ inputs, rule } = {}) {
    return { ...inputs, ...(rule && this.store.rule(rule).inputs) };
  }

  /** @type {(procedure?: Procedure) => Declarations} */
  outputs(procedure) {
    if (!procedure?.rule) return {};
    const { outputs, declarations } = this.evaluator.rule(procedure.rule);
    return Object.fromEntries(outputs.map((name) => [name, declarations[name]]));
  }

  /** @type {(procedure?: Procedure) => boolean} */
  mayRoll({ rule, writes = {} } = {}) {
    return (
      Boolean(rule && this.evaluator.rule(rule).rolls) || Object.values(writes).some(({ names }) => names)
    );
  }

  /**
   * An input that both of its rules take is the first one's.
   * @type {(action: Action) => Declarations}
   */
  actionInputs(action) {
    const first = this.inputs(action);
    return { ...first, ...this.inputs(action.targets), ...first };
  }

  /**
   * An action that has no name of its own is named after its rule.
   * @type {(actionId: string, action: Action) => Translations}
   */
  actionName(actionId, action) {
    const rules = [action.rule, action.targets?.rule].filter((rule) => rule !== undefined);
    return (
      action.name ?? this.store.rule(rules.find((rule) => rule.endsWith(`/${actionId}`)) ?? rules[0]).name
    );
  }
}
