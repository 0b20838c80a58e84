// Facts that several kinds of question share.
import { CELLS, COLUMNS, ROWS, symbolOf, total } from "../../core/counts.js";
import { asValue, fact, metricName, runTogether } from "../../core/facts.js";
import { registry } from "../../core/registry.js";
import { exactValue } from "./values.js";

/** @typedef {import("../../core/counts.js").Cell} Cell */
/** @typedef {import("../../core/counts.js").Counts} Counts */
/** @typedef {import("./draw.js").Scene} Scene */

/** The truth's two lines, then the prediction's. The keys call them rows and columns, and the words follow the layout. */
export const LINES = [...ROWS, ...COLUMNS];

/**
 * A scenario's words, under the names that messages use.
 * @param {Scene} scene
 */
export const termsOf = ({
  unit: [one, many],
  classes: [positive, negative],
  verdicts: [flagged, cleared],
}) => ({
  one,
  many,
  positive,
  negative,
  flagged,
  cleared,
});

/**
 * What is true of the cases in a cell, and what was decided about them, with the scenario's words.
 * @param {Scene} scene
 * @param {Cell} cell
 */
export const fateOf = (scene, cell) => ({
  ...termsOf(scene),
  truth: scene.classes[ROWS.findIndex((row) => row.includes(cell))],
  verdict: scene.verdicts[COLUMNS.findIndex((column) => column.includes(cell))],
});

/**
 * The group that a share starts from, and what it asks of them, with the scenario's words.
 * @param {Scene} scene
 * @param {Cell} cell
 * @param {Cell[]} line The row or column that the share is of.
 */
export function conditional(scene, cell, line) {
  const { truth, verdict } = fateOf(scene, cell);
  const [given, sought] = lineOf(line) < ROWS.length ? [truth, verdict] : [verdict, truth];
  return { ...termsOf(scene), given, sought };
}

/** @param {Scene} scene */
export const opening = (scene) =>
  scene.opening ?? fact("quiz.opening", { ...termsOf(scene), setting: scene.setting });

/**
 * The place in LINES of these cells, or −1.
 * @param {Cell[]} cells
 */
export const lineOf = (cells) => LINES.findIndex((line) => `${line}` === `${cells}`);

/**
 * Whether these cells are a row or a column, and of which class.
 * @param {Cell[]} cells One of LINES.
 * @param {import("../../core/facts.js").Text[]} labels
 */
export function lineParts(cells, labels) {
  const line = lineOf(cells);
  return { direction: line < ROWS.length ? "row" : "column", label: labels[line % ROWS.length] };
}

/**
 * What a rate divides by, for use inside a sentence.
 * @param {Cell[]} cells
 * @param {import("../../core/facts.js").Text[]} labels
 */
export function lineName(cells, labels) {
  if (cells.length === CELLS.length) return fact("quiz.line.table");
  if (lineOf(cells) < 0) return cells.map(symbolOf).join(" + ");
  const { direction, label } = lineParts(cells, labels);
  return fact(`quiz.line.${direction}`, { label });
}

/**
 * A metric's formula in cells, on one line.
 * @param {string} id
 */
export function formulaOf(id) {
  const lines = registry.metrics[id].working;
  return lines.map((line) => (lines.length > 1 && line.includes(" ") ? `(${line})` : line)).join(" / ");
}

/**
 * The same with counts in the place of the cells.
 * @param {string} id
 * @param {Counts} counts
 */
export function filledFormula(id, counts) {
  const amounts = new Map(CELLS.map((cell) => [symbolOf(cell), counts[cell]])).set("N", total(counts));
  return runTogether(
    formulaOf(id)
      .split(/([TF][PN]|N)/)
      .map((piece) => amounts.get(piece) ?? piece),
  );
}

/** @param {string} id */
export const definition = (id) => fact("quiz.definition", { metric: metricName(id), formula: formulaOf(id) });

/**
 * @param {string} id
 * @param {Counts} counts
 */
export const worked = (id, counts, digits = 3) =>
  fact("quiz.worked", {
    metric: metricName(id),
    formula: formulaOf(id),
    filled: filledFormula(id, counts),
    value: asValue(id, exactValue(id, counts), digits),
  });
