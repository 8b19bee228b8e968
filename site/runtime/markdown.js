// The little that a chat card needs to know of Markdown.

const SPECIAL = /[\\`*_[\]<~|]/g;
// What starts a line of its own: an item, a heading, a quotation, a row, a rule, or indented code.
const STARTS_BLOCK = /^(?: {4}|\s*(?:[-*+]\s|[0-9]+[.)]\s|[#>|]|[-*_=]{3}))/;
const ENDS_LINE = /^\s*[#|]|(?: {2}|\\)$/;
const FENCE = /^\s*(?:```|~~~)/;
const HEADING = /^#{1,6} +/gm;
// An escaped sign, code, or a link.
const LITERAL = /\\([!-/:-@[-`{-~])|`([^`\n]+)`|\[([^[\]\n]+)\]\(([^()\s]+)\)/g;
// What to leave as it is, then emphasis. Each ends at the next of its signs, which keeps the work linear.
const EMPHASIS = new RegExp(
  [
    "(\\\\.|`[^`\\n]+`|\\]\\([^()\\s]+\\))",
    String.raw`(\*{1,3})(?!\s)((?:\\.|[^\\\n*])+)(?<!\s)\2`,
    String.raw`(?<![0-9A-Za-z])(_{1,3})(?!\s)((?:\\.|[^\\\n_])+)(?<!\s)\4(?![0-9A-Za-z])`,
  ].join("|"),
  "g",
);
const EMPHASIS_DEPTH = 3;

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

/** @type {(text: string) => string} */
const literalWords = (text) =>
  text.replace(
    LITERAL,
    (_, sign, code, label, address) => sign ?? code ?? `${literalWords(label)} (${address})`,
  );

/**
 * Without the marks of headings, emphasis and code. A link is followed by its address.
 * @type {(markdown: string) => string}
 */
export function asPlainText(markdown) {
  let text = markdown.replace(HEADING, "");
  for (let depth = 0; depth < EMPHASIS_DEPTH; depth++)
    text = text.replace(
      EMPHASIS,
      (_, kept, _stars, starred, _bars, underscored) => kept ?? starred ?? underscored,
    );
  return literalWords(text);
}
