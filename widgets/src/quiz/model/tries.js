// What a reader's moves on a question come to.
import { CELLS, symbolOf } from "../../core/counts.js";
import { fact, numeral } from "../../core/facts.js";
import { markAnswer } from "./marking.js";
import { lettered } from "./question.js";
import { scoreOf } from "./score.js";

/** @typedef {import("./marking.js").Move} Move */
/** @typedef {import("./question.js").Question} Question */
/**
 * @typedef {import("./marking.js").Mark & { answer?: number | string[], isHelped: boolean }} Try
 *   One with no answer is a look at the solution.
 */

/**
 * @param {Question} question
 * @param {Move[]} moves
 * @returns {Try[]}
 */
export const triesAt = (question, moves) =>
  moves.flatMap((move, i) => {
    const isHelped = moves.slice(0, i).includes("help");
    if (typeof move !== "string") return { ...markAnswer(question, move), answer: move, isHelped };
    return move === "help" && isHelped ? { right: false, why: question.solution, isHelped } : [];
  });

/** @typedef {{ number: number, question: import("./questions.js").Asked, tries: Try[] }[]} Round */

/** @param {Round} round */
export function scoreInWords(round) {
  const { right, skipped, total } = scoreOf(round);
  return [
    fact("quiz.progress.round", { right, round: total }),
    skipped > 0 && fact("quiz.progress.skipped", { count: skipped }),
  ];
}

/**
 * An answer as a reader would write it down.
 * @param {Question} question
 * @param {number | string[]} answer
 * @returns {import("../../core/facts.js").Text}
 */
export function written(question, answer) {
  if (typeof answer === "number") return lettered(question, answer);
  const values = answer.map((text) => numeral(text.trim()));
  if (!question.fill) return values[0];
  const items = CELLS.map((cell, i) => fact("ui.named", { name: symbolOf(cell), value: values[i] }));
  return { items, joiner: "core.commaList" };
}
