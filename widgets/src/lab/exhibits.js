// The widget that shows the results, used through its public interface.
import { DEFAULT_LEVEL } from "../core/attributes.js";
import { byCell, CELLS } from "../core/counts.js";
import { fact, numeral } from "../core/facts.js";
import { intervalsOf } from "../core/intervals.js";
import { evaluate } from "../core/metrics.js";
import { readCount } from "../core/numbers.js";
import { thresholdText } from "../core/score-scale.js";
import { html } from "../ui/dom.js";

/** @typedef {import("../ui/widget.js").Widget<any>} Widget */
/** @typedef {import("../core/counts.js").Counts} Counts */
/** @typedef {import("../core/facts.js").Text} Text */
/** @typedef {import("../core/dialect.js").Dialect} Dialect */
/** What all exhibits of one analysis have in common.
 * @typedef {{ labels: string[], isSample: boolean, dialect: Dialect }} Setting */
/**
 * @typedef {object} Exhibit
 * @property {Widget} node
 * @property {() => Text} title
 * @property {() => Counts | undefined} counts Nothing for many classes.
 * @property {() => string[]} labels
 * @property {() => number | undefined} [cutOff] Its threshold, if it has just one.
 * @property {(threshold: number) => import("../ui/edits.js").State} [stateAt] Gives all its groups this threshold.
 * @property {() => Text} [why] Why its threshold is where it is.
 * @property {() => boolean} isEdited The reader has typed over the file's counts.
 * @property {(hasNames?: boolean) => Widget} shared A widget that holds the counts on show and nothing of the rows.
 *   Groups go by their letters, unless it is to have their names.
 * @property {boolean} [isSplit] It shows groups, and its counts are those of them all.
 */

/**
 * @param {Dialect} holderDialect
 * @param {string} kind
 * @param {import("../ui/dom.js").Attributes} attributes
 * @returns {any}
 */
export const widget = (holderDialect, kind, attributes = {}) =>
  Object.assign(html(/** @type {"div"} */ (`fourfold-${kind}`), attributes), { holderDialect });

/**
 * A widget that holds these counts and nothing of their rows.
 * @param {Counts} counts
 * @param {Setting} setting
 * @returns {Widget}
 */
const calculator = (counts, { labels, isSample, dialect }) =>
  widget(dialect, "calculator", { ...counts, labels: JSON.stringify(labels), intervals: !isSample && "off" });

/** @type {(score: Text, threshold: number) => Text} */
export const ruleInWords = (score, threshold) =>
  fact("lab.exhibit.rule", { score, threshold: numeral(thresholdText(threshold).replace(/^-/, "−")) });

/** @param {Counts} counts */
export const intervalsAt = (counts) => intervalsOf(counts, evaluate(counts), DEFAULT_LEVEL);

/**
 * @param {import("./model/analysis.js").Model} model
 * @param {Setting} setting
 * @returns {Exhibit}
 */
export function labelExhibit({ name, counts, matrix }, setting) {
  const { labels, dialect } = setting;
  const node = counts
    ? calculator(counts, setting)
    : widget(dialect, "multiclass", { labels: JSON.stringify(labels), matrix: JSON.stringify(matrix) });
  const given = node.state;
  return {
    node,
    title: () => fact("lab.exhibit.labels", { name }),
    counts: () => counts && byCell((cell) => readCount(node.state[cell])),
    labels: () => JSON.parse(node.state.labels),
    isEdited: () => [...CELLS, "matrix"].some((each) => node.state[each] !== given[each]),
    shared: () => node,
  };
}

/**
 * @param {import("./model/analysis.js").Score} score
 * @param {Setting} setting
 * @returns {Exhibit}
 */
export function thresholdExhibit({ name, sweep }, setting) {
  const { labels, dialect } = setting;
  const node = widget(dialect, "threshold");
  node.showSweep(sweep, labels);
  return {
    node,
    title: () => ruleInWords(name, node.cutOff),
    counts: () => node.counts,
    labels: () => labels,
    cutOff: () => node.cutOff,
    why: () => node.view.shown.why(),
    isEdited: () => false,
    shared: () => (node.counts ? calculator(node.counts, setting) : node),
  };
}
