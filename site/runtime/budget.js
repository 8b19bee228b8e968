// The work that one question may still do. It is counted, not timed, so that every machine answers alike.
import { RuleError } from "./errors.js";
import { Fraction } from "./numbers.js";
import { Record } from "./values.js";

const FRACTION_COST = 8;
const LETTERS_PER_UNIT = 64;

export class Budget {
  constructor(limit, code) {
    this.limit = this.workLeft = limit;
    this.code = code;
  }

  spend(work) {
    this.workLeft -= work;
    if (this.workLeft < 0) throw new RuleError(this.code, { limit: this.limit });
  }

  /** Pay for going through a value. A list may hold one list many times, so it pays as it goes. */
  weigh(value, times = 1) {
    if (typeof value === "string") this.spend(times * Math.floor(value.length / LETTERS_PER_UNIT));
    else if (value instanceof Fraction) this.spend(times * FRACTION_COST);
    else if (Array.isArray(value) || value instanceof Record) {
      this.spend(times * (1 + (value.length ?? value.size)));
      for (const part of value.values()) this.weigh(part, times);
    }
  }
}
