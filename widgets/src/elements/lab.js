import { counted } from "../core/display.js";
import { InputError } from "../core/input-error.js";
import { analyse } from "../core/lab/analysis.js";
import { namedChoice, propose } from "../core/lab/choice.js";
import { choiceInWords, notes } from "../core/lab/findings.js";
import { readTable } from "../core/lab/table.js";
import { button, html, set, setText } from "../dom.js";
import chartStyles from "../ui/chart.css";
import { Cancelled, intake } from "../ui/lab/intake.js";
import { pickers } from "../ui/lab/pickers.js";
import { results } from "../ui/lab/results.js";
import { define, Widget } from "../ui/widget.js";
import styles from "./lab.css";

/** @typedef {import("../core/lab/analysis.js").Analysis} Analysis */
/** @typedef {import("../core/lab/choice.js").Choice} Choice */
/**
 * @typedef {object} Data
 * @property {string} source
 * @property {import("../core/lab/table.js").Table} table
 * @property {Choice} wishes What the reader has chosen. The rest is proposed.
 */

/** The share of the progress bar that reading a file takes. */
const READING = 0.75;

/** A reader's rows are never an attribute, so nothing that is shared can carry them.
 * @extends {Widget<{}>} */
class Lab extends Widget {
  static styles = [chartStyles, styles];

  /** @type {[Data, Analysis | undefined] | undefined} */
  #shown;
  /** @type {ReturnType<typeof results> | undefined} */
  #results;

  #intake = intake((source) => this.load(source));
  #pickers = pickers((change) => this.#choose(change));
  #problem = html("p", { class: "notice" });
  #status = html("p", { role: "status", class: "source" });
  #notes = html("p", { class: "callout notes" });
  #question = html("p", { role: "status", class: "callout" });
  #output = html("div");
  #node = html("div", { class: "lab empty blank" });

  /**
   * Open a table. If that fails, the reason is shown and the data already there stays.
   * @param {Blob | string} source A file, or its text.
   * @param {import("../core/lab/choice.js").Options} [options]
   * @returns {Promise<boolean>} False if it failed or was cancelled.
   */
  async load(source, options = {}) {
    if (typeof source !== "string" && !source?.slice) throw new TypeError("load() takes a file or text");
    this.flush();
    const name = typeof source === "string" ? "Pasted table" : /** @type {File} */ (source).name || "Table";
    /** @type {Data | undefined} */
    let data;
    try {
      const [read, analysis] = await this.#intake.run(async (stage) => {
        const table = await readTable(new Blob([source]), stage(0, READING));
        data = { source: name, table, wishes: {} };
        const wishes = namedChoice(table.columns, options);
        const found = await analyse(table, propose(table.columns, wishes), stage(READING, 1));
        return /** @type {const} */ ([{ ...data, wishes }, found]);
      });
      this.#show(read, analysis);
      return true;
    } catch (error) {
      if (error instanceof Cancelled) return false;
      this.#complain(error, this.#shown ? ` Still showing: ${this.#shown[0].source}. ` : " ");
      // A table that could be read may only need other columns than those that were tried.
      if (data) this.#problem.append(button("Choose its columns", () => this.#choose({}, data)));
      return false;
    }
  }

  /** `[low, high]` at 95% for each value that has an interval. */
  get intervals() {
    return this.#results?.intervals() ?? {};
  }

  get link() {
    return this.#results?.view().counted().link ?? super.link;
  }

  get embedCode() {
    return this.#results?.view().counted().embedCode ?? super.embedCode;
  }

  build() {
    const parts = [
      this.#problem,
      this.#status,
      this.#pickers.node,
      this.#notes,
      this.#question,
      this.#output,
    ];
    set(this.#node, this.#intake.listeners).append(this.#intake.node, ...parts);
    return [this.#node];
  }

  update() {
    const values = this.#results?.values() ?? {};
    this.#node.classList.toggle("blank", !Object.keys(values).length);
    return values;
  }

  tables() {
    return this.#results?.tables() ?? [];
  }

  picture() {
    return this.#results?.picture() ?? super.picture();
  }

  /** @param {Choice} change */
  async #choose(change, data = this.#shown?.[0]) {
    if (!data) return;
    const next = { ...data, wishes: { ...data.wishes, ...change } };
    const { table, wishes } = next;
    try {
      const analysis = await this.#intake.run((stage) =>
        analyse(table, propose(table.columns, wishes), stage(0, 1)),
      );
      this.#show(next, analysis);
    } catch (error) {
      if (!(error instanceof Cancelled)) {
        this.#show(next);
        this.#complain(error);
      } else if (this.#shown) this.#showChoice(...this.#shown);
    }
  }

  /**
   * @param {Data} data
   * @param {Analysis} [analysis]
   */
  #showChoice({ table, wishes }, analysis) {
    const choice = propose(table.columns, wishes);
    this.#pickers.show(table.columns, choice, analysis);
    return choice;
  }

  /**
   * @param {Data} data
   * @param {Analysis} [analysis] None if the choice of columns cannot be used.
   */
  #show(data, analysis) {
    const { source, table, wishes } = data;
    const choice = this.#showChoice(data, analysis);
    const remarks = analysis ? notes(table, choice, analysis, wishes) : [];
    this.#shown = [data, analysis];
    this.#results = undefined;
    if (analysis?.counts || analysis?.matrix || analysis?.scores.length) {
      this.#results = results(analysis, {
        source,
        facts: [choiceInWords(choice, analysis), ...remarks],
        reverse: (column) => this.#reverse(column, choice.reversed),
        run: (work) =>
          this.#intake
            .run((stage) => work(stage(0, 1)))
            .catch((error) => error instanceof Cancelled || this.#complain(error)),
        changed: () => this.edit({}),
      });
    }
    this.#node.classList.remove("empty");
    set(this.#problem, { role: null }).replaceChildren();
    setText(this.#status, source + (analysis ? `: ${counted(analysis.used, "case")}` : ""));
    setText(this.#notes, remarks.join("\n"));
    setText(this.#question, analysis?.question ?? "");
    this.#output.replaceChildren(this.#results?.node ?? "");
    this.edit({});
  }

  /**
   * @param {import("../core/lab/column.js").Column} column
   * @param {import("../core/lab/column.js").Column[]} reversed
   */
  async #reverse(column, reversed) {
    const others = reversed.filter((each) => each !== column);
    await this.#choose({ reversed: reversed.includes(column) ? others : [...others, column] });
    // The button that had the focus has been replaced.
    this.#output.querySelector("button")?.focus();
  }

  /** @param {unknown} error */
  #complain(error, more = "") {
    // A browser throws these two for a file that it cannot reach, and for memory that it cannot have.
    if (![InputError, DOMException, RangeError].some((kind) => error instanceof kind)) throw error;
    const cause = error instanceof InputError ? "" : "The browser could not read this file: ";
    const { message } = /** @type {Error} */ (error);
    set(this.#problem, { role: "alert" }).replaceChildren(cause + message + more);
  }
}

define("lab", Lab);
