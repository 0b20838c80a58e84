// A question bank in Moodle's GIFT format.
import { givenTable, instruction, toleranceOf } from "../core/quiz/question.js";
import { ask, TOPICS } from "../core/quiz/questions.js";
import { likelySlips } from "../core/quiz/slips.js";
import { asHtml, paragraph, readOptions, tableHtml } from "./paper.js";

/** @param {string} markup */
const escaped = (markup) => markup.replace(/[\\~=#{}:]/g, "\\$&");

/** @param {string} text */
const words = (text) => escaped(asHtml(text));

/** @param {import("../core/quiz/question.js").Question} question */
function entry(question) {
  const { story, prompt, choices, answer = 0, scale, solution } = question;
  const table = givenTable(question);
  const tolerance = toleranceOf(question);
  /** @param {number} value */
  const range = (value) => `${+value.toFixed(6)}:${tolerance}`;
  // Moodle takes the first range that fits, so a slip that overlaps a likelier one is left out.
  const slips = likelySlips(question).filter(({ value }, i, all) =>
    all.slice(0, i).every((other) => Math.abs(other.value - value) > 2 * tolerance),
  );
  const answers = choices?.map(
    ({ text, why, right }) => `${right ? "=" : "~"}${words(text)}#${right ? "Right." : words(why)}`,
  ) ?? [
    `=%100%${range(answer)}#Right.`,
    ...slips.map(({ value, why }) => `=%0%${range(value)}#${words(why)}`),
  ];
  const format = choices
    ? ""
    : ` ${instruction(question)}${scale === "count" ? "" : " Type a decimal, not a percentage or a fraction."}`;
  const text =
    paragraph(story) +
    (table ? tableHtml(table).replace(">", ' border="1" cellpadding="6">') : "") +
    paragraph(prompt + format);
  return `[html]${escaped(text)}{${choices ? "" : "#"}\n${answers.join("\n")}\n####${words(solution)}\n}\n`;
}

/**
 * Each skill of each topic in several versions, with a category for each topic.
 * @param {import("./paper.js").Options} [options]
 */
export function gift(options = {}) {
  const { seed, versions, topics } = readOptions({ versions: 3, ...options });
  const blocks = [`// Fourfold question bank, seed ${seed}\n`];
  const seen = new Set();
  for (const [t, [topic, { title, skills }]] of Object.entries(TOPICS).entries()) {
    if (topics.length && !topics.includes(topic)) continue;
    blocks.push(`$CATEGORY: Fourfold/${title}\n`);
    let number = 0;
    for (const [s, skill] of skills.entries()) {
      for (let version = 1; version <= versions; version++) {
        const question = ask(skill, seed, t, s, version);
        const content = question && `${question.story}${question.prompt}${givenTable(question)}`;
        if (!question || seen.has(content)) continue;
        seen.add(content);
        blocks.push(`::${title} ${++number} (${skill.split(" ", 2).join(" ")})::${entry(question)}`);
      }
    }
  }
  return blocks.join("\n");
}
