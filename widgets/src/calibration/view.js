import { decimal, fact, metricShort, percent } from "../core/facts.js";
import { benefitOfTreatingAll, netBenefit, prevalenceOf } from "../core/net-benefit.js";
import chartStyles from "../ui/chart.css";
import { chartPicture } from "../ui/chart-picture.js";
import { field, html, set, setText, svg } from "../ui/dom.js";
import { percentField } from "../ui/percent-field.js";
import probabilityStyles from "../ui/probability-charts.css";
import { reliabilityChart } from "../ui/reliability-chart.js";
import { View } from "../ui/view.js";
import { decisionCurve } from "./decision-curve.js";
import { dial } from "./dial.js";
import { distorted, undistorted } from "./model/distortion.js";
import { honestPopulation } from "./model/population.js";
import { binTable, decisionTable, SCORES, scoreTable } from "./model/tables.js";
import { typedRate, verdict } from "./model/verdict.js";
import { scoreBoard } from "./score-board.js";
import styles from "./styles.css";

/** @typedef {typeof import("./manifest.js").default} Manifest */
/** @typedef {import("../core/attributes.js").Settings<Manifest>} Settings */
/** @typedef {import("./model/distortion.js").Model} Model */

const DIALS = /** @type {const} */ (["confidence", "odds"]);

/** @extends {View<Manifest>} */
export class CalibrationView extends View {
  static styles = [chartStyles, probabilityStyles, styles];

  /** The model on show, then the undistorted one. They are kept, so that a drag of the threshold reads no cases.
   * @type {Model[]} */
  #models = [];
  /** @type {import("./model/distortion.js").Original | undefined} */
  #original;
  /** @type {Settings | undefined} */
  #settings;
  #observedTitle = "";

  #dials = DIALS.map((name) => dial(this.widget, name));
  #reliability = reliabilityChart(this.say, { label: "", height: 300, looks: ["accent"] });
  #scores = scoreBoard(this.say);
  #decision = decisionCurve(this.say, (threshold) => this.widget.edit({ threshold }));
  #verdict = html("p", { class: "callout", role: "status" });
  #prevalence = field(
    this.say(metricShort("prevalence", fact("ui.prevalence"))),
    percentField(this.say, html("input", { name: "prevalence" })),
  );

  build() {
    const threshold = field(
      this.say("ui.decision.threshold"),
      percentField(this.say, html("input", { name: "threshold" })),
    );
    return [
      html("div", { class: "split" }, ...this.#dials.map(({ node }) => node)),
      html(
        "div",
        { class: "split" },
        html("div", {}, html("div", { class: "result diagram" }, this.#reliability.node), this.#scores.node),
        html(
          "div",
          {},
          html("div", { class: "toolbar rates" }, this.#prevalence, threshold),
          html("div", { class: "result deciding" }, this.#decision.node, this.#verdict),
        ),
      ),
    ];
  }

  /** @param {Settings} settings */
  update(settings) {
    const { say, widget } = this;
    const { cases, prevalence, threshold, labels } = settings;
    const [model, original] = this.#modelsFor(settings);
    for (const [i, name] of DIALS.entries()) this.#dials[i].show(settings[name], !cases);
    widget.fill({ threshold: typedRate(threshold), prevalence: typedRate(prevalence) });
    this.#prevalence.hidden = cases !== undefined;

    this.#showReliability(model, labels?.[0].trim());
    this.#scores.show(this.#models);
    this.#decision.show(model.sweep, original.sweep, threshold);
    setText(this.#verdict, say(verdict(model.sweep, threshold)));

    const share = prevalenceOf(model.sweep);
    return {
      ...valuesOf(model, threshold, ""),
      ...valuesOf(original, threshold, "undistorted_"),
      net_benefit_all: benefitOfTreatingAll(share, threshold),
      prevalence: share,
    };
  }

  /** @param {Settings} settings */
  #modelsFor(settings) {
    const { cases, prevalence, confidence, odds } = settings;
    const last = this.#settings;
    const hasSameCases = last && (cases ?? prevalence) === (last.cases ?? last.prevalence);
    if (!hasSameCases || !this.#original) this.#original = undistorted(cases ?? honestPopulation(prevalence));
    if (!hasSameCases || DIALS.some((name) => settings[name] !== last[name]))
      this.#models = [distorted(this.#original, confidence, odds), this.#original];
    this.#settings = settings;
    return this.#models;
  }

  /**
   * @param {Model} model
   * @param {string | undefined} label The positive class.
   */
  #showReliability({ bins }, label) {
    const { say } = this;
    this.#observedTitle = label ? say("calibration.observed", { label }) : say("ui.probability.observed");
    this.#reliability.retitle(this.#observedTitle);
    this.#reliability.show([bins]);
    const ends = [bins[0], bins[bins.length - 1]].map(({ predicted, observed }) =>
      fact("calibration.reliability.bin", { predicted: percent(predicted), observed: percent(observed) }),
    );
    set(this.#reliability.node, {
      "aria-label": say("calibration.reliability.label", { ends: ends.slice(0, bins.length) }),
    });
  }

  tables() {
    if (!this.#settings) return [];
    return [
      scoreTable(this.#models, this.#settings),
      binTable(this.#models[0], this.#observedTitle),
      decisionTable(this.#models, this.#settings.threshold, this.#decision.end()),
    ];
  }

  picture() {
    const [model] = this.#models;
    const caption = SCORES.map(({ name, of }) =>
      this.say("ui.named", { name: fact(name), value: decimal(of(model)) }),
    ).join(" · ");
    const text = svg("text", { x: 280, y: 14, "text-anchor": "middle", "font-size": 14 }, caption);
    const settings = Object.entries(this.widget.state)
      .filter(([name]) => name === "confidence" || name === "odds")
      .map(
        ([name, factor]) => `${this.say(`calibration.dial.${name}.name`)} × ${this.say.local(`${factor}`)}`,
      );
    const heading = svg(
      "text",
      { x: 280, y: 14, "text-anchor": "middle", "font-size": 14 },
      settings.join(" · "),
    );
    return chartPicture(caption, [
      ...(settings.length ? [[svg("svg", { viewBox: "0 0 560 18" }, heading)]] : []),
      [this.#reliability.node, this.#decision.node],
      [svg("svg", { viewBox: "0 0 560 18" }, text)],
    ]);
  }
}

/**
 * @param {Model} model
 * @param {number} threshold
 * @param {string} prefix
 */
const valuesOf = (model, threshold, prefix) => ({
  ...Object.fromEntries(SCORES.map(({ id, of }) => [prefix + id, of(model)])),
  [`${prefix}net_benefit`]: netBenefit(model.sweep, threshold),
});
