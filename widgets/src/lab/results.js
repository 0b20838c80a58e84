// One analysis on screen, and all that can be taken away from it.
import { boundsById } from "../core/intervals.js";
import { evaluate } from "../core/metrics.js";
import { registry } from "../core/registry.js";
import { thresholdText } from "../core/score-scale.js";
import { button, field, html, select, setText } from "../ui/dom.js";
import { download } from "../ui/share/download.js";
import { intervalsAt } from "./exhibits.js";
import { figureTable, scorePanel } from "./figures.js";
import { comparisonsInWords, splitInWords } from "./model/findings.js";
import { modelTables, scoreTables, scoreValues, thresholdsCsv, togetherTable } from "./model/tables.js";
import { scorePicture } from "./score-charts.js";
import { subjectsOf } from "./subjects.js";
import { turns } from "./turns.js";

/** @typedef {import("../ui/edits.js").State} State */
/** @typedef {import("./exhibits.js").Exhibit} Exhibit */
/** @typedef {import("./subjects.js").Subject} Subject */
/**
 * What the reader has done with the results, as plain data. It outlasts a change of reading.
 * @typedef {object} Exploring
 * @property {string} [open] The key of the subject on show.
 * @property {Record<string, State>} [states] Of each exhibit that has been opened.
 * @property {Record<string, { key: string, state: State }>} [splits] Of the groups that each subject last had.
 * @property {string} [named] The column whose values the reader lets a link hold, as the names of its groups.
 * @property {State} [terms] The costs and the need, which hold for every score.
 */

const TERMS = ["miss-cost", "alarm-cost", "need", "at-least"];

/**
 * @param {import("../ui/speaker.js").Say} say
 * @param {import("./model/analysis.js").Analysis} analysis With predicted labels, scores or both.
 * @param {object} lab
 * @param {(wishes: import("../core/question.js").Wishes) => void} lab.wish
 * @param {(exploring: Exploring) => void} lab.explored
 */
