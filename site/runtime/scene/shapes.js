// Checks a saved scene, and a sheet from a registry file, against `shapes.json`, which Python reads too.
//
// A shape is the name of a test or of another shape, with `?` if null will do; `[item, most items]` for a
// list; or `{"*": item}` for a map. A key that ends in `?` may be left out.
import shapes from "../../../compiler/sortilege/runtime/scene/shapes.json" with { type: "json" };
import { InputError, RegistryError } from "../errors.js";
import { NUMBER } from "../limits.js";
import { isObject, objectOf, own } from "../objects.js";
import { isDeclaration, isProse, isText, isTree } from "../shapes.js";

/** @import { Stored } from "../types.js" */

/** @type {(place: string) => InputError} */
export const damaged = (place) => new InputError("scene-damaged", { place });

/** @type {(value: Stored) => boolean} */
export const isCount = (value) => Number.isInteger(value) && value >= 0 && value <= NUMBER;

/** @type {(value: Stored) => boolean} */
const isNumber = (value) =>
  typeof value === "string"
    ? /^-?[1-9][0-9]{0,15}\/[1-9][0-9]{0,15}$/.test(value)
    : Number.isInteger(value) && Math.abs(value) <= NUMBER;

/** @type {(value: Stored) => boolean} */
const isTime = (value) => isNumber(value) && !String(value).startsWith("-");

/** @type {{[name: string]: (value: Stored) => boolean}} */
const TESTS = {
  declaration: isDeclaration,
  prose: isProse,
  translations: isText,
  tree: isTree,
  any: () => true,
  boolean: (value) => typeof value === "boolean",
  object: isObject,
  text: (value) => typeof value === "string",
  // The two runtimes differ on which other characters are spaces.
  name: (value) => typeof value === "string" && /[^ \t\r\n]/.test(value),
  key: (value) => typeof value === "string" || isCount(value),
  count: isCount,
  number: isNumber,
  time: isTime,
  period: (value) => isTime(value) && value !== 0,
};

/** @type {(value: Stored, written: Stored, place: string) => void} */
export function checkSaved(value, written, place) {
  const isName = typeof written === "string";
  if (isName && value === null && written.endsWith("?")) return;
  const shape = (isName && own(shapes, written)) || written;
  if (Array.isArray(shape) && Array.isArray(value)) {
    if (value.length > shape[1]) throw new InputError("scene-oversized", { place, limit: shape[1] });
    for (const [position, item] of value.entries()) checkSaved(item, shape[0], `${place}[${position + 1}]`);
  } else if (isObject(shape) && isObject(value)) {
    checkParts(value, "*" in shape ? objectOf(value, () => shape["*"]) : shape, place);
  } else if (typeof shape !== "string" || !TESTS[shape.replace("?", "")](value)) {
    throw damaged(place);
  }
}

/** @type {(value: Stored, parts: {[key: string]: Stored}, place: string) => void} */
function checkParts(value, parts, place) {
  for (const [written, shape] of Object.entries(parts)) {
    const key = written.replace(/\?$/, "");
    const inner = place ? `${place}.${key}` : key;
    if (Object.hasOwn(value, key)) checkSaved(value[key], shape, inner);
    else if (key === written) throw damaged(inner);
  }
}

/** @type {(sheet: Stored) => void} */
export function checkSheet(sheet) {
  try {
    checkSaved(sheet, "sheet", "");
  } catch (error) {
    throw error instanceof InputError ? new RegistryError("damaged-registry") : error;
  }
}
