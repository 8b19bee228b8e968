// What each piece of work costs in the budget of the odds. runtime/odds/costs.py explains the same figures.
export const COSTS = {
  visit: 45,
  pair: 3,
  operation: 5,
  fraction: 13,
  kept: 10,
  part: 2,
  bulk: 4,
  branch: 12,
  refusal: 200,
  state: 6,
  fewStates: 1000,
  shift: 16,
  moveFound: 40,
  moveTaken: 25,
  join: 30,
  result: 20,
  roll: 3,
  plan: 60,
  start: 250,
};

const KARATSUBA_BITS = 2100;
const SHORT = 2n ** 32n;

/** @type {(number: bigint) => number} */
export function bitLength(number) {
  if (number < SHORT) return 32 - Math.clz32(Number(number));
  const digits = number.toString(16);
  return 4 * digits.length + 28 - Math.clz32(parseInt(digits[0], 16));
}

/**
 * What long weights add to the cost of a pair.
 * @type {(firstBits: number, secondBits: number) => number}
 */
export function productCost(firstBits, secondBits) {
  let short = Math.min(firstBits, secondBits);
  if (short > KARATSUBA_BITS) short = KARATSUBA_BITS + Math.floor((short - KARATSUBA_BITS) / 3);
  return Math.floor(((short + 30) * (Math.max(firstBits, secondBits) + 30)) / 20000);
}

/** @type {(bits: number) => number} */
const thousands = (bits) => 1 + Math.floor(bits / 1000);

/** @type {(firstBits: number, secondBits: number) => number} */
export const combiningCost = (firstBits, secondBits) =>
  Math.min(
    productCost(firstBits, secondBits),
    11 * thousands(firstBits) * thousands(secondBits) - COSTS.operation,
  );

/** @type {(bits: number) => number} */
export const keptCost = (bits) => COSTS.kept + Math.min(bits >> 6, 30);

/** @type {(bits: number) => number} */
export const powerCost = (bits) => productCost(bits, bits) >> 1;

/** @type {(bits: number) => number} */
export const binomialCost = (bits) => (bits >> 3) * thousands(bits) + powerCost(bits);

/** @type {(bits: number, steps: number) => number} */
export const commonDivisorCost = (bits, steps) => COSTS.pair + steps * (1 + Math.floor(bits / 2000));

/** @type {(bits: number) => number} */
export const resultCost = (bits) => COSTS.result * thousands(bits) ** 2;
