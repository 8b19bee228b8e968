// The work that one question may still do. It is counted, not timed, so that every machine answers alike.
import { RuleError } from "./errors.js";
import { Fraction } from "./numbers.js";
import { Record, Text } from "./values.js";

/**
 * @import { PhraseKey } from "./phrases.js"
 * @import { Value } from "./values.js"
 */

const FRACTION_COST = 8;
const LETTERS_PER_UNIT = 64;

export class Budget {
  /**
   * @param {number} limit
   * @param {PhraseKey} code The error for going past the limit.
   */
  constructor(limit, code) {
    this.limit = limit;
    this.workLeft = limit;
    this.code = code;
  }

  /** @param {number} work */
  spend(work) {
    this.workLeft -= work;
    if (this.workLeft < 0) throw new RuleError(this.code, { limit: this.limit });
  }

  /**
   * Fractions are slow. A roll is too short for that to matter, so only the odds pay more for them.
   * @type {(count: number) => void}
   */
  payForFractions(_count) {}

  /**
   * Pay for going through a value. A list may hold one list many times, so it pays as it goes.
   * @type {(value: Value, times?: number) => void}
   */
  weigh(value, times = 1) {
    if (typeof value === "string") this.spend(times * Math.floor(value.length / LETTERS_PER_UNIT));
    else if (value instanceof Fraction) {
      this.spend(times * FRACTION_COST);
      this.payForFractions(times);
    } else if (value instanceof Text) this.weigh(Object.values(value.translations), times);
    else if (Array.isArray(value) || value instanceof Record) {
      this.spend(times * (1 + (Array.isArray(value) ? value.length : value.size)));
      for (const part of value.values()) this.weigh(part, times);
    }
  }
}
