// The shapes of what a registry holds. They mirror the Python package `sortilege.model`.

/**
 * @import { OperationName } from "./operations.js"
 * @import { SheetBody } from "./scene/sheets.js"
 */

/**
 * The same words by language. The first language serves a reader whose own is missing.
 * @typedef {{[lang: string]: string}} Translations
 */

/**
 * A value as JSON. Its shape is set by a pack's declaration, so only `walk` and its like can know it.
 * @typedef {any} Stored
 */

/**
 * A whole number, or a fraction such as "7/2".
 * @typedef {number | string} StoredNumber
 */

/**
 * A keyword such as "touch" stands in `unit`, with no amount.
 * @typedef {{amount: StoredNumber | null, unit: string}} StoredMeasure
 */

/**
 * A checked formula: a JSON literal, or a list that starts with the name of an operation.
 * @typedef {null | boolean | number | string | Branch} Tree
 */

/** @typedef {{[name: string]: Tree}} Parts */

/**
 * An operation whose operands are not all trees has its own line here.
 * @typedef {["name", name: string]
 *   | ["each", item: string, items: Tree, results: Tree]
 *   | ["record", parts: Parts]
 *   | ["call", rule: string, inputs: Parts]
 *   | ["repeat", rule: string, given: Parts, atMost: Tree, last: string, next: Tree, until: Tree]
 *   | ["apply", formula: Tree, variables: Parts]
 *   | [Exclude<OperationName, "name" | "each" | "record" | "call" | "repeat" | "apply">, ...Tree[]]} Branch
 */

/**
 * @typedef {object} StoredFormula
 * @property {string} text
 * @property {Tree} tree
 * @property {string} [unit]
 * @property {boolean} [dice]
 * @property {string[]} [variables]
 * @property {Translations} [label]
 */

// Declarations: the type of a field, an input, a column or a step. `type` tells them apart.

/**
 * `equals` is what a measure's keyword is worth.
 * @typedef {{id: string, label?: Translations, equals?: StoredMeasure}} Option
 */

/**
 * Where a calculator finds the rows to choose a value from.
 * @typedef {{from: string, rows: string, column: string}} Picks
 */

/**
 * The keys that a declaration of any type may have.
 * @typedef {object} Common
 * @property {Translations} [label]
 * @property {Translations} [symbol]
 * @property {Translations} [help]
 * @property {boolean} [optional]
 * @property {Stored} [default]
 * @property {boolean} [filter]
 * @property {boolean} [quiet]
 * @property {boolean} [signed]
 * @property {Picks} [picks]
 */

/** @typedef {Common & {type: "integer" | "number", min?: StoredNumber, max?: StoredNumber}} NumberType */
/** @typedef {Common & {type: "boolean"}} BooleanType */
/** @typedef {Common & {type: "text"}} TextType */
/** @typedef {Common & {type: "prose"}} ProseType */
/** @typedef {Common & {type: "choice", options: Option[], open?: boolean}} ChoiceType */
/** @typedef {Common & {type: "list", of: Declaration, min?: number, max?: number, pool?: boolean}} ListType */
/** @typedef {Common & {type: "map", of: Declaration, keys: Declaration}} MapType */
/** @typedef {Common & {type: "record", fields: Declarations}} RecordType */

/**
 * `to` is a core kind's name, or the full id of a pack's kind.
 * @typedef {Common & {type: "ref", to: string, like?: string, follow?: boolean}} RefType
 */

/**
 * @typedef {Common & {
 *   type: "formula", gives: "number" | "integer" | "boolean", variables: Declarations, dice?: boolean,
 * }} FormulaType
 */

/**
 * With `variables`, its values are stored as formulas. Without, they are an amount and a unit.
 * @typedef {Common & {
 *   type: "measure", dimension?: string, keywords?: Option[], variables?: Declarations, dice?: boolean,
 * }} MeasureType
 */

/**
 * The type of `none`, and of the items of `[]`.
 * @typedef {Common & {type: "nothing"}} NothingType
 */

/**
 * @typedef {NumberType | BooleanType | TextType | ProseType | ChoiceType | RefType | ListType | MapType
 *   | RecordType | FormulaType | MeasureType | NothingType} Declaration
 */

/** @typedef {{[name: string]: Declaration}} Declarations */

/**
 * A rule's step or a derived field. The keys of its declaration lie beside those of its formula.
 * @typedef {Declaration & {text: string, tree: Tree, dice: boolean, says?: Prose}} Step
 */

// Prose: an author's Markdown, with a mark for each link, embed, image and formula in it.
// A mark's keys are ours and never an author's, so `"link" in mark` is a safe test.

/**
 * Where a mark starts and ends in the text, in code points.
 * @typedef {{at: [number, number]}} Placed
 */

/** @typedef {Placed & {link: string, label?: string, example?: string}} LinkMark */
/** @typedef {Placed & {embed: string, label?: string, example?: string, where?: StoredFormula, members?: string[]}} EmbedMark */
/** @typedef {Placed & {image: string, label: string}} ImageMark */

/**
 * A formula that has dice, or that reads the variables of `kind`.
 * @typedef {Placed & {
 *   tree: Tree, type: Declaration, dice?: boolean, kind?: string, variables?: string[],
 * }} FormulaMark
 */

