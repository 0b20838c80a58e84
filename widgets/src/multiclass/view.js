import { content, fact } from "../core/facts.js";
import { MAX_CLASSES, transposed } from "../core/folds.js";
import { InputError } from "../core/input-error.js";
import { laidOut } from "../core/layout.js";
import { withHeadings } from "../core/matrix-table.js";
import { entryOf } from "../core/numbers.js";
import { registry } from "../core/registry.js";
import { button, field, html, select, setText } from "../ui/dom.js";
import matrixStyles from "../ui/matrix.css";
import nameStyles from "../ui/name-field.css";
import { plainMatrix } from "../ui/plain-matrix.js";
import readingStyles from "../ui/reading-panel.css";
import { View } from "../ui/view.js";
import { classGrid, FEW_CLASSES, heatCells } from "./class-grid.js";
import { classPicture } from "./class-picture.js";
import { classReport } from "./class-report.js";
import manifest from "./manifest.js";
import { readEntries } from "./model/entries.js";
import { scoreClasses } from "./model/scores.js";
import { pasteBox } from "./paste-box.js";
import styles from "./styles.css";

/** @typedef {typeof import("./manifest.js").default} Manifest */
/** @typedef {import("./model/entries.js").Entry} Entry */

const EXAMPLE = registry.sampleMatrix;

/** @extends {View<Manifest>} */
export class MulticlassView extends View {
  static styles = [matrixStyles, nameStyles, readingStyles, styles];

  #exampleNames = EXAMPLE.labels.map((_, i) => this.say(content("sampleMatrix", "labels", i)));
  #names = this.#exampleNames;
  #labels = this.#exampleNames;
  /** @type {Entry[][]} */
  #entries = EXAMPLE.matrix;
  /** @type {import("./class-grid.js").HeatCells} */
  #cells = [];
  #chosen = -1;
  #view = "counts";
  /** The row and column of a count that cannot be used.
   * @type {number[] | undefined} */
  #wrong;

  #grid = classGrid(this.say, {
    rename: (i, name) => this.#store(this.#names.with(i, name), this.#entries),
    retype: (i, j, text) =>
      this.#store(this.#names, this.#entries.with(i, this.#entries[i].with(j, entryOf(text)))),
  });
  #report = classReport(this.say, (k) => this.widget.edit({ fold: k === this.#chosen ? null : k + 1 }));
  #paste = pasteBox(this.say, ({ labels, matrix }) => this.#replace(labels ?? matrix.map(() => ""), matrix));
  #scores = html("div", { class: "result" });
  #folded = plainMatrix(this.say);
  #add = button(this.say("multiclass.add"), () =>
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
  #node = html("div", { onpaste: this.#paste.onpaste });

  build() {
    const { say } = this;
    const views = select(
      { name: "view" },
      manifest.attributes.view.options.map((view) => [view, say(`multiclass.view.${view}`)]),
    );
    const gaps = select(
      { name: "gaps" },
      manifest.attributes.gaps.options.map((rule) => [rule, say(`multiclass.gaps.${rule}`)]),
    );
    const transpose = button(say("multiclass.transpose"), () =>
      this.#store(this.#names, transposed(this.#entries)),
    );
    const tools = html(
      "div",
      {
        class: "toolbar",
        // A button that has just gone out of use would drop the keyboard's place.
        onclick: ({ target }) => target.disabled && this.#paste.node.querySelector("summary")?.focus(),
      },
      this.#add,
      this.#remove,
      transpose,
      this.widget.history.buttons,
    );
    this.#scores.append(
      this.#report.node,
      field(say("multiclass.gapsLabel"), gaps),
      html("p", { class: "hint" }, say("multiclass.foldHint")),
    );
    this.#node.append(
      html(
        "div",
        {},
        html(
          "div",
          { class: "toolbar" },
          field(say("multiclass.show"), views),
          html("span", { class: "hint" }, say("ui.matrix.orientation")),
        ),
        this.#grid.node,
        tools,
        this.#paste.node,
      ),
      this.#scores,
      html("div", { class: "result" }, this.#folded.node),
    );
    return [this.#node];
  }

  /** @param {import("../core/attributes.js").Settings<Manifest>} settings */
  update(settings) {
    const { labels: given, view, fold = 0, metrics: ids, gaps } = settings;
    this.#wrong = undefined;
    const entries = settings.matrix ?? given?.map(() => given.map(() => 0)) ?? EXAMPLE.matrix;
    const names = given?.map(String) ?? (settings.matrix ? entries.map(() => "") : this.#exampleNames);
    if (names.length !== entries.length)
      throw new InputError("multiclass.wrong.names", { count: entries.length }, "labels");
    const labels = names.map((name, k) => name.trim() || this.say("multiclass.unnamed", { number: k + 1 }));
    const chosen = fold > labels.length ? -1 : fold - 1;
    [this.#names, this.#labels, this.#entries, this.#chosen] = [names, labels, entries, chosen];

    const { matrix, wrong, problem } = readEntries(entries, labels);
    this.#view = view;
    this.widget.fill({ view, gaps });
    this.#add.disabled = labels.length === MAX_CLASSES;
    this.#remove.disabled = labels.length === 2;
    this.#scores.hidden = !!settings.hide?.length;
    this.#node.className = `split ${labels.length > FEW_CLASSES ? "many" : "few"}`;
    setText(this.#remove, this.say("multiclass.remove", { label: labels.at(chosen) }));

    const asZero = gaps === "zero";
    const scores = scoreClasses(matrix, asZero);
    const typed = problem || view === "counts" ? entries : undefined;
    this.#cells = heatCells(this.say, matrix, scores, view);
    this.#grid.show({
      names,
      labels,
      cells: this.#cells,
      typed,
      view,
      scores: problem ? undefined : scores,
      chosen,
    });
    if (problem) {
      this.#wrong = wrong;
      throw problem;
    }
    this.#report.show(scores, { labels, ids, chosen, asZero });
    this.#folded.node.hidden = chosen < 0;
    if (chosen >= 0) this.#folded.show(scores.folds[chosen], [labels[chosen], this.say("multiclass.others")]);
    return scores.values;
  }

  /** @param {string} name */
  fieldAtFault(name) {
    return name === "matrix" && this.#wrong ? this.#grid.field(this.#wrong) : undefined;
  }

  draft() {
    return this.#paste.box.value;
  }

  /** @param {string} text */
  resume(text) {
    this.#paste.box.value = text;
    this.#paste.node.open = true;
  }

  tables() {
    const rows = this.#cells.map((row) => row.map(({ text }) => text));
    const table = laidOut(withHeadings(rows, this.#labels), this.say.dialect);
    if (this.#view !== "counts") table[0][0] = fact(`multiclass.view.${this.#view}`);
    return [table, ...this.#report.tables()];
  }

  picture() {
    return classPicture(this.say, this.#cells, this.#labels);
  }

  /**
   * @param {string[]} names
   * @param {Entry[][]} entries
   * @param {import("../ui/edits.js").Changes} [more]
   */
  #store(names, entries, more) {
    this.widget.edit({ labels: JSON.stringify(names), matrix: JSON.stringify(entries), ...more });
  }

  /**
   * @param {string[]} names
   * @param {Entry[][]} entries
   */
  #replace(names, entries) {
    this.#store(names, entries, { fold: null });
  }
}
