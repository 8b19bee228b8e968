// The words for one operation in a trace, from the words for its operands.
import { partType } from "./declared.js";
import { Display } from "./display.js";
import { explanation, TracedStep } from "./explanation.js";
import { inForm, LOOSE, PRODUCT, within } from "./forms.js";
import { TRACE_LETTERS } from "./limits.js";
import { isNumber } from "./numbers.js";
import { OPERATIONS } from "./operations.js";
import { phrase } from "./phrases.js";
import { asNumber, asRecord, equal, measure, recordOf } from "./values.js";

/**
 * @import { Declared } from "./declared.js"
 * @import { Explanation } from "./explanation.js"
 * @import { OperationName } from "./operations.js"
 * @import { Details, PhraseKey } from "./phrases.js"
 * @import { TableEntry } from "./types.js"
 * @import { Record, Value } from "./values.js"
 */

/** @typedef {{sides: number, face: string}} ShownDie */
/** @typedef {"+" | "-" | "*" | "/"} Arithmetic */
/** @typedef {"==" | "!=" | "<" | "<=" | ">" | ">=" | "in"} Comparison */

/**
 * Whether it shows dice, or quotes a line that does.
 * @type {(operand: Explanation) => boolean | undefined}
 */
const isRolled = ({ dice, source }) => dice || (source instanceof TracedStep && source.result.dice);

/** @type {(...operands: Explanation[]) => boolean} */
const anyDice = (...operands) => operands.some((operand) => operand.dice);

export class Wording extends Display {
  lettersLeft = TRACE_LETTERS;

  /** @type {(value: Value, declared?: Declared) => string} */
  value(value, declared) {
    if (this.lettersLeft < 0 && value !== null && typeof value !== "boolean" && !isNumber(value)) return "…";
    const shown = super.value(value, declared);
    this.lettersLeft -= 4 + shown.length;
    return shown;
  }

  /** @type {(key: PhraseKey, details?: Details) => string} */
  say(key, details) {
    return phrase(key, this.lang, details);
  }

  /** @type {(value: Value, declared?: Declared) => Explanation} */
  bare(value, declared) {
    return explanation(value, this.value(value, declared), { bare: true });
  }

  /** @type {(value: Value, declared: Declared, label: string) => Explanation} */
  named(value, declared, label) {
    const shown = this.value(value, declared);
    if (typeof value === "boolean") return explanation(value, this.say("part", { label, value: shown }));
    return explanation(value, isNumber(value) ? `${label} ${this.number(value)}` : shown);
  }

  /**
   * A calculation, then what it comes to.
   * @type {(result: Explanation, declared?: Declared) => string}
   */
  withResult(result, declared) {
    if (!result.worked) return result.text;
    const shown = this.value(result.value, declared);
    return result.text === shown ? shown : `${result.text} = ${shown}`;
  }

  /** @type {(name: OperationName, value: Value, operands: Explanation[]) => Explanation} */
  calculation(name, value, operands) {
    // A rounding or a bound that changes nothing goes unsaid.
    const varying = operands.length === 1 ? operands : operands.filter((operand) => !operand.bare);
    if (OPERATIONS[name].trace === "if-changed" && varying.length === 1 && equal(varying[0].value, value)) {
      return { ...varying[0], reason: "" };
    }
    return { value, ...inForm(name, operands, this.lang), worked: true, dice: anyDice(...operands) };
  }

  /** @type {(sign: Arithmetic, value: Value, left: Explanation, right: Explanation) => Explanation} */
  arithmetic(sign, value, left, right) {
    // Modifiers that do not apply would bury those that do. Dice always show.
    const neutral = sign === "+" || sign === "-" ? 0 : 1;
    if (!isRolled(right) && right.value === neutral) return { ...left, reason: "" };
    if (sign === "+" && !isRolled(left) && left.value === 0) return { ...right, reason: "" };
    return this.calculation(sign, value, [left, right]);
  }

  /** @type {(sign: Comparison, value: Value, left: Explanation, right: Explanation) => Explanation} */
  comparison(sign, value, left, right) {
    const key = sign === "!=" ? "==" : sign === "in" ? "among" : sign;
    const holds = sign === "!=" ? !value : value;
    const first = left.worked
      ? this.say("which", { left: left.text, value: this.value(left.value) })
      : left.text;
    const text = this.say(holds ? key : `not ${key}`, { left: first, right: this.withResult(right) });
    return explanation(value, text, { binding: LOOSE, fact: true, dice: anyDice(left, right) });
  }

