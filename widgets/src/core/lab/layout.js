// Finds the separator and the header from the top of a file.
import { InputError } from "../input-error.js";
import { isMissing, labelKey, readNumber } from "./cells.js";
import { meansNegative, meansPositive, roleOf, words } from "./names.js";
import { rowSplitter } from "./rows.js";

const SAMPLE_ROWS = 200;
const SAMPLE_LENGTH = 2 ** 17;
const HEADER_WITHIN = 30;

/** @param {string[]} cells */
const filled = (cells) => cells.filter((cell) => cell.trim()).length;

/**
 * The top of the file under one separator, with the commonest width and how many rows have it.
 * @param {string} text
 * @param {string} separator
 */
function trial(text, separator) {
  /** @type {string[][]} */
  const rows = [];
  rowSplitter(separator, (cells) => rows.length < SAMPLE_ROWS && rows.push(cells))(text, false);
  /** @type {number[]} */
  const tally = [];
  let width = 0;
  for (const cells of rows) {
    const row = cells.join();
    const hasOnlyDecimalCommas = separator === "," && /[;\t]/.test(row) && !/\D,|,\D/.test(row);
    if (filled(cells) < 2 || hasOnlyDecimalCommas) continue;
    tally[cells.length] = (tally[cells.length] ?? 0) + 1;
    if (tally[cells.length] >= (tally[width] ?? 0)) width = cells.length;
  }
  return { separator, rows, width, support: tally[width] ?? 0 };
}

/**
 * How much a row looks like column names, and not like a title or a case. At most 0 for a case.
 * @param {string[][]} rows
 * @param {number} place
 */
function likenessToHeader(rows, place) {
  let known = 0;
  let names = 0;
  let isCase = false;
  let hasFraction = false;
  for (const [column, cell] of rows[place].entries()) {
    if (isMissing(cell)) continue;
    const key = labelKey(cell);
    const number = readNumber(cell);
    const recurs = rows.some((row, i) => i !== place && row[column]?.trim() === cell.trim());
    const isValue = meansPositive(key) || meansNegative(key) || !Number.isNaN(number);
    if (!isValue && !recurs) names++;
    if (!isValue && !recurs && roleOf(cell) && words(cell).split(" ").length < 3) known++;
    isCase ||= recurs;
    hasFraction ||= Math.abs(number) % 1 > 0;
  }
  // Files that were joined end to end repeat their header.
  const isRepeated =
    rows[place].every((cell) => roleOf(cell)) && !rows[place].some((cell) => /^true$/i.test(cell));
  const isSetApart = !filled(rows[place + 1] ?? []);
  if ((isCase && !known) || (hasFraction && known < 2)) return Number(isRepeated);
  return names + known - (isSetApart ? 0.5 : 0);
}

/**
 * @param {string} text The first slice.
 * @returns {{ separator: string, names: string[], start: number, hasHeader: boolean }} `start` counts the
 *   rows that come before the first case.
 */
export function findLayout(text) {
  if (/^\s*(\[\s*[[{]|\{\s*"|<[!?a-z])/.test(text)) {
    throw new InputError("This looks like JSON or a web page. Save the table as CSV and open that.");
  }
  const { separator, rows, width } = ["\t", ";", ",", "|"]
    .map((each) => trial(text.slice(0, SAMPLE_LENGTH), each))
    .reduce((best, each) => (each.support > best.support ? each : best));
  if (!width) {
    throw new InputError(
      text.trim()
        ? "Only one column was found. Give the truth and a prediction, with a comma, semicolon or tab between them and any quotation marks closed."
        : "There is nothing to read: the table is empty.",
    );
  }
  const likeness = rows
    .slice(0, HEADER_WITHIN)
    .map((cells, i) => (cells.length >= width - 1 && filled(cells) > 1 ? likenessToHeader(rows, i) : 0));
  const best = Math.max(...likeness);
  if (best <= 0) {
    const start = rows.findIndex((cells) => filled(cells) > 1);
    return {
      separator,
      names: Array.from({ length: width }, (_, i) => `Column ${i + 1}`),
      start,
      hasHeader: false,
    };
  }
  const start = likeness.indexOf(best) + 1;
  const names = rows[start - 1].map((name) => name.trim());
  const cases = rows.slice(start).filter((cells) => cells.length === width);
  if (names.length < width && cases.some((cells) => cells[width - 1].trim())) {
    // R's write.table gives its row names no header cell.
    // Unquoted and before a comma, they could as well be the whole parts of decimals.
    const hasRowNames =
      new Set(cases.map(([first]) => first)).size === cases.length &&
      !(separator === "," && /\n\d+,\d/.test(text));
    if (!hasRowNames) {
      throw new InputError(
        `The header has ${names.length} cells but the rows have ${width}. Name every column, and if numbers have decimal commas, put semicolons between cells.`,
      );
    }
    names.unshift("");
  }
  return { separator, names, start, hasHeader: true };
}
