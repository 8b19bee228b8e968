// Entries found by their names in any language, whatever the accents, and in spite of a typing mistake.
import { remembered } from "./objects.js";

/** @import { Store } from "./store.js" */

// What is typed past this many words, or past this many letters of a word, is not read.
const MOST_WORDS = 12;
const MOST_LETTERS = 40;
// What a typed word costs, by how it meets a word of a name.
const [WHOLE, START, INSIDE, TYPO] = [0, 1, 20, 40];
const NO_MATCH = 10000;
/**
 * The letters that Unicode does not take apart.
 * @type {{[letter: string]: string}}
 */
const PLAINER = { œ: "oe", æ: "ae", ø: "o", ł: "l", đ: "d", ð: "d", þ: "th", ß: "ss", ς: "σ" };

/** @type {(text: string) => string[]} */
function wordsOf(text) {
  const lower = text.toLowerCase().replace(/[œæøłđðþßς]/g, (letter) => PLAINER[letter]);
  const unaccented = lower.normalize("NFKD").replace(/[\u0300-\u036f]/g, "");
  return unaccented.match(/[\p{L}\p{N}]+/gu) ?? [];
}

/**
 * The fewest letters to add, drop, change or swap for `typed` to be the start of `word`.
 * @type {(typed: string, word: string) => number}
 */
function typosIn(typed, word) {
  let [earlier, last] = [[0], Array.from({ length: word.length + 1 }, (_, length) => length)];
  for (let row = 0; row < typed.length; row++) {
    const costs = [row + 1];
    for (let column = 0; column < word.length; column++) {
      const changed = last[column] + Number(typed[row] !== word[column]);
      const swaps = row && column && typed[row] === word[column - 1] && typed[row - 1] === word[column];
      costs.push(
        Math.min(changed, last[column + 1] + 1, costs[column] + 1, swaps ? earlier[column - 1] + 1 : changed),
      );
    }
    [earlier, last] = [last, costs];
  }
  return Math.min(...last);
}

/** @type {(typed: string, word: string) => number} */
function wordCost(typed, word) {
  if (word.startsWith(typed)) return word === typed ? WHOLE : START;
  if (typed.length >= 3 && word.includes(typed)) return INSIDE;
  // One mistake is forgiven from four letters on, and two from eight. `ph` and `f` sound alike.
  const allowed = Math.min(Math.floor(typed.length / 4), 2);
  if (!allowed) return NO_MATCH;
  const [heard, meant] = [typed, word].map((letters) => letters.replaceAll("ph", "f"));
  const typos = typosIn(heard, meant.slice(0, heard.length + allowed));
  return typos <= allowed ? TYPO * Math.max(typos, 1) : NO_MATCH;
}

/**
 * Lower is better: by mistakes, then whether the name starts as typed, then whole words, then length.
 * @type {(typed: string[], name: string[], costOf: typeof wordCost) => number[]}
 */
function rankOf(typed, name, costOf) {
  if (!typed.length) return [0];
  const costs = typed.map((word) => Math.min(NO_MATCH, ...name.map((other) => costOf(word, other))));
  const [cost, whole] = [costs.reduce((sum, one) => sum + one), name.join(" ")];
  return [cost - (cost % INSIDE), Number(!whole.startsWith(typed.join(" "))), cost, whole.length];
}

/** @type {(one: number[], other: number[]) => number} */
const compareRanks = (one, other) => one.map((part, place) => part - other[place]).find(Boolean) ?? 0;

export class Search {
  /** @type {Map<string, string[][]>} */
  #names = new Map();

  /** @param {Store} store */
  constructor(store) {
    this.store = store;
  }

  /**
   * Those whose name has every word of the query. An id or an alias counts as a name.
   * @type {(query: string, fullIds: string[]) => string[]}
   */
  bestFirst(query, fullIds) {
    const typed = wordsOf(query)
      .slice(0, MOST_WORDS)
      .map((word) => word.slice(0, MOST_LETTERS));
    /** @type {Map<string, number>} */
    const costs = new Map();
    /** @type {typeof wordCost} */
    const costOf = (word, other) => remembered(costs, `${word} ${other}`, () => wordCost(word, other));
    const ranked = [...fullIds].sort().map((id) => {
      const [rank] = this.#namesOf(id)
        .map((name) => rankOf(typed, name, costOf))
        .sort(compareRanks);
      return { id, rank };
    });
    return ranked
      .filter(({ rank }) => rank[0] < NO_MATCH)
      .sort((one, other) => compareRanks(one.rank, other.rank))
      .map(({ id }) => id);
  }

  /** @type {(fullId: string) => string[][]} */
  #namesOf(fullId) {
    return remembered(this.#names, fullId, () => {
      const { name, aliases = [] } = this.store.entry(fullId);
      return [...Object.values(name), fullId.split("/")[2], ...aliases].map(wordsOf);
    });
  }
}
