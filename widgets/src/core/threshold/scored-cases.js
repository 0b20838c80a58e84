// Cases to put a threshold on: made-up samples, or a teacher's own.
import { json } from "../attributes.js";
import { InputError } from "../input-error.js";
import { seededRandom } from "../random.js";
import { sweepThresholds } from "../sweep.js";

/**
 * @typedef {object} Sample
 * @property {string} name
 * @property {number} separation The distance between the classes' centres, in standard deviations.
 * @property {number} prevalence
 * @property {number} [size] How many cases the rarer class has.
 * @property {number} [levels] Scores are ratings from 1 to this.
 */

/** @type {Record<string, Sample>} */
export const SAMPLES = {
  good: { name: "A good model", separation: 1.7, prevalence: 0.3 },
  balanced: { name: "Balanced classes", separation: 1.5, prevalence: 0.5 },
  rare: { name: "Rare positives", separation: 2.5, prevalence: 0.01 },
  weak: { name: "A weak model", separation: 0.5, prevalence: 0.5 },
  small: { name: "A few cases", separation: 1.2, prevalence: 0.5, size: 5 },
  ratings: { name: "Ratings, 1 to 5", separation: 1.5, prevalence: 0.3, levels: 5 },
};

/** The scale of a logistic distribution whose standard deviation is 1. */
const SCALE = Math.sqrt(3) / Math.PI;

/**
 * Each case is drawn from its own equal slice of its class's distribution. A class then keeps its shape at any
 * size, so that prevalence moves precision and leaves the ROC curve where it was.
 * @param {Sample} sample
 */
export function sweepSample({ separation, prevalence, size = 50, levels }) {
  const [positives, negatives] = [prevalence, 1 - prevalence].map((share, side) => {
    const random = seededRandom(side + 1);
    const length = Math.round((size * share) / Math.min(prevalence, 1 - prevalence));
    const shift = Math.exp(separation * (side - 0.5));
    return new Float64Array(length).map((_, i) => {
      const quantile = (i + 0.25 + random() / 2) / length;
      const score = 1 / (1 + shift * (1 / quantile - 1) ** SCALE);
      return levels ? Math.ceil(score * levels) : Math.round(score * 1000) / 1000;
    });
  });
  return sweepThresholds(positives, negatives);
}

const MAX_CASES = 100_000;

/** @type {(text: string) => any} */
const readList = json(
  (value) => (Array.isArray(value) ? value : Array.isArray(value.truth) && value.score).length > 0,
  "JSON with each score before its truth: [[0.9, 1], [0.2, 0]]",
);

/**
 * Read [[score, truth], …], [{ score, truth }, …] or { score: […], truth: […] }.
 * @param {string} text
 */
export function sweepCases(text) {
  const list = readList(text);
  const length = list.length ?? Math.max(list.score.length, list.truth.length);
  if (length > MAX_CASES) throw new InputError("Give at most 100,000 cases. The lab takes more.");
  /** @type {number[][]} */
  const classes = [[], []];
  for (let i = 0; i < length; i++) {
    const each = list.score ? [list.score[i], list.truth[i]] : list[i];
    const [score, truth] = each?.length === 2 ? each : [each?.score, each?.truth];
    const side = ["1", "0", "true", "false"].indexOf(`${truth}`.toLowerCase());
    if (!Number.isFinite(score) || side < 0) {
      throw new InputError(`Case ${i + 1} needs a number as its score, then a truth of 1, 0, true or false.`);
    }
    classes[side % 2].push(score);
  }
  const [positives, negatives] = classes.map((scores) => new Float64Array(scores).sort());
  return sweepThresholds(positives, negatives);
}
