// Bounds on one run of a rule. The Python runtime keeps the same ones.
export const NUMBER = 2n ** 53n;
export const DICE = 1000;
export const SIDES = 10000;
export const EXTRA_THROWS = 100;
export const REPEATS = 1000;
export const LIST_SIZE = 10000;
export const INPUT_SIZE = 50000;
export const ROLL_WORK = 250000;
export const ODDS_WORK = 15000000;
export const MEAN_WORK = 1500000;
export const SMALL_MEAN_WORK = 150000;
export const WEIGHT_BITS = 14000;
export const TRACE_STEPS = 1000;
export const TRACE_LETTERS = 1000000;
