// Where faces come from: a seed, a list, or the caller's own function.
import { Budget } from "./budget.js";
import { itemType } from "./declared.js";
import { RuleError } from "./errors.js";
import { DICE, MEAN_WORK, ROLL_WORK, SIDES, SMALL_MEAN_WORK } from "./limits.js";
import { own } from "./objects.js";
import { asInteger } from "./values.js";

/**
 * @import { Declared } from "./declared.js"
 * @import { Display } from "./display.js"
 * @import { ThrownDie } from "./types.js"
 * @import { List, Value } from "./values.js"
 */

/**
 * `wanted` is how many such dice the rule is sure to throw from here on, this one included.
 * `faces` names the faces of a die that has its own.
 * @typedef {{wanted: number, faces: string[] | null}} Asked
 */

/**
 * The caller's faces, which are checked as they are used.
 * @typedef {readonly unknown[] | ((sides: number, asked: Asked & {purpose: string[]}) => unknown)} ForcedDice
 */

// No player picks from a longer list, and each die of a draw would repeat it.
const MOST_NAMED_FACES = 200;

/** @type {(pool: {count: number, sides: number}) => void} */
export function checkPool({ count, sides }) {
  if (count > DICE) throw new RuleError("too-many-dice", { count, limit: DICE });
  if (!(sides >= 1 && sides <= SIDES)) throw new RuleError("bad-sides", { sides, limit: SIDES });
}

/**
 * How many tries `count` or `pool` makes, given how many were asked for.
 * @type {(asked: Value) => number}
 */
export function checkTries(asked) {
  const count = asInteger(asked);
  checkPool({ count, sides: 1 });
  return Math.max(count, 0);
}

/** @type {(number: bigint) => bigint} */
const low64 = (number) => BigInt.asUintN(64, number);

/**
 * The dice of one roll, and the work that it may still do.
 * A die with listed faces is recorded and forced by the position of its face, from 1. Given a `display`,
 * the roller also keeps the names of those faces, for a player who throws real dice.
 */
export class Roller extends Budget {
  /** @param {{seed?: number, forced?: ForcedDice | null, display?: Display | null}} source */
  constructor({ seed = 0, forced = null, display = null }) {
    super(ROLL_WORK, "roll-too-long");
    this.meanWorkLeft = MEAN_WORK;
    this.state = BigInt(seed);
    this.forced = forced;
    this.display = display;
    /** @type {ThrownDie[]} */
    this.thrown = [];
    /**
     * The steps being taken, the innermost last. That one labels the faces of its dice.
     * @type {Declared[]}
     */
    this.steps = [];
    /**
     * In a scene, the target or the moment that these steps are taken for.
     * @type {((display: Display) => string) | null}
     */
    this.heading = null;
    // How many more times a pool or a count will throw the dice that are being thrown now.
    this.triesLeft = 0;
  }

  /** @type {(faces: List) => string[] | null} */
  namesOf(faces) {
    this.weigh(faces);
    const [{ display }, step] = [this, this.steps.at(-1)];
    if (!display || faces.length > MOST_NAMED_FACES) return null;
    return faces.map((face) => display.value(face, itemType(step) ?? step));
  }

  /** What the next die is for, from the widest to the narrowest. */
  purpose() {
    const { display, heading, steps } = this;
    if (!display) return [];
    // A step that has no label in this language would only show its English name.
    const labels = steps.flatMap((step) => own(step?.label, display.lang) ?? []);
    return heading ? [heading(display), ...labels] : labels;
  }

  /** @type {(count: number, sides: number) => number[]} */
  throw(count, sides) {
    if (count <= 0) return [];
    checkPool({ count, sides });
    this.spend(2 * count);
    const wanted = count * (1 + this.triesLeft);
    return Array.from({ length: count }, (_, done) => this.throwOne(sides, wanted - done, null));
  }

  /** @type {(sides: number, wanted: number, faces: string[] | null) => number} */
  throwOne(sides, wanted, faces) {
    const { forced } = this;
    const face = forced === null ? this.randomFace(sides) : this.forcedFace(sides, { wanted, faces }, forced);
    this.thrown.push(faces ? { sides, face, faces } : { sides, face });
    return face;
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

  /** @type {(sides: number, asked: Asked, forced: ForcedDice) => number} */
  forcedFace(sides, asked, forced) {
    const given = this.thrown.length;
    if (typeof forced !== "function" && given >= forced.length) {
      throw new RuleError("dice-missing", { given, sides, ...asked });
    }
    const face =
      typeof forced === "function" ? forced(sides, { ...asked, purpose: this.purpose() }) : forced[given];
    if (typeof face === "number" && Number.isInteger(face) && face >= 1 && face <= sides) return face;
    throw new RuleError("bad-face", { sides, face: String(face) });
  }
}

/** A roller for formulas that throw no dice and are not the steps of a roll. */
export function noDice(meanWork = SMALL_MEAN_WORK) {
  const roller = new Roller({ forced: [] });
  roller.meanWorkLeft = meanWork;
  return roller;
}
