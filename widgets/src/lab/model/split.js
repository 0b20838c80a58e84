// Each model's counts and each score's sweep, group by group. Every case is in one group.
import { measured } from "../../core/sweep.js";
import { inParts } from "../../core/work.js";
import { NO_CLASS } from "./cases.js";
import { grouping, NO_GROUP } from "./grouping.js";
import { sweepScore } from "./scores.js";
import { asCounts, tally } from "./tallies.js";

/** @typedef {import("./cases.js").Cases} Cases */
/** @template T @typedef {import("../../core/work.js").Work<T>} Work */
/**
 * @typedef {object} Group
 * @property {import("../../core/facts.js").Text | null} name Null for the cases with no group, which come last.
 * @property {import("../../core/counts.js").Counts[]} counts Of each model.
 * @property {import("../../core/sweep.js").Sweep[]} sweeps Of each score.
 */
/**
 * @typedef {object} Split
 * @property {string} column Its title.
 * @property {Group[]} [groups] Nothing without a positive class.
 * @property {import("./grouping.js").Grouping["way"]} [way]
 */

/**
 * The rows in use of each group, and then of those with no group.
 * @param {Cases} cases
 * @param {import("./grouping.js").Grouping} grouping
 * @returns {Work<Uint32Array[]>}
 */
function* rowsOfEach({ classes }, { names, groupOf }) {
  const places = new Uint8Array(classes.length);
  const sizes = new Uint32Array(names.length + 1);
  yield* inParts(classes.length, (from, to) => {
    for (let row = from; row < to; row++) {
      if (classes[row] === NO_CLASS) continue;
      const group = groupOf(row);
      places[row] = group === NO_GROUP ? names.length : group;
      sizes[places[row]]++;
    }
  });
  const rows = Array.from(sizes, (size) => new Uint32Array(size));
  sizes.fill(0);
  yield* inParts(classes.length, (from, to) => {
    for (let row = from; row < to; row++)
      if (classes[row] !== NO_CLASS) rows[places[row]][sizes[places[row]]++] = row;
  });
  return rows;
}

/**
 * These rows alone, so that the work on a group grows with its own size.
 * @param {Cases} cases
 * @param {Uint32Array} rows
 * @returns {Work<Cases>}
 */
function* casesAt(cases, rows) {
  /**
   * @template {Uint8Array | Float64Array} A
   * @param {A} all
   * @returns {Work<A>}
   */
  function* picked(all) {
    const some = new /** @type {any} */ (all.constructor)(rows.length);
    yield* inParts(rows.length, (from, to) => {
      for (let i = from; i < to; i++) some[i] = all[rows[i]];
    });
    return some;
  }
  const [models, numbers] = [[...cases.models], new Map()];
  for (const [i, model] of models.entries()) models[i] = { ...model, calls: yield* picked(model.calls) };
  for (const [column, values] of cases.numbers) numbers.set(column, yield* picked(values));
  const weights = cases.weights && (yield* picked(cases.weights));
  return { ...cases, classes: yield* picked(cases.classes), weights, models, numbers };
}

/**
 * @param {Cases} cases With a positive class.
 * @param {import("./split-column.js").SplitColumn} by
 * @param {import("./analysis.js").Score[]} scores
 * @returns {Work<Split>}
 */
export function* splitCases(cases, by, scores) {
  const grouped = yield* grouping(cases, by);
  /** @type {Group[]} */
  const groups = [];
  for (const [place, rows] of (yield* rowsOfEach(cases, grouped)).entries()) {
    if (!rows.length) continue;
    const own = yield* casesAt(cases, rows);
    /** @type {Group} */
    const group = { name: grouped.names[place] ?? null, counts: [], sweeps: [] };
    for (const { calls } of own.models) group.counts.push(asCounts(yield* tally(own, calls, 3)));
    for (const { column, role } of scores)
      group.sweeps.push(yield* measured((yield* sweepScore(own, column, role)).found));
    groups.push(group);
  }
  return { column: by.column.title, groups, way: grouped.way };
}
