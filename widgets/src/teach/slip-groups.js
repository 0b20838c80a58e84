import { diagnosis, withTwins } from "../quiz/model/marking.js";
import { likelySlips, toleranceOf } from "../quiz/model/question.js";

/**
 * The wrong numbers to expect, the likeliest first. Slips that rounding could confuse make one group, and any that it
 * could confuse with the answer is left out.
 * @param {import("../quiz/model/question.js").Question} question
 */
export function slipGroups(question) {
  const reach = 2 * toleranceOf(question);
  const slips = likelySlips(question).filter(({ value }) => Math.abs(value - (question.answer ?? 0)) > reach);
  /** @type {{ low: number, high: number }[]} */
  const spans = [];
  for (const { value } of slips.toSorted((a, b) => a.value - b.value)) {
    const last = spans.at(-1);
    if (last && value - last.high <= reach) last.high = value;
    else spans.push({ low: value, high: value });
  }
  const groups = Map.groupBy(slips, ({ value }) => spans[spans.findIndex(({ high }) => value <= high)]);
  return [...groups].map(([span, group]) => ({
    ...span,
    value: group[0].value,
    why: diagnosis(question, withTwins(question, group)),
  }));
}
