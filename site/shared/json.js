// Comparing JSON, and reading it from storage that may hold anything.
import { isObject } from "../runtime/objects.js";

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

/**
 * @param {unknown} first
 * @param {unknown} second
 */
export function isSameJson(first, second) {
  return JSON.stringify(first) === JSON.stringify(second);
}
