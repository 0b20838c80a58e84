// What holds for a score at every threshold: its areas, its calibration and how it compares with the others.
import { pairTable, SCORE_COLUMNS, scoreTable } from "../../core/lab/findings.js";
import { button, html } from "../../dom.js";
import { scoreFigure, swatch } from "./score-charts.js";

/**
 * @param {string[][]} rows
 * @param {(string | undefined)[]} [ids] The metric in each column. With these, each row is a score.
 */
function table([header, ...rows], ids) {
  return html(
    "div",
    { class: "figures", tabindex: 0, role: "group", "aria-label": header[0] },
    html(
      "table",
      {},
      html("tr", {}, ...header.map((text) => html("th", { scope: "col" }, text))),
      ...rows.map(([name, ...cells], i) =>
        html(
          "tr",
          {},
          html("th", { scope: "row" }, ids && swatch(i), name),
          ...cells.map((text, j) => html("td", { "data-metric": ids?.[j + 1] }, text)),
        ),
      ),
    ),
  );
}

/**
 * @param {import("../../core/lab/analysis.js").Analysis} analysis
 * @param {(column: import("../../core/lab/column.js").Column) => void} reverse
 */
export function scorePanel({ scores, pairs }, reverse) {
  if (!scores.length) return { summary: [], details: [] };
  const offers = scores
    .filter(({ sweep, isReversed }) => isReversed || sweep.rocAuc < 0.5)
    .map(({ column, isReversed }) =>
      html(
        "p",
        { class: "callout" },
        isReversed
          ? `“${column.name}” is reversed: its values and thresholds have their sign changed. `
          : `The AUC of “${column.name}” is under 0.5: positive cases tend to score lower. `,
        button(isReversed ? "Restore its direction" : "Reverse its direction", () => reverse(column)),
      ),
    );
  const hint = "Calibrated probabilities lie on the diagonal. Larger dots hold more cases.";
  return {
    summary: [table(scoreTable(scores), SCORE_COLUMNS), ...offers],
    details: [
      html(
        "div",
        { class: "split" },
        pairs.length > 0 && scoreFigure("roc", scores),
        scores.some(({ calibration }) => calibration) && scoreFigure("calibration", scores, hint),
        pairs.length > 0 && html("div", { class: "pairs" }, table(pairTable(pairs))),
      ),
    ],
  };
}
