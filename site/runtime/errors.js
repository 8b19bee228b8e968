// What running a rule can throw. Each error words itself in the language that was asked for.
import { phrase } from "./phrases.js";

/** @import { Details, PhraseKey } from "./phrases.js" */

/** @type {(names: Details[string]) => string[]} */
const listed = (names) => (names ? String(names).split(", ") : []);

export class WordedError extends Error {
  /**
   * @param {PhraseKey} code
   * @param {Details} [details]
   */
  constructor(code, details = {}) {
    super(phrase(code, "en", details));
    this.name = new.target.name;
    this.code = code;
    this.details = details;
    /** @type {string | null} */
    this.step = null;
    this.nearest = details.nearest ? String(details.nearest) : null;
    this.matches = listed(details.matches);
    this.missing = listed(code === "missing-input" ? details.names : null);
    this.limit = typeof details.limit === "number" ? details.limit : null;
    this.inLanguage("en");
  }

  /** @param {string} lang */
  inLanguage(lang) {
    const { step, details, nearest } = this;
    let text = phrase(this.code, lang, details);
    if (nearest) text = phrase("with-nearest", lang, { text, nearest });
    this.message = step ? phrase("in-step", lang, { step, text }) : text;
    return this;
  }
}

/** The rule does not apply to these inputs, or one of them is out of its stated range. */
export class Refused extends WordedError {
  get id() {
    return String(this.details.id ?? "out-of-range");
  }
}

// sortilege.d.mts says what each of these means.
export class RuleError extends WordedError {}
export class InputError extends WordedError {}
export class UnknownEntry extends WordedError {}
export class RegistryError extends WordedError {}

/**
 * Do `work`, and name the step in an error that does not name one yet.
 * @type {<Result>(rule: {id: string}, step: string, work: () => Result) => Result}
 */
export function inStep(rule, step, work) {
  try {
    return work();
  } catch (error) {
    // The steps of a table's roll and of typed dice are ours, and mean nothing to the caller.
    if (error instanceof RuleError && rule.id.includes("/rule/")) error.step ??= `${rule.id}.${step}`;
    throw error;
  }
}
