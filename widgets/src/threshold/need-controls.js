// A metric that must reach a given value, and the threshold that gives it.

import { toFloat } from "../core/exact.js";
import { fact, metricName, numeral } from "../core/facts.js";
import { ratePercent } from "../core/given-share.js";
import { registry } from "../core/registry.js";
import { field, html, select, setText } from "../ui/dom.js";
import { percentField } from "../ui/percent-field.js";
import manifest from "./manifest.js";
import { stepForNeed } from "./model/best-threshold.js";

/** @param {import("../ui/widget.js").Widget<any>} widget */
export function needControls(widget) {
  const { say } = widget;
  const ids = manifest.attributes.need.options.filter((id) => registry.metrics[id]?.proportion);
  const menu = select({ name: "need" }, [
    ["", say("ui.none")],
    ...ids.map((id) => [id, say(metricName(id))]),
  ]);
  const atLeast = field(
    say("threshold.need.atLeast"),
    percentField(say, html("input", { name: "at-least", inputmode: "text" })),
  );
  const unmet = html("p", { class: "callout result", role: "status" });
  /** The search goes through every step, so a drag does not repeat it.
   * @type {{ sweep?: unknown, need?: string, step?: number }} */
  let known = {};

  return {
    node: html(
      "div",
      {},
      html("div", { class: "toolbar" }, field(say("threshold.need.menu"), menu), atLeast),
      unmet,
    ),
    /**
     * @param {import("../core/sweep.js").Sweep} sweep
     * @param {string | undefined} id
     * @param {import("../core/exact.js").Exact} value
     */
    show(sweep, id, value) {
      const least = ratePercent(toFloat(value), 12);
      widget.fill({ need: id, "at-least": least });
      atLeast.hidden = !id;
      if (!id || !ids.includes(id)) {
        setText(unmet, "");
        return undefined;
      }
      const need = `${id} ${value}`;
      if (known.sweep !== sweep || known.need !== need)
        known = { sweep, need, step: stepForNeed(sweep, id, value) };
      const args = { metric: metricName(id), least: numeral(least) };
      setText(unmet, known.step === undefined ? say("threshold.need.unmet", args) : "");
      return {
        threshold: sweep.thresholds[known.step ?? Number.NaN],
        args,
        heading: fact("threshold.need.row", args),
      };
    },
  };
}
