import { listOf, metricId, positiveUpTo, presetId, twoLabels } from "../core/attributes.js";
import { readMatrix } from "../core/calculator/reading.js";
import { byCell, CELLS, parseCount } from "../core/counts.js";
import { InputError } from "../core/input-error.js";
import { boundsById, DEFAULT_LEVEL, intervalLevel, intervalsOf } from "../core/intervals.js";
import { matrixTable } from "../core/matrix-table.js";
import { exactValues, MAX_BETA, toFloats } from "../core/metrics.js";
import { registry } from "../core/registry.js";
import { snapshotList } from "../core/snapshots.js";
import { button, field, html, select, setText } from "../dom.js";
import { sampleControls } from "../ui/calculator/sample-controls.js";
import { snapshotShelf } from "../ui/calculator/snapshot-shelf.js";
import matrixStyles from "../ui/matrix.css";
import { matrix } from "../ui/matrix.js";
import { matrixPicture, metricTable } from "../ui/matrix-export.js";
import listStyles from "../ui/metric-list.css";
import { metricList } from "../ui/metric-list.js";
import { define, Widget } from "../ui/widget.js";
import styles from "./calculator.css";

const readers = {
  preset: presetId,
  ...byCell(() => parseCount),
  labels: twoLabels,
  metrics: listOf(metricId),
  focus: metricId,
  beta: positiveUpTo(MAX_BETA),
  intervals: intervalLevel,
  snapshots: snapshotList,
};

const PRESETS = Object.entries(registry.presets);
const PLAIN_LABELS = ["Positive", "Negative"];

/** @extends {Widget<typeof readers>} */
class Calculator extends Widget {
  static readers = readers;
  static resets = { preset: [...CELLS, "labels"] };
  static styles = [matrixStyles, listStyles, styles];
  static script = "fourfold.js";

  #counts = byCell(() => 0);
  #labels = PLAIN_LABELS;
  #beta = 1;
  /** @type {string | undefined} */
  #presetId;
  /** @type {import("../core/intervals.js").Intervals | undefined} */
  #intervals;

  #countFields = byCell((cell) =>
    html("input", {
      name: cell,
      inputmode: "numeric",
      autocomplete: "off",
      "aria-label": registry.cells[cell],
    }),
  );
  #labelFields = ["positive", "negative"].map((side, i) =>
    html("input", {
      "aria-label": `Name of the ${side} class`,
      placeholder: PLAIN_LABELS[i],
      oninput: () => this.edit({ labels: JSON.stringify(this.#labelFields.map(({ value }) => value)) }),
    }),
  );
  #presets = select({ name: "preset" }, [
    ["", "Your own counts"],
    ...PRESETS.map(([id, { name }]) => [id, name]),
  ]);
  #betaField = field("β, the weight of recall", html("input", { name: "beta", inputmode: "decimal" }));
  #matrix = matrix({
    content: (cell) => html("label", {}, this.#countFields[cell]),
    labelFields: this.#labelFields,
  });
  #list = metricList({
    light: this.#matrix.light,
    choose: (focus) => this.edit({ focus }),
    betaField: this.#betaField,
  });
  // Naming the preset keeps the opening example's labels; naming the labels keeps the reader's own.
  #sample = sampleControls((counts) =>
    this.edit({ preset: this.#presetId, labels: this.state.labels, ...counts }),
  );
  #shelf = snapshotShelf((snapshots) => this.edit({ snapshots }));
  #sentence = html("span");
  #warning = html("p", { class: "callout" });

  /** `[low, high]` for every metric that has a value, on show or not. Empty while intervals are off. */
  get intervals() {
    return boundsById(Object.keys(this.values), (id) => this.#intervals?.get(id));
  }

  build() {
    this.#presets.options[0].hidden = true;
    const swap = button("Swap classes", () => this.#swap(), {
      title: "Make the other class the positive one",
    });
    return [
      html(
        "div",
        { class: "split" },
        html(
          "div",
          { class: "form" },
          html("div", { class: "toolbar", part: "examples" }, field("Example", this.#presets), swap),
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
        this.#list.node,
      ),
    ];
  }

  /** @param {import("../ui/widget.js").Settings<typeof readers>} settings */
  update(settings) {
    const { metrics: ids, focus, beta = 1, intervals: level = DEFAULT_LEVEL, snapshots = [] } = settings;
    const presetId =
      settings.preset ?? (CELLS.every((cell) => cell in settings) ? undefined : PRESETS[0]?.[0]);
    const preset = presetId ? registry.presets[presetId] : undefined;
    const missing = CELLS.find((cell) => !(cell in settings));
    if (missing && !settings.preset && CELLS.some((cell) => cell in settings)) {
      throw new InputError("It is missing. Give all four counts, or a preset.", missing);
    }
    const counts = byCell((cell) => settings[cell] ?? preset?.counts[cell] ?? 0);
    const names = settings.labels ?? preset?.labels ?? PLAIN_LABELS;
    const labels = names.map((name, i) => name.trim() || PLAIN_LABELS[i]);
    [this.#counts, this.#labels, this.#beta, this.#presetId] = [counts, labels, beta, presetId];

    this.#presets.value = (CELLS.every((cell) => counts[cell] === preset?.counts[cell]) && presetId) || "";
    for (const [i, input] of this.#labelFields.entries())
      if (input.value !== names[i]) input.value = names[i];

    const values = exactValues(counts, beta);
    const floats = toFloats(values);
    this.#intervals = level ? intervalsOf(counts, floats, level, beta) : undefined;
    const { sentence, warning } = readMatrix(counts, labels);
    this.#matrix.show(counts, labels);
    this.#list.show({ counts, values, ids, focus, beta, intervals: this.#intervals });
    this.fill({ ...counts, beta });
    for (const input of Object.values(this.#countFields))
      input.style.setProperty("--digits", `${Math.max(6, input.value.length)}`);
    this.#sample.show(counts, level);
    this.#shelf.show(snapshots, counts, registry.presets[this.#presets.value]?.name);
    this.#shelf.take.disabled = false;
    setText(this.#sentence, sentence);
    setText(this.#warning, warning);
    return floats;
  }

  /**
   * @param {string} name
   * @param {string | null} text
   */
  typed(name, text) {
    // The opening example is in no attribute, so typing over one count has to keep the other three.
    const isOpeningExample = !["preset", ...CELLS].some((each) => each in this.state);
    if (name in this.#counts && isOpeningExample)
      this.edit({ ...this.#matrixState(CELLS, [0, 1]), [name]: text });
    else super.typed(name, text);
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
      matrixTable(this.#counts, this.#labels),
      metricTable(this.#counts, this.#list.visible(), this.#beta, this.#intervals),
    ];
  }

  picture() {
    return matrixPicture(this.#counts, this.#labels);
  }

  /**
   * The form's content as attributes, with the cells and the classes taken in the given orders.
   * @param {import("../core/counts.js").Cell[]} cells
   * @param {number[]} classes
   */
  #matrixState(cells, classes) {
    const labels = JSON.stringify(classes.map((i) => this.#labels[i]));
    return { ...byCell((_, i) => this.#countFields[cells[i]].value), labels };
  }

  #swap() {
    const swapped = this.#matrixState(CELLS.toReversed(), [1, 0]);
    for (const cell of CELLS) this.#countFields[cell].value = swapped[cell];
    this.edit(swapped);
  }
}

define("calculator", Calculator);
