// The known name that is nearest to a misspelt one. It scores as Python's difflib does, for the same hints.

const LEAST_SCORE = 0.6;

/**
 * The letters in the longest run that two words share, and likewise on each side of that run.
 * @type {(first: string, second: string) => number}
 */
function sharedLetters(first, second) {
  let [start, otherStart, longest] = [0, 0, 0];
  for (let i = 0; i < first.length - longest; i++) {
    for (let j = 0; j < second.length - longest; j++) {
      let size = 0;
      while (i + size < first.length && first[i + size] === second[j + size]) size++;
      if (size > longest) [start, otherStart, longest] = [i, j, size];
    }
  }
  if (!longest) return 0;
  const before = sharedLetters(first.slice(0, start), second.slice(0, otherStart));
  return before + longest + sharedLetters(first.slice(start + longest), second.slice(otherStart + longest));
}

/** @type {(word: string, known: string[]) => string | null} */
export function nearest(word, known) {
  const wanted = word.toLowerCase().slice(0, 100);
  let [best, bestScore] = ["", LEAST_SCORE];
  for (const name of known) {
    const [spelling, letters] = [name.toLowerCase(), name.length + wanted.length];
    if ((2 * Math.min(name.length, wanted.length)) / letters < bestScore) continue;
    const score = (2 * sharedLetters(spelling, wanted)) / letters;
    if (score > bestScore || (score === bestScore && spelling > best.toLowerCase())) {
      [best, bestScore] = [name, score];
    }
  }
  return best || null;
}
