// Reads a typed answer, and says whether it is right and, if not, why.
import { realNumber } from "../attributes.js";
import { CELLS, parseCount, total } from "../counts.js";
import { grouped } from "../display.js";
import { InputError } from "../input-error.js";
import { TOLERANCE, toleranceOf } from "./question.js";
import { LINES } from "./wording.js";

/** @typedef {import("./question.js").Question} Question */
/** @typedef {{ right: boolean, why: string, metric?: string }} Mark */

/** A float is not exactly the decimal that was typed, and 0.13 has to pass for 0.125. */
const SLACK = 1e-9;

/**
 * 0.75, .75, 0,75, 75% or 3/4.
 * @param {string} typed
 */
export function parseAnswer(typed) {
  const text = typed.normalize("NFKC").trim();
  const parts = text.split(/[/⁄÷]/);
  if (parts.length === 1) return text.endsWith("%") ? realNumber(text.slice(0, -1)) / 100 : realNumber(text);
  // The parts of a fraction are counts, which settles what 1,000 means.
  const [top, bottom] = parts.map((part) =>
    (/^\s*[1-9]\d*([, ]\d{3})+\s*$/.test(part) ? parseCount : realNumber)(part),
  );
  if (parts.length > 2 || !bottom)
    throw new InputError("Write one number over another that is not 0, as in 3/4.");
  return top / bottom;
}

/**
 * Throws an InputError for text that is no answer at all, which does not count as a try.
 * @param {Question} question
 * @param {string} typed
 * @returns {Mark}
 */
export function markNumber(question, typed) {
  const { answer = 0, slips = [], scale, solution } = question;
  const value = scale === "count" ? parseCount(typed) : parseAnswer(typed);
  const reach = toleranceOf(question) + SLACK;
  /** @param {{ value: number }} slip */
  const distance = (slip) => Math.abs(slip.value - value);
  const error = distance({ value: answer });
  if (error <= reach) return { right: true, why: solution };

  const near = slips.filter((slip) => distance(slip) <= reach);
  const likely = near.filter(({ remote }) => !remote);
  const isClose = scale !== "count" && error < 2 * TOLERANCE;
  // Of several that fit, one that fits exactly is the better guess; otherwise the likeliest is.
  const slip = likely.find((each) => distance(each) < SLACK) ?? likely[0];
  if (slip) return { right: false, ...slip };
  if (scale === "share" && value > 1 && !/[%/]/.test(typed)) {
    throw new InputError(`The answer is at most 1. For a percentage, type ${typed.trim()}%.`);
  }
  if (isClose) return { right: false, why: "Very close. Round only at the end, to the nearest hundredth." };
  return { right: false, ...(near[0] ?? { why: "Check your working, or take a hint." }) };
}

/**
 * @param {Question} question
 * @param {import("../counts.js").Counts} given
 * @returns {Mark}
 */
export function markMatrix({ counts, solution }, given) {
  const truth = /** @type {import("../counts.js").Counts} */ (counts);
  const wrong = CELLS.filter((cell) => given[cell] !== truth[cell]);
  if (!wrong.length) return { right: true, why: solution };
  const margin = wrong.find((cell) =>
    [...LINES, CELLS].some((line) => line.includes(cell) && total(truth, line) === given[cell]),
  );
  let why = `Look again at ${wrong.join(", ").toUpperCase()}. The four cells should add up to ${grouped(total(truth))}.`;
  if (given.fp === truth.fn && given.fn === truth.fp) {
    why =
      "FP and FN have changed places. A false positive was predicted positive; a false negative was missed.";
  } else if (margin) {
    why = `The number in ${margin.toUpperCase()} is a total, which holds other cases too. Take those away.`;
  }
  return { right: false, why };
}
