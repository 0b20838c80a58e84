// Spoils a model's probabilities and leaves its ranking alone.
import { calibrate } from "../../core/calibration.js";
import { prevalenceOf } from "../../core/net-benefit.js";
import { atOnce } from "../../core/work.js";
import { toLogOdds } from "./log-odds.js";

/** @typedef {import("../../core/sweep.js").Sweep} Sweep */
/** @typedef {import("../../core/calibration.js").Calibration & { sweep: Sweep }} Model */
/** @typedef {Model & { logOdds: Float64Array }} Original With those of each step, which every distortion starts from. */

/**
 * @param {Sweep} sweep Of probabilities, with both classes.
 * @returns {Original}
 */
export const undistorted = (sweep) => ({
  sweep,
  logOdds: sweep.thresholds.map(toLogOdds),
  ...atOnce(calibrate(sweep)),
});

/**
 * @param {Original} model
 * @param {number} confidence Multiplies each case's distance from the base rate, in log odds. A model with no
 *   confidence at all would give everyone the base rate, as one that has learnt nothing does.
 * @param {number} odds Then multiplies each case's odds.
 * @returns {Model} The same one if neither changes anything.
 */
export function distorted(model, confidence, odds) {
  if (confidence === 1 && odds === 1) return model;
  const { logOdds, sweep } = model;
  const { tp, fp } = sweep;
  const base = toLogOdds(prevalenceOf(sweep));
  const shift = Math.log(odds);
  const thresholds = new Float64Array(logOdds.length);
  thresholds[0] = Infinity;
  let loss = 0;
  /** The product of 1 + longOdds over lone cases, less 1. Its logarithm is the sum of theirs, for the price of one. */
  let excess = 0;
  for (let step = 1; step < logOdds.length; step++) {
    const moved = base + confidence * (logOdds[step] - base) + shift;
    const longOdds = Math.exp(-Math.abs(moved));
    // Odds of 1 to 1 times 4 are 80%, and must be treated at that threshold whatever the last bit says.
    thresholds[step] = Math.round(1e14 * ((moved < 0 ? longOdds : 1) / (1 + longOdds))) / 1e14;

    // Each case loses ln(1 + longOdds), and one of the less likely class its log odds besides. That stays finite where
    // its probability would round to 0.
    const hits = tp[step] - tp[step - 1];
    const others = fp[step] - fp[step - 1];
    const surprises = moved < 0 ? hits : others;
    if (surprises) loss += surprises * Math.abs(moved);
    if (hits + others === 1) excess += longOdds * (1 + excess);
    else loss += (hits + others) * Math.log1p(longOdds);
    if (excess > 1e100) {
      loss += Math.log1p(excess);
      excess = 0;
    }
  }
  const spoilt = { ...sweep, thresholds };
  const logLoss = (loss + Math.log1p(excess)) / (sweep.positives + sweep.negatives);
  return { sweep: spoilt, ...atOnce(calibrate(spoilt, logLoss)) };
}
