// Where faces come from: a seed, a list, or the caller's own function.
import { Budget } from "./budget.js";
import { RuleError } from "./errors.js";
import { DICE, ROLL_WORK, SIDES } from "./limits.js";
import { asInteger, asWord } from "./values.js";

/**
 * @import { ThrownDie } from "./types.js"
 * @import { Value } from "./values.js"
 */

/**
 * Dice of one size. `keep` is "kh" or "kl" to count only the highest or lowest `kept`, and else "".
 * @typedef {{count: number, sides: number, keep: string, kept: number}} Pool
 */

/**
 * The caller's faces, which are checked as they are used.
 * @typedef {readonly unknown[] | ((sides: number) => unknown)} ForcedDice
 */

/** @type {(operands: Value[]) => Pool} */
export function poolOf([count, sides, keep = "", kept = 0]) {
  return { count: asInteger(count), sides: asInteger(sides), keep: asWord(keep), kept: asInteger(kept) };
}

/** @type {(pool: Pool) => void} */
export function checkPool({ count, sides }) {
  if (count > DICE) throw new RuleError("too-many-dice", { count, limit: DICE });
  if (!(sides >= 1 && sides <= SIDES)) throw new RuleError("bad-sides", { sides, limit: SIDES });
}

/** @type {(pool: Pool, faces: number[]) => number} */
export function poolTotal({ keep, kept }, faces) {
  const bestFirst = () => [...faces].sort((one, other) => (keep === "kh" ? other - one : one - other));
  const counted = keep ? bestFirst().slice(0, Math.max(kept, 0)) : faces;
  return counted.reduce((total, face) => total + face, 0);
}

/** @type {(number: bigint) => bigint} */
const low64 = (number) => BigInt.asUintN(64, number);

/** The dice of one roll, and the work that it may still do. */
export class Roller extends Budget {
  /** @param {{seed?: number, forced?: ForcedDice | null}} source */
  constructor({ seed = 0, forced = null }) {
    super(ROLL_WORK, "roll-too-long");
    this.state = BigInt(seed);
    this.forced = forced;
    /** @type {ThrownDie[]} */
    this.thrown = [];
  }

  /** @type {(pool: Pool) => number[]} */
  throw(pool) {
    const { count, sides } = pool;
    if (count <= 0) return [];
    checkPool(pool);
    this.spend(2 * count);
    const faces = [];
    while (faces.length < count) {
      const face = this.forced === null ? this.randomFace(sides) : this.forcedFace(sides, this.forced);
      faces.push(face);
      this.thrown.push({ sides, face });
    }
    return faces;
  }

  /**
   * The generator is SplitMix64. Its very highest values would favour low faces, so they are drawn again.
   * @type {(sides: number) => number}
   */
  randomFace(sides) {
    const size = BigInt(sides);
    for (;;) {
      this.state = low64(this.state + 0x9e3779b97f4a7c15n);
      let mixed = low64((this.state ^ (this.state >> 30n)) * 0xbf58476d1ce4e5b9n);
      mixed = low64((mixed ^ (mixed >> 27n)) * 0x94d049bb133111ebn);
      mixed ^= mixed >> 31n;
      const face = mixed % size;
      if (mixed - face + size <= 0x10000000000000000n) return Number(face) + 1;
    }
  }

  /** @type {(sides: number, forced: ForcedDice) => number} */
  forcedFace(sides, forced) {
    const given = this.thrown.length;
    if (typeof forced !== "function" && given >= forced.length) {
      throw new RuleError("dice-missing", { given, sides });
    }
    const face = typeof forced === "function" ? forced(sides) : forced[given];
    if (typeof face === "number" && Number.isInteger(face) && face >= 1 && face <= sides) return face;
    throw new RuleError("bad-face", { sides, face: String(face) });
  }
}
