// One analysis on screen, and all that can be taken away from it.
import { counted } from "../../core/display.js";
import { pairTable, scoreTable, scoreValues, thresholdsCsv } from "../../core/lab/findings.js";
import { button, field, html, select } from "../../dom.js";
import { download } from "../../share/download.js";
import { report, scorePicture } from "./report.js";
import { scorePanel } from "./score-panel.js";
import { labelView, thresholdView } from "./view.js";

const EDITED = "The counts were edited, and are not those of your table. ";

/**
 * @param {import("../../core/lab/analysis.js").Analysis} analysis With predicted labels, scores or both.
 * @param {object} lab
 * @param {string} lab.source The file's name.
 * @param {string[]} lab.facts What was chosen, skipped and assumed, for the report.
 * @param {(column: import("../../core/lab/column.js").Column) => void} lab.reverse
 * @param {(work: (pause: import("../../core/lab/table.js").Pause) => Promise<void>) => Promise<unknown>} lab.run
 * @param {() => void} lab.changed
 */
export function results(analysis, { source, facts, reverse, run, changed }) {
  const { scores, pairs, labels = [] } = analysis;
  /** What can be explored: the predicted labels, as no score, and each score. */
  const subjects = [...(analysis.counts || analysis.matrix ? [undefined] : []), ...scores];
  /** Each view is made when it is first shown, and then keeps the reader's threshold.
   * @type {import("./view.js").View[]} */
  const views = [];
  const switcher = select(
    { onchange: open },
    subjects.map((score) => ["", score ? `Thresholds of ${score.name}` : "Predicted labels"]),
  );
  const score = () => subjects[switcher.selectedIndex] ?? scores[0];
  function view() {
    const subject = subjects[switcher.selectedIndex];
    views[switcher.selectedIndex] ??= subject ? thresholdView(subject, labels) : labelView(analysis);
    return views[switcher.selectedIndex];
  }
  function open() {
    stage.replaceChildren(view().node);
    changed();
  }

  function saveReport() {
    const matrices = views
      .filter(({ node }) => Object.keys(node.values).length)
      .map((each) => ({
        title: each.title(),
        // A matrix of many classes is clearer in print as a table.
        picture: analysis.matrix ? undefined : each.picture(),
        tables: each.tables(),
      }));
    const all = [`${counted(analysis.used, "case")}.`, ...facts];
    if (views.some((each) => each.isEdited())) all.push(EDITED);
    download(
      "fourfold-report.html",
      report(node, { title: `Report on ${source}`, facts: all, analysis, matrices }),
    );
  }
  /** The progress bar may be off the screen from here. */
  const saving = html("span", { role: "status", class: "hint" });
  async function saveThresholds() {
    saving.textContent = "Saving…";
    await run(async (pause) =>
      download("fourfold-thresholds.csv", ...(await thresholdsCsv(score().sweep, pause))),
    );
    saving.textContent = "";
  }

  const stage = html("div", {
    class: "view",
    "onfourfold-change"(event) {
      // The lab sends its own event, with all its values.
      event.stopPropagation();
      edited.hidden = !view().isEdited();
      changed();
    },
  });
  const edited = html(
    "p",
    { class: "callout", hidden: true },
    EDITED,
    button("Restore them", () => view().node.reset()),
  );
  const { summary, details } = scorePanel(analysis, reverse);
  const node = html(
    "div",
    {},
    ...summary,
    subjects.length > 1 && html("div", { class: "toolbar" }, field("Explore", switcher)),
    edited,
    stage,
    ...details,
    html(
      "div",
      { class: "toolbar" },
      button("Save a report", saveReport),
      scores.length > 0 && button("Save the thresholds as CSV", saveThresholds),
      saving,
    ),
  );
  stage.append(view().node);

  return {
    node,
    view,
    values() {
      const { values } = view().node;
      return { ...values, ...(score() && Object.keys(values).length > 0 && scoreValues(score())) };
    },
    intervals: () => ({
      ...view().intervals(),
      ...(score()?.interval && { roc_auc: score().interval?.slice() }),
    }),
    tables: () => [
      ...(scores.length ? [scoreTable(scores)] : []),
      ...(pairs.length ? [pairTable(pairs)] : []),
      ...view().node.tables(),
    ],
    picture: () => (subjects[switcher.selectedIndex] ? scorePicture(scores) : view().picture()),
  };
}
