// An analysis in words and tables, the same on screen, in exports and in the report.
import { CELLS } from "../counts.js";
import { counted, decimal, grouped } from "../display.js";
import { floats } from "../floats.js";
import { variables } from "../metrics.js";
import { registry } from "../registry.js";
import { countsAt } from "../sweep.js";
import { quoted } from "./cases.js";
import { roleOf } from "./names.js";

/** @typedef {import("./analysis.js").Analysis} Analysis */
/** @typedef {import("./analysis.js").Score} Score */

const THRESHOLD_METRICS = ["recall", "specificity", "precision", "npv", "f1"].filter(
  (id) => id in registry.metrics,
);
const ROWS_A_PART = 5000;

/** @param {number[] | undefined} interval */
const range = (interval) => interval?.map((bound) => decimal(bound)).join(" to ") ?? "none";

/**
 * @param {Score} score
 * @returns {Record<string, number>}
 */
export const scoreValues = ({ sweep, calibration }) => ({
  roc_auc: sweep.rocAuc,
  average_precision: sweep.averagePrecision,
  ...(calibration && { brier_score: calibration.brier }),
});

/** The id of the metric in each column of `scoreTable`. */
export const SCORE_COLUMNS = [undefined, "roc_auc", undefined, "average_precision", "brier_score"];

/** @param {Score[]} scores */
export function scoreTable(scores) {
  const width = scores.some(({ calibration }) => calibration) ? 5 : 4;
  return [
    ["Score", "AUC", "95% interval", "Average precision", "Brier score"],
    ...scores.map(({ name, sweep, interval, calibration }) => [
      name,
      decimal(sweep.rocAuc),
      range(interval),
      decimal(sweep.averagePrecision),
      calibration ? decimal(calibration.brier) : "not a probability",
    ]),
  ].map((row) => row.slice(0, width));
}

/** @param {import("./analysis.js").Pair[]} pairs */
export const pairTable = (pairs) => [
  ["Paired DeLong test", "Difference in AUC", "95% interval", "p"],
  ...pairs.map(({ names, difference, interval, p }) => [
    names.join(" against "),
    decimal(difference),
    range(interval),
    p < 0.001 ? "<0.001" : decimal(p),
  ]),
];

/** @param {Score} score */
export const calibrationTable = ({ name, calibration }) => [
  [`Calibration of ${name}: mean probability`, "Share positive", "Cases"],
  ...(calibration?.bins ?? []).map((bin) => [decimal(bin.predicted), decimal(bin.observed), `${bin.cases}`]),
];

/**
 * All that was skipped or assumed on the way to the results.
 * @param {import("./table.js").Table} table
 * @param {ReturnType<typeof import("./choice.js").propose>} choice
 * @param {Analysis} analysis
 * @param {import("./choice.js").Choice} wishes
 */
export function notes(table, choice, { leftOut, classes, positive, scores }, wishes) {
  const named = leftOut.first.map(([line, reason]) => `line ${line} (${reason})`).join(", ");
  const more = leftOut.count - leftOut.first.length;
  const weights = table.columns.find(({ name }) => /^(n|counts?|freq|frequency|.*weights?)$/i.test(name));
  return [
    leftOut.count &&
      `${counted(leftOut.count, "row")} left out: ${named}${more ? ` and ${grouped(more)} more` : ""}.`,
    table.padded && `${counted(table.padded, "short row")} read as ending in blanks.`,
    table.skipped && `${counted(table.skipped, "line")} above the table skipped.`,
    !table.hasHeader && "No header was found, so the first row is a case.",
    // Two stray quotes make valid CSV of the rows between them, so only the reader can tell.
    table.wrapped && `A quoted cell on line ${table.wrapped} takes in the lines below. Check its quotes.`,
    .../** @type {const} */ (["truth", "predicted"]).map((role) => {
      const column = choice[role];
      return (
        column &&
        !wishes[role] &&
        roleOf(column.name) !== role &&
        `No column is named as the ${role === "truth" ? role : "prediction"}. Check that it is ${quoted(column)}.`
      );
    }),
    ...choice.scores.map(
      (column) =>
        !wishes.scores &&
        !column.hasFractions &&
        !column.hasManyTexts &&
        roleOf(column.name) !== "score" &&
        `${quoted(column)} is read as a score. Check that it is not a predicted label.`,
    ),
    weights && `Each row counts once: ${quoted(weights)} is not used as a weight.`,
    positive && classes.length > 2 && `Every class but “${positive}” counts as negative.`,
    scores.some(({ interval }) => !interval || interval[0] === interval[1]) &&
      "DeLong’s interval says nothing with one case in a class, or where all cases rank alike, as at an AUC of 1.",
  ].filter((note) => typeof note === "string");
}

/**
 * Every threshold with its matrix, as parts of a CSV file. An undefined value is a blank cell.
 * @param {import("../sweep.js").Sweep} sweep
 * @param {import("./table.js").Pause} pause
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

/**
 * @param {ReturnType<typeof import("./choice.js").propose>} choice
 * @param {Analysis} analysis
 */
export const choiceInWords = ({ truth, predicted }, { labels, scores }) =>
  [
    `Truth: ${quoted(truth)}.`,
    labels && `Positive class: “${labels[0]}”.`,
    predicted && `Predicted label: ${quoted(predicted)}.`,
    ...scores.map(
      ({ column, isReversed }) => `Score: ${quoted(column)}${isReversed ? ", with its sign changed" : ""}.`,
    ),
  ]
    .filter(Boolean)
    .join(" ");
