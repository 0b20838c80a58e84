// The groups widget, which stands in for a subject's own while the results are split.
import { byCell } from "../core/counts.js";
import { fact } from "../core/facts.js";
import { sumOf } from "../core/folds.js";
import { thresholdText } from "../core/score-scale.js";
import { ruleInWords, widget } from "./exhibits.js";

/** @typedef {import("../core/counts.js").Counts} Counts */
/** @typedef {import("./exhibits.js").Exhibit} Exhibit */
/**
 * What all subjects of one split have in common.
 * @typedef {import("./exhibits.js").Setting & { column: string, names: (string | null)[] }} Setting
 */

/**
 * @param {Setting} setting
 * @param {object[]} [counted] Each group's name and counts.
 */
const groupsWidget = ({ labels, isSample, dialect }, counted) =>
  widget(dialect, "groups", {
    groups: counted && JSON.stringify(counted),
    labels: JSON.stringify(labels),
    intervals: !isSample && "off",
  });

/**
 * A group's name is a value from the reader's table, and may be a person's. Without one, it goes by its letter.
 * @param {{ name: string | null }[]} groups
 */
const unnamed = (groups) => groups.map((group) => ({ ...group, name: group.name && "" }));

/**
 * @param {any} node
 * @param {Setting} setting
 * @param {() => import("../core/facts.js").Text} subject
 */
const common = (node, { column, labels }, subject) => ({
  node,
  isSplit: true,
  title: () => fact("lab.split.title", { subject: subject(), column }),
  labels: () => labels,
  counts() {
    /** @type {Counts[]} */
    const groups = node.counts;
    return groups.length ? byCell((cell) => sumOf(groups.map((counts) => counts[cell]))) : undefined;
  },
});

/**
 * @param {import("../core/facts.js").Text} name Of the model.
 * @param {Counts[]} counts Of each group.
 * @param {Setting} setting
 * @returns {Exhibit}
 */
export function countedGroups(name, counts, setting) {
  const node = groupsWidget(
    setting,
    counts.map((each, i) => ({ name: setting.names[i], ...each })),
  );
  const given = node.state.groups;
  return {
    ...common(node, setting, () => fact("lab.exhibit.labels", { name })),
    isEdited: () => node.state.groups !== given,
    shared(hasNames) {
      if (hasNames) return node;
      const groups = JSON.stringify(unnamed(JSON.parse(node.state.groups)));
      return widget(setting.dialect, "groups", { ...node.state, groups });
    },
  };
}

/**
 * @param {string} name Of the score.
 * @param {import("../core/sweep.js").Sweep[]} sweeps Of each group.
 * @param {Setting} setting
 * @returns {Exhibit}
 */
export function scoredGroups(name, sweeps, setting) {
  const node = groupsWidget(setting);
  const given = node.state;
  node.showSweeps(
    sweeps.map((sweep, i) => ({ name: setting.names[i], sweep })),
    setting.labels,
  );
  function cutOff() {
    const thresholds = new Set(node.thresholds);
    return thresholds.size === 1 ? [...thresholds][0] : undefined;
  }
  return {
    ...common(node, setting, () =>
      cutOff() === undefined ? fact("lab.split.ownThresholds", { score: name }) : ruleInWords(name, cutOff()),
    ),
    cutOff,
    stateAt: (threshold) => ({ ...given, threshold: thresholdText(threshold) }),
    isEdited: () => false,
    shared: (hasNames) => groupsWidget(setting, hasNames ? node.counts : unnamed(node.counts)),
  };
}
