import { listOf, metricId, positiveUpTo, presetId, realNumber } from "../core/attributes.js";
import { contest, lowest } from "../core/contest.js";
import { cheapestStretches, costAt, costLine, pooledPrevalence } from "../core/cost-lines.js";
import { CELLS } from "../core/counts.js";
import { decimal, percent } from "../core/display.js";
import { exact, toFloat } from "../core/exact.js";
import { InputError } from "../core/input-error.js";
import { boundsById, DEFAULT_LEVEL, intervalLevel } from "../core/intervals.js";
import { exactValues, MAX_BETA } from "../core/metrics.js";
import { posterior } from "../core/posterior.js";
import { registry } from "../core/registry.js";
import { MAX_MATRICES, snapshotList } from "../core/snapshots.js";
import { agreementText, costText, LETTERS, leadText, lettered } from "../core/verdicts.js";
import chartStyles from "../ui/chart.css";
import { chartPicture } from "../ui/chart.js";
import { contestTable, remarksText } from "../ui/contest-table.js";
import { costChart } from "../ui/cost-chart.js";
import { button, field, html, select, set, setText, svg } from "../ui/dom.js";
import { matrixCards } from "../ui/matrix-cards.js";
import { metricName } from "../ui/metric-row.js";
import { slicer } from "../ui/slices.js";
import { followSnapshots } from "../ui/snapshot-feed.js";
import { define, Widget } from "../ui/widget.js";
import styles from "./compare.css";

/** @typedef {import("../core/snapshots.js").Snapshot} Snapshot */

/** @param {string} text */
function share(text) {
  const value = text.includes("%") ? Number(`${realNumber(text.replace("%", ""))}e-2`) : realNumber(text);
  if (value > 0 && value < 1) return value;
  throw new InputError("Use a share between 0 and 1, such as 0.05 or 5%.");
}

const readers = {
  presets: listOf(presetId),
  snapshots: snapshotList,
  source: String,
  metrics: listOf(metricId),
  beta: positiveUpTo(MAX_BETA),
  intervals: intervalLevel,
  prevalence: share,
  cost: positiveUpTo(1e9),
};

