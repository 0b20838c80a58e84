// How well probabilities match what happened.
import { decimal, fact } from "./facts.js";
import { inParts } from "./work.js";

/** @typedef {{ cases: number, predicted: number, observed: number }} Bin */
/** @typedef {{ brier: number, logLoss: number, bins: Bin[] }} Calibration */

const BINS = 10;

/**
 * Whether every score lies from 0 to 1.
 * @param {import("./sweep.js").Sweep} sweep
 */
export const holdsProbabilities = ({ thresholds }) =>
  thresholds[1] <= 1 && thresholds[thresholds.length - 1] >= 0;

/**
 * The Brier score, the log loss, and the cases in ten equal ranges of probability, each closed at its top as in
 * scikit-learn. Nothing is clipped, so one certain mistake makes the log loss infinite.
 * @param {import("./sweep.js").Sweep} sweep Of probabilities.
 * @param {number} [logLoss] From a caller that knows it better than floats beside 0 and 1 can.
 * @returns {import("./work.js").Work<Calibration>}
 */
export function* calibrate({ thresholds, tp, fp, positives, negatives }, logLoss) {
  const bins = Array.from({ length: BINS }, () => ({ cases: 0, hits: 0, sum: 0, squares: 0, loss: 0 }));
  yield* inParts(thresholds.length, (from, to) => {
    let step = from || 1;
    for (let place = BINS - 1; place >= 0; place--) {
      const floor = place ? place / BINS : -Infinity;
      // Sums in plain variables are several times as quick as in an object's fields.
      let { cases, hits, sum, squares, loss } = bins[place];
      for (; step < to && thresholds[step] > floor; step++) {
        const score = thresholds[step];
        const found = tp[step] - tp[step - 1];
        const others = fp[step] - fp[step - 1];
        cases += found + others;
        hits += found;
        sum += (found + others) * score;
        squares += found * ((1 - score) * (1 - score)) + others * (score * score);
        if (logLoss === undefined)
          loss -= (found && found * Math.log(score)) + (others && others * Math.log(1 - score));
      }
      bins[place] = { cases, hits, sum, squares, loss };
    }
  });
  /** @param {"squares" | "loss"} part */
  const mean = (part) => bins.reduce((sum, bin) => sum + bin[part], 0) / (positives + negatives);
  return {
    brier: mean("squares"),
    logLoss: logLoss ?? mean("loss"),
    bins: bins
      .filter(({ cases }) => cases)
      .map(({ cases, hits, sum }) => ({ cases, predicted: sum / cases, observed: hits / cases })),
  };
}

/**
 * With its reason where it is infinite.
 * @param {number} logLoss
 */
export const logLossText = (logLoss) =>
  logLoss === Infinity
    ? fact("ui.valueWithReason", { value: decimal(logLoss), why: fact("core.certainMistake") })
    : decimal(logLoss);
