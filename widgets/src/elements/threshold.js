import { between, listOf, metricId, oneOf, twoLabels } from "../core/attributes.js";
import { grouped } from "../core/display.js";
import { matrixTable } from "../core/matrix-table.js";
import { exactValues, toFloats } from "../core/metrics.js";
import { registry } from "../core/registry.js";
import { readThreshold, scoreScale, thresholdText } from "../core/score-scale.js";
import { countsAt, stepAt } from "../core/sweep.js";
import { bestSteps, hullSteps } from "../core/threshold/best-threshold.js";
import { SAMPLES, sweepCases, sweepSample } from "../core/threshold/scored-cases.js";
import { button, field, html, setText, svg } from "../dom.js";
import chartStyles from "../ui/chart.css";
import { chartPicture } from "../ui/chart.js";
import matrixStyles from "../ui/matrix.css";
import { matrix } from "../ui/matrix.js";
import { matrixPicture, metricTable } from "../ui/matrix-export.js";
import listStyles from "../ui/metric-list.css";
import { metricList } from "../ui/metric-list.js";
import { MAX_SEPARATION, scoreControls } from "../ui/threshold/score-controls.js";
import { scoreLine } from "../ui/threshold/score-line.js";
import { sweepCurve } from "../ui/threshold/sweep-curve.js";
import { choiceTable, liveTable, pinTable } from "../ui/threshold/threshold-tables.js";
import { define, Widget } from "../ui/widget.js";
import styles from "./threshold.css";

/** @typedef {import("../core/sweep.js").Sweep} Sweep */

const PARTS = ["controls", "curves", "costs"];
const readers = {
  sample: oneOf(Object.keys(SAMPLES)),
  separation: between(0, MAX_SEPARATION),
  prevalence: between(0.001, 0.999),
  cases: sweepCases,
  labels: twoLabels,
  threshold: readThreshold,
  pinned: readThreshold,
  "miss-cost": between(0, 1e9),
  "alarm-cost": between(0, 1e9),
  metrics: listOf(metricId),
  focus: metricId,
  hide: listOf(oneOf(PARTS)),
};

const METRICS = ["recall", "fpr", "precision", "f1"].filter((id) => id in registry.metrics);

/** @extends {Widget<typeof readers>} */
class Threshold extends Widget {
  static readers = readers;
  static resets = { sample: ["separation", "prevalence", "threshold", "pinned"] };
  static styles = [matrixStyles, listStyles, chartStyles, styles];

  /** Data from `showSweep`, which no link or embed code may carry.
   * @type {{ sweep: Sweep, labels?: string[] } | undefined} */
  #own;
  /** What follows from the data alone, kept so that a drag does no work that grows with it.
   * @type {{ source: unknown, sweep: Sweep, hull: number[], start: number, costs?: string, best?: (number | undefined)[] } | undefined} */
  #data;
  /** @type {{ counts: import("../core/counts.js").Counts, labels: string[], threshold: number, tables: import("../ui/threshold/threshold-tables.js").Sheet[] } | undefined} */
  #shown;

