// Values as they stand in a file. An empty text, list or map is null: it is not written at all.
/** @import { Values, Written } from "../types.js" */

/**
 * @param {Written} value
 * @returns {Values}
 */
export function asMap(value) {
  return value === null || typeof value === "string" || Array.isArray(value) ? {} : value;
}

/**
 * A list of one may be written without brackets.
 * @param {Written} value
 */
export function asList(value) {
  return Array.isArray(value) ? value : value === null ? [] : [value];
}

/** @param {Written} value */
export function asText(value) {
  return value === null || typeof value === "string" ? (value ?? "") : JSON.stringify(value);
}

/**
 * The key that spells `name`, in whatever case.
 * @param {Values} values
 * @param {string} name
 */
export function spelling(values, name) {
  return Object.hasOwn(values, name)
    ? name
    : (Object.keys(values).find((key) => key.toLowerCase() === name.toLowerCase()) ?? name);
}

/**
 * @param {Written} whole
 * @param {string} name
 */
export function partOf(whole, name) {
  const [values, key] = [asMap(whole), spelling(asMap(whole), name)];
  return Object.hasOwn(values, key) ? values[key] : null;
}

/**
 * @param {Written} whole
 * @param {string} name
 * @param {Written} part
 */
export function withPart(whole, name, part) {
  const values = { ...asMap(whole), [spelling(asMap(whole), name)]: part };
  return mapOf(Object.entries(values));
}

/** @param {[string, Written][]} pairs */
export function mapOf(pairs) {
  const kept = pairs.filter(([, part]) => part !== null);
  return kept.length ? Object.fromEntries(kept) : null;
}

/**
 * The order of keys makes no difference.
 * @param {Written} first
 * @param {Written} second
 * @returns {boolean}
 */
export function isSame(first, second) {
  if (first === null || second === null || typeof first === "string" || typeof second === "string")
    return first === second;
  const [ours, theirs] = [new Map(Object.entries(first)), new Map(Object.entries(second))];
  return ours.size === theirs.size && [...ours].every(([key, part]) => isSame(part, theirs.get(key) ?? null));
}
