// A saved character, read through its sheet.
import { noDice } from "../dice.js";
import { Refused, RuleError, UnknownEntry } from "../errors.js";
import { checkBounds } from "../inputs.js";
import { MEAN_WORK, ROLL_WORK } from "../limits.js";
import { compare, storedNumber } from "../numbers.js";
import { own } from "../objects.js";
import { NO_ENTRY } from "../store.js";
import { wordsIn } from "../trees.js";
import { asList, asWord, decode, measure, Record, recordOf, Text } from "../values.js";
import { timeLeft } from "./durations.js";
import { asSaved, FAULTS, isRequired, unless } from "./game.js";

/**
 * @import { Exact } from "../numbers.js"
 * @import { Store } from "../store.js"
 * @import { Declaration, StoredNumber, Translations, Tree } from "../types.js"
 * @import { Scope, Value } from "../values.js"
 * @import { Game, Sheet } from "./game.js"
 * @import { SavedCharacter, SavedEffect } from "./saved.js"
 * @import { SheetCheck } from "./sheets.js"
 */

/** @typedef {Map<string, Refused | RuleError>} Faults */

const SPELLBOOK = "spellbook";

/** @type {(stored: StoredNumber | undefined) => Exact | null} */
const bound = (stored) => (stored === undefined ? null : storedNumber(stored));

/**
 * The value of a field that has none saved.
 * @type {(declared: Declaration, store: Store) => Value}
 */
export function standIn(declared, store) {
  if (!isRequired(declared)) return decode(declared.default, declared);
  switch (declared.type) {
    case "integer":
    case "number": {
      const high = bound(declared.max) ?? 0;
      return bound(declared.min) ?? (compare(high, 0) < 0 ? high : 0);
    }
    case "choice":
      return declared.options[0]?.id ?? "";
    case "ref":
      return NO_ENTRY;
    case "record":
      return recordOf(declared.fields, (part) => standIn(part, store));
    case "measure": {
      /** @type {(unit: string) => boolean} */
      const fits = (unit) => !declared.dimension || declared.dimension === store.units[unit].dimension;
      return measure(0, Object.keys(store.units).find(fits) ?? "");
    }
    case "boolean":
      return false;
    case "list":
      return [];
    case "map":
      return new Record();
    default:
      return new Text({});
  }
}

/**
 * A formula that reads a derived value which has failed, fails alike.
 * @type {(tree: Tree, faults: Faults) => void}
 */
export function throwFault(tree, faults) {
  for (const word of faults.size ? wordsIn(tree) : []) if (faults.has(word)) throw faults.get(word);
}

/** `values` is worked out when first read, so call `changed` after any change to what is saved. */
export class Character {
  /**
   * @param {Game} game
   * @param {SavedCharacter} saved
   * @param {Sheet} sheet
   */
  constructor(game, saved, sheet) {
    this.game = game;
    this.saved = saved;
    this.sheet = sheet;
    this.name = saved.name;
    this.state = saved.state;
    /** @type {Scope | null} */
    this.known = null;
    // These are known once `values` is.
    /** @type {string[]} */
    this.initials = [];
    /** @type {string[]} */
    this.unfit = [];
    /** @type {Faults} */
    this.faults = new Map();
  }

  changed() {
    this.known = null;
  }

  /** The fields, the effects and the derived values. One that cannot be worked out is in `faults`. */
  get values() {
    if (this.known) return this.known;
    const { fields, missing } = this.readFields();
    let values = this.withDerived(fields);
    this.initials = [];
    // A field that was never saved and has no default takes its `initial`, unless that needs dice.
    for (const name of missing) {
      const initial = own(this.sheet.entry.field_formulas, name)?.initial;
      if (!initial || initial.names) continue;
      unless(FAULTS, () => {
        throwFault(initial.tree, this.faults);
        values = this.withDerived(
          fields.set(name, this.game.evaluator.evaluate(initial.tree, values, noDice())),
        );
        this.initials.push(name);
      });
    }
    this.known = values;
    return values;
  }

  /** Save them before anything changes, or they would follow the values that they were made from. */
  keepInitials() {
    for (const [name, value] of this.values) {
      if (this.initials.includes(name) && !this.unfit.includes(name))
        this.saved.values[name] = asSaved(value);
    }
  }

  /** @type {(fields: Scope) => Scope} */
  withDerived(fields) {
    const { sheet, state } = this;
    const values = new Map([...fields, ...this.game.reader(sheet).readSaved(state.pinned, sheet.derived)]);
    for (const [name, declared] of Object.entries(sheet.effects)) {
      const borne = state.effects.filter(({ effect }) => effect === name);
      const stacks = Object.keys(declared.fields).length > 0;
      values.set(name, stacks ? borne.map((effect) => this.effectRecord(effect)) : borne.length > 0);
    }
    this.faults = new Map();
    // They are all worked out at once, so they share the budget that a roll has for its means.
    const roller = noDice(MEAN_WORK);
    for (const [name, { tree }] of Object.entries(sheet.derived)) {
      if (values.has(name)) continue;
      try {
        throwFault(tree, this.faults);
        roller.workLeft = ROLL_WORK;
        values.set(name, this.game.evaluator.evaluate(tree, values, roller));
      } catch (error) {
        if (!(error instanceof Refused || error instanceof RuleError)) throw error;
        this.faults.set(name, error);
      }
    }
    return values;
  }

