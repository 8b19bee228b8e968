// The runtime's own words, shared with the Python runtime.
import phrases from "../../compiler/sortilege/runtime/phrases.json" with { type: "json" };

/** An object's own property. Names come from strangers, and `constructor` is a name like any other. */
export function own(object, name) {
  return object != null && Object.hasOwn(object, name) ? object[name] : undefined;
}

/** A text in `lang`, else in the first language that it has. */
export function translate(text, lang) {
  if (text instanceof Map) return text.get(lang) ?? text.values().next().value ?? "";
  return own(text, lang) ?? Object.values(text)[0] ?? "";
}

export function phrase(key, lang, details = {}) {
  return translate(phrases[key], lang).replace(/\{(\w+)\}/g, (_, name) => {
    const detail = details[name];
    const isText = detail instanceof Map || (detail != null && Object.getPrototypeOf(detail) === Object.prototype);
    return isText ? translate(detail, lang) : String(detail);
  });
}

/** The letters that two words share, counted as Python's difflib does. */
function shared(first, second) {
  let [start, otherStart, longest] = [0, 0, 0];
  for (let i = 0; i < first.length - longest; i++) {
    for (let j = 0; j < second.length - longest; j++) {
      let size = 0;
      while (i + size < first.length && first[i + size] === second[j + size]) size++;
      if (size > longest) [start, otherStart, longest] = [i, j, size];
    }
  }
  if (!longest) return 0;
  const before = shared(first.slice(0, start), second.slice(0, otherStart));
  return before + longest + shared(first.slice(start + longest), second.slice(otherStart + longest));
}

export function nearest(word, known) {
  const wanted = word.toLowerCase().slice(0, 100);
  let [best, bestScore] = [null, 0.6];
  for (const name of known) {
    const [spelling, letters] = [name.toLowerCase(), name.length + wanted.length];
    if ((2 * Math.min(name.length, wanted.length)) / letters < bestScore) continue;
    const score = (2 * shared(spelling, wanted)) / letters;
    if (score > bestScore || (score === bestScore && spelling > (best ?? "").toLowerCase())) {
      [best, bestScore] = [name, score];
    }
  }
  return best;
}
