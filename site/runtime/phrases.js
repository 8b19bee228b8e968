// The runtime's own words, shared with the Python runtime.
import ofRules from "../../compiler/sortilege/runtime/phrases.json" with { type: "json" };
import ofScenes from "../../compiler/sortilege/runtime/scene/phrases.json" with { type: "json" };
import { objectOf } from "./objects.js";
import { fill, translate } from "./texts.js";

/** @import { Translations } from "./types.js" */

const phrases = { ...ofRules, ...ofScenes };

/** @typedef {keyof typeof phrases} PhraseKey */

/**
 * What fills a phrase. A detail that has translations is given in the phrase's language.
 * @typedef {{readonly [name: string]: string | number | string[] | Translations | null | undefined}} Details
 */

/** @type {(key: PhraseKey, lang: string, details?: Details) => string} */
export function phrase(key, lang, details = {}) {
  const words = objectOf(details, (detail) =>
    Array.isArray(detail)
      ? detail.join(", ")
      : detail && typeof detail === "object"
        ? translate(detail, lang)
        : detail,
  );
  return fill(phrases[key], lang, words);
}
