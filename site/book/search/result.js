// One result of a search, with the words that matched marked in it.
/** @import { SearchDocument } from "./indexing.js" */
import { pageUrl } from "../../shared/addresses.js";
import { make } from "../../shared/dom.js";
import { wordsOf } from "../../shared/spelling.js";

const EXCERPT_LENGTH = 150;
const PIECES_BEFORE_MATCH = 10;
// An excerpt that would skip fewer pieces than this starts at the beginning.
const FEWEST_PIECES_SKIPPED = 8;
const ASCII_WORD = /^[a-z0-9]+$/i;

/**
 * The pieces of a text. Words are at the odd positions, between what separates them.
 * @param {string} text
 */
const piecesOf = (text) => text.split(/([\p{L}\p{N}\p{M}]+)/u);

/**
 * @param {string} piece
 * @param {number} position
 * @param {Set<string>} words
 */
function isMatch(piece, position, words) {
  if (position % 2 === 0) return false;
  return ASCII_WORD.test(piece)
    ? words.has(piece.toLowerCase())
    : wordsOf(piece).some((word) => words.has(word));
}

/**
 * @param {string} text
 * @param {Set<string>} words
 */
function highlighted(text, words) {
  const nodes = [];
  // The words between two marks share one node, which is much faster to lay out than one each.
  let unmarked = "";
  for (const [position, piece] of piecesOf(text).entries()) {
    if (isMatch(piece, position, words)) {
      nodes.push(unmarked, make("mark", {}, piece));
      unmarked = "";
    } else unmarked += piece;
  }
  return [...nodes, unmarked];
}

/**
 * The text around the first match. A long word is preferred, as it says more.
 * @param {string} text
 * @param {Set<string>} words
 */
function excerpt(text, words) {
  const pieces = piecesOf(text);
  const longMatch = pieces.findIndex(
    (piece, position) => piece.length > 3 && isMatch(piece, position, words),
  );
  const match =
    longMatch >= 0 ? longMatch : pieces.findIndex((piece, position) => isMatch(piece, position, words));
  const start = Math.max(0, match - PIECES_BEFORE_MATCH);
  const skips = start >= FEWEST_PIECES_SKIPPED;
  const rest = pieces.slice(skips ? start : 0, start + EXCERPT_LENGTH).join("");
  const shortened =
    rest.length > EXCERPT_LENGTH ? `${rest.slice(0, EXCERPT_LENGTH).replace(/\s+\S*$/, "")}…` : rest;
  return skips ? `…${shortened}` : shortened;
}

/**
 * @param {SearchDocument} found
 * @param {number} position
 * @param {Set<string>} words
 */
export function resultLink(found, position, words) {
  const href = pageUrl(found.path) + (found.anchor ? `#${found.anchor}` : "");
  return make(
    "a",
    { href, role: "option", id: `search.${position}`, tabindex: -1 },
    make("b", {}, highlighted(found.title, words)),
    make("small", {}, found.where, found.figures ? " · " : "", highlighted(found.figures, words)),
    found.text ? make("span", {}, highlighted(excerpt(found.text, words), words)) : null,
  );
}
