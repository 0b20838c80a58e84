// Metrics of a square table of counts, whose rows are the truth and whose columns are the prediction.
import { byCell } from "./counts.js";
import { exact, isUndefined, toFloat } from "./exact.js";
import { mapValues, variables } from "./metrics.js";
import { registry } from "./registry.js";

/** @typedef {import("./exact.js").Exact} Exact */

export const MAX_CLASSES = 30;
export const AVERAGES = /** @type {const} */ (["macro", "weighted", "micro"]);

const { add, sub, mul, div, number } = exact;

/** @param {number[]} counts */
export const sumOf = (counts) => counts.reduce((sum, count) => sum + count, 0);

/**
 * @template T
 * @param {T[][]} rows
 */
export const transposed = (rows) => rows[0].map((_, column) => rows.map((row) => row[column]));

/** @param {Exact[]} terms */
const exactSum = (terms) => terms.reduce(add, number(0));

/**
 * The weighted mean of the values that are defined.
 * @param {Exact[]} values
 * @param {number[]} weights
 */
function meanOf(values, weights) {
  const used = weights.map((weight, k) => (isUndefined(values[k]) ? 0 : weight));
  const terms = used.flatMap((weight, k) => (weight ? [mul(values[k], number(weight))] : []));
  return div(exactSum(terms), number(sumOf(used)));
}

/**
 * @param {number[][]} matrix
 * @param {boolean} [undefinedAsZero] Otherwise an average leaves out a class whose value is undefined.
 */
export function scoreClasses(matrix, undefinedAsZero) {
  const [actual, predicted] = [matrix, transposed(matrix)].map((lines) => lines.map(sumOf));
  const n = sumOf(actual);
  /** Each class against the rest. */
  const folds = matrix.map((row, k) => {
    const tp = row[k];
    return { tp, fn: actual[k] - tp, fp: predicted[k] - tp, tn: n - actual[k] - predicted[k] + tp };
  });
  const known = folds.map((counts) => variables(exact, counts));
  // The pooled table can outgrow a float's whole numbers, so it is added up exactly.
  const pooled = {
    ...known[0],
    ...byCell((cell) => exactSum(known.map((one) => one[cell]))),
    n: mul(number(n), number(matrix.length)),
  };

  /** @type {Record<string, Record<typeof AVERAGES[number], Exact> & { each: Exact[] }>} */
  const worked = {};
  /** @param {string} id */
  function metric(id) {
    if (!worked[id]) {
      const { compute } = registry.metrics[id];
      const each = known.map((one) => compute(exact, one));
      const entering = each.map((value) => (undefinedAsZero && isUndefined(value) ? number(0) : value));
      const equally = actual.map((cases, k) => Math.sign(cases + predicted[k]));
      const [macro, weighted] = [equally, actual].map((weights) => meanOf(entering, weights));
      worked[id] = { each, macro, weighted, micro: compute(exact, pooled) };
    }
    return worked[id];
  }

  /** @type {(a: number[], b: number[]) => Exact} */
  const dot = (a, b) => exactSum(a.map((count, k) => mul(number(count), number(b[k]))));
  /** @type {(a: number[], b: number[]) => Exact} */
  const unlike = (a, b) => sub(dot([n], [n]), dot(a, b));
  const beyondChance = sub(mul(pooled.tp, number(n)), dot(actual, predicted));
  const recalls = known.map(({ tp }, k) => div(tp, number(actual[k])));
  const spread = exact.sqrt(mul(unlike(actual, actual), unlike(predicted, predicted)));
  const overall = {
    accuracy: div(pooled.tp, number(n)),
    balanced_accuracy: meanOf(recalls, actual.map(Math.sign)),
    mcc: exact.settle(div(beyondChance, spread)),
    kappa: div(beyondChance, unlike(actual, predicted)),
  };

  // Every metric of thirty classes takes more than a frame, so an average is worked out when it is read.
  const values = mapValues(overall, toFloat);
  for (const id in registry.metrics) {
    for (const average of AVERAGES) {
      const get = () => toFloat(metric(id)[average]);
      Object.defineProperty(values, `${id}_${average}`, { get, enumerable: true });
    }
  }
  return { actual, predicted, n, folds, metric, overall, values };
}

/** @typedef {ReturnType<typeof scoreClasses>} Scores */
