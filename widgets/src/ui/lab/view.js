// The calculator, threshold or multiclass widget that shows the results, used through its public interface.
import { byCell, CELLS, parseCount } from "../../core/counts.js";
import { boundsById, DEFAULT_LEVEL, intervalsOf } from "../../core/intervals.js";
import { evaluate } from "../../core/metrics.js";
import { registry } from "../../core/registry.js";
import { thresholdText } from "../../core/score-scale.js";
import { html } from "../../dom.js";
import { matrixPicture, metricTable } from "../matrix-export.js";

/** @typedef {import("../widget.js").Widget<any>} Widget */

/**
 * @param {string} kind
 * @param {Record<string, string>} attributes
 * @returns {any}
 */
const widget = (kind, attributes = {}) => html(/** @type {"div"} */ (`fourfold-${kind}`), attributes);

/**
 * @param {import("../../core/counts.js").Counts} counts
 * @param {string[] | undefined} labels
 */
const calculator = (counts, labels) =>
  widget("calculator", { ...byCell((cell) => `${counts[cell]}`), labels: JSON.stringify(labels) });

const IDS = Object.keys(registry.metrics);

/**
 * @param {import("../../core/counts.js").Counts} counts
 */
const intervalsAt = (counts) => intervalsOf(counts, evaluate(counts), DEFAULT_LEVEL);

/** @param {import("../../core/counts.js").Counts} counts */
const everyMetric = (counts) => [metricTable(counts, IDS, 1, intervalsAt(counts))];

/**
 * @typedef {object} View
 * @property {Widget} node
 * @property {() => string} title
 * @property {() => Widget} counted A widget that holds this view's counts and nothing of its rows.
 * @property {() => Record<string, number[]>} intervals
 * @property {() => boolean} isEdited The reader has typed over the file's counts.
 * @property {() => SVGSVGElement} picture
 * @property {() => string[][][]} tables For the report: all that the picture of a 2×2 matrix does not show.
 */

/**
 * @param {import("../../core/lab/analysis.js").Analysis} analysis
 * @returns {View}
 */
export function labelView({ counts, labels, matrix, classes }) {
  const node = counts
    ? calculator(counts, labels)
    : widget("multiclass", { labels: JSON.stringify(classes), matrix: JSON.stringify(matrix) });
  const given = node.state;
  return {
    node,
    title: () => "Predicted labels",
    counted: () => node,
    intervals: () => node.intervals ?? {},
    isEdited: () => [...CELLS, "matrix"].some((name) => node.state[name] !== given[name]),
    picture: () => node.picture(),
    tables: () => (counts ? everyMetric(byCell((cell) => parseCount(node.state[cell]))) : node.tables()),
  };
}

/**
 * @param {import("../../core/lab/analysis.js").Score} score
 * @param {string[]} labels
 * @returns {View}
 */
export function thresholdView({ name, sweep }, labels) {
  const node = widget("threshold");
  node.showSweep(sweep, labels);
  return {
    node,
    title: () => `Positive when ${name} ≥ ${thresholdText(node.cutOff)}`.replace(/≥ -/, "≥ −"),
    counted: () => calculator(node.counts, labels),
    intervals: () => (node.counts ? boundsById(IDS, intervalsAt(node.counts).get) : {}),
    tables: () => everyMetric(node.counts),
    isEdited: () => false,
    picture: () => matrixPicture(node.counts, labels),
  };
}
