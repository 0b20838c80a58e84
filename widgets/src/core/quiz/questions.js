// Topics -> skills -> questions. A skill is a kind of question and the metrics it is about: "compute recall".
import { InputError } from "../input-error.js";
import { registry } from "../registry.js";
import { changeQuestions } from "./change-questions.js";
import { classQuestions } from "./class-questions.js";
import { drawing } from "./draw.js";
import { judgementQuestions } from "./judgement-questions.js";
import { matrixQuestions } from "./matrix-questions.js";
import { numberQuestions } from "./number-questions.js";
import { isClear } from "./slips.js";
import { studyQuestions } from "./study-questions.js";
import topics from "./topics.json" with { type: "json" };

/** @type {Record<string, { title: string, skills: string[] }>} */
export const TOPICS = topics;

/** @type {Record<string, import("./question.js").Kind>} */
const KINDS = {
  ...matrixQuestions,
  ...numberQuestions,
  ...changeQuestions,
  ...judgementQuestions,
  ...classQuestions,
  ...studyQuestions,
};
const TRIES = 400;

/**
 * A question on a skill, or nothing if this registry cannot give a clear one.
 * @param {string} skill
 * @param {number[]} keys What makes it one question and not another.
 */
export function ask(skill, ...keys) {
  const [kind, ...ids] = skill.split(" ");
  if (!ids.every((id) => id in registry.metrics)) return;
  const draw = drawing(...keys);
  for (let tries = 0; tries < TRIES; tries++) {
    const question = KINDS[kind](draw, ...ids);
    if (question && isClear(question)) return { skill, ...question };
  }
}

/** @param {string} skill */
export const isSkill = (skill) => Object.values(TOPICS).some(({ skills }) => skills.includes(skill));

/**
 * The question at a place in the endless run that a seed gives. Topics take turns, and each goes through all
 * its skills before it repeats one. Versions of a run differ in their stories and numbers, not their skills.
 * @param {string[] | undefined} chosen The topics; by default all of them.
 * @param {number} seed
 * @param {number} place From 0.
 */
export function questionAt(chosen, seed, place, version = 0) {
  const names = Object.keys(TOPICS).filter((name) => !chosen?.length || chosen.includes(name));
  const rota = drawing(seed).shuffle(names);
  const topic = rota[place % names.length];
  const turn = Math.floor(place / names.length);
  // A skill that two topics share is left to the earlier one, or a short sheet could ask it twice.
  const taken = rota.slice(0, place % names.length).flatMap((name) => TOPICS[name].skills);
  const skills = TOPICS[topic].skills.filter((skill) => !taken.includes(skill));
  // A topic lists its main skills first, and a chapter's round of four should meet those.
  const draw = drawing(seed, Object.keys(TOPICS).indexOf(topic));
  const order = [skills.slice(0, 4), skills.slice(4)].flatMap(draw.shuffle);
  for (const i of order.keys()) {
    const question = ask(order[(turn + i) % order.length], seed, place, version);
    if (question) return question;
  }
  throw new InputError(`The registry has none of the metrics that “${topic}” asks about.`, "topic");
}
