// What a question is. Each is written once, for the widget, the worksheets and the question bank alike.

import { fact } from "../../core/facts.js";
import { laidOut } from "../../core/layout.js";
import { matrixTable } from "../../core/matrix-table.js";

/** @typedef {import("../../core/counts.js").Counts} Counts */
/** @typedef {import("../../core/facts.js").Fact} Fact */
/** @typedef {import("../../core/facts.js").Text} Text */

/**
 * @typedef {object} Choice
 * @property {Text} text
 * @property {Text} why What a reader who picks it is told.
 * @property {boolean} right
 */

/**
 * @typedef {object} Slip A wrong number with a known cause.
 * @property {number} value
 * @property {Text} why
 * @property {string} [metric] The metric that has this value.
 * @property {Text} [name] What to call it in a list of slips that all fit.
 * @property {boolean} [remote] It is diagnosed if typed, but too unlikely to shape the question.
 */

/**
 * A question has either `choices` or an `answer`.
 * @typedef {object} Question
 * @property {Text} story
 * @property {Fact} prompt
 * @property {Text} hint
 * @property {Text} solution
 * @property {Counts} [counts] The matrix that it is about.
 * @property {Text[]} [labels]
 * @property {boolean} [withheld] The matrix is part of the solution, not of the question.
 * @property {boolean} [fill] The reader fills in the whole matrix. Where only one number can be asked for,
 *   `prompt` and `answer` stand in.
 * @property {Text[][]} [table] Other data to show, with its header first.
 * @property {boolean} [isSquare] That table is a matrix with the truth in its rows, and turns with the layout.
 * @property {string} [metric] The metric whose cells the solution lights.
 * @property {Choice[]} [choices]
 * @property {number} [answer]
 * @property {"count" | "share" | "ratio"} [scale] The answer is whole, at most 1, or any size.
 * @property {boolean} [isShare] The answer follows `format`, as an MCC or a Brier score does not.
 * @property {Slip[]} [slips] The likeliest first.
 */

/**
 * Makes a question about some metrics, or nothing if the numbers drawn do not suit it.
 * @typedef {(draw: import("./draw.js").Draw, ...ids: string[]) => Question | false} Kind
 */

const DIGITS = 2;
export const MOST_DIGITS = 11;
/** How far a right answer may be from the exact value: what rounding to DIGITS places can lose. */
export const TOLERANCE = 0.005;

/**
 * The choice at a place, after its letter.
 * @param {Question} question
 * @param {number} place
 */
export const lettered = ({ choices = [] }, place) =>
  fact("quiz.lettered", { letter: "ABCD"[place], text: choices[place].text });

/**
 * The prompt where all four cells can be asked for.
 * @param {Question} question
 */
export const wholePrompt = ({ fill, prompt }) => (fill ? fact("quiz.fill.whole") : prompt);

/**
 * The decimal places to ask for. A teacher's table may need more than the usual to tell an answer from 0, from 1
 * or from a slip.
 * @param {Pick<Question, "answer" | "scale" | "slips">} question
 */
export function digitsOf({ answer = 0, scale, slips = [] }) {
  const room = Math.min(Math.abs(answer), scale === "share" ? Math.abs(1 - answer) : 1);
  if (!room) return DIGITS;
  // A slip that four places cannot tell from the answer is let pass.
  const gaps = slips
    .map(({ value, remote }) => (remote ? 1 : Math.abs(value - answer)))
    .filter((gap) => gap > 1e-4);
  return Math.min(MOST_DIGITS, Math.max(DIGITS, Math.ceil(-Math.log10(Math.min(room / 2.5, ...gaps)))));
}

/** @param {Question} question */
export const toleranceOf = (question) => (question.scale === "count" ? 0 : 0.5 / 10 ** digitsOf(question));

/**
 * How far a right answer may be from the exact one. Nobody has to round 0 or 1, and a float cannot hold the
 * hundredths of a huge ratio.
 * @param {Question} question
 */
export function leewayOf(question) {
  const { answer = 0, scale } = question;
  if (scale === "count" || !answer || (answer === 1 && scale === "share")) return 0;
  return Math.max(toleranceOf(question), answer / 1e12);
}

/** @param {Question} question */
export const likelySlips = ({ slips = [] }) => slips.filter(({ remote }) => !remote);

/**
 * Whether no rounding could confuse the answer with a likely slip, with 0 or with 1, nor the two likeliest
 * slips with any other.
 * @param {Question} question
 */
export function isClear(question) {
  const { answer, scale } = question;
  if (answer === undefined) return true;
  const gap = scale === "count" ? 0 : 2.2 * TOLERANCE;
  const values = [answer, ...likelySlips(question).map(({ value }) => value)];
  return (
    Number.isFinite(answer) &&
    (scale === "count" || [0, 1].every((end) => Math.abs(answer - end) > 5 * TOLERANCE)) &&
    values
      .slice(0, 3)
      .every((value, i) => values.slice(i + 1).every((other) => Math.abs(value - other) > gap))
  );
}

/** @typedef {import("../../core/dialect.js").Dialect} Dialect */

/** @type {(question: Question, dialect?: Dialect) => boolean} */
export const asksPercent = ({ isShare }, dialect) => !!(isShare && dialect?.format);

/** @type {(question: Question, dialect?: Dialect) => Fact} */
export function instruction(question, dialect) {
  if (question.scale === "count") return fact("quiz.instruction.count");
  const isPercent = asksPercent(question, dialect);
  const digits = digitsOf(question);
  if (digits === DIGITS) return fact(isPercent ? "quiz.instruction.percent" : "quiz.instruction.decimal");
  return isPercent
    ? fact("quiz.instruction.finerPercent", { digits: digits - 2 })
    : fact("quiz.instruction.finer", { digits });
}

/**
 * Choices of which the first given is right, with its reason as the solution.
 * @param {import("./draw.js").Draw} draw
 * @param {Text[][]} options The text and the reason of each.
 */
export const firstIsRight = (draw, options) => ({
  choices: draw.shuffle(options.map(([text, why], i) => ({ text, why, right: i === 0 }))),
  solution: options[0][1],
});

/**
 * Choices in their natural order, which all share the solution as their reason.
 * @param {Text[]} texts
 * @param {number} place Of the right one.
 * @param {Text} solution
 * @param {Text} nudge What a wrong choice is told.
 */
export const inOrder = (texts, place, solution, nudge) => ({
  choices: texts.map((text, i) => ({ text, why: i === place ? solution : nudge, right: i === place })),
  solution,
});

/**
 * The data that a question comes with, if any.
 * @param {Partial<Question>} question
 * @param {import("../../core/dialect.js").Dialect} dialect
 */
export function givenTable({ table, isSquare, counts, labels = [], withheld }, dialect) {
  if (table) return isSquare ? laidOut(table, dialect) : table;
  return counts && !withheld ? matrixTable(counts, labels, dialect) : undefined;
}
