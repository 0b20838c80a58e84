import { listOf, metricId, oneOf, positiveUpTo, presetId } from "../core/attributes.js";
import { agreementText, caveatText, LETTERS, leadText } from "../core/compare/verdicts.js";
import { CELLS } from "../core/counts.js";
import { decimal } from "../core/display.js";
import { toFloat } from "../core/exact.js";
import { InputError } from "../core/input-error.js";
import { boundsById, DEFAULT_LEVEL, intervalLevel } from "../core/intervals.js";
import { exactValues, MAX_BETA } from "../core/metrics.js";
import { parsePrevalence } from "../core/prevalence.js";
import { registry } from "../core/registry.js";
import { MAX_MATRICES, snapshotList } from "../core/snapshots.js";
import { button, html, select, setText, svg } from "../dom.js";
import chartStyles from "../ui/chart.css";
import { chartPicture } from "../ui/chart.js";
import { contestTable, remarksText } from "../ui/compare/contest-table.js";
import { costPanel } from "../ui/compare/cost-panel.js";
import { matrixCards } from "../ui/compare/matrix-cards.js";
import { followSnapshots } from "../ui/compare/snapshot-feed.js";
import { metricName } from "../ui/metric-row.js";
import { define, Widget } from "../ui/widget.js";
import styles from "./compare.css";

/** @typedef {import("../core/snapshots.js").Snapshot} Snapshot */

const readers = {
  presets: listOf(presetId),
  snapshots: snapshotList,
  source: String,
  metrics: listOf(metricId),
  beta: positiveUpTo(MAX_BETA),
  intervals: intervalLevel,
  prevalence: parsePrevalence,
  cost: positiveUpTo(1e9),
  hide: oneOf(["metrics", "costs"]),
};

const PRESETS = Object.keys(registry.presets);
const ALL = Object.keys(registry.metrics);
const COMMON = ALL.filter((id) => !registry.metrics[id].folded);
const TOO_FEW = "A comparison needs two matrices. Add an example, or take a snapshot in the calculator.";

/** @extends {Widget<typeof readers>} */
class Compare extends Widget {
  static readers = readers;
  static styles = [chartStyles, styles];

  /** @type {string[]} */
  #presets = [];
  /** @type {Snapshot[]} */
  #snapshots = [];
  /** @type {Snapshot[]} */
  #matrices = [];
  /** @type {import("../core/compare/contest.js").Contest[]} */
  #contests = [];
  #beta = 1;

