// Lengths of time. A scene counts rounds and seconds apart, since not every game says how long a round is.
import { ceil, divide, floor, multiply, remainder, storedNumber, subtract } from "../numbers.js";
import { Measure, measure } from "../values.js";

/**
 * @import { Display } from "../display.js"
 * @import { Exact } from "../numbers.js"
 * @import { Store } from "../store.js"
 * @import { StoredNumber } from "../types.js"
 * @import { Value } from "../values.js"
 * @import { SavedEffect } from "./saved.js"
 */

const UNITS = ["day", "hour", "minute", "second"];

/** @type {(number: Exact) => StoredNumber} */
export const asStored = (number) => (typeof number === "number" ? number : String(number));

/**
 * One or the other. A keyword, an absent value or a measure of something else gives neither.
 * @type {(duration: Value, store: Store) => {rounds: number | null, seconds: Exact | null}}
 */
export function roundsAndSeconds(duration, store) {
  if (!(duration instanceof Measure) || duration.amount === null) return { rounds: null, seconds: null };
  if (duration.unit === "round") return { rounds: ceil(duration.amount), seconds: null };
  const { dimension, size } = store.units[duration.unit];
  const isTime = dimension === "time" && size !== undefined;
  return { rounds: null, seconds: isTime ? multiply(duration.amount, storedNumber(size)) : null };
}

/** @type {(unit: string, store: Store) => Exact} */
const sizeOf = (unit, store) => storedNumber(store.units[unit].size ?? 1);

/**
 * In the largest unit that holds it a whole number of times.
 * @type {(effect: SavedEffect, store: Store) => Measure | null}
 */
export function timeLeft(effect, store) {
  if (effect.rounds !== null) return measure(effect.rounds, "round");
  if (effect.seconds === null) return null;
  const seconds = storedNumber(effect.seconds);
  const largest = UNITS.find((unit) => remainder(seconds, sizeOf(unit, store)) === 0) ?? "second";
  return measure(divide(seconds, sizeOf(largest, store)), largest);
}

/**
 * Such as "1 hour 5 minutes".
 * @type {(stored: StoredNumber, display: Display) => string}
 */
export function secondsInWords(stored, display) {
  const parts = [];
  let seconds = storedNumber(stored);
  for (const unit of UNITS) {
    const size = sizeOf(unit, display.store);
    const amount = unit === "second" ? seconds : floor(divide(seconds, size));
    seconds = subtract(seconds, multiply(amount, size));
    if (amount || (unit === "second" && !parts.length)) parts.push(display.value(measure(amount, unit)));
  }
  return parts.join(" ");
}
