// The decision curve of one model and its undistorted ghost, with the threshold to drag.
import { benefitOfTreatingAll, netBenefit, prevalenceOf, roundEnd, usefulUpTo } from "../core/net-benefit.js";
import { DEPTH, decisionChart, perHundred } from "../ui/decision-chart.js";
import { set, svg } from "../ui/dom.js";
import { glider } from "../ui/motion.js";
import { LEAST_RATE, MOST_RATE } from "./model/reading.js";
import { typedRate } from "./model/verdict.js";

/** @typedef {import("../core/sweep.js").Sweep} Sweep */

/** @type {Record<string, number>} */
const STRIDES = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1, PageDown: -10, PageUp: 10 };
/** The heights at which curves are named, as shares of the prevalence. A distorted model parts from its ghost low down. */
const NAMED_AT = { high: 0.45, low: 0.1 };

/**
 * @param {import("../ui/speaker.js").Say} say
 * @param {(threshold: string) => void} move
 */
export function decisionCurve(say, move) {
  /** @type {Sweep[]} */
  let shown = [];
  /** @type {number[][]} */
  let drawnPoints = [];
  let [threshold, prevalence, end] = [0, 0, 0];
  const grain = () => (end > 0.2 ? 0.01 : 0.001);
  /** @param {number} to */
  const moveTo = (to) =>
    move(typedRate(Math.min(MOST_RATE, Math.max(grain(), Math.round(to / grain()) * grain()))));

  const curves = decisionChart(say, {
    label: say("calibration.decision"),
    height: 300,
    top: 48,
    looks: ["accent ghost", "accent model"],
    drag: moveTo,
    drawn([ghost, model]) {
      drawnPoints = model;
      nameModel(...beside(model, ghost.length ? NAMED_AT.low : NAMED_AT.high), say("calibration.model"));
      nameGhost(...beside(ghost, NAMED_AT.high), ghost.length ? say("calibration.undistorted") : "");
    },
  });
  const { node, mark, toX, toY, label, marker } = curves.plot;
  const ruleLine = svg("path", { class: "series dashed" });
  const rule = mark(ruleLine, (/** @type {number} */ at, /** @type {number} */ foot) => ({
    d: `M${toX(at)} ${toY(prevalence)}V${toY(foot)}`,
  }));
  node.querySelector(".name")?.before(ruleLine);
  const [nameModel, nameGhost] = ["accent name model", "accent name aside"].map((look) =>
    label(look, { x: 6, y: -4 }),
  );
  const [allDot, modelDot] = [marker("muted", 4), marker("accent", 5.5)];
  const handle = marker("handle", 8);
  const reading = label("reading", { y: -14, "text-anchor": "middle" });

  /**
   * The place for a name: where a curve falls to a level, and short of the right edge.
   * @param {number[][]} points
   * @param {number} level
   * @returns {[number, number]}
   */
  function beside(points, level) {
    const [across = 0] = points.findLast(([, up]) => up >= level * prevalence) ?? [];
    const [edge = 0, height = 0] = points.findLast(([t]) => t <= 0.7 * end) ?? [];
    return across > edge ? [edge, Math.max(0, height)] : [across, level * prevalence];
  }

  const slide = glider((/** @type {number[]} */ [at, exactly], hasArrived) => {
    // On its way, the dot keeps to the curve, which may be gliding too.
    const benefit = hasArrived ? exactly : (drawnPoints.find(([t]) => t >= at)?.[1] ?? exactly);
    const all = benefitOfTreatingAll(prevalence, at);
    /** @param {number} value */
    const inView = (value) => (value < -DEPTH * prevalence ? NaN : value);
    rule(at, Math.min(0, all, benefit));
    allDot(at, inView(all));
    modelDot(at, inView(benefit));
    handle(at, prevalence);
    reading(at, prevalence, say.local(typedRate(threshold)));
  });

  set(node, {
    role: "slider",
    tabindex: 0,
    "aria-valuemin": perHundred(LEAST_RATE),
    "aria-valuemax": perHundred(MOST_RATE),
    onkeydown(/** @type {KeyboardEvent} */ event) {
      const to = { Home: 0, End: end }[event.key] ?? threshold + STRIDES[event.key] * grain();
      if (Number.isNaN(to) || event.altKey || event.metaKey) return;
      event.preventDefault();
      moveTo(to);
    },
  });

  return {
    node,
    end: () => end,
    /**
     * @param {Sweep} sweep
     * @param {Sweep} original
     * @param {number} at The threshold.
     */
    show(sweep, original, at) {
      // For the same cases the axis only ever grows, so that it never changes under a drag.
      const nextEnd = Math.max(original === shown[1] ? end : usefulUpTo(original), roundEnd(at));
      const isStale = sweep !== shown[0] || original !== shown[1] || nextEnd !== end;
      [shown, threshold, prevalence, end] = [[sweep, original], at, prevalenceOf(original), nextEnd];
      if (isStale) curves.show([sweep === original ? undefined : original, sweep], prevalence, end);
      slide([at, netBenefit(sweep, at)]);
      set(node, { "aria-valuenow": perHundred(at), "aria-valuetext": say.local(typedRate(at)) });
    },
  };
}
