// A formula as a stat block prints it. Most operations take their words from the table of operations.
import { declarationOf, itemType, namesOf, optionsOf, partType, variablesOf } from "./declared.js";
import { constantOf } from "./folding.js";
import { AND, ATOM, COMPARISON, inForm, LOOSE, PRODUCT, SUM, within } from "./forms.js";
import { isLoop, loopItem, loopParts } from "./loops.js";
import { objectOf, own } from "./objects.js";
import { phrase } from "./phrases.js";
import { figure, printDice } from "./print-dice.js";
import { changedInputs, LAST_TIME } from "./repeat.js";
import { isName, operandsIf } from "./trees.js";

/**
 * @import { Declared, Names } from "./declared.js"
 * @import { Display } from "./display.js"
 * @import { Printed } from "./forms.js"
 * @import { Loop } from "./loops.js"
 * @import { PhraseKey } from "./phrases.js"
 * @import { Branch, Parts, Tree } from "./types.js"
 */

/**
 * The names that the language gives, and that no author has labelled.
 * @type {{[name: string]: PhraseKey}}
 */
const BUILT_IN_LABELS = {
  amount: "label-amount",
  unit: "label-unit",
  name: "label-name",
  tags: "label-tags",
  this: "label-this",
};

/** @type {(...words: string[]) => Printed} */
const atom = (...words) => ({ text: words.filter(Boolean).join(" "), binding: ATOM });

export class Printer {
  /**
   * @param {Display} display
   * @param {Names} names What the formulas may read.
   */
  constructor(display, names) {
    this.display = display;
    this.store = display.store;
    this.lang = display.lang;
    this.names = names;
  }

  /** @type {(tree: Tree, needed?: number, expected?: Declared) => string} */
  part(tree, needed = LOOSE, expected = undefined) {
    return within(this.print(tree, expected), needed);
  }

  /** @type {(tree: Tree) => Declared} */
  declared(tree) {
    return declarationOf(this.store, tree, this.names);
  }

  /**
   * `expected` declares the result, and so labels its choices.
   * @type {(tree: Tree, expected: Declared) => Printed}
   */
  print(tree, expected) {
    const { display, store, lang } = this;
    const number = constantOf(tree);
    if (number !== null) {
      const text = display.number(number);
      return { text, binding: text.includes("/") ? PRODUCT : ATOM };
    }
    if (!Array.isArray(tree))
      return atom(typeof tree === "string" ? this.word(tree, expected) : display.value(tree));
    switch (tree[0]) {
      case "name": {
        const symbol = own(this.names, tree[1])?.symbol;
        return atom(symbol ? display.text(symbol) : tree[1]);
      }
      case "call":
        return atom(display.nameOf(tree[1]), this.given(tree[2], namesOf(store.rule(tree[1]))));
      case "apply":
        return atom(this.part(tree[1], ATOM), this.given(tree[2], variablesOf(this.declared(tree[1]))));
      case "record":
        return atom(
          this.given(
            tree[1],
            objectOf(tree[1], (_, name) => partType(expected, name)),
          ) || "—",
        );
      case "repeat":
        return { text: this.repeat(tree), binding: LOOSE };
      case "each":
        return { text: this.loop(tree), binding: LOOSE };
    }
    const [name, ...trees] = tree;
    const [first, second] = trees;
    switch (name) {
      case "dice":
      case "throw":
      case "face":
      case "throws":
      case "pool":
        return printDice(this, tree, expected);
      case "sorted":
        return this.print(first, expected);
      case "draw":
        return inForm(name, [this.print(first, undefined), this.print(second, expected), atom()], lang);
      case "lookup-in":
      case "find-in":
        return atom(this.part(first, ATOM), `(${this.part(second)})`);
      case "or": {
        // Few readers know that `and` binds more tightly than `or`.
        const sides = trees.map((side) => this.print(side, undefined));
        return inForm(
          name,
          sides.map((side) => (side.binding === AND ? { ...side, binding: LOOSE } : side)),
          lang,
        );
      }
      case "size": {
        if (!isLoop(first)) break;
        const { test, value } = loopParts(first[3]);
        if (test === undefined || value !== true) break;
        return { text: this.loop(first, true), binding: LOOSE };
      }
      case "measure": {
        if (first === null) return atom(this.word(String(second), expected));
        const unit = display.unit(String(second), constantOf(first));
        return { text: `${this.part(first, PRODUCT)} ${unit}`, binding: PRODUCT };
      }
      case "get":
        return atom(this.get(first, second, this.declared(tree)));
      case "lookup":
      case "find": {
        const table = store.table(String(first));
        return atom(display.text(table.name), `(${this.part(second, LOOSE, own(table.columns, "key"))})`);
      }
      case "list": {
        const items = trees.map((item) => this.part(item, LOOSE, itemType(expected) ?? expected));
        return atom(items.length ? `(${items.join(", ")})` : phrase("empty-list", lang));
      }
    }
    if (name === "not" && Array.isArray(first) && first[0] === "has") {
      return { text: phrase("absent", lang, { value: this.part(first[1], ATOM) }), binding: COMPARISON };
    }
    const [item, items] = (name === "not" && operandsIf(first, "in")) || [];
    if (items) {
      const [left, right] = [
        this.part(item, SUM, this.declared(items)),
        this.part(items, SUM, this.declared(item)),
      ];
      return { text: phrase("not among", lang, { left, right }), binding: COMPARISON };
    }
    const printed = trees.map((operand, position) => {
      // A choice on one side takes its label from the other.
      const other = trees.length === 2 ? this.declared(trees[1 - position]) : undefined;
      return this.print(operand, other ?? expected);
    });
    return inForm(name, printed, lang);
  }

