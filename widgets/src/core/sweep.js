// Every matrix that a threshold can make of scored cases. A case is positive when score ≥ threshold.

import { atOnce, inParts } from "./work.js";

/** @template T @typedef {import("./work.js").Work<T>} Work */

/**
 * Step `i` is the matrix at `thresholds[i]`. Step 0, at +∞, flags nothing; each later step takes in one more
 * distinct score, from the highest down.
 * @typedef {object} Sweep
 * @property {Float64Array} thresholds
 * @property {Tally} tp
 * @property {Tally} fp
 * @property {number} positives
 * @property {number} negatives
 * @property {number} rocAuc NaN unless both classes are there.
 * @property {number} averagePrecision Step-wise. NaN without positives.
 * @property {number[]} hull The corners of the ROC curve's convex hull. Equal cost, equal J and equal F1 are all
 *   straight lines in ROC space, so each is at its best on one of these few steps.
 */
/** @typedef {Uint32Array | Float64Array} Tally */
/** @typedef {Pick<Sweep, "thresholds" | "tp" | "fp">} Steps */

/**
 * @param {Float64Array} positives Finite scores, in ascending order.
 * @param {Float64Array} negatives Likewise.
 */
export const sweepThresholds = (positives, negatives) =>
  atOnce(measured(atOnce(stepsOf(positives, negatives))));

/**
 * @param {Float64Array} positives Finite scores, in ascending order.
 * @param {Float64Array} negatives Likewise.
 * @returns {Work<Steps>}
 */
export function* stepsOf(positives, negatives) {
  const most = positives.length + negatives.length + 1;
  const [thresholds, tp, fp] = [new Float64Array(most), new Uint32Array(most), new Uint32Array(most)];
  thresholds[0] = Infinity;
  let steps = 1;
  yield* inParts(most, (_, to) => {
    let [step, p, n] = [steps, positives.length - tp[steps - 1], negatives.length - fp[steps - 1]];
    for (; (p || n) && step < to; step++) {
      const score = Math.max(p ? positives[p - 1] : -Infinity, n ? negatives[n - 1] : -Infinity);
      if (!Number.isFinite(score)) throw new RangeError("Scores must be finite");
      while (p && positives[p - 1] === score) p--;
      while (n && negatives[n - 1] === score) n--;
      thresholds[step] = score;
      tp[step] = positives.length - p;
      fp[step] = negatives.length - n;
    }
    steps = step;
  });
  // Where ties left most of the room unused, a copy lets it be freed.
  const trim = steps < most / 2 ? "slice" : "subarray";
  return { thresholds: thresholds[trim](0, steps), tp: tp[trim](0, steps), fp: fp[trim](0, steps) };
}

/**
 * @param {Steps} steps
 * @returns {Work<Sweep>}
 */
export function* measured({ thresholds, tp, fp }) {
  const [positives, negatives] = [tp[tp.length - 1], fp[fp.length - 1]];
  const sums = { twiceArea: 0, precisions: 0 };
  const hull = [0];
  yield* inParts(tp.length, (from, to) => {
    let { twiceArea, precisions } = sums;
    for (let step = from || 1; step < to; step++) {
      twiceArea += (fp[step] - fp[step - 1]) * (tp[step] + tp[step - 1]);
      precisions += (tp[step] - tp[step - 1]) * precisionAt(tp, fp, step);
      while (hull.length > 1) {
        const a = hull[hull.length - 2];
        const b = hull[hull.length - 1];
        if ((tp[b] - tp[a]) * (fp[step] - fp[b]) > (tp[step] - tp[b]) * (fp[b] - fp[a])) break;
        hull.pop();
      }
      hull.push(step);
    }
    Object.assign(sums, { twiceArea, precisions });
  });
  const rocAuc = sums.twiceArea / (2 * positives * negatives);
  return {
    thresholds,
    tp,
    fp,
    positives,
    negatives,
    rocAuc,
    averagePrecision: sums.precisions / positives,
    hull,
  };
}

/** @type {(tp: Tally, fp: Tally, step: number) => number} */
const precisionAt = (tp, fp, step) => tp[step] / (tp[step] + fp[step]);

/**
 * The step that a threshold gives.
 * @param {Steps} steps
 * @param {number} threshold
 */
export function stepAt({ thresholds }, threshold) {
  let [low, high] = [0, thresholds.length];
  while (high - low > 1) {
    const middle = (low + high) >>> 1;
    if (thresholds[middle] >= threshold) low = middle;
    else high = middle;
  }
  return low;
}

/**
 * @param {Sweep} sweep
 * @param {number} step
 * @returns {import("./counts.js").Counts}
 */
export const countsAt = ({ tp, fp, positives, negatives }, step) => ({
  tp: tp[step],
  fn: positives - tp[step],
  fp: fp[step],
  tn: negatives - fp[step],
});

/** @typedef {"roc" | "pr"} Curve */

/**
 * A step's place on a curve: [false positive rate, recall] or [recall, precision]. NaN where undefined.
 * @param {Sweep} sweep
 * @param {Curve} curve
 * @param {number} step
 */
export const pointAt = ({ tp, fp, positives, negatives }, curve, step) =>
  curve === "roc"
    ? [fp[step] / negatives, tp[step] / positives]
    : [tp[step] / positives, precisionAt(tp, fp, step)];

/**
 * The steps that are worth drawing: both ends, and each that lies at least `grain` from the last one kept.
 * @param {Sweep} sweep
 * @param {Curve} curve
 */
export function visibleSteps({ tp, fp, positives, negatives }, curve, grain = 1 / 400) {
  const steps = [0];
  let [lastRecall, lastOther] = [0, 0];
  const last = tp.length - 1;
  // Far down a long curve, the next step is less than a pixel away, so the stride grows.
  for (let step = 1; step <= last; step = step < last ? Math.min(last, step + 1 + (step >> 12)) : Infinity) {
    const recall = tp[step] / positives;
    const other = curve === "roc" ? fp[step] / negatives : precisionAt(tp, fp, step);
    const hasMoved = recall - lastRecall >= grain || Math.abs(other - lastOther) >= grain;
    if (!hasMoved && step > 1 && step < last) continue;
    steps.push(step);
    [lastRecall, lastOther] = [recall, other];
  }
  return steps;
}

/**
 * A curve as a few hundred [x, y] points. ROC points are joined straight, so that ties slope; precision–recall
 * is a staircase. The area under each is then the ROC AUC or the average precision.
 * @param {Sweep} sweep
 * @param {Curve} curve
 */
export function curvePath(sweep, curve, steps = visibleSteps(sweep, curve)) {
  const points = steps.map((step) => pointAt(sweep, curve, step));
  return curve === "roc" ? points : points.slice(1).flatMap((point, i) => [[points[i][0], point[1]], point]);
}
