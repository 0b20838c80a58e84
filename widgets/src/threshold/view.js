import { fact, numeral, runTogether } from "../core/facts.js";
import { matrixTable } from "../core/matrix-table.js";
import { exactValues, toFloats } from "../core/metrics.js";
import { registry } from "../core/registry.js";
import { scoreScale, shownThreshold, thresholdText } from "../core/score-scale.js";
import { countsAt, stepAt } from "../core/sweep.js";
import chartStyles from "../ui/chart.css";
import { chartPicture } from "../ui/chart-picture.js";
import { labelsOr } from "../ui/content.js";
import { button, field, html, setText, svg } from "../ui/dom.js";
import matrixStyles from "../ui/matrix.css";
import { matrix } from "../ui/matrix.js";
import { matrixPicture, metricTable } from "../ui/matrix-export.js";
import listStyles from "../ui/metric-list.css";
import { metricList } from "../ui/metric-list.js";
import lineStyles from "../ui/score-line.css";
import { classKey, scoreLine } from "../ui/score-line.js";
import { View } from "../ui/view.js";
import { bestSteps, RULES } from "./model/best-threshold.js";
import { reasonFor } from "./model/reason.js";
import { sweepSample } from "./model/scored-cases.js";
import { needControls } from "./need-controls.js";
import { scoreControls } from "./score-controls.js";
import styles from "./styles.css";
import { sweepCurve } from "./sweep-curve.js";
import { choiceTable, heading, liveTable, pinTable } from "./threshold-tables.js";

/** @typedef {typeof import("./manifest.js").default} Manifest */
/** @typedef {{ sweep: Sweep, labels?: string[] }} Own */
/** @typedef {import("../core/sweep.js").Sweep} Sweep */

/** @extends {View<Manifest, Own>} */
export class ThresholdView extends View {
  static styles = [matrixStyles, listStyles, chartStyles, lineStyles, styles];

  /** What follows from the data alone, kept so that a drag does no work that grows with it.
   * @type {{ source: unknown, sweep: Sweep, start: number, costs?: string,
   *   best?: (number | undefined)[] } | undefined} */
  #data;
  /** @type {{ counts: import("../core/counts.js").Counts, labels: string[], threshold: number,
   *   costs: number[], why: () => import("../core/facts.js").Text, tables: import("../core/facts.js").Text[][][] } | undefined} */
  shown;

