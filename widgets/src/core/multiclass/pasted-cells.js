// Cuts the text of a pasted table into rows of cells.
import { dsvFormat } from "d3-dsv";
import { InputError } from "../input-error.js";

/** Whether a cell is meant as a number, even one that is no count.
 * @param {string} cell */
export const isNumeric = (cell) => /^[-+−]?\.?\d[\d\s.,'’]*(e[-+]?\d+)?%?$/i.test(cell);

/**
 * The ways in which the text may be cut, the likeliest first.
 * @param {string} text
 * @returns {string[][][]}
 */
export function cuttings(text) {
  if (/(^|[\s[,])(\.\.\.|…)([\s,\]]|$)/.test(text)) {
    throw new InputError("“...” hides some counts. Print the whole table, as with print(matrix.tolist()).");
  }
  const array = text.match(/\[\s*(\[.*)/s)?.[1].split(/\]\s*,?\s*\]/)[0];
  if (array) return [array.split("]").map((row) => row.match(/[^\s,[]+/g) ?? [])];

  const lines = text.split(/[\r\n]+/).filter((line) => /[^-\s|:+=,;"]/.test(line));
  // Between numbers that spaces keep apart, the comma of 1,200 is no separator.
  const marks = /\d +\d/.test(text) ? lines.map((line) => line.replace(/\d,\d{3}\b/g, "")) : lines;
  const separator = [..."\t;|,"].find((mark) => marks.filter((line) => line.includes(mark)).length > 1);
  if (separator)
    return [dsvFormat(separator).parseRows(lines.join("\n"), (row) => row.map((cell) => cell.trim()))];
  // pandas leaves two spaces between columns, so its names may hold spaces and numbers. R leaves one.
  return [/\s{2,}/, /\s+/].map((gap) => lines.map((line) => withWholeName(line.trim().split(gap))));
}

/** @param {string[]} words */
function withWholeName(words) {
  const first = words.findIndex(isNumeric);
  return first > 1 ? [words.slice(0, first).join(" "), ...words.slice(first)] : words;
}
