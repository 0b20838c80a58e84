import { decimal } from "../core/display.js";
import { remark } from "../core/metrics.js";
import { registry } from "../core/registry.js";
import { LETTERS, leaderText, leadText } from "../core/verdicts.js";
import { html, set, setText } from "./dom.js";
import { metricName } from "./metric-row.js";

/** @typedef {import("../core/contest.js").Contest} Contest */
/** @typedef {import("../core/counts.js").Counts} Counts */

/**
 * Why each undefined or infinite value is so, as sentences.
 * @param {Contest} contest
 * @param {Counts[]} matrices
 */
export const remarksText = ({ id, values }, matrices) =>
  values
    .map((value, place) => {
      const why = remark(registry.metrics[id], matrices[place], value);
      return why && `. ${LETTERS[place]}: ${why}`;
    })
    .join("");

/**
 * @param {string} id
 * @param {string[]} letters
 */
function contestRow(id, letters) {
  const name = html("th", { scope: "row" });
  const cells = letters.map(() => html("td"));
  const verdict = html("td", { class: "verdict" });
  return { name, cells, verdict, node: html("tr", { "data-metric": id }, name, ...cells, verdict) };
}

/** A row for each metric: its value in each matrix, with the leaders marked, and its verdict. */
export function contestTable() {
  const node = html("table", { class: "contests" });
  /** @type {ReturnType<typeof contestRow>[]} */
  let rows = [];
  let layout = "";
  return {
    node,
    /**
     * Show all that needs no sampling.
     * @param {Contest[]} contests
     * @param {Counts[]} matrices
     * @param {number} beta
     * @returns {(() => void)[]} For each row, the step that completes its verdict.
     */
    show(contests, matrices, beta) {
      const letters = matrices.map((_, place) => LETTERS[place]);
      const nextLayout = `${letters};${contests.map(({ id }) => id)}`;
      if (nextLayout !== layout) {
        layout = nextLayout;
        rows = contests.map(({ id }) => contestRow(id, letters));
        const headings = ["Metric", ...letters, "Verdict"].map((text) => html("th", { scope: "col" }, text));
        node.replaceChildren(html("tr", {}, ...headings), ...rows.map((row) => row.node));
        node.style.setProperty("--matrices", `${letters.length}`);
      }
      return contests.map((contest, i) => {
        const { name, cells, verdict } = rows[i];
        const { id, values, leaders } = contest;
        setText(name, metricName(id, beta));
        for (const [place, cell] of cells.entries()) {
          setText(cell, decimal(values[place]));
          // Marking every value of a row would mark none.
          set(cell, { class: leaders.includes(place) && leaders.length < cells.length && "leader" });
        }
        const remarks = remarksText(contest, matrices);
        setText(verdict, leaderText(contest) + remarks);
        verdict.classList.remove("clear");
        return () => {
          setText(verdict, leadText(contest) + remarks);
          verdict.classList.toggle("clear", !!contest.lead()?.isClear);
        };
      });
    },
  };
}
