// The types of attribute that a manifest may declare. Each is a plain description, which Python and the builder
// read too, and a `read` that gives the value of a text or throws an InputError.
import { exact, toFloat } from "./exact.js";
import { commaList, numeral } from "./facts.js";
import { InputError, mistakeIn } from "./input-error.js";
import {
  bareNumber,
  plain,
  readCount,
  readNumber,
  readRatio,
  withoutPercent,
  withPlainPoint,
} from "./numbers.js";
import { registry } from "./registry.js";

/**
 * @typedef {object} Details
 * @property {string} [default] As it would be written.
 * @property {string[]} [resets] The reader's edits that are dropped when this one is set.
 * @property {boolean} [isLocal] It names something in the host's page, so it is never passed on.
 * @property {boolean} [isProgress] It records how far a reader has got, so a teacher's preview does not set it.
 */
/**
 * @typedef {Details & { type: string, read: (text: string) => unknown,
 *   readDefault?: (text: string) => unknown, unambiguous?: (text: string) => string }} Attribute
 *   `unambiguous` rewrites an attribute or a link's setting in which a reader's typing would be in doubt.
 */
/**
 * @typedef {object} Manifest
 * @property {string} kind The name of the folder, and of the element after "fourfold-".
 * @property {number} order Its place in lists of widgets.
 * @property {Record<string, Attribute>} attributes The meaning of each is in the folder's words.
 * @property {string[]} [holds] The widgets that it shows inside itself.
 * @property {string[]} [metrics] The metrics without which it cannot work.
 * @property {string[]} [content] The edition's data that it reads from `registry`.
 * @property {string[]} [aliases] The metrics whose other names it reads.
 */
/**
 * The value of each attribute. One with no default is undefined while it is absent.
 * @template {Manifest} M
 * @typedef {{ [Name in keyof M["attributes"]]: ReturnType<M["attributes"][Name]["read"]>
 *   | (M["attributes"][Name] extends { default: string } ? never : undefined) }} Settings
 */
/** @typedef {{ options: string[] } | { from: "metrics" | "presets" | "samples" | "splits" | "challenges" | "terms" | "tables" }} Options */

/**
 * @template T, D
 * @param {string} type
 * @param {(text: string) => T} read
 * @param {D} [details]
 */
export const attribute = (type, read, details) => ({ type, read, .../** @type {D} */ (details) });

/** @param {Options} source */
const optionsOf = (source) => ("from" in source ? Object.keys(registry[source.from]) : source.options);

/**
 * @param {string} text
 * @param {string[]} options
 */
function readChoice(text, options) {
  const found = options.find((option) => option === text.trim().toLowerCase());
  if (found !== undefined) return found;
  throw new InputError("core.attribute.unknown", { text, options: commaList(options) });
}

/** @param {string} text */
export const idsIn = (text) => text.match(/[^\s,]+/g) ?? [];

/**
 * @template {Options & Details} D
 * @param {D} details
 */
export const choice = (details) =>
  attribute("choice", (text) => readChoice(text, optionsOf(details)), details);

/**
 * Any number of the options, with spaces or commas between them. The default leaves out those that an edition lacks.
 * @template {Options & Details} D
 * @param {D} details
 */
export const choices = (details) => ({
  ...attribute(
    "choices",
    (text) => [...new Set(idsIn(text).map((id) => readChoice(id, optionsOf(details))))],
    details,
  ),
  /** @param {string} text */
  readDefault: (text) => idsIn(text).filter((id) => optionsOf(details).includes(id)),
});

export const flag = () =>
  attribute("flag", (text) => !text.trim() || readChoice(text, ["true", "false"]) === "true", {});

export const count = () => attribute("count", readCount, {});

/**
 * @template {{ min: number, max: number } & Details} D
 * @param {D} details
 */
export function whole(details) {
  const { min, max } = details;
  /** @param {string} text */
  function read(text) {
    try {
      const value = readCount(text);
      if (value >= min && value <= max) return value;
    } catch (error) {
      // The message below says more than one about counts would.
      mistakeIn(error);
    }
    throw new InputError("core.attribute.whole", { min, max });
  }
  return attribute("whole", read, details);
}

