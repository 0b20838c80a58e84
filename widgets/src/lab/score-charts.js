// Several scores on one plot. Each keeps its colour and its dashes throughout.

import { prevalenceOf, usefulUpTo } from "../core/net-benefit.js";
import { curvePath } from "../core/sweep.js";
import { chart } from "../ui/chart.js";
import { chartPicture } from "../ui/chart-picture.js";
import { curveAxes } from "../ui/curve-axes.js";
import { decisionChart } from "../ui/decision-chart.js";
import { html, svg } from "../ui/dom.js";
import { reliabilityChart } from "../ui/reliability-chart.js";

/** @typedef {import("./model/analysis.js").Score} Score */
/** @typedef {import("../ui/speaker.js").Say} Say */

const HEIGHT = 270;
const DIAGONAL = [0, 1].map((end) => [end, end]);
const TITLES = {
  roc: "lab.chart.roc",
  pr: "lab.chart.pr",
  calibration: "lab.chart.calibration",
  decision: "lab.chart.decision",
};

/**
 * @param {Say} say
 * @param {keyof typeof TITLES} kind
 * @param {Score[]} scores
 */
function scoreChart(say, kind, scores) {
  const options = { label: say(TITLES[kind]), height: HEIGHT, looks: scores.map((_, i) => `score-${i}`) };
  if (kind === "calibration") {
    const diagram = reliabilityChart(say, options);
    diagram.show(scores.map(({ calibration }) => calibration?.bins ?? []));
    return diagram.node;
  }
  if (kind === "decision") {
    const sweeps = scores.map(({ sweep, calibration }) => calibration && sweep);
    const end = Math.max(...sweeps.map((sweep) => (sweep ? usefulUpTo(sweep) : 0)));
    const curves = decisionChart(say, options);
    curves.show(sweeps, prevalenceOf(scores[0].sweep), end);
    return curves.plot.node;
  }
  const [x, y] = curveAxes(say, kind);
  const plot = chart({ say, ...options, x, y, margin: say.dialect.format ? { left: 44 } : {} });
  if (kind === "roc") plot.line("dashed muted")(DIAGONAL);
  for (const [i, { sweep }] of scores.entries()) plot.line(options.looks[i])(curvePath(sweep, kind));
  return plot.node;
}

/**
 * @param {Say} say
 * @param {Score[]} scores
 */
function scoreKey(say, scores) {
  const row = 20;
  return svg(
    "svg",
    {
      class: "chart",
      viewBox: `0 0 320 ${row * scores.length}`,
      "aria-label": say("lab.chart.key"),
      role: "img",
    },
    ...scores.flatMap(({ name }, i) => [
      svg("path", { class: `series score-${i}`, d: `M2 ${row * i + 10}h30` }),
      svg("text", { x: 40, y: row * i + 14 }, name),
    ]),
  );
}

/**
 * @param {Say} say
 * @param {keyof typeof TITLES} kind
 * @param {Score[]} scores
 * @param {string} [hint]
 */
export const scoreFigure = (say, kind, scores, hint) =>
  html(
    "figure",
    {},
    html("figcaption", {}, say(TITLES[kind])),
    scoreChart(say, kind, scores),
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

/**
 * @param {Say} say
 * @param {Score[]} scores
 */
export function scorePicture(say, scores) {
  const hasProbabilities = scores.some(({ calibration }) => calibration);
  return chartPicture(say("lab.chart.all"), [
    [scoreChart(say, "roc", scores), scoreChart(say, "pr", scores)],
    ...(hasProbabilities
      ? [[scoreChart(say, "calibration", scores), scoreChart(say, "decision", scores)]]
      : []),
    [scoreKey(say, scores)],
  ]);
}
