// What a question is. Each is written once, for the widget, the worksheets and the question bank alike.
import { matrixTable } from "../matrix-table.js";
import { registry } from "../registry.js";

/** @typedef {import("../counts.js").Counts} Counts */

/**
 * @typedef {object} Choice
 * @property {string} text
 * @property {string} why What a reader who picks it is told.
 * @property {boolean} right
 */

/**
 * @typedef {object} Slip A wrong number with a known cause.
 * @property {number} value
 * @property {string} why
 * @property {string} [metric] The metric that has this value.
 * @property {boolean} [remote] It is diagnosed if typed, but too unlikely to shape the question.
 */

/**
 * A question has either `choices` or an `answer`.
 * @typedef {object} Question
 * @property {string} story
 * @property {string} prompt
 * @property {string} hint
 * @property {string} solution
 * @property {Counts} [counts] The matrix that it is about.
 * @property {string[]} [labels]
 * @property {boolean} [withheld] The matrix is part of the solution, not of the question.
 * @property {boolean} [fill] The reader fills in the whole matrix. Where only one number can be asked for,
 *   `prompt` and `answer` stand in.
 * @property {string[][]} [table] Other data to show, with its header first.
 * @property {string} [metric] The metric whose cells the solution lights.
 * @property {Choice[]} [choices]
 * @property {number} [answer]
 * @property {"count" | "share" | "ratio"} [scale] The answer is whole, at most 1, or any size.
 * @property {Slip[]} [slips] The likeliest first.
 */

/**
 * Makes a question about some metrics, or nothing if the numbers drawn do not suit it.
 * @typedef {(draw: import("./draw.js").Draw, ...ids: string[]) => Question | false} Kind
 */

export const DIGITS = 2;
/** How far a right answer may be from the exact value: what rounding to DIGITS places can lose. */
export const TOLERANCE = 0.005;
export const ORIENTATION = "Rows are the truth and columns the prediction.";
export const FILL_PROMPT = "Fill in the four cells.";

/** @param {Question} question */
export const toleranceOf = ({ scale }) => (scale === "count" ? 0 : TOLERANCE);

/** @param {Question} question */
export const instruction = ({ scale }) =>
  scale === "count" ? "Give a whole number." : "Give at least two decimal places.";

/**
 * Choices of which the first given is right, with its reason as the solution.
 * @param {import("./draw.js").Draw} draw
 * @param {string[][]} options The text and the reason of each.
 */
export const firstIsRight = (draw, options) => ({
  choices: draw.shuffle(options.map(([text, why], i) => ({ text, why, right: !i }))),
  solution: options[0][1],
});

/**
 * Choices in their natural order, which all share the solution as their reason.
 * @param {string[]} texts
 * @param {number} place Of the right one.
 * @param {string} solution
 * @param {string} nudge What a wrong choice is told.
 */
export const inOrder = (texts, place, solution, nudge) => ({
  choices: texts.map((text, i) => ({ text, why: i === place ? solution : nudge, right: i === place })),
  solution,
});

/** The quiz's part of the registry. The quiz is in the full script, which always has it. */
export const practice = /** @type {import("../registry.js").Practice} */ (registry.practice);

/**
 * The data that a question comes with, if any.
 * @param {Question} question
 */
export const givenTable = ({ table, counts, labels = [], withheld }) =>
  table ?? (counts && !withheld ? matrixTable(counts, labels) : undefined);
