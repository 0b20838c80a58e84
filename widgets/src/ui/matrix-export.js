// A 2×2 matrix and its metrics as tables and as a picture, for the share bar.
import { CELLS } from "../core/counts.js";
import { decimal, grouped } from "../core/display.js";
import { exactValues, remark } from "../core/metrics.js";
import { registry } from "../core/registry.js";
import { svg } from "../dom.js";
import { metricName } from "./metric-row.js";

/** @typedef {import("../core/counts.js").Counts} Counts */

/**
 * @param {Counts} counts
 * @param {string[]} ids
 * @param {number} [beta]
 * @param {import("../core/intervals.js").Intervals} [intervals]
 */
export function metricTable(counts, ids, beta = 1, intervals = undefined) {
  const values = exactValues(counts, beta);
  const rows = ids.map((id) => {
    const why = remark(registry.metrics[id], counts, values[id]);
    const row = [metricName(id, beta), decimal(values[id]) + (why && ` (${why})`)];
    if (!intervals) return row;
    const { bounds, method = "" } = intervals.get(id) ?? {};
    return [...row, ...(bounds?.map((bound) => decimal(bound)) ?? ["", ""]), method];
  });
  const headings = intervals ? [`Low (${intervals.level}%)`, `High (${intervals.level}%)`, "Interval"] : [];
  return [["Metric", "Value", ...headings], ...rows];
}

const CELL = { left: 130, top: 56, width: 210, height: 130, gap: 8 };

/**
 * @param {Counts} counts
 * @param {string[]} labels
 * @param {(cell: import("../core/counts.js").Cell) => SVGElement[]} [drawCases] Draws below the cell's name,
 *   in a space 200 wide and 100 high, in place of the large count.
 */
export function matrixPicture(counts, labels, drawCases) {
  /**
   * Centred text, made smaller where it would not fit.
   * @param {string} content
   * @param {number[]} place x, y, the font size and the width that there is room for.
   */
  const text = (content, [x, y, size, room], weight = 400) =>
    svg(
      "text",
      {
        x,
        y,
        "text-anchor": "middle",
        "font-size": Math.min(size, (1.6 * room) / content.length),
        "font-weight": weight,
      },
      content,
    );
  const { left, top, width, height, gap } = CELL;
  const summary = CELLS.map((cell) => `${cell.toUpperCase()} ${counts[cell]}`).join(", ");
  return svg(
    "svg",
    {
      viewBox: `0 0 ${left + 2 * (width + gap) + gap} ${top + 2 * (height + gap) + gap}`,
      "aria-label": summary,
    },
    ...labels.flatMap((label, i) => {
      const x = left + i * (width + gap) + width / 2;
      const y = top + i * (height + gap) + height / 2;
      return [
        text("Predicted", [x, 24, 14, width]),
        text(label, [x, 44, 17, width], 600),
        text("Actually", [left / 2, y - 6, 14, left]),
        text(label, [left / 2, y + 14, 17, left], 600),
      ];
    }),
    ...CELLS.map((cell, i) =>
      svg(
        "g",
        {
          class: `ff-${cell}`,
          transform: `translate(${left + (i % 2) * (width + gap)} ${top + (i >> 1) * (height + gap)})`,
        },
        svg("rect", { width, height, rx: 8, fill: "currentColor", "fill-opacity": 0.1 }),
        text(registry.cells[cell] + (drawCases ? `: ${counts[cell]}` : ""), [width / 2, 20, 14, width]),
        ...(drawCases?.(cell) ?? [text(grouped(counts[cell]), [width / 2, 84, 36, width], 600)]),
      ),
    ),
  );
}
