// What a wrong number says about how it was reached. All of it follows from the registry's formulas.
import { total } from "../counts.js";
import { registry } from "../registry.js";
import { TOLERANCE, toleranceOf } from "./question.js";
import { othersThan, roughValues } from "./values.js";
import { cellName, formulaOf, lineName, nameOf } from "./wording.js";

/** @typedef {import("../counts.js").Counts} Counts */
/** @typedef {import("./question.js").Slip} Slip */

/**
 * @param {string} given
 * @param {string} asked
 * @param {string[]} labels
 */
function contrast(given, asked, labels) {
  const [wrong, right] = [given, asked].map((id) => registry.metrics[id]);
  const start = `That is ${nameOf(given)}`;
  if (wrong.proportion && right.proportion) {
    const [used, needed] = [wrong, right].map(({ denominator }) => lineName(denominator, labels));
    const [counted, wanted] = [wrong, right].map(({ numerator }) =>
      numerator.map((cell) => `${cellName(cell)}s`).join(" and "),
    );
    if (counted === wanted) return `${start}: you divided by ${used}. ${right.name} divides by ${needed}.`;
    if (used === needed) {
      return `${start}: the total is right, but you counted the ${counted}. ${right.name} counts the ${wanted}.`;
    }
  }
  return `${start}, ${formulaOf(given)}. ${right.name} is ${formulaOf(asked)}.`;
}

/**
 * Every other metric of the matrix as a slip, and dividing by the whole table.
 * @param {string} id
 * @param {Counts} counts
 * @param {string[]} labels
 * @returns {Slip[]}
 */
export function metricSlips(id, counts, labels) {
  const values = roughValues(counts);
  const asked = registry.metrics[id];
  /** @param {string} other */
  const likeness = (other) => {
    const { proportion, numerator, denominator, interval, family } = registry.metrics[other];
    if (!proportion) return interval && asked.interval ? 4 : 0;
    if (family !== "table" && `${numerator}` === `${asked.numerator}`) return 3;
    return `${denominator}` === `${asked.denominator}` ? 2 : 1;
  };
  /** @type {Slip[]} */
  const slips = othersThan(id)
    .filter((other) => Number.isFinite(values[other]))
    .sort((a, b) => likeness(b) - likeness(a))
    .map((metric) => ({
      metric,
      value: values[metric],
      why: contrast(metric, id, labels),
      remote: !likeness(metric),
    }));
  if (asked.proportion && asked.denominator.length < 4) {
    slips.splice(2, 0, {
      value: total(counts, asked.numerator) / total(counts),
      why: `You divided by the whole table. ${asked.name} divides by ${lineName(asked.denominator, labels)}.`,
    });
  }
  return slips;
}

/** @param {import("./question.js").Question} question */
export const likelySlips = ({ slips = [] }) => slips.filter(({ remote }) => !remote);

/**
 * Whether no rounding could confuse the answer with a likely slip, with 0 or with 1, nor the two likeliest
 * slips with any other.
 * @param {import("./question.js").Question} question
 */
export function isClear(question) {
  const { answer, scale } = question;
  if (answer === undefined) return true;
  const gap = 2.2 * toleranceOf(question);
  const values = [answer, ...likelySlips(question).map(({ value }) => value)];
  return (
    Number.isFinite(answer) &&
    (scale === "count" || [0, 1].every((end) => Math.abs(answer - end) > 5 * TOLERANCE)) &&
    values
      .slice(0, 3)
      .every((value, i) => values.slice(i + 1).every((other) => Math.abs(value - other) > gap))
  );
}
