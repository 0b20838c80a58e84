import { json, listOf, metricId, oneOf, wholeBetween } from "../core/attributes.js";
import { MAX_COUNT, parseCount } from "../core/counts.js";
import { InputError } from "../core/input-error.js";
import { MAX_CLASSES, scoreClasses, sumOf, transposed } from "../core/multiclass.js";
import { registry } from "../core/registry.js";
import { button, field, html, select, setText } from "../dom.js";
import matrixStyles from "../ui/matrix.css";
import { matrix as twoByTwo } from "../ui/matrix.js";
import { classGrid, FEW_CLASSES, heatCells } from "../ui/multiclass/class-grid.js";
import { classPicture } from "../ui/multiclass/class-picture.js";
import { classReport } from "../ui/multiclass/class-report.js";
import { pasteBox } from "../ui/multiclass/paste-box.js";
import { define, Widget } from "../ui/widget.js";
import styles from "./multiclass.css";

/** A count, or the text that a reader typed for one.
 * @typedef {number | string} Entry */

/** @param {any} list */
const isPerClass = (list) =>
  Array.isArray(list) && list.length > 1 && list.length <= MAX_CLASSES && list.every((item) => item !== null);

const readers = {
  /** @type {(text: string) => Entry[]} */
  labels: json(isPerClass, `2 to ${MAX_CLASSES} names as JSON: ["Cat", "Dog"]`),
  /** @type {(text: string) => Entry[][]} */
  matrix: json(
    (rows) =>
      isPerClass(rows) &&
      rows.every((/** @type {any} */ row) => isPerClass(row) && row.length === rows.length),
    `a square of 2 to ${MAX_CLASSES} rows as JSON: [[5, 1], [2, 7]]`,
  ),
  view: oneOf(["counts", "rows", "columns"]),
  fold: wholeBetween(0, MAX_CLASSES),
  metrics: listOf(metricId),
  gaps: oneOf(["skip", "zero"]),
  hide: listOf(oneOf(["report"])),
};

const USUAL_METRICS = ["precision", "recall", "f1"].filter((id) => id in registry.metrics);
const EXAMPLE = {
  labels: ["Cat", "Dog", "Fox"],
  matrix: [
    [54, 5, 1],
    [4, 25, 1],
    [2, 5, 3],
  ],
};

/** @extends {Widget<typeof readers>} */
class Multiclass extends Widget {
  static readers = readers;
  static resets = { matrix: ["labels"] };
  static styles = [matrixStyles, styles];

  #names = EXAMPLE.labels;
  #labels = EXAMPLE.labels;
  /** @type {Entry[][]} */
  #entries = EXAMPLE.matrix;
  /** @type {import("../ui/multiclass/class-grid.js").HeatCells} */
  #cells = [];
  #chosen = -1;
  /** The tables that a paste or a removal replaced.
   * @type {[string[], Entry[][]][]} */
  #history = [];