  /** @param {number} threshold */
  #move = (threshold) => this.edit({ threshold: thresholdText(threshold) });
  #controls = scoreControls((prevalence) => this.edit({ prevalence }));
  #line = scoreLine(this.#move);
  #legend = [html("span", { class: "positive" }), html("span", { class: "negative" })];
  #pin = button("", () =>
    this.edit({ pinned: this.state.pinned ? null : this.#shown && thresholdText(this.#shown.threshold) }),
  );
  #curves = [sweepCurve("roc", this.#move), sweepCurve("pr", this.#move)];
  #matrix = matrix();
  #list = metricList({ light: this.#matrix.light, choose: (focus) => this.edit({ focus }) });
  #choices = liveTable(([, threshold]) => this.edit({ threshold }));
  #pinned = liveTable();
  #parts = [
    this.#controls.node,
    html("div", { class: "curves" }, ...this.#curves.map(({ node }) => node)),
    html(
      "div",
      {},
      html(
        "div",
        { class: "toolbar" },
        field("A miss costs", html("input", { name: "miss-cost", inputmode: "decimal" })),
        field("A false alarm costs", html("input", { name: "alarm-cost", inputmode: "decimal" })),
      ),
      this.#choices.node,
    ),
  ];
  /** These come first, so that on a phone they stay close to the scores that they move. */
  #tools = html("div", {}, this.#parts[1], this.#parts[2], this.#pinned.node);
  #results = html(
    "div",
    { class: "split" },
    this.#tools,
    html("div", {}, this.#matrix.node, this.#list.node),
  );

  /** The current matrix; undefined while a setting is wrong. */
  get counts() {
    this.flush();
    return this.#shown?.counts;
  }

  /** The threshold that gives `counts`. */
  get cutOff() {
    return this.counts && this.#shown?.threshold;
  }

  /**
   * Show real data in place of a sample. The reader's threshold and pin belonged to other scores, so they go.
   * @param {Sweep} sweep
   * @param {string[]} [labels] The two class names, positive first.
   */
  showSweep(sweep, labels) {
    if (sweep.thresholds.length < 2) throw new RangeError("There are no cases to show");
    this.#own = { sweep, labels };
    this.#results.classList.add("own");
    this.edit({ threshold: this.getAttribute("threshold"), pinned: this.getAttribute("pinned") });
  }

  build() {
    // A phone's decimal keypad has no minus sign, and scores may be negative.
    const input = html("input", { name: "threshold", autocomplete: "off" });
    const toolbar = html("div", { class: "toolbar" }, field("Positive when score ≥", input), this.#pin);
    toolbar.append(html("span", { class: "legend" }, ...this.#legend));
    return [this.#controls.node, this.#line.node, toolbar, this.#results];
  }

  /** @param {import("../ui/widget.js").Settings<typeof readers>} settings */
  update(settings) {
    const { sample: name = "good", metrics: ids = METRICS, pinned = NaN, hide = [], focus } = settings;
    const { separation, prevalence } = { ...SAMPLES[name], ...settings };
    const sample = { ...SAMPLES[name], separation, prevalence };
    const given = this.#own?.sweep ?? settings.cases;
    const costs = [settings["miss-cost"] ?? 1, settings["alarm-cost"] ?? 1];
    const { sweep, start, best = [] } = this.#prepare(given, sample, costs);
    const { threshold = start } = settings;
    const labels = ["Positive", "Negative"].map(
      (plain, i) => (this.#own?.labels ?? settings.labels)?.[i].trim() || plain,
    );
    const step = stepAt(sweep, threshold);
    const counts = countsAt(sweep, step);
    const values = exactValues(counts);
    const isPinned = "pinned" in settings;
    const choices = choiceTable(sweep, [threshold, ...best], costs);
    const comparison = isPinned ? pinTable(sweep, [pinned, threshold], ids, costs) : [];
    this.#shown = { counts, labels, threshold, tables: isPinned ? [choices, comparison] : [choices] };

    this.fill({
      sample: name,
      separation,
      threshold: thresholdText(threshold),
      "miss-cost": costs[0],
      "alarm-cost": costs[1],
    });
    for (const [i, part] of this.#parts.entries()) part.hidden = hide.includes(PARTS[i]) || (!i && !!given);
    this.#tools.hidden = this.#parts[1].hidden && this.#parts[2].hidden && !isPinned;
    for (const [i, size] of [sweep.positives, sweep.negatives].entries())
      setText(this.#legend[i], `${labels[i]}: ${grouped(size)}`);
    setText(this.#pin, isPinned ? "Unpin" : "Pin to compare");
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
   * @param {import("../core/threshold/scored-cases.js").Sample} sample
   * @param {number[]} costs
   */
  #prepare(given, sample, costs) {
    const source = given ?? JSON.stringify(sample);
    let data = this.#data;
    if (!data || data.source !== source) {
      const sweep = given ?? sweepSample(sample);
      const { range, start } = scoreScale(sweep);
      data = this.#data = { source, sweep, start, hull: hullSteps(sweep) };
      this.#line.draw(sweep, range);
      for (const curve of this.#curves) curve.draw(sweep);
    }
    if (data.costs !== `${costs}`) {
      const { sweep, hull } = data;
      data.costs = `${costs}`;
      data.best = bestSteps(sweep, hull, costs).map((step) => sweep.thresholds[step ?? NaN]);
    }
    return data;
  }

  clear() {
    this.#shown = undefined;
    this.#matrix.show();
    this.#list.clear();
  }

  tables() {
    if (!this.#shown) return [];
    const { counts, labels, tables } = this.#shown;
    const metrics = [...metricTable(counts, this.#list.visible()), ...this.#curves.map(({ row }) => row())];
    return [
      matrixTable(counts, labels),
      metrics,
      ...tables.map((rows) => rows.map((row) => row.map(String))),
    ];
  }

  picture() {
    if (!this.#shown) return this.#line.node;
    const { counts, labels, threshold } = this.#shown;
    const rows = [[this.#line.node]];
    if (!this.#parts[1].hidden) rows.push(this.#curves.map(({ plot }) => plot));
    const areas = this.#curves.map(({ row }) => row().join(" "));
    const caption = [`Threshold ${thresholdText(threshold)}`, ...areas].join(" · ");
    const text = svg("text", { x: 280, y: 14, "text-anchor": "middle", "font-size": 14 }, caption);
    rows.push([svg("svg", { viewBox: "0 0 560 18" }, text)], [matrixPicture(counts, labels)]);
    return chartPicture(caption, rows);
  }
}

define("threshold", Threshold);
