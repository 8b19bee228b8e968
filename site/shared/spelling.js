// Text as it is compared with what a reader types.

const PLAIN_LETTERS = new Map(
  Object.entries({ œ: "oe", æ: "ae", ø: "o", ł: "l", đ: "d", ð: "d", þ: "th", ß: "ss", "’": "'" }),
);
// Scripts written without spaces are matched one character at a time.
const WORD =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])[\p{L}\p{N}\p{M}])+/gu;
const ASCII_WORD = /[a-z0-9]+/g;
const NOT_ASCII = /\P{ASCII}/u;
const NOT_ASCII_OR_PUNCTUATION = /[^\p{ASCII}\u2000-\u206f«»·×]/u;

/**
 * Without case or accents, and with the apostrophe of a keyboard.
 * @param {string} text
 */
export function folded(text) {
  const lower = text.toLowerCase();
  if (!NOT_ASCII.test(lower)) return lower;
  return lower
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .replace(/[œæøłđðþß’]/g, (letter) => PLAIN_LETTERS.get(letter) ?? letter);
}

/**
 * @param {string} text
 * @returns {string[]}
 */
export function wordsOf(text) {
  const plain = folded(text);
  return plain.match(NOT_ASCII_OR_PUNCTUATION.test(plain) ? WORD : ASCII_WORD) ?? [];
}
