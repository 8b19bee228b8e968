// The book's registry, and the runtime that runs it. Values are JSON, as the library takes and gives them.
/** @import { Declaration, Declarations, Option, RegistryData, RuleEntry, Stored, Translations, Tree } from "../../runtime/types.js" */
/** @import { RollOptions } from "../../runtime/sortilege.mjs" */
/** @import { Job } from "./counter.js" */
/** @import { Book, Named } from "./entries.js" */

import { idsInType } from "../../runtime/contents.js";
import { engine } from "../../runtime/engine.js";
import { objectOf, own } from "../../runtime/objects.js";
import { isRequired } from "../../runtime/scene/game.js";
import { isContentKind } from "../../runtime/types.js";
import { innerTypes } from "../../runtime/walk.js";
import { Entries, folderOf, isCalled } from "./entries.js";
import { MissingValue, NotCounted, unlessRefused } from "./errors.js";

/** @typedef {Record<string, Stored>} Values */
/**
 * The faces of the reader's own dice. Without them, ours are thrown.
 * @typedef {RollOptions["dice"]} Faces
 */
/**
 * From the spelling of a value to its chance.
 * @typedef {Record<string, string>} Chances
 */
/**
 * A formula in a text. `variables` names those that it reads, and `declarations` has all those of its kind.
 * @typedef {{tree: Tree, type: Declaration, dice: boolean, kind?: string, variables: string[], declarations:
 *   Declarations}} OpenFormula
 */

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
   * The sheet of a character that can be played.
   * @param {string} id
   */
  sheet(id) {
    const sheet = this.findSheet(id);
    if (!sheet) throw new Error(`${id} is not a sheet of this book`);
    return sheet;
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

  /** @param {string} packId */
  packName(packId) {
    return this.text(this.#registry.packs[packId].name);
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
   * The entries that it names must be loaded.
   * @param {string} [saved] A scene or a file of characters. Without one, the scene is empty.
   */
  openScene(saved) {
    return this.#runtime.scene(saved, { lang: this.#book.lang });
  }

  /**
   * @param {{id: string}} rule It may also be a table.
   * @param {Values} inputs
   * @param {Faces} faces
   */
  roll(rule, inputs, faces) {
    return unlessRefused(this.#runtime.roll(rule.id, inputs, { dice: faces, lang: this.#book.lang }));
  }

  /**
   * The columns that a roll on a table may give, with those of the tables that it leads to.
   * @param {string} tableId
   */
  columnsOf(tableId) {
    return this.#runtime.columnsOf(tableId);
  }

  /**
   * The odds that each job asks for, or why there are none.
   * @param {Job[]} jobs
   * @param {() => boolean} isWanted Once it is false, the count may be given up.
   */
  count(jobs, isWanted = () => true) {
    return this.#book.count(this.#registry, jobs, isWanted);
  }

  /**
   * The chances of each output, or of each part of one.
   * @param {Job} job
   * @param {() => boolean} isWanted
   */
  async odds(job, isWanted) {
    const [counted] = await this.count([job], isWanted);
    if ("problem" in counted) throw new NotCounted(counted.problem);
    return counted.odds;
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
   * @param {Pick<OpenFormula, "tree" | "type" | "declarations">} formula
   * @param {Values} values
   * @param {Faces} faces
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
