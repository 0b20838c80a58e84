// What all questions have that ask for a metric's value.
import { fact, metricName, metricQuestion } from "../../core/facts.js";
import { registry } from "../../core/registry.js";
import { isShare } from "../../core/terms.js";
import { digitsOf } from "./question.js";
import { metricSlips } from "./slips.js";
import { knowsAll } from "./taught.js";
import { floatValue } from "./values.js";
import { formulaOf, worked } from "./wording.js";

/**
 * @param {string} id
 * @param {{ counts: import("../../core/counts.js").Counts, labels: import("../../core/facts.js").Text[] }} study
 */
export function metricValue(id, { counts, labels }, knows = knowsAll) {
  const { range, proportion } = registry.metrics[id];
  const answer = floatValue(id, counts);
  const scale = /** @type {"share" | "ratio"} */ (proportion || range?.[1] === 1 ? "share" : "ratio");
  const slips = metricSlips(id, counts, labels, knows);
  return {
    counts,
    labels,
    metric: id,
    answer,
    scale,
    isShare: isShare(id),
    slips,
    prompt: fact("quiz.compute.prompt", { metric: metricName(id) }),
    hint: [metricQuestion(id), fact("quiz.formula", { formula: formulaOf(id) })],
    solution: worked(id, counts, digitsOf({ answer, scale, slips }) + 1),
  };
}
