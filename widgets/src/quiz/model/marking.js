// Reads an answer, and says whether it is right and, if not, why.
import { byCell, CELLS, symbolOf, total } from "../../core/counts.js";
import { toFloat } from "../../core/exact.js";
import { commaList, fact, numeral } from "../../core/facts.js";
import { InputError } from "../../core/input-error.js";
import { readCount, reading, readRatio } from "../../core/numbers.js";
import {
  asksPercent,
  digitsOf,
  instruction,
  leewayOf,
  likelySlips,
  TOLERANCE,
  toleranceOf,
} from "./question.js";
import { definition, LINES } from "./wording.js";

/** @typedef {import("./question.js").Question} Question */
/** @typedef {import("./question.js").Slip} Slip */
/**
 * @typedef {object} Mark
 * @property {boolean} right
 * @property {import("../../core/facts.js").Text} why
 * @property {Slip[]} [slips] Those that fit.
 * @property {string} [metric] The one that was given by mistake, if no other slip fits.
 */
/**
 * What a reader does with a question: takes a hint and then the solution, passes it over, picks the choice at a
 * place, or enters a number or the four cells. Texts are neutral, and mean the same in every dialect.
 * @typedef {"help" | "skip" | number | string[]} Move
 */

/** A float is not exactly the decimal that was typed, and 0.13 has to pass for 0.125. */
const SLACK = 1e-12;

/** @type {(question: Question, a: number, b: number) => boolean} */
const isNear = (question, a, b) => Math.abs(a - b) <= toleranceOf(question) + SLACK;

/** @type {(question: Question, value: number) => boolean} */
const isRight = (question, value) => Math.abs(value - (question.answer ?? 0)) <= leewayOf(question) + SLACK;

/** @type {(question: Question, value: number) => boolean} */
export const isSlip = (question, value) =>
  !isRight(question, value) && likelySlips(question).some((slip) => isNear(question, value, slip.value));

/**
 * These slips, and any unlikely one that gives the very same number.
 * @param {Question} question
 * @param {Slip[]} some
 */
export const withTwins = ({ slips = [] }, some) =>
  slips.filter((slip) => some.some(({ value }) => Math.abs(value - slip.value) < SLACK));

/** @param {string} typed */
const isBare = (typed) => !!(reading(typed, ".") ?? reading(typed, ","));

/**
 * Someone who was asked for a percentage need not type its sign, unless it takes that to tell the answer from a slip.
 * @param {Question} question
 * @param {string} typed
 * @param {import("./question.js").Dialect} [dialect]
 */
export function asMeant(question, typed, dialect) {
  if (!asksPercent(question, dialect) || !isBare(typed)) return typed;
  const value = toFloat(readRatio(typed));
  if (value > 1) return `${typed}%`;
  const readings = [value, value / 100];
  if (readings.some((each) => isRight(question, each)) && readings.some((each) => isSlip(question, each)))
    throw new InputError("quiz.mark.eitherScale", {
      typed: numeral(typed),
      whole: numeral(+(100 * value).toPrecision(12)),
    });
  return isRight(question, value / 100) ? `${typed}%` : typed;
}

/**
 * What to say of a number that these slips give. It names one only if there is no other.
 * @param {Question} question
 * @param {Slip[]} slips
 */
export function diagnosis({ metric, scale }, slips) {
  if (slips.length === 1) return slips[0].why;
  const items = slips.map(({ name }) => name);
  const list = { items, joiner: "core.commaList", lastJoiner: "quiz.mark.or" };
  return [
    fact("quiz.mark.several"),
    items.every(Boolean) && fact("quiz.mark.candidates", { slips: list }),
    metric && scale !== "count" && definition(metric),
  ];
}

/**
 * Throws an InputError for text that is no answer at all, which does not count as a try.
 * @param {Question} question
 * @param {string} typed
 * @returns {Mark}
 */
export function markNumber(question, typed) {
  const { answer = 0, slips = [], scale, solution } = question;
  const value = scale === "count" ? readCount(typed) : toFloat(readRatio(typed));
  if (isRight(question, value)) return { right: true, why: solution };

  const tolerance = toleranceOf(question);
  const near = slips.filter((slip) => isNear(question, value, slip.value));
  // Digits beyond those asked for can tell two slips apart.
  const step =
    [2, 0.2, 0.02]
      .map((part) => part * tolerance)
      .find((each) => Math.abs(value / each - Math.round(value / each)) < 1e-6) ?? 0;
  /** @param {Slip[]} some */
  function markAs(some) {
    const nearer = some.filter((slip) => Math.abs(slip.value - value) <= step / 2 + SLACK);
    const fitting = withTwins(question, nearer.length ? nearer : some);
    const metric = fitting[1] ? undefined : fitting[0].metric;
    return { right: false, why: diagnosis(question, fitting), slips: fitting, metric };
  }
  const likely = near.filter(({ remote }) => !remote);
  if (likely.length) return markAs(likely);
  if (scale === "share" && value > 1 && isBare(typed))
    throw new InputError("quiz.mark.needsPercent", { typed: numeral(typed.trim()) });
  const isCoarse = [...Array(digitsOf(question)).keys()].some((digits) => +answer.toFixed(digits) === value);
  if (tolerance < TOLERANCE && scale !== "count" && isCoarse)
    return { right: false, why: instruction(question) };
  if (tolerance === TOLERANCE && Math.abs(value - answer) < 2 * TOLERANCE)
    return { right: false, why: fact("quiz.mark.close") };
  return near.length ? markAs(near) : { right: false, why: fact("quiz.mark.unknown") };
}

/**
 * @param {Question} question
 * @param {import("../../core/counts.js").Counts} given
 * @returns {Mark}
 */
export function markMatrix({ counts, solution }, given) {
  const truth = /** @type {import("../../core/counts.js").Counts} */ (counts);
  const wrong = CELLS.filter((cell) => given[cell] !== truth[cell]);
  if (!wrong.length) return { right: true, why: solution };
  if (wrong.includes("fp") && given.fp === truth.fn && given.fn === truth.fp)
    return { right: false, why: fact("quiz.mark.swapped") };
  // A total that equals another cell could as well be that cell, misplaced.
  const margin = wrong.find(
    (cell) =>
      !Object.values(truth).includes(given[cell]) &&
      [...LINES, CELLS].some((line) => line.includes(cell) && total(truth, line) === given[cell]),
  );
  if (margin) return { right: false, why: fact("quiz.mark.margin", { cell: symbolOf(margin) }) };
  return {
    right: false,
    why: fact("quiz.mark.cells", { cells: commaList(wrong.map(symbolOf)), cases: total(truth) }),
  };
}

/**
 * @param {Question} question
 * @param {number | string[]} answer
 * @returns {Mark}
 */
export function markAnswer(question, answer) {
  if (typeof answer === "number") {
    const { right = false, why } = question.choices?.[answer] ?? {};
    return { right, why: right ? question.solution : why };
  }
  return question.fill
    ? markMatrix(
        question,
        byCell((_, place) => readCount(answer[place])),
      )
    : markNumber(question, answer[0]);
}
