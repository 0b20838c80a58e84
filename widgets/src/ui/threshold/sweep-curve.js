// The ROC curve or the precision–recall curve, with its area and a point to drag.
import { decimal } from "../../core/display.js";
import { curvePath, pointAt, visibleSteps } from "../../core/sweep.js";
import { html, setText } from "../../dom.js";
import { chart } from "../chart.js";

const CURVES = {
  roc: { name: "ROC", titles: ["False positive rate", "Recall"], id: "roc_auc", area: "AUC" },
  pr: {
    name: "Precision–recall",
    titles: ["Recall", "Precision"],
    id: "average_precision",
    area: "Average precision",
  },
};

/**
 * @param {import("../../core/sweep.js").Curve} curve
 * @param {(threshold: number) => void} move
 */
export function sweepCurve(curve, move) {
  const { name, titles, id, area } = CURVES[curve];
  /** @type {import("../../core/sweep.js").Sweep} */
  let sweep;
  /** @type {number[]} */
  let steps = [];
  const [x, y] = titles.map((title) => ({ title, ticks: [0, 0.5, 1] }));
  const plot = chart({
    label: `${name} curve: ${titles[1]} against ${titles[0]}`,
    x,
    y,
    height: 205,
    margin: { left: 30, right: 10 },
    drag(across, up) {
      let [nearest, least] = [-1, Infinity];
      for (const step of steps) {
        const point = pointAt(sweep, curve, step);
        const distance = Math.hypot(plot.toX(point[0]) - plot.toX(across), plot.toY(point[1]) - plot.toY(up));
        if (distance < least) [nearest, least] = [step, distance];
      }
      if (nearest >= 0) move(sweep.thresholds[nearest]);
    },
  });
  const [chance, line] = ["dashed muted", "accent"].map(plot.line);
  const [pin, point] = [plot.marker("hollow"), plot.marker("handle", 7)];
  const [value, note] = [html("b", { class: "value" }), html("span", { class: "hint" })];

  return {
    plot: plot.node,
    node: html(
      "figure",
      { class: "result" },
      html("b", {}, name),
      plot.node,
      html("figcaption", {}, html("span", { "data-metric": id }, `${area} `, value), " ", note),
    ),
    /** The area, as a row of a table. */
    row: () => [area, `${value.textContent}`],
    /** @param {typeof sweep} next */
    draw(next) {
      sweep = next;
      const { positives, negatives } = sweep;
      const isRoc = curve === "roc";
      const size = isRoc ? sweep.rocAuc : sweep.averagePrecision;
      const baseline = isRoc ? 0.5 : positives / (positives + negatives);
      steps = visibleSteps(sweep, curve);
      line(curvePath(sweep, curve, steps));
      chance([0, 1].map((end) => [end, isRoc ? end : baseline]));
      setText(value, decimal(size));
      setText(
        note,
        Number.isNaN(size)
          ? `No case is ${positives ? "negative" : "positive"}.`
          : `Chance (dashed): ${decimal(baseline)}`,
      );
    },
    /**
     * @param {number} step
     * @param {number} pinned A step, or NaN for none.
     */
    show(step, pinned) {
      for (const [marker, at] of /** @type {const} */ ([
        [point, step],
        [pin, pinned],
      ])) {
        const [across, up] = pointAt(sweep, curve, at);
        marker(across, up);
      }
    },
  };
}
