import { MAX_BETA } from "./attributes.js";
import { CELLS, total } from "./counts.js";
import { exact, toFloat } from "./exact.js";
import { fact, metricLabel } from "./facts.js";
import { MAX_COUNT } from "./numbers.js";
import { registry } from "./registry.js";

/** @typedef {import("./counts.js").Counts} Counts */
/** @typedef {import("./exact.js").Exact} Exact */

/**
 * @template A, B
 * @param {Record<string, A>} record
 * @param {(value: A, key: string) => B} change
 * @returns {Record<string, B>}
 */
export function mapValues(record, change) {
  /** @type {Record<string, B>} */
  const changed = {};
  for (const key in record) changed[key] = change(record[key], key);
  return changed;
}

/**
 * What a compiled formula reads, in one kind of number: `metric.compute(floats, variables(floats, counts))`.
 * @template T
 * @param {import("./registry.js").Arithmetic<T>} arithmetic
 * @param {Counts} counts
 */
export function variables({ number }, counts, beta = 1) {
  const { tp, fn, fp, tn } = counts;
  return {
    tp: number(tp),
    fn: number(fn),
    fp: number(fp),
    tn: number(tn),
    n: number(total(counts)),
    beta: number(beta),
  };
}

/**
 * Every metric of a matrix, exactly.
 * @param {Counts} counts
 */
export function exactValues(counts, beta = 1) {
  const known = variables(exact, counts, beta);
  return mapValues(registry.metrics, (metric) => metric.compute(exact, known));
}

/** @param {Record<string, Exact>} values */
export const toFloats = (values) => mapValues(values, toFloat);

/**
 * Every metric of a matrix. Undefined is NaN, and x/0 is infinite.
 * @param {Counts & { beta?: number }} matrix
 */
export function evaluate({ beta = 1, ...counts }) {
  for (const cell of CELLS) {
    if (!Number.isInteger(counts[cell]) || counts[cell] < 0 || counts[cell] > MAX_COUNT) {
      throw new RangeError(`${cell} must be a whole number from 0 to 10^15`);
    }
  }
  if (!(Number.isFinite(beta) && beta > 0 && beta <= MAX_BETA)) {
    throw new RangeError(`beta must be above 0 and at most ${MAX_BETA}`);
  }
  return toFloats(exactValues(counts, beta));
}

/** @param {string} id */
export const usesBeta = (id) => !!registry.metrics[id].hasBeta;

/**
 * A metric's name, with β where its value depends on it.
 * @param {string} id
 * @param {number} beta
 */
export const fullName = (id, beta) =>
  usesBeta(id) ? fact("core.withBeta", { metric: metricLabel(id), beta }) : metricLabel(id);

/**
 * Why a value is undefined or infinite. Nothing for any other value.
 * @param {import("./registry.js").Metric} metric
 * @param {Counts} counts
 * @param {Exact} value
 */
export function remark(metric, counts, [numerator, denominator]) {
  if (denominator) return undefined;
  const causes = numerator ? metric.infiniteWhen : metric.undefinedWhen;
  const zeros = total(counts) ? causes?.find((cells) => !total(counts, cells)) : CELLS;
  const known = zeros && fact(`core.zeros.${zeros.join("-")}`);
  if (numerator) return known ?? fact("core.dividesByZero");
  const cause = known ?? fact("core.hasNoValue");
  const { convention } = metric;
  return convention === undefined ? cause : fact("core.byConvention", { cause, convention });
}
