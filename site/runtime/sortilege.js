// The public library. sortilege.d.mts says what it means, and each export here is checked against that file.
import {
  InputError as OwnInputError,
  RegistryError as OwnRegistryError,
  RuleError as OwnRuleError,
  UnknownEntry as OwnUnknownEntry,
} from "./errors.js";
import { evaluatorFor, publicMethods } from "./registry.js";

/** @import * as Public from "./sortilege.mjs" */

/**
 * Callers catch these errors and never make one, so only the instances have to fit.
 * @template Instance
 * @typedef {new (...details: never) => Instance} ErrorClass
 */

/** @type {ErrorClass<Public.InputError>} */
export const InputError = OwnInputError;
/** @type {ErrorClass<Public.RegistryError>} */
export const RegistryError = OwnRegistryError;
/** @type {ErrorClass<Public.RuleError>} */
export const RuleError = OwnRuleError;
/** @type {ErrorClass<Public.UnknownEntry>} */
export const UnknownEntry = OwnUnknownEntry;

/** @type {typeof Public.load} */
export function load(json) {
  return publicMethods(evaluatorFor(json));
}
