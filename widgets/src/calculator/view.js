import { byCell, CELLS } from "../core/counts.js";
import { cellName, content, PLAIN_LABELS } from "../core/facts.js";
import { InputError } from "../core/input-error.js";
import { intervalsOf } from "../core/intervals.js";
import { withTotals } from "../core/matrix-table.js";
import { exactValues, toFloats, usesBeta } from "../core/metrics.js";
import { readCount } from "../core/numbers.js";
import { registry } from "../core/registry.js";
import { firstMetrics } from "../core/terms.js";
import { labelsIn, labelsOr, namesIn } from "../ui/content.js";
import { button, field, html, select, setText } from "../ui/dom.js";
import { ALL_METRICS, fold } from "../ui/fold.js";
import intervalStyles from "../ui/interval-line.css";
import matrixStyles from "../ui/matrix.css";
import { matrix } from "../ui/matrix.js";
import { matrixPicture, metricTable } from "../ui/matrix-export.js";
import listStyles from "../ui/metric-list.css";
import { metricList } from "../ui/metric-list.js";
import { mayGlide } from "../ui/motion.js";
import nameStyles from "../ui/name-field.css";
import { nameField } from "../ui/name-field.js";
import { shownRate } from "../ui/percent-field.js";
import { View } from "../ui/view.js";
import { clopperPearson } from "./model/clopper-pearson.js";
import { readMatrix } from "./model/reading.js";
import { otherPrevalence } from "./other-prevalence.js";
import { sampleControls } from "./sample-controls.js";
import { snapshotShelf } from "./snapshot-shelf.js";
import styles from "./styles.css";

/** @typedef {typeof import("./manifest.js").default} Manifest */

const PRESETS = Object.keys(registry.presets);

/** @extends {View<Manifest>} */
export class CalculatorView extends View {
  static styles = [matrixStyles, listStyles, intervalStyles, nameStyles, styles];

  #counts = byCell(() => 0);
  #plainLabels = PLAIN_LABELS.map(this.say.text);
  #labels = this.#plainLabels;
  #beta = 1;
  /** The example to open on, which the reader's field may choose. */
  #opening = PRESETS.find((id) => id === registry.firstPresets[this.say.dialect.terms ?? ""]) ?? PRESETS[0];
  /** @type {string | undefined} */
  #presetId;
  /** @type {import("../core/intervals.js").Intervals | undefined} */
  intervals;

