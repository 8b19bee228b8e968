// The operations that go on from one thing to the next, in a trace: a repeat, and a roll on tables.
import { explanation } from "./explanation.js";
import { LOOSE } from "./forms.js";
import { changedInputs, repeat } from "./repeat.js";
import { dieTree, followColumns, rolledColumns, rolledRow } from "./tables.js";
import { operandsIf } from "./trees.js";
import { asInteger, asRecord, Record, recordOf } from "./values.js";

/**
 * @import { Explainer, Frame } from "./explain.js"
 * @import { Explanation, Source } from "./explanation.js"
 * @import { Branch, Tree } from "./types.js"
 * @import { Value } from "./values.js"
 */

/**
 * Each time has a line with the inputs that change, and its steps under that.
 * @type {(explainer: Explainer, tree: Extract<Branch, ["repeat", ...unknown[]]>, frame: Frame) => Explanation}
 */
export function explainRepeat(explainer, [, ruleId, given, atMost, last, next, until], frame) {
  const { words, trace, evaluator } = explainer;
  const [rule, name] = [evaluator.rule(ruleId), words.nameOf(ruleId)];
  const first = new Record([
    ...rule.defaults,
    ...recordOf(given, (part) => explainer.aside(part, frame).value),
  ]);
  const most = asInteger(explainer.aside(atMost, frame).value);
  /** @type {Source[]} */
  const sources = [];
  /** @type {(inputs: Record, times: number) => Record} */
  const run = (inputs, times) => {
    if (trace.isFull) {
      sources.push(undefined);
      return evaluator.call(rule, inputs, explainer.roller);
    }
    const state = recordOf(changedInputs(next), (_, input) => inputs.part(input));
    const text = state.size
      ? words.value(state, { type: "record", fields: rule.inputs })
      : words.say("time-of", { times, most });
    const place = { step: frame.step, depth: frame.depth + 1, notes: [] };
    trace.addLine(place, `${name} ${times}`, explanation(times, text, { fact: true }), undefined);
    const result = explainer.run(rule, new Map(inputs), `${frame.step}.`, frame.depth + 2);
    sources.push(result.source);
    return asRecord(result.value);
  };
  /** @type {(tree: Tree) => (names: Record) => Value} */
  const reading = (tree) => (names) =>
    explainer.notingDice(tree, { ...frame, scope: new Map(frame.scope).set(last, names) });
  const value = repeat(first, most, run, reading(until), reading(next));
  const text = words.say("repeated", { count: sources.length });
  return explanation(value, text, { binding: LOOSE, fact: true, source: sources.at(-1) });
}

/**
 * The die and the row, then the row's cells, then the same for each table that it leads to.
 * @type {(explainer: Explainer, tableId: string, frame: Frame) => Explanation}
 */
export function explainRoll(explainer, tableId, frame) {
  const { words, store } = explainer;
  const { merge } = explainer.evaluator.operators;
  const [table, inner] = [store.table(tableId), { ...frame, aside: true }];
  const key = explainer.explain(dieTree(store, tableId), inner);
  if (table.die && /^1?d66$/i.test(table.die.text) && operandsIf(table.die.tree, "+")) {
    key.text = `d66 (${[...String(key.value)].join(", ")})`;
  }
  const { row, cells, followed } = rolledRow(store, tableId, key.value);
  const settled = new Map(
    Object.entries(cells).map(([name, cell]) => [name, explainer.explain(cell, inner, table.columns[name])]),
  );
  const unsaid = ["roll", ...followColumns(table)];
  const said = [...row].filter(([name, cell]) => !unsaid.includes(name) && cell !== null);
  const parts = new Map(
    said.map(([name, cell]) => [name, settled.get(name) ?? words.bare(cell, table.columns[name])]),
  );
  const texts = [
    words.row(table, row, key),
    words.workedRecord(parts, { type: "record", fields: table.columns }).text,
  ];
  const whole = recordOf(rolledColumns(store, tableId), (_, name) => row.part(name));
  let value = merge(
    whole,
    recordOf(settled, (cell) => cell.value),
  );
  for (const target of followed) {
    const laid = explainRoll(explainer, target, frame);
    texts.push(laid.text);
    value = merge(value, laid.value);
  }
  return explanation(value, texts.filter(Boolean).join(" → "), { binding: LOOSE, fact: true, dice: true });
}
