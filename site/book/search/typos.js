export const LONGEST_TERM = 40;
export const MOST_TYPOS = 2;

// Three rows of the table of distances. They are reused, since one keystroke compares thousands of words.
const ROWS = [0, 1, 2].map(() => new Uint8Array(LONGEST_TERM + MOST_TYPOS + 1));

/**
 * The fewest typos (a letter wrong, missing, extra or swapped) between `term` and a start of `word`, and half
 * a typo more if that start is not the whole word. Counting stops once it is past `limit`.
 * @param {string} term
 * @param {string} word
 * @param {number} limit
 */
export function countTypos(term, word, limit) {
  const width = Math.min(word.length, term.length + limit);
  for (let j = 0; j <= width; j++) ROWS[0][j] = j;
  let best = 0;
  for (let i = 1; i <= term.length; i++) {
    const row = ROWS[i % 3];
    const above = ROWS[(i + 2) % 3];
    const twoAbove = ROWS[(i + 1) % 3];
    row[0] = i;
    best = i;
    for (let j = 1; j <= width; j++) {
      let cost = Math.min(above[j] + 1, row[j - 1] + 1, above[j - 1] + (term[i - 1] === word[j - 1] ? 0 : 1));
      const isSwap = i > 1 && j > 1 && term[i - 1] === word[j - 2] && term[i - 2] === word[j - 1];
      if (isSwap) cost = Math.min(cost, twoAbove[j - 2] + 1);
      row[j] = cost;
      if (cost < best) best = cost;
    }
    if (best > limit) return best;
  }
  return width === word.length && ROWS[term.length % 3][width] === best ? best : best + 0.5;
}
