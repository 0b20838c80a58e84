import { byCell } from "../core/counts.js";
import { toFloat } from "../core/exact.js";
import { asValue, cellName, fact } from "../core/facts.js";
import { InputError } from "../core/input-error.js";
import { cellsAsShown } from "../core/layout.js";
import { exactValues, fullName } from "../core/metrics.js";
import { registry } from "../core/registry.js";
import { freeName, MAX_MATRICES, readCards } from "../core/snapshots.js";
import chartStyles from "../ui/chart.css";
import { chartPicture } from "../ui/chart-picture.js";
import { namesIn } from "../ui/content.js";
import { button, html, select, setText, svg } from "../ui/dom.js";
import { ALL_METRICS, fold } from "../ui/fold.js";
import { linesOf } from "../ui/line-breaks.js";
import cardStyles from "../ui/matrix-cards.css";
import { matrixCards } from "../ui/matrix-cards.js";
import nameStyles from "../ui/name-field.css";
import { shownRate } from "../ui/percent-field.js";
import { View } from "../ui/view.js";
import { contestTable } from "./contest-table.js";
import { costPanel } from "./cost-panel.js";
import { asAttributes, exampleCards, exampleOf, retyped } from "./model/cards.js";
import { agreementText, caveatText, LETTERS, leadText, withRemarks } from "./model/verdicts.js";
import { followSnapshots } from "./snapshot-feed.js";
import styles from "./styles.css";

/** @typedef {typeof import("./manifest.js").default} Manifest */
/** @typedef {import("../core/snapshots.js").Snapshot} Snapshot */
/** @typedef {import("./model/cards.js").Card} Card */

const PRESETS = Object.keys(registry.presets);

/** @extends {View<Manifest>} */
export class CompareView extends View {
  static styles = [chartStyles, nameStyles, cardStyles, styles];

  /** @type {Card[]} */
  #typed = [];
  /** @type {import("../core/snapshots.js").Fault | undefined} */
  #fault;
  /** @type {Snapshot[]} */
  #matrices = [];
  /** @type {import("./model/contest.js").Contest[]} */
  contests = [];
  #beta = 1;
  #presets = exampleCards(namesIn(this.say, "presets"));

