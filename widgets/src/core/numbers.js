// The one reader of numbers, for attributes, typed fields, answers and the cells of a file.

import { exact, fromDecimal } from "./exact.js";
import { numeral } from "./facts.js";
import { InputError } from "./input-error.js";

/** @typedef {"." | ","} Mark */

/** @type {Mark[]} */
const MARKS = [".", ","];

export const MAX_COUNT = 1e15;

/**
 * For each decimal mark: the whole part, the decimals and the exponent. Thousands may be kept apart by the other
 * mark, by spaces or by apostrophes, and 10,00,000 is how India writes a million.
 * @type {Record<Mark, RegExp>}
 */
const FORMS = {
  ".": /^([-+]?(?:\d*|[1-9]\d{0,2}(?:(?:,\d{2,3})*,\d{3}|(?:[\s'’]\d{3})+)))(?:\.(\d*))?(e[-+]?\d{1,3})?$/i,
  ",": /^([-+]?(?:\d*|[1-9]\d{0,2}(?:(?:\.\d{3})+|(?:[\s'’]\d{3})+)))(?:,(\d*))?(e[-+]?\d{1,3})?$/i,
};

/**
 * Without full-width forms, invisible spaces and spaces at the ends. Other signs stay: 10² is not 102.
 * @param {string} text
 */
export const plain = (text) =>
  text
    .replace(/[！-～]/g, (wide) => wide.normalize("NFKC"))
    .replaceAll("\u200b", "")
    .trim();

/**
 * What a text means under one decimal mark, in the form that `Number` reads. Nothing if it is no number that way.
 * The raised point of some journals, as in 56·3, is a decimal mark under either.
 * @param {string} typed
 * @param {Mark} mark
 */
export function reading(typed, mark) {
  const [, whole = "", decimals = "", exponent = ""] =
    plain(typed).replace(/^−/, "-").replace("·", mark).match(FORMS[mark]) ?? [];
  const digits = whole.replace(/[^-\d]/g, "") + (decimals && `.${decimals}`);
  // Nobody marks thousands beside an exponent, so the point of 1.500E+03 is a decimal one.
  if (exponent && /[^-+\d]/.test(whole)) return undefined;
  return /\d/.test(digits) ? digits + exponent : undefined;
}

/**
 * The reading of a number that stands alone, under either mark. Nothing for 5% or 1 in 20.
 * @param {string} typed
 */
export const bareNumber = (typed) => reading(typed, ".") ?? reading(typed, ",");

/**
 * Both readings of a text. They differ only for such as 1,234 and 1.234.
 * @param {string} typed
 */
export function readings(typed) {
  const [point, comma] = [reading(typed, "."), reading(typed, ",")];
  return { point, comma, isTwoWay: point !== undefined && comma !== undefined && point !== comma };
}

/**
 * Stored numbers are in one neutral form, in which 1.125 has a decimal point. One more digit leaves no doubt.
 * @param {string} stored
 */
export const withPlainPoint = (stored) =>
  stored.includes(".") && readings(stored).isTwoWay ? `${plain(stored)}0` : stored;

/**
 * A number and whether it has a percent sign.
 * @param {string} typed
 */
export function withoutPercent(typed) {
  const text = plain(typed);
  const number = text.replace(/(%|per ?cent)$/i, "");
  return { number, isPercent: number !== text };
}

/**
 * What to make of 1,234 and 1.234 in a field. Either is read as English would have it, unless its mark is
 * `doubted`: a comma where fractions are usual, and a point where only thousands could be meant.
 * @typedef {{ doubted?: Mark }} Doubt
 */

/**
 * @param {string} typed
 * @param {Doubt} doubt
 */
function settled(typed, { doubted = "," }) {
  const { point, comma, isTwoWay } = readings(typed);
  if (isTwoWay && typed.includes(doubted)) {
    const [text, digits] = [numeral(plain(typed)), plain(typed).replace(doubted, "")];
    const decimal = numeral(`${doubted === "," ? comma : point}0`);
    throw doubted === ","
      ? new InputError("core.number.doubtfulComma", { text, digits, decimal })
      : new InputError("core.number.doubtfulPoint", { text, digits, decimal });
  }
  // Among counts, 1000,000 and 10,00 are likelier to be thousands with a slip than numbers with decimals.
  if (doubted === "." && comma && !point && /,00+$/.test(plain(typed))) {
    throw new InputError("core.number.strayComma", { text: numeral(plain(typed)) });
  }
  return point ?? comma;
}

/**
 * A finite number.
 * @param {string} typed
 * @param {Doubt} [doubt]
 */
export function readNumber(typed, doubt = {}) {
  const value = Number(settled(typed, doubt));
  if (Number.isFinite(value)) return value;
  throw new InputError("core.number.needed");
}

/**
 * A whole number from 0 to 10¹⁵.
 * @param {string} typed
 */
export function readCount(typed) {
  if (!plain(typed)) throw new InputError("core.count.needed");
  const text = settled(typed, { doubted: "." });
  if (text === undefined) throw new InputError("core.count.notWhole");
  if (text.startsWith("-")) throw new InputError("core.count.negative");
  if (Number(text) > MAX_COUNT) throw new InputError("core.count.tooLarge");
  // A float would take 999999999999999.01 for whole.
  const [numerator, denominator] = fromDecimal(text);
  if (numerator % denominator) throw new InputError("core.count.notWhole");
  return Number(numerator / denominator);
}

/** A count, or the text that a reader typed for one.
 * @typedef {number | string} Entry */

/**
 * Plain digits are kept as a number, which is shorter in a link.
 * @param {string} text
 * @returns {Entry}
 */
export const entryOf = (text) => (/^(0|[1-9]\d{0,14})$/.test(text) ? Number(text) : text);

/**
 * A number, a percentage or a fraction, exactly: 0.75, 75%, 3/4, ¾, 3 in 4 or 3 out of 4.
 * @param {string} typed
 */
export function readRatio(typed) {
  const sides = plain(typed)
    .replace(/[¼-¾⅐-⅞]/, (fraction) => ` ${fraction.normalize("NFKC")}`)
    .split(/[/⁄÷]|in|out of/i);
  if (sides.length === 1) {
    const { number, isPercent } = withoutPercent(typed);
    return exact.div(exact.number(readNumber(number)), exact.number(isPercent ? 100 : 1));
  }
  // A side such as 0.577 shows which mark is the decimal one. Without such a side, both are likely to be counts.
  const mark = MARKS.find((each) =>
    sides.some((side) => !readings(side).isTwoWay && Number(reading(side, each)) % 1),
  );
  const [top, bottom] = sides.map((side) =>
    mark ? readNumber(reading(side, mark) ?? side) : readNumber(side, { doubted: "." }),
  );
  if (sides.length > 2 || !bottom) throw new InputError("core.number.badFraction");
  return exact.div(exact.number(top), exact.number(bottom));
}
