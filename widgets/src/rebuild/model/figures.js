// The figures that a paper may report: each is a count of some cells, or a metric as printed.
import { readJson } from "../../core/attributes.js";
import { byCell, CELLS, COLUMNS, ROWS, total } from "../../core/counts.js";
import { exact } from "../../core/exact.js";
import { usesBeta, variables } from "../../core/metrics.js";
import { registry } from "../../core/registry.js";
import { allows } from "./printed.js";

/** @typedef {import("../../core/counts.js").Cell} Cell */
/** @typedef {import("../../core/counts.js").Counts} Counts */
/** @typedef {{ name: string, cells: Cell[], count: number }} CountFigure */
/** @typedef {{ name: string, id: string } & import("./printed.js").Printed} MetricFigure */
/** @typedef {CountFigure | MetricFigure} Figure */

/** The cells that each count adds up, by attribute. Those that papers give most often come first.
 * @type {Record<string, Cell[]>} */
export const SUMS = {
  total: CELLS,
  positives: ROWS[0],
  negatives: ROWS[1],
  "predicted-positives": COLUMNS[0],
  "predicted-negatives": COLUMNS[1],
  ...byCell((cell) => [cell]),
};

/** The id of each metric that has an attribute of its own.
 * @type {Record<string, string>} */
export const RATES = {
  recall: "recall",
  specificity: "specificity",
  precision: "precision",
  npv: "npv",
  prevalence: "prevalence",
  accuracy: "accuracy",
  "lr-positive": "lr_positive",
  "lr-negative": "lr_negative",
};

/** The rest, but for F-beta, which in a paper could have any β. */
export const otherMetrics = () =>
  Object.keys(registry.metrics).filter((id) => !usesBeta(id) && !Object.values(RATES).includes(id));

/**
 * The text of each metric, by its id. A JSON number would have lost its trailing zeros.
 * @type {(text: string) => Record<string, string>}
 */
export const readOthers = (text) =>
  readJson(
    text,
    (value) =>
      value?.constructor === Object &&
      Object.entries(value).every(([id, each]) => otherMetrics().includes(id) && typeof each === "string"),
    "rebuild.othersForm",
  );

/**
 * @param {string} id
 * @param {Counts} counts
 */
export const exactValue = (id, counts) => registry.metrics[id].compute(exact, variables(exact, counts));

/**
 * The test of fit, which is exact.
 * @param {Figure[]} figures
 * @param {Counts} counts
 */
export function fits(figures, counts) {
  const known = variables(exact, counts);
  return figures.every((figure) =>
    "id" in figure
      ? allows(figure, registry.metrics[figure.id].compute(exact, known))
      : total(counts, figure.cells) === figure.count,
  );
}

/** The metrics that follow from recall and specificity alone, and that papers work out from them. */
const DERIVED = ["lr_positive", "lr_negative", "dor", "informedness", "balanced_accuracy"];

/**
 * The figures that the printed recall and specificity give as they stand. A paper may have worked them out that way,
 * and then they say nothing more about its table, and may well rule it out.
 * @param {Figure[]} figures
 * @returns {MetricFigure[]}
 */
export function echoes(figures) {
  const rounded = figures.filter((figure) => "id" in figure).filter(({ value }) => value);
  const [[tp, fn] = [], [tn, fp] = []] = ["recall", "specificity"].map((rate) => {
    const value = rounded.find(({ id }) => id === rate)?.value;
    return value && [value[0], value[1] - value[0]].map(Number);
  });
  if (!Number.isFinite(tp + fn + fp + tn)) return [];
  return rounded.filter((figure) => DERIVED.includes(figure.id) && fits([figure], { tp, fn, fp, tn }));
}
