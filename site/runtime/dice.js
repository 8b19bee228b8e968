// Where faces come from: a seed, a list, or the caller's own function.
import { Budget } from "./budget.js";
import { RuleError } from "./errors.js";
import { DICE, ROLL_WORK, SIDES } from "./limits.js";

const low64 = (number) => BigInt.asUintN(64, number);

export function checkPool(count, sides) {
  if (count > DICE) throw new RuleError("too-many-dice", { count, limit: DICE });
  if (!(sides >= 1 && sides <= SIDES)) throw new RuleError("bad-sides", { sides, limit: SIDES });
}

/** What a pool is worth: all its faces, or the highest or lowest `kept`. */
export function poolTotal(faces, mode, kept) {
  const counted = mode ? [...faces].sort((a, b) => (mode === "kh" ? b - a : a - b)).slice(0, Math.max(kept, 0)) : faces;
  return counted.reduce((total, face) => total + face, 0);
}

/** The dice of one roll, and the work that it may still do. */
export class Cup extends Budget {
  constructor(seed = 0, forced = null) {
    super(ROLL_WORK, "roll-too-long");
    this.state = BigInt(seed);
    this.forced = forced;
    this.thrown = [];
  }

  throw(count, sides) {
    if (count <= 0) return [];
    checkPool(count, sides);
    this.spend(2 * count);
    const faces = [];
    while (faces.length < count) {
      const face = this.forced === null ? this.draw(sides) : this.take(sides);
      faces.push(face);
      this.thrown.push({ sides, face });
    }
    return faces;
  }

  /** SplitMix64. The top values would favour low faces. */
  draw(sides) {
    const size = BigInt(sides);
    for (;;) {
      let mixed = (this.state = low64(this.state + 0x9e3779b97f4a7c15n));
      mixed = low64((mixed ^ (mixed >> 30n)) * 0xbf58476d1ce4e5b9n);
      mixed = low64((mixed ^ (mixed >> 27n)) * 0x94d049bb133111ebn);
      mixed ^= mixed >> 31n;
      const face = mixed % size;
      if (mixed - face + size <= 0x10000000000000000n) return Number(face) + 1;
    }
  }

  take(sides) {
    const [forced, given] = [this.forced, this.thrown.length];
    if (typeof forced !== "function" && given >= forced.length) throw new RuleError("dice-missing", { given, sides });
    const face = typeof forced === "function" ? forced(sides) : forced[given];
    if (!Number.isInteger(face) || face < 1 || face > sides) throw new RuleError("bad-face", { sides, face: String(face) });
    return face;
  }
}
