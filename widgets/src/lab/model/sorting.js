// A radix sort. The browser's own cannot pause, and takes three times as long on millions of scores.
import { inParts } from "../../core/work.js";

/** @template T @typedef {import("../../core/work.js").Work<T>} Work */

/** A float is four digits of 16 bits, the lowest first. */
const DIGITS = 4;
const BASE = 2 ** 16;
const PART = 2 ** 18;
/** Putting the last bits in order by insertion is given up past this many moves a value. */
const MOST_MOVES = 8;

/**
 * Sort by the two or four highest digits.
 * @param {Float64Array} values Overwritten.
 * @param {number} lowest The place of the first digit to go by.
 * @returns {Work<Float64Array>}
 */
function* byDigits(values, lowest) {
  const { length } = values;
  let [source, target] = [values, /** @type {Float64Array} */ (new Float64Array(length))];
  for (let place = lowest; place < DIGITS; place++) {
    const [from, to] = [source, target];
    const digits = new Uint16Array(from.buffer, from.byteOffset, DIGITS * length);
    const starts = new Uint32Array(BASE + 1);
    yield* inParts(
      length,
      (first, end) => {
        for (let i = first; i < end; i++) starts[digits[DIGITS * i + place] + 1]++;
      },
      PART,
    );
    for (let digit = 0; digit < BASE; digit++) starts[digit + 1] += starts[digit];
    yield* inParts(
      length,
      (first, end) => {
        for (let i = first; i < end; i++) to[starts[digits[DIGITS * i + place]]++] = from[i];
      },
      PART,
    );
    [source, target] = [target, source];
  }
  // By their bits, the negative numbers come last, and in descending order.
  if (source[length - 1] >= 0) return source;
  const negatives = source.subarray(source.findIndex((value) => value < 0)).reverse();
  target.set(negatives);
  target.set(source.subarray(0, length - negatives.length), negatives.length);
  return target;
}

/**
 * Finish a sort in place, by insertion.
 * @param {Float64Array} values
 * @returns {Work<boolean>} False if they were too far out of order for that.
 */
function* byInsertion(values) {
  let isQuick = true;
  yield* inParts(values.length, (from, to) => {
    let movesLeft = MOST_MOVES * BASE;
    for (let i = from; i < to && isQuick; i++) {
      const value = values[i];
      let place = i;
      for (; place && values[place - 1] > value; place--) values[place] = values[place - 1];
      values[place] = value;
      movesLeft -= i - place;
      isQuick = movesLeft > 0;
    }
  });
  return isQuick;
}

/**
 * The two highest digits hold six figures, which leave most scores all but in order.
 * @param {Float64Array} values Finite, and overwritten.
 * @returns {Work<Float64Array>} In ascending order.
 */
export function* sorted(values) {
  if (values.length < BASE) return values.sort();
  const nearly = yield* byDigits(values, 2);
  return (yield* byInsertion(nearly)) ? nearly : yield* byDigits(nearly, 0);
}
