import { spoken } from "../shared/words.js";
import words from "./words.json" with { type: "json" };

const plurals = new Intl.PluralRules(spoken);

/** One of our phrases. Where it lists two forms, `count` chooses between them. */
export function say(key, details = {}) {
  const forms = words[key][spoken];
  const form = Array.isArray(forms) ? forms[plurals.select(details.count) === "one" ? 0 : 1] : forms;
  return form.replace(/\{(\w+)\}/g, (_, name) => details[name]);
}

export function decimal(number, places) {
  return number.toLocaleString(spoken, { maximumFractionDigits: places });
}

export function sentence(text) {
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.!?…]$/.test(text) ? "" : ".");
}
