// The words of the book, and those of them that a typed term may stand for.
import { countTypos, LONGEST_TERM, MOST_TYPOS } from "./typos.js";

const SHORTEST_STEM = 4;
const LONGEST_ENDING = 3;
const SAME_SOUND = 0.8;

/** @param {string} term */
export const isFigure = (term) => /^\d+$/.test(term);

/**
 * How likely it is that a term is this word, its start, or the same word with another ending.
 * @param {string} term
 * @param {string} word
 */
function likeness(term, word) {
  let shared = 0;
  while (shared < term.length && term[shared] === word[shared]) shared++;
  const [shorter, longer] = term.length < word.length ? [term, word] : [word, term];
  if (shared === longer.length) return 1;
  if (shared > 2 && shared === longer.length - 1 && shared === shorter.length && /[sx]$/.test(longer))
    return 0.9;
  if (shared === term.length) return 0.5 + (0.3 * shared) / word.length;
  const isSameStem =
    shared >= SHORTEST_STEM && shared * 2 > longer.length && shorter.length - shared <= LONGEST_ENDING;
  return isSameStem ? (0.8 * shared) / longer.length : 0;
}

export class Vocabulary {
  /**
   * Words by their first letter, and by `?` and their second letter. A typo seldom spoils both.
   * @type {Map<string, string[]>}
   */
  #wordsByLetter = new Map();

  /** @param {string} word One that is not there yet. */
  add(word) {
    for (const key of word.length > 1 ? [word[0], `?${word[1]}`] : [word[0]]) {
      const words = this.#wordsByLetter.get(key) ?? [];
      words.push(word);
      this.#wordsByLetter.set(key, words);
    }
  }

  /**
   * @param {string} term
   * @returns {Generator<[word: string, likelihood: number]>}
   */
  *#resembling(term) {
    for (const word of this.#wordsByLetter.get(term[0]) ?? []) {
      const likelihood = likeness(term, word);
      if (likelihood) yield [word, likelihood];
    }
    if (term.length < 3 || term.length > LONGEST_TERM) return;
    const limit = term.length > 6 ? MOST_TYPOS : 1;
    for (const key of new Set([term[0], term[1], `?${term[0]}`, `?${term[1]}`])) {
      for (const word of this.#wordsByLetter.get(key) ?? []) {
        const isTooUnlike = word.length < term.length - limit || (term.length === 3 && word.length > 4);
        if (isTooUnlike || word.startsWith(term)) continue;
        const typos = countTypos(term, word, limit);
        if (typos < limit + 1) yield [word, 0.45 / typos / (1 + Math.abs(word.length - term.length) / 4)];
      }
    }
  }

  /**
   * The words that a term may stand for, each with how likely that is.
   * @param {string} term
   * @returns {Map<string, number>}
   */
  candidates(term) {
    if (isFigure(term)) return new Map([[term, 1]]);
    const candidates = new Map();
    for (const spelling of new Set([term, term.replaceAll("ph", "f"), term.replace(/f(?=...)/g, "ph")])) {
      for (const [word, likelihood] of this.#resembling(spelling)) {
        const weighed = spelling === term ? likelihood : likelihood * SAME_SOUND;
        candidates.set(word, Math.max(weighed, candidates.get(word) ?? 0));
      }
    }
    return candidates;
  }
}
