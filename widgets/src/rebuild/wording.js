// Figures and outcomes as facts.
import { total } from "../core/counts.js";
import { toFloat } from "../core/exact.js";
import { andList, cellPlural, fact, metricName } from "../core/facts.js";
import { exactValue, RATES, SUMS } from "./model/figures.js";
import { MOST_STEPS, MOST_TABLES } from "./model/outcome.js";

/** @typedef {import("../core/facts.js").Text} Text */

/**
 * @param {string} name An attribute, or the id of another metric.
 * @returns {Text}
 */
export function figureName(name) {
  if (!Object.hasOwn(SUMS, name)) return metricName(RATES[name] ?? name);
  return SUMS[name].length > 1 ? fact(`rebuild.sum.${name}`) : cellPlural(SUMS[name][0]);
}

/** @param {string} name */
const inSentence = (name) => fact("rebuild.figure", { name: figureName(name) });

/**
 * How a printed value was read.
 * @param {import("./model/figures.js").MetricFigure} figure
 */
export function readAs({ id, low, high, digits, isPercent }) {
  if (digits === undefined) return fact("rebuild.exact");
  /** @param {import("../core/exact.js").Exact} value */
  const end = (value) => ({
    value,
    isPercent,
    of: isPercent ? "" : id,
    digits: value[1] > 1n ? digits + 1 : 0,
  });
  return fact("core.bounds", { low: end(low), high: end(high) });
}

/** @param {import("./model/outcome.js").Outcome} outcome */
export const headline = ({ kind, tables }) =>
  fact(`rebuild.outcome.${kind}`, { count: tables.length, most: MOST_TABLES });

/**
 * What to make of an outcome, or to do next.
 * @param {import("./model/outcome.js").Outcome} outcome
 * @returns {Text}
 */
export function advice({ kind, wanted, suspects, areAllSuspects, setAside }) {
  if (kind === "one") return !setAside && fact("rebuild.advice.one");
  if (kind === "refused") return fact("rebuild.advice.refused", { steps: MOST_STEPS });
  if (wanted) {
    const figures = andList(wanted.map(inSentence));
    return fact(kind === "insufficient" ? "rebuild.advice.add" : "rebuild.advice.narrow", { figures });
  }
  if (!suspects) return undefined;
  if (!suspects.length) return fact(areAllSuspects ? "rebuild.advice.twoWrong" : "rebuild.advice.check");
  return suspects.length === 1 && areAllSuspects
    ? fact("rebuild.advice.oddOne", { figure: inSentence(suspects[0].figure.name) })
    : fact("rebuild.advice.suspects", { count: suspects.length });
}

/** @param {import("./model/outcome.js").Outcome} outcome */
export const caution = ({ restsOnRatio, setAside }) =>
  setAside
    ? fact("rebuild.advice.setAside", { figures: andList(setAside.map(inSentence)) })
    : restsOnRatio && fact("rebuild.advice.ratio");

/**
 * No paper reports a test whose recall or specificity is 1% or less, so such a rate is a decimal with a stray sign.
 * @param {import("./model/figures.js").Figure[]} figures
 */
export const strayPercent = (figures) =>
  figures.some(
    (figure) =>
      "id" in figure &&
      ["recall", "specificity"].includes(figure.id) &&
      figure.isPercent &&
      figure.value?.[0] &&
      toFloat(figure.value) <= 0.01,
  ) && fact("rebuild.advice.percent");

/**
 * What a suspect figure would be if the others were right, written as the paper wrote it.
 * @param {import("./model/outcome.js").Suspect} suspect
 * @returns {Text}
 */
export function correction({ figure, table }) {
  if (!table) return undefined;
  const value =
    "id" in figure
      ? { value: exactValue(figure.id, table), digits: figure.digits ?? 3, isPercent: figure.isPercent }
      : total(table, figure.cells);
  return fact("rebuild.correction", { value });
}

/** @param {string} name */
export const leaveOut = (name) => fact("rebuild.leaveOut", { figure: inSentence(name) });
