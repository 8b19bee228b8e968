// What undo needs: only the parts of the state that a step changed, so that a scene grows as its log does.
import { isObject } from "../objects.js";
import { damaged } from "./shapes.js";

/** @import { Stored } from "../types.js" */

/**
 * Put `was` back at `path`, or delete the key if there is no `was`. With `drop`, the path ends at a place in
 * a list, where so many items give way to those of `was`.
 * @typedef {{path: (string | number)[], was?: Stored, drop?: number}} Edit
 */

/** @type {(before: Stored, after: Stored) => boolean} */
export const isSame = (before, after) => editsBack(before, after, []).length === 0;

/** @type {(before: Stored, after: Stored, path: Edit["path"]) => Edit[]} */
export function editsBack(before, after, path) {
  if (Array.isArray(before) && Array.isArray(after)) return listEdits(before, after, path);
  if (!isObject(before) || !isObject(after)) return before === after ? [] : [{ path, was: before }];
  return [...new Set([...Object.keys(before), ...Object.keys(after)])].sort().flatMap((key) => {
    if (!Object.hasOwn(before, key)) return [{ path: [...path, key] }];
    if (!Object.hasOwn(after, key)) return [{ path: [...path, key], was: before[key] }];
    return editsBack(before[key], after[key], [...path, key]);
  });
}

/** @type {(before: Stored[], after: Stored[], path: Edit["path"]) => Edit[]} */
function listEdits(before, after, path) {
  if (before.length === after.length) {
    return before.flatMap((old, position) => editsBack(old, after[position], [...path, position]));
  }
  const shorter = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < shorter && isSame(before[start], after[start])) start++;
  while (start + end < shorter && isSame(before.at(-1 - end), after.at(-1 - end))) end++;
  const was = before.slice(start, before.length - end);
  return [{ path: [...path, start], was, drop: after.length - start - end }];
}

/**
 * The edits come from a file, so one that does not fit the state is damage.
 * @type {(state: Stored, edits: Edit[]) => void}
 */
export function takeBack(state, edits) {
  for (const edit of edits) {
    let holder = state;
    for (const key of edit.path.slice(0, -1)) holder = holds(holder, key) ? holder[key] : null;
    const [last = -1] = edit.path.slice(-1);
    const { was, drop } = edit;
    if (Array.isArray(holder) && typeof last === "number" && Array.isArray(was) && drop !== undefined) {
      holder.splice(last, drop, ...was);
    } else if ("was" in edit && (holds(holder, last) || (isObject(holder) && typeof last === "string"))) {
      Object.defineProperty(holder, last, {
        value: was,
        writable: true,
        enumerable: true,
        configurable: true,
      });
    } else if (isObject(holder) && holds(holder, last)) {
      delete holder[last];
    } else {
      throw damaged("log.undo");
    }
  }
}

/** @type {(holder: Stored, key: string | number) => boolean} */
function holds(holder, key) {
  const fits = Array.isArray(holder) ? typeof key === "number" : isObject(holder) && typeof key === "string";
  return fits && Object.hasOwn(holder, key);
}
