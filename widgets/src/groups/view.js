import { byCell } from "../core/counts.js";
import { cellName, content, fact, PLAIN_LABELS } from "../core/facts.js";
import { InputError } from "../core/input-error.js";
import { entryOf } from "../core/numbers.js";
import { registry } from "../core/registry.js";
import { shownThreshold } from "../core/score-scale.js";
import { freeName, readCards } from "../core/snapshots.js";
import { countsAt, stepAt } from "../core/sweep.js";
import chartStyles from "../ui/chart.css";
import { labelsIn, labelsOr, namesIn } from "../ui/content.js";
import { button, field, html, select, setText } from "../ui/dom.js";
import cardStyles from "../ui/matrix-cards.css";
import { matrixCards } from "../ui/matrix-cards.js";
import nameStyles from "../ui/name-field.css";
import lineStyles from "../ui/score-line.css";
import { View } from "../ui/view.js";
import { countTable, ratePicture, rateTables } from "./exports.js";
import { readingsOf } from "./model/findings.js";
import { baseOf, measureGroup } from "./model/gaps.js";
import { groupsOf, LETTERS, MAX_GROUPS } from "./model/reading.js";
import { verdictOn } from "./model/verdict.js";
import { ratePanel } from "./rate-panel.js";
import styles from "./styles.css";
import { thresholdPanel } from "./threshold-panel.js";

/** @typedef {typeof import("./manifest.js").default} Manifest */
/** @typedef {{ scored: import("./model/reading.js").Scored[], counted?: undefined, labels?: string[] }} Own */
/** @typedef {import("./model/reading.js").Counted} Counted */

/** @extends {View<Manifest, Own>} */
export class GroupsView extends View {
  static styles = [chartStyles, lineStyles, nameStyles, cardStyles, styles];

  /** @type {{ groups: import("./model/gaps.js").Measured[], thresholds?: number[], ids: string[], level: number,
   *   labels?: string[] } | undefined} */
  shown;
  /** Each group's counts: as they were typed, or at its threshold.
   * @type {Counted[]} */
  typedCounts = [];
  /** @type {import("../core/snapshots.js").Fault | undefined} */
  #fault;
  /** @type {Record<string, import("./model/reading.js").Groups>} */
  #examples = Object.create(null);

