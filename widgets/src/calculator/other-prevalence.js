import { exact } from "../core/exact.js";
import { asValue, chance, fact, metricShort } from "../core/facts.js";
import { exactText, restated } from "../core/given-share.js";
import { field, html, set, setText } from "../ui/dom.js";
import { intervalLine } from "../ui/interval-line.js";
import { valueTable } from "../ui/matrix-export.js";
import { percentField } from "../ui/percent-field.js";
import { PREDICTIVE, predictiveValue, shareOf } from "./model/predictive-values.js";

/** @typedef {import("../core/facts.js").Text} Text */

/**
 * One predictive value, with its interval.
 * @param {import("../ui/speaker.js").Say} say
 * @param {string} id
 */
function resultRow(say, id) {
  const [label, amount, remark] = [html("span"), html("b"), html("span", { class: "remark" })];
  const line = intervalLine(say, id);
  return {
    node: html("p", {}, label, " ", amount, " ", remark, line.node),
    /** @param {ReturnType<typeof predictiveValue> & { name: Text }} entry */
    show({ name, result, value, why, interval }) {
      setText(label, say.text(name));
      setText(amount, say(asValue(id, result)));
      setText(remark, say.text(why));
      line.show(interval, value);
      set(line.node, { hidden: !interval });
    },
  };
}

/**
 * The predictive values at a prevalence that the reader gives, behind a fold.
 * @param {import("../ui/widget.js").Widget<any>} widget
 */
export function otherPrevalence(widget) {
  const { say } = widget;
  /** @type {(ReturnType<typeof predictiveValue> & { id: string, key: string, name: Text })[]} */
  let entries = [];
  let shownLevel = 0;
  /** @type {import("../core/facts.js").Args} */
  let study;
  /** @type {import("../core/exact.js").Exact | undefined} */
  let given;
  const own = html("p", { class: "hint" });
  const rows = PREDICTIVE.map((id) => resultRow(say, id));
  const results = html("div", { class: "result" }, own);
  const node = html(
    "details",
    {
      class: "elsewhere",
      hidden: !PREDICTIVE.length,
      // What is put away must not stay in the exports, nor hold the results back with a mistake.
      ontoggle: () => node.open || widget.edit({ prevalence: null }),
    },
    html("summary", {}, say("calculator.elsewhere.title")),
    field(
      say(metricShort("prevalence", fact("ui.prevalence"))),
      percentField(
        say,
        html("input", { name: "prevalence", placeholder: say("calculator.elsewhere.example") }),
      ),
    ),
    results,
  );

  return {
    node,
    /**
     * @param {import("../core/counts.js").Counts} counts
     * @param {import("../core/exact.js").Exact | undefined} prevalence
     * @param {number} level
     * @returns {Record<string, number>} The values to add to the widget's.
     */
    show(counts, prevalence, level) {
      [given, shownLevel] = [prevalence, level];
      node.open ||= "prevalence" in widget.state;
      entries = prevalence
        ? PREDICTIVE.map((id) => ({
            ...predictiveValue(id, counts, prevalence, level),
            id,
            key: `${id}_at_prevalence`,
            name: fact("calculator.elsewhere.metric", {
              metric: metricShort(id),
              prevalence: restated(prevalence),
            }),
          }))
        : [];
      study = { prevalence: chance(shareOf(counts.tp + counts.fn, counts.fp + counts.tn)) };
      setText(own, say("calculator.elsewhere.own", study));
      for (const [i, row] of rows.entries()) {
        if (!entries[i]) row.node.remove();
        else if (!row.node.parentNode) results.append(row.node);
        if (entries[i]) row.show(entries[i]);
      }
      return Object.fromEntries(entries.map(({ key, value }) => [key, value]));
    },
    /** The prevalence of the other class. While a setting is wrong, the last good one is not to be trusted. */
    swapped: () => (widget.isSound && given ? exactText(exact.sub([1n, 1n], given)) : null),
    /** @param {string} id */
    intervalOf: (id) => entries.find(({ key }) => key === id)?.interval,
    /**
     * The table of the study's own metrics and, if there is one, this table, each headed by its prevalence.
     * @param {Text[][]} table
     */
    after(table) {
      if (!entries.length) return [table];
      table[0][0] = fact("calculator.elsewhere.ownHeading", study);
      return [table, valueTable(entries, shownLevel, fact("calculator.elsewhere.title"))];
    },
  };
}
