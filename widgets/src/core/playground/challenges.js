import { counted } from "../display.js";

/**
 * @typedef {object} Challenge
 * @property {string} name
 * @property {string} goal
 * @property {number} positives How many positive balls it starts with.
 * @property {string[]} metrics The metrics that it is about.
 * @property {(values: Record<string, number>) => boolean} isMet
 * @property {(moved: number) => string} lesson Takes the number of balls moved from the random start.
 */

/** @type {Record<string, Challenge>} */
export const CHALLENGES = {
  recall: {
    name: "Perfect recall, useless precision",
    goal: "Bring recall to 1 with precision below 0.15.",
    positives: 10,
    metrics: ["recall", "precision"],
    isMet: ({ recall, precision }) => recall === 1 && precision < 0.15,
    lesson: () => "Flag nearly everything and you miss nothing, so recall alone proves little.",
  },
  paradox: {
    name: "The accuracy paradox",
    goal: "Reach an accuracy of 0.95 with a recall of 0. You will need to change the number of positive balls.",
    positives: 30,
    metrics: ["accuracy", "recall"],
    isMet: ({ accuracy, recall }) => accuracy >= 0.95 && recall === 0,
    lesson: () => "When positives are rare, a model can miss them all and still be right nearly every time.",
  },
  mcc: {
    name: "From random to MCC above 0.5",
    goal: "Lift MCC above 0.5. How few balls can you move?",
    positives: 30,
    metrics: ["mcc"],
    isMet: ({ mcc }) => mcc > 0.5,
    lesson: (moved) => `You moved ${counted(moved, "ball")}. MCC nears 1 only as both kinds of error vanish.`,
  },
};
