// What a wrong number says about how it was reached. All of it follows from the registry's formulas.
import { total } from "../../core/counts.js";
import { andList, cellPlural, fact, metricName } from "../../core/facts.js";
import { usesBeta } from "../../core/metrics.js";
import { registry } from "../../core/registry.js";
import { othersThan, roughValues } from "./values.js";
import { definition, formulaOf, lineName } from "./wording.js";

/** @typedef {import("../../core/counts.js").Counts} Counts */
/** @typedef {import("./question.js").Slip} Slip */

/**
 * @param {string} given
 * @param {string} asked
 * @param {import("../../core/facts.js").Text[]} labels
 */
function contrast(given, asked, labels) {
  const [wrong, right] = [given, asked].map((id) => registry.metrics[id]);
  const names = { given: metricName(given), asked: metricName(asked) };
  if (wrong.proportion && right.proportion) {
    if (`${wrong.numerator}` === `${right.numerator}`) {
      const [used, needed] = [wrong, right].map(({ denominator }) => lineName(denominator, labels));
      return fact("quiz.slip.otherTotal", { ...names, used, needed });
    }
    if (`${wrong.denominator}` === `${right.denominator}`) {
      const [counted, wanted] = [wrong, right].map(({ numerator }) => andList(numerator.map(cellPlural)));
      return fact("quiz.slip.otherCell", { ...names, counted, wanted });
    }
  }
  return [
    fact("quiz.slip.otherMetric", { given: names.given, formula: formulaOf(given) }),
    definition(asked),
  ];
}

/**
 * Dividing by the wrong row or column, for a reader who has no name for the result yet.
 * @param {string} given
 * @param {string} asked
 * @param {import("../../core/facts.js").Text[]} labels
 */
function wrongLine(given, asked, labels) {
  const [used, needed] = [given, asked].map((id) => lineName(registry.metrics[id].denominator, labels));
  return {
    why: fact("quiz.slip.otherLine", { asked: metricName(asked), used, needed }),
    name: fact("quiz.slip.name.division", { used }),
  };
}

/**
 * Every other metric of the matrix as a slip, and dividing by the whole table.
 * @param {string} id
 * @param {Counts} counts
 * @param {import("../../core/facts.js").Text[]} labels
 * @param {import("./taught.js").Knows} knows
 * @returns {Slip[]}
 */
export function metricSlips(id, counts, labels, knows) {
  const values = roughValues(counts);
  const asked = registry.metrics[id];
  /** @param {string} other */
  const isOtherLine = (other) => {
    const { proportion, numerator, family } = registry.metrics[other];
    return proportion && family !== "table" && `${numerator}` === `${asked.numerator}`;
  };
  /** @param {string} other */
  const likeness = (other) => {
    const { proportion, denominator, interval } = registry.metrics[other];
    if (!proportion) return interval && asked.interval ? 4 : 0;
    if (isOtherLine(other)) return 3;
    return `${denominator}` === `${asked.denominator}` ? 2 : 1;
  };
  /** @type {Slip[]} */
  const slips = othersThan(id)
    // At β = 1, F-beta is F1 again.
    .filter((other) => !usesBeta(other))
    .filter(
      (other) => Number.isFinite(values[other]) && (knows(other) || (asked.proportion && isOtherLine(other))),
    )
    .sort((a, b) => likeness(b) - likeness(a))
    .map((metric) => ({
      value: values[metric],
      ...(knows(metric)
        ? {
            metric,
            why: contrast(metric, id, labels),
            name: fact("quiz.slip.name.metric", { metric: metricName(metric) }),
          }
        : wrongLine(metric, id, labels)),
      remote: !likeness(metric),
    }));
  if (asked.proportion && asked.denominator.length < 4) {
    slips.splice(2, 0, {
      value: total(counts, asked.numerator) / total(counts),
      name: fact("quiz.slip.name.division", { used: fact("quiz.line.table") }),
      why: fact("quiz.slip.wholeTable", {
        asked: metricName(id),
        needed: lineName(asked.denominator, labels),
      }),
    });
  }
  return slips;
}