  /** @type {(declared: Declared, name: string) => string} */
  label(declared, name) {
    const builtIn = own(BUILT_IN_LABELS, name);
    return builtIn && !declared?.label ? phrase(builtIn, this.lang) : this.display.label(declared, name);
  }

  /**
   * A string in a tree is a choice, an entry or a unit.
   * @type {(word: string, expected: Declared) => string}
   */
  word(word, expected) {
    const options = optionsOf(itemType(expected) ?? expected);
    if (!options.some((option) => option.id === word)) {
      if (this.store.has(word)) return this.display.nameOf(word);
      if (own(this.store.units, word)) return this.display.unit(word, null);
    }
    return this.display.option(word, options);
  }

  /** @type {(holder: Tree, key: Tree, declared: Declared) => string} */
  get(holder, key, declared) {
    if (typeof holder === "string")
      return this.display.value(this.store.field(holder, String(key)), declared);
    const outer = this.declared(holder);
    const keys = outer?.type === "map" ? outer.keys : undefined;
    const part = typeof key === "string" && !keys ? this.label(declared, key) : this.part(key, ATOM, keys);
    return isName(holder, "this") || isName(holder, LAST_TIME)
      ? part
      : `${this.part(holder, ATOM)} › ${part}`;
  }

  /**
   * Values by name, in brackets. One that is passed on under its own name or label goes unsaid.
   * @type {(given: Parts, names: Names) => string}
   */
  given(given, names) {
    const said = Object.entries(given).flatMap(([name, tree]) => {
      const [label, value] = [this.label(own(names, name), name), this.part(tree, SUM, own(names, name))];
      const sameName =
        Array.isArray(tree) && tree[0] === "name" && tree[1].toLowerCase() === name.toLowerCase();
      return sameName || value === label ? [] : [`${label} = ${value}`];
    });
    return said.length ? `(${said.join(", ")})` : "";
  }

  /** @type {(tree: Extract<Branch, ["repeat", ...unknown[]]>) => string} */
  repeat([, ruleId, given, atMost, last, next, until]) {
    const names = namesOf(this.store.rule(ruleId));
    const inside = new Printer(this.display, { ...this.names, [last]: { type: "record", fields: names } });
    const once = this.part(["call", ruleId, given]);
    let what = phrase("times-at-most", this.lang, { what: once, times: figure(this, atMost) });
    if (until !== false) what = phrase("until", this.lang, { what, test: inside.part(until) });
    const inputs = inside.given(changedInputs(next), names);
    return inputs ? phrase("and-again", this.lang, { what, inputs }) : what;
  }

  /** @type {(loop: Loop, isCounted?: boolean) => string} */
  loop([, name, items, results], isCounted = false) {
    const item = loopItem(this.display, name, this.declared(items), this.names);
    const inside = new Printer(this.display, { ...this.names, [name]: { ...item, symbol: { en: name } } });
    const { test, value } = loopParts(results);
    const over = { item: name, items: this.part(items, ATOM) };
    if (isCounted) return phrase("how-many", this.lang, { ...over, test: inside.part(test ?? true) });
    const text = isName(value, name)
      ? phrase("each", this.lang, over)
      : phrase("for-each", this.lang, { ...over, value: inside.part(value) });
    return test === undefined ? text : `${text} ${phrase("where", this.lang, { test: inside.part(test) })}`;
  }
}
