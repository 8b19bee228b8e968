// Dice and arithmetic, read to the very trees that the compiler gives for the same text.
import { RuleError, UnknownEntry } from "../errors.js";
import { literalTree } from "../folding.js";
import { NUMBER } from "../limits.js";
import { exact } from "../numbers.js";
import { operands } from "../trees.js";
import { looksLikeDice, refuseOtherNotations } from "./mistakes.js";
import { Scanner } from "./scanner.js";

/** @import { Branch, Tree } from "../types.js" */

/** @typedef {{tree: Tree, type: "integer" | "number" | "boolean"}} Notation */

/** @type {{[written: string]: "+" | "-" | "*" | "/" | "<" | "<=" | ">" | ">=" | "==" | "!="}} */
const SIGNS = {
  ...{ "+": "+", "-": "-", "*": "*", "×": "*", "·": "*", x: "*", "/": "/", "÷": "/" },
  ...{ "<": "<", "<=": "<=", "≤": "<=", ">": ">", ">=": ">=", "≥": ">=" },
  ...{ "=": "==", "==": "==", "!=": "!=", "≠": "!=" },
};
// The signs of each level of arithmetic, from the loosest.
const LEVELS = [/[-+]/, /[*/×·x÷]/];
const DEFAULT_TIMES = { explode: 9, reroll: 1 };
/** @type {("floor" | "ceil" | "round" | "abs" | "min" | "max")[]} */
const FUNCTIONS = ["floor", "ceil", "round", "abs", "min", "max"];

/** Dice of one kind. `keep` is empty, or holds kh, kl, dh or dl and a number. */
class Dice {
  /**
   * @param {Tree} howMany
   * @param {Branch} die
   * @param {Tree[]} keep
   */
  constructor(howMany, die, keep) {
    this.howMany = howMany;
    this.die = die;
    this.keep = keep;
    this.sides = die[0] === "die" && typeof die[1] === "number" ? die[1] : null;
    this.keepsSome = keep[0] === "kh" || keep[0] === "kl";
  }

  /** @returns {Tree} */
  get tree() {
    const { howMany, die, keep } = this;
    const isPlainKeep = !keep.length || (this.keepsSome && typeof keep[1] === "number");
    if (die[0] === "die" && isPlainKeep) return ["dice", howMany, die[1], ...keep];
    return ["throw", howMany, die, ...keep];
  }
}

/**
 * Null for a text that may be a name. Dice that cannot be read throw an `UnknownEntry`.
 * @type {(written: string) => Notation | null}
 */
export function parseNotation(written) {
  const text = written.trim().toLowerCase().replace(/[−–]/g, "-");
  if (!looksLikeDice(text)) return null;
  const parser = new Parser(text);
  refuseOtherNotations(text);
  return parser.whole();
}

/** @type {(tree: Tree) => boolean} */
function isWhole(tree) {
  if (!Array.isArray(tree) || ["dice", "throw", "floor", "ceil", "round"].includes(tree[0])) return true;
  return tree[0] !== "/" && tree[0] !== "decimal" && operands(tree).every(isWhole);
}

/** @type {(digits: string) => bigint} */
function wholeNumber(digits) {
  if (digits.length > 40 || BigInt(digits) > NUMBER) throw new RuleError("number-too-large");
  return BigInt(digits);
}

class Parser extends Scanner {
  /**
   * The latest dice that were read.
   * @type {{dice: Dice, start: number, end: number} | null}
   */
  latest = null;

  /** @returns {Notation} */
  whole() {
    const tree = this.arithmetic();
    const comparison = this.comparison(tree);
    if (this.at < this.text.length) throw this.unreadable(this.at);
    if (comparison) return { tree: comparison, type: "boolean" };
    return { tree, type: isWhole(tree) ? "integer" : "number" };
  }

  /**
   * Other rollers read `6d6>=5` as the number of dice that show 5 or more, so it is refused.
   * @type {(left: Tree) => Tree}
   */
  comparison(left) {
    const { latest } = this;
    const sign = this.take(/[<>=!]=|[<>=≤≥≠]/);
    if (!sign) return null;
    const [right, touches] = [this.text.slice(this.at), latest?.end === this.at - sign.length];
    const target = this.arithmetic();
    if (latest && touches && SIGNS[sign] !== "!=") {
      const { dice, start, end } = latest;
      const isOneDie = dice.howMany === 1 || (dice.keepsSome && dice.keep[1] === 1);
      const isPastFaces = dice.sides !== null && typeof target === "number" && target > dice.sides;
      const written = this.text.slice(start, end);
      const spelling = `${written} ${sign} ${right.trimStart()}`;
      if (!isOneDie && !isPastFaces)
        throw new UnknownEntry("counting-notation", { found: written + sign + right, spelling });
    }
    return [SIGNS[sign], left, target];
  }

  /** @type {(level?: number) => Tree} */
  arithmetic(level = 0) {
    if (level === LEVELS.length) return this.signed();
    const { depth } = this;
    let tree = this.arithmetic(level + 1);
    for (let sign = this.take(LEVELS[level]); sign; sign = this.take(LEVELS[level])) {
      this.deeper();
      tree = [SIGNS[sign], tree, this.arithmetic(level + 1)];
    }
    this.depth = depth;
    return tree;
  }

  /** @returns {Tree} */
  signed() {
    this.deeper();
    const sign = this.take(/[-+]/);
    const term = sign ? this.signed() : this.term();
    const tree = term instanceof Dice ? term.tree : term;
    this.depth--;
    if (sign !== "-") return tree;
    // Subtracting from zero never gives -0.
    return typeof tree === "number" ? 0 - tree : ["negate", tree];
  }

