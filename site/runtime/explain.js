// A roll told step by step. It is replayed on the same faces.
import { Cup } from "./dice.js";
import { named } from "./evaluate.js";
import { TRACE_STEPS } from "./limits.js";
import { isNumber } from "./numbers.js";
import { own } from "./phrases.js";
import { Trace } from "./trace.js";
import { operationOf } from "./trees.js";
import { Formula, Record, objectOf, recordOf } from "./values.js";
import { Wording, told } from "./wording.js";

const COMPARISONS = ["==", "!=", "<", "<=", ">", ">=", "in"];
const FUNCTIONS = ["floor", "ceil", "round", "abs", "min", "max", "mod", "negate", "measure"];
// A filter over more entries than this gives its result without a line for each.
const SIFTED = 12;

export class Explainer {
  constructor(machine, faces, lang) {
    this.machine = machine;
    this.cup = new Cup(0, faces);
    // The roll has kept within its budget already.
    this.cup.workLeft = Infinity;
    this.words = new Wording(machine.store, lang);
    this.trace = new Trace(this.words);
  }

  /** Tell a rule's steps, and give its outputs with the lines that they come from. */
  run(rule, scope, prefix = "", depth = 0) {
    const sources = new Map();
    for (const [name, step] of rule.steps) {
      const frame = { scope, declarations: rule.declarations, sources, step: prefix + name, depth, notes: [], aside: !!step.quiet };
      const sifted = !step.dice && !frame.aside && this.sift(step.tree, frame);
      const it = { ...this.tell(step.tree, frame, step), ...(sifted && { fact: true }) };
      scope.set(name, it.value);
      const output = depth === 0 && rule.outputs.includes(name);
      sources.set(name, this.trace.add(frame.step, depth, it, frame.notes, step, output));
    }
    const outputs = new Record(rule.outputs.map((name) => [name, scope.get(name)]));
    return told(outputs, this.words.value(outputs, { type: "record", fields: rule.declarations }), { source: sources });
  }

  /** One formula alone, as a line of a trace. */
  formula(tree, scope, declarations, declared) {
    const frame = { scope, declarations, sources: new Map(), step: "", depth: 0, notes: [], aside: false };
    return this.trace.sentence(this.tell(tree, frame, declared), frame.notes, declared);
  }

  /** If the tree is a filter over a few entries, give each a line on why it is kept or dropped. */
  sift(tree, frame) {
    if (operationOf(tree) !== "each" || operationOf(tree[3]) !== "if") return false;
    const [, name, source, [, test, [, kept]]] = tree;
    if (operationOf(kept) !== "name" || kept[1] !== name) return false;
    const [items] = this.untold(source, frame);
    const { store } = this.machine;
    const few = items.length > 0 && items.length <= SIFTED && this.trace.steps.length < TRACE_STEPS;
    if (!(few && items.every((it) => typeof it === "string" && store.has(it)))) return false;
    for (const item of items) {
      const entry = store.entry(item);
      const declarations = { ...frame.declarations, [name]: { type: "ref", to: entry.kind } };
      const inner = { ...frame, scope: new Map(frame.scope).set(name, item), declarations, notes: [], aside: true, brief: true };
      const it = this.tell(test, inner);
      const verdict = { ...it, fact: !it.bare, source: null };
      this.trace.add(`${frame.step}.${name}`, frame.depth + 1, verdict, inner.notes, { label: entry.name }, true);
    }
    return true;
  }

  /** What is known of the value that a name or a path stands for. */
  declared(tree, frame) {
    const { machine } = this;
    switch (operationOf(tree)) {
      case "name":
        return own(frame.declarations, tree[1]) ?? {};
      case "lookup":
      case "find":
        return { type: "record", fields: machine.store.entry(tree[1]).columns };
      case "call":
        return { type: "record", fields: machine.rule(tree[1]).declarations };
      case "get": {
        const outer = this.declared(tree[1], frame);
        if (typeof tree[2] !== "string") return outer.of ?? {};
        const kind = typeof tree[1] === "string" ? machine.store.entry(tree[1]).kind : outer.to;
        return (kind ? machine.store.declaration(kind, tree[2]) : own(outer.fields, tree[2])) ?? {};
      }
    }
    return {};
  }

  /** A part whose words are not used. The dice that it throws become a note. */
  aside(tree, frame) {
    const it = this.tell(tree, { ...frame, aside: true });
    if (it.dice) frame.notes.push({ text: this.words.settled(it), dice: true });
    return it;
  }

  quote(tree, value, source, frame, compared) {
    const declared = this.declared(tree, frame);
    const step = source instanceof Map ? null : source;
    if (step) frame.notes.push(...step.notes.splice(0));
    if (step && !frame.aside && this.trace.move(step, compared)) return step.told;
    const label = step && isNumber(step.line.value) ? step.symbol : this.words.symbol(declared, tree.at(-1));
    return { ...this.words.named(value, declared, label), source };
  }

