// Topics -> skills -> questions.
import { InputError } from "../../core/input-error.js";
import { registry } from "../../core/registry.js";
import { drawing } from "./draw.js";
import { KINDS } from "./kinds.js";
import { isClear } from "./question.js";
import { knowsAll, needsOf } from "./taught.js";
import { MIX, TOPICS } from "./topics.js";

/** @typedef {import("./question.js").Question & { skill: string }} Asked */

const TRIES = 400;

/**
 * A teacher's registry may lack a metric.
 * @param {string} skill
 * @param {import("./taught.js").Knows} knows
 */
const canAsk = (skill, knows) =>
  needsOf(skill).every(knows) && skill.split(" ").every((word, i) => !i || word in registry.metrics);

/** @param {string} topic */
const lacking = (topic) => new InputError("quiz.lacksMetrics", { topic }, "topic");

/**
 * A question on a skill, or nothing if this registry cannot give a clear one.
 * @param {string} skill
 * @param {number[]} keys What makes it one question and not another.
 * @param {import("./draw.js").Scene} [scene] In place of a drawn one. Its own counts are asked about, clear or not.
 */
export function ask(skill, keys, knows = knowsAll, scene = undefined) {
  const [kind, ...ids] = skill.split(" ");
  if (!canAsk(skill, knows)) return;
  if (!(kind in KINDS)) throw new InputError("quiz.otherTopic", {}, "topic");
  const free = drawing(...keys);
  /** @type {import("./draw.js").Draw} */
  const draw = { ...free, knows, study: (rare) => free.study(rare, scene) };
  for (let tries = 0; tries < TRIES; tries++) {
    const question = KINDS[kind](draw, ...ids);
    if (question && Number.isFinite(question.answer ?? 0) && (scene?.counts || isClear(question)))
      return { skill, ...question };
  }
}

/**
 * The question at a place in the endless run that a seed gives. Topics take turns, and each goes through all
 * its skills before it repeats one. Versions of a run differ in their stories and numbers, not their skills.
 * @param {string[] | undefined} chosen The topics; by default the mix.
 * @param {number} seed
 * @param {number} place From 0.
 */
export function questionAt(chosen, seed, place, version = 0, knows = knowsAll) {
  /** @param {string} skill */
  const isAvailable = (skill) => canAsk(skill, knows);
  const wanted = chosen?.length ? Object.keys(TOPICS).filter((name) => chosen.includes(name)) : MIX;
  const names = wanted.filter((name) => TOPICS[name].some(isAvailable));
  if (!names.length) throw lacking(wanted[0]);
  const rota = drawing(seed).shuffle(names);
  const topic = rota[place % names.length];
  const turn = Math.floor(place / names.length);
  // A skill that two topics share is left to the earlier one, or a short sheet could ask it twice.
  const taken = rota.slice(0, place % names.length).flatMap((name) => TOPICS[name]);
  const skills = TOPICS[topic].filter((skill) => isAvailable(skill) && !taken.includes(skill));
  // A topic lists its main skills first, and a chapter's round of four should meet those.
  const topicKey = Object.keys(TOPICS).indexOf(topic);
  const draw = drawing(seed, topicKey);
  const order = [skills.slice(0, 4), skills.slice(4)].flatMap(draw.shuffle);
  const start = turn % order.length;
  for (const skill of [...order.slice(start), ...TOPICS[topic]]) {
    const question = ask(skill, [seed, place, version, topicKey], knows);
    if (question) return question;
  }
  throw lacking(topic);
}
