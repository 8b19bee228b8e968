// The little that a chat card needs to know of Markdown.

const SPECIAL = /[\\`*_[\]<~|]/g;
// What starts a line of its own: an item, a heading, a quotation, a row, a rule, or indented code.
const STARTS_BLOCK = /^(?: {4}|\s*(?:[-*+]\s|[0-9]+[.)]\s|[#>|]|[-*_=]{3}))/;
const ENDS_LINE = /^\s*[#|]|(?: {2}|\\)$/;
const FENCE = /^\s*(?:```|~~~)/;
const HEADING = /^#{1,6} +/gm;
// An escaped sign, code, a link, then emphasis by stars or tildes, and by underscores.
const INLINE = new RegExp(
  [
    "\\\\([!-/:-@\\[-`{-~])|`([^`\\n]{1,1000})`|\\[([^\\]\\n]{1,300})\\]\\(([^)\\s]{1,1000})\\)",
    String.raw`(\*{1,3}|~~)(?![\s*])((?:\\.|[^\\\n]){1,1000}?)(?<!\s)\5(?!\*)`,
    String.raw`(?<![0-9A-Za-z])(_{1,3})(?![\s_])((?:\\.|[^\\\n]){1,1000}?)(?<!\s)\7(?![0-9A-Za-z_])`,
  ].join("|"),
  "g",
);

/**
 * An author's plain text, as Markdown that reads the same.
 * @type {(text: string) => string}
 */
export const escaped = (text) => text.replace(SPECIAL, "\\$&");

/**
 * Each paragraph on one line, since a chat keeps the breaks that an author made only to fit an editor.
 * @type {(markdown: string) => string}
 */
export function unwrapped(markdown) {
  /** @type {string[]} */
  const lines = [];
  let [previous, inCode] = ["", false];
  for (const line of markdown.split("\n")) {
    const isFence = FENCE.test(line);
    const standsAlone = inCode || isFence || !line.trim() || STARTS_BLOCK.test(line);
    if (standsAlone || !previous.trim() || ENDS_LINE.test(previous)) lines.push(line);
    else lines[lines.length - 1] += ` ${line.trim()}`;
    inCode = inCode !== isFence;
    previous = isFence ? "" : line;
  }
  return lines.join("\n");
}

/** @type {(markdown: string) => string} */
function withoutMarks(markdown) {
  return markdown.replace(INLINE, (_, sign, code, label, address, _stars, starred, _bars, underscored) => {
    if (label) return `${withoutMarks(label)} (${address})`;
    return sign ?? code ?? withoutMarks(starred ?? underscored);
  });
}

/**
 * Without the marks of headings, emphasis and code. A link is followed by its address.
 * @type {(markdown: string) => string}
 */
export const asPlainText = (markdown) => withoutMarks(markdown.replace(HEADING, ""));
