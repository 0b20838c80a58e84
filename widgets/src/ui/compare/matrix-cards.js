import { pooledPrevalence } from "../../core/compare/cost-lines.js";
import { LETTERS } from "../../core/compare/verdicts.js";
import { CELLS, total } from "../../core/counts.js";
import { grouped, percent } from "../../core/display.js";
import { button, html, setText } from "../../dom.js";

/**
 * The matrices under comparison, side by side.
 * @param {object} handlers
 * @param {(place: number) => void} handlers.remove
 * @param {(place: number, name: string) => void} handlers.rename
 */
export function matrixCards({ remove, rename }) {
  const cards = [...LETTERS].map((letter, place) => {
    const title = html("span");
    const name = html("input", {
      "aria-label": `Name of ${letter}`,
      oninput: () => rename(place, name.value),
    });
    const counts = CELLS.map(() => html("b"));
    const size = html("span", { class: "hint" });
    const node = html(
      "div",
      { class: "card", role: "group", "aria-label": `Matrix ${letter}` },
      html("b", { class: "letter" }, letter),
      title,
      name,
      button("×", () => remove(place), { "aria-label": `Remove ${letter}` }),
      html(
        "div",
        { class: "cells" },
        ...CELLS.map((cell, i) => html("span", { class: `ff-${cell}` }, `${cell.toUpperCase()} `, counts[i])),
      ),
      size,
    );
    return { node, title, name, counts, size };
  });
  return {
    node: html("div", { class: "cards" }, ...cards.map(({ node }) => node)),
    /**
     * @param {import("../../core/snapshots.js").Snapshot[]} matrices
     * @param {number} presetCount So many come first, and keep their names.
     */
    show(matrices, presetCount) {
      for (const [place, { node, title, name, counts, size }] of cards.entries()) {
        const matrix = matrices[place];
        node.hidden = !matrix;
        if (!matrix) continue;
        name.hidden = place < presetCount;
        title.hidden = !name.hidden;
        setText(title, matrix.name);
        if (name.value !== matrix.name) name.value = matrix.name;
        for (const [i, cell] of CELLS.entries()) setText(counts[i], grouped(matrix[cell]));
        const share = percent(pooledPrevalence([matrix]), 1);
        setText(size, total(matrix) ? `N = ${grouped(total(matrix))}, ${share} positive` : "Empty");
      }
    },
  };
}
