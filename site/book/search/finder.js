// Finds documents by their words, forgiving accents, ligatures and typos. It needs no browser.
import { wordsOf } from "../../shared/spelling.js";
import { countTypos, LONGEST_TERM, MOST_TYPOS } from "./typos.js";

// What a word counts for in the title, in the figures and in the text.
const FIELD_WEIGHTS = [10, 3, 1.5];
const WHOLE_TITLE_BONUS = 20;
const START_OF_TITLE_BONUS = 4;
// Typos are looked for only when the exact words find fewer documents than this.
const ENOUGH_RESULTS = 5;
const MOST_TERMS = 12;

/** @template Found */
export class Finder {
  /** @type {{document: Found, title: string, boost: number}[]} */
  #indexed = [];
  /**
   * Where each word occurs, as `document × 4 + field`. Only a document's weightiest field is noted.
   * @type {Map<string, number[]>}
   */
  #occurrences = new Map();
  /**
   * Words by their first letter, and by `?` and their second letter. A typo seldom spoils both.
   * @type {Map<string, string[]>}
   */
  #wordsByLetter = new Map();

  /**
   * @param {Found} document
   * @param {[title: string, figures: string, text: string]} fields
   * @param {number} boost
   */
  add(document, fields, boost = 1) {
    const number = this.#indexed.length;
    const wordsByField = fields.map(wordsOf);
    this.#indexed.push({ document, title: wordsByField[0].join(" "), boost });
    for (const [field, words] of wordsByField.entries()) {
      for (const word of words) {
        const occurrences = this.#occurrences.get(word) ?? this.#addWord(word);
        const isNoted = occurrences.length > 0 && occurrences[occurrences.length - 1] >> 2 === number;
        if (!isNoted) occurrences.push(number * 4 + field);
      }
    }
  }

  /** @param {string} word */
  #addWord(word) {
    for (const key of word.length > 1 ? [word[0], `?${word[1]}`] : [word[0]]) {
      const words = this.#wordsByLetter.get(key) ?? [];
      words.push(word);
      this.#wordsByLetter.set(key, words);
    }
    /** @type {number[]} */
    const occurrences = [];
    this.#occurrences.set(word, occurrences);
    return occurrences;
  }

  /**
   * The words that a term may stand for, each with how likely that is.
   * @param {string} term
   * @param {boolean} withTypos
   */
  #candidates(term, withTypos) {
    /** @type {Map<string, number>} */
    const candidates = new Map();
    const isFigure = /^\d+$/.test(term);
    for (const word of this.#wordsByLetter.get(term[0]) ?? []) {
      if (word === term) candidates.set(word, 1);
      else if (!isFigure && word.startsWith(term))
        candidates.set(word, 0.5 + (0.3 * term.length) / word.length);
    }
    if (!withTypos || isFigure || term.length < 3 || term.length > LONGEST_TERM) return candidates;
    const limit = term.length > 6 ? MOST_TYPOS : 1;
    for (const key of new Set([term[0], term[1], `?${term[0]}`, `?${term[1]}`])) {
      for (const word of this.#wordsByLetter.get(key) ?? []) {
        const isTooUnlike = word.length < term.length - limit || (term.length === 3 && word.length > 4);
        if (isTooUnlike || candidates.has(word)) continue;
        const typos = countTypos(term, word, limit);
        if (typos < limit + 1)
          candidates.set(word, 0.45 / typos / (1 + Math.abs(word.length - term.length) / 4));
      }
    }
    return candidates;
  }

  /**
   * @param {string[]} terms
   * @param {{withTypos?: boolean, termsNeeded?: number}} options
   */
  #score(terms, { withTypos = false, termsNeeded = terms.length } = {}) {
    const size = this.#indexed.length;
    const scores = new Float32Array(size);
    const termsMatched = new Uint8Array(size);
    /** @type {Set<string>} */
    const words = new Set();
    for (const term of terms) {
      const best = new Float32Array(size);
      for (const [word, likelihood] of this.#candidates(term, withTypos)) {
        words.add(word);
        for (const occurrence of this.#occurrences.get(word) ?? []) {
          const score = likelihood * FIELD_WEIGHTS[occurrence & 3];
          if (score > best[occurrence >> 2]) best[occurrence >> 2] = score;
        }
      }
      for (let number = 0; number < size; number++) {
        scores[number] += best[number];
        if (best[number]) termsMatched[number]++;
      }
    }
    const phrase = terms.join(" ");
    const numbers = [];
    for (let number = 0; number < size; number++) {
      if (termsMatched[number] < termsNeeded) continue;
      const { title, boost } = this.#indexed[number];
      const bonus =
        title === phrase ? WHOLE_TITLE_BONUS : title.startsWith(phrase) ? START_OF_TITLE_BONUS : 0;
      // The last term settles a tie in favour of the shorter title.
      scores[number] = (scores[number] + bonus + 1 / (title.length + 2)) * boost;
      numbers.push(number);
    }
    return { numbers, scores, words };
  }

  /**
   * Gives the documents, best first, and the words by which they matched.
   * @param {string} query
   * @returns {{documents: Found[], words: Set<string>}}
   */
  find(query) {
    const terms = wordsOf(query).slice(0, MOST_TERMS);
    if (!terms.length) return { documents: [], words: new Set() };
    let found = this.#score(terms);
    if (found.numbers.length < ENOUGH_RESULTS) found = this.#score(terms, { withTypos: true });
    if (!found.numbers.length && terms.length > 2) {
      found = this.#score(terms, { termsNeeded: Math.ceil(terms.length / 2) });
    }
    const { numbers, scores, words } = found;
    numbers.sort((first, second) => scores[second] - scores[first]);
    return { documents: numbers.map((number) => this.#indexed[number].document), words };
  }
}
