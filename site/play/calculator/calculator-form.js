// A rule's inputs: which are in view, which are folded, and which the chosen character fills.

import { fill, make } from "../../shared/dom.js";
import { field } from "../controls/field.js";
import { isRequired } from "../state/first-values.js";
import { show, text } from "../state/game.js";
import { namesIn } from "../state/reads.js";
import { tieOf } from "../state/player.js";
import { button } from "../../shared/widgets.js";
import { say } from "../words.js";

const IN_VIEW = 4;

function fold() {
  const [summary, fields] = [make("summary"), make("div.play-fields")];
  return { summary, fields, element: make("details.play-fold", null, summary, fields) };
}

export class CalculatorForm {
  /** `fixed` names the inputs that the page settles, which get no control. */
  constructor(rule, first, fixed, changed) {
    this.rule = rule;
    this.first = first;
    this.player = null;
    this.fills = {};
    // Inputs that the reader has set. These win over the sheet.
    this.touched = new Set();
    this.fields = new Map();
    for (const [name, declared] of Object.entries(rule.inputs)) {
      if (fixed.includes(name)) continue;
      const made = field(declared, text(declared.label), () => {
        this.touched.add(name);
        changed(made.element);
      });
      made.element.dataset.input = name;
      made.set(first[name]);
      this.fields.set(name, made);
    }
    this.main = make("div.play-fields");
    this.folds = { sheet: fold(), more: fold() };
    this.reset = button(say("reset"), () => (this.restore([...this.touched]), changed(this.main)), ".quiet");
    this.element = make("div.calc-inputs", null, this.main, this.folds.sheet.element, this.folds.more.element, this.reset);
  }

  restore(names) {
    for (const name of names) {
      this.touched.delete(name);
      this.fields.get(name)?.set(this.first[name]);
    }
  }

  /** `given` names the inputs that the page gives, which no sheet overrides. */
  setPlayer(player, given) {
    const [before, filledBefore] = [this.player, Object.keys(this.fills)];
    this.player = player;
    this.fills = Object.fromEntries(Object.entries(tieOf(player, this.rule.id).fills).filter(([name]) => !given.includes(name)));
    if (player && before?.id === player.id) {
      const moved = (name) => JSON.stringify(before.values[name]) !== JSON.stringify(player.values[name]);
      this.restore(Object.keys(this.fills).filter((name) => namesIn(this.fills[name].tree).some(moved)));
    } else {
      this.restore([...filledBefore, ...Object.keys(this.fills)]);
      this.arrange();
    }
  }

  arrange() {
    const { inputs } = this.rule;
    const names = [...this.fields.keys()];
    const free = names.filter((name) => !(name in this.fills));
    const needed = free.filter((name) => isRequired(inputs[name]) || inputs[name].picks);
    const spare = free.filter((name) => !needed.includes(name));
    const room = Math.max(IN_VIEW - (names.length - spare.length), needed.length ? 0 : 2);
    // A fold for a single input hides nothing worth the tap.
    const more = spare.length - room > 1 ? spare.slice(room) : [];
    this.groups = { sheet: names.filter((name) => name in this.fills), more };
    const elements = (group) => group.map((name) => this.fields.get(name).element);
    // Tables of cells are long, so they go last.
    const inView = free.filter((name) => !more.includes(name));
    fill(this.main, elements(inView.filter((name) => !inputs[name].picks)), elements(inView.filter((name) => inputs[name].picks)));
    for (const [key, { element, fields }] of Object.entries(this.folds)) {
      fill(fields, elements(this.groups[key]));
      element.hidden = !this.groups[key].length;
    }
  }

  /** The inputs that the sheet fills just now. */
  fromSheet() {
    return Object.keys(this.fills).filter((name) => !this.touched.has(name));
  }

  typed() {
    return [...this.fields.values()].map((it) => it.get());
  }

  /** Every other input, checked. Each faulty one is marked and unfolded, and the first fault is thrown. */
  read() {
    const [inputs, faults, skipped] = [{ ...this.first }, [], this.fromSheet()];
    for (const [name, control] of this.fields) {
      try {
        if (!skipped.includes(name)) inputs[name] = control.read();
      } catch (error) {
        faults.push(error);
        control.element.closest(".play-fold")?.setAttribute("open", "");
      }
    }
    this.reset.hidden = !this.touched.size;
    if (faults.length) throw faults[0];
    return inputs;
  }

  /** A closed fold still says what it holds, so that nothing sways the answer unseen. */
  summarise(inputs) {
    const isUnusual = (name) => {
      const value = inputs[name] ?? null;
      const usual = this.rule.inputs[name].default ?? null;
      return value !== null && JSON.stringify(value) !== JSON.stringify(usual);
    };
    const worded = (name) => {
      const declared = this.rule.inputs[name];
      return say("labelled", { label: text(declared.label), value: show(inputs[name], declared) });
    };
    const titles = { sheet: say("from-sheet", { name: this.player?.name }), more: say("more-inputs", { count: this.groups.more.length }) };
    for (const [key, { summary }] of Object.entries(this.folds)) {
      fill(summary, titles[key], " ", make("small", null, this.groups[key].filter(isUnusual).map(worded).join(" · ")));
    }
  }
}
