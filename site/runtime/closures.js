// The closures for the operations that need nothing from a registry.
import { checkTries } from "./dice.js";
import { OPERATIONS } from "./operations.js";
import { checkLength, sortPool } from "./pools.js";
import { dieOf, draw, keptTotal, poolOfFaces, resultOf, throwDice } from "./throws.js";
import { branches, costOf } from "./trees.js";
import { asInteger, asList } from "./values.js";

/**
 * @import { Roller } from "./dice.js"
 * @import { Tree } from "./types.js"
 * @import { List, Scope, Value } from "./values.js"
 */

/** @typedef {(scope: Scope, roller: Roller) => Value} Closure */
/** @typedef {"dice" | "throw" | "face" | "throws" | "draw"} ThrowingName */

/** @type {{[Name in ThrowingName]: (roller: Roller, ...operands: Value[]) => Value}} */
const THROWING = {
  dice: (roller, count, sides, ...keeping) =>
    keptTotal(roller.throw(asInteger(count), asInteger(sides)), keeping),
  throw: (roller, count, die, ...keeping) =>
    keptTotal(throwDice(asInteger(count), dieOf(die), roller).map(resultOf), keeping),
  face: (roller, die) => resultOf(throwDice(1, dieOf(die), roller)[0]),
  throws: (roller, count, die, order) => poolOfFaces(throwDice(asInteger(count), dieOf(die), roller), order),
  draw: (roller, count, items, order) => sortPool(draw(asInteger(count), asList(items), roller), order),
};

/**
 * An operation that throws dice once it knows its operands.
 * @type {(name: ThrowingName, operands: Closure[]) => Closure}
 */
export const throwing = (name, operands) => (scope, roller) =>
  THROWING[name](roller, ...operands.map((operand) => operand(scope, roller)));

/**
 * The results of separate tries of `attempt`, whose formula is `tree`.
 * @type {(count: Closure, attempt: Closure, tree: Tree) => (scope: Scope, roller: Roller) => List}
 */
export function tries(count, attempt, tree) {
  const [cost, isOneTerm] = [costOf(tree), throwsOneTerm(tree)];
  return (scope, roller) => {
    const times = checkTries(count(scope, roller));
    roller.spend(times * cost);
    return Array.from({ length: times }, (_, done) => {
      roller.triesLeft = isOneTerm ? times - done - 1 : 0;
      return attempt(scope, roller);
    });
  };
}

/**
 * Whether every try throws the same dice, so that a player can be asked for them all at once.
 * @type {(tree: Tree) => boolean}
 */
function throwsOneTerm(tree) {
  const names = branches(tree).map(([name]) => name);
  const special = names.filter((name) => OPERATIONS[name].special && name !== "name" && name !== "record");
  return special.length === 1 && ["dice", "throw", "face"].includes(special[0]);
}

/**
 * The lists that `body` gives for each item, end to end.
 * @type {(name: string, items: Closure, body: Closure, cost: number) => Closure}
 */
export function each(name, items, body, cost) {
  return (scope, roller) => {
    const inner = new Map(scope);
    const results = [];
    roller.spend(Math.floor(scope.size / 8));
    for (const item of asList(items(scope, roller))) {
      roller.spend(cost);
      inner.set(name, item);
      results.push(...asList(body(inner, roller)));
      checkLength(results.length);
    }
    return results;
  };
}
