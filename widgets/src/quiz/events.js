// What the quiz tells its host. docs/teach/attributes.md describes each field.
import { wholePrompt } from "./model/question.js";
import { scoreOf } from "./model/score.js";
import { written } from "./model/tries.js";

/** @typedef {import("../ui/speaker.js").Say} Say */

/**
 * @param {Say} say
 * @param {number} number
 * @param {import("./model/questions.js").Asked} question
 * @param {import("./model/tries.js").Try} made
 * @param {number} earlier How many tries came before it.
 */
export const answerDetail = (
  say,
  number,
  question,
  { answer, right, isHelped, why, slips = [] },
  earlier,
) => ({
  question: number,
  skill: question.skill,
  prompt: say(wholePrompt(question)),
  attempt: earlier + 1,
  answer: answer === undefined ? null : say.text(written(question, answer)),
  right,
  hinted: isHelped,
  slips: slips.flatMap(({ metric }) => metric ?? []),
  feedback: say.text(why),
});

/**
 * @param {Say} say
 * @param {import("./model/tries.js").Round} round
 */
export const finishDetail = (say, round) => ({
  ...scoreOf(round),
  answers: round.flatMap(({ number, question, tries }) =>
    tries.map((each, i) => answerDetail(say, number, question, each, i)),
  ),
});
