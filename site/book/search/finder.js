// Ranks documents by the words of a question. It needs no browser.
import { wordsOf } from "../../shared/spelling.js";
import { isFigure, Vocabulary } from "./vocabulary.js";

// What a word counts for in the title, in the figures and in the text.
const FIELD_WEIGHTS = [10, 4, 2];
const WHOLE_TITLE_BONUS = 20;
const START_OF_TITLE_BONUS = 4;
// A title earns up to this much more, by the share of its words that were asked for.
const COVERED_TITLE_BONUS = 5;
// A figure counts for this much in a table that is looked up by figure, where it may fall between two bounds.
const BAND_WEIGHT = 6;
// A document that lacks a term is kept if it has this share of the best score.
const PARTIAL_SHARE = 0.3;
const MOST_TERMS = 12;

/** @template Found */
export class Finder {
  /** @type {{document: Found, title: string, titleSize: number, boost: number}[]} */
  #indexed = [];
  /**
   * Where each word occurs, as `document × 4 + field`. Only a document's weightiest field is noted.
   * @type {Map<string, number[]>}
   */
  #occurrences = new Map();
  #vocabulary = new Vocabulary();
  /** @type {number[]} */
  #takingFigures = [];
  #fillers;

  /** @param {string[]} fillers The small words of a question, such as "how", which say nothing of its subject. */
  constructor(fillers) {
    this.#fillers = new Set(fillers);
  }

  /**
   * @param {Found} document
   * @param {[title: string, figures: string, text: string]} fields
   * @param {{boost: number, takesFigures: boolean}} options
   */
  add(document, fields, { boost, takesFigures }) {
    const number = this.#indexed.length;
    const wordsByField = fields.map(wordsOf);
    const titleSize = this.#termsOf(fields[0]).length || 1;
    this.#indexed.push({ document, title: wordsByField[0].join(" "), titleSize, boost });
    if (takesFigures) this.#takingFigures.push(number);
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
    this.#vocabulary.add(word);
    /** @type {number[]} */
    const occurrences = [];
    this.#occurrences.set(word, occurrences);
    return occurrences;
  }

  /**
   * A text's words but the fillers, unless it has no others. Accents count here: « dés » is not « des ».
   * @param {string} text
   */
  #termsOf(text) {
    const typed = text.toLowerCase().split(/[\s'’?,-]+/);
    const terms = wordsOf(typed.filter((word) => !this.#fillers.has(word)).join(" "));
    return [...new Set(terms.length ? terms : wordsOf(text))];
  }

  /**
   * How well each document answers one term, and the term's rarity, from 0 (it is nowhere) to about 1.
   * @param {string} term
   * @param {Set<string>} words It receives the words to mark, which a first letter alone does not earn.
   */
  #match(term, words) {
    const size = this.#indexed.length;
    const scores = new Float32Array(size);
    const inTitle = new Float32Array(size);
    let holders = 0;
    for (const [word, likelihood] of this.#vocabulary.candidates(term)) {
      if (term.length > 1 || word === term) words.add(word);
      for (const occurrence of this.#occurrences.get(word) ?? []) {
        const number = occurrence >> 2;
        const field = occurrence & 3;
        if (!scores[number]) holders += likelihood;
        scores[number] = Math.max(scores[number], likelihood * FIELD_WEIGHTS[field]);
        if (field === 0) inTitle[number] = Math.max(inTitle[number], likelihood);
      }
    }
    for (const number of isFigure(term) ? this.#takingFigures : []) {
      scores[number] = Math.max(scores[number], BAND_WEIGHT);
      holders++;
    }
    const rarity = holders ? Math.log(1 + size / Math.max(holders, 1)) / Math.log(1 + size) : 0;
    // A lone letter, such as the unit in "150 m", starts too many words to say much.
    return { scores, inTitle, weight: Math.sqrt(rarity) * (/^[a-z]$/.test(term) ? 0.3 : 1) };
  }

  /**
   * Gives the documents, best first, and the words by which they matched.
   * @param {string} query
   * @returns {{documents: Found[], words: Set<string>}}
   */
  find(query) {
    /** @type {Set<string>} */
    const words = new Set();
    const terms = this.#termsOf(query).slice(0, MOST_TERMS);
    const matches = terms.map((term) => this.#match(term, words));
    const wholeWeight = matches.reduce((sum, { weight }) => sum + weight, 0);
    const phrase = wordsOf(query).join(" ");
    /** @type {{document: Found, score: number, isWhole: boolean}[]} */
    const found = [];
    for (const [number, { document, title, titleSize, boost }] of this.#indexed.entries()) {
      let [score, matchedWeight, matchedTerms, titleWords] = [0, 0, 0, 0];
      for (const { scores, inTitle, weight } of matches) {
        if (!scores[number]) continue;
        score += scores[number] * weight;
        matchedWeight += weight;
        matchedTerms++;
        titleWords += inTitle[number];
      }
      if (!matchedTerms) continue;
      score = score / wholeWeight + COVERED_TITLE_BONUS * Math.min(1, titleWords / titleSize);
      if (title.startsWith(phrase)) score += title === phrase ? WHOLE_TITLE_BONUS : START_OF_TITLE_BONUS;
      // The small term settles a tie in favour of the shorter title.
      score = (score + 0.1 / (title.length + 2)) * boost * (matchedWeight / wholeWeight);
      found.push({ document, score, isWhole: matchedTerms === terms.length });
    }
    found.sort((first, second) => second.score - first.score);
    const kept = found.filter(({ score, isWhole }) => isWhole || score >= PARTIAL_SHARE * found[0].score);
    return { documents: kept.map(({ document }) => document), words };
  }
}
