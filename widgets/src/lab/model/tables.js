// An analysis as tables, the same on screen, in exports and in the report.

import { logLossText } from "../../core/calibration.js";
import { CELLS, symbolOf } from "../../core/counts.js";
import {
  asGap,
  asShare,
  asValue,
  decimal,
  fact,
  metricLabel,
  metricName,
  metricShort,
} from "../../core/facts.js";
import { floats } from "../../core/floats.js";
import { boundsText } from "../../core/intervals.js";
import { cellsAsShown } from "../../core/layout.js";
import { exactValues, variables } from "../../core/metrics.js";
import { registry } from "../../core/registry.js";
import { countsAt } from "../../core/sweep.js";

/** @typedef {import("./analysis.js").Analysis} Analysis */
/** @typedef {import("./analysis.js").Score} Score */

/** @param {string[]} ids */
const inRegistry = (ids) => ids.filter((id) => id in registry.metrics);
const THRESHOLD_METRICS = inRegistry(["recall", "specificity", "precision", "npv", "f1"]);
export const MAIN_METRICS = inRegistry(["accuracy", "recall", "specificity", "precision", "npv", "f1"]);
const ROWS_A_PART = 5000;

/**
 * @param {number[] | undefined} interval
 * @param {Parameters<typeof boundsText>[1]} [written]
 */
const range = (interval, written) =>
  interval ? boundsText({ bounds: interval }, written) : fact("lab.table.noInterval");

/**
 * @param {Score} score
 * @returns {Record<string, number>}
 */
export const scoreValues = ({ sweep, calibration }) => ({
  roc_auc: sweep.rocAuc,
  average_precision: sweep.averagePrecision,
  ...(calibration && { brier_score: calibration.brier, log_loss: calibration.logLoss }),
});

/** The id of the metric in each column of `scoreTable`. */
export const SCORE_COLUMNS = [
  undefined,
  "roc_auc",
  undefined,
  "average_precision",
  "brier_score",
  "log_loss",
];

/** @param {Score[]} scores */
export function scoreTable(scores) {
  const width = scores.some(({ calibration }) => calibration) ? 6 : 4;
  return [
    [
      fact("lab.table.score"),
      fact("ui.curves.auc"),
      fact("lab.table.interval"),
      fact("ui.curves.averagePrecision"),
      fact("ui.probability.brier"),
      fact("ui.probability.logLoss"),
    ],
    ...scores.map(({ name, sweep, interval, calibration }) => [
      name,
      decimal(sweep.rocAuc),
      range(interval),
      decimal(sweep.averagePrecision),
      calibration ? decimal(calibration.brier) : fact("lab.table.noProbability"),
      calibration ? logLossText(calibration.logLoss) : fact("lab.table.noProbability"),
    ]),
  ].map((row) => row.slice(0, width));
}

export const LEAST_P = 0.001;

/** @param {number} p */
const pValue = (p) => (p < LEAST_P ? fact("lab.table.below", { bound: LEAST_P }) : decimal(p));

/** @param {import("./analysis.js").Comparison[]} comparisons All of scores, or all of predicted labels. */
const pairTable = (comparisons) => [
  [
    comparisons[0].wins ? fact("lab.table.mcNemar") : fact("lab.table.paired"),
    ...(comparisons[0].wins
      ? [fact("lab.table.wins"), fact("lab.table.difference")]
      : [fact("lab.table.aucDifference")]),
    fact("lab.table.interval"),
    "p",
  ],
  ...comparisons.map(({ names: [first, second], metric, wins, difference, interval, p }) => [
    ...(wins
      ? [
          fact("lab.table.pairOn", { first, second, metric: metricName(metric) }),
          fact("lab.table.split", { first: wins[0], second: wins[1] }),
        ]
      : [fact("lab.table.pair", { first, second })]),
    asGap(metric, difference),
    range(interval, (bound) => asGap(metric, bound, "bare")),
    pValue(p),
  ]),
];