  /** @returns {Tree | Dice} */
  term() {
    this.touching(/\s+/);
    const start = this.at;
    const word = this.touching(/(?:explode|reroll|floor|ceil|round|abs|min|max)(?=\s*\()/);
    const name = FUNCTIONS.find((known) => known === word);
    if (name) return [name, ...this.operandsOf(name)];
    let dice;
    if (word === "explode" || word === "reroll") {
      dice = this.thrownAgain(word);
    } else {
      const count = this.sees(/d/) ? 1 : this.figure();
      if (!this.touching(/d|\s+d(?=[0-9])/)) return count;
      if (!isWhole(count)) throw this.unreadable(start);
      dice = this.dice(count, start);
    }
    this.latest = { dice, start, end: this.at };
    return dice;
  }

  /**
   * A number, or a calculation in brackets.
   * @returns {Tree}
   */
  figure() {
    if (this.take(/\(/)) {
      const inner = this.arithmetic();
      this.expect(/\)/);
      return inner;
    }
    const found = this.take(/[0-9]+,[0-9]+(?![0-9]*d[0-9(])/);
    const [first, second] = [found.replace(",", "."), found.replace(",", ", ")];
    if (found) throw new UnknownEntry("ambiguous-notation", { found, first, second });
    const [whole, part = ""] = this.expect(/[0-9]+(?:\.[0-9]+)?/).split(".");
    return literalTree(exact(wholeNumber(whole + part), wholeNumber(`1${"0".repeat(part.length)}`)));
  }

  /** @returns {Tree} */
  wholeFigure() {
    const [start, tree] = [this.at, this.figure()];
    if (!isWhole(tree)) throw this.unreadable(start);
    return tree;
  }

  /** @type {(name: string) => Tree[]} */
  operandsOf(name) {
    this.expect(/\(/);
    const trees = [this.arithmetic()];
    if (name === "min" || name === "max") {
      this.expect(/,/);
      do trees.push(this.arithmetic());
      while (this.take(/,/));
    }
    this.expect(/\)/);
    return trees;
  }

  /**
   * What follows the `d`.
   * @type {(count: Tree, start: number) => Dice}
   */
  dice(count, start) {
    const die = this.die();
    let explodes = this.touching(/!!?(?!=)/);
    const mode = this.touching(/k[hl]|d[hl](?=[0-9(])/);
    const keep = mode ? [mode, this.sees(/[0-9(]/) ? this.size() : 1] : [];
    explodes ||= this.touching(/!!?(?!=)/);
    if (mode && explodes === "!") {
      const found = this.text.slice(start, this.at);
      throw new UnknownEntry("foreign-notation", { found, spelling: found.replaceAll("!", "!!") });
    }
    if (explodes && this.sees(/[<>=!]/)) throw this.unreadable(this.at);
    return new Dice(count, explodes ? ["explode", die, null, DEFAULT_TIMES.explode] : die, keep);
  }

  /** @returns {Branch} */
  die() {
    if (this.touching(/%/)) return ["die", 100];
    if (this.touching(/f/)) return ["faces", ["list", -1, 0, 1]];
    if (this.touching(/\[/)) return ["faces", this.listedFaces(null)];
    if (this.sees(/66(?![0-9])/))
      throw new UnknownEntry("ambiguous-notation", {
        found: "d66",
        first: "10 * 1d6 + 1d6",
        second: "d(66)",
      });
    return ["die", this.size()];
  }

  /**
   * The sides of a die, or how many dice are kept: digits, or a calculation in brackets.
   * @returns {Tree}
   */
  size() {
    const digits = this.touching(/[0-9]+/);
    if (digits) return Number(wholeNumber(digits));
    if (!this.sees(/\(/)) throw this.unreadable(this.at);
    return this.wholeFigure();
  }

  /**
   * With `sides`, it must be a face of such a die.
   * @type {(sides: number | null) => number}
   */
  face(sides) {
    const [start, sign, size] = [this.at, this.take(/[-+]/), this.figure()];
    if (typeof size !== "number") throw this.unreadable(start);
    const face = sign === "-" ? 0 - size : size;
    if (sides !== null && !(face >= 1 && face <= sides)) throw this.unreadable(start);
    return face;
  }

  /**
   * What follows the opening bracket.
   * @type {(sides: number | null) => Tree}
   */
  listedFaces(sides) {
    const faces = [this.face(sides)];
    while (this.take(/,/)) faces.push(this.face(sides));
    this.expect(/\]/);
    return ["list", ...faces];
  }

  /** @type {(sides: number | null) => Tree} */
  facesNamed(sides) {
    if (this.take(/\[/)) return this.listedFaces(sides);
    if (!this.take(/range\s*\(/)) return ["list", this.face(sides)];
    const low = this.face(null);
    this.expect(/,/);
    const high = this.face(null);
    this.expect(/\)/);
    return ["range", low, high];
  }

  /** @type {(name: "explode" | "reroll") => Dice} */
  thrownAgain(name) {
    this.expect(/\(/);
    this.deeper();
    const [start, dice] = [this.at, this.term()];
    if (!(dice instanceof Dice)) throw this.unreadable(start);
    /** @type {Map<string, Tree>} */
    const given = new Map();
    while (this.take(/,/)) {
      const [keyStart, key] = [this.at, this.expect(/on|times/)];
      if (given.has(key)) throw this.unreadable(keyStart);
      this.expect(/=/);
      given.set(key, key === "on" ? this.facesNamed(dice.sides) : this.wholeFigure());
    }
    if (name === "reroll" && !given.has("on")) throw this.unreadable(this.at);
    this.expect(/\)/);
    this.depth--;
    const [on, times] = [given.get("on") ?? null, given.get("times") ?? DEFAULT_TIMES[name]];
    return new Dice(dice.howMany, [name, dice.die, on, times], dice.keep);
  }
}