  #feed = followSnapshots(this, (taken) => this.#receive(taken));
  #examples = select(
    { "aria-label": "Example" },
    PRESETS.map((id) => [id, registry.presets[id].name]),
  );
  #add = button("Add", () => {
    this.#keep([...this.#presets, this.#examples.value], this.#snapshots);
    this.#examples.focus();
  });
  #cards = matrixCards({
    remove: (place) => {
      const rest = this.#snapshots.filter((_, i) => i + this.#presets.length !== place);
      this.#keep(this.#presets.toSpliced(place, 1), rest);
      this.#examples.focus();
    },
    rename: (place, name) =>
      this.#keep(
        this.#presets,
        this.#snapshots.with(place - this.#presets.length, { ...this.#matrices[place], name }),
      ),
  });
  #table = contestTable();
  #costs = costPanel();
  #unfold = button("", () => this.edit({ metrics: this.state.metrics ? null : ALL.join(" ") }), {
    class: "more",
  });
  #agreement = html("p", { class: "callout result", role: "status" });
  #caveat = html("p", { class: "hint" });
  #metrics = html("div", { class: "result" }, this.#table.node, this.#unfold, this.#caveat);
  #results = html("div", { class: "split" }, this.#metrics, this.#costs.node);

  /** `source` names an element of this page, so it has no place in a link or in embed code. */
  get state() {
    const { source, ...state } = super.state;
    return state;
  }

  /** For each metric on show that has a leader, `[low, high]` of its lead. */
  get intervals() {
    this.flush();
    const ids = this.#contests.map(({ id }) => id);
    return boundsById(ids, (id) => this.#contests[ids.indexOf(id)].lead());
  }

  connectedCallback() {
    super.connectedCallback();
    this.#feed.start();
  }

  disconnectedCallback() {
    this.#feed.stop();
  }

  build() {
    const orientation = html("span", { class: "hint" }, "Rows are the truth, columns the prediction.");
    return [
      this.#feed.problem,
      this.#cards.node,
      html("div", { class: "toolbar" }, this.#examples, this.#add, orientation),
      this.#agreement,
      this.#results,
    ];
  }

  /** @param {import("../ui/widget.js").Settings<typeof readers>} settings */
  update(settings) {
    const { snapshots = [], metrics: ids = COMMON, beta = 1, intervals: level = DEFAULT_LEVEL } = settings;
    const presets = settings.presets ?? (settings.snapshots ? [] : PRESETS.slice(0, 2));
    const examples = presets.map((id) => ({
      name: registry.presets[id].name,
      ...registry.presets[id].counts,
    }));
    const matrices = [...examples, ...snapshots];
    if (matrices.length > MAX_MATRICES) throw new InputError("Compare four matrices at most.", "presets");

    const values = matrices.map((counts) => exactValues(counts, beta));
    [this.#presets, this.#snapshots, this.#matrices, this.#beta] = [presets, snapshots, matrices, beta];
    this.#contests = this.#table.show(matrices, values, { ids, beta, level });
    this.#cards.show(matrices, presets.length);
    this.#costs.show(matrices, settings);
    this.fill({ prevalence: this.state.prevalence, cost: settings.cost });

    const menu = this.#examples;
    for (const option of menu.options) option.disabled = presets.includes(option.value);
    if (presets.includes(menu.value)) menu.value = PRESETS.find((id) => !presets.includes(id)) ?? "";
    this.#add.disabled = !menu.value || matrices.length === MAX_MATRICES;
    this.#results.hidden = matrices.length < 2;
    this.#metrics.hidden = settings.hide === "metrics";
    this.#costs.node.hidden = settings.hide === "costs";
    this.#agreement.hidden = this.#metrics.hidden && !this.#results.hidden;
    this.#unfold.hidden = this.hasAttribute("metrics");
    setText(this.#unfold, settings.metrics ? "Show fewer metrics" : `Show all ${ALL.length} metrics`);
    setText(this.#agreement, this.#results.hidden ? TOO_FEW : agreementText(this.#contests));
    setText(this.#caveat, caveatText(matrices, level));
    return Object.fromEntries(
      values.flatMap((each, place) =>
        ALL.map((id) => [`${id}_${LETTERS[place].toLowerCase()}`, toFloat(each[id])]),
      ),
    );
  }

  /**
   * @param {string} name
   * @param {string | null} text
   */
  typed(name, text) {
    // Both fields are optional: an empty one goes back to its default.
    super.typed(name, text?.trim() ? text : null);
  }

  clear() {
    this.#contests = [];
  }

  tables() {
    const names = this.#matrices.map(({ name }, place) => `${LETTERS[place]}: ${name}`);
    const counts = CELLS.map((cell) => [
      registry.cells[cell],
      ...this.#matrices.map((each) => `${each[cell]}`),
    ]);
    const contests = this.#contests.map((each) => [
      metricName(each.id, this.#beta),
      ...each.values.map((value) => decimal(value)),
      leadText(each) + remarksText(each, this.#matrices),
    ]);
    const notes = [this.#agreement, this.#caveat, ...this.#costs.notes].map(({ textContent }) => [
      textContent,
    ]);
    return [
      [["Count", ...names], ...counts],
      [["Metric", ...names, "Verdict"], ...contests],
      [["Notes"], ...notes.filter(([text]) => text)],
    ];
  }

  picture() {
    const lines = this.#matrices.map(({ name }, place) => `${LETTERS[place]}: ${name}`);
    const summary = this.#costs.notes[0].textContent;
    lines.push(...(summary.match(/\S.{0,50}(?=\s|$)/g) ?? []));
    const key = svg(
      "svg",
      {
        class: "chart",
        viewBox: `0 0 ${Math.max(300, ...lines.map(({ length }) => 7 * length))} ${17 * lines.length}`,
      },
      ...lines.map((line, i) => svg("text", { y: 17 * i + 12 }, line)),
    );
    return chartPicture(summary, this.#results.hidden ? [[key]] : [[key], [this.#costs.drawing]]);
  }

  /**
   * @param {string[]} presets
   * @param {Snapshot[]} snapshots
   */
  #keep(presets, snapshots) {
    this.edit({ presets: presets.join(" "), snapshots: snapshots.length ? JSON.stringify(snapshots) : null });
  }

  /**
   * The opening pair makes way for the reader's own matrices. Past four, examples go first, then the oldest.
   * @param {Snapshot[]} taken
   */
  #receive(taken) {
    this.flush();
    const snapshots = [...this.#snapshots, ...taken].slice(-MAX_MATRICES);
    const presets = "presets" in this.state ? this.#presets : [];
    this.#keep(presets.slice(0, MAX_MATRICES - snapshots.length), snapshots);
  }
}

define("compare", Compare);
