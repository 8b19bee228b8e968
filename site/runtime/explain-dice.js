// Dice in a trace, each marked as kept, dropped, thrown again or exploded.
import { itemType } from "./declared.js";
import { checkTries } from "./dice.js";
import { listed } from "./explain-lists.js";
import { explainTurn } from "./explain-loops.js";
import { explanation } from "./explanation.js";
import { LOOSE } from "./forms.js";
import { sortPool } from "./pools.js";
import { isFudge, singleDie } from "./print-dice.js";
import { dieOf, draw, droppedPlaces, keptTotal, poolOfFaces, resultOf, throwDice } from "./throws.js";
import { operands, operandsIf } from "./trees.js";
import { asInteger, asList } from "./values.js";

/**
 * @import { Declared } from "./declared.js"
 * @import { Explainer, Frame } from "./explain.js"
 * @import { Explanation } from "./explanation.js"
 * @import { Term } from "./print-dice.js"
 * @import { Die, Face } from "./throws.js"
 * @import { Branch, Tree } from "./types.js"
 * @import { List } from "./values.js"
 * @import { Wording } from "./wording.js"
 */

/**
 * `face` declares the faces of a single die that are not numbers.
 * @type {(explainer: Explainer, term: Term, frame: Frame, face: Declared) => Explanation}
 */
export function explainTerm(explainer, term, frame, face) {
  const { words, roller } = explainer;
  const count = asInteger(explainer.aside(term.count, frame).value);
  const die = explainDie(explainer, term.die, frame);
  const keeping = term.keeping.map((part) => explainer.aside(part, frame).value);
  const name = notation(count, die, keeping);
  if (count <= 0) return explanation(0, `${name} (0)`);
  const dice = throwDice(count, die, roller);
  const [results, shown] = [dice.map(resultOf), dice.map((faces) => toldFaces(words, faces, face))];
  const dropped = droppedPlaces(results, keeping);
  const text = words.keptAndDropped(
    shown.filter((_, place) => !dropped.has(place)),
    shown.filter((_, place) => dropped.has(place)),
  );
  const value = count === 1 && !dropped.size ? results[0] : keptTotal(results, keeping);
  const worked = count > 1 || dice[0].length > 1 || dropped.size > 0;
  return explanation(value, `${name} (${text})`, { worked, dice: true });
}

/**
 * `pool`, `throws` and `draw`. The faces are told in the order that they fell.
 * @type {(explainer: Explainer, tree: Branch, frame: Frame, expected: Declared) => Explanation}
 */
export function explainPool(explainer, tree, frame, expected) {
  const { words, roller } = explainer;
  const [[wanted, source, ordering], item] = [operands(tree), itemType(expected)];
  const count = checkTries(explainer.aside(wanted, frame).value);
  const order = explainer.evaluate(ordering, frame).value;
  const dieTree = tree[0] === "throws" ? source : singleDie(source);
  // A die whose sides are rolled is another die at each try.
  const isSameDie = dieTree && !operands(source).some((part) => explainer.evaluator.facts.of(part).rolls);
  /** @type {(pool: List, name: string, faces: string) => Explanation} */
  const thrown = (pool, name, faces) =>
    pool.length
      ? explanation(pool, `${name} (${faces})`, { binding: LOOSE, fact: true, dice: true })
      : words.bare(pool);
  if (tree[0] === "draw") {
    const items = asList(explainer.aside(source, frame).value);
    const drawn = draw(count, items, roller);
    const name = words.say("drawn", { count, size: items.length });
    return thrown(sortPool(drawn, order), name, words.value(drawn, item && expected));
  }
  if (tree[0] === "throws" || (count && isSameDie)) {
    const die = explainDie(explainer, dieTree, frame);
    const dice = throwDice(count, die, roller);
    const pool = tree[0] === "throws" ? poolOfFaces(dice, order) : sortPool(dice.map(resultOf), order);
    return thrown(
      pool,
      notation(count, die, []),
      dice.map((faces) => toldFaces(words, faces, item)).join(", "),
    );
  }
  const results = Array.from({ length: count }, (_, done) =>
    explainTurn(explainer, source, frame, words.say("try", { number: done + 1 }), item),
  );
  const tries = listed(words, results, expected);
  return { ...tries, value: sortPool(asList(tries.value), order) };
}

/**
 * The roll has checked the sides, unless it threw no such die, and then any number will do.
 * @type {(explainer: Explainer, tree: Tree, frame: Frame) => Die}
 */
function explainDie(explainer, tree, frame) {
  const numbered = operandsIf(tree, "die");
  if (!numbered) return dieOf(explainer.aside(tree, frame).value);
  return { sides: asInteger(explainer.aside(numbered[0], frame).value), faces: null, again: [] };
}

/**
 * A die with listed faces goes by its size, as it does at the table.
 * @type {(count: number, die: Die, keeping: List) => string}
 */
function notation(count, { sides, faces, again }, keeping) {
  const mark = keeping.length ? "!!" : "!";
  const explodes = again.some(({ how }) => how === "explode");
  return `${count}d${isFudge(faces) ? "F" : sides}${explodes ? mark : ""}${keeping.join("")}`;
}

/**
 * All that one die showed: `6 exploded + 1 thrown again → 4`.
 * @type {(words: Wording, faces: Face[], declared: Declared) => string}
 */
function toldFaces(words, faces, declared) {
  const told = faces.map(({ value, how }) => {
    const face = words.item(value, declared);
    return how ? words.say(how === "explode" ? "face-explode" : "face-reroll", { face }) : face;
  });
  return told.join(" ");
}
