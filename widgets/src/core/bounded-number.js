import { realNumber } from "./attributes.js";
import { parseCount } from "./counts.js";
import { grouped } from "./display.js";
import { InputError } from "./input-error.js";

/**
 * A reader for a number within bounds, which may be written 10 000 or 1,000,000.
 * @param {number} low
 * @param {number} high
 * @returns {(text: string) => number}
 */
export const between = (low, high) => (text) => {
  // Spaces, or a second comma, can only be marking thousands.
  const value = /\d[\s'’]\d|,.*,/.test(text) ? parseCount(text) : realNumber(text);
  if (value >= low && value <= high) return value;
  throw new InputError(`Use a number from ${low} to ${grouped(high)}.`);
};
