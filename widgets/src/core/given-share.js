// A share that the reader gave, written back with the digits that it needs.
import { percentText } from "./display.js";
import { toFloat } from "./exact.js";
import { percent } from "./facts.js";

/** @typedef {import("./exact.js").Exact} Exact */

/** The decimals at which a percentage comes out even, if a few will do.
 * @param {Exact} share */
const evenAt = ([part, whole]) =>
  [0, 1, 2, 3, 4, 5, 6].find((digits) => !((part * 10n ** BigInt(digits + 2)) % whole));

/**
 * 1 in 800 is 0.125%. A share that never comes out even gets three digits of the rarer class: 0.333%, or 99.667%.
 * @param {Exact} share Above 0 and below 1.
 */
export function restated(share) {
  const rarer = Math.min(toFloat(share), 1 - toFloat(share));
  return percent(share, Math.max(1, evenAt(share) ?? -Math.floor(Math.log10(rarer))));
}

/**
 * A text for an attribute that loses nothing: 99.875%, or 299/300.
 * @param {Exact} share
 */
export function exactText(share) {
  const digits = evenAt(share);
  return digits === undefined ? share.join("/") : percentText(share, digits);
}

/**
 * A rate as a percentage, with no more digits than it needs.
 * @param {number} rate
 */
export const ratePercent = (rate, digits = 14) => `${Number((100 * rate).toPrecision(digits))}%`;
