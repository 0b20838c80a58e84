// Every matrix that a threshold can make of scored cases. A case is positive when score ≥ threshold.

/**
 * Step `i` is the matrix at `thresholds[i]`. Step 0, at +∞, flags nothing; each later step takes in one more
 * distinct score, from the highest down.
 * @typedef {object} Sweep
 * @property {Float64Array} thresholds
 * @property {Uint32Array} tp
 * @property {Uint32Array} fp
 * @property {number} positives
 * @property {number} negatives
 * @property {number} rocAuc NaN unless both classes are there.
 * @property {number} averagePrecision Step-wise. NaN without positives.
 */

/**
 * @param {Float64Array} positives Finite scores, in ascending order.
 * @param {Float64Array} negatives Likewise.
 * @returns {Sweep}
 */
export function sweepThresholds(positives, negatives) {
  const most = positives.length + negatives.length + 1;
  const [thresholds, tp, fp] = [new Float64Array(most), new Uint32Array(most), new Uint32Array(most)];
  thresholds[0] = Infinity;
  let p = positives.length;
  let n = negatives.length;
  let steps = 1;
  let twiceArea = 0;
  let precisions = 0;
  for (; p || n; steps++) {
    const score = Math.max(p ? positives[p - 1] : -Infinity, n ? negatives[n - 1] : -Infinity);
    if (!Number.isFinite(score)) throw new RangeError("Scores must be finite");
    while (p && positives[p - 1] === score) p--;
    while (n && negatives[n - 1] === score) n--;
    thresholds[steps] = score;
    tp[steps] = positives.length - p;
    fp[steps] = negatives.length - n;
    twiceArea += (fp[steps] - fp[steps - 1]) * (tp[steps] + tp[steps - 1]);
    precisions += (tp[steps] - tp[steps - 1]) * precisionAt(tp, fp, steps);
  }
  // Where ties left most of the room unused, a copy lets it be freed.
  const trim = steps < most / 2 ? "slice" : "subarray";
  return {
    thresholds: thresholds[trim](0, steps),
    tp: tp[trim](0, steps),
    fp: fp[trim](0, steps),
    positives: positives.length,
    negatives: negatives.length,
    rocAuc: twiceArea / (2 * positives.length * negatives.length),
    averagePrecision: precisions / positives.length,
  };
}

/**
 * @param {Uint32Array} tp
 * @param {Uint32Array} fp
 * @param {number} step
 */
const precisionAt = (tp, fp, step) => tp[step] / (tp[step] + fp[step]);

/**
 * The step that a threshold gives.
 * @param {Sweep} sweep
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
  for (let step = 1; step < tp.length; step++) {
    const recall = tp[step] / positives;
    const other = curve === "roc" ? fp[step] / negatives : precisionAt(tp, fp, step);
    const hasMoved = recall - lastRecall >= grain || Math.abs(other - lastOther) >= grain;
    if (!hasMoved && step > 1 && step < tp.length - 1) continue;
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