  #grid = classGrid((i, j, text) => {
    if (j < 0) this.#store(this.#names.with(i, text), this.#entries);
    else
      this.#store(
        this.#names,
        this.#entries.with(i, this.#entries[i].with(j, /^[1-9]\d{0,14}$|^0$/.test(text) ? +text : text)),
      );
  });
  #report = classReport((k) => this.edit({ fold: k === this.#chosen ? null : k + 1 }));
  #paste = pasteBox(({ labels, matrix }) => {
    const keepsNames = matrix.length === this.#names.length && `${this.#names}` !== `${EXAMPLE.labels}`;
    this.#replace(labels ?? (keepsNames ? this.#names : matrix.map(() => "")), matrix);
  });
  #scores = html("div", { class: "result" });
  #folded = twoByTwo();
  #problem = html("p", { class: "problem", id: "wrong" });
  #add = button("Add class", () =>
    this.#store(
      [...this.#names, ""],
      [...this.#entries, this.#entries.map(() => 0)].map((row) => [...row, 0]),
    ),
  );
  #remove = button("", () => {
    /** @type {<T>(list: T[]) => T[]} */
    const without = (list) => list.toSpliced(this.#chosen, 1);
    this.#replace(without(this.#names), without(this.#entries).map(without));
  });
  #undo = button("Undo", () => this.#store(...(this.#history.pop() ?? [this.#names, this.#entries])));
  #node = html("div", { onpaste: this.#paste.onpaste });

  build() {
    const views = select({ name: "view" }, [
      ["counts", "Counts"],
      ["rows", "Row shares"],
      ["columns", "Column shares"],
    ]);
    const gaps = select({ name: "gaps" }, [
      ["skip", "is left out"],
      ["zero", "counts as 0"],
    ]);
    const transpose = button("Transpose", () => this.#store(this.#names, transposed(this.#entries)));
    const tools = html(
      "div",
      {
        class: "toolbar",
        // A button that has just gone out of use would drop the keyboard's place.
        onclick: ({ target }) =>
          (target.disabled || target.hidden) && this.#paste.node.querySelector("summary")?.focus(),
      },
      this.#add,
      this.#remove,
      transpose,
      this.#undo,
    );
    this.#scores.append(
      this.#report.node,
      field("In an average, 0/0", gaps),
      html("p", { class: "hint" }, "Choose a class to fold the table into its own 2×2."),
    );
    this.#folded.node.lastChild?.remove();
    this.#node.append(
      html(
        "div",
        {},
        html(
          "div",
          { class: "toolbar" },
          field("Show", views),
          html("span", { class: "hint" }, "Rows are the truth, columns the prediction."),
        ),
        this.#grid.node,
        this.#problem,
        tools,
        this.#paste.node,
      ),
      this.#scores,
      html("div", { class: "result" }, this.#folded.node),
    );
    return [this.#node];
  }

  /** @param {import("../ui/widget.js").Settings<typeof readers>} settings */
  update(settings) {
    const {
      labels: given,
      view = "counts",
      fold = 0,
      metrics: ids = USUAL_METRICS,
      gaps = "skip",
    } = settings;
    const entries = settings.matrix ?? given?.map(() => given.map(() => 0)) ?? EXAMPLE.matrix;
    const names = given?.map(String) ?? (settings.matrix ? entries.map(() => "") : EXAMPLE.labels);
    if (names.length !== entries.length)
      throw new InputError(`Give ${entries.length} names, one for each row.`, "labels");
    const labels = names.map((name, k) => name.trim() || `Class ${k + 1}`);
    const chosen = fold > labels.length ? -1 : fold - 1;
    [this.#names, this.#labels, this.#entries, this.#chosen] = [names, labels, entries, chosen];

    const { matrix, wrong, problem } = readEntries(entries, labels);
    this.fill({ view, gaps });
    this.#add.disabled = labels.length === MAX_CLASSES;
    this.#remove.disabled = labels.length === 2;
    this.#scores.hidden = !!settings.hide?.length;
    this.#undo.hidden = !this.#history.length;
    this.#node.className = `split ${labels.length > FEW_CLASSES ? "many" : "few"} ${problem && "wrong"}`;
    this.#problem.role = problem ? "alert" : null;
    setText(this.#remove, `Remove ${labels.at(chosen)}`);
    setText(this.#problem, problem);

    const asZero = gaps === "zero";
    const scores = scoreClasses(matrix, asZero);
    const typed = problem || view === "counts" ? entries : undefined;
    this.#cells = heatCells(matrix, scores, view);
    this.#grid.show({
      names,
      labels,
      cells: this.#cells,
      typed,
      scores: problem ? undefined : scores,
      chosen,
      wrong,
    });
    if (problem) return {};
    this.#report.show(scores, { labels, ids, chosen, asZero });
    this.#folded.node.hidden = chosen < 0;
    if (chosen >= 0) this.#folded.show(scores.folds[chosen], [labels[chosen], "other"]);
    return scores.values;
  }

  tables() {
    const rows = this.#cells.map((row, i) => [`Actually ${this.#labels[i]}`, ...row.map(({ text }) => text)]);
    return [[["", ...this.#labels.map((label) => `Predicted ${label}`)], ...rows], ...this.#report.tables()];
  }

  picture() {
    return classPicture(this.#cells, this.#labels);
  }

  /**
   * @param {string[]} names
   * @param {Entry[][]} entries
   * @param {import("../ui/widget.js").Changes} [more]
   */
  #store(names, entries, more) {
    this.edit({ labels: JSON.stringify(names), matrix: JSON.stringify(entries), ...more });
  }

  /**
   * @param {string[]} names
   * @param {Entry[][]} entries
   */
  #replace(names, entries) {
    this.#history.push([this.#names, this.#entries]);
    this.#store(names, entries, { fold: null });
  }
}

/**
 * The counts, or the first thing wrong with them.
 * @param {Entry[][]} entries
 * @param {string[]} labels
 */
function readEntries(entries, labels) {
  let problem = "";
  /** @type {number[] | undefined} */
  let wrong;
  const matrix = entries.map((row, i) =>
    row.map((entry, j) => {
      try {
        return Number.isInteger(entry) && +entry >= 0 ? +entry : parseCount(`${entry}`);
      } catch (error) {
        problem ||= `Actually ${labels[i]}, predicted ${labels[j]}: ${/** @type {Error} */ (error).message}`;
        wrong ??= [i, j];
        return 0;
      }
    }),
  );
  if (sumOf(matrix.flat()) > MAX_COUNT) problem ||= "The counts may add up to 10¹⁵ at most.";
  return { matrix, wrong, problem };
}

define("multiclass", Multiclass);
