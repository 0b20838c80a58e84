import { byCell, CELLS, COLUMNS, ROWS, symbolOf, total } from "../core/counts.js";
import { cellName } from "../core/facts.js";
import { laidOut } from "../core/layout.js";
import { LONGEST_WHOLE, showCount } from "./counts-text.js";
import { html, set, setText } from "./dom.js";

/** @typedef {import("../core/counts.js").Cell} Cell */
/**
 * @typedef {object} Parts
 * @property {(cell: Cell) => Node} [content] Stands in place of the plain count.
 * @property {HTMLElement[]} [labelFields] Let the reader name the classes.
 */

/**
 * The 2×2 table with its totals. A widget may put its own content in the cells and in the truth's headings.
 * @param {import("./speaker.js").Say} say
 * @param {Parts} [parts]
 */
export function plainMatrix(say, { content, labelFields } = {}) {
  const counts = byCell(() => html("b", { class: "count" }));
  const cells = byCell((cell) =>
    html(
      "td",
      { class: `cell ff-${cell}`, "data-cell": cell },
      html(
        "span",
        { class: "cell-name" },
        html("b", {}, symbolOf(cell)),
        html("span", {}, say(cellName(cell))),
      ),
      content?.(cell) ?? counts[cell],
    ),
  );
  const margins = [...ROWS, ...COLUMNS, CELLS];
  const totals = margins.map(() => html("td", { class: "total" }));
  const [truthLabels, predictionLabels] = [0, 1].map(() => [html("b"), html("b")]);
  /** @type {(key: string, label: HTMLElement) => HTMLElement} */
  const heading = (key, label) => html("th", {}, ...say.around(key, "label", label));
  const totalHeading = () => html("th", { class: "total" }, say("ui.total"));

  const grid = laidOut(
    [
      [html("td"), ...predictionLabels.map((label) => heading("core.predicted", label)), totalHeading()],
      ...ROWS.map((row, i) => [
        heading("core.actually", labelFields?.[i] ?? truthLabels[i]),
        ...row.map((cell) => cells[cell]),
        totals[i],
      ]),
      [totalHeading(), ...totals.slice(2)],
    ],
    say.dialect,
  );
  for (const head of grid[0].slice(1)) set(head, { scope: "col" });
  for (const [head] of grid.slice(1)) set(head, { scope: "row" });
  const table = html(
    "table",
    { class: "matrix", "data-layout": say.dialect.layout, "aria-label": say("ui.matrix.label") },
    ...grid.map((row) => html("tr", {}, ...row)),
  );

  return {
    node: html("div", { class: "matrix-box" }, table),
    table,
    cells,
    /**
     * @param {import("../core/counts.js").Counts} [current] Without counts, the numbers are blanked.
     * @param {string[]} [labels]
     */
    show(current, labels = []) {
      /** @param {Cell[]} cells */
      const sum = (cells) => (current ? say.text(total(current, cells)) : "–");
      for (const cell of CELLS) showCount(counts[cell], sum([cell]));
      for (const [i, margin] of margins.entries()) showCount(totals[i], sum(margin));
      if (current)
        table.style.setProperty(
          "--total-digits",
          `${Math.min(Math.max(6, sum(CELLS).length), LONGEST_WHOLE)}`,
        );
      for (const [i, label] of labels.entries()) {
        setText(truthLabels[i], label);
        setText(predictionLabels[i], label);
      }
    },
  };
}
