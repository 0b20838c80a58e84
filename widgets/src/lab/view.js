import { fact } from "../core/facts.js";
import { InputError } from "../core/input-error.js";
import { Question } from "../core/question.js";
import chartStyles from "../ui/chart.css";
import { button, field, html, set, setText } from "../ui/dom.js";
import { arrives } from "../ui/late-widgets.js";
import probabilityStyles from "../ui/probability-charts.css";
import readingStyles from "../ui/reading-panel.css";
import { menuOf, readingPanel, refill } from "../ui/reading-panel.js";
import { download } from "../ui/share/download.js";
import { View } from "../ui/view.js";
import { intake } from "./intake.js";
import { notes, rolesInWords } from "./model/findings.js";
import { positiveMenu, readingMenus, splitMenu } from "./model/menus.js";
import { changedWishes, readCases } from "./model/reading.js";
import { report } from "./report.js";
import { reportForm } from "./report-form.js";
import { results } from "./results.js";
import styles from "./styles.css";

/** @typedef {typeof import("./manifest.js").default} Manifest */
/** @typedef {import("../core/question.js").Wishes} Wishes */
/** @typedef {import("./results.js").Exploring} Exploring */
/** @typedef {{ name: string, content: Blob | string }} Source */
/**
 * All that the lab shows. It is the widget's unshared state, so Undo brings an earlier one back whole.
 * @typedef {object} Shown
 * @property {Source} source
 * @property {import("./model/reading.js").Reading} reading
 * @property {ReturnType<typeof results>} [results]
 * @property {Exploring} exploring
 * @property {import("../ui/speaker.js").Say} say In whose words the results are.
 */

/**
 * What the reader had done with a table that a reload did not keep. It holds no rows.
 * @typedef {{ name: string, size: number, wishes: Wishes, exploring: Exploring }} Unfinished
 */

/** The longest text that outlasts a reload, in characters. */
const MOST_KEPT = 500_000;
/** Past this many bytes, Undo keeps one earlier reading and not all. */
const LARGE_FILE = 2e6;

/** @param {Source} source */
const sizeOf = ({ content }) => (typeof content === "string" ? content.length : content.size);

/** @extends {View<Manifest>} */
export class LabView extends View {
  static styles = [chartStyles, probabilityStyles, readingStyles, styles];

  /** @type {Shown | undefined} */
  #shown;
  /** @type {Unfinished | undefined} */
  #unfinished;

  #intake = intake(this.say, (content, name) => this.load(content, {}, name), this.widget.history.buttons);
  #reading = readingPanel(this.say, (change) => this.#wish(change));
  #form = reportForm(this.say, (choices) => this.#saveReport(choices));
  #problem = html("p", { class: "notice" });
  #status = html("p", { role: "status", class: "source" });
  #positive = html("div", { class: "toolbar" });
  #notes = html("p", { class: "callout notes" });
  #output = html("div");
  #node = html("div", { class: "lab empty blank" });

  get results() {
    return this.#shown?.results;
  }

  get analysis() {
    return this.#shown?.reading.analysis;
  }

