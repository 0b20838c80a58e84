// Tables as LaTeX that needs no package, and fits the page of a plain article under any engine.
import { sumOf } from "../../core/folds.js";
import { letterSetUp, toTex } from "./latex-text.js";

/** @typedef {import("./tables.js").Table} Table */

// Lengths are in ems. The line and the page are those of an article in 12 point, which has least room.
const LINE = 32.5;
const PAGE_LINES = 36;
const GAP = 1.2;
const LONGEST_WORD = 9;
/** Text is not squeezed narrower than this to make room for more columns. */
const COMFORT = 6;

/** Letters by their width in Computer Modern, rounded up.
 * @type {[RegExp, number][]} */
const WIDTHS = [
  [/[ ,.:;fijl]/, 0.34],
  [/[()rst]/, 0.4],
  [/[\dacegoz]/, 0.5],
  [/[^mw\W\dA-Z]/, 0.56],
  [/[A-LN-VX-Zmw]/, 0.84],
];

/** @param {string} text */
const widthOf = (text) =>
  sumOf([...text].map((mark) => WIDTHS.find(([marks]) => marks.test(mark))?.[1] ?? 1.03));

/**
 * The pieces of a cell that stay on one line. A word too long for any column is cut, unless it is a number.
 * @param {string} cell
 */
const wordsOf = (cell) =>
  cell
    .split(/\s+/)
    .map((word) =>
      widthOf(word) > LONGEST_WORD && !/^[-−\d.,e+]+$/.test(word) ? (word.match(/.{1,6}/gsu) ?? []) : [word],
    );

/**
 * Items in runs, each as long as `fits` allows and never empty.
 * @template T
 * @param {T[]} items
 * @param {(run: T[]) => boolean} fits
 */
function runsOf(items, fits) {
  /** @type {T[][]} */
  const runs = [[]];
  for (const item of items) {
    const last = runs[runs.length - 1];
    if (!last.length || fits([...last, item])) last.push(item);
    else runs.push([item]);
  }
  return runs;
}

/**
 * @param {string} cell
 * @param {number} width
 * @param {boolean} isLeft
 */
function cellTex(cell, width, isLeft) {
  if (widthOf(cell) <= width) return toTex(cell);
  const text = wordsOf(cell).map((pieces) => pieces.map(toTex).join("\\allowbreak{}"));
  return `\\parbox[t]{${width.toFixed(2)}em}{\\ragged${isLeft ? "right" : "left"} ${text.join(" ")}\\strut}`;
}

/**
 * One table as several, if it is too wide or too long. Each repeats the first row and the first column.
 * @param {Table} table
 */
function tabulars(table) {
  const [first, ...others] = table[0].map((_, j) => {
    const cells = table.map((row) => row[j]);
    const whole = Math.max(...cells.map(widthOf));
    const isLeft = !j || cells.slice(1).some((cell) => widthOf(cell) > 2 * COMFORT);
    const words = cells.flatMap(wordsOf).flat().map(widthOf);
    return { cells, whole, isLeft, least: Math.max(isLeft ? Math.min(whole, COMFORT) : 0, ...words) };
  });
  /** @param {(typeof first)[]} columns */
  const spare = (columns) => LINE - sumOf(columns.map(({ least }) => least + GAP));

  return runsOf(others, (run) => spare([first, ...run]) >= 0).flatMap((run) => {
    const columns = [first, ...run];
    const share = spare(columns) / sumOf(columns.map(({ whole, least }) => whole - least));
    const widths = columns.map(({ whole, least }) => (share < 1 ? least + share * (whole - least) : whole));
    const [header, ...rows] = table.map((_, i) => ({
      tex: `${columns.map(({ cells, isLeft }, j) => cellTex(cells[i], widths[j], isLeft)).join(" & ")} \\\\\n`,
      lines: Math.max(
        1,
        ...columns.map(
          ({ cells }, j) =>
            runsOf(wordsOf(cells[i]).flat(), (line) => widthOf(line.join(" ")) <= widths[j]).length,
        ),
      ),
    }));
    const alignment = columns.map(({ isLeft }) => (isLeft ? "l" : "r")).join("");
    return runsOf(rows, (page) => sumOf([header, ...page].map(({ lines }) => lines)) <= PAGE_LINES).map(
      (page) =>
        `\\noindent\\begin{tabular}{${alignment}}\n${header.tex}\\hline\n${page.map(({ tex }) => tex).join("")}\\end{tabular}\n`,
    );
  });
}

/**
 * @param {Table[]} tables
 * @param {string} noteOnLetters A comment, for when there are letters that pdfLaTeX may lack.
 */
export function toLatex(tables, noteOnLetters) {
  const body = tables.flatMap(tabulars).join("\n\\bigskip\n");
  return letterSetUp(body, noteOnLetters) + body;
}
