import { oneOf, trueOrFalse } from "../core/attributes.js";
import { decimal } from "../core/display.js";
import { exact, isUndefined, toFloat } from "../core/exact.js";
import { matrixTable } from "../core/matrix-table.js";
import { mapValues } from "../core/metrics.js";
import {
  asChance,
  chances,
  parsePrevalence,
  parseRate,
  testShares,
  valueIn,
  wholePeople,
} from "../core/prevalence.js";
import { registry } from "../core/registry.js";
import { button, field, html, select, set, setText } from "../dom.js";
import chartStyles from "../ui/chart.css";
import { chartPicture } from "../ui/chart.js";
import { nomogram } from "../ui/prevalence/nomogram.js";
import { population } from "../ui/prevalence/population.js";
import { prevalenceCurves } from "../ui/prevalence/prevalence-curves.js";
import { rateField, roundPrevalence } from "../ui/prevalence/rate-field.js";
import { define, Widget } from "../ui/widget.js";
import styles from "./prevalence.css";

const VIEWS = { people: "People", curves: "Curves", nomogram: "Nomogram" };
const readers = {
  recall: parseRate,
  specificity: parseRate,
  prevalence: parsePrevalence,
  view: oneOf(/** @type {(keyof typeof VIEWS)[]} */ (Object.keys(VIEWS))),
  linear: trueOrFalse,
  second: oneOf(["positive", "negative"]),
  "second-recall": parseRate,
  "second-specificity": parseRate,
};
const RATES = {
  recall: "Recall (sensitivity)",
  specificity: "Specificity",
  prevalence: "Prevalence",
  "second-recall": "Second recall",
  "second-specificity": "Second specificity",
};
const SHOWN = Object.entries({
  people: ["precision", "npv"],
  curves: ["prevalence_threshold"],
  nomogram: ["lr_positive", "lr_negative"],
}).flatMap(([view, ids]) => ids.filter((id) => id in registry.metrics).map((id) => ({ view, id })));

/**
 * @param {import("../core/exact.js").Exact[]} steps From `chances`.
 * @param {string} which
 */
function outcome([before, ...after], which) {
  const [positive, negative] = after.map((chance) =>
    isUndefined(chance) ? "never happens" : `takes it to ${asChance(chance)}`,
  );
  if (isUndefined(before)) return "Nobody gets that first result.";
  return `The chance of the condition is ${asChance(before)}. A positive ${which} ${positive}; a negative one ${negative}.`;
}

/** @extends {Widget<typeof readers>} */
class Prevalence extends Widget {
  static readers = readers;
  static styles = [chartStyles, styles];

  #rates = mapValues(RATES, (label, name) => rateField(this, name, label));
  #views = {
    people: population(),
    curves: prevalenceCurves((rate) => this.edit({ prevalence: roundPrevalence(rate) })),
    nomogram: nomogram(),
  };
  #tabs = mapValues(VIEWS, (label, view) => button(label, () => this.edit({ view })));
  #linear = html("input", { type: "checkbox", name: "linear" });
  #linearField = field("Linear axis", this.#linear);
  #rows = SHOWN.map(({ id }) =>
    html("p", { class: "reading" }, registry.metrics[id].name, " ", html("b", { "data-metric": id })),
  );
  #sentences = [0, 1].map(() => html("p", { class: "result callout", role: "status" }));
  #second = html("div", { class: "split" });
  #rounding = html(
    "p",
    { class: "hint" },
    "The people are rounded to whole numbers. The values use the exact rates.",
  );
  #drawing = this.#views.people.node;
  /** @type {import("../share/tables.js").Table[]} */
  #tables = [];

  build() {
    const rates = Object.values(this.#rates).map(({ node }) => node);
    const when = select({ name: "second" }, [
      ["", "None"],
      ["positive", "After a positive"],
      ["negative", "After a negative"],
    ]);
    const assumption =
      "This assumes that the two tests err independently, both in people with the condition and in those without.";
    this.#second.append(
      html("div", {}, ...rates.splice(3)),
      html("div", {}, this.#sentences[1], html("p", { class: "hint" }, assumption)),
    );
    return [
      html(
        "div",
        { class: "split" },
        html("div", {}, ...rates, this.#sentences[0], html("div", { class: "result" }, ...this.#rows)),
        html(
          "div",
          { class: "result" },
          html("div", { class: "toolbar" }, ...Object.values(this.#tabs), this.#linearField),
          ...Object.values(this.#views).map(({ node }) => node),
          this.#rounding,
        ),
      ),
      field("Second test", when),
      this.#second,
    ];
  }

  /** @param {import("../ui/widget.js").Settings<typeof readers>} settings */
  update(settings) {
    const {
      recall = [9n, 10n],
      specificity = [9n, 10n],
      prevalence = [1n, 100n],
      view = "people",
      linear = false,
      second,
    } = settings;
    const test = { recall, specificity };
    const retest = {
      recall: settings["second-recall"] ?? recall,
      specificity: settings["second-specificity"] ?? specificity,
    };
    const given = [recall, specificity, prevalence, retest.recall, retest.specificity];
    const inputs = Object.entries(RATES).map(([name, label], i) => [label, this.#rates[name].show(given[i])]);
    this.fill({ second });

    const shares = testShares(exact, test, prevalence);
    const results = mapValues(registry.metrics, (_, id) => valueIn(id, shares));
    const steps = [chances(shares)];
    if (second) {
      const retested =
        second === "positive"
          ? testShares(exact, retest, shares.tp, shares.fp)
          : testShares(exact, retest, shares.fn, shares.tn);
      steps.push(chances(retested));
      for (const id of ["precision", "npv"]) results[`second_${id}`] = valueIn(id, retested);
    }
    const values = mapValues(results, toFloat);
    const { counts, isRounded } = wholePeople(test, prevalence);

    for (const [name, { node }] of Object.entries(this.#views)) {
      set(node, { hidden: name !== view });
      set(this.#tabs[name], { "aria-pressed": `${name === view}` });
    }
    if (view === "people") this.#views.people.show(counts);
    else if (view === "nomogram") this.#views.nomogram.show(steps.map((step) => step.map(toFloat)));
    else {
      const rates = { recall: toFloat(recall), specificity: toFloat(specificity) };
      this.#views.curves.show(rates, toFloat(prevalence), values.prevalence_threshold ?? Number.NaN, linear);
    }
    this.#drawing = this.#views[view].node;
    this.#linear.checked = linear;
    this.#linearField.hidden = view !== "curves";
    this.#rounding.hidden = !isRounded || view !== "people";
    this.#second.hidden = !second;
    for (const [i, step] of steps.entries())
      setText(this.#sentences[i], outcome(step, i ? "second result" : "result"));
    const readings = SHOWN.map(({ id, view: home }, i) => {
      const row = set(this.#rows[i], { hidden: home !== "people" && home !== view });
      setText(row.children[0], decimal(results[id]));
      return [registry.metrics[id].name, decimal(results[id])];
    });

    const retests = second ? [[`After a ${second} result`, this.#sentences[1].textContent]] : [];
    const people = matrixTable(counts, ["Positive", "Negative"]);
    people[0][0] = isRounded ? "People, rounded" : "People";
    this.#tables = [
      [
        ["Measure", "Value"],
        ...inputs.slice(0, 3),
        ...readings,
        ...(second ? inputs.slice(3) : []),
        ...retests,
      ],
      people,
    ];
    return values;
  }

  tables() {
    return this.#tables;
  }

  picture() {
    return chartPicture(`${this.#drawing.ariaLabel}`, [[this.#drawing]]);
  }
}

define("prevalence", Prevalence);
