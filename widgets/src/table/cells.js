// What the text of one cell means: a missing value, a class label or a number.
import { plain, reading, readings, withoutPercent } from "../core/numbers.js";

const MISSING = /^(|n\/?a|nan|nat|null|<na>|#n\/a|#[a-z/0]+[!?]|[-–—.?])$/i;
const INFINITE = /^([-−]?)\+?(inf|infinity|∞)$/i;
/** <0.01, ≥50 and <LOD. */
const BEYOND = /^(?:([<≤])|[>≥])=?\s*(?=[-−.\d]|[a-z]+$)/i;
/** `Number` would read 0x1F as 31. */
const OTHER_BASE = /0[box]/i;
/** One word of ASCII that is no whole number with a plus or a point, as most ids are. */
const TIDY = /^(?:\d+|(?![-+]?\d+(?:[.,]|$))[!-~]+)$/;

/** @param {string} text */
export const isMissing = (text) => MISSING.test(text.trim());

/**
 * A label as it is shown: without stray spaces, and 1.0 as 1.
 * @param {string} text
 */
export const tidyLabel = (text) =>
  TIDY.test(text)
    ? text
    : plain(text)
        .normalize()
        .replace(/\s+/g, " ")
        .replace(/^[-−+]?\d+([.,]0+(e\+00)?)?$/, (whole) =>
          whole.replace(/^\+|[.,].+/g, "").replace("−", "-"),
        );

/**
 * Equal for two spellings of one label or column name.
 * @param {string} text
 */
export const labelKey = (text) => tidyLabel(text).toLowerCase();

/**
 * A number, or NaN. A value beyond a limit of detection is infinite, so that it ranks at that end.
 * @param {string} text
 * @param {import("../core/numbers.js").Mark} mark The column's decimal mark, which settles 1,234 and 1.234.
 */
export function cellNumber(text, mark = ".") {
  // Millions of cells are already in the form that `Number` reads. A blank, which it reads as 0, is not.
  if (mark === "." || !text.includes(".")) {
    const quick = Number(mark === "." ? text : text.replace(",", "."));
    if (quick && Number.isFinite(quick) && (quick % 1 || !OTHER_BASE.test(text))) return quick;
  }

  const { number, isPercent } = withoutPercent(text);
  const end = number.match(INFINITE) ?? number.match(BEYOND);
  if (end) return end[1] ? -Infinity : Infinity;
  const digits = reading(number, mark) ?? reading(number, mark === "." ? "," : ".");
  const value = Number(isPercent ? `${digits}e-2` : digits);
  // Adding 0 turns −0 into 0.
  return Number.isFinite(value) ? value + 0 : Number.NaN;
}

/**
 * The limit that a value such as <0.01 names, or NaN.
 * @type {typeof cellNumber}
 */
export const limitOf = (text, mark) =>
  BEYOND.test(plain(text)) ? cellNumber(plain(text).replace(BEYOND, ""), mark) : Number.NaN;

/**
 * Whether a cell is meant as a number, even one that is no count.
 * @param {string} cell
 */
export const isNumeric = (cell) => !Number.isNaN(cellNumber(cell));

/**
 * A column's decimal mark, from the values that can be read only one way.
 * @param {string[]} texts
 * @param {string} separator
 * @returns {{ mark: import("../core/numbers.js").Mark, isSettled?: boolean, doubt?: string }} `doubt` is a value
 *   that nothing settles.
 */
export function decimalMark(texts, separator) {
  const values = texts
    .map((text) => withoutPercent(text).number.trim())
    .map((text) => ({ text, ...readings(text) }));
  const hasPoint = values.some(({ point, comma }) => point && !comma);
  const hasComma = values.some(({ point, comma }) => comma && !point);
  if (hasPoint !== hasComma) return { mark: hasPoint ? "." : ",", isSettled: true };
  const mark = separator === ";" ? "," : ".";
  // Beside 850, 1.234 may well be over a thousand. Only commas between cells rule that out.
  const isOpen = hasPoint || (separator !== "," && values.some(({ text }) => /^\d{3}$/.test(text)));
  return {
    mark,
    doubt: values.find(({ text, isTwoWay }) => isTwoWay && (isOpen || !text.includes(mark)))?.text,
  };
}
