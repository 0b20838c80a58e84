import { byCell, CELLS, symbolOf } from "../core/counts.js";
import { fact, numeral } from "../core/facts.js";
import { mistakeIn } from "../core/input-error.js";
import { cellsAsShown } from "../core/layout.js";
import { matrixTable, withTotals } from "../core/matrix-table.js";
import { evaluate, mapValues } from "../core/metrics.js";
import { plain } from "../core/numbers.js";
import { atOnce } from "../core/work.js";
import { labelsOr } from "../ui/content.js";
import { showCount } from "../ui/counts-text.js";
import { button, html, set, setText } from "../ui/dom.js";
import matrixStyles from "../ui/matrix.css";
import { matrixPicture } from "../ui/matrix-export.js";
import { plainMatrix } from "../ui/plain-matrix.js";
import { linkTo, site } from "../ui/share/addresses.js";
import { View } from "../ui/view.js";
import { figureForm } from "./figure-form.js";
import { fitList } from "./fit-list.js";
import { RATES, SUMS } from "./model/figures.js";
import { rebuild } from "./model/outcome.js";
import { readPrinted } from "./model/printed.js";
import styles from "./styles.css";
import { advice, caution, correction, figureName, headline, leaveOut, strayPercent } from "./wording.js";

/** @typedef {typeof import("./manifest.js").default} Manifest */
/** @typedef {import("./model/figures.js").Figure} Figure */
/** @typedef {import("./model/outcome.js").Outcome} Outcome */

const FIGURES = Object.keys({ ...SUMS, ...RATES });
const GIVEN = [...FIGURES, "others"];
/** The liver scan of Drum and Christacopoulos, as a paper might report it. */
const EXAMPLE = { total: "344", recall: "89.5%", specificity: "62.8%", prevalence: "75%" };
/** The parts of a search that are done as the reader types, and in each later slice. */
const [FIRST_PARTS, LATER_PARTS] = [12, 6];

/** @extends {View<Manifest>} */
export class RebuildView extends View {
  static styles = [matrixStyles, styles];

  /** The texts of the figures that the search is for.
   * @type {string | undefined} */
  #question;
  /** @type {Outcome} */
  #outcome = { kind: "searching", tables: [] };
  /** What is left of the search.
   * @type {import("../core/work.js").Work<Outcome> | undefined} */
  #work;
  /** @type {import("../core/counts.js").Counts | undefined} */
  #chosen;
  /** @type {string[]} */
  #labels = [];
  /** @type {Record<string, string>} */
  #texts = {};
  /** @type {Record<string, string>} */
  #others = {};
  /** @type {string | undefined} */
  #wrongOther;

  #form = figureForm(this.say, (id, text) => this.#setOther(id, text));
  #intro = html("span", { class: "hint" });
  #headline = html("p", { class: "headline" });
  #advice = html("p", { class: "advice" });
  #suspects = html("div", { class: "suspects" });
  #cells = byCell(() => html("b"));
  #matrix = plainMatrix(this.say, { content: (cell) => this.#cells[cell] });
  #list = fitList(this.say);
  #onward = html("a", { class: "onward", target: "_blank" }, this.say("rebuild.onward"));
  #answer = html(
    "div",
    { class: "answer result" },
    html("div", { role: "status" }, this.#headline, this.#advice),
    this.#suspects,
    this.#matrix.node,
    this.#list.node,
    site && this.#onward,
  );

