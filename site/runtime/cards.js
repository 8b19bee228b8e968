// An entry as a card for a chat, in Markdown or in plain text.
import { Roller } from "./dice.js";
import { Display } from "./display.js";
import { InputError, Refused, RuleError } from "./errors.js";
import { isLiteral, literalTree } from "./folding.js";
import { declaredName, InputReader, partsOf } from "./inputs.js";
import { asPlainText, escaped, unwrapped } from "./markdown.js";
import { own } from "./objects.js";
import { phrase } from "./phrases.js";
import { namesIn, substitute } from "./trees.js";
import { isContent } from "./types.js";
import { asNumber, asRecord, Record } from "./values.js";

/**
 * @import { Declared, Names } from "./declared.js"
 * @import { Evaluator } from "./evaluate.js"
 * @import { Inputs } from "./sortilege.mjs"
 * @import { ContentEntry, Entry, Mark, Prose, ProseVersion, TableEntry, Tree } from "./types.js"
 * @import { Scope, Value } from "./values.js"
 */

const FORMATS = ["markdown", "text"];

/** @type {(evaluator: Evaluator, fullId: string, format: string, variables: Inputs, lang: string) => string} */
export function renderCard(evaluator, fullId, format, variables, lang) {
  if (!FORMATS.includes(format)) {
    const value = String(format).slice(0, 80);
    throw new InputError("not-choice", { name: "format", options: FORMATS.join(", "), value });
  }
  const card = new Card(evaluator, lang, variables).knowing([fullId]);
  const markdown = card.blocks(evaluator.store.entry(fullId)).filter(Boolean).join("\n\n");
  return format === "markdown" ? markdown : asPlainText(markdown);
}

/**
 * Whether a value tells the reader nothing: it is absent, empty, or a "no" that is the usual case.
 * @type {(value: Value, declared: Declared) => boolean}
 */
function saysNothing(value, declared) {
  if (value === false) return declared?.default === false;
  if (value instanceof Record) return [...value.values()].every((part) => part === null);
  return value === null || (Array.isArray(value) && !value.length);
}

class Card extends Display {
  /**
   * @param {Evaluator} evaluator
   * @param {string} lang
   * @param {Inputs} variables
   */
  constructor(evaluator, lang, variables) {
    super(evaluator.store, lang);
    this.evaluator = evaluator;
    // A bot gives one character's variables with any entry, so a name is wrong only if no kind has it.
    const kinds = this.store.members("kind").map((id) => this.store.kind(id));
    const known = Object.fromEntries(kinds.flatMap((kind) => Object.entries(kind.variables)));
    this.given = new Map(
      partsOf(variables, "variables").map(([name, given]) => [
        declaredName(name, known).toLowerCase(),
        given,
      ]),
    );
  }

  /** @type {(entry: Entry) => string[]} */
  blocks(entry) {
    const kind = isContent(entry) ? ` (${escaped(this.nameOf(entry.kind))})` : "";
    const { lines, longFields } = isContent(entry)
      ? this.fields(entry)
      : { lines: entry.kind === "table" ? this.rows(entry) : [], longFields: [] };
    const head = [`**${escaped(this.text(entry.name))}**${kind}`, ...lines.map((line) => `- ${line}`)];
    return [head.join("\n"), entry.description ? this.markdown(entry.description) : "", ...longFields];
  }

  /** @type {(label: string, value: Value, declared: Declared) => string} */
  line(label, value, declared) {
    const words = { label: `**${escaped(label)}**`, value: escaped(this.value(value, declared)) };
    return phrase("part", this.lang, words);
  }

  /**
   * The lines of the stat block, and the fields that are prose.
   * @type {(entry: ContentEntry) => {lines: string[], longFields: string[]}}
   */
  fields(entry) {
    const { derived } = this.store.kind(entry.kind);
    const lines = [];
    const longFields = [];
    for (const [name, declared] of Object.entries(this.store.fieldsOf(entry.kind))) {
      const [value, label] = [this.store.field(entry.id, name), this.label(declared, name)];
      if (own(derived, name)?.quiet || saysNothing(value, declared)) continue;
      if (declared.type === "prose" && !own(derived, name)) {
        longFields.push(`**${escaped(label)}**\n${this.markdown(entry.values[name])}`);
      } else if (declared.type === "map" && ["formula", "measure"].includes(declared.of.type)) {
        for (const [key, part] of asRecord(value))
          lines.push(this.line(this.partLabel(declared, key, part), part, declared.of));
      } else {
        lines.push(this.line(label, value, declared));
      }
    }
    return { lines, longFields };
  }

  /** @type {(table: TableEntry) => string[]} */
  rows(table) {
    const columns = Object.entries(table.columns).filter(([name]) => name !== table.by);
    const fields = Object.fromEntries(columns);
    return this.store.rows(table.id).map((row) => {
      const key = this.rowKey(table, row.part(table.by));
      if (columns.length === 1) return this.line(key, row.part(columns[0][0]), columns[0][1]);
      const cells = new Record(columns.map(([name]) => [name, row.part(name)]));
      return this.line(key, cells, { type: "record", fields });
    });
  }

  /** @type {(table: TableEntry, key: Value) => string} */
  rowKey(table, key) {
    if (table.by === "roll") return [...new Set(asRecord(key).values())].join("–");
    if (table.by === "key") return this.value(key, table.columns.key);
    return key === null ? "…" : phrase("up-to", this.lang, { top: this.number(asNumber(key)) });
  }

  /** @type {(prose: Prose) => string} */
  markdown(prose) {
    return unwrapped(super.plain(own(prose, this.lang) ?? Object.values(prose)[0]));
  }

  /**
   * Prose inside a value, which must fit on one line.
   * @type {(version: ProseVersion) => string}
   */
  plain(version) {
    const lines = asPlainText(this.markdown({ [this.lang]: version })).split("\n");
    return lines
      .map((line) => line.trim())
      .filter(Boolean)
      .join(" ");
  }

  /** @type {(mark: Mark) => string} */
  mark(mark) {
    return escaped("embed" in mark && mark.members ? this.value(mark.members) : super.mark(mark));
  }

  /**
   * With the variables that were given worked in: `40 m` for `ESS × 10 m`.
   * @type {(tree: Tree, variables: Names, declared: Declared) => string}
   */
  formula(tree, variables, declared) {
    const [read, known] = [[...namesIn(tree)], this.variables(variables)];
    try {
      if (read.length && read.every((name) => known.has(name)))
        return this.value(this.evaluator.evaluate(tree, known, new Roller({ forced: [] })), declared);
    } catch (error) {
      // Dice are never thrown here: they fail for want of faces, and are printed below.
      if (!(error instanceof RuleError || error instanceof Refused)) throw error;
    }
    const literals = new Map();
    for (const [name, value] of known) if (isLiteral(value)) literals.set(name, literalTree(value));
    return super.formula(substitute(tree, literals), variables, declared);
  }

  /** @type {(declarations: Names) => Scope} */
  variables(declarations) {
    const [reader, known] = [new InputReader(this.store, ""), new Map()];
    for (const [name, declared] of Object.entries(declarations)) {
      const given = this.given.get(name.toLowerCase());
      if (declared && given != null) known.set(name, reader.read(given, declared, name));
    }
    return known;
  }
}
