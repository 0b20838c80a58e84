// The rows that can be used under a choice of columns, and their classes.
import { grouped } from "../display.js";
import { InputError } from "../input-error.js";
import { MAX_CLASSES } from "../multiclass.js";
import { isMissing, labelKey, tidyLabel } from "./cells.js";
import { MAX_TEXTS } from "./column.js";
import { areYesOrNo, meansNegative, meansPositive } from "./names.js";
import { leaveOut, together } from "./table.js";

/** @typedef {import("./column.js").Column} Column */

/** In place of a class, for a row or a text that has none. */
export const NO_CLASS = 255;

/** @param {Column} column */
export const quoted = ({ name }) => `“${name}”`;

/**
 * The labels of a column of classes, as keys. Among 0 and 1 or true and false, any other word is unreadable.
 * @param {Column} column
 */
function classKeys(column) {
  const keys = column.keys();
  if (!keys.length && !column.hasManyTexts) throw new InputError(`Column ${quoted(column)} has no values.`);
  if (column.hasManyTexts || keys.length > MAX_CLASSES) {
    const count = column.hasManyTexts ? `over ${grouped(MAX_TEXTS)}` : keys.length;
    throw new InputError(
      `Column ${quoted(column)} has ${count} different values, so it looks like a score or an id. A column of classes may have up to ${MAX_CLASSES}.`,
    );
  }
  const readable = keys.filter((key) => /^-?[\d.,]+$/.test(key) || areYesOrNo([key]));
  const isCoded = ["0 1", "false true"].some((pair) => pair.split(" ").every((key) => keys.includes(key)));
  return isCoded && areYesOrNo(readable) ? readable : keys;
}

/**
 * One numbering of the labels in the truth and the prediction.
 * @param {Column[]} columns
 */
function numberClasses(columns) {
  const keys = columns.map(classKeys);
  const isYesOrNo = areYesOrNo(keys.flat());
  /** Where all labels are yes or no in some spelling, True and 1 are one class.
   * @param {string} label */
  const keyOf = (label) => {
    const key = labelKey(label);
    return !isYesOrNo ? key : meansPositive(key) ? "1" : meansNegative(key) ? "0" : key;
  };
  const all = [...new Set(keys.flat().map(keyOf))].sort(new Intl.Collator("en", { numeric: true }).compare);
  // 1 and 2 against 0 and 1 are two codings of two classes, though they have a label in common.
  const isRecoded = keys.every((each) => each.length === 2) && all.every((key) => /^-?\d$/.test(key));
  if (keys[1] && all.length > 2 && (isRecoded || !keys[1].some((key) => keys[0].includes(key)))) {
    const [truth, predicted] = columns.map(
      (column, i) => `${quoted(column)} (${keys[i].slice(0, 3).join(", ")})`,
    );
    throw new InputError(`Columns ${truth} and ${predicted} do not match. Write the classes alike in both.`);
  }
  if (all.length > MAX_CLASSES) throw new InputError(`There may be up to ${MAX_CLASSES} classes in all.`);
  /** @type {string[]} */
  const labels = [];
  const classOfCode = columns.map(({ texts }, i) =>
    Uint8Array.from(texts, (text) => {
      if (!keys[i].includes(labelKey(text))) return NO_CLASS;
      const place = all.indexOf(keyOf(text));
      labels[place] ??= tidyLabel(text);
      return place;
    }),
  );
  /** @param {string} label */
  const find = (label) => all.indexOf(keyOf(label));
  return { labels, classOfCode, find };
}

/**
 * A row is used only if every chosen column can be read in it, so that all results describe the same cases.
 * @param {import("./table.js").Table} table
 * @param {{ truth: Column, predicted: Column | null, scores: Column[] }} choice
 */
export function gatherCases(table, { truth, predicted, scores }) {
  const classColumns = predicted ? [truth, predicted] : [truth];
  if ([predicted, ...scores].includes(truth)) {
    throw new InputError(`Column ${quoted(truth)} cannot be both the truth and a prediction.`);
  }
  const { labels, classOfCode, find } = numberClasses(classColumns);
  for (const column of scores) {
    if (!column.isNumeric)
      throw new InputError(`Column ${quoted(column)} does not hold numbers, so it is no score.`);
    if (column.mixesScales) throw new InputError(`In column ${quoted(column)}, only some values have a %.`);
    if (column.doubt) {
      throw new InputError(
        `In column ${quoted(column)}, ${column.doubt} could be a decimal or have a thousands mark. Save the file with commas between cells, decimal points and no thousands marks.`,
      );
    }
  }
  const numbers = scores.map((column) => column.numbers());
  const classes = new Uint8Array(table.length).fill(NO_CLASS);
  const matrix = labels.map(() => labels.map(() => 0));
  /** @type {import("./table.js").LeftOut} */
  const unread = { count: 0, first: [] };

  /** @param {number} row */
  function skip(row) {
    leaveOut(unread, table.lines[row], () => {
      const column =
        classColumns.find(({ codes }, i) => classOfCode[i][codes[row]] === NO_CLASS) ??
        scores[numbers.findIndex((values) => Number.isNaN(values[row]))];
      const text = column.texts[column.codes[row]];
      if (text === undefined) return `no number in ${quoted(column)}`;
      return `${isMissing(text) ? "no value" : `unreadable “${text.trim().slice(0, 20)}”`} in ${quoted(column)}`;
    });
  }
  for (let row = 0; row < table.length; row++) {
    const actual = classOfCode[0][truth.codes[row]];
    const called = predicted ? classOfCode[1][predicted.codes[row]] : actual;
    let isWhole = actual !== NO_CLASS && called !== NO_CLASS;
    for (let i = 0; i < numbers.length; i++) isWhole &&= !Number.isNaN(numbers[i][row]);
    if (isWhole) {
      classes[row] = actual;
      matrix[actual][called]++;
    } else skip(row);
  }
  const used = table.length - unread.count;
  if (!used) throw new InputError(`No row can be used: line ${unread.first[0].join(" has ")}, and so on.`);

  // A label that stands only in rows that were left out, such as a footer, is no class.
  const present = [...labels.keys()].filter((k) => matrix[k].some(Boolean) || matrix.some((row) => row[k]));
  return { labels, find, present, matrix, classes, numbers, used, leftOut: together(table.leftOut, unread) };
}
