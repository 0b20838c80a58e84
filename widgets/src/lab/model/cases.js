// The rows that can be used under a reading, with their classes, predictions and weights.
import { fact } from "../../core/facts.js";
import { InputError } from "../../core/input-error.js";
import { MAX_COUNT } from "../../core/numbers.js";
import { answersOf, Question } from "../../core/question.js";
import { inParts } from "../../core/work.js";
import { isMissing, labelKey } from "../../table/cells.js";
import { leaveOut, together } from "../../table/table.js";
import { columnsAs, roleWish } from "./roles.js";

/** @typedef {import("../../table/column.js").Column} Column */
/** @template T @typedef {import("../../core/work.js").Work<T>} Work */
/**
 * With a positive class, the classes are POSITIVE and NEGATIVE. Otherwise each is its place among them all.
 * @typedef {object} Cases
 * @property {Uint8Array} classes The truth of each row.
 * @property {Float64Array} [weights] How many cases each row is.
 * @property {{ name: import("../../core/facts.js").Text, place: number, calls: Uint8Array }[]} models
 * @property {number} scale What each weight was multiplied by.
 * @property {number} unused Rows that were left out here.
 * @property {Map<Column, Float64Array>} numbers
 * @property {import("../../table/table.js").LeftOut} leftOut
 */

export const [POSITIVE, NEGATIVE, UNCLEAR] = [0, 1, 2];
/** In place of a class, for a row or a text that has none. */
export const NO_CLASS = 255;
/** The codes that surveys use for no answer. */
const MISSING_CODE = /^(-9{2,}|9{3,})$/;

/** @param {Column} column */
const codeIn = ({ facts }) => [facts.least, facts.most].find((value) => MISSING_CODE.test(`${value}`));

/**
 * The power of ten that leaves the smallest weight three digits, so that rounding to whole numbers loses nothing.
 * @param {Float64Array} weights
 */
function scaleOf(weights) {
  const least = weights.reduce((found, weight) => (weight > 0 && weight < found ? weight : found), 100);
  return 10 ** Math.min(9, Math.ceil(2 - Math.log10(least)));
}

/**
 * @param {import("../../core/question.js").Wishes} wishes
 * @returns {import("../../core/question.js").Menu}
 */
export const fractionsMenu = (wishes) => ({
  label: fact("lab.fractions.menu"),
  name: "fractions",
  value: wishes.fractions,
  options: ["weigh", "round"].map((way) => [way, fact(`lab.fractions.${way}`)]),
});

/**
 * Refuse or ask about a column whose numbers could be misread.
 * @param {Column} column
 * @param {string} role
 * @param {import("../../core/question.js").Wishes} wishes
 */
function checkNumbers(column, role, wishes) {
  const { title, doubt, facts } = column;
  if (!column.isNumeric) throw new InputError("lab.wrong.notNumbers", { column: title });
  if (facts.hasPercents && facts.hasWholes) throw new InputError("lab.wrong.mixedScales", { column: title });
  if (doubt) {
    const [decimal, thousands] = doubt.includes(",") ? ",." : ".,";
    throw new Question("lab.ask.mark", { column: title, text: doubt }, [
      [fact("lab.answer.decimal"), { mark: decimal }],
      [fact("lab.answer.thousands"), { mark: thousands }],
    ]);
  }
  if (role === "count" && facts.hasFractions && !wishes.fractions) {
    throw new Question("lab.ask.fractions", { column: title }, [
      ...answersOf(fractionsMenu(wishes)),
      [fact("lab.answer.once"), { ...roleWish(column, "unused"), hasNoCount: true }],
    ]);
  }
  if (role !== "count" && codeIn(column) && !wishes[`code ${column.place}`]) {
    throw new Question("lab.ask.code", { column: title, code: `${codeIn(column)}` }, [
      [fact("lab.answer.yes"), { [`code ${column.place}`]: "out" }],
      [fact("lab.answer.no"), { [`code ${column.place}`]: "keep" }],
    ]);
  }
  if ((facts.under > facts.least || facts.over < facts.most) && !wishes[`beyond ${column.place}`]) {
    throw new Question(
      "lab.ask.beyond",
      { column: title },
      ["ends", "out"].map((way) => [fact(`lab.answer.beyond.${way}`), { [`beyond ${column.place}`]: way }]),
    );
  }
}

/**
 * For each row, the class whose probability is largest, or the first of those that tie.
 * @param {[k: number, shares: Float64Array][]} columns
 * @param {number} length
 * @returns {Work<Uint8Array>}
 */
function* likeliest(columns, length) {
  const calls = new Uint8Array(length);
  yield* inParts(length, (from, to) => {
    const most = new Float64Array(to - from).fill(-Infinity);
    for (const [k, shares] of columns) {
      for (let row = from; row < to; row++) {
        if (!(shares[row] > most[row - from])) continue;
        most[row - from] = shares[row];
        calls[row] = k;
      }
    }
  });
  return calls;
}

