// Comparing JSON, and reading it from storage that may hold anything.
import { isObject, own } from "../runtime/objects.js";

/**
 * The object that a text spells. Any other text gives an empty one.
 * @param {string | null} text
 */
export function objectIn(text) {
  try {
    const value = JSON.parse(text ?? "{}");
    return isObject(value) ? value : {};
  } catch {
    return {};
  }
}

/** @param {unknown} value */
function withSortedKeys(value) {
  return JSON.stringify(value, (_, part) =>
    isObject(part)
      ? Object.fromEntries(Object.entries(part).sort(([first], [second]) => (first < second ? -1 : 1)))
      : part,
  );
}

/**
 * The order of keys does not count.
 * @param {unknown} first
 * @param {unknown} second
 */
export function isSameJson(first, second) {
  return withSortedKeys(first) === withSortedKeys(second);
}

/**
 * Every text in a value, keys included.
 * @param {unknown} value
 * @returns {string[]}
 */
export function textsIn(value) {
  if (Array.isArray(value)) return value.flatMap(textsIn);
  if (isObject(value)) return Object.entries(value).flatMap(textsIn);
  return typeof value === "string" ? [value] : [];
}

/**
 * `target`, with each key that differs between `before` and `after` as `after` has it, or undefined.
 * @template {object} Target
 * @param {Target} target
 * @param {object} before
 * @param {object} after
 * @returns {Target}
 */
export function withChanges(target, before, after) {
  const [old, fresh] = [before, after].map((version) => Object.fromEntries(Object.entries(version)));
  const changed = Object.keys({ ...old, ...fresh }).filter(
    (key) => !isSameJson(own(old, key), own(fresh, key)),
  );
  return { ...target, ...Object.fromEntries(changed.map((key) => [key, own(fresh, key)])) };
}
