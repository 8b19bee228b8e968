// Which fields of an entry can change an answer? Entries that agree on them share one calculation.
/** @import { Entry, Parts, RuleEntry, Stored, Tree } from "../../runtime/types.js" */
/** @import { Entries } from "./entries.js" */
import { own } from "../../runtime/objects.js";
import { isName, namesIn, operands } from "../../runtime/trees.js";
import { isContent } from "../../runtime/types.js";

/**
 * The trees that decide whether a rule refuses, and what it gives for `outputs`.
 * @param {RuleEntry} rule
 * @param {string[]} outputs
 */
function treesBehind(rule, outputs) {
  const trees = rule.refuse.map((refusal) => refusal.tree);
  const needed = new Set([...outputs, ...rule.refuse.flatMap((refusal) => refusal.reads)]);
  for (const [name, { tree }] of Object.entries(rule.steps).reverse()) {
    if (!needed.has(name)) continue;
    trees.push(tree);
    for (const read of namesIn(tree)) needed.add(read);
  }
  return trees;
}

/**
 * The field, if the tree is `name.field`.
 * @param {Tree} tree
 * @param {string} name
 * @returns {string | null}
 */
const fieldIn = (tree, name) =>
  Array.isArray(tree) && tree[0] === "get" && isName(tree[1], name) ? String(tree[2]) : null;

/**
 * @param {Entry} entry
 * @param {string} field
 * @returns {Stored}
 */
function storedField(entry, field) {
  if (field === "name" || field === "tags") return entry[field] ?? [];
  return (isContent(entry) ? own(entry.values, field) : null) ?? null;
}

export class FieldsRead {
  #entries;
  /** @type {Set<string>} */
  #values = new Set();
  /**
   * The fields of which it is only asked whether they are there.
   * @type {Set<string>}
   */
  #presences = new Set();
  /** The entry is used whole (compared, listed, looked up), so no two entries are alike. */
  #isUsedWhole = false;
  /** @type {Set<string>} */
  #callsFollowed = new Set();

  /** @param {Entries} entries */
  constructor(entries) {
    this.#entries = entries;
  }

  /**
   * @param {RuleEntry} rule
   * @param {string} input The input that holds the entry.
   * @param {string[]} outputs
   */
  addRule(rule, input, outputs) {
    if (outputs.includes(input)) this.#isUsedWhole = true;
    for (const tree of treesBehind(rule, outputs)) this.addTree(tree, input);
  }

  /**
   * @param {Tree} tree
   * @param {string} name What the tree calls the entry.
   */
  addTree(tree, name) {
    if (!Array.isArray(tree)) return;
    const read = fieldIn(tree, name);
    const tested = tree[0] === "has" ? fieldIn(tree[1], name) : null;
    if (isName(tree, name)) this.#isUsedWhole = true;
    else if (read !== null) this.#values.add(read);
    else if (tested !== null) this.#presences.add(tested);
    else if (tree[0] === "call") this.#addCall(tree[1], tree[2], name);
    else for (const operand of operands(tree)) this.addTree(operand, name);
  }

  /**
   * @param {string} ruleId
   * @param {Parts} given
   * @param {string} name
   */
  #addCall(ruleId, given, name) {
    for (const [input, argument] of Object.entries(given)) {
      if (!isName(argument, name)) this.addTree(argument, name);
      else if (!this.#callsFollowed.has(`${ruleId} ${input}`)) {
        this.#callsFollowed.add(`${ruleId} ${input}`);
        const rule = this.#entries.rule(ruleId);
        this.addRule(rule, input, [...Object.keys(rule.steps), ...rule.outputs]);
      }
    }
  }

  /**
   * A text that two entries share only if what is read of them is the same.
   * @param {Entry} entry
   */
  keyOf(entry) {
    if (this.#isUsedWhole) return entry.id;
    const values = [...this.#values].map((field) => storedField(entry, field));
    const presences = [...this.#presences].map((field) => storedField(entry, field) !== null);
    return JSON.stringify([values, presences]);
  }
}
