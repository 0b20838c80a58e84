// Several scores on one plot. Each keeps its colour and its dashes throughout.
import { curvePath } from "../../core/sweep.js";
import { html, svg } from "../../dom.js";
import { chart } from "../chart.js";

/** @typedef {import("../../core/lab/analysis.js").Score} Score */

const DIAGONAL = [0, 1].map((end) => [end, end]);
const PLOTS = {
  roc: ["ROC curves", "False positive rate", "Recall"],
  pr: ["Precision–recall curves", "Recall", "Precision"],
  calibration: ["Calibration", "Predicted probability", "Share that was positive"],
};

/**
 * @param {keyof typeof PLOTS} kind
 * @param {Score[]} scores
 */
export function scoreChart(kind, scores) {
  const [label, across, up] = PLOTS[kind];
  const plot = chart({ label, x: { title: across }, y: { title: up }, height: 270 });
  if (kind !== "pr") plot.line("dashed muted")(DIAGONAL);
  for (const [i, { sweep, calibration }] of scores.entries()) {
    const bins = kind === "calibration" ? (calibration?.bins ?? []) : undefined;
    const points = bins?.map((bin) => [bin.predicted, bin.observed]);
    plot.line(`score-${i}`)(points ?? curvePath(sweep, kind === "pr" ? "pr" : "roc"));
    for (const { predicted, observed, cases } of bins ?? []) {
      const share = cases / (sweep.positives + sweep.negatives);
      plot.marker(`score-${i}`, 2.5 + 7 * Math.sqrt(share))(predicted, observed);
    }
  }
  return plot.node;
}

/** @param {Score[]} scores */
export function scoreKey(scores) {
  const row = 20;
  return svg(
    "svg",
    { class: "chart", viewBox: `0 0 320 ${row * scores.length}`, "aria-label": "Key", role: "img" },
    ...scores.flatMap(({ name }, i) => [
      svg("path", { class: `series score-${i}`, d: `M2 ${row * i + 10}h30` }),
      svg("text", { x: 40, y: row * i + 14 }, name),
    ]),
  );
}

/**
 * @param {keyof typeof PLOTS} kind
 * @param {Score[]} scores
 * @param {string} [hint]
 */
export const scoreFigure = (kind, scores, hint) =>
  html(
    "figure",
    {},
    html("figcaption", {}, PLOTS[kind][0]),
    scoreChart(kind, scores),
    scores.length > 1 &&
      html("p", { class: "key" }, ...scores.map(({ name }, i) => html("span", {}, swatch(i), name))),
    hint && html("p", { class: "hint" }, hint),
  );

/** @param {number} i */
export const swatch = (i) =>
  svg(
    "svg",
    { class: "swatch", viewBox: "0 0 30 8", "aria-hidden": true },
    svg("path", { class: `series score-${i}`, d: "M0 4h30" }),
  );
