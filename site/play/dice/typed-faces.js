// Reads the faces that a reader has typed. What a word means depends on its die, so they are read as the roll asks.
/** @import { DiceAsked } from "../../runtime/sortilege.mjs" */
import { folded } from "../../shared/spelling.js";

/** @typedef {DiceAsked & {sides: number}} WantedDie */

// On these dice, the highest face is printed as 0 or 00.
const SIDES_WITH_ZERO = [10, 100];
// A phone's number pad has no space, but has a point. Names of faces may hold a point or a plus.
const BETWEEN_NUMBERS = /[\s,;.+]+/;
const BETWEEN_NAMES = /[\s,;]+/;

/** The roll asks for a die, and `typed` is not one of its faces. It is empty if nothing more was typed. */
export class NoFace extends Error {
  /**
   * @param {WantedDie} die
   * @param {string} typed
   */
  constructor(die, typed) {
    super(`no face for a die of ${die.sides} sides`);
    this.die = die;
    this.typed = typed;
  }
}

/** @param {string} text */
const plain = (text) =>
  folded(text)
    .replaceAll("−", "-")
    .replace(/^\+(?=\d)/, "");

/**
 * The face's position from 1, as the runtime takes it, or 0 if the die has no such face.
 * @param {string} typed
 * @param {WantedDie} die
 */
function positionOf(typed, { sides, faces }) {
  if (faces) return faces.findIndex((name) => plain(name) === plain(typed)) + 1;
  if (/^0+$/.test(typed) && SIDES_WITH_ZERO.includes(sides)) return sides;
  return /^\d+$/.test(typed) && Number(typed) <= sides ? Number(typed) : 0;
}

export class TypedFaces {
  #rest;
  /** How many faces have been read. */
  count = 0;

  /** @param {string} text */
  constructor(text) {
    this.#rest = text;
  }

  hasMore() {
    return this.#rest.split(BETWEEN_NUMBERS).some(Boolean);
  }

  /**
   * A face's name may hold spaces, so the longest name that fits wins.
   * @param {string[] | null} faces
   */
  #nextWord(faces) {
    const separator = faces ? BETWEEN_NAMES : BETWEEN_NUMBERS;
    const first = this.#rest.split(separator).find(Boolean) ?? "";
    const text = this.#rest.slice(this.#rest.indexOf(first));
    const named = (faces ?? []).filter(
      (name) => text.startsWith(name) && !/^[^\s,;]/.test(text.slice(name.length)),
    );
    const word = named.sort((one, other) => other.length - one.length).at(0) ?? first;
    this.#rest = text.slice(word.length);
    return word;
  }

  /** @type {(sides: number, asked: DiceAsked) => number} */
  next = (sides, asked) => {
    const die = { sides, ...asked };
    const word = this.#nextWord(die.faces);
    const position = positionOf(word, die);
    if (!position) throw new NoFace(die, word);
    this.count += 1;
    return position;
  };
}
