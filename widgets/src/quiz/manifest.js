import { attribute, choice, choices, flag, MAX_SEED, twoLabels, whole } from "../core/attributes.js";
import { byCell } from "../core/counts.js";
import { InputError } from "../core/input-error.js";
import { aliasesAsked, SKILLS, TOPICS } from "./model/topics.js";

/** @param {string} text */
function readSkill(text) {
  if (SKILLS.includes(text)) return text;
  throw new InputError("quiz.unknownSkill");
}

/** What a page may name in `only`. */
export const parts = /** @type {const} */ (["question"]);

export default {
  kind: "quiz",
  order: 10,
  content: ["scenarios", "sortings", "aliases", "tables", "plainScenario"],
  aliases: aliasesAsked(SKILLS),
  attributes: {
    topic: choices({ options: Object.keys(TOPICS), resets: ["question", "review"] }),
    taught: flag(),
    seed: whole({ min: 0, max: MAX_SEED, resets: ["question", "review"] }),
    question: whole({ min: 1, max: 1e6, default: "1", isProgress: true }),
    round: whole({ min: 1, max: 100 }),
    review: attribute("text", readSkill, { isProgress: true }),
    ...byCell(() => whole({ min: 0, max: 1e9 })),
    labels: twoLabels(),
    story: attribute("prose", (text) => text.trim(), {}),
    table: choice({ from: "tables" }),
  },
};