/**
 * A row is used only if every chosen column can be read in it, so that all results describe the same cases.
 * @param {import("../../table/table.js").Table} table
 * @param {import("./roles.js").Roles} roles
 * @param {import("./meanings.js").Meanings} meanings
 * @param {import("../../core/question.js").Wishes} wishes
 * @param {Column[]} numeric The columns of numbers that are in use.
 * @returns {Work<Cases>}
 */
export function* gatherCases(table, roles, meanings, wishes, numeric) {
  const { length } = table;
  const keys = [...meanings.classes.keys()];
  const [counter] = columnsAs(roles, "count");
  for (const column of numeric) checkNumbers(column, `${roles.get(column)}`, wishes);

  /** @type {Map<Column, Uint8Array>} */
  const labelled = new Map();
  for (const [column, known] of meanings.labels) {
    const byCode = Uint8Array.from(column.texts, (text) => {
      const key = labelKey(text);
      const classOf = {
        positive: POSITIVE,
        negative: NEGATIVE,
        unclear: UNCLEAR,
        own: Math.max(0, keys.indexOf(key)),
        out: NO_CLASS,
      };
      return classOf[known.get(key) ?? "out"];
    });
    const classes = new Uint8Array(length);
    labelled.set(column, classes);
    yield* inParts(length, (from, to) => {
      for (let row = from; row < to; row++) classes[row] = byCode[column.codes[row]];
    });
  }
  /** @type {Cases["numbers"]} */
  const numbers = new Map();
  for (const column of numeric) {
    numbers.set(column, column.numbers());
    yield;
  }

  /** Each column, and the test of whether a row lacks a value in it.
   * @type {[Column, (row: number) => boolean][]} */
  const checks = [];
  for (const [column, classes] of labelled) checks.push([column, (row) => classes[row] === NO_CLASS]);
  for (const [column, values] of numbers) {
    const code = wishes[`code ${column.place}`] === "out" && codeIn(column);
    if (code) checks.push([column, (row) => values[row] === code]);
    if (column === counter) checks.push([column, (row) => !(values[row] >= 0 && values[row] <= MAX_COUNT)]);
    else if (wishes[`beyond ${column.place}`] === "out")
      checks.push([column, (row) => !Number.isFinite(values[row])]);
    else checks.push([column, (row) => Number.isNaN(values[row])]);
  }
  /** @type {import("../../table/table.js").LeftOut} */
  const unread = { count: 0, first: [] };
  const [[, truth]] = labelled;
  const predictions = [...labelled].filter(([column]) => roles.get(column) === "predicted");
  const classes = truth.slice();
  const given = numbers.get(counter);
  const weights = given && new Float64Array(length);
  const scale = given && counter.facts.hasFractions && wishes.fractions === "weigh" ? scaleOf(given) : 1;
  if (given) checks.push([counter, (row) => given[row] > 0 && scale * given[row] < 0.5]);
  yield* inParts(length, (from, to) => {
    for (const [, lacks] of checks)
      for (let row = from; row < to; row++) if (lacks(row)) classes[row] = NO_CLASS;
    for (let row = from; row < to; row++) {
      if (classes[row] === NO_CLASS) leaveOut(unread, table.lines[row], () => reasonAt(row));
      else if (weights) {
        weights[row] = Math.round(scale * given[row]);
        if (!weights[row]) classes[row] = NO_CLASS;
      }
    }
  });

  /** @param {number} row */
  function reasonAt(row) {
    const [{ title: column, texts, codes, labels }] = checks.find(([, lacks]) => lacks(row)) ?? checks[0];
    const text = texts[codes[row]];
    if (text === undefined) return fact("lab.leftOut.noNumber", { column });
    if (isMissing(text)) return fact("lab.leftOut.noValue", { column });
    return fact("lab.leftOut.unreadable", { column, text: labels.get(labelKey(text))?.text.slice(0, 20) });
  }
  if (unread.count === length) {
    const [[line, reason]] = unread.first;
    throw new InputError("lab.wrong.noRows", { line: `${line}`, reason });
  }

  /** @type {Cases["models"]} */
  const models = predictions.map(([{ title, place }, calls]) => ({ name: title, place, calls }));
  if (!models.length && meanings.positive === null) {
    const shares = keys.flatMap((key, k) =>
      columnsAs(roles, `of ${key}`).map(
        (column) => /** @type {[number, Float64Array]} */ ([k, numbers.get(column)]),
      ),
    );
    models.push({ name: fact("lab.likeliest"), place: -1, calls: yield* likeliest(shares, length) });
  }
  return {
    classes,
    weights,
    scale,
    unused: unread.count,
    models,
    numbers,
    leftOut: together(table.leftOut, unread),
  };
}
