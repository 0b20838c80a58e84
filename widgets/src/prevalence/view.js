import { exact, toFloat } from "../core/exact.js";
import { asValue, fact, metricLabel, PLAIN_LABELS } from "../core/facts.js";
import { matrixTable } from "../core/matrix-table.js";
import { mapValues } from "../core/metrics.js";
import { registry } from "../core/registry.js";
import { testShares } from "../core/test-shares.js";
import chartStyles from "../ui/chart.css";
import { chartPicture } from "../ui/chart-picture.js";
import { button, field, html, select, set, setText } from "../ui/dom.js";
import rateStyles from "../ui/rate-field.css";
import { rateField, roundPrevalence } from "../ui/rate-field.js";
import { View } from "../ui/view.js";
import { complement, ratesOf } from "./model/rates.js";
import { chances, outcome, valueIn, wholePeople } from "./model/testing.js";
import { nomogram } from "./nomogram.js";
import { population } from "./population.js";
import { prevalenceCurves } from "./prevalence-curves.js";
import styles from "./styles.css";
import { wording } from "./wording.js";

/** @typedef {typeof import("./manifest.js").default} Manifest */

const FIRST_RATES = ["recall", "specificity", "alpha", "prevalence"];
const SECOND_RATES = ["second-recall", "second-specificity", "second-alpha"];
/** @type {Record<string, string[]>} */
const RATES_LEFT_OUT = {
  patients: ["alpha", "second-alpha"],
  hypotheses: ["specificity", "second-specificity"],
};
/** The values beside the picture. One that belongs to a view or a subject is shown only with it. */
const READINGS = [
  { id: "precision" },
  { id: "npv", subject: "patients" },
  { id: "fdr", subject: "hypotheses" },
  { id: "prevalence_threshold", view: "curves" },
  { id: "lr_positive", view: "nomogram" },
  { id: "lr_negative", view: "nomogram" },
].filter(({ id }) => id in registry.metrics);

/** @extends {View<Manifest>} */
export class PrevalenceView extends View {
  static styles = [chartStyles, rateStyles, styles];