/**
 * A number from `min`, or above `above`, up to `max`.
 * @template {{ min?: number, above?: number, max: number } & Details} D
 * @param {D} details
 */
export function number(details) {
  const { min, above = -Infinity, max } = details;
  const hasThousands = max > 1000;
  /** @param {string} text */
  function read(text) {
    if (hasThousands && withPlainPoint(text) !== text) {
      const [typed, decimal] = [plain(text), withPlainPoint(text)];
      throw new InputError("core.number.doubtfulAmount", {
        text: numeral(typed),
        digits: typed.replace(".", ""),
        decimal: numeral(decimal),
      });
    }
    const value = readNumber(text, { doubted: hasThousands ? "." : "," });
    if (value >= (min ?? -Infinity) && value > above && value <= max) return value;
    throw min === undefined
      ? new InputError("core.attribute.above", { above, max })
      : new InputError("core.attribute.between", { min, max });
  }
  return { ...attribute("number", read, details), unambiguous: hasThousands ? withPlainPoint : undefined };
}

/**
 * A share from 0 to 1, exactly.
 * @param {string} text
 */
export function readRate(text) {
  const rate = readRatio(text);
  if (rate[0] >= 0n && rate[0] <= rate[1]) return rate;
  throw outOfRange(text, "core.attribute.rate");
}

/**
 * A bare number from 1 to 100 was surely meant as a percentage.
 * @param {string} text
 * @param {string} key The message for any other.
 */
function outOfRange(text, key) {
  const bare = Number(bareNumber(text));
  return bare >= 1 && bare <= 100
    ? new InputError("core.attribute.needsPercent", { text: numeral(text.trim()) })
    : new InputError(key);
}

export const RAREST = 1e-5;

/**
 * A rate that leaves some of each class.
 * @param {string} text
 */
export function readPrevalence(text) {
  const rate = readRate(text);
  if (Math.min(toFloat(rate), toFloat(exact.sub([1n, 1n], rate))) >= RAREST) return rate;
  throw outOfRange(text, "core.attribute.prevalence");
}

/**
 * The level of intervals in per cent, written as 95, 95% or 0.95. Off is 0.
 * @param {string} text
 */
export function readLevel(text) {
  if (/^\s*(on|true|intervals)?\s*$/i.test(text)) return DEFAULT_LEVEL;
  if (/^\s*(off|false)\s*$/i.test(text)) return 0;
  const { number: digits, isPercent } = withoutPercent(text);
  try {
    const value = readNumber(digits);
    const level = value < 1 && !isPercent ? toFloat(exact.mul(exact.number(value), [100n, 1n])) : value;
    if (level >= 50 && level <= 99.9) return level;
  } catch (error) {
    mistakeIn(error);
  }
  throw new InputError("core.attribute.level");
}

/**
 * @param {string} text
 * @param {(value: any) => boolean} isValid
 * @param {string} key The message that says what to write, with an example.
 * @param {import("./facts.js").Args} [args]
 */
export function readJson(text, isValid, key, args) {
  try {
    const value = JSON.parse(text);
    if (isValid(value)) return value;
  } catch {
    // The message covers text that is not JSON too.
  }
  throw new InputError(key, args);
}

// Attributes that several widgets have.

export const DEFAULT_LEVEL = 95;
export const MAX_BETA = 1000;
export const MAX_SEED = 2 ** 32 - 1;

export const beta = () => number({ above: 0, max: MAX_BETA, default: "1" });

export const intervals = () => attribute("level", readLevel, { default: `${DEFAULT_LEVEL}` });

/** @type {(text: string) => string[]} */
const readTwoLabels = (text) =>
  readJson(
    text,
    (value) =>
      Array.isArray(value) && value.length === 2 && value.every((label) => typeof label === "string"),
    "core.attribute.twoLabels",
  );

export const twoLabels = () => attribute("labels", readTwoLabels, {});
