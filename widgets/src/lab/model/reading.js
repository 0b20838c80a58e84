// From a file and the reader's wishes to its results, or as far as it gets before something must be asked.
import { fact } from "../../core/facts.js";
import { InputError, mistakeIn } from "../../core/input-error.js";
import { FORMAT, readTable } from "../../table/table.js";
import { analyse } from "./analysis.js";
import { readCrosstab } from "./crosstab.js";
import { proposeMeanings } from "./meanings.js";
import { proposeRoles } from "./proposal.js";
import { splitColumn } from "./split-column.js";

/** @typedef {import("../../core/question.js").Wishes} Wishes */
/** @typedef {import("../../table/table.js").Pause} Pause */
/**
 * @typedef {object} Reading
 * @property {Blob} file
 * @property {Wishes} wishes
 * @property {import("../../table/table.js").Outline} outline
 * @property {import("../../table/table.js").Table} [table]
 * @property {"rows" | "columns"} [truthSide] If the file is a confusion matrix, whose cells are the rows of `table`.
 * @property {import("./roles.js").Roles} roles
 * @property {import("./meanings.js").Meanings} meanings
 * @property {import("./analysis.js").Analysis} [analysis]
 * @property {InputError} [stop] A question, or what is wrong.
 */

/** The share of the progress bar that reading a file takes. */
const READING = 0.7;

/**
 * Columns are known by their places and labels by their texts, so some changes undo what was settled after them.
 * @param {Reading} reading
 * @param {Wishes} change
 */
export function changedWishes({ wishes, roles, table, analysis }, change) {
  const isRecut = ["encoding", "separator", "header"].some((name) => name in change);
  /** @param {string} role */
  const isTaken = (role) =>
    Object.entries(change).some(([name, value]) => name.startsWith("role ") && value === role);
  const replaced = [...roles].filter(([, role]) => /^(truth|count)$/.test(role) && isTaken(role));
  const hasNewTruth = replaced.some(([, role]) => role === "truth");
  const kept = Object.entries(wishes).filter(([name, value]) => {
    if (isRecut) return FORMAT.includes(name) || name === "options" || name === "group";
    if ("positive" in change && name.startsWith("means ")) return value === "out" || value === "own";
    return !(hasNewTruth && name === "positive");
  });
  // A column that loses its role to another takes that one's, so that truth and prediction can be swapped.
  const [newcomer] = [...roles].filter(([{ place }]) => change[`role ${place}`]);
  const handedOver = replaced.map(([{ place }]) => [
    `role ${place}`,
    newcomer?.[1] === "predicted" ? "predicted" : "unused",
  ]);
  // Nor may a column that was not in use step in, unasked, for one that the reader has put aside.
  const isPutAside = analysis && !hasNewTruth && isTaken("unused");
  const idle = (isPutAside ? (table?.columns ?? []) : [])
    .filter((column) => !roles.has(column))
    .map(({ place }) => [`role ${place}`, "unused"]);
  return { ...Object.fromEntries([...kept, ...idle, ...handedOver]), ...change };
}

/**
 * @param {import("../../table/column.js").Column[]} columns
 * @param {(text: import("../../core/facts.js").Fact) => string} say
 */
function giveTitles(columns, say) {
  const counts = new Map();
  for (const { name } of columns) counts.set(name, (counts.get(name) ?? 0) + 1);
  for (const column of columns) {
    const { name, place } = column;
    if (!name) column.title = say(fact("table.column", { number: place + 1 }));
    else if (counts.get(name) > 1) column.title = say(fact("lab.twin", { name, number: place + 1 }));
  }
}

/**
 * @param {Blob} file
 * @param {Wishes} wishes
 * @param {object} context
 * @param {(text: import("../../core/facts.js").Fact) => string} context.say
 * @param {Reading} [context.earlier] Of the same file. Its table serves again if the format is the same.
 * @param {Pause} [context.pause]
 * @returns {Promise<Reading>}
 */
export async function readCases(file, wishes, { say, earlier, pause = () => {} }) {
  const isRead =
    earlier?.table && !earlier.truthSide && FORMAT.every((name) => earlier.wishes[name] === wishes[name]);
  /** @type {Reading} */
  const reading = {
    file,
    wishes,
    outline: isRead ? earlier.outline : { menus: [], rows: [] },
    roles: new Map(),
    meanings: { classes: new Map(), labels: new Map() },
  };
  try {
    const crosstab = isRead ? undefined : await readCrosstab(file, wishes, reading.outline, say);
    reading.truthSide = crosstab?.truthSide;
    const table =
      (isRead && earlier.table) ||
      crosstab?.table ||
      (await readTable(file, wishes, reading.outline, (share) => pause(READING * share)));
    reading.table = table;
    // See ../given.js.
    if (!isRead) wishes.decode?.(table, reading.outline);
    giveTitles(table.columns, say);
    proposeRoles(table, { ...wishes, ...crosstab?.roles }, reading.roles);
    // A script's order of columns stands. Otherwise it is the table's, whichever was chosen first.
    if (!wishes.options?.score && !wishes.options?.predicted) {
      reading.roles = new Map([...reading.roles].sort(([a], [b]) => a.place - b.place));
    }
    proposeMeanings(reading.roles, wishes, reading.meanings);
    const by = await splitColumn(table, reading, (share) => pause(READING * share));
    const work = analyse(table, reading.roles, reading.meanings, wishes, by);
    // How many parts there will be is not known, so the bar nears its end ever more slowly.
    for (let parts = 0; !reading.analysis; parts++) {
      await pause(1 - (1 - READING) / (1 + (parts * 2e4) / table.length));
      reading.analysis = work.next().value;
    }
    reading.stop = reading.analysis.held;
  } catch (error) {
    // A browser throws these two for a file that it cannot reach, and for memory that it cannot have.
    const isBrowsers = error instanceof DOMException || error instanceof RangeError;
    reading.stop = isBrowsers ? new InputError("lab.unreadable", { cause: error.message }) : mistakeIn(error);
  }
  return reading;
}
