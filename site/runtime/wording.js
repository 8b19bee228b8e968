// The words for one operation, from the words for its operands.
//
// A `told` is { value, text, binding } and these flags: `worked`, a calculation, which wants "= value" after
// it; `fact`, what decides a yes or a no; `dice`, a text that shows faces; `bare`, only the value.
// `reason` says why an `if` chose a bare value, and `source` is the line that a passed-on value comes from.
import { poolTotal } from "./dice.js";
import { ATOM, BINDING, Display, LOOSE, SIGNS, bracket } from "./display.js";
import { TRACE_LETTERS } from "./limits.js";
import { isNumber } from "./numbers.js";
import { phrase } from "./phrases.js";
import { equal } from "./values.js";

export const told = (value, text, more = {}) => ({ value, text, binding: ATOM, ...more });
const within = (operand, needed) => bracket(operand.text, operand.binding, needed);
const rolled = (operand) => operand.dice || operand.source?.told?.dice;
const anyDice = (...operands) => operands.some((it) => it.dice);

export class Wording extends Display {
  room = TRACE_LETTERS;

  value(value, declared) {
    if (this.room < 0 && value !== null && typeof value !== "boolean" && !isNumber(value)) return "…";
    const shown = super.value(value, declared);
    this.room -= 4 + shown.length;
    return shown;
  }

  say(key, details) {
    return phrase(key, this.lang, details);
  }

  bare(value, declared) {
    return told(value, this.value(value, declared), { bare: true });
  }

  named(value, declared, label) {
    const shown = this.value(value, declared);
    if (typeof value === "boolean") return told(value, this.say("part", { label, value: shown }));
    return told(value, isNumber(value) ? `${label} ${shown}` : shown);
  }

  /** A calculation with its result. */
  settled(it, declared = {}) {
    const shown = this.value(it.value, declared);
    return it.worked && it.text !== shown ? `${it.text} = ${shown}` : it.text;
  }

  arithmetic(sign, value, left, right) {
    // Modifiers that do not apply would bury those that do. Dice always show.
    if (!rolled(right) && right.value === (sign === "+" || sign === "-" ? 0 : 1)) return { ...left, reason: "" };
    if (sign === "+" && !rolled(left) && left.value === 0) return { ...right, reason: "" };
    const binding = BINDING[sign];
    const text = `${within(left, binding)} ${SIGNS[sign] ?? sign} ${within(right, binding + 1)}`;
    return told(value, text, { binding, worked: true, dice: anyDice(left, right) });
  }

  comparison(sign, value, left, right) {
    const [holds, key] = sign === "!=" ? [!value, "=="] : [value, sign === "in" ? "among" : sign];
    const first = left.worked ? this.say("which", { left: left.text, value: this.value(left.value) }) : left.text;
    const text = this.say(holds ? key : `not ${key}`, { left: first, right: this.settled(right) });
    return told(value, text, { binding: LOOSE, fact: true, dice: anyDice(left, right) });
  }

  /** Only the facts that decide it, and those that show dice. `second` is null if it was not reached. */
  logic(word, first, second) {
    const decides = second?.value === (word === "or");
    const facts = [first, second].filter((it) => it && (it.dice || !(it.bare || (decides && it === first))));
    const value = (second ?? first).value;
    if (!facts.length) return this.bare(value);
    const text = facts.map((it) => it.text).join(` ${this.say("and")} `);
    return told(value, text, { binding: LOOSE, fact: true, dice: anyDice(...facts) });
  }

  applied(name, value, operands, declared) {
    const [first, more] = [operands[0], { worked: true, dice: anyDice(...operands) }];
    if (name === "measure") {
      if (first.value === null || first.bare) return this.bare(value, declared);
      const text = `${within(first, BINDING["*"])} ${this.unit(value.get("unit"), first.value)}`;
      return told(value, text, { ...more, binding: LOOSE, worked: first.worked || first.dice });
    }
    if (name === "negate") return told(value, `-${within(first, ATOM)}`, { ...more, binding: BINDING["*"] });
    // A rounding or a bound that changes nothing goes unsaid.
    const open = name === "min" || name === "max" ? operands.filter((it) => !it.bare) : operands;
    if (open.length === 1 && equal(open[0].value, value)) return { ...open[0], reason: "" };
    if (["floor", "ceil", "round"].includes(name)) {
      return told(value, this.say(name, { value: first.text }), { ...more, binding: LOOSE });
    }
    return told(value, `${name}(${operands.map((it) => within(it, 1)).join(", ")})`, more);
  }

  pool(faces, count, sides, mode = "", kept = "") {
    if (!faces.length) return told(0, `${count}d${sides} (0)`);
    const text = `${count}d${sides}${mode}${kept} (${faces.join(", ")})`;
    return told(poolTotal(faces, mode, kept), text, { worked: faces.length > 1, dice: true });
  }

  /** `tries` holds, for each one, whether it succeeded and the dice that it threw. */
  counted(tries) {
    const count = tries.filter(([success]) => success).length;
    const shown = tries.filter(([, dice]) => dice.length).map(([success, dice]) => {
      const faces = dice.map((die) => die.face).join("+");
      return success ? `[${faces}]` : faces;
    });
    const text = this.say("counted", { count, tries: tries.length });
    return told(count, shown.length ? `${text} (${shown.join(", ")})` : text, { dice: shown.length > 0, fact: true });
  }

  /** Dice of one size in a row go together: `3d6: 1, 4, 4`. */
  thrown(dice) {
    const runs = [];
    for (const { sides, face } of dice) {
      if (runs.at(-1)?.sides !== sides) runs.push({ sides, faces: [] });
      runs.at(-1).faces.push(face);
    }
    return runs.map((it) => this.say("part", { label: `${it.faces.length}d${it.sides}`, value: it.faces.join(", ") })).join("; ");
  }

  /** Which row of a table was read. */
  row(table, row, key) {
    let found = this.say("no-row");
    if (row && table.by === "key") found = this.say("row", { row: this.value(row.get("key"), table.columns.key) });
    else if (row && table.by === "roll") found = this.say("row", { row: [...new Set(row.get("roll").values())].join("–") });
    else if (row) found = row.get("up_to") === null ? this.say("last-row") : this.say("up-to", { top: this.number(row.get("up_to")) });
    const value = key.dice || key.worked ? `${this.settled(key)}, ${found}` : found;
    return this.say("part", { label: this.text(table.name), value });
  }
}