  /**
   * `missing` has those with neither a value nor a default. An unfit value stays saved, but unread.
   * @type {() => {fields: Scope, missing: string[]}}
   */
  readFields() {
    const fitting = this.game.reader(this.sheet).readSaved(this.saved.values, this.sheet.fields);
    const kind = this.spellbookKind();
    if (kind)
      fitting.set(
        SPELLBOOK,
        this.saved.spellbook.flatMap((id) => this.find(id, kind) ?? []),
      );
    const fields = new Map();
    const missing = [];
    this.unfit = [];
    for (const [name, declared] of Object.entries(this.sheet.fields)) {
      const value = fitting.get(name);
      unless([Refused], () => {
        if (value === undefined) return;
        checkBounds(value, declared);
        fields.set(name, value);
      });
      if (fields.has(name)) continue;
      fields.set(name, standIn(declared, this.game.store));
      if (own(this.saved.values, name) != null) this.unfit.push(name);
      if (isRequired(declared)) missing.push(name);
    }
    return { fields, missing };
  }

  /** What the field `spellbook` lists, if that field is kept where the book keeps a spellbook. */
  spellbookKind() {
    const declared = own(this.sheet.fields, SPELLBOOK);
    if (declared?.type !== "list" || Object.hasOwn(this.saved.values, SPELLBOOK)) return null;
    return declared.of.type === "ref" ? declared.of.to : null;
  }

  /** @type {(entryId: string, kind: string) => string | undefined} */
  find(entryId, kind) {
    return unless([UnknownEntry], () => this.game.store.find(entryId, kind));
  }

  /** @type {(name: string, value: Value) => void} */
  store(name, value) {
    const kind = name === SPELLBOOK && this.spellbookKind();
    if (kind) {
      const others = this.saved.spellbook.filter((id) => !this.find(id, kind));
      this.saved.spellbook = [...asList(value).map(asWord), ...others];
    } else {
      this.saved.values[name] = asSaved(value);
    }
    this.changed();
  }

  /** Those that the sheet still declares. The others stay saved, and do nothing. */
  effects() {
    return this.state.effects.filter(({ effect }) => Object.hasOwn(this.sheet.effects, effect));
  }

  /** @type {(effect: SavedEffect) => boolean} */
  bears(effect) {
    return this.state.effects.includes(effect);
  }

  /** @type {(effect: SavedEffect) => Record} */
  effectValues(effect) {
    const { fields } = this.sheet.effects[effect.effect];
    const saved = this.game.reader(this.sheet).readSaved(effect.values, fields);
    return recordOf(fields, (declared, name) => saved.get(name) ?? standIn(declared, this.game.store));
  }

  /** @type {(effect: SavedEffect) => Record} */
  effectRecord(effect) {
    return this.effectValues(effect)
      .set("source", effect.source && new Text({ "": effect.source }))
      .set("left", timeLeft(effect, this.game.store));
  }

  record() {
    return new Record([["name", new Text({ "": this.name })], ...this.values]);
  }

  /**
   * For what is only shown or compared, where a failure must not stop the game.
   * @type {(tree: Tree) => Value}
   */
  evaluateOrNull(tree) {
    const { values, faults } = this;
    const evaluate = () => {
      throwFault(tree, faults);
      return this.game.evaluator.evaluate(tree, values, noDice());
    };
    return unless(FAULTS, evaluate) ?? null;
  }

  flagged() {
    return (this.sheet.entry.checks ?? []).filter((check) => this.evaluateOrNull(check.when.tree));
  }

  /** @type {(check: SheetCheck) => Translations} */
  message(check) {
    return this.game.evaluator.fill(check.message, this.values, noDice());
  }

  /** @type {(name: string) => [low: Value, high: Value]} */
  fixedBounds(name) {
    const declared = this.sheet.declarations[name];
    const isNumber = declared.type === "integer" || declared.type === "number";
    return isNumber ? [bound(declared.min), bound(declared.max)] : [null, null];
  }

  /**
   * As they stand now, whether they are figures or formulas.
   * @type {(name: string) => [low: Value, high: Value]}
   */
  bounds(name) {
    const { min, max } = own(this.sheet.entry.field_formulas, name) ?? {};
    const [low, high] = this.fixedBounds(name);
    return [min ? this.evaluateOrNull(min.tree) : low, max ? this.evaluateOrNull(max.tree) : high];
  }
}