  feed = followSnapshots(this.widget, (taken) => this.#receive(taken));
  #examples = select({ "aria-label": this.say("ui.example") }, namesIn(this.say, "presets"));
  #add = button(this.say("compare.add"), () => {
    this.#keep([...this.#typed, this.#presets[this.#examples.value]]);
    this.#examples.focus();
  });
  #addOwn = button(this.say("compare.addOwn"), () => {
    this.#keep([...this.#typed, { name: "", ...byCell(() => 0) }]);
    this.#cards.field(this.#typed.length - 1, "name").focus();
  });
  #cards = matrixCards(this.say, LETTERS, {
    remove: (place) => {
      this.#keep(this.#typed.toSpliced(place, 1));
      this.feed.keepOnly(this.#typed);
      this.#addOwn.focus();
    },
    retype: (place, field, text) =>
      this.#keep(this.#typed.with(place, retyped(this.#typed[place], field, text, this.#presets))),
  });
  #table = contestTable(this.widget);
  #costs = costPanel(this.say);
  #fold = fold(this.widget);
  #agreement = html("p", { class: "callout result", role: "status" });
  #caveat = html("p", { class: "hint" });
  #metrics = html("div", { class: "result" }, this.#table.node, this.#fold.node, this.#caveat);
  #results = html("div", { class: "split" }, this.#metrics, this.#costs.node);

  build() {
    const orientation = html("span", { class: "hint" }, this.say("ui.matrix.orientation"));
    return [
      this.feed.problem,
      this.#cards.node,
      html(
        "div",
        { class: "toolbar" },
        this.#examples,
        this.#add,
        this.#addOwn,
        this.widget.history.buttons,
        orientation,
      ),
      this.#agreement,
      this.#results,
    ];
  }

  /** @param {import("../core/attributes.js").Settings<Manifest>} settings */
  update(settings) {
    const { snapshots = [], beta, intervals: level } = settings;
    const presets = settings.presets ?? (settings.snapshots ? [] : PRESETS.slice(0, 2));
    const typed = [...presets.map((id) => this.#presets[id]), ...snapshots];
    this.#fault = undefined;
    if (typed.length > MAX_MATRICES) throw new InputError("compare.tooMany", {}, "presets");
    const { matrices, fault } = readCards(typed);
    const values = matrices.map((counts) => exactValues(counts, beta));
    [this.#typed, this.#matrices, this.#fault, this.#beta] = [typed, matrices, fault, beta];
    this.contests = this.#table.show(matrices, values, { ids: this.#fold.show(settings), beta, level });
    this.#table.name(matrices);
    this.#cards.show(typed, matrices);
    this.#costs.show(matrices, settings);
    this.widget.fill({ prevalence: shownRate(this.say, this.widget.state.prevalence), cost: settings.cost });

    const menu = this.#examples;
    const onShow = typed.map((card) => exampleOf(card, this.#presets));
    for (const option of menu.options) option.disabled = onShow.includes(option.value);
    if (!menu.value || onShow.includes(menu.value))
      menu.value = PRESETS.find((id) => !onShow.includes(id)) ?? "";
    this.#addOwn.disabled = matrices.length === MAX_MATRICES;
    this.#add.disabled = !menu.value || this.#addOwn.disabled;
    this.#results.hidden = matrices.length < 2;
    this.#metrics.hidden = settings.hide === "metrics";
    this.#costs.node.hidden = settings.hide === "costs";
    this.#agreement.hidden = this.#metrics.hidden && !this.#results.hidden;
    setText(
      this.#agreement,
      this.say.text(this.#results.hidden ? fact("compare.tooFew") : agreementText(this.contests)),
    );
    setText(this.#caveat, this.say.text(caveatText(matrices, level)));
    if (fault)
      throw new InputError("ui.named", { name: cellName(fault.cell), value: fault.cause }, "snapshots");
    return Object.fromEntries(
      values.flatMap((each, place) =>
        ALL_METRICS.map((id) => [`${id}_${LETTERS[place].toLowerCase()}`, toFloat(each[id])]),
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

  /** @param {string} name */
  fieldAtFault(name) {
    return name === "snapshots" && this.#fault
      ? this.#cards.field(this.#fault.place, this.#fault.cell)
      : undefined;
  }

  /** @param {AbortSignal} signal */
  connect(signal) {
    this.feed.start(signal);
  }

  draft() {
    return this.feed.seen;
  }

  /** @param {string[]} seen */
  resume(seen) {
    this.feed.seen = seen;
  }

  clear() {
    this.contests = [];
  }

  tables() {
    const names = this.#names();
    const counts = cellsAsShown(this.say.dialect).map((cell) => [
      cellName(cell),
      ...this.#matrices.map((each) => `${each[cell]}`),
    ]);
    const contests = this.contests.map((each) => [
      fullName(each.id, this.#beta),
      ...each.values.map((value) => asValue(each.id, value)),
      withRemarks(leadText(each), each, this.#matrices),
    ]);
    const notes = [this.#agreement, this.#caveat, ...this.#costs.notes].map(({ textContent }) => [
      textContent,
    ]);
    return [
      [[fact("compare.table.count"), ...names], ...counts],
      [
        [fact("ui.table.metric"), ...LETTERS.slice(0, names.length), fact("compare.table.verdict")],
        ...contests,
      ],
      [[fact("compare.table.notes")], ...notes.filter(([text]) => text)],
    ];
  }

  picture() {
    const lines = this.#names();
    const summary = this.#costs.notes[0].textContent;
    lines.push(...linesOf(summary, 50));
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

  #names() {
    return this.#matrices.map(({ name }, place) =>
      name.trim() ? this.say("ui.named", { name: LETTERS[place], value: name }) : LETTERS[place],
    );
  }

  /** @param {Card[]} cards */
  #keep(cards) {
    this.widget.edit(asAttributes(cards, this.#presets));
  }

  /**
   * The opening pair makes way for the reader's own matrices. Past four, examples go first, then the oldest.
   * @param {Snapshot[]} taken
   */
  #receive(taken) {
    this.widget.flush();
    const { presets, snapshots } = this.widget.state;
    const cards = presets === undefined && snapshots === undefined ? [] : [...this.#typed];
    for (const { name, ...counts } of taken) {
      const nameAt = (/** @type {number} */ number) =>
        number > 1 ? this.say("ui.card.again", { name, number }) : name;
      if (cards.length === MAX_MATRICES)
        cards.splice(
          Math.max(
            0,
            cards.findLastIndex((card) => exampleOf(card, this.#presets)),
          ),
          1,
        );
      cards.push({ name: freeName(cards, nameAt), ...counts });
    }
    this.#keep(cards);
  }
}