  /**
   * @param {Blob | string} content
   * @param {Wishes} wishes
   * @param {string} [name]
   */
  async load(content, wishes, name = /** @type {File} */ (content).name) {
    const source = {
      content,
      name: name || this.say(typeof content === "string" ? "lab.source.pasted" : "lab.source.unnamed"),
    };
    // Columns that a script names outrank what the reader had chosen.
    const left = this.#shown || Object.keys(wishes.options ?? {}).length ? undefined : this.#unfinished;
    const isBack = left?.name === source.name && left.size === sizeOf(source);
    const shown = await this.#read(source, isBack ? left.wishes : wishes, isBack ? left.exploring : {});
    if (!shown) return false;
    const { stop, analysis, outline } = shown.reading;
    if (analysis || stop instanceof Question) return this.#show(shown);

    const earlier = this.#shown && fact("lab.stillShowing", { source: this.#shown.source.name });
    // A table that could be opened may only need another reading than the one that was tried.
    const mend =
      outline.rows.length > 0 &&
      button(this.say("lab.chooseColumns"), () => this.#change(source, {}, {}, shown.reading));
    set(this.#problem, { role: "alert" }).replaceChildren(
      `${this.say.text([stop?.fact, earlier])} `,
      mend || "",
    );
    return false;
  }

  build() {
    const { asking, panel } = this.#reading;
    const parts = [
      this.#problem,
      this.#status,
      asking,
      panel,
      this.#positive,
      this.#notes,
      this.#output,
      this.#form.node,
    ];
    set(this.#node, this.#intake.listeners).append(this.#intake.node, ...parts);
    return [this.#node];
  }

  update() {
    /** @type {Shown | undefined} */
    const shown = this.widget.unshared;
    const isNew = shown?.reading !== this.#shown?.reading;
    this.#shown = shown;
    if (isNew) this.#display();
    if (isNew && shown && shown.say !== this.say) this.#reword(shown);
    shown?.results?.show(shown.exploring);
    const values = this.results?.values() ?? {};
    this.#node.classList.toggle("blank", !Object.keys(values).length);
    this.#form.node.hidden = !this.results;
    return values;
  }

  /** A file is still on the reader's disk after a reload. What they typed, pasted or chose is nowhere else. */
  draft() {
    const { source, reading, exploring } = this.#shown ?? {};
    const { value } = this.#intake.box;
    const isKept = typeof source?.content === "string" && source.content.length <= MOST_KEPT;
    const canReturn = !isKept && (typeof source?.content === "string" || source?.content instanceof File);
    const unfinished = canReturn && {
      name: source.name,
      size: sizeOf(source),
      wishes: reading?.wishes,
      exploring,
    };
    return {
      unfinished: source ? unfinished : this.#unfinished,
      typed: value.length <= MOST_KEPT ? value : "",
      report: this.#form.choices(),
      opened: isKept ? [source, reading?.wishes, exploring] : undefined,
    };
  }

  /**
   * @param {{ typed: string, report: import("./report-form.js").Choices, opened?: [Source, Wishes, Exploring],
   *   unfinished?: Unfinished }} draft
   */
  resume({ typed, report, opened, unfinished }) {
    this.#intake.box.value = typed;
    this.#intake.openBox(!!typed);
    this.#form.resume(report);
    if (opened && !this.#shown) this.#change(...opened);
    if (!unfinished || this.widget.unshared) return;
    this.#unfinished = unfinished;
    setText(this.#status, this.say("lab.source.again", { source: unfinished.name }));
  }

  tables() {
    return this.results?.tables() ?? [];
  }

  picture() {
    return this.results?.picture() ?? super.picture();
  }

  /**
   * Nothing if it was cancelled.
   * @param {Source} source
   * @param {Wishes} wishes
   * @param {Exploring} exploring
   * @param {Shown["reading"]} [earlier]
   */
  #read(source, wishes, exploring, earlier) {
    const { say } = this;
    const file = earlier?.file ?? new Blob([source.content]);
    return this.#intake.run(async (pause) => {
      const reading = await readCases(file, wishes, { say, earlier, pause });
      /** @type {Shown} */
      const shown = { source, reading, exploring, say };
      const { analysis } = reading;
      if (!analysis) return shown;
      if (analysis.split?.groups && !(await arrives("groups"))) {
        analysis.split = undefined;
        reading.stop ??= new InputError("lab.split.notLoaded");
      }
      if (analysis.models.some(({ matrix }) => matrix) && !(await arrives("multiclass"))) {
        Object.assign(reading, { analysis: undefined, stop: new InputError("lab.classesNotLoaded") });
        return shown;
      }
      shown.results = results(say, analysis, {
        wish: (change) => this.#wish(change),
        explored: (next) => this.widget.edit({}, { ...shown, exploring: next }),
      });
      await pause(1);
      shown.results.show(exploring);
      await pause(1);
      return shown;
    });
  }

  /** @param {[Source, Wishes, Exploring, Shown["reading"]?]} request */
  async #change(...request) {
    const shown = await this.#read(...request);
    if (shown) this.#show(shown);
    // The menu that was changed has to show the reading that still stands.
    else this.#display();
  }

  /**
   * Show the same reading in this view's dialect. That is no step of the reader's, so it cannot be undone.
   * @param {Shown} shown
   */
  async #reword({ source, reading, exploring }) {
    await this.#change(source, reading.wishes, exploring, reading);
    this.widget.history.forget();
  }

  /** @param {Wishes} change */
  async #wish(change) {
    if (!this.#shown) return;
    const { source, reading, exploring } = this.#shown;
    const hadFocus = this.#output.matches(":focus-within");
    await this.#change(source, changedWishes(reading, change), exploring, reading);
    // The button that had the focus has been replaced.
    if (hadFocus && !this.#output.matches(":focus-within")) this.#output.querySelector("button")?.focus();
  }

  /** @param {Shown} shown */
  #show(shown) {
    if ((this.#shown?.reading.file.size ?? 0) > LARGE_FILE) this.widget.history.forget();
    this.widget.edit({}, shown);
    return true;
  }

  /** @param {import("../core/question.js").Menu} menu */
  #menu(menu) {
    const choices = menuOf(this.say, menu, (change) => this.#wish(change));
    return field(this.say.text(menu.label), choices);
  }

  #display() {
    const { say } = this;
    const { source, reading, results } = this.#shown ?? {};
    const { analysis, stop } = reading ?? {};
    const asked = stop instanceof Question ? stop : undefined;
    const positive = reading && positiveMenu(reading);
    const name = source?.name ?? "";
    this.#node.classList.toggle("empty", !reading);
    set(this.#problem, { role: stop && !asked ? "alert" : null }).replaceChildren(
      say.text(!asked && stop?.fact),
    );
    setText(
      this.#status,
      analysis?.isSample ? say("lab.source.withSize", { source: name, count: analysis.used }) : name,
    );
    this.#reading.show(
      reading && readingMenus(reading),
      reading && say.text(rolesInWords(reading)) && [fact("lab.readAs"), rolesInWords(reading)],
      asked,
    );
    if (stop && !analysis) this.#reading.panel.open = true;
    refill(this.#positive, [positive && this.#menu(positive)]);
    setText(this.#notes, (reading ? notes(reading) : []).map(say.text).join("\n"));
    const wasSplitting = this.#output.querySelector("[data-wish]:focus");
    this.#output.replaceChildren(results?.node ?? "");
    if (reading) results?.splitter.replaceChildren(this.#menu(splitMenu(reading)));
    if (wasSplitting) results?.splitter.querySelector("select")?.focus();
    this.#form.show(
      say("lab.report.title", { source: name }),
      reading?.meanings.positive === null ? undefined : analysis?.labels.map(say.text),
    );
  }

  /** @param {import("./report-form.js").Choices} choices */
  #saveReport(choices) {
    const { analysis, results } = this;
    if (!this.#shown || !analysis || !results) return undefined;
    const exhibits = results.reported();
    if (exhibits.some(({ node }) => !node.isSound)) return this.say("lab.report.wrongField");
    const { source, reading } = this.#shown;
    download(
      "fourfold-report.html",
      report(this.say, this.#node, { source: source.name, reading, analysis, exhibits }, choices),
    );
    return undefined;
  }
}
