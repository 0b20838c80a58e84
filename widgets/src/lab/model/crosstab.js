// A confusion matrix that is brought in place of its cases, as a table with a row for each of its cells.
import { fact } from "../../core/facts.js";
import { mistakeIn } from "../../core/input-error.js";
import { MAX_LENGTH, readMatrix } from "../../table/matrix.js";
import { readTable } from "../../table/table.js";
import { textPieces } from "../../table/text.js";

/** @typedef {import("../../core/question.js").Wishes} Wishes */

const COLUMNS = ["truth", "predicted", "count"];

/**
 * Nothing unless the same classes name its rows and its columns, or it is an array, since a few cases of 0 and 1
 * would pass for counts too.
 * @param {Blob} file
 * @param {Wishes} wishes
 */
async function matrixText(file, wishes) {
  const { truth, predicted, score } = wishes.options ?? {};
  if (file.size > MAX_LENGTH || wishes.decode || truth || predicted || score) return undefined;
  try {
    let text = "";
    for await (const piece of textPieces(file, wishes.encoding)) text += piece.text;
    const { sharesNames } = readMatrix(text, { truth: "rows", totals: "out", ...wishes });
    return sharesNames || /^\s*(array\()?\[\s*\[/.test(text) ? text : undefined;
  } catch (error) {
    mistakeIn(error);
    return undefined;
  }
}

/**
 * Nothing for a table of cases.
 * @param {Blob} file
 * @param {Wishes} wishes
 * @param {import("../../table/table.js").Outline} outline
 * @param {(text: import("../../core/facts.js").Fact) => string} say
 */
export async function readCrosstab(file, wishes, outline, say) {
  const text = await matrixText(file, wishes);
  if (!text) return undefined;
  const { labels = [], matrix, isTurned } = readMatrix(text, wishes, outline);
  const rows = [
    COLUMNS.map((role) => say(fact(`lab.role.${role}`))),
    ...matrix.flatMap((counts, i) => counts.map((count, j) => [labels[i], labels[j], `${count}`])),
  ];
  const lines = rows.map((cells) => `${cells.map((cell) => `"${cell.replaceAll('"', '""')}"`)}\n`);
  const format = { separator: ",", header: 1, totals: "keep" };
  return {
    table: await readTable(new Blob(lines), format, { menus: [], rows: [] }),
    roles: Object.fromEntries(COLUMNS.map((role, place) => [`role ${place}`, role])),
    truthSide: /** @type {"rows" | "columns"} */ (isTurned ? "columns" : "rows"),
  };
}
