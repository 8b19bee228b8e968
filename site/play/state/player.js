// A player is a saved character read through its sheet: its values are sound, and its ids are those of today.
/** @import { Declaration, Question, RuleEntry, SheetEntry, SheetRule, Stored } from "../../runtime/types.js" */
/** @import { Game, Values } from "./game.js" */
/** @import { Character } from "./saved.js" */
import { isObject, own } from "../../runtime/objects.js";
import { isSameJson } from "../../shared/json.js";
import { firstValue } from "./first-values.js";
import { toFloat } from "./fractions.js";
import { isRequired, scopeOf } from "./game.js";

/**
 * What a roll does to one field.
 * @typedef {{name: string, declared: Declaration, before: Stored, after: Stored}} Change
 */

/**
 * @param {Stored} value
 * @param {Declaration} declared
 */
function withinBounds(value, declared) {
  if (value === null || (declared.type !== "integer" && declared.type !== "number")) return value;
  const { min, max } = declared;
  if (min !== undefined && toFloat(value) < toFloat(min)) return min;
  return max !== undefined && toFloat(value) > toFloat(max) ? max : value;
}

/**
 * A field's value once a change is undone. A whole number gets back what it lost, so that rolls can be undone
 * in any order.
 * @param {Change} change
 * @param {Stored} now
 */
export function valueAfterUndo({ before, after, declared }, now) {
  return [before, after, now].every(Number.isInteger) ? withinBounds(now + before - after, declared) : before;
}

export class Player {
  /**
   * @param {Game} game
   * @param {Character} character
   * @param {SheetEntry} sheet
   * @param {{values: Values, unfit: string[], currentIds: Map<string, string | null>}} read
   */
  constructor(game, character, sheet, { values, unfit, currentIds }) {
    this.game = game;
    this.id = character.id;
    this.name = character.name;
    this.sheet = sheet;
    this.values = values;
    /**
     * The fields whose saved value the sheet no longer takes. It stays saved, and a first value stands in.
     */
    this.unfit = unfit;
    /** For each id that is saved in the spellbook, the entry's id today, or null if it is gone. */
    this.currentIds = currentIds;
    this.spellbook = new Set([...currentIds.values()].filter((id) => id !== null));
  }

  /**
   * Undefined if the sheet has nothing to do with the rule.
   * @param {RuleEntry} rule
   * @returns {SheetRule | undefined}
   */
  sheetRule(rule) {
    return own(this.sheet.rules, rule.id);
  }

  /**
   * What the sheet asks of each entry of a kind.
   * @param {string} kindId
   * @returns {{filter?: Question, chance?: Question}}
   */
  questionsAbout(kindId) {
    return own(this.sheet.lists, kindId) ?? {};
  }

  /** The kinds that go in the spellbook: those that the sheet lists, or else those that its rules ask for. */
  spellbookKinds() {
    if (Object.keys(this.sheet.lists).length) return Object.keys(this.sheet.lists);
    return Object.entries(this.sheet.rules).flatMap(([ruleId, { fills }]) =>
      Object.entries(this.game.entries.rule(ruleId).inputs).flatMap(([name, declared]) =>
        declared.type === "ref" && !Object.hasOwn(fills, name) ? [declared.to] : [],
      ),
    );
  }

  #scope() {
    return scopeOf(this.sheet.fields, this.values);
  }

  /**
   * What the sheet gives one input. It may read the other inputs, unless a field has the same name.
   * @param {RuleEntry} rule
   * @param {string} name
   * @param {Values} inputs
   */
  fill(rule, name, inputs) {
    const scope = new Map([...scopeOf(rule.inputs, inputs), ...this.#scope()]);
    return this.game.evaluate(this.sheet.rules[rule.id].fills[name].tree, scope);
  }

  /**
   * What a roll changes on the sheet. An output hides a field of the same name.
   * @param {RuleEntry} rule
   * @param {Values} inputs
   * @param {Values} outputs
   * @returns {Change[]}
   */
  changesFrom(rule, inputs, outputs) {
    const results = scopeOf({ ...rule.inputs, ...rule.steps }, outputs);
    const scope = new Map([...scopeOf(rule.inputs, inputs), ...this.#scope(), ...results]);
    return Object.entries(this.sheetRule(rule)?.writes ?? {}).flatMap(([name, { tree }]) => {
      const declared = this.sheet.fields[name];
      const before = this.values[name];
      const after = withinBounds(this.game.evaluate(tree, scope), declared);
      return isSameJson(before, after) ? [] : [{ name, declared, before, after }];
    });
  }

  /**
   * The value of a kind's variable, or null. A sheet speaks only for the kinds that its pack can see.
   * @param {string} kindId
   * @param {string} name
   */
  variable(kindId, name) {
    if (!this.game.packsSeenBy(this.sheet.pack).has(this.game.entries.kind(kindId).pack)) return null;
    const found = Object.entries(this.sheet.variables).find(
      ([other]) => other.toLowerCase() === name.toLowerCase(),
    );
    return found ? this.game.evaluate(found[1].tree, this.#scope()) : null;
  }
}

/**
 * A saved value in which each renamed entry has its new id. What has the wrong shape is left for the check.
 * @param {Game} game
 * @param {unknown} value
 * @param {Declaration | undefined} declared
 * @returns {Promise<Stored>}
 */
async function withCurrentIds(game, value, declared) {
  if (declared?.type === "ref" && typeof value === "string")
    return (await game.entries.currentId(value)) ?? value;
  if (declared?.type === "list" && Array.isArray(value)) {
    return Promise.all(value.map((item) => withCurrentIds(game, item, declared.of)));
  }
  if ((declared?.type !== "record" && declared?.type !== "map") || !isObject(value)) return value;
  const parts = Object.entries(value).map(async ([key, part]) =>
    declared.type === "map"
      ? [await withCurrentIds(game, key, declared.keys), await withCurrentIds(game, part, declared.of)]
      : [key, await withCurrentIds(game, part, own(declared.fields, key))],
  );
  return Object.fromEntries(await Promise.all(parts));
}

/**
 * @param {Game} game
 * @param {Character} character
 * @param {SheetEntry} sheet
 */
export async function loadPlayer(game, character, sheet) {
  await game.entries.load([sheet.id]);
  /** @type {Map<string, Stored>} */
  const read = new Map();
  const unfit = [];
  for (const [name, declared] of Object.entries(sheet.fields)) {
    if (Object.hasOwn(character.values, name)) {
      try {
        const saved = await withCurrentIds(game, character.values[name], declared);
        read.set(name, game.check(saved, declared, game.text(declared.label)));
        continue;
      } catch {
        unfit.push(name);
      }
    }
    if (isRequired(declared)) await game.loadOptions([declared]);
    read.set(name, firstValue(game, declared));
  }
  const values = Object.fromEntries(read);
  await game.entries.loadValues(values, sheet.fields);
  const current = await Promise.all(character.spellbook.map((id) => game.entries.currentId(id)));
  const currentIds = new Map(character.spellbook.map((id, position) => [id, current[position]]));
  return new Player(game, character, sheet, { values, unfit, currentIds });
}