  build() {
    const clear = button(this.say("rebuild.clear"), () => {
      this.#change(Object.fromEntries(GIVEN.map((name) => [name, null])));
      this.#form.inputOf("total")?.focus();
    });
    const toolbar = html("div", { class: "toolbar" }, this.#intro, clear);
    return [html("div", { class: "split" }, html("div", {}, toolbar, ...this.#form.nodes), this.#answer)];
  }

  get #isExample() {
    const { state } = this.widget;
    return !GIVEN.some((name) => name in state);
  }

  /** @param {import("../core/attributes.js").Settings<Manifest>} settings */
  update(settings) {
    const { others = {}, pick, labels } = settings;
    const isExample = this.#isExample;
    const texts = isExample ? EXAMPLE : this.widget.state;
    [this.#texts, this.#others] = [texts, others];
    this.#labels = labelsOr(this.say, labels);
    this.widget.fill(
      Object.fromEntries(FIGURES.map((name) => [name, this.#form.inField(name, this.#texts[name])])),
    );
    this.#form.show(texts, others);
    setText(this.#intro, this.say(isExample ? "rebuild.example" : "rebuild.intro"));

    const figures = this.#figures(isExample ? exampleSettings() : settings);
    this.#ask(figures);
    const { tables, wanted = [], suspects = [] } = this.#outcome;
    this.#chosen = tables.length === 1 ? tables[0] : tables[(pick ?? 0) - 1];
    this.#form.annotate(figures, [...wanted, ...suspects.map(({ figure }) => figure.name)]);
    this.#list.show(tables, pick);
    this.#showOutcome(strayPercent(figures));
    return this.#chosen ? evaluate(this.#chosen) : {};
  }

  /** Do the rest of the search now. */
  finish() {
    if (this.#work) {
      atOnce(this.#work);
      this.#work = undefined;
      this.widget.edit({});
    }
    return this.#outcome;
  }

  /** @type {View<Manifest>["typed"]} */
  typed(name, text) {
    if (name === "pick") super.typed(name, text);
    else this.#change({ [name]: text || null });
  }

  /** @param {string} name */
  fieldAtFault(name) {
    return name === "others" && this.#wrongOther ? this.#form.inputOf(this.#wrongOther) : undefined;
  }

  clear() {
    this.#question = this.#work = this.#chosen = undefined;
    this.#outcome = { kind: "searching", tables: [] };
    this.#form.annotate([], []);
    this.#list.show([]);
    this.#showOutcome();
    setText(this.#headline, "");
  }

  tables() {
    const outcome = this.finish();
    const given = [...FIGURES.map((name) => [name, this.#texts[name]]), ...Object.entries(this.#others)];
    const { dialect } = this.say;
    const cells = byCell((cell) => this.say.text(this.#inCell(cell)));
    const order = cellsAsShown(dialect);
    const fitting = outcome.tables.map((counts) => order.map((cell) => `${counts[cell]}`));
    return [
      this.#chosen
        ? withTotals(this.#chosen, this.#labels, dialect)
        : matrixTable(cells, this.#labels, dialect),
      [
        [fact("rebuild.reported"), fact("ui.table.value")],
        ...given
          .filter(([, text]) => text?.trim())
          .map(([name, text]) => [figureName(name), numeral(text.trim())]),
        [fact("rebuild.result"), headline(outcome)],
      ],
      ...(fitting.length > 1 ? [[order.map(symbolOf), ...fitting]] : []),
    ];
  }

  picture() {
    this.finish();
    return matrixPicture(
      this.say,
      byCell((cell) => this.#inCell(cell)),
      this.#labels,
    );
  }

  /**
   * @param {Record<string, any>} settings
   * @returns {Figure[]}
   */
  #figures(settings) {
    const figures = FIGURES.filter((name) => settings[name] !== undefined).map((name) =>
      name in SUMS
        ? { name, cells: SUMS[name], count: settings[name] }
        : { name, id: RATES[name], ...settings[name] },
    );
    this.#wrongOther = undefined;
    for (const [id, text] of Object.entries(this.#others)) {
      try {
        if (plain(text)) figures.push({ name: id, id, ...readPrinted(id, text) });
      } catch (error) {
        this.#wrongOther = id;
        throw Object.assign(mistakeIn(error), { attribute: "others" });
      }
    }
    return figures;
  }

  /**
   * Start a search, unless it is the one in hand. Most end here, and a long one goes on between keystrokes.
   * @param {Figure[]} figures
   */
  #ask(figures) {
    const question = JSON.stringify(GIVEN.map((name) => this.#texts[name]));
    if (question === this.#question) return;
    this.#question = question;
    this.#outcome = { kind: "searching", tables: [] };
    this.#work = rebuild(figures, this.#outcome);
    this.#advance(FIRST_PARTS);
    this.widget.later(() => {
      if (!this.#work) return false;
      const { kind } = this.#outcome;
      this.#advance(LATER_PARTS);
      // An edit of nothing draws the news, and tells the host.
      if (!this.#work || this.#outcome.kind !== kind) this.widget.edit({});
      return true;
    });
  }

  /** @param {number} parts */
  #advance(parts) {
    for (let part = 0; part < parts; part++) if (this.#work?.next().done) this.#work = undefined;
  }

  /** @param {import("../core/counts.js").Cell} cell */
  #inCell(cell) {
    const [low, high] = this.#outcome.ranges?.[cell] ?? [];
    return this.#chosen?.[cell] ?? (low === high ? (low ?? "?") : fact("core.bounds", { low, high }));
  }

  /** @param {import("../core/facts.js").Text} [slip] A likely mistake in typing, which comes before any advice. */
  #showOutcome(slip) {
    const { say } = this;
    const [outcome, chosen] = [this.#outcome, this.#chosen];
    set(this.#answer, { "data-outcome": outcome.kind });
    setText(this.#headline, say(headline(outcome)));
    setText(this.#advice, say.text(slip || [advice(outcome), caution(outcome)]));
    this.#suspects.replaceChildren(
      ...(outcome.suspects ?? []).map((suspect) => {
        const { name } = suspect.figure;
        const drop = button(say(leaveOut(name)), () => {
          this.#form.inputOf(name)?.focus();
          if (name in this.#others) this.#setOther(name, "");
          else this.#change({ [name]: null });
        });
        return html("p", {}, drop, html("span", { class: "hint" }, say.text(correction(suspect))));
      }),
    );
    this.#matrix.show(chosen, this.#labels);
    for (const cell of CELLS) {
      const content = this.#inCell(cell);
      const [node, isRange] = [this.#cells[cell], typeof content === "object"];
      node.className = isRange ? "range" : "count";
      if (isRange) node.replaceChildren(say.text(content));
      else showCount(node, say.text(content));
    }
    const { labels } = this.widget.state;
    const counts = mapValues(chosen ?? {}, String);
    const href = linkTo("calculator", { ...say.dialect, ...counts, ...(labels && { labels }) });
    set(this.#onward, { href, hidden: !chosen });
  }

  /**
   * The example is in no attribute, so it goes with the first figure that the reader types, and never mixes with a
   * paper's. With no figure at all it would come back, so a blank total stands for an empty form.
   * @param {import("../ui/edits.js").Changes} changes
   */
  #change(changes) {
    const after = { ...this.widget.state, ...changes };
    const total = after.total || (GIVEN.some((name) => after[name]) ? null : "");
    this.widget.edit({ ...changes, total });
  }

  /** @type {(id: string, text: string) => void} */
  #setOther(id, text) {
    this.#change({ others: JSON.stringify({ ...this.#others, [id]: text }) });
  }
}

const exampleSettings = () =>
  mapValues(EXAMPLE, (text, name) => (name in SUMS ? Number(text) : readPrinted(RATES[name], text)));