/**
 * A column for each matrix, and a row for each of the main metrics.
 * @param {import("../../core/facts.js").Text} corner
 * @param {[heading: import("../../core/facts.js").Text, counts: import("../../core/counts.js").Counts][]} columns
 */
function sideBySide(corner, columns) {
  const values = columns.map(([, counts]) => exactValues(counts));
  return [
    [corner, ...columns.map(([heading]) => heading)],
    ...MAIN_METRICS.map((id) => [metricLabel(id), ...values.map((each) => asValue(id, each[id]))]),
  ];
}

/**
 * @param {import("../../core/counts.js").Counts} counts Of all the groups.
 * @param {import("../../core/dialect.js").Dialect} dialect
 */
export function togetherTable(counts, dialect) {
  const cells = cellsAsShown(dialect);
  const values = exactValues(counts);
  const ids = inRegistry(["recall", "fpr", "precision"]);
  return [
    [fact("lab.split.together"), ...cells.map(symbolOf), ...ids.map((id) => metricShort(id))],
    [
      fact("lab.split.all"),
      ...cells.map((cell) => `${counts[cell]}`),
      ...ids.map((id) => asValue(id, values[id])),
    ],
  ];
}

/**
 * What holds for the predicted labels beyond one matrix: how they compare, and what indeterminate results could hide.
 * @param {Analysis} analysis
 */
export function modelTables({ models, comparisons }) {
  const tests = comparisons.filter(({ wins, metric }) => wins && metric in registry.metrics);
  /** @type {Parameters<typeof sideBySide>[1]} */
  const counted = models.flatMap(({ name, counts }) => (counts ? [[name, counts]] : []));
  const cases = /** @type {const} */ (["out", "worst", "best"]);
  return [
    ...(counted.length > 1 ? [sideBySide(fact("ui.table.metric"), counted)] : []),
    ...(tests.length ? [pairTable(tests)] : []),
    ...models.flatMap(({ name, unclear }) =>
      unclear
        ? [
            sideBySide(
              fact("lab.unclear.table", { name }),
              cases.map((way) => [fact(`lab.unclear.case.${way}`), unclear[way]]),
            ),
          ]
        : [],
    ),
  ];
}

/** @param {Analysis} analysis */
export function scoreTables({ scores, comparisons }) {
  const tests = comparisons.filter(({ wins }) => !wins);
  return [...(scores.length ? [scoreTable(scores)] : []), ...(tests.length ? [pairTable(tests)] : [])];
}

/** @param {Score} score */
export const calibrationTable = ({ name, calibration }) => [
  [fact("lab.table.calibration", { score: name }), fact("lab.table.observed"), fact("lab.table.cases")],
  ...(calibration?.bins ?? []).map((bin) => [asShare(bin.predicted), asShare(bin.observed), `${bin.cases}`]),
];

/**
 * Every threshold with its matrix, as parts of a CSV file. An undefined value is a blank cell.
 * @param {import("../../core/sweep.js").Sweep} sweep
 * @param {import("../../table/table.js").Pause} pause
 */
export async function thresholdsCsv(sweep, pause) {
  const { thresholds } = sweep;
  const metrics = THRESHOLD_METRICS.map((id) => registry.metrics[id]);
  const parts = [new Blob([`threshold,${[...CELLS, ...THRESHOLD_METRICS]}\r\n`])];
  for (let start = 0; start < thresholds.length; start += ROWS_A_PART) {
    await pause(start / thresholds.length);
    let text = "";
    for (let step = start; step < Math.min(thresholds.length, start + ROWS_A_PART); step++) {
      const counts = countsAt(sweep, step);
      const known = variables(floats, counts);
      const values = metrics.map(({ compute }) => compute(floats, known));
      const cells = [
        ...CELLS.map((cell) => counts[cell]),
        ...values.map((value) => (Number.isNaN(value) ? "" : value)),
      ];
      text += `${step ? thresholds[step] : "inf"},${cells}\r\n`;
    }
    parts.push(new Blob([text]));
  }
  return parts;
}
