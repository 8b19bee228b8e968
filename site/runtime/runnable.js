// What `roll` and `odds` run for a name: a rule, else a table, else dice. Each is run as a rule.
import { UnknownEntry } from "./errors.js";
import { parseNotation } from "./notation/parser.js";
import { objectOf } from "./objects.js";
import { phrase } from "./phrases.js";
import { Rule } from "./rule.js";
import { rolledColumns } from "./tables.js";

/**
 * @import { Evaluator } from "./evaluate.js"
 * @import { Notation } from "./notation/parser.js"
 * @import { Declarations, Step } from "./types.js"
 */

// No column can have this name.
const ROW = "#row";

/**
 * A rule that no pack wrote. Its `id` is that of a table or of a sheet, or empty.
 * @type {(
 *   evaluator: Evaluator, id: string, steps: {[name: string]: Step}, outputs: string[], inputs?: Declarations,
 * ) => Rule}
 */
export function ruleOfSteps(evaluator, id, steps, outputs, inputs = {}) {
  const [pack] = id.split("/");
  return new Rule(
    { id, kind: "rule", pack, name: {}, inputs, refuse: [], steps, outputs, examples: [] },
    evaluator,
  );
}

/** @type {(evaluator: Evaluator, name: string) => Rule} */
export function findRunnable(evaluator, name) {
  const { store } = evaluator;
  const ruleId = store.seek(name, "rule");
  if (ruleId) return evaluator.rule(ruleId);
  const tableId = store.seek(name, "table");
  if (tableId) return tableRoll(evaluator, tableId);
  const notation = parseNotation(name);
  if (notation) return diceRoll(evaluator, notation);
  const error = store.unknown(name, "rule");
  error.nearest ??= store.unknown(name, "table").nearest;
  throw error;
}

/** @type {(evaluator: Evaluator, tableId: string) => Rule} */
function tableRoll(evaluator, tableId) {
  const table = evaluator.store.table(tableId);
  if (!table.die) throw new UnknownEntry("table-without-die", { table: tableId });
  const fields = rolledColumns(evaluator.store, tableId);
  const label = fields.roll.label ?? table.name;
  /** @type {Step} */
  const row = { type: "record", fields, label, text: "", tree: ["roll", tableId], dice: true };
  /** @type {{[name: string]: Step}} */
  const cells = objectOf(fields, (column, name) => ({
    ...column,
    quiet: true,
    text: "",
    tree: ["get", ["name", ROW], name],
    dice: true,
  }));
  return ruleOfSteps(evaluator, tableId, { [ROW]: row, ...cells }, Object.keys(fields));
}

/** @type {(evaluator: Evaluator, notation: Notation) => Rule} */
function diceRoll(evaluator, { tree, type }) {
  const label = { en: phrase("label-result", "en"), fr: phrase("label-result", "fr") };
  return ruleOfSteps(evaluator, "", { result: { type, label, text: "", tree, dice: true } }, ["result"]);
}
