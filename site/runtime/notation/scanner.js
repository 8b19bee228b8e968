// A place in the text of some dice, and the limits on that text.
import { RuleError, UnknownEntry } from "../errors.js";

// The same as for a pack's formulas.
const LENGTH = 4000;
const DEPTH = 64;

const tooLong = () => new RuleError("notation-too-long", { limit: LENGTH, depth: DEPTH });

export class Scanner {
  /** @param {string} text */
  constructor(text) {
    if (text.length > LENGTH) throw tooLong();
    this.text = text;
    this.at = 0;
    this.depth = 0;
  }

  /**
   * What matches here, with no space before it. An empty text means that nothing does.
   * @type {(pattern: RegExp) => string}
   */
  sees(pattern) {
    const sticky = new RegExp(pattern, "y");
    sticky.lastIndex = this.at;
    return sticky.exec(this.text)?.[0] ?? "";
  }

  /** @type {(pattern: RegExp) => string} */
  touching(pattern) {
    const found = this.sees(pattern);
    this.at += found.length;
    return found;
  }

  /** @type {(pattern: RegExp) => string} */
  take(pattern) {
    return this.touching(new RegExp(`\\s*(?:${pattern.source})`)).trimStart();
  }

  /** @type {(pattern: RegExp) => string} */
  expect(pattern) {
    const taken = this.take(pattern);
    if (!taken) throw this.unreadable(this.at);
    return taken;
  }

  /** @type {(start: number) => UnknownEntry} */
  unreadable(start) {
    const rest = this.text.slice(start).trimStart();
    return new UnknownEntry(rest ? "bad-notation" : "unfinished-notation", { name: this.text, rest });
  }

  deeper() {
    if (++this.depth > DEPTH) throw tooLong();
  }
}
