import { fromDecimal } from "./exact.js";
import { InputError } from "./input-error.js";

/** @typedef {"tp" | "fn" | "fp" | "tn"} Cell */
/** @typedef {Record<Cell, number>} Counts */

/** In reading order: rows are the truth, columns the prediction, positive first.
 * @type {Cell[]} */
export const CELLS = ["tp", "fn", "fp", "tn"];
/** @type {Cell[][]} */
export const ROWS = [CELLS.slice(0, 2), CELLS.slice(2)];
/** @type {Cell[][]} */
export const COLUMNS = [0, 1].map((column) => ROWS.map((row) => row[column]));

export const MAX_COUNT = 1e15;

/**
 * @template T
 * @param {(cell: Cell, place: number) => T} make
 * @returns {Record<Cell, T>}
 */
export const byCell = (make) => ({
  tp: make("tp", 0),
  fn: make("fn", 1),
  fp: make("fp", 2),
  tn: make("tn", 3),
});

/** @param {Counts} counts */
export const total = (counts, cells = CELLS) => cells.reduce((sum, cell) => sum + counts[cell], 0);

// 1,000,000 and 10,00,000; 1 000 and 1'000; 1.000.000, where a second point settles the meaning.
const THOUSANDS = /^[1-9]\d{0,2}((,\d{2,3})*,\d{3}|([\s'’]\d{3})+|(\.\d{3}){2,})(?=$|\.0{1,2}$)/;

/**
 * A count as people type it.
 * @param {string} typed
 */
export function parseCount(typed) {
  const text = typed
    .replace(/[０-９]/g, (wide) => wide.normalize("NFKC"))
    .trim()
    .replace(/^\+/, "")
    .replace(THOUSANDS, (digits) => digits.replace(/\D/g, ""));
  if (!text) throw new InputError("Enter a count (0 for none).");
  if (/^[-−]/.test(text)) throw new InputError("A count cannot be negative.");
  if (/^[1-9]\d{0,2}\.\d{3}$/.test(text)) {
    throw new InputError(`${text} is ambiguous. For thousands, type ${text.replace(".", "")}.`);
  }
  if (/^\d+(\.\d*)?(e[+-]?\d{1,3})?$/i.test(text)) {
    if (Number(text) > MAX_COUNT) throw new InputError("A count is at most 10¹⁵.");
    const [n, d] = fromDecimal(text);
    if (!(n % d)) return Number(n / d);
  }
  throw new InputError("A count is a whole number.");
}
