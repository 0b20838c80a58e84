// A threshold for each group, chosen so that some rate comes out the same in all of them.
import { floats } from "../../core/floats.js";
import { variables } from "../../core/metrics.js";
import { registry } from "../../core/registry.js";
import { readThreshold } from "../../core/score-scale.js";
import { countsAt, stepAt } from "../../core/sweep.js";

/** @typedef {import("../../core/sweep.js").Sweep} Sweep */

/** What a reader may ask to have equal, with the rates that this means.
 * @type {Record<string, string[]>} */
export const EQUAL = {
  threshold: [],
  alarms: ["predicted_positive_rate"],
  errors: ["recall", "fpr"],
  precision: ["precision"],
  nothing: [],
};

/** @param {string} text */
export const readThresholds = (text) =>
  text
    .trim()
    .split(/\s*;\s*|,?\s+/)
    .map(readThreshold);

/** @type {(sweep: Sweep, step: number, id: string) => number} */
const rateAt = (sweep, step, id) =>
  registry.metrics[id].compute(floats, variables(floats, countsAt(sweep, step)));

/** A longer run of steps is searched coarsely first, so that a drag does not slow down with the data. */
const MOST_TRIES = 500;

/**
 * The last step of a run at which something holds, if there is one.
 * @type {(first: number, last: number, holds: (step: number) => boolean) => number | undefined}
 */
function lastWhere(first, last, holds) {
  const stride = Math.max(1, Math.ceil((last - first) / MOST_TRIES));
  for (let above = last + 1; above > first; ) {
    const step = Math.max(first, above - stride);
    if (holds(step)) return stride > 1 ? lastWhere(step, above - 1, holds) : step;
    above = step;
  }
}

/**
 * The step whose rates are closest to these, going by the one that is furthest off. As the threshold falls, precision
 * tends to fall and the other rates rise. Precision may pass its target several times, and the last time is taken,
 * since the earlier ones are flukes among a few top scores.
 * @param {Sweep} sweep
 * @param {{ id: string, rate: number }[]} targets
 */
function closestStep(sweep, targets) {
  const last = sweep.thresholds.length - 1;
  /** @type {(step: number, target: (typeof targets)[0]) => number} */
  const overshoot = (step, { id, rate }) => (rateAt(sweep, step, id) - rate) * (id === "precision" ? -1 : 1);
  const before = lastWhere(
    0,
    last,
    (step) => targets.reduce((sum, each) => sum + overshoot(step, each), 0) <= 0,
  );
  // A precision that is never reached is closest at its peak, wherever that is.
  const tries = Math.min(last, MOST_TRIES);
  const candidates =
    before === undefined
      ? Array.from({ length: tries }, (_, i) => Math.ceil(last * ((i + 1) / tries)))
      : [before, Math.min(last, before + 1)];
  const misses = candidates.map((step) =>
    targets.reduce((most, each) => Math.max(most, Math.abs(overshoot(step, each))), 0),
  );
  return candidates[misses.lastIndexOf(Math.min(...misses.filter((miss) => miss >= 0)))];
}

/**
 * Each group's threshold, when one group's is given. A rate that either of the two lacks cannot be matched, and a
 * group with nothing to match takes the given threshold.
 * @param {Sweep[]} sweeps
 * @param {string[]} ids The rates to make equal.
 * @param {number} anchor The place of the group that the others follow.
 * @param {number} threshold
 */
export function equalise(sweeps, ids, anchor, threshold) {
  const lead = sweeps[anchor];
  const wanted = ids.map((id) => ({ id, rate: rateAt(lead, stepAt(lead, threshold), id) }));
  return sweeps.map((sweep, place) => {
    const last = sweep.thresholds.length - 1;
    const targets = wanted.filter(({ id, rate }) => !Number.isNaN(rate + rateAt(sweep, last, id)));
    return place === anchor || !targets.length ? threshold : sweep.thresholds[closestStep(sweep, targets)];
  });
}
