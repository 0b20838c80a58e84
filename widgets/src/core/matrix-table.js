import { CELLS, COLUMNS, ROWS, total } from "./counts.js";
import { fact } from "./facts.js";
import { laidOut } from "./layout.js";
import { MAX_COUNT } from "./numbers.js";

/** @typedef {import("./facts.js").Text} Text */

/**
 * A square of cells with a heading for each class, and the truth in the rows.
 * @param {Text[][]} rows
 * @param {Text[]} labels
 * @returns {Text[][]}
 */
export const withHeadings = (rows, labels) => [
  ["", ...labels.map((label) => fact("core.predicted", { label }))],
  ...rows.map((row, i) => [fact("core.actually", { label: labels[i] }), ...row]),
];

/**
 * A 2×2 matrix as a table. Its counts have no thousands marks, so that a spreadsheet reads them.
 * @param {Record<import("./counts.js").Cell, number | string>} counts
 * @param {Text[]} labels
 * @param {import("./dialect.js").Dialect} dialect
 */
export function matrixTable(counts, labels, dialect) {
  const rows = ROWS.map((row) => row.map((cell) => `${counts[cell]}`));
  return laidOut(withHeadings(rows, labels), dialect);
}

/**
 * The same with its totals, as a paper prints it. Totals that could not be pasted back are left out.
 * @param {import("./counts.js").Counts} counts
 * @param {Text[]} labels
 * @param {import("./dialect.js").Dialect} dialect
 */
export function withTotals(counts, labels, dialect) {
  const table = matrixTable(counts, labels, {});
  if (total(counts) && total(counts) <= MAX_COUNT) {
    /** @param {import("./counts.js").Cell[][]} lines */
    const sums = (lines) => [fact("ui.total"), ...lines.map((cells) => `${total(counts, cells)}`)];
    for (const [i, sum] of sums(ROWS).entries()) table[i].push(sum);
    table.push(sums([...COLUMNS, CELLS]));
  }
  return laidOut(table, dialect);
}