  /**
   * Only the facts that decide it, and those that show dice. `second` is null if it was not reached.
   * @type {(word: "and" | "or", first: Explanation, second: Explanation | null) => Explanation}
   */
  logic(word, first, second) {
    const secondDecides = second?.value === (word === "or");
    const sides = second ? [first, second] : [first];
    const facts = sides.filter((side) => side.dice || !(side.bare || (secondDecides && side === first)));
    const { value } = second ?? first;
    if (!facts.length) return this.bare(value);
    const text = facts.map((fact) => fact.text).join(` ${this.say("and")} `);
    return explanation(value, text, { binding: LOOSE, fact: true, dice: anyDice(...facts) });
  }

  /** @type {(amount: Explanation, unit: string, declared: Declared) => Explanation} */
  measured(amount, unit, declared) {
    const value = measure(amount.value, unit);
    if (amount.value === null || amount.bare) return this.bare(value, declared);
    const text = `${within(amount, PRODUCT)} ${this.unit(unit, asNumber(amount.value))}`;
    return explanation(value, text, {
      binding: LOOSE,
      worked: amount.worked || amount.dice,
      dice: amount.dice,
    });
  }

  /** @type {(kept: string[], dropped: string[]) => string} */
  keptAndDropped(kept, dropped) {
    if (!dropped.length) return kept.join(", ") || this.say("none");
    /** @type {(key: "kept" | "dropped", faces: string[]) => string} */
    const group = (key, faces) => this.say(key, { faces: faces.join(", ") });
    return [kept.length && group("kept", kept), group("dropped", dropped)]
      .filter(Boolean)
      .join(this.say("semicolon"));
  }

  /**
   * Each part with its working. `formulas` is the map that they come from, whose labels win.
   * @type {(parts: Map<string, Explanation>, declared: Declared, formulas?: Record) => Explanation}
   */
  workedRecord(parts, declared, formulas) {
    const texts = Array.from(parts, ([name, part]) => {
      const label = this.partLabel(declared, name, formulas?.part(name));
      return this.say("part", { label, value: this.withResult(part, partType(declared, name)) });
    });
    const values = recordOf(parts, (part) => part.value);
    return explanation(values, texts.join(this.say("semicolon")), {
      fact: true,
      dice: anyDice(...parts.values()),
    });
  }

  /**
   * `tries` holds, for each one, whether it succeeded and the dice that it threw.
   * @type {(tries: {value: Value, dice: ShownDie[]}[]) => Explanation}
   */
  counted(tries) {
    const count = tries.filter(({ value }) => value).length;
    const rolled = tries.filter(({ dice }) => dice.length);
    const shown = rolled.map(({ value, dice }) => {
      const faces = dice.map((die) => die.face).join("+");
      return value ? `[${faces}]` : faces;
    });
    const text = this.say("counted", { count, tries: tries.length });
    const dice = shown.length > 0;
    return explanation(count, dice ? `${text} (${shown.join(", ")})` : text, { dice, fact: true });
  }

  /**
   * Dice of one size in a row go together: `3d6: 1, 4, 4`.
   * @type {(dice: ShownDie[]) => string}
   */
  thrown(dice) {
    /** @type {{sides: number, faces: string[]}[]} */
    const runs = [];
    for (const { sides, face } of dice) {
      const last = runs.at(-1);
      if (last?.sides === sides) last.faces.push(face);
      else runs.push({ sides, faces: [face] });
    }
    const parts = runs.map(({ sides, faces }) => ({
      label: `${faces.length}d${sides}`,
      value: faces.join(", "),
    }));
    return parts.map((part) => this.say("part", part)).join(this.say("semicolon"));
  }

  /**
   * Which row of a table was read.
   * @type {(table: TableEntry, row: Record | null, key: Explanation) => string}
   */
  row(table, row, key) {
    const found = row ? this.rowName(table, row) : this.say("no-row");
    const value = key.dice || key.worked ? `${this.withResult(key)}, ${found}` : found;
    return this.say("part", { label: this.text(table.name), value });
  }

  /** @type {(table: TableEntry, row: Record) => string} */
  rowName(table, row) {
    if (table.by === "key") return this.say("row", { row: this.value(row.part("key"), table.columns.key) });
    if (table.by === "roll")
      return this.say("row", { row: [...new Set(asRecord(row.get("roll")).values())].join("–") });
    const top = row.part("up_to");
    return top === null ? this.say("last-row") : this.say("up-to", { top: this.number(asNumber(top)) });
  }
}