  tell(tree, frame, expected = {}, compared = false) {
    const { words, machine } = this;
    if (!Array.isArray(tree)) return words.bare(tree, expected);
    const [operation, first, second, third] = tree;
    const operate = (...operands) => machine.operators[operation](...operands.map((it) => it.value));
    if (operation === "name") return this.quote(tree, named(frame.scope, first), frame.sources.get(first), frame, compared);
    if (operation === "get" && typeof second === "string") {
      const holder = this.aside(first, frame);
      const source = holder.source instanceof Map ? holder.source.get(second) : null;
      return this.quote(tree, machine.operators.get(holder.value, second), source, frame, compared);
    }
    if (["+", "-", "*", "/"].includes(operation)) {
      const [left, right] = [this.tell(first, frame), this.tell(second, frame)];
      return words.arithmetic(operation, operate(left, right), left, right);
    }
    if (COMPARISONS.includes(operation)) {
      const [left, declared] = [this.tell(first, frame, this.declared(second, frame), true), this.declared(first, frame)];
      const right = this.tell(second, frame, operation === "in" ? { type: "list", of: declared } : declared);
      const label = operation === "in" && this.declared(second, frame).label;
      const shown = label ? { ...right, text: `${words.text(label)} (${right.text})` } : right;
      return words.comparison(operation, operate(left, right), left, shown);
    }
    if (FUNCTIONS.includes(operation)) {
      const operands = tree.slice(1).map((it) => this.tell(it, frame));
      return words.applied(operation, operate(...operands), operands, expected);
    }
    switch (operation) {
      case "if": {
        const test = this.aside(first, frame);
        const it = this.tell(test.value ? second : third, frame, expected);
        return it.bare && !it.reason && !test.bare && !test.dice ? { ...it, reason: test.text } : it;
      }
      case "otherwise": {
        const it = this.tell(first, frame, expected);
        if (it.value === null && it.dice) frame.notes.push({ text: it.text, dice: true });
        return it.value === null ? this.tell(second, frame, expected) : it;
      }
      case "and":
      case "or": {
        const inner = { ...frame, aside: true };
        const left = this.tell(first, inner);
        return words.logic(operation, left, left.value === (operation === "or") ? null : this.tell(second, inner));
      }
      case "not": {
        const it = this.tell(first, frame);
        return it.bare ? words.bare(!it.value) : { ...it, value: !it.value, fact: true, source: null };
      }
      case "has": {
        const [value, declared] = [this.aside(first, frame).value, this.declared(first, frame)];
        return declared.label
          ? told(value !== null, words.say(value === null ? "without" : "with", { label: declared.label }))
          : words.bare(value !== null);
      }
      case "dice": {
        const pool = tree.slice(1).map((it) => this.aside(it, frame).value);
        return words.pool(this.cup.throw(pool[0], pool[1]), ...pool);
      }
      case "count": {
        const tries = Math.max(this.aside(first, frame).value, 0);
        return words.counted(Array.from({ length: tries }, () => this.untold(second, frame)));
      }
      case "lookup":
      case "find": {
        const key = this.tell(second, frame);
        const row = machine.operators[operation](first, key.value);
        frame.notes.push({ text: words.row(machine.store.entry(first), row, key), dice: key.dice });
        return words.bare(row, this.declared(tree, frame));
      }
      case "apply":
        return this.apply(first, second, frame, expected);
    }
    if (operation === "call" && !frame.brief && this.trace.steps.length < TRACE_STEPS) {
      const rule = machine.rule(first);
      const scope = rule.bind(recordOf(second, (it) => this.aside(it, frame).value));
      return this.run(rule, scope, `${frame.step}.`, frame.depth + 1);
    }
    const [value, dice] = this.untold(tree, frame);
    if (dice.length) frame.notes.push({ text: words.thrown(dice), dice: true });
    return words.bare(value, expected);
  }

  /** The value of a tree, and the dice that it throws. */
  untold(tree, frame) {
    const before = this.cup.thrown.length;
    return [this.machine.evaluate(tree, frame.scope, this.cup), this.cup.thrown.slice(before)];
  }

  apply(formula, variables, frame, expected) {
    const { words } = this;
    const target = this.aside(formula, frame).value;
    const scope = recordOf(variables, (it) => this.aside(it, frame).value);
    // A variable goes by its own label, else by that of what was passed for it.
    const declared = this.declared(formula, frame);
    const known = (declared.of ?? declared).variables;
    const declarations = objectOf(variables, (it, name) => own(known, name) ?? this.declared(it, frame));
    const inner = { ...frame, scope, declarations, sources: new Map() };
    if (target instanceof Formula) return this.tell(target.tree, inner, expected);
    if (!target?.size) return words.bare(target, expected);
    const parts = recordOf(target, (it) => this.tell(it.tree, inner, expected.of));
    const texts = Array.from(parts, ([name, it]) => {
      const label = words.partLabel({ keys: {}, ...expected }, name, target.get(name));
      return words.say("part", { label, value: words.settled(it, expected.of) });
    });
    const dice = [...parts.values()].some((it) => it.dice);
    return told(recordOf(parts, (it) => it.value), texts.join("; "), { fact: true, dice });
  }
}
