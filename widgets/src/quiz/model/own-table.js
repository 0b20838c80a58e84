// Questions on a teacher's own table, class names or story.
import { byCell, CELLS, total } from "../../core/counts.js";
import { fact, PLAIN_LABELS } from "../../core/facts.js";
import { InputError } from "../../core/input-error.js";
import { registry } from "../../core/registry.js";
import { drawing, sceneAt } from "./draw.js";
import { ask } from "./questions.js";
import { TOPICS } from "./topics.js";

/** @typedef {import("./draw.js").Scene} Scene */
/** @typedef {Partial<import("../../core/counts.js").Counts> & { table?: string, labels?: string[], story?: string }} Own */

/** The kinds of question that need one table and no other numbers. */
const KINDS = [
  "fill",
  "compute",
  "direction",
  "baseline",
  "claim",
  "sample-size",
  "shift",
  "pad",
  "threshold",
];
const USUAL_TOPICS = ["accuracy", "rows", "columns"];

/** @param {string} skill */
export const isOnATable = (skill) => KINDS.includes(skill.split(" ")[0]);

/**
 * The scene that a teacher has set, if any.
 * @param {Own} own
 * @returns {Scene | undefined}
 */
export function ownScene(own) {
  const { table, story } = own;
  const names = own.labels?.map((label) => label.trim()) ?? [];
  const missing = CELLS.filter((cell) => own[cell] === undefined);
  const hasCounts = !!table || missing.length < CELLS.length;
  if (!hasCounts && !story && !names.some(Boolean)) return undefined;
  if (hasCounts && !table && missing.length) throw new InputError("quiz.own.missingCount", {}, missing[0]);

  const scene = table ? sceneAt("tables", table) : { ...sceneAt("plainScenario"), labels: PLAIN_LABELS };
  const counts = hasCounts
    ? byCell((cell) => own[cell] ?? registry.tables[`${table}`].counts[cell])
    : undefined;
  if (counts && !total(counts)) throw new InputError("quiz.own.empty", {}, "tp");
  const labels = scene.labels.map((usual, i) => names[i] || usual);
  const positive = (table || names[0]) && fact("quiz.own.positive", { label: labels[0] });
  return { ...scene, counts, labels, opening: [story || scene.setting, positive] };
}

/**
 * The skills that can be asked of a scene, by topic. A skill is left out where a 0 leaves it with no answer.
 * @param {Scene} scene
 * @param {string[]} chosen The topics, if any.
 * @param {import("./taught.js").Knows} knows
 * @returns {Record<string, string[]>}
 */
export function ownSkills(scene, chosen, knows) {
  const topics = Object.keys(TOPICS).filter((topic) =>
    (chosen.length ? chosen : USUAL_TOPICS).includes(topic),
  );
  const found = topics.flatMap((topic) => {
    const skills = TOPICS[topic].filter((skill) => isOnATable(skill) && ask(skill, [], knows, scene));
    return skills.length ? [/** @type {const} */ ([topic, skills])] : [];
  });
  const barren = topics.find((topic) => !found.some(([name]) => name === topic));
  if (barren && (chosen.length || !found.length))
    throw new InputError("quiz.own.noQuestions", { topic: fact(`quiz.topic.${barren}`) }, "topic");
  return Object.fromEntries(found);
}

/**
 * The skills in the order that a seed gives, each once: each topic's two main ones, then the rest. Filling in the
 * table comes first, since every other question shows it.
 * @param {Scene} scene
 * @param {string[]} topics
 * @param {number} seed
 * @param {import("./taught.js").Knows} knows
 */
export function inTurn(scene, topics, seed, knows) {
  const { matrix = [], ...byTopic } = ownSkills(scene, topics, knows);
  const { shuffle } = drawing(seed);
  const lists = Object.values(byTopic);
  const tiers = [lists.flatMap((skills) => skills.slice(0, 2)), lists.flatMap((skills) => skills.slice(2))];
  return [...new Set([...matrix, ...tiers.flatMap(shuffle)])];
}

/**
 * The questions on a teacher's scene, by place from 0, or nothing if there is no such scene.
 * @param {Own} own
 * @param {string[]} topics
 * @param {number} seed
 * @param {import("./taught.js").Knows} knows
 */
export function ownQuestions(own, topics, seed, knows) {
  const scene = ownScene(own);
  return scene && questionsOn(scene, topics, seed, knows);
}

/**
 * @param {Scene} scene
 * @param {string[]} topics
 * @param {number} seed
 * @param {import("./taught.js").Knows} knows
 */
export function questionsOn(scene, topics, seed, knows) {
  const skills = inTurn(scene, topics, seed, knows);
  return (/** @type {number} */ place, version = 0) =>
    /** @type {import("./questions.js").Asked} */ (
      ask(skills[place % skills.length], [seed, place, version], knows, scene)
    );
}
