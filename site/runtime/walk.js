// The one way through a stored value. Its declaration says what each part is, and its keys never do.
import { isObject, own } from "./objects.js";

/** @import { Declaration, Stored } from "./types.js" */

/**
 * Marks the end of a `switch` that must handle every case. The type checker fails if one can reach it.
 * @param {never} value
 * @returns {never}
 */
export function unreachable(value) {
  throw new TypeError(`no case for ${JSON.stringify(value)}`);
}

/**
 * A value, then each value inside it. A map's keys are values too. What is absent is passed over.
 * So is the inside of a value with the wrong shape, since a reader's saved character is not checked yet.
 * @param {Stored} value
 * @param {Declaration} declared
 * @param {string | number} [key] The name, key or position of the value in what holds it.
 * @returns {Generator<{key?: string | number, value: Stored, declared: Declaration}>}
 */
export function* walk(value, declared, key) {
  if (value == null) return;
  yield { key, value, declared };
  switch (declared.type) {
    case "list":
      if (!Array.isArray(value)) return;
      for (const [position, item] of value.entries()) yield* walk(item, declared.of, position);
      return;
    case "map":
      if (!isObject(value)) return;
      for (const [name, item] of Object.entries(value)) {
        yield { key, value: name, declared: declared.keys };
        yield* walk(item, declared.of, name);
      }
      return;
    case "record":
      if (!isObject(value)) return;
      for (const [name, field] of Object.entries(declared.fields)) yield* walk(own(value, name), field, name);
      return;
    case "integer":
    case "number":
    case "boolean":
    case "text":
    case "prose":
    case "choice":
    case "ref":
    case "formula":
    case "measure":
    case "nothing":
      return;
    default:
      unreachable(declared);
  }
}

/**
 * Whether the values of this type are stored as formulas.
 * @param {Declaration} declared
 */
export function isFormula(declared) {
  return declared.type === "formula" || (declared.type === "measure" && declared.variables !== undefined);
}

/**
 * The declarations that stand directly inside this one.
 * @param {Declaration} declared
 * @returns {Declaration[]}
 */
export function innerTypes(declared) {
  switch (declared.type) {
    case "list":
      return [declared.of];
    case "map":
      return [declared.keys, declared.of];
    case "record":
      return Object.values(declared.fields);
    case "formula":
    case "measure":
      return Object.values(declared.variables ?? {});
    case "integer":
    case "number":
    case "boolean":
    case "text":
    case "prose":
    case "choice":
    case "ref":
    case "nothing":
      return [];
    default:
      return unreachable(declared);
  }
}
