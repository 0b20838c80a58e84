import { ROWS } from "./counts.js";

/**
 * A matrix as rows of text, with its headings.
 * @param {import("./counts.js").Counts} counts
 * @param {string[]} labels
 */
export const matrixTable = (counts, labels) => [
  ["", ...labels.map((label) => `Predicted ${label}`)],
  ...ROWS.map((row, i) => [`Actually ${labels[i]}`, ...row.map((cell) => `${counts[cell]}`)]),
];
