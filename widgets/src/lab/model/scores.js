// From a column of scores to its sweep.
import { calibrate, holdsProbabilities } from "../../core/calibration.js";
import { fact } from "../../core/facts.js";
import { Question } from "../../core/question.js";
import { measured, stepAt, stepsOf } from "../../core/sweep.js";
import { inParts } from "../../core/work.js";
import { NEGATIVE, NO_CLASS, POSITIVE } from "./cases.js";
import { aucInterval } from "./delong.js";
import { roleWish } from "./roles.js";
import { sorted } from "./sorting.js";

/** @typedef {import("../../table/column.js").Column} Column */
/** @typedef {import("./cases.js").Cases} Cases */
/** @template T @typedef {import("../../core/work.js").Work<T>} Work */

/** A confidence is a share of 1, or of 100.
 * @param {Column} column */
const fullScale = ({ facts }) => (facts.most > 1 ? 100 : 1);

/**
 * The predictions that a confidence belongs to: the nearest column of them.
 * @type {(cases: Cases, column: Column) => Cases["models"][0] | undefined}
 */
const modelBeside = ({ models }, { place }) =>
  models.toSorted((a, b) => Math.abs(a.place + 0.5 - place) - Math.abs(b.place + 0.5 - place))[0];

/**
 * A score that is never under a half, and is high beside both predicted classes, is a confidence in the chosen one.
 * @param {Cases} cases
 * @param {Column} column
 * @returns {Work<Question | undefined>}
 */
export function* doubtAbout(cases, column) {
  const [values, calls] = [cases.numbers.get(column) ?? [], modelBeside(cases, column)?.calls];
  const top = fullScale(column);
  if (!calls || column.facts.least < top / 2 || column.facts.most > top) return undefined;
  const ends = { lowestYes: Infinity, highestNo: -Infinity };
  yield* inParts(values.length, (from, to) => {
    for (let row = from; row < to; row++) {
      if (cases.classes[row] === NO_CLASS) continue;
      if (calls[row] === POSITIVE) ends.lowestYes = Math.min(ends.lowestYes, values[row]);
      else ends.highestNo = Math.max(ends.highestNo, values[row]);
    }
  });
  // Predictions that a threshold on this score would give show that it is a score.
  if (ends.lowestYes > ends.highestNo) return undefined;
  return new Question(
    "lab.ask.confidence",
    { column: column.title, half: top / 2 },
    ["confidence", "score", "unused"].map((role) => [
      fact(`lab.answer.confidence.${role}`),
      roleWish(column, role),
    ]),
  );
}

/**
 * Finite numbers to stand for the values that are beyond the measured ones, at the bottom and at the top.
 * @param {Column} column
 */
export function standIns({ facts: { least, most, under, over } }) {
  // A threshold may come to rest on one of these, so each is as near to the limit as a reader would write it.
  const nudge = 10 ** (Math.floor(Math.log10(most - least || Math.abs(most) || 1)) - 2);
  const [floor, ceiling] = [
    Math.min(least, under > -Infinity ? under : least),
    Math.max(most, over < Infinity ? over : most),
  ];
  const ends = [
    floor > 0 && floor < most - least ? 0 : floor - nudge,
    ceiling > most ? ceiling : ceiling + nudge,
  ];
  return ends.map((end) => Number(end.toPrecision(12)));
}

/**
 * What turns a row into its score, where higher means positive.
 * @param {Cases} cases
 * @param {Column} column
 * @param {string} role
 * @returns {(row: number) => number}
 */
function scorer(cases, column, role) {
  const values = cases.numbers.get(column) ?? [];
  const [low, high] = standIns(column);
  /** @param {number} row */
  const finite = (row) => (values[row] === -Infinity ? low : values[row] === Infinity ? high : values[row]);
  if (role === "lowScore") return (row) => 0 - finite(row);
  if (role !== "confidence") return finite;
  const [calls, top] = [modelBeside(cases, column)?.calls ?? [], fullScale(column)];
  // 1 − 0.98 is not 0.02 in floats.
  return (row) =>
    Math.round(1e15 * (calls[row] === POSITIVE ? finite(row) / top : 1 - finite(row) / top)) / 1e15;
}

/**
 * The matrix at each threshold.
 * @param {Cases} cases
 * @param {Column} column
 * @param {string} role
 * @param {boolean} [needsSteps] Whether to find each row's step, as a paired test needs.
 */
export function* sweepScore(cases, column, role, needsSteps) {
  const { classes, weights } = cases;
  const scoreOf = scorer(cases, column, role);
  // The positives fill it from the start, and the negatives from the end.
  const both = new Float64Array(classes.length);
  const ends = Uint32Array.of(0, classes.length);
  yield* inParts(classes.length, (from, to) => {
    for (let row = from; row < to; row++) {
      if (classes[row] === POSITIVE) both[ends[0]++] = scoreOf(row);
      else if (classes[row] === NEGATIVE) both[--ends[1]] = scoreOf(row);
    }
  });
  const found = yield* stepsOf(
    yield* sorted(both.subarray(0, ends[0])),
    yield* sorted(both.subarray(ends[1])),
  );

  const steps = new Uint32Array(needsSteps || weights ? classes.length : 0);
  yield* inParts(
    steps.length,
    (from, to) => {
      for (let row = from; row < to; row++)
        if (classes[row] !== NO_CLASS) steps[row] = stepAt(found, scoreOf(row));
    },
    2 ** 14,
  );
  if (weights) {
    const tallies = [0, 1].map(() => new Float64Array(found.thresholds.length));
    yield* inParts(steps.length, (from, to) => {
      for (let row = from; row < to; row++) if (steps[row]) tallies[classes[row]][steps[row]] += weights[row];
    });
    for (const tally of tallies) {
      for (let step = 1; step < tally.length; step++) tally[step] += tally[step - 1];
      yield;
    }
    [found.tp, found.fp] = tallies;
  }
  return { found, steps };
}

/**
 * A score's sweep, with its areas, the interval of its AUC and its calibration.
 * @param {Cases} cases
 * @param {Column} column
 * @param {string} role
 * @param {boolean} needsSteps As for `sweepScore`.
 */
export function* rateScore(cases, column, role, needsSteps) {
  const { found, steps } = yield* sweepScore(cases, column, role, needsSteps);
  const sweep = yield* measured(found);
  const isProbability = role !== "lowScore" && !column.facts.beyond && holdsProbabilities(sweep);
  const score = {
    column,
    role,
    name: role === "lowScore" ? `−${column.title}` : column.title,
    sweep,
    interval: yield* aucInterval(sweep),
    calibration: isProbability ? yield* calibrate(sweep) : undefined,
  };
  return { score, steps };
}
