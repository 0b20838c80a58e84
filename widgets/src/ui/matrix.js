import { CELLS } from "../core/counts.js";
import { fact, metricName, metricQuestion } from "../core/facts.js";
import { registry } from "../core/registry.js";
import { html, set, setText } from "./dom.js";
import { plainMatrix } from "./plain-matrix.js";

/**
 * A matrix in which a metric can be lit, with a caption that says what it asks.
 * @param {import("./speaker.js").Say} say
 * @param {import("./plain-matrix.js").Parts & { hint?: string }} [parts] `hint` is the caption while no metric is lit.
 */
export function matrix(say, parts = {}) {
  const { hint = say("ui.matrix.hint") } = parts;
  const { node, table, cells, show } = plainMatrix(say, parts);
  const caption = html("p", { class: "hint matrix-caption" });

  /**
   * Mark the cells above and below the line of a metric's fraction.
   * @param {string} [id]
   */
  function light(id) {
    const metric = id ? registry.metrics[id] : undefined;
    set(table, { "data-lit": id });
    for (const cell of CELLS) {
      cells[cell].classList.toggle("numerator", !!metric?.numerator.includes(cell));
      cells[cell].classList.toggle("denominator", !!metric?.denominator.includes(cell));
    }
    const about =
      id && (metric?.question ? metricQuestion(id) : fact("ui.matrix.name", { metric: metricName(id) }));
    setText(caption, about ? say("ui.matrix.lit", { about }) : hint);
  }
  light();
  node.append(caption);
  return { node, light, show };
}
