// The book's registry, and the runtime that runs it. Values are JSON, as the library takes and gives them.
/** @import { Declaration, Declarations, Option, RegistryData, RuleEntry, Stored, Translations, Tree } from "../../runtime/types.js" */
/** @import { Refusal as RefusedResult } from "../../runtime/sortilege.mjs" */
/** @import { Book, Named } from "./entries.js" */
import { idsInType } from "../../runtime/contents.js";
import { engine } from "../../runtime/engine.js";
import { WordedError } from "../../runtime/errors.js";
import { objectOf, own } from "../../runtime/objects.js";
import { isContentKind } from "../../runtime/types.js";
import { innerTypes } from "../../runtime/walk.js";
import { Entries, folderOf, isCalled } from "./entries.js";
import { MissingValue, Refusal } from "./errors.js";

/** @typedef {Record<string, Stored>} Values */
/** @typedef {Map<string, {value: Stored, declared: Declaration}>} Scope */
/**
 * From the spelling of a value to its chance.
 * @typedef {Record<string, string>} Chances
 */
/**
 * A formula in a text. `variables` names those that it reads, and `declarations` has all those of its kind.
 * @typedef {{tree: Tree, type: Declaration, dice: boolean, kind?: string, variables: string[], declarations:
 *   Declarations}} OpenFormula
 */

// Of the runtime's budget for odds, the share that a keystroke may spend.
const KEYSTROKE_SHARE = 0.3;

/** @param {Declaration} declared */
export const isRequired = (declared) => declared.default === undefined && !declared.optional;

/**
 * @template {object} Result
 * @param {Result | RefusedResult} result
 * @returns {Result}
 */
function unlessRefused(result) {
  if ("refused" in result) throw new Refusal(result.refused.message);
  return result;
}

/**
 * The values that have a declaration, each beside it.
 * @param {Declarations} declarations
 * @param {Values} values
 * @returns {Scope}
 */
export function scopeOf(declarations, values) {
  const declared = Object.entries(values).filter(([name]) => Object.hasOwn(declarations, name));
  return new Map(declared.map(([name, value]) => [name, { value, declared: declarations[name] }]));
}

export class Game {
  #registry;
  #book;
  #runtime;
  #display;
  /** @type {Map<string, Named[]>} */
  #namesByKind = new Map();

  /**
   * @param {RegistryData} registry
   * @param {Book} book
   */
  constructor(registry, book) {
    this.#registry = registry;
    this.#book = book;
    this.#runtime = engine(registry);
    this.#display = this.#runtime.display(book.lang);
    this.entries = new Entries(registry, book);
    this.sheets = this.entries.loaded().filter((entry) => entry.kind === "sheet");
  }

  /**
   * The sheet that has this id, or had it. Undefined for a sheet of another book.
   * @param {string} id
   */
  findSheet(id) {
    const folder = folderOf(id);
    return (
      this.sheets.find((sheet) => sheet.id === id) ??
      this.sheets.find((sheet) => folderOf(sheet.id) === folder && isCalled(sheet, id.slice(folder.length)))
    );
  }

