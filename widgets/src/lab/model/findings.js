// A reading and its results in sentences, the same on screen and in the report.
import { total } from "../../core/counts.js";
import { andList, asGap, commaList, decimal, fact, metricName, percent } from "../../core/facts.js";
import { registry } from "../../core/registry.js";
import { columnsAs, ROLES } from "./roles.js";
import { standIns } from "./scores.js";
import { LEAST_P } from "./tables.js";

/** @typedef {import("./reading.js").Reading} Reading */
/** @typedef {import("../../core/facts.js").Text} Text */

/**
 * Which columns are in use, and as what.
 * @param {Reading} reading
 */
export function rolesInWords({ roles, truthSide }) {
  if (truthSide) return [];
  const shares = [...new Set(roles.values())].filter((role) => role.startsWith("of "));
  return [...ROLES.slice(1), "shares"].map((role) => {
    const columns = role === "shares" ? columnsAs(roles, ...shares) : columnsAs(roles, role);
    return (
      columns.length > 0 &&
      fact("lab.uses", {
        role: fact(`lab.role.${role}`),
        columns: commaList(columns.map(({ title }) => title)),
      })
    );
  });
}

/**
 * @param {import("./analysis.js").Model} model
 * @param {import("../../core/question.js").Wishes} wishes
 */
export const unclearInWords = ({ name, unclear }, wishes) =>
  unclear &&
  fact("lab.unclear.note", {
    name,
    count: unclear.positives + unclear.negatives,
    positives: unclear.positives,
    way: wishes.unclear,
  });

/** @type {(part: number, whole: number) => Text} */
const share = (part, whole) => percent([BigInt(part), BigInt(whole)]);

/**
 * How far indeterminate results could move the share of positives that is found.
 * @param {import("./analysis.js").Model} model
 */
export function rangeInWords({ unclear }) {
  if (!unclear?.positives) return undefined;
  const [worst, best] = [unclear.worst, unclear.best].map(({ tp, fn }) => share(tp, tp + fn));
  return fact("lab.plain.range", { worst, best });
}

/**
 * All that was skipped or assumed on the way to the results.
 * @param {Reading} reading
 */
export function notes({ table, roles, meanings, wishes, analysis, truthSide }) {
  if (!table || !analysis) return [];
  const { leftOut, scores, models, isSample, labels } = analysis;
  const rows = commaList(
    leftOut.first.map(([line, reason]) => fact("lab.leftOut.line", { line: `${line}`, reason })),
  );
  const more = leftOut.count - leftOut.first.length;
  const [counter] = columnsAs(roles, "count");
  const ranked = scores.filter(
    ({ column }) => column.facts.beyond && wishes[`beyond ${column.place}`] !== "out",
  );
  return [
    leftOut.count > 0 &&
      fact(more ? "lab.leftOut.many" : "lab.leftOut.few", { count: leftOut.count, rows, more }),
    !table.hasHeader && fact("lab.note.noHeader"),
    // Two stray quotes make valid CSV of the rows between them, so only the reader can tell.
    table.wrapped > 0 && fact("lab.note.wrapped", { line: `${table.wrapped}` }),
    truthSide && fact("lab.note.matrix", { side: truthSide }),
    counter &&
      !truthSide &&
      (isSample
        ? fact("lab.note.counts", { column: counter.title })
        : fact("lab.note.weights", { column: counter.title, scale: analysis.scale })),
    ...ranked.map(({ column }) => {
      const [low, high] = standIns(column);
      return fact("lab.note.beyond", { column: column.title, count: column.facts.beyond, low, high });
    }),
    ...models.map((model) => unclearInWords(model, wishes)),
    models.length > 1 &&
      wishes.unclear === "out" &&
      models.some(({ unclear }) => unclear) &&
      fact("lab.unclear.sameCases"),
    typeof labels[1] === "object" &&
      meanings.positive !== null &&
      meanings.classes.size > 2 &&
      fact("lab.note.folded", { positive: labels[0] }),
    isSample &&
      scores.some(({ interval }) => !interval || interval[0] === interval[1]) &&
      fact("lab.note.noSpread"),
  ].filter((note) => !!note);
}

