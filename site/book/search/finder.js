// Finds documents by their words, forgiving accents, ligatures and typos. It needs no browser.

const PLAINER = { œ: "oe", æ: "ae", ø: "o", ł: "l", đ: "d", ð: "d", þ: "th", ß: "ss", "’": "'" };
// Scripts written without spaces are matched one character at a time.
const WORD = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])[\p{L}\p{N}\p{M}])+/gu;
const WEIGHTS = [10, 3, 1.5];
const FEW = 5;
const MOST_TERMS = 12;

/** Without case or accents, and with the apostrophe of a keyboard. */
export function folded(text) {
  const lower = text.toLowerCase();
  if (!/[^\0-\x7f]/.test(lower)) return lower;
  return lower.normalize("NFKD").replace(/[\u0300-\u036f]/g, "").replace(/[œæøłđðþß’]/g, (it) => PLAINER[it]);
}

export function wordsOf(text) {
  const bare = folded(text);
  return bare.match(/[^\0-\x7f\u2000-\u206f«»·×]/.test(bare) ? WORD : /[a-z0-9]+/g) ?? [];
}

let [older, above, row] = [0, 0, 0].map(() => new Uint8Array(64));

/** The fewest slips (a letter wrong, missing, extra or swapped) between `term` and a start of `word`.
 * It is half a slip more if they do not reach the end of the word. */
function slips(term, word, limit) {
  const width = Math.min(word.length, term.length + limit);
  for (let j = 0; j <= width; j++) above[j] = j;
  let best = 0;
  for (let i = 1; i <= term.length; i++) {
    best = row[0] = i;
    for (let j = 1; j <= width; j++) {
      let cost = Math.min(above[j] + 1, row[j - 1] + 1, above[j - 1] + (term[i - 1] === word[j - 1] ? 0 : 1));
      if (i > 1 && j > 1 && term[i - 1] === word[j - 2] && term[i - 2] === word[j - 1]) {
        cost = Math.min(cost, older[j - 2] + 1);
      }
      row[j] = cost;
      if (cost < best) best = cost;
    }
    if (best > limit) return best;
    const spare = older;
    older = above;
    above = row;
    row = spare;
  }
  return width === word.length && above[width] === best ? best : best + 0.5;
}

export class Finder {
  #documents = [];
  #titles = [];
  #boosts = [];
  // For each word, `document × 4 + field`, for the weightiest field that holds it.
  #postings = new Map();
  // Words by each of their first two letters: a slip seldom spoils both.
  #byLetter = new Map();

  /** `fields` are the title, the figures and the text. */
  add(document, fields, boost = 1) {
    const number = this.#documents.push(document) - 1;
    this.#boosts.push(boost);
    fields.forEach((text, field) => {
      const words = wordsOf(text);
      if (field === 0) this.#titles.push(words.join(" "));
      for (const word of words) {
        const postings = this.#postings.get(word) ?? this.#learn(word);
        if (!postings.length || postings[postings.length - 1] >> 2 !== number) postings.push(number * 4 + field);
      }
    });
  }

  #learn(word) {
    const postings = [];
    this.#postings.set(word, postings);
    for (const key of word.length > 1 ? [word[0], `?${word[1]}`] : [word[0]]) {
      if (!this.#byLetter.has(key)) this.#byLetter.set(key, []);
      this.#byLetter.get(key).push(word);
    }
    return postings;
  }

  /** The words that a term may stand for, each with how likely that is. */
  #readings(term, forgiving) {
    const readings = new Map();
    const isFigure = /^\d+$/.test(term);
    for (const word of this.#byLetter.get(term[0]) ?? []) {
      if (word === term) readings.set(word, 1);
      else if (!isFigure && word.startsWith(term)) readings.set(word, 0.5 + (0.3 * term.length) / word.length);
    }
    if (!forgiving || isFigure || term.length < 3 || term.length > 40) return readings;
    const limit = term.length > 6 ? 2 : 1;
    for (const key of new Set([term[0], term[1], `?${term[0]}`, `?${term[1]}`])) {
      for (const word of this.#byLetter.get(key) ?? []) {
        if (word.length < term.length - limit || (term.length === 3 && word.length > 4) || readings.has(word)) continue;
        const count = slips(term, word, limit);
        if (count < limit + 1) readings.set(word, 0.45 / count / (1 + Math.abs(word.length - term.length) / 4));
      }
    }
    return readings;
  }

  #score(terms, forgiving, needed) {
    const size = this.#documents.length;
    const [scores, matched, words] = [new Float32Array(size), new Uint8Array(size), new Set()];
    for (const term of terms) {
      const best = new Float32Array(size);
      for (const [word, likelihood] of this.#readings(term, forgiving)) {
        words.add(word);
        for (const posting of this.#postings.get(word)) {
          const score = likelihood * WEIGHTS[posting & 3];
          if (score > best[posting >> 2]) best[posting >> 2] = score;
        }
      }
      for (let number = 0; number < size; number++) {
        scores[number] += best[number];
        if (best[number]) matched[number]++;
      }
    }
    const [numbers, phrase] = [[], terms.join(" ")];
    for (let number = 0; number < size; number++) {
      if (matched[number] < needed) continue;
      const title = this.#titles[number];
      const bonus = title === phrase ? 20 : title.startsWith(phrase) ? 4 : 0;
      scores[number] = (scores[number] + bonus + 1 / (title.length + 2)) * this.#boosts[number];
      numbers.push(number);
    }
    return { numbers, scores, words };
  }

  /** Gives the documents, best first, and the words by which they matched. */
  find(query) {
    const terms = wordsOf(query).slice(0, MOST_TERMS);
    if (!terms.length) return { documents: [], words: new Set() };
    let found = this.#score(terms, false, terms.length);
    if (found.numbers.length < FEW) found = this.#score(terms, true, terms.length);
    if (!found.numbers.length && terms.length > 2) found = this.#score(terms, false, Math.ceil(terms.length / 2));
    const { numbers, scores, words } = found;
    numbers.sort((first, second) => scores[second] - scores[first]);
    return { documents: numbers.map((number) => this.#documents[number]), words };
  }
}