  #menu = select({ name: "example" }, [["", this.say("groups.yourOwn")], ...namesIn(this.say, "splits")]);
  #add = button(this.say("groups.add"), () => {
    const place = this.#named;
    this.#keep(this.typedCounts.toSpliced(place, 0, { name: "", ...byCell(() => 0) }));
    this.#cards.field(place, "name").focus();
  });
  #typeOver = button(this.say("groups.typeOver"), () => {
    this.#keep(this.typedCounts);
    this.#cards.field(0, "name").focus();
  });
  #tools = html(
    "div",
    { class: "toolbar", part: "examples" },
    field(this.say("ui.example"), this.#menu),
    this.#add,
    this.#typeOver,
  );
  #cards = matrixCards(this.say, LETTERS, {
    remove: (place) => {
      this.#keep(this.typedCounts.toSpliced(place, 1));
      this.#add.focus();
    },
    retype: (place, field, text) =>
      this.#keep(
        this.typedCounts.with(place, {
          ...this.typedCounts[place],
          [field]: field === "name" ? text : entryOf(text),
        }),
      ),
  });
  #thresholds = thresholdPanel(this.widget);
  #rates = ratePanel(this.say);
  #stage = html(
    "div",
    {},
    this.#cards.node,
    this.#thresholds.node,
    html("div", { class: "outcome" }, this.#thresholds.choice, this.#rates.node),
  );
  #verdict = html("p", { class: "callout result", role: "status" });
  #method = html("p", { class: "hint method" });
  #note = html("p", { class: "hint note" });

  get #named() {
    return this.typedCounts.filter(({ name }) => name !== null).length;
  }

  build() {
    this.#menu.options[0].disabled = true;
    return [this.#tools, this.#stage, this.#verdict, this.#method, this.#note];
  }

  /** @param {import("../core/attributes.js").Settings<Manifest>} settings */
  update(settings) {
    const { example: id = Object.keys(registry.splits)[0], metrics: ids, intervals: level } = settings;
    const example = this.own || settings.groups ? undefined : registry.splits[id];
    if (example)
      this.#examples[id] ??= groupsOf(example, (place) =>
        this.say(content("splits", id, "groups", place, "name")),
      );
    const { counted, scored } = this.own ?? settings.groups ?? this.#examples[id];
    const names = this.#names(counted ?? scored);
    const given = this.own?.labels ?? settings.labels ?? (example && labelsIn(this.say, "splits", id));
    const labels = labelsOr(this.say, given);

    this.#fault = undefined;
    this.#tools.hidden = !!this.own;
    this.#cards.node.hidden = this.#add.hidden = !counted;
    this.#thresholds.node.hidden = this.#thresholds.choice.hidden = this.#typeOver.hidden = !scored;
    this.#stage.className = this.own ? "split own" : "split";
    this.widget.fill({ example: example && id });
    setText(this.#note, this.say.text(example && content("splits", id, "note")));

    const { thresholds, held = [] } = scored
      ? this.#thresholds.show(scored, settings, { names, labels, start: example?.threshold })
      : {};
    this.typedCounts =
      counted ??
      scored.map(({ name, sweep }, place) => ({
        name,
        ...countsAt(sweep, stepAt(sweep, thresholds?.[place] ?? NaN)),
      }));
    const groups = this.#readCounts(names, !!counted).map((counts) => measureGroup(counts, level));
    this.shown = { groups, thresholds, ids, level, labels: given && labels };
    this.#showRates(this.shown, held);
    return Object.fromEntries(
      groups.flatMap(({ values }, place) =>
        Object.entries(values).map(([id, value]) => [`${id}_${LETTERS[place].toLowerCase()}`, value]),
      ),
    );
  }

  /**
   * A name for each group, and no two the same.
   * @param {{ name: string | null }[]} groups
   */
  #names(groups) {
    /** @type {{ name: string }[]} */
    const taken = [];
    for (const [place, group] of groups.entries()) {
      const name =
        group.name === null
          ? this.say("groups.noGroup")
          : group.name.trim() || this.say("groups.unnamed", { letter: LETTERS[place] });
      taken.push({
        name: freeName(taken, (number) => (number > 1 ? this.say("ui.card.again", { name, number }) : name)),
      });
    }
    return taken.map(({ name }) => name);
  }

  /**
   * @param {string[]} names
   * @param {boolean} hasCards
   */
  #readCounts(names, hasCards) {
    const typed = this.typedCounts;
    const { matrices, fault } = readCards(typed.map((group, place) => ({ ...group, name: names[place] })));
    if (hasCards) {
      this.#cards.show(
        typed.map((group) => ({ ...group, name: group.name ?? "" })),
        matrices,
      );
      for (const [place, { name }] of typed.entries())
        this.#cards.field(place, "name").readOnly = name === null;
      this.#cards.node.classList.toggle("fewest", typed.length <= 2);
      this.#add.disabled = this.#named === MAX_GROUPS;
    }
    this.#fault = fault;
    if (fault) throw new InputError("ui.named", { name: cellName(fault.cell), value: fault.cause }, "groups");
    return matrices;
  }

  /**
   * Intervals that need sampling follow the values, a metric at a time.
   * @param {NonNullable<typeof this.shown>} shown
   * @param {string[]} held
   */
  #showRates({ groups, ids, level }, held) {
    /** @param {string} id */
    const isReady = (id) =>
      groups.every(
        ({ intervals, values }) => !intervals || intervals.isQuick(id) || Number.isNaN(values[id]),
      );
    const draw = () => {
      /** @type {import("./exports.js").Metrics} */
      const metrics = ids.map((id) => [id, readingsOf(id, groups, isReady(id))]);
      this.#rates.show(metrics, held);
      const verdict = ids.every(isReady) && verdictOn(ids, groups.slice(0, this.#named), level);
      setText(this.#verdict, groups.length < 2 ? this.say("groups.tooFew") : this.say.text(verdict));
    };
    draw();
    const [first] = groups;
    const method = [
      fact("groups.method.from", { first: first.name }),
      ids.some((id) => baseOf(id, groups) !== first) && fact("groups.method.fromNext"),
      level > 0 && fact("groups.method.intervals", { level }),
    ];
    setText(this.#method, this.say.text(method));
    const waiting = ids.filter((id) => !isReady(id));
    this.widget.later(() => {
      if (!waiting.length || groups.some(({ intervals }) => intervals?.advance())) return waiting.length;
      for (const { intervals } of groups) intervals?.get(waiting[0]);
      waiting.shift();
      draw();
      return waiting.length;
    });
  }

  /** @param {string} name */
  fieldAtFault(name) {
    return name === "groups" && this.#fault
      ? this.#cards.field(this.#fault.place, this.#fault.cell)
      : undefined;
  }

  clear() {
    this.shown = undefined;
  }

  tables() {
    if (!this.shown) return [];
    const { groups, thresholds, level, labels } = this.shown;
    return [
      countTable(groups, this.say.dialect, thresholds),
      ...rateTables(this.#readings(), level),
      ...(labels ? [[PLAIN_LABELS, labels]] : []),
    ];
  }

  picture() {
    const { groups = [], thresholds = [], labels = [] } = this.shown ?? {};
    const rules = thresholds.map((threshold, place) =>
      this.say("ui.named", {
        name: groups[place].name,
        value: fact("groups.threshold.reading", { threshold: shownThreshold(threshold) }),
      }),
    );
    const classes = labels.map((value, i) => this.say("ui.named", { name: PLAIN_LABELS[i], value }));
    const captions = [
      classes.join(" · "),
      rules.join(" · "),
      this.#method.textContent,
      this.#note.textContent,
    ];
    return ratePicture(this.say, this.#readings(), captions);
  }

  /** @returns {import("./exports.js").Metrics} */
  #readings() {
    const { groups = [], ids = [] } = this.shown ?? {};
    return ids.map((id) => [id, readingsOf(id, groups)]);
  }

  /** @param {Counted[]} groups */
  #keep(groups) {
    this.widget.edit({ groups: JSON.stringify(groups), threshold: null, equal: null, anchor: null });
  }
}
