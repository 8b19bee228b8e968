// What each piece of work costs in the budget of the odds. runtime/odds/costs.py explains the same figures.
export const COSTS = {
  visit: 25,
  pair: 3,
  kept: 10,
  part: 2,
  bulk: 5,
  branch: 12,
  refusal: 200,
  state: 6,
  move: 50,
  join: 30,
  result: 20,
  roll: 3,
  plan: 60,
  start: 200,
};

const SHORT = 2n ** 999n;

/** @type {(number: bigint) => number} */
export function bitLength(number) {
  const digits = number.toString(16);
  return 4 * digits.length + 28 - Math.clz32(parseInt(digits[0], 16));
}

/**
 * Long weights are slower to work on.
 * @type {(number: bigint) => number}
 */
export const sizeFactor = (number) => (number < SHORT ? 1 : 1 + Math.floor(bitLength(number) / 1000));