/**
 * A formula that the compiler has worked out.
 * @typedef {Placed & {value: Stored, type: Declaration}} ValueMark
 */

/**
 * What is left of a link to an entry that a patch hides.
 * @typedef {Placed & {label: string}} WordsMark
 */

/** @typedef {LinkMark | EmbedMark | ImageMark | FormulaMark | ValueMark | WordsMark} Mark */
/** @typedef {{text: string, marks?: Mark[]}} ProseVersion */
/** @typedef {{[lang: string]: ProseVersion}} Prose */

// Entries. `kind` tells them apart.

/**
 * What every entry has.
 * @typedef {object} EntryHead
 * @property {string} id
 * @property {string} pack
 * @property {Translations} name
 * @property {Prose} [description]
 * @property {string[]} [tags]
 * @property {Translations} [source]
 * @property {string[]} [aliases]
 * @property {{text: Prose, reason: Prose}[]} [rulings]
 * @property {string[]} [patches]
 */

/**
 * An entry of a pack's own kind, whose full id is `kind`. An absent field has no key in `values`.
 * @typedef {EntryHead & {
 *   kind: `${string}/${string}`, values: {[name: string]: Stored}, waive?: {[check: string]: Translations},
 * }} ContentEntry
 */

/**
 * @typedef {{
 *   id: string, severity: "warning" | "error", text: string, tree: Tree, message: Prose, at?: string,
 * }} Check
 */

/**
 * @typedef {EntryHead & {
 *   kind: "kind", plural?: Translations, variables: Declarations, fields: Declarations,
 *   derived: {[name: string]: Step}, checks: Check[], rules?: string[], sheet?: string,
 * }} KindEntry
 */

/**
 * `reads` has the inputs and steps that its test and its message name.
 * @typedef {{id: string, text: string, tree: Tree, because: Prose, reads: string[]}} Refusal
 */

/** @typedef {{sides: number, face: number, faces?: string[]}} ThrownDie */
/** @typedef {{step: string, label: string, text: string, value: Stored, depth: number}} StoredTraceLine */

/**
 * @typedef {object} Example
 * @property {string} [id]
 * @property {Translations} [name]
 * @property {Prose} [description]
 * @property {{[input: string]: Stored}} [given]
 * @property {ThrownDie[]} [dice]
 * @property {{[output: string]: Stored}} [outputs]
 * @property {{[lang: string]: StoredTraceLine[]}} [trace]
 * @property {{output: string, value: Stored, chance: string}[]} [odds]
 * @property {{id: string, message: Translations}} [refused]
 */

/**
 * @typedef {EntryHead & {
 *   kind: "rule", inputs: Declarations, refuse: Refusal[], steps: {[name: string]: Step},
 *   outputs: string[], examples: Example[],
 * }} RuleEntry
 */

/**
 * @typedef {EntryHead & {
 *   kind: "table", by: "key" | "up_to" | "roll", columns: Declarations,
 *   rows: {[column: string]: Stored}[], die?: StoredFormula,
 * }} TableEntry
 */

/** @typedef {EntryHead & {kind: "page"}} PageEntry */

/**
 * @typedef {EntryHead & {
 *   kind: "patch", target: string, changes: {path: string[], before: Stored, after: Stored}[],
 *   reason?: Prose, hide?: boolean,
 * }} PatchEntry
 */

/** @typedef {import("./scene/sheets.js").Question} Question */
/** @typedef {SheetBody["rules"][string]} SheetRule */
/** @typedef {EntryHead & SheetBody & {kind: "sheet"}} SheetEntry */

/**
 * @typedef {EntryHead & {
 *   kind: "grid", rule: string, rows: string, columns: string, show: string,
 *   given: {[input: string]: Stored},
 * }} GridEntry
 */

/**
 * @typedef {KindEntry | RuleEntry | TableEntry | PageEntry | PatchEntry | SheetEntry | GridEntry} CoreEntry
 */

/** @typedef {CoreEntry | ContentEntry} Entry */

/**
 * @typedef {object} PackInfo
 * @property {string} id
 * @property {Translations} name
 * @property {string} version
 * @property {string[]} languages
 * @property {string[]} requires
 * @property {string[]} [added]
 * @property {Prose} [description]
 * @property {Translations} [source]
 * @property {Translations} [license]
 * @property {string[]} [authors]
 * @property {string[]} contents
 * @property {string[]} [screen]
 * @property {string} [accent]
 * @property {string} [logo]
 */

/**
 * `size` is in the base unit of the dimension. A unit that has none converts to no other.
 * @typedef {{
 *   dimension: string, size?: StoredNumber, one: Translations, many: Translations, spellings: string[],
 * }} Unit
 */

/**
 * @typedef {object} RegistryData
 * @property {number} format
 * @property {string[]} languages
 * @property {{[packId: string]: PackInfo}} packs
 * @property {{[unitId: string]: Unit}} units
 * @property {{[fullId: string]: Entry}} entries
 */

/**
 * A pack's own kinds go by a full id, and core kinds by one word.
 * @param {string} kind
 */
export const isContentKind = (kind) => kind.includes("/");

/**
 * @param {Entry} entry
 * @returns {entry is ContentEntry}
 */
export const isContent = (entry) => isContentKind(entry.kind);
