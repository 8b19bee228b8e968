// The closures for the operations that need nothing from a registry.
import { checkLength, sortPool } from "./pools.js";
import { dieOf, draw, keptTotal, poolOfFaces, resultOf, throwDice } from "./throws.js";
import { asInteger, asList } from "./values.js";

/**
 * @import { Roller } from "./dice.js"
 * @import { Scope, Value } from "./values.js"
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
