// The results as one HTML file, with no script and no link to anything else. It holds no rows.
import { calibrationTable, pairTable, scoreTable } from "../../core/lab/findings.js";
import { html } from "../../dom.js";
import { flatten, toSvg } from "../../share/picture.js";
import { withReferences } from "../../share/tables.js";
import { chartPicture } from "../chart.js";
import styles from "./report.css";
import { scoreChart, scoreKey } from "./score-charts.js";

/**
 * @param {string} name
 * @param {string} text
 */
const tag = (name, text) => `<${name}>${withReferences(text, /[&<>]/g)}</${name}>`;

/** @param {string[][]} rows */
function table(rows) {
  const [header, ...body] = rows.map(
    (row, i) => `<tr>${row.map((cell) => tag(i ? "td" : "th", cell)).join("")}</tr>`,
  );
  return `<table><thead>${header}</thead>${body.join("")}</table>`;
}

/** @param {import("../../core/lab/analysis.js").Score[]} scores */
export function scorePicture(scores) {
  const hasProbabilities = scores.some(({ calibration }) => calibration);
  return chartPicture("ROC, precision–recall and calibration curves", [
    [scoreChart("roc", scores), scoreChart("pr", scores)],
    [...(hasProbabilities ? [scoreChart("calibration", scores)] : []), scoreKey(scores)],
  ]);
}

/**
 * @param {Element} host Where drawings can stand for a moment to take on the lab's styles.
 * @param {object} content
 * @param {string} content.title
 * @param {string[]} content.facts
 * @param {import("../../core/lab/analysis.js").Analysis} content.analysis
 * @param {{ title: string, picture?: SVGSVGElement, tables: string[][][] }[]} content.matrices
 */
export function report(host, { title, facts, analysis: { scores, pairs }, matrices }) {
  /** Paper is white, whatever the screen is.
   * @param {SVGSVGElement} drawing */
  function printed(drawing) {
    const stage = html("div", { class: "stage light" }, drawing);
    host.append(stage);
    const flat = flatten(drawing, "white");
    stage.remove();
    return toSvg(flat);
  }
  const aboutScores = () => [
    tag("h2", "Scores"),
    table(scoreTable(scores)),
    pairs.length ? table(pairTable(pairs)) : "",
    printed(scorePicture(scores)),
    tag(
      "p",
      "Intervals of AUC and paired tests follow DeLong and others (1988). The p-values are two-sided, with no correction for making several comparisons.",
    ),
  ];
  return [
    '<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">',
    tag("title", title),
    `<style>${styles}</style><main>`,
    tag("h1", title),
    ...facts.map((fact) => tag("p", fact)),
    ...(scores.length ? aboutScores() : []),
    ...matrices.flatMap(({ title, picture, tables }) => [
      tag("h2", title),
      tag("p", "Rows are the truth and columns the prediction."),
      picture ? printed(picture) : "",
      ...tables.map(table),
    ]),
    ...(scores.some(({ calibration }) => calibration) ? [tag("h2", "Calibration")] : []),
    ...scores.filter(({ calibration }) => calibration).map((score) => table(calibrationTable(score))),
    "</main></html>",
  ].join("\n");
}
