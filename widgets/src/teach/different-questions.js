import { InputError } from "../core/input-error.js";
import { questionsOn } from "../quiz/model/own-table.js";
import { givenTable } from "../quiz/model/question.js";
import { questionAt } from "../quiz/model/questions.js";
import { editionSpeaker } from "../ui/speaker.js";

/** @typedef {import("../quiz/model/question.js").Question} Question */

/** Other draws of the same kind of question that are tried, before the kinds that follow it are. */
const REDRAWS = 40;
const OTHER_KINDS = 40;
/** Keeps the draws of one version apart from those of all others. */
const STRIDE = 100;

/**
 * What makes a question the same as another to a student. The order of its choices does not, and nor does the
 * dialect, so that a seed gives the same questions in each.
 * @param {Question} question
 */
export const gistOf = (question) =>
  editionSpeaker.text([question.story, question.prompt, givenTable(question, {})]);

/**
 * The questions of one worksheet, no two alike.
 * @param {import("./options.js").Order} order
 * @param {number} version
 */
export function differentQuestions({ topics, seed, questions, knows, scene }, version) {
  /** @type {(place: number, version: number) => Question} */
  const asked = scene
    ? questionsOn(scene, topics, seed, knows)
    : (place, draw) => questionAt(topics, seed, place, draw, knows);
  /** @type {Map<string, Question>} */
  const chosen = new Map();
  for (let place = 0; place < questions; place++) {
    for (let tries = 0; chosen.size === place; tries++) {
      if (tries > REDRAWS + OTHER_KINDS) throw new InputError("teach.sheet.tooFew", { count: place });
      const question = asked(place + Math.max(0, tries - REDRAWS), version + STRIDE * tries);
      const gist = gistOf(question);
      if (!chosen.has(gist)) chosen.set(gist, question);
    }
  }
  return [...chosen.values()];
}