  /** @param {number} threshold */
  #move = (threshold) => this.widget.edit({ threshold: thresholdText(threshold) });
  #controls = scoreControls(this.say, (prevalence) => this.widget.edit({ prevalence }));
  #line = scoreLine(this.say, this.#move);
  #legend = classKey(this.say);
  #pin = button("", () =>
    this.widget.edit({
      pinned: this.widget.state.pinned ? null : this.shown && thresholdText(this.shown.threshold),
    }),
  );
  #curves = /** @type {const} */ (["roc", "pr"]).map((curve) =>
    sweepCurve(this.say, curve, this.#move, this.widget.hasAttribute("data-only")),
  );
  #matrix = matrix(this.say);
  #list = metricList(this.widget, this.#matrix.light);
  #choices = liveTable(this.say, ([, threshold]) =>
    this.widget.edit({ threshold: this.say.neutral(threshold) }),
  );
  #pinned = liveTable(this.say);
  #need = needControls(this.widget);
  #curvesPart = html("div", { class: "curves" }, ...this.#curves.map(({ node }) => node));
  #costsPart = html(
    "div",
    { class: "costs" },
    html(
      "div",
      { class: "toolbar" },
      field(
        this.say("threshold.missCost"),
        html("input", { name: "miss-cost", inputmode: "decimal", placeholder: 1 }),
      ),
      field(
        this.say("threshold.alarmCost"),
        html("input", { name: "alarm-cost", inputmode: "decimal", placeholder: 1 }),
      ),
    ),
    this.#need.node,
    this.#choices.node,
  );
  /** These come first, so that on a phone they stay close to the scores that they move. */
  #tools = html("div", {}, this.#curvesPart, this.#costsPart, this.#pinned.node);
  #results = html(
    "div",
    { class: "split" },
    this.#tools,
    html("div", {}, this.#matrix.node, this.#list.node),
  );

  build() {
    // A phone's decimal keypad has no minus sign, and scores may be negative.
    const input = html("input", { name: "threshold" });
    const toolbar = html("div", { class: "toolbar" }, field(this.say("threshold.rule"), input), this.#pin);
    toolbar.append(this.#legend.node);
    return [this.#controls.node, html("div", { class: "scores" }, this.#line.node, toolbar), this.#results];
  }

  /** @param {import("../core/attributes.js").Settings<Manifest>} settings */
  update(settings) {
    const {
      sample: name = Object.keys(registry.samples)[0],
      metrics: ids,
      pinned = NaN,
      hide = [],
      focus,
    } = settings;
    const usual = registry.samples[name];
    const { separation = usual.separation, prevalence = usual.prevalence } = settings;
    const sample = { ...usual, separation, prevalence };
    const given = this.own?.sweep ?? settings.cases;
    const costs = [settings["miss-cost"], settings["alarm-cost"]];
    const { sweep, start, best = [] } = this.#prepare(given, sample, costs);
    const need = this.#need.show(sweep, settings.need, settings["at-least"]);
    const { threshold = need?.threshold ?? start } = settings;
    const labels = labelsOr(this.say, this.own?.labels ?? settings.labels);
    const step = stepAt(sweep, threshold);
    const counts = countsAt(sweep, step);
    const values = exactValues(counts);
    const isPinned = settings.pinned !== undefined;
    const choices = choiceTable(
      sweep,
      [
        [heading("now"), threshold],
        [need?.heading, need?.threshold],
        ...RULES.map((rule, i) => /** @type {const} */ ([heading(rule), best[i]])),
      ],
      costs,
    );
    const comparison = isPinned ? pinTable(sweep, [pinned, threshold], ids, costs, this.say.dialect) : [];
    const isPriced = "miss-cost" in this.widget.state || "alarm-cost" in this.widget.state;
    const why = () => reasonFor(sweep, { threshold, start, best, need, costs, isPriced });
    this.shown = {
      counts,
      labels,
      threshold,
      why,
      costs,
      tables: isPinned ? [choices, comparison] : [choices],
    };

    this.widget.fill({
      sample: name,
      separation,
      threshold: thresholdText(threshold),
      "miss-cost": this.widget.state["miss-cost"],
      "alarm-cost": this.widget.state["alarm-cost"],
    });
    this.#controls.node.hidden = hide.includes("controls") || given !== undefined;
    this.#curvesPart.hidden = hide.includes("curves");
    this.#costsPart.hidden = hide.includes("costs");
    this.#tools.hidden = hide.includes("curves") && hide.includes("costs") && !isPinned;
    this.#results.classList.toggle("own", this.own !== undefined);
    this.#legend.show(labels, [sweep.positives, sweep.negatives]);
    setText(this.#pin, this.say(isPinned ? "threshold.unpin" : "threshold.pin"));
    this.#controls.show(sample);
    this.#line.show(threshold, pinned, (hide.includes("costs") ? undefined : best[0]) ?? NaN);
    for (const curve of this.#curves) curve.show(step, isPinned ? stepAt(sweep, pinned) : NaN);
    this.#matrix.show(counts, labels);
    this.#list.show({ counts, values, ids, focus });
    this.#choices.show(choices);
    this.#pinned.show(comparison);
    return { ...toFloats(values), roc_auc: sweep.rocAuc, average_precision: sweep.averagePrecision };
  }

  /**
   * @param {Sweep | undefined} given
   * @param {import("../core/registry.js").Sample} sample
   * @param {number[]} costs
   */
  #prepare(given, sample, costs) {
    const source = given ?? JSON.stringify(sample);
    let data = this.#data;
    if (!data || data.source !== source) {
      const sweep = given ?? sweepSample(sample);
      const { range, start } = scoreScale(sweep);
      data = this.#data = { source, sweep, start };
      this.#line.draw(sweep, range);
      for (const curve of this.#curves) curve.draw(sweep);
    }
    if (data.costs !== `${costs}`) {
      const { sweep } = data;
      data.costs = `${costs}`;
      data.best = bestSteps(sweep, costs).map((step) => sweep.thresholds[step ?? NaN]);
    }
    return data;
  }

  /**
   * @param {string} name
   * @param {string | null} text
   */
  typed(name, text) {
    // An empty cost goes back to 1, so that the results stay while another is typed.
    super.typed(name, name.endsWith("-cost") && !text?.trim() ? null : text);
  }

  clear() {
    this.shown = undefined;
    this.#matrix.show();
    this.#list.clear();
  }

  tables() {
    if (!this.shown) return [];
    const { counts, labels, tables, costs } = this.shown;
    const metrics = [...metricTable(counts, this.#list.visible()), ...this.#curves.map(({ row }) => row())];
    // A file takes amounts without thousands marks.
    const plain = tables.map((rows) =>
      rows.map((row) => row.map((entry) => (typeof entry === "number" ? numeral(entry) : entry))),
    );
    const prices = [fact("threshold.missCost"), fact("threshold.alarmCost")].map((name, i) => [
      name,
      numeral(costs[i]),
    ]);
    return [matrixTable(counts, labels, this.say.dialect), [...metrics, ...prices], ...plain];
  }

  picture() {
    if (!this.shown) return this.#line.node;
    const { counts, labels, threshold } = this.shown;
    const rows = [[this.#line.node]];
    if (!this.#curvesPart.hidden) rows.push(this.#curves.map(({ plot }) => plot));
    const parts = [
      fact("threshold.caption", { threshold: shownThreshold(threshold) }),
      ...this.#curves.map(({ row }) => runTogether(row().toSpliced(1, 0, " "))),
    ];
    const caption = parts.map(this.say.text).join(" · ");
    const text = svg("text", { x: 280, y: 14, "text-anchor": "middle", "font-size": 14 }, caption);
    rows.push([svg("svg", { viewBox: "0 0 560 18" }, text)], [matrixPicture(this.say, counts, labels)]);
    return chartPicture(caption, rows);
  }
}
