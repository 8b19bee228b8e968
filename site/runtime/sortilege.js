// The public library. sortilege.d.mts says what it means, and each export here is checked against that file.
import { renderCard } from "./cards.js";
import { describeEntry, describePacks } from "./describe.js";
import {
  InputError as OwnInputError,
  RegistryError as OwnRegistryError,
  RuleError as OwnRuleError,
  UnknownEntry as OwnUnknownEntry,
  WordedError,
} from "./errors.js";
import { evaluatorFor, publicMethods, rolling, solving, withRule, withWordedErrors } from "./registry.js";
import { openScene } from "./scene/scene.js";
import { Search } from "./search.js";

/** @import * as Public from "./sortilege.mjs" */

/**
 * Callers catch these errors and never make one, so only the instances have to fit.
 * @template Instance
 * @typedef {new (...details: never) => Instance} ErrorClass
 */

/** @type {ErrorClass<Public.Error>} */
// biome-ignore lint/suspicious/noShadowRestrictedNames: the Python library gives its base error the same name.
export const Error = WordedError;
/** @type {ErrorClass<Public.InputError>} */
export const InputError = OwnInputError;
/** @type {ErrorClass<Public.RegistryError>} */
export const RegistryError = OwnRegistryError;
/** @type {ErrorClass<Public.RuleError>} */
export const RuleError = OwnRuleError;
/** @type {ErrorClass<Public.UnknownEntry>} */
export const UnknownEntry = OwnUnknownEntry;

const SEARCH_RESULTS = 25;

/** @type {typeof Public.load} */
export function load(json) {
  const evaluator = evaluatorFor(json);
  const { store } = evaluator;
  const names = new Search(store);
  return {
    ...publicMethods(evaluator),
    packs: describePacks(store),

    scene: (saved, { lang } = {}) => openScene(evaluator, saved, lang ? { lang: store.language(lang) } : {}),

    search: (query, { kind, pack, lang, limit = SEARCH_RESULTS } = {}) =>
      withWordedErrors({ lang }, () =>
        names
          .bestFirst(String(query), store.select(kind, pack))
          .slice(0, Math.max(limit, 0))
          .map((id) => describeEntry(store, id, store.language(lang, id))),
      ),

    render: (name, { format = "markdown", variables, lang } = {}) =>
      withWordedErrors({ lang }, () => {
        const id = store.find(String(name));
        return renderCard(evaluator, id, format, variables ?? {}, store.language(lang, id));
      }),
  };
}

const noPack = evaluatorFor({ format: 1, languages: ["en"], packs: {}, units: {}, entries: {} });

/** @type {typeof Public.roll} */
export function roll(dice, options) {
  return withRule(noPack, { name: dice, lang: options?.lang }, rolling(noPack, options));
}

/** @type {typeof Public.odds} */
export function odds(dice, options) {
  return withRule(noPack, { name: dice, lang: options?.lang }, solving(noPack));
}
