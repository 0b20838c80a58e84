import { lowest } from "../../core/compare/contest.js";
import { cheapestStretches, costAt, costLine, pooledPrevalence } from "../../core/compare/cost-lines.js";
import { costText, lettered } from "../../core/compare/verdicts.js";
import { exact, toFloat } from "../../core/exact.js";
import { asChance } from "../../core/prevalence.js";
import { field, html, set, setText } from "../../dom.js";
import { costChart } from "./cost-chart.js";

/** The fields for a common prevalence and the cost of a miss, with the chart and the sentence that answer them. */
export function costPanel() {
  const chart = costChart();
  const prevalenceInput = html("input", { name: "prevalence", inputmode: "text" });
  const costInput = html("input", { name: "cost", inputmode: "decimal", placeholder: 1 });
  const sentence = html("p", { role: "status" });
  const caveat = html("p", { class: "hint" }, "The costs make no allowance for luck.");
  return {
    node: html(
      "div",
      {},
      html(
        "div",
        { class: "toolbar" },
        field("Prevalence", prevalenceInput),
        field("Cost of a miss", costInput),
      ),
      html("div", { class: "result" }, chart.node, sentence, caveat),
    ),
    drawing: chart.node,
    notes: [sentence, caveat],
    /**
     * @param {import("../../core/counts.js").Counts[]} matrices
     * @param {{ prevalence?: import("../../core/exact.js").Exact, cost?: number }} chosen
     */
    show(matrices, chosen) {
      const pooled = pooledPrevalence(matrices);
      const prevalence = chosen.prevalence ?? pooled;
      const ratio = chosen.cost ?? 1;
      const lines = matrices.map((counts) => costLine(counts, prevalence));
      const stretches = cheapestStretches(lines);
      const costs = lines.map((line) => costAt(line, exact.number(ratio)));
      const cheapest = lowest([...costs.keys()], (place) => costs[place]);
      const leftOut = [...costs.keys()].filter((place) => !costs[place][1]);
      const parts = [
        `At ${asChance(prevalence)} prevalence, ${costText(stretches)}`,
        chosen.cost && `Cheapest at your ratio: ${lettered(cheapest)}.`,
        leftOut.length && `Left out, with a class missing: ${lettered(leftOut)}.`,
      ];
      setText(
        sentence,
        stretches.length
          ? parts.filter(Boolean).join(" ")
          : "Costs need two matrices that hold both classes.",
      );
      set(prevalenceInput, { placeholder: pooled[1] ? asChance(pooled) : null });
      chart.show(lines, stretches, toFloat(prevalence), ratio);
    },
  };
}
