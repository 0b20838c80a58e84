import { floats } from "../../core/floats.js";
import { RAREST, testShares } from "../../core/prevalence.js";
import { registry } from "../../core/registry.js";
import { chart } from "../chart.js";
import { ratePercent } from "./rate-field.js";

/** Evenly spaced in log odds, which keeps the curves smooth at both ends of either axis. */
const PREVALENCES = Array.from({ length: 101 }, (_, i) => 1 / (1 + 10 ** (5 - i / 10)));

/**
 * Precision and NPV against prevalence.
 * @param {(prevalence: number) => void} drag
 */
export function prevalenceCurves(drag) {
  const plot = chart({
    label: "Precision and NPV against prevalence",
    y: { title: "Precision (thick) and NPV (thin)", format: ratePercent },
    height: 310,
    margin: { left: 44, top: 44 },
    drag,
  });
  const thresholdLine = plot.line("dashed muted");
  const thresholdName = plot.label("muted", { y: -8, "text-anchor": "middle" });
  const curves = Object.entries({ npv: "muted", precision: "accent" }).map(([id, paint]) => ({
    id,
    line: plot.line(paint),
    dot: plot.marker(paint),
  }));
  /** @type {boolean | undefined} */
  let wasLinear;

  return {
    node: plot.node,
    /**
     * @param {import("../../core/prevalence.js").Test<number>} test
     * @param {number} prevalence
     * @param {number} threshold
     * @param {boolean} isLinear
     */
    show(test, prevalence, threshold, isLinear) {
      if (isLinear !== wasLinear) {
        plot.setAxes({
          x: { title: "Prevalence", format: ratePercent, log: !isLinear, range: [isLinear ? 0 : RAREST, 1] },
        });
      }
      wasLinear = isLinear;
      for (const { id, line, dot } of curves) {
        /** @param {number} p */
        const at = (p) => registry.metrics[id]?.compute(floats, testShares(floats, test, p)) ?? Number.NaN;
        line(PREVALENCES.map((p) => [p, at(p)]));
        dot(prevalence, at(prevalence));
      }
      thresholdLine([0, 1].map((y) => [threshold, y]));
      thresholdName(threshold, 1, "Prevalence threshold");
    },
  };
}
