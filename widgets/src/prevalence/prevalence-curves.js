import { RAREST } from "../core/attributes.js";
import { floats } from "../core/floats.js";
import { ratePercent } from "../core/given-share.js";
import { registry } from "../core/registry.js";
import { testShares } from "../core/test-shares.js";
import { chart } from "../ui/chart.js";
import { glider } from "../ui/motion.js";

/** Evenly spaced in log odds, which keeps the curves smooth at both ends of either axis. */
const PREVALENCES = Array.from({ length: 101 }, (_, i) => 1 / (1 + 10 ** (5 - i / 10)));

/**
 * Precision and NPV against prevalence.
 * @param {import("../ui/speaker.js").Say} say
 * @param {(prevalence: number) => void} drag
 */
export function prevalenceCurves(say, drag) {
  const plot = chart({
    say,
    label: say("prevalence.curves.label"),
    y: { title: say("prevalence.curves.up"), format: ratePercent },
    height: 310,
    margin: { left: 44, top: 44 },
    drag,
  });
  const thresholdLine = plot.line("dashed muted landmark");
  const thresholdName = plot.label("muted landmark", { y: -8, "text-anchor": "middle" });
  const curves = Object.entries({ npv: "muted", precision: "accent" }).map(([id, paint]) => ({
    id,
    line: plot.line(paint),
    dot: plot.marker(paint),
  }));
  // Prevalences go by their logarithms, to cross the usual axis at an even pace.
  const move = glider((/** @type {number[]} */ [recall, specificity, ...logarithms]) => {
    const [prevalence, threshold] = logarithms.map(Math.exp);
    for (const { id, line, dot } of curves) {
      /** @param {number} p */
      const at = (p) => registry.metrics[id].compute(floats, testShares(floats, { recall, specificity }, p));
      line(PREVALENCES.map((p) => [p, at(p)]));
      dot(prevalence, at(prevalence));
    }
    thresholdLine([0, 1].map((y) => [threshold, y]));
    thresholdName(threshold, 1, say("prevalence.curves.threshold"));
  });

  return {
    node: plot.node,
    /**
     * @param {import("./model/testing.js").Test<number>} test
     * @param {number} prevalence
     * @param {number} threshold
     * @param {boolean} isLinear
     * @param {string} title What the prevalence is called.
     */
    show(test, prevalence, threshold, isLinear, title) {
      plot.setAxes({ x: { title, format: ratePercent, log: !isLinear, range: [isLinear ? 0 : RAREST, 1] } });
      move([test.recall, test.specificity, Math.log(prevalence), Math.log(threshold)]);
    },
  };
}