export function results(say, analysis, { wish, explored }) {
  const { scores, isSample } = analysis;
  const subjects = subjectsOf(say, analysis);
  /** @type {Set<Subject>} */
  const opened = new Set();
  /** @type {Exploring} */
  let exploring = {};
  let isRestoring = false;

  const switcher = select(
    { onchange: () => explored({ ...exploring, open: switcher.value }) },
    subjects.map(({ key, name }) => [key, say.text(name)]),
  );
  const subject = () => subjects[switcher.selectedIndex];
  const exhibit = () => subject().split?.exhibit() ?? subject().whole();
  const score = () => subject().score ?? scores[0];

  const stage = html("div", {
    class: isSample ? "view" : "view weighted",
    "onfourfold-change"(event) {
      // The lab sends its own event, with all its values.
      event.stopPropagation();
      if (!isRestoring) explored({ ...exploring, open: subject().key, ...changed() });
    },
  });
  const edited = html(
    "p",
    { class: "callout", hidden: true },
    `${say("lab.edited")} `,
    button(say("lab.restore"), () => exhibit().node.reset()),
  );

  /**
   * What the reader has just done to the exhibit on show. A score's whole and its groups share one threshold.
   * @returns {Exploring}
   */
  function changed() {
    const { key, score, split } = subject();
    const { node, cutOff } = exhibit();
    const { state } = node;
    const { [key]: _, ...splits } = exploring.splits ?? {};
    if (!split) {
      const terms = Object.fromEntries(Object.entries(state).filter(([name]) => TERMS.includes(name)));
      return {
        terms: score ? terms : exploring.terms,
        states: { ...exploring.states, [key]: state },
        splits,
      };
    }
    const threshold = cutOff?.();
    const moved = threshold !== undefined && {
      [key]: { ...exploring.states?.[key], threshold: thresholdText(threshold) },
    };
    return {
      states: { ...exploring.states, ...moved },
      splits: { ...splits, [key]: { key: split.key, state } },
    };
  }

  /**
   * @param {Exhibit} exhibit
   * @param {State} [state] By default, the one that it was made with.
   */
  function put(exhibit, state) {
    const { node } = exhibit;
    isRestoring = true;
    if (!state) node.reset();
    else if (Object.keys({ ...state, ...node.state }).some((name) => state[name] !== node.state[name]))
      node.resume({ state });
    isRestoring = false;
    return exhibit;
  }

  /** @param {Subject} subject */
  function restoredWhole({ key, score, whole }) {
    const own = Object.entries(exploring.states?.[key] ?? {}).filter(([name]) => !TERMS.includes(name));
    const state = { ...Object.fromEntries(own), ...(score && exploring.terms) };
    return put(whole(), score || own.length ? state : undefined);
  }

  /** @param {Subject} subject */
  function restored(subject) {
    const { key, score, split } = subject;
    opened.add(subject);
    if (!split) return restoredWhole(subject);
    const kept = exploring.splits?.[key];
    if (kept?.key === split.key) return put(split.exhibit(), kept.state);
    const threshold = score && restoredWhole(subject).cutOff?.();
    return put(split.exhibit(), threshold === undefined ? undefined : split.exhibit().stateAt?.(threshold));
  }

  /** The matrix of all the groups, while there are any on show. */
  function togetherTables() {
    const counts = subject().split && exhibit().counts();
    return counts ? [togetherTable(counts, say.dialect)] : [];
  }

  const saving = html("span", { role: "status", class: "hint" });
  async function saveThresholds() {
    setText(saving, say("lab.saving"));
    download("fourfold-thresholds.csv", ...(await thresholdsCsv(score().sweep, turns())));
    setText(saving, "");
  }

  const { summary, details } = scorePanel(say, analysis, wish);
  const verdict = say.text(comparisonsInWords(analysis.comparisons.filter(({ wins }) => wins)));
  const splitNote = say.text(splitInWords(analysis));
  const splitter = html("div", { class: "splitter" });
  const together = html("div");
  const { column, groups } = analysis.split ?? {};
  const naming = html("input", {
    type: "checkbox",
    onchange: () => explored({ ...exploring, named: naming.checked ? column : undefined }),
  });
  const node = html(
    "div",
    {},
    verdict && html("p", { class: "callout" }, verdict),
    ...modelTables(analysis).map((rows) => figureTable(say.table(rows))),
    ...summary,
    html(
      "div",
      { class: "toolbar" },
      subjects.length > 1 && field(say("lab.exhibit.menu"), switcher),
      splitter,
    ),
    splitNote && html("p", { class: analysis.split?.groups ? "hint" : "callout" }, splitNote),
    edited,
    stage,
    together,
    ...details,
    scores.length > 0 &&
      html("div", { class: "toolbar" }, button(say("lab.saveThresholds"), saveThresholds), saving),
    groups && html("div", { class: "toolbar" }, field(say("lab.split.shareNames"), naming)),
  );

  return {
    node,
    exhibit,
    shared: () => exhibit().shared(exploring.named === column),
    /** Takes the menu of columns to split by. */
    splitter,
    /** @returns {any} The groups widget, if it is on show. */
    grouped: () => subject().split?.exhibit().node,
    /** @param {Exploring} next */
    show(next) {
      exploring = next;
      naming.checked = exploring.named === column;
      switcher.selectedIndex = Math.max(
        0,
        subjects.findIndex(({ key }) => key === exploring.open),
      );
      const { node, isEdited } = restored(subject());
      if (stage.firstChild !== node) stage.replaceChildren(node);
      edited.hidden = !isEdited();
      together.replaceChildren(...togetherTables().map((rows) => figureTable(say.table(rows))));
    },
    /** The one on show, then every column of predicted labels and each score that has been opened. */
    reported: () => [
      exhibit(),
      ...subjects
        .filter(
          (each) =>
            each !== subject() &&
            (!each.score || exploring.states?.[each.key] || exploring.splits?.[each.key] || opened.has(each)),
        )
        .map(restored),
    ],
    values() {
      const { node, counts } = exhibit();
      const all = subject().split && counts();
      const values = all ? evaluate(all) : node.values;
      return { ...values, ...(score() && Object.keys(values).length > 0 && scoreValues(score())) };
    },
    intervals() {
      const { node, counts } = exhibit();
      const current = (subject().score || subject().split) && isSample && counts();
      const own = current
        ? boundsById(Object.keys(registry.metrics), intervalsAt(current).get)
        : Reflect.get(node, "intervals");
      return { ...own, ...(score()?.interval && { roc_auc: score().interval?.slice() }) };
    },
    tables: () => [
      ...modelTables(analysis),
      ...scoreTables(analysis),
      ...exhibit().node.tables(),
      ...togetherTables(),
    ],
    picture: () =>
      subject().score && !subject().split ? scorePicture(say, scores) : exhibit().node.picture(),
  };
}