  words = wording(this.say);
  #rates = Object.fromEntries(
    [...FIRST_RATES, ...SECOND_RATES].map((name) => [
      name,
      rateField(this.widget, () => this.words.spoken(`rate.${name}`), name),
    ]),
  );
  #pictures = {
    people: population(this.say, this.words),
    curves: prevalenceCurves(this.say, (rate) => this.widget.edit({ prevalence: roundPrevalence(rate) })),
    nomogram: nomogram(this.say, this.words.about),
  };
  #tabs = Object.keys(this.#pictures).map((view) =>
    this.words.label(
      button("", () => this.widget.edit({ view }), { value: view }),
      `view.${view}`,
    ),
  );
  #linear = html("input", { type: "checkbox", name: "linear" });
  #linearField = field(this.say("prevalence.linear"), this.#linear);
  #readings = READINGS.map(({ id, view, subject }) => {
    const value = html("b", { "data-metric": id });
    return {
      id,
      view,
      subject,
      value,
      node: html("p", { class: "reading" }, this.say(metricLabel(id)), " ", value),
    };
  });
  #firstOutcome = html("p", { class: "callout", role: "status" });
  #secondOutcome = html("p", { class: "result callout", role: "status" });
  #secondTest = html("div", { class: "split" });
  #rounding = this.words.label(html("p", { class: "hint" }), "rounded");
  #drawing = this.#pictures.people.node;
  /** @type {import("../core/facts.js").Text[][][]} */
  #tables = [];
  /** @type {(ReturnType<typeof wholePeople> & { precision: import("../core/exact.js").Exact, subject: string }) | undefined} */
  shown;

  build() {
    const { say, words } = this;
    /** @param {string[]} names */
    const fields = (names) => names.map((name) => this.#rates[name].node);
    const when = select({ name: "second" }, [
      ["", say("ui.none")],
      ["positive", say("prevalence.second.when.positive")],
      ["negative", say("prevalence.second.when.negative")],
    ]);
    this.#secondTest.append(
      html("div", {}, ...fields(SECOND_RATES)),
      html("div", {}, this.#secondOutcome, words.label(html("p", { class: "hint" }), "second.assumption")),
    );
    return [
      html(
        "div",
        { class: "split" },
        html(
          "div",
          {},
          ...fields(FIRST_RATES),
          html(
            "div",
            { class: "result readings" },
            this.#firstOutcome,
            ...this.#readings.map(({ node }) => node),
          ),
        ),
        html(
          "div",
          { class: "result" },
          html("div", { class: "toolbar" }, ...this.#tabs, this.#linearField),
          html(
            "div",
            { class: "picture" },
            ...Object.values(this.#pictures).map(({ node }) => node),
            this.#rounding,
          ),
        ),
      ),
      html("label", { class: "field" }, words.label(html("span"), "second.label"), when),
      this.#secondTest,
    ];
  }

  /** @param {import("../core/attributes.js").Settings<Manifest>} settings */
  update(settings) {
    const { subject, view, linear = false, second } = settings;
    const { state } = this.widget;
    const { test, retest, prevalence } = ratesOf(settings, (name) => name in state);
    const { recall, specificity } = test;
    const { about } = this.words;
    this.words.choose(subject);
    const shares = testShares(exact, test, prevalence);
    const results = mapValues(registry.metrics, (_, id) => valueIn(id, shares));
    const steps = [chances(shares)];
    if (second) {
      const [positives, negatives] = second === "positive" ? [shares.tp, shares.fp] : [shares.fn, shares.tn];
      const retested = testShares(exact, retest, positives, negatives);
      steps.push(chances(retested));
      for (const id of ["precision", "npv"]) results[`second_${id}`] = valueIn(id, retested);
    }
    const values = mapValues(results, toFloat);
    const { counts, isRounded } = wholePeople(test, prevalence);
    this.shown = { counts, isRounded, precision: results.precision, subject };

    const rates = this.#showRates(subject, {
      ...test,
      alpha: complement(specificity),
      prevalence,
      "second-recall": retest.recall,
      "second-specificity": retest.specificity,
      "second-alpha": complement(retest.specificity),
    });
    this.widget.fill({ second });
    this.#showPicture(view, subject);
    if (view === "people") this.#pictures.people.show(counts);
    else if (view === "nomogram") this.#pictures.nomogram.show(steps);
    else {
      const threshold = values.prevalence_threshold ?? Number.NaN;
      const floats = { recall: toFloat(recall), specificity: toFloat(specificity) };
      this.#pictures.curves.show(
        floats,
        toFloat(prevalence),
        threshold,
        linear,
        this.words.spoken("rate.prevalence"),
      );
    }
    this.#linear.checked = linear;
    this.#rounding.hidden = !isRounded || view !== "people";
    this.#secondTest.hidden = !second;
    const secondOutcome = second && outcome(steps[1], "second", about);
    const firstOutcome = outcome(steps[0], "first", about);
    setText(this.#firstOutcome, this.say.text(firstOutcome));
    setText(this.#secondOutcome, this.say.text(secondOutcome));
    for (const { id, value } of this.#readings) setText(value, this.say(asValue(id, results[id])));

    const people = matrixTable(counts, PLAIN_LABELS, this.say.dialect);
    people[0][0] = about(isRounded ? "heading.rounded" : "heading.whole");
    const measures = [
      [fact("ui.table.measure"), fact("ui.table.value")],
      ...rates(FIRST_RATES),
      ...READINGS.filter((reading) => (reading.subject ?? subject) === subject).map(({ id }) => [
        metricLabel(id),
        asValue(id, results[id]),
      ]),
    ];
    const notes = [[fact("prevalence.table.notes")], [firstOutcome]];
    if (second) {
      measures.push(...rates(SECOND_RATES));
      notes.push([
        fact("ui.named", { name: fact(`prevalence.table.after.${second}`), value: secondOutcome }),
      ]);
    }
    this.#tables = [measures, people, notes];
    return values;
  }

  tables() {
    return this.#tables;
  }

  picture() {
    return chartPicture(`${this.#drawing.ariaLabel}`, [[this.#drawing]]);
  }

  /**
   * @param {string} subject
   * @param {Record<string, import("../core/exact.js").Exact>} rates
   * @returns {(names: string[]) => import("../core/facts.js").Text[][]} The rows of those that are on show.
   */
  #showRates(subject, rates) {
    const rows = mapValues(rates, (rate, name) => {
      const { node, show } = this.#rates[name];
      set(node, { hidden: RATES_LEFT_OUT[subject].includes(name) });
      return node.hidden ? [] : [[this.words.about(`rate.${name}`), show(rate)]];
    });
    return (names) => names.flatMap((name) => rows[name]);
  }

  /**
   * @param {string} chosen
   * @param {string} chosenSubject
   */
  #showPicture(chosen, chosenSubject) {
    for (const [name, { node }] of Object.entries(this.#pictures)) {
      set(node, { hidden: name !== chosen });
      if (name === chosen) this.#drawing = node;
    }
    for (const tab of this.#tabs) set(tab, { "aria-pressed": `${tab.value === chosen}` });
    for (const { node, view = chosen, subject = chosenSubject } of this.#readings)
      set(node, { hidden: view !== chosen || subject !== chosenSubject });
    this.#linearField.hidden = chosen !== "curves";
  }
}
