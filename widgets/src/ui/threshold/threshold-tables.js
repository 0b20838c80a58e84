// Thresholds side by side: the best ones by each rule, and a pinned one against the current one.

import { CELLS } from "../../core/counts.js";
import { toFloat } from "../../core/exact.js";
import { registry } from "../../core/registry.js";
import { thresholdText } from "../../core/score-scale.js";
import { countsAt, stepAt } from "../../core/sweep.js";
import { totalCost } from "../../core/threshold/best-threshold.js";
import { button, html, setText } from "../../dom.js";
import { metricTable } from "../matrix-export.js";

/** @typedef {import("../../core/sweep.js").Sweep} Sweep */
/** @typedef {(string | number)[][]} Sheet Amounts stay numbers, to be grouped on screen and not in a file. */

const AMOUNT = new Intl.NumberFormat("en", { maximumSignificantDigits: 21 });
const RULES = ["Now", "▲ Cheapest", "Youden’s J", "Best F1"];

/**
 * @param {Sweep} sweep
 * @param {(number | undefined)[]} thresholds The current one, then those of `bestSteps`.
 * @param {number[]} costs
 * @returns {Sheet}
 */
export const choiceTable = (sweep, thresholds, costs) => [
  ["Choice", "Threshold", "Misses", "False alarms", "Cost"],
  ...thresholds.flatMap((threshold, i) => {
    if (threshold === undefined) return [];
    const counts = countsAt(sweep, stepAt(sweep, threshold));
    const cost = toFloat(totalCost(counts, costs));
    return [[RULES[i], thresholdText(threshold), counts.fn, counts.fp, cost]];
  }),
];

/**
 * @param {Sweep} sweep
 * @param {number[]} thresholds The pinned one and the current one.
 * @param {string[]} ids
 * @param {number[]} costs
 * @returns {Sheet}
 */
export function pinTable(sweep, thresholds, ids, costs) {
  const [pinned, now] = thresholds.map((threshold) => {
    const counts = countsAt(sweep, stepAt(sweep, threshold));
    return [
      ["Threshold", thresholdText(threshold)],
      ...CELLS.map((cell) => [registry.cells[cell], counts[cell]]),
      ...metricTable(counts, ids).slice(1),
      ["Cost", toFloat(totalCost(counts, costs))],
    ];
  });
  return [["Measure", "Pinned", "Now"], ...pinned.map((row, i) => [...row, now[i][1]])];
}

/**
 * A table whose text changes in place.
 * @param {(row: Sheet[0]) => void} [choose] Makes a button of each row's heading, after the first row's.
 */
export function liveTable(choose) {
  const body = html("table");
  const node = html("div", { class: "sheet result" }, body);
  /** @type {Sheet} */
  let shown = [];
  /** @type {HTMLElement[][]} */
  let slots = [];
  return {
    node,
    /** @param {Sheet} table */
    show(table) {
      if (table.length !== shown.length) {
        slots = table.map((row, i) => row.map((_, j) => html(i && j ? "td" : "th")));
        body.replaceChildren(...slots.map((row) => html("tr", {}, ...row)));
        for (const [i, row] of slots.entries())
          if (choose && i > 1) row[0] = row[0].appendChild(button("", () => choose(shown[i])));
      }
      shown = table;
      node.hidden = !table.length;
      for (const [i, row] of table.entries()) {
        for (const [j, entry] of row.entries())
          setText(slots[i][j], typeof entry === "string" ? entry : AMOUNT.format(entry));
      }
    },
  };
}
