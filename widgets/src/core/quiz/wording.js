// Phrases that several kinds of question share.
import { CELLS, COLUMNS, ROWS, total } from "../counts.js";
import { decimal, grouped } from "../display.js";
import { registry } from "../registry.js";
import { practice } from "./question.js";
import { exactValue } from "./values.js";

/** @typedef {import("../counts.js").Cell} Cell */
/** @typedef {import("../counts.js").Counts} Counts */
/** @typedef {import("../registry.js").Scenario} Scenario */

/** The two rows, then the two columns. */
export const LINES = [...ROWS, ...COLUMNS];

/** @param {string} text */
export const capital = (text) => text[0].toUpperCase() + text.slice(1);

/**
 * A metric's name inside a sentence. Some keep their capital, as Cohen's kappa does.
 * @param {string} id
 */
export function nameOf(id) {
  const { name } = registry.metrics[id];
  return practice.capitalised.includes(id) ? name : name.toLowerCase();
}

/** @param {Cell} cell */
export const cellName = (cell) => registry.cells[cell].toLowerCase();

/**
 * What is true of the cases in a cell, and what was decided about them.
 * @param {Scenario} scene
 * @param {Cell} cell
 */
export function facts({ classes, verdicts }, cell) {
  const place = CELLS.indexOf(cell);
  return [classes[place >> 1], verdicts[place % 2]];
}

/** @param {Scenario} scene */
export const opening = ({ setting, classes }) => `${setting} Positive means ${classes[0]}.`;

/**
 * The place in LINES of these cells, or −1.
 * @param {Cell[]} cells
 */
export const lineOf = (cells) => LINES.findIndex((line) => `${line}` === `${cells}`);

/**
 * @param {Cell[]} cells
 * @param {string[]} labels
 */
export function lineName(cells, labels) {
  const line = lineOf(cells);
  if (line < 0) return cells.length > 3 ? "the whole table" : cells.join(" + ").toUpperCase();
  return line < 2 ? `the row “actually ${labels[line]}”` : `the column “predicted ${labels[line - 2]}”`;
}

/**
 * A metric's formula on one line, in cells or with counts in their place.
 * @param {string} id
 * @param {Counts} [counts]
 */
export function formulaOf(id, counts) {
  const lines = registry.metrics[id].working;
  const text = lines.map((line) => (lines[1] && line.includes(" ") ? `(${line})` : line)).join(" / ");
  return text.replace(/[TF][PN]|N/g, (name) =>
    counts ? grouped(counts[/** @type {Cell} */ (name.toLowerCase())] ?? total(counts)) : name,
  );
}

/**
 * @param {string} id
 * @param {Counts} counts
 */
export const worked = (id, counts) =>
  `${registry.metrics[id].name} = ${formulaOf(id)} = ${formulaOf(id, counts)} = ${decimal(exactValue(id, counts))}.`;