  /**
   * A pack, those that it requires, and so on.
   * @param {string} packId
   */
  packsSeenBy(packId) {
    const seen = new Set([packId]);
    for (const id of seen) for (const required of this.#registry.packs[id].requires) seen.add(required);
    return seen;
  }

  /**
   * @param {string | undefined} dimension Without one, every unit fits.
   * @returns {Named[]}
   */
  unitsOf(dimension) {
    return Object.entries(this.#registry.units)
      .filter(([, unit]) => dimension === undefined || unit.dimension === dimension)
      .map(([id, unit]) => ({ id, name: this.text(unit.many) }));
  }

  /**
   * An author's text in the reader's language.
   * @param {Translations | undefined} translations
   * @returns {string}
   */
  text(translations) {
    return translations ? this.#display.text(translations) : "";
  }

  /**
   * A value in words.
   * @param {Stored} value
   * @param {Declaration} declared
   * @returns {string}
   */
  show(value, declared) {
    return this.#display.value(value, declared);
  }

  /**
   * A value as a rule takes it. The registry stores a text in every language, but an input is in one.
   * @param {Stored} stored
   * @param {Declaration | undefined} declared
   * @returns {Stored}
   */
  asInput(stored, declared) {
    if (stored === null || stored === undefined) return null;
    switch (declared?.type) {
      case "text":
      case "prose":
        return typeof stored === "string" ? stored : this.show(stored, declared);
      case "list":
        return Array.from(stored, (item) => this.asInput(item, declared.of));
      case "map":
        return objectOf(stored, (item) => this.asInput(item, declared.of));
      case "record":
        return objectOf(stored, (part, name) => this.asInput(part, own(declared.fields, name)));
      default:
        return stored;
    }
  }

  /**
   * Null if there is none.
   * @param {Declaration} declared
   */
  defaultOf(declared) {
    return this.asInput(declared.default, declared);
  }

  /** @param {string} kindId */
  async #loadNames(kindId) {
    const names = isContentKind(kindId)
      ? await this.#book.loadNames(kindId)
      : this.entries
          .loaded()
          .filter((entry) => entry.kind === kindId)
          .map((entry) => ({ id: entry.id, name: this.text(entry.name) }));
    names.sort((first, second) => this.#book.alphabetically(first.name, second.name));
    this.#namesByKind.set(kindId, names);
  }

  /**
   * Loads what a reader may choose among, for these types and those inside them.
   * @param {Declaration[]} declarations
   */
  async loadOptions(declarations) {
    await this.entries.load(declarations.flatMap(idsInType));
    for (const declared of declarations) {
      if (declared.type === "ref" && !this.#namesByKind.has(declared.to)) await this.#loadNames(declared.to);
      await this.loadOptions(innerTypes(declared));
    }
  }

  /**
   * @param {Option[]} options
   * @returns {Named[]}
   */
  named(options) {
    return options.map((option) => ({ id: option.id, name: this.text(option.label) }));
  }

  /**
   * What a choice or a reference offers, once `loadOptions` has run.
   * @param {Declaration} declared
   */
  optionsOf(declared) {
    if (declared.type === "ref") return this.#namesByKind.get(declared.to) ?? [];
    return declared.type === "choice" ? this.named(declared.options) : [];
  }

  /**
   * What was typed or saved, as a sound value. The entries in it must be loaded.
   * @param {Stored} given
   * @param {Declaration} declared
   * @param {string} label
   * @returns {Stored}
   */
  check(given, declared, label) {
    if (given === null && isRequired(declared)) throw new MissingValue(label);
    if (given === null) return this.defaultOf(declared);
    const { lang } = this.#book;
    return unlessRefused(this.#runtime.read(given, { ...declared, label: { [lang]: label } }, { lang }))
      .value;
  }

  /**
   * The value of a formula that has no dice.
   * @param {Tree} tree
   * @param {Scope} scope
   * @returns {Stored}
   */
  evaluate(tree, scope) {
    const values = objectOf(scope, ({ value }) => value);
    const variables = objectOf(scope, ({ declared }) => declared);
    return unlessRefused(this.#runtime.evaluate(tree, values, { variables, dice: [], lang: this.#book.lang }))
      .value;
  }

  /**
   * @param {RuleEntry} rule
   * @param {Values} inputs
   * @param {number[] | undefined} faces Without them, dice are thrown.
   */
  roll(rule, inputs, faces) {
    return unlessRefused(this.#runtime.roll(rule.id, inputs, { dice: faces, lang: this.#book.lang }));
  }

  /**
   * The id of the refusal, or the code of the error, that these inputs meet. Null if they meet none.
   * @param {RuleEntry} rule
   * @param {Values} inputs
   * @returns {string | null}
   */
  obstacle(rule, inputs) {
    try {
      const result = this.#runtime.roll(rule.id, inputs, { seed: 0 });
      return "refused" in result ? result.refused.id : null;
    } catch (error) {
      if (error instanceof WordedError) return error.code;
      throw error;
    }
  }

  /**
   * The chances of each output, or of each part of one. Unless `patiently`, it gives up soon enough for a
   * keystroke.
   * @param {RuleEntry} rule
   * @param {Values} inputs
   * @param {{outputs?: string[], patiently?: boolean}} options
   * @returns {Record<string, Chances>}
   */
  odds(rule, inputs, { outputs = rule.outputs, patiently = false }) {
    const options = { outputs, share: patiently ? 1 : KEYSTROKE_SHARE, lang: this.#book.lang };
    return unlessRefused(this.#runtime.someOdds(rule.id, inputs, options)).outputs;
  }

  /**
   * Words for a rule's results. The entries among its inputs lend their labels to the parts of a map.
   * @param {RuleEntry} rule
   * @param {Values} inputs
   */
  displayFor(rule, inputs) {
    const references = Object.keys(rule.inputs).filter((name) => rule.inputs[name].type === "ref");
    const ids = references.map((name) => own(inputs, name));
    return this.#runtime.display(this.#book.lang, ids);
  }

  /**
   * @param {OpenFormula} formula
   * @param {Values} values
   * @param {number[] | undefined} faces
   */
  rollFormula({ tree, type, declarations }, values, faces) {
    const options = { variables: declarations, declared: type, dice: faces, lang: this.#book.lang };
    return unlessRefused(this.#runtime.evaluate(tree, values, options));
  }

  /**
   * A value if nothing is unknown or left to chance, else the formula with what is known worked in.
   * @param {OpenFormula} formula
   * @param {Values} values
   * @returns {string}
   */
  formulaText(formula, values) {
    const isSettled = !formula.dice && formula.variables.every((name) => Object.hasOwn(values, name));
    if (isSettled) return this.rollFormula(formula, values, []).shown;
    return this.#display.formula(formula.tree, formula.declarations, formula.type, values);
  }
}
