// Readers for attribute values and typed fields. Each returns the value or throws an InputError.
import { parseCount } from "./counts.js";
import { grouped } from "./display.js";
import { InputError } from "./input-error.js";
import { registry } from "./registry.js";

/** @param {string} text */
export const trueOrFalse = (text) => oneOf(["", "true", "false"])(text) !== "false";

/**
 * @template {string} T
 * @param {T[]} options
 * @returns {(text: string) => T}
 */
export const oneOf = (options) => (text) => {
  const found = options.find((option) => option === text.trim().toLowerCase());
  if (found !== undefined) return found;
  throw new InputError(`“${text}” is unknown. Use: ${options.filter(Boolean).join(", ")}.`);
};

/**
 * Ids with spaces or commas between them.
 * @param {(text: string) => string} read
 * @returns {(text: string) => string[]}
 */
export const listOf = (read) => (text) => [...new Set(text.match(/[^\s,]+/g)?.map(read))];

export const metricId = oneOf(Object.keys(registry.metrics));
export const presetId = oneOf(Object.keys(registry.presets));

/**
 * @param {number} lowest
 * @param {number} highest
 * @returns {(text: string) => number}
 */
export const wholeBetween = (lowest, highest) => (text) => {
  try {
    const value = parseCount(text);
    if (value >= lowest && value <= highest) return value;
  } catch {
    // The message below says more than one about counts would.
  }
  throw new InputError(`Use a whole number from ${lowest} to ${highest}.`);
};

export const seed = wholeBetween(0, 2 ** 32 - 1);

/**
 * A number with a decimal point or a decimal comma.
 * @param {string} typed
 */
export function realNumber(typed) {
  if (/^\s*[-−+]?[1-9]\d{0,2},\d{3}\s*$/.test(typed)) {
    throw new InputError(`${typed} is ambiguous. Use a decimal point, or no comma.`);
  }
  const text = typed.trim().replace(",", ".").replace("−", "-");
  if (/^[-+]?[\d.]+(e[-+]?\d+)?$/i.test(text) && Number.isFinite(Number(text))) return Number(text);
  throw new InputError("Enter a number.");
}

/**
 * @param {number} highest
 * @returns {(text: string) => number}
 */
export const positiveUpTo = (highest) => (text) => {
  const value = realNumber(text);
  if (value > 0 && value <= highest) return value;
  throw new InputError(`Use a number above 0, up to ${highest}.`);
};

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

/**
 * @template T
 * @param {(value: any) => boolean} isValid
 * @param {string} wanted What to write, with an example.
 * @returns {(text: string) => T}
 */
export const json = (isValid, wanted) => (text) => {
  try {
    const value = JSON.parse(text);
    if (isValid(value)) return value;
  } catch {
    // The message below covers text that is not JSON too.
  }
  throw new InputError(`Write ${wanted}.`);
};

/** @type {(text: string) => string[]} */
export const twoLabels = json(
  (value) => Array.isArray(value) && value.length === 2 && value.every((label) => typeof label === "string"),
  'two names as JSON, positive first: ["Sick", "Healthy"]',
);
