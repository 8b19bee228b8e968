// The public library. Its types and their meaning are in sortilege.d.mts.
import { InputError as BadInput, RegistryError as BadRegistry, RuleError as BadRule, UnknownEntry as BadName } from "./errors.js";
import { machineFor, publicMethods } from "./registry.js";

export const InputError = BadInput;
export const RegistryError = BadRegistry;
export const RuleError = BadRule;
export const UnknownEntry = BadName;

export function load(json) {
  return publicMethods(machineFor(json));
}
