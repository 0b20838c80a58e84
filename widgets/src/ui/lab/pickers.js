// The controls that show which columns are in use, and change them.
import { field, html } from "../../dom.js";

/** @typedef {import("../../core/lab/column.js").Column} Column */

/** @param {(change: import("../../core/lab/choice.js").Choice) => void} choose */
export function pickers(choose) {
  /** @type {Column[]} */
  let columns = [];
  /** @type {Map<Column, HTMLInputElement>} */
  const boxes = new Map();
  const truth = html("select", {
    onchange: () => choose({ truth: columns[truth.selectedIndex], positive: undefined }),
  });
  const predicted = html("select", {
    onchange: () => choose({ predicted: columns[predicted.selectedIndex - 1] ?? null }),
  });
  const positive = html("select", { onchange: () => choose({ positive: positive.value || undefined }) });
  const scores = html("div", {
    class: "field scores",
    role: "group",
    "aria-label": "Scores",
    onchange: () => choose({ scores: columns.filter((column) => boxes.get(column)?.checked) }),
  });
  const node = html(
    "div",
    { class: "toolbar pickers", hidden: true },
    field("Truth", truth),
    field("Positive class", positive),
    field("Predicted label", predicted),
    scores,
  );
  /** @param {Column} column */
  const title = (column) => column.name || `Column ${columns.indexOf(column) + 1}`;

  return {
    node,
    /**
     * @param {Column[]} all
     * @param {ReturnType<typeof import("../../core/lab/choice.js").propose>} choice
     * @param {import("../../core/lab/analysis.js").Analysis} [analysis]
     */
    show(all, choice, analysis) {
      // Rebuilding the boxes for the same table would take the focus from them.
      if (columns !== all) {
        columns = all;
        truth.replaceChildren(...all.map((column) => new Option(title(column))));
        predicted.replaceChildren(...["None", ...all.map(title)].map((name) => new Option(name)));
        boxes.clear();
        for (const column of all)
          if (column.isNumeric) boxes.set(column, html("input", { type: "checkbox" }));
        scores.replaceChildren(
          html("span", {}, "Scores"),
          ...[...boxes].map(([column, box]) => html("label", {}, box, title(column))),
        );
      }
      node.hidden = false;
      truth.selectedIndex = all.indexOf(choice.truth);
      predicted.selectedIndex = choice.predicted ? all.indexOf(choice.predicted) + 1 : 0;
      for (const [column, box] of boxes) {
        box.checked = choice.scores.includes(column);
        /** @type {HTMLElement} */ (box.parentNode).hidden = column === choice.truth && !box.checked;
      }
      scores.hidden = [...boxes.keys()].every((column) => column === choice.truth && !choice.scores.length);
      const classes = analysis?.classes ?? [];
      const none = choice.predicted && classes.length > 2 ? "None: keep all" : "Choose…";
      positive.replaceChildren(new Option(none, ""), ...classes.map((label) => new Option(label, label)));
      positive.value = analysis?.positive ?? "";
      positive.classList.toggle("asked", Boolean(analysis?.question && !analysis.labels));
    },
  };
}