const PRESETS = Object.keys(registry.presets);
const ALL = Object.keys(registry.metrics);
const COMMON = ALL.filter((id) => !registry.metrics[id].folded);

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
  /** @type {import("../core/contest.js").Contest[]} */
  #contests = [];
  #beta = 1;

  #inSlices = slicer();
  #feed = followSnapshots(this, (taken) => this.#receive(taken));
  #adder = select(
    {
      "aria-label": "Add an example",
      onchange: () => this.#keep([...this.#presets, this.#adder.value], this.#snapshots),
    },
    [["", "Add an example…"], ...PRESETS.map((id) => [id, registry.presets[id].name])],
  );
  #cards = matrixCards({
    remove: (place) => {
      const rest = this.#snapshots.filter((_, i) => i + this.#presets.length !== place);
      this.#keep(this.#presets.toSpliced(place, 1), rest);
      this.#adder.focus();
    },
    rename: (place, name) =>
      this.#keep(
        this.#presets,
        this.#snapshots.with(place - this.#presets.length, { ...this.#matrices[place], name }),
      ),
  });
  #table = contestTable();
  #chart = costChart();
  #prevalence = html("input", { name: "prevalence", inputmode: "decimal" });
  #unfold = button("", () => this.edit({ metrics: this.#isUnfolded() ? null : ALL.join(" ") }), {
    class: "more",
  });
  #agreement = html("p", { class: "callout", role: "status" });
  #method = html("p", { class: "hint" });
  #costs = html("p", { role: "status" });
  #results = html(
    "div",
    { class: "split" },
    html("div", { class: "result" }, this.#table.node, this.#unfold),
    html(
      "div",
      {},
      html(
        "div",
        { class: "toolbar" },
        field("Prevalence", this.#prevalence),
        field("A miss costs", html("input", { name: "cost", inputmode: "decimal", placeholder: 1 })),
      ),
      html("div", { class: "result" }, this.#chart.node, this.#costs, this.#method),
    ),
  );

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
    const orientation = html(
      "span",
      { class: "hint" },
      "Rows are the truth and columns the prediction, positive first.",
    );
    return [
      html("div", { class: "toolbar" }, this.#adder, orientation),
      this.#cards.node,
      this.#agreement,
      this.#results,
    ];
  }

  /** @param {import("../ui/widget.js").Settings<typeof readers>} settings */
  update(settings) {
    const { snapshots = [], metrics = COMMON, beta = 1, intervals: level = DEFAULT_LEVEL } = settings;
    const presets = settings.presets ?? (settings.snapshots ? [] : PRESETS.slice(0, 2));
    const examples = presets.map((id) => ({
      name: registry.presets[id].name,
      ...registry.presets[id].counts,
    }));
    const matrices = [...examples, ...snapshots];
    if (matrices.length > MAX_MATRICES) throw new InputError("Compare four matrices at most.", "presets");

    const values = matrices.map((counts) => exactValues(counts, beta));
    const posteriors = matrices.map((counts, place) => posterior(counts, beta, place));
    const contests = metrics.map((id) =>
      contest(
        id,
        values.map((each) => each[id]),
        posteriors,
        level,
      ),
    );
    [this.#presets, this.#snapshots, this.#matrices] = [presets, snapshots, matrices];
    [this.#contests, this.#beta] = [contests, beta];

    this.#adder.value = "";
    for (const option of this.#adder.options)
      option.disabled = presets.includes(option.value) || matrices.length === MAX_MATRICES;
    this.#cards.show(matrices, presets.length);
    this.#results.hidden = matrices.length < 2;
    setText(
      this.#agreement,
      matrices.length < 2
        ? "Add an example, or take a snapshot in the calculator: a comparison needs two matrices."
        : agreementText(contests),
    );
    setText(this.#unfold, this.#isUnfolded() ? "Show fewer metrics" : `Show all ${ALL.length} metrics`);
    setText(
      this.#method,
      level
        ? `In brackets: the ${level}% credible interval of the lead. It assumes separate, independent samples.`
        : "",
    );
    const steps = this.#table.show(contests, matrices, beta);
    this.#inSlices(() => {
      if (level && posteriors.some(({ advance }) => advance())) return true;
      steps.shift()?.();
      return steps.length;
    });
    if (matrices.length > 1) this.#showCosts(settings);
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
    this.#inSlices();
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
    const notes = [this.#agreement, this.#method, this.#costs].map(({ textContent }) => [textContent]);
    return [
      [["Count", ...names], ...counts],
      [["Metric", ...names, "Verdict"], ...contests],
      [["Notes"], ...notes.filter(([text]) => text)],
    ];
  }

  picture() {
    const lines = this.#matrices.map(({ name }, place) => `${LETTERS[place]}: ${name}`);
    lines.push(`Prevalence: ${this.#prevalence.value || this.#prevalence.placeholder}`);
    const key = svg(
      "svg",
      {
        class: "chart",
        viewBox: `0 0 ${Math.max(300, ...lines.map(({ length }) => 7 * length))} ${17 * lines.length}`,
      },
      ...lines.map((line, i) => svg("text", { y: 17 * i + 12 }, line)),
    );
    return chartPicture(
      this.#costs.textContent,
      this.#results.hidden ? [[key]] : [[key], [this.#chart.node]],
    );
  }

  /** @param {import("../ui/widget.js").Settings<typeof readers>} settings */
  #showCosts({ prevalence: chosen, cost }) {
    const pooled = pooledPrevalence(this.#matrices);
    const prevalence = chosen ? exact.number(chosen) : pooled;
    const lines = this.#matrices.map((counts) => costLine(counts, prevalence));
    const stretches = cheapestStretches(lines);
    const costs = lines.map((line) => costAt(line, exact.number(cost ?? 1)));
    const sentences = [costText(stretches)];
    if (stretches.length) {
      const cheapest = lowest([...costs.keys()], (place) => costs[place]);
      const leftOut = [...costs.keys()].filter((place) => !costs[place][1]);
      sentences[0] = `At ${percent(prevalence, 1)} prevalence, ${sentences[0]}`;
      if (cost) sentences.push(`At your ratio, choose ${lettered(cheapest).replace("and", "or")}.`);
      if (leftOut.length) sentences.push(`Left out, with a class missing: ${lettered(leftOut)}.`);
    }
    setText(this.#costs, sentences.join(" "));
    this.fill({ prevalence: this.state.prevalence, cost });
    set(this.#prevalence, { placeholder: pooled[1] ? percent(pooled, 1) : null });
    this.#chart.show(lines, stretches, toFloat(prevalence), cost ?? 1);
  }

  #isUnfolded() {
    return this.#contests.length === ALL.length;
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