  #countFields = byCell((cell) =>
    html("input", {
      name: cell,
      inputmode: "numeric",
      "aria-label": this.say(cellName(cell)),
    }),
  );
  /** @type {ReturnType<typeof nameField>[]} */
  #labelFields = ["positive", "negative"].map((side) =>
    nameField(
      html("input", {
        "aria-label": this.say(`calculator.nameOf.${side}`),
        oninput: () =>
          this.widget.edit({ labels: JSON.stringify(this.#labelFields.map(({ input }) => input.value)) }),
      }),
    ),
  );
  #presets = select({ name: "preset" }, [
    ["", this.say("calculator.ownCounts")],
    ...namesIn(this.say, "presets"),
  ]);
  #betaField = field(this.say("calculator.beta"), html("input", { name: "beta", inputmode: "decimal" }));
  #matrix = matrix(this.say, {
    content: (cell) => html("label", {}, this.#countFields[cell]),
    labelFields: this.#labelFields.map(({ node }) => node),
  });
  #list = metricList(this.widget, this.#matrix.light, this.#betaField);
  #fold = fold(this.widget);
  #elsewhere = otherPrevalence(this.widget);
  // Naming the preset keeps the opening example's labels; naming the labels keeps the reader's own.
  #sample = sampleControls(this.say, (counts) =>
    this.widget.edit({ preset: this.#presetId, labels: this.widget.state.labels, ...counts }),
  );
  #shelf = snapshotShelf(this.say, (snapshots) => this.widget.edit({ snapshots }));
  #sentence = html("span");
  #warning = html("p", { class: "callout" });

  build() {
    this.#presets.options[0].hidden = true;
    const swap = button(this.say("calculator.swap"), () => this.#swap(), {
      title: this.say("calculator.swapHint"),
    });
    return [
      html(
        "div",
        { class: "split" },
        html(
          "div",
          { class: "form" },
          html(
            "div",
            { class: "toolbar", part: "examples" },
            field(this.say("ui.example"), this.#presets),
            swap,
            this.widget.history.buttons,
          ),
          this.#matrix.node,
          html("div", { class: "result", role: "status" }, html("p", {}, this.#sentence), this.#warning),
          html(
            "div",
            { class: "toolbar sample", part: "sample" },
            ...this.#sample.controls,
            this.#shelf.take,
          ),
          this.#sample.key,
          this.#shelf.node,
        ),
        html("div", {}, this.#list.node, this.#fold.node, this.#elsewhere.node),
      ),
    ];
  }

  /** @param {import("../core/attributes.js").Settings<Manifest>} settings */
  update(settings) {
    const { metrics, focus, beta, intervals: level, method, prevalence, snapshots = [] } = settings;
    const { state } = this.widget;
    const missing = CELLS.filter((cell) => !(cell in state));
    if (!settings.preset && missing.length > 0 && missing.length < CELLS.length) {
      throw new InputError("calculator.missingCount", {}, missing[0]);
    }
    const presetId = settings.preset ?? (missing.length ? this.#opening : undefined);
    const preset = presetId ? registry.presets[presetId] : undefined;
    const counts = byCell((cell) => settings[cell] ?? preset?.counts[cell] ?? 0);
    const names = settings.labels ?? (presetId ? labelsIn(this.say, "presets", presetId) : this.#plainLabels);
    const labels = labelsOr(this.say, names);
    [this.#counts, this.#labels, this.#beta, this.#presetId] = [counts, labels, beta, presetId];

    this.#presets.value = (CELLS.every((cell) => counts[cell] === preset?.counts[cell]) && presetId) || "";
    for (const [i, field] of this.#labelFields.entries()) field.show(names[i], this.#plainLabels[i]);
    const unfolded = this.#fold.show(settings);
    const offersBeta = !firstMetrics(this.say.dialect) || "beta" in state;
    const ids =
      metrics ??
      ALL_METRICS.filter((id) => unfolded.includes(id) || id === focus || (offersBeta && usesBeta(id)));

    const values = exactValues(counts, beta);
    const floats = toFloats(values);
    const isRedrawn = this.intervals !== undefined;
    const exactBounds = method === "exact" ? clopperPearson : undefined;
    this.intervals = level ? intervalsOf(counts, floats, level, beta, exactBounds) : undefined;
    const { sentence, warning } = readMatrix(counts, labels);
    this.#matrix.show(counts, labels);
    this.#list.node.classList.toggle("gliding", isRedrawn && mayGlide());
    this.#list.show({ counts, values, ids, focus, beta, intervals: this.intervals });
    this.widget.fill({ ...counts, beta, method, prevalence: shownRate(this.say, state.prevalence) });
    for (const input of Object.values(this.#countFields))
      input.style.setProperty("--digits", `${Math.max(6, input.value.length)}`);
    // A widget that holds this one reports Wilson's intervals, so it offers no other.
    this.#sample.show(counts, level, !this.widget.holderDialect);
    this.#shelf.show(snapshots, counts, this.say(content("presets", this.#presets.value, "name")));
    this.#shelf.take.disabled = false;
    setText(this.#sentence, this.say(sentence));
    setText(this.#warning, this.say.text(ids.includes("accuracy") && warning));
    return { ...floats, ...this.#elsewhere.show(counts, prevalence, level) };
  }

  /** @param {string} id Any key of the values. */
  intervalOf(id) {
    return id in registry.metrics ? this.intervals?.get(id) : this.#elsewhere.intervalOf(id);
  }

  /** @type {View<Manifest>["typed"]} */
  typed(name, text) {
    super.typed(name, name === "prevalence" ? text || null : text);
  }

  /**
   * The opening example is in no attribute, so typing over one count has to keep the other three.
   * @param {import("../ui/edits.js").Changes} changes
   */
  implied(changes) {
    const isOpeningExample = !["preset", ...CELLS].some((each) => each in this.widget.state);
    const keepsIt =
      isOpeningExample && !changes.preset && CELLS.some((cell) => typeof changes[cell] === "string");
    return keepsIt ? { ...this.#counts, labels: JSON.stringify(this.#labels) } : {};
  }

  clear() {
    this.#matrix.show();
    this.#list.clear();
    this.#sample.clear();
    this.#shelf.take.disabled = true;
    setText(this.#sentence, "");
    setText(this.#warning, "");
  }

  tables() {
    return [
      withTotals(this.#counts, this.#labels, this.say.dialect),
      ...this.#elsewhere.after(metricTable(this.#counts, this.#list.visible(), this.#beta, this.intervals)),
    ];
  }

  picture() {
    return matrixPicture(this.say, this.#counts, this.#labels);
  }

  #swap() {
    const counts = byCell((_, i) =>
      this.say.neutral(this.#countFields[CELLS[CELLS.length - 1 - i]].value, readCount),
    );
    this.widget.edit({
      ...counts,
      labels: JSON.stringify(this.#labels.toReversed()),
      prevalence: this.#elsewhere.swapped(),
    });
  }
}
