// A question bank in Moodle's GIFT format.

import { fact } from "../core/facts.js";
import { isSlip } from "../quiz/model/marking.js";
import { isOnATable, ownSkills } from "../quiz/model/own-table.js";
import { asHtml, givenHtml, paragraph } from "../quiz/model/paper.js";
import { asksPercent, digitsOf, instruction, leewayOf, toleranceOf } from "../quiz/model/question.js";
import { ask } from "../quiz/model/questions.js";
import { MIX, TOPICS } from "../quiz/model/topics.js";
import { gistOf } from "./different-questions.js";
import { madeFrom } from "./options.js";
import { slipGroups } from "./slip-groups.js";

/** @param {string} markup */
const escaped = (markup) => markup.replace(/[\\~=#{}:]/g, "\\$&");

/**
 * @param {import("../ui/speaker.js").Say} say
 * @param {import("../quiz/model/question.js").Question} question
 */
function entry(say, question) {
  /** @param {import("../core/facts.js").Text} text */
  const words = (text) => escaped(asHtml(say.text(text)));
  const praise = words(fact("quiz.verdict.right"));
  const { story, prompt, choices, answer = 0, scale, solution } = question;
  const tolerance = toleranceOf(question);
  const isPercent = asksPercent(question, say.dialect);
  const plain = new Intl.NumberFormat("en", {
    useGrouping: false,
    maximumFractionDigits: digitsOf(question) + 4,
  });
  const whole = isPercent ? 100 : 1;
  /** @type {(middle: number, reach: number, factor?: number) => string} */
  const range = (middle, reach, factor = whole) =>
    [middle, reach].map((part) => plain.format(factor * part)).join(":");
  const leeway = leewayOf(question);
  // A decimal passes where a percentage was asked for, unless it is a slip as a percentage.
  const takesDecimal = isPercent && !isSlip(question, answer / 100);
  const answers = choices?.map(
    ({ text, why, right }) => `${right ? "=" : "~"}${words(text)}#${right ? praise : words(why)}`,
  ) ?? [
    `=%100%${range(answer, leeway)}#${praise}`,
    ...(takesDecimal ? [`=%100%${range(answer, leeway, 1)}#${praise}`] : []),
    ...slipGroups(question).map(
      ({ low, high, why }) => `=%0%${range((low + high) / 2, (high - low) / 2 + tolerance)}#${words(why)}`,
    ),
  ];
  const typing = scale !== "count" && fact(isPercent ? "teach.bank.typePercent" : "teach.bank.typeDecimal");
  const format = !choices && [instruction(question, say.dialect), typing];
  const text =
    paragraph(say.text(story)) +
    givenHtml(say, question).replace(">", ' border="1" cellpadding="6">') +
    paragraph(say.text([prompt, format]));
  const marked = say.language === "en" ? text : `<div lang="${say.language}">${text}</div>`;
  return `[html]${escaped(marked)}{${choices ? "" : "#"}\n${answers.join("\n")}\n####${words(solution)}\n}\n`;
}

/**
 * Each skill of each topic in several versions, with a category for each topic.
 * @param {import("../ui/speaker.js").Say} say
 * @param {import("./options.js").Order} order
 */
function bank(say, { seed, versions, topics, knows, scene }) {
  const covered = scene ? Object.keys(ownSkills(scene, topics, knows)) : topics.length ? topics : MIX;
  const blocks = [`// ${say("teach.bank.heading", { seed: `${seed}` })}\n`];
  const seen = new Set();
  for (const [t, [topic, skills]] of Object.entries(TOPICS).entries()) {
    if (!covered.includes(topic)) continue;
    const title = say(`quiz.topic.${topic}`);
    // In a category's path, a slash that is meant as text is written twice.
    blocks.push(`$CATEGORY: Fourfold/${title.replaceAll("/", "//")}\n`);
    let number = 0;
    for (const [s, skill] of skills.entries()) {
      for (let version = 1; version <= versions; version++) {
        const question = (!scene || isOnATable(skill)) && ask(skill, [seed, t, s, version], knows, scene);
        const content = question && gistOf(question);
        if (!question || seen.has(content)) continue;
        seen.add(content);
        blocks.push(
          `::${escaped(title)} ${++number} (${skill.split(" ", 2).join(" ")})::${entry(say, question)}`,
        );
      }
    }
  }
  return blocks.join("\n");
}

/** @param {import("./options.js").Options} [options] */
export const gift = (options = {}) => madeFrom({ versions: 3, ...options }, bank);
