// Dice in a printed formula: their notation, then in words what the notation cannot say.
import { itemType } from "./declared.js";
import { ATOM, COMPARISON, LOOSE } from "./forms.js";
import { DEFAULT_TIMES, FUDGE_FACES } from "./operations.js";
import { phrase } from "./phrases.js";
import { operands, operandsIf } from "./trees.js";

/**
 * @import { Declared } from "./declared.js"
 * @import { Printed } from "./forms.js"
 * @import { Printer } from "./printer.js"
 * @import { Branch, Tree } from "./types.js"
 */

/** @typedef {{count: Tree, die: Tree, keeping: Tree[]}} Term */

/**
 * The parts of any of the operations that throw a term of dice.
 * @type {(tree: Tree) => Term | null}
 */
export function termOf(tree) {
  const [first, second, ...keeping] = operands(tree);
  if (operandsIf(tree, "dice")) return { count: first, die: ["die", second], keeping };
  if (operandsIf(tree, "throw")) return { count: first, die: second, keeping };
  return operandsIf(tree, "face") && { count: 1, die: first, keeping };
}

/**
 * The die, if the tree throws just one.
 * @type {(tree: Tree) => Tree}
 */
export function singleDie(tree) {
  const term = termOf(tree);
  return term?.count === 1 && !term.keeping.length ? term.die : null;
}

/** @type {(faces: readonly unknown[] | null) => boolean} */
export const isFudge = (faces) =>
  faces?.length === FUDGE_FACES.length && faces.every((face, place) => face === FUDGE_FACES[place]);

/** @type {(printer: Printer, tree: Tree) => string} */
export const figure = (printer, tree) =>
  typeof tree === "number" ? printer.part(tree) : `(${printer.part(tree)})`;

/** @type {(printer: Printer, tree: Branch, expected: Declared) => Printed} */
export function printDice(printer, tree, expected) {
  const [face, term] = [itemType(expected) ?? expected, termOf(tree)];
  if (term) return printTerm(printer, term, face);
  const [count, thrown] = operands(tree);
  const die = tree[0] === "throws" ? thrown : singleDie(thrown);
  if (die) {
    const dice = printTerm(printer, { count, die, keeping: [] }, face).text;
    const text = phrase(tree[0] === "throws" ? "every-face" : "one-by-one", printer.lang, { dice });
    return { text, binding: LOOSE };
  }
  const details = { tries: figure(printer, count), attempt: printer.part(thrown, ATOM, face) };
  return { text: phrase("tries", printer.lang, details), binding: COMPARISON };
}

/** @type {(printer: Printer, term: Term, face: Declared) => Printed} */
function printTerm(printer, { count, die, keeping }, face) {
  let inner = die;
  const again = [];
  while (Array.isArray(inner) && (inner[0] === "explode" || inner[0] === "reroll")) {
    const [within, on, times] = operands(inner);
    again.unshift({ how: inner[0], on, times });
    inner = within;
  }
  // One letter can stand before the d, as in `Bd6`.
  const size = [...printer.part(count)].length === 1 ? printer.part(count) : figure(printer, count);
  let text = `${size}d${printSides(printer, inner, face)}`;
  const [only] = again;
  if (again.length === 1 && only.how === "explode" && !only.on && only.times === DEFAULT_TIMES.explode) {
    text += keeping.length ? "!!" : "!";
    again.pop();
  }
  if (keeping.length) text += `${keeping[0]}${figure(printer, keeping[1])}`;
  for (const { how, on, times } of again) {
    const faces = on === null ? null : printer.part(on, ATOM, face);
    text = phrase(faces === null ? "exploding" : `${how}-on`, printer.lang, { dice: text, faces });
    if (how === "reroll" || times !== DEFAULT_TIMES.explode) {
      const details = { what: text, times: figure(printer, times) };
      text = phrase(times === 1 ? "once" : "times-at-most", printer.lang, details);
    }
  }
  return { text, binding: again.length ? COMPARISON : ATOM };
}

/** @type {(printer: Printer, die: Tree, face: Declared) => string} */
function printSides(printer, die, face) {
  const [sides] = operands(die);
  const faces = operandsIf(sides, "list");
  if (!faces) return figure(printer, sides);
  return isFudge(faces) ? "F" : printer.part(sides, LOOSE, face);
}
