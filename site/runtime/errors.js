// What running a rule can throw. Each error words itself in the language that was asked for.
import { phrase } from "./phrases.js";

function worded(code, details, step, lang) {
  let text = phrase(code, lang, details);
  if (details.nearest) text = phrase("with-nearest", lang, { text, nearest: details.nearest });
  return step ? phrase("in-step", lang, { step, text }) : text;
}

export class WordedError extends Error {
  constructor(code, details = {}) {
    super(worded(code, details, null, "en"));
    this.name = new.target.name;
    this.code = code;
    this.details = details;
    this.step = null;
  }

  inLanguage(lang) {
    this.message = worded(this.code, this.details, this.step, lang);
    return this;
  }
}

export class Refused extends WordedError {
  get id() {
    return this.details.id ?? "out-of-range";
  }
}

export class RuleError extends WordedError {}
export class InputError extends WordedError {}
export class UnknownEntry extends WordedError {}
export class RegistryError extends WordedError {}

/** Do `work`, and name the step in an error that does not name one yet. */
export function blaming(rule, step, work) {
  try {
    return work();
  } catch (error) {
    if (error instanceof RuleError) error.step ??= `${rule.id}.${step}`;
    throw error;
  }
}
