// What the editor keeps across a reload. A browser may refuse storage, and the editor then does without.

/** @typedef {"localStorage" | "sessionStorage"} Place */

const PREFIX = "sortilege.workshop.1.";

/**
 * The editor wrote it, so each caller knows its shape.
 * @param {Place} place
 * @param {string} key
 */
export function recall(place, key) {
  try {
    return JSON.parse(window[place].getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Says whether it worked. Null forgets the key.
 * @param {Place} place
 * @param {string} key
 * @param {unknown} value
 */
export function remember(place, key, value) {
  try {
    if (value === null) window[place].removeItem(PREFIX + key);
    else window[place].setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** @param {string} start */
export function rememberedKeys(start) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + start));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}
