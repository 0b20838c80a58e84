import { decimal, grouped } from "../../core/display.js";
import { isUndefined } from "../../core/exact.js";
import { AVERAGES } from "../../core/multiclass.js";
import { registry } from "../../core/registry.js";
import { button, html, set, setText } from "../../dom.js";
import { metricName } from "../metric-row.js";

const OVERALL = { accuracy: "Accuracy", balanced_accuracy: "Balanced accuracy", mcc: "MCC", kappa: "Kappa" };

/**
 * The values of each class, their averages and the values of the whole matrix.
 * @param {(chosen: number) => void} choose
 */
export function classReport(choose) {
  const table = html("table", { class: "report" });
  const overall = Object.keys(OVERALL).map((id) => html("b", { "data-metric": id }));
  const gaps = html("p", { class: "callout" });
  /** @type {HTMLElement[][]} */
  let slots = [];
  /** @type {string[][][]} */
  let tables = [];
  let layout = "";

  return {
    node: html(
      "div",
      {},
      html(
        "p",
        { class: "overall" },
        ...Object.values(OVERALL).map((name, i) => html("span", {}, name, " ", overall[i])),
      ),
      html("div", { class: "scroll" }, table),
      gaps,
    ),
    tables: () => tables,
    /**
     * @param {import("../../core/multiclass.js").Scores} scores
     * @param {{ labels: string[], ids: string[], chosen: number, asZero: boolean }} shown
     */
    show({ metric, actual, n, folds, overall: values }, { labels, ids, chosen, asZero }) {
      const header = ["Class", ...ids.map((id) => metricName(id, 1)), "Cases"];
      const rows = [
        ...labels.map((label, k) => [
          label,
          ...ids.map((id) => decimal(metric(id).each[k])),
          grouped(actual[k]),
        ]),
        ...AVERAGES.map((kind) => [
          `${kind} average`,
          ...ids.map((id) => decimal(metric(id)[kind])),
          grouped(n),
        ]),
      ];
      if (layout !== `${folds.length}${ids}`) {
        layout = `${folds.length}${ids}`;
        slots = rows.map((_, k) => {
          const kind = AVERAGES[k - labels.length];
          const numbers = ids.map((id) => html("td", { "data-metric": kind ? `${id}_${kind}` : id }));
          return [kind ? html("span") : button("", () => choose(k)), ...numbers, html("td")];
        });
        const lines = slots.map(([name, ...numbers]) =>
          html("tr", {}, html("th", { scope: "row" }, name), ...numbers),
        );
        table.replaceChildren(
          html("thead", {}, html("tr", {}, ...header.map((name) => html("th", { scope: "col" }, name)))),
          html("tbody", {}, ...lines.slice(0, labels.length)),
          html("tfoot", {}, ...lines.slice(labels.length)),
        );
      }
      for (const [k, row] of slots.entries()) {
        for (const [j, slot] of row.entries()) setText(slot, rows[k][j]);
        if (k < labels.length) set(row[0], { "aria-pressed": `${k === chosen}` });
      }
      const totals = Object.entries(OVERALL).map(([id, name], i) => {
        const value = values[/** @type {"mcc"} */ (id)];
        const cause =
          id === "mcc" ? "one row or column holds every case; 0 by convention" : "one cell holds every case";
        setText(overall[i], decimal(value) + (n && isUndefined(value) ? ` (${cause})` : ""));
        return [name, overall[i].textContent];
      });

      const notes = ids.flatMap((id) => {
        const names = labels.filter((_, k) => isUndefined(metric(id).each[k]));
        return names.length ? `${registry.metrics[id].name} is 0/0 for ${names.join(", ")}. ` : [];
      });
      const rule = asZero ? "count such a value as 0, unless the class is empty" : "leave such a value out";
      setText(
        gaps,
        n
          ? notes.join("") + (notes.length ? `Macro and weighted averages ${rule}.` : "")
          : "The matrix is empty.",
      );
      tables = [
        [header, ...rows],
        [["Metric", "Value"], ...totals, ...(notes.length ? [["Note", gaps.textContent]] : [])],
      ];
    },
  };
}
