// Which group each case is in: its label's, or its band's in a column of many numbers.
import { fact, numeral } from "../../core/facts.js";
import { inParts } from "../../core/work.js";
import { NO_CLASS } from "./cases.js";
import { sweepScore } from "./scores.js";

/** @template T @typedef {import("../../core/work.js").Work<T>} Work */
/** @typedef {import("./cases.js").Cases} Cases */
/** @typedef {import("../../table/column.js").Column} Column */
/**
 * @typedef {object} Grouping
 * @property {import("../../core/facts.js").Text[]} names
 * @property {(row: number) => number} groupOf A place in `names`, or NO_GROUP.
 * @property {"bands" | "pooled"} [way] How more than MAX_GROUPS values were made to fit.
 */

const MAX_GROUPS = 8;
export const NO_GROUP = -1;

/**
 * The largest first. Among equals, the one with the lower code. Of many values, one that is in a single row is always
 * pooled: it is likely a name or an id, and its group would be that row.
 * @param {Cases} cases
 * @param {import("../../table/many-labels.js").Labels} labels
 * @returns {Work<Grouping>}
 */
function* byLabel({ classes, weights }, { codes, count, textOf }) {
  const sizes = new Float64Array(count + 1);
  const repeats = new Uint8Array(count + 1);
  yield* inParts(codes.length, (from, to) => {
    for (let row = from; row < to; row++) {
      if (classes[row] === NO_CLASS) continue;
      if (sizes[codes[row]]) repeats[codes[row]] = 1;
      sizes[codes[row]] += weights ? weights[row] : 1;
    }
  });
  /** @type {number[]} */
  const largest = [];
  let present = 0;
  yield* inParts(sizes.length, (from, to) => {
    for (let code = from || 1; code < to; code++) {
      if (!sizes[code]) continue;
      if (++present > MAX_GROUPS && sizes[code] <= sizes[largest[MAX_GROUPS - 1]]) continue;
      largest.push(code);
      largest.sort((a, b) => sizes[b] - sizes[a]).splice(MAX_GROUPS);
    }
  });

  const isPooled = present > MAX_GROUPS;
  const kept = isPooled ? largest.slice(0, -1).filter((code) => repeats[code]) : largest;
  const places = new Int8Array(count + 1).fill(kept.length);
  places[0] = NO_GROUP;
  for (const [place, code] of kept.entries()) places[code] = place;
  const pool = isPooled ? [fact("lab.split.others", { count: present - kept.length })] : [];
  return {
    names: [...kept.map(textOf), ...pool],
    groupOf: (row) => places[codes[row]],
    way: isPooled ? "pooled" : undefined,
  };
}

/**
 * A number with few digits that is over `below` and no more than `first`.
 * @type {(below: number, first: number) => number}
 */
function shortEdge(below, first) {
  for (let digits = 4; digits < 17; digits++) {
    const edge = Number(first.toPrecision(digits));
    if (edge > below && edge <= first) return edge;
  }
  return first;
}

/**
 * Where each band but the first begins. A quartile is the last value of its band, unless it is the highest of all.
 * @param {import("../../core/sweep.js").Steps} steps Of the values with their signs changed, so from the lowest up.
 */
function edgesOf({ thresholds, tp, fp }) {
  const last = thresholds.length - 1;
  let step = 1;
  const ends = [1, 2, 3].map((quarter) => {
    const before = Math.floor(((tp[last] + fp[last] - 1) * quarter) / 4);
    while (step < last && tp[step] + fp[step] <= before) step++;
    return Math.min(step, last - 1);
  });
  return [...new Set(ends)]
    .filter((end) => end > 0)
    .map((end) => shortEdge(0 - thresholds[end], 0 - thresholds[end + 1]));
}

/**
 * From the lowest up.
 * @param {Cases} cases
 * @param {Column} column
 * @returns {Work<Grouping>}
 */
function* byBand(cases, column) {
  const values = column.numbers();
  const classes = cases.classes.slice();
  yield* inParts(classes.length, (from, to) => {
    for (let row = from; row < to; row++) if (Number.isNaN(values[row])) classes[row] = NO_CLASS;
  });
  const { found } = yield* sweepScore(
    { ...cases, classes, numbers: new Map([[column, values]]) },
    column,
    "lowScore",
  );
  const edges = edgesOf(found);
  // As text, so that a year has no comma.
  const texts = edges.map((edge) => numeral(`${edge}`.replace(/^-/, "−")));
  const names = texts.map((from, i) =>
    i + 1 < texts.length
      ? fact("lab.split.between", { from, to: texts[i + 1] })
      : fact("lab.split.from", { from }),
  );
  const lowest = texts.length ? fact("lab.split.under", { to: texts[0] }) : fact("lab.split.anyNumber");
  return {
    names: [lowest, ...names],
    groupOf(row) {
      let band = 0;
      while (band < edges.length && values[row] >= edges[band]) band++;
      return Number.isNaN(values[row]) ? NO_GROUP : band;
    },
    way: "bands",
  };
}

/**
 * @param {Cases} cases
 * @param {import("./split-column.js").SplitColumn} by
 * @returns {Work<Grouping>}
 */
export function* grouping(cases, { column, labels }) {
  const labelled = labels && (yield* byLabel(cases, labels));
  return labelled && !(labelled.way && column.isNumeric) ? labelled : yield* byBand(cases, column);
}
