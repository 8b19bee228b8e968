// What the editor and compiler/sortilege/workshop/ say to each other. view.py and forms.py explain each key.

/** @typedef {string | null | Written[] | Values} Written */
/** @typedef {{[key: string]: Written}} Values */
/** @typedef {[id: string, label: string]} Choice */
/**
 * @typedef {object} FieldParts
 * @property {string} key
 * @property {string} label
 * @property {string} [help]
 * @property {boolean} [required]
 * @property {string} [default]
 * @property {boolean} [is_rare]
 * @property {Choice[]} [options]
 * @property {boolean} [is_open]
 * @property {string} [to]
 * @property {Choice[]} [names]
 * @property {string} [accepts]
 * @property {string} [units]
 */
/**
 * @typedef {FieldParts & (
 *   | {control: "line" | "boolean" | "text" | "prose" | "choice" | "formula"}
 *   | {control: "list", of: Field}
 *   | {control: "map", keys: Field, of: Field}
 *   | {control: "record", fields: Field[]}
 * )} Field
 */
/** @typedef {{fields: Field[], values: Values, inherited: Values, origin: string | null, prose_names: Choice[]}} Form */
/** @typedef {{file: string | null, entry: string | null}} Selection */
/** @typedef {{id: string, ref: string, name: string, kind: string, file: string | null}} Listed */
/** @typedef {{id: string, name: string, plural: string, can_create: boolean}} Kind */
/**
 * @typedef {object} Message
 * @property {string} severity
 * @property {string} code
 * @property {string} text
 * @property {string | null} hint
 * @property {string | null} file
 * @property {string} place
 * @property {number} line
 * @property {number} column
 * @property {number} length
 * @property {string[]} [field]
 * @property {string} [check]
 */
/**
 * @typedef {object} View
 * @property {string} version
 * @property {string} id
 * @property {string} name
 * @property {string[]} languages
 * @property {{id: string, name: string, description: string}[]} games
 * @property {Kind[]} kinds
 * @property {Listed[]} entries
 * @property {string[]} files
 * @property {Selection} selection
 * @property {string | null} text
 * @property {Form | null} form
 * @property {Message[]} messages
 * @property {string | null} page
 * @property {string} html
 */
/** @typedef {{file: string, before: string | null, after: string | null}} Change */
/** @typedef {{lines: string[], messages: Message[]}} Notice */
/** @typedef {{rule: string, situation: string, rows: [label: string, before: string, after: string][]}} Effect */
/**
 * `do` names the request, and handler.py lists the other keys that each one takes.
 * @typedef {{do: string, [key: string]: unknown}} Request
 */
/**
 * @typedef {object} Reply
 * @property {View} [view] It is left out if the request gave the current `version`.
 * @property {Change[]} [changes]
 * @property {Notice} [notice]
 * @property {boolean} [refused]
 * @property {{file: string, theirs: Written}} [conflict]
 * @property {Effect[] | null} [effects]
 * @property {string} [zip] In base 64.
 * @property {string} [image]
 * @property {string} [pack]
 * @property {Choice[]} [packs]
 */
/**
 * Something typed: one field of an entry or, with no `key`, the whole text of a file.
 * @typedef {{file: string, entry: string | null, key: string | null, before: Written, after: Written}} Edit
 */
/**
 * What holds the pack: the server of `sortilege edit`, or a worker in the browser.
 * @typedef {object} Backend
 * @property {string} pack It tells this pack's unsaved work from another's.
 * @property {(request: Request) => Promise<Reply>} ask It fails only if the request may not have arrived.
 * @property {string} book The address of the book's folder.
 * @property {string} saved What to say once everything is saved.
 * @property {() => unknown} [choosePack]
 * @property {(zip: File) => unknown} [openZip]
 */
/**
 * What the editor's panes may ask of it.
 * @typedef {object} Editor
 * @property {Backend} backend
 * @property {() => View} view
 * @property {(edit: Edit) => void} type
 * @property {(selection: Selection, line?: number) => Promise<void>} open
 * @property {(request: Request) => Promise<Reply>} run
 */

export {};