/**
 * How the groups were made, or what they wait for.
 * @param {import("./analysis.js").Analysis} analysis
 */
export function splitInWords({ split }) {
  if (!split) return undefined;
  const { column, groups, way } = split;
  return groups
    ? way && fact(`lab.split.way.${way}`, { column })
    : fact("lab.split.needsPositive", { column });
}

/**
 * A matrix as someone with no statistics would want it told.
 * @param {import("../../core/counts.js").Counts} counts
 * @param {Text[]} labels
 * @param {boolean} isSample Otherwise the counts are weights, and only their shares mean anything.
 */
export function countsInWords(counts, [positive, negative], isSample) {
  const { tp, fn, fp, tn } = counts;
  if (!isSample) {
    const [found, alarms, right] = [share(tp, tp + fn), share(fp, fp + tn), share(tp, tp + fp)];
    return fact("lab.plain.weighted", { positive, negative, found, alarms, right });
  }
  return [
    tp + fn > 0 && fact("lab.plain.found", { positive, all: tp + fn, tp, fn, share: share(tp, tp + fn) }),
    fp + tn > 0 && fact("lab.plain.alarms", { negative, all: fp + tn, fp, share: share(fp, fp + tn) }),
    tp + fp > 0 && fact("lab.plain.flags", { positive, all: tp + fp, tp, share: share(tp, tp + fp) }),
    total(counts) > 0 && tp + fp === 0 && fact("lab.plain.noFlags"),
  ];
}

/**
 * The same for many classes.
 * @param {number[][]} matrix
 * @param {Text[]} labels
 * @param {boolean} isSample
 */
export function matrixInWords(matrix, labels, isSample) {
  const cells = matrix.flatMap((row, i) => row.map((count, j) => ({ count, i, j })));
  const [all, right] = [cells, cells.filter(({ i, j }) => i === j)].map((some) =>
    some.reduce((sum, { count }) => sum + count, 0),
  );
  if (!isSample) return fact("lab.plain.weightedRight", { share: share(right, all) });
  const [worst] = cells.filter(({ i, j }) => i !== j).sort((a, b) => b.count - a.count);
  return [
    fact("lab.plain.right", { right, all, share: share(right, all) }),
    worst.count > 0 &&
      fact("lab.plain.mixUp", { actual: labels[worst.i], predicted: labels[worst.j], count: worst.count }),
  ];
}

/**
 * What each paired test found.
 * @param {import("./analysis.js").Comparison[]} comparisons
 */
export function comparisonsInWords(comparisons) {
  const tested = comparisons.filter(({ p }) => p >= 0);
  const clear = tested.filter(({ p }) => p < 0.05);
  /** @param {string} metric */
  const nameOf = (metric) => (metric in registry.metrics ? metricName(metric) : fact("ui.curves.auc"));
  const close = tested.filter((each) => !clear.includes(each) && each.difference);
  return [
    ...clear.map(({ names, metric, difference, p, wins }) => {
      const [better, worse] = difference > 0 ? names : names.toReversed();
      const split =
        wins && fact("lab.plain.split", { better, more: Math.max(...wins), all: wins[0] + wins[1] });
      return fact("lab.plain.better", {
        split,
        better,
        worse,
        metric: nameOf(metric),
        gap: asGap(metric, Math.abs(difference)),
        p:
          p < LEAST_P
            ? fact("lab.plain.pBelow", { bound: LEAST_P })
            : fact("lab.plain.pEquals", { p: decimal(p) }),
      });
    }),
    ...close.map(({ names, metric, difference }) =>
      fact("lab.plain.close", {
        names: andList(names.map((text) => fact("lab.quoted", { text }))),
        metric: nameOf(metric),
        gap: asGap(metric, Math.abs(difference)),
      }),
    ),
  ];
}
