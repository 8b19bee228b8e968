// The language that a caller means.

/**
 * `FR`, `fr-FR` and `fr_FR.UTF-8` are all `fr`, unless the region is among the `known` languages.
 * @type {(asked: string, known?: readonly string[]) => string}
 */
export function languageMeant(asked, known = []) {
  const parts = asked
    .trim()
    .toLowerCase()
    .split(/[-_.@]/);
  const regional = parts.slice(0, 2).join("-");
  return known.includes(regional) ? regional : parts[0];
}
