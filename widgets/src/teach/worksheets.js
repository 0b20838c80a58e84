// Worksheets and their answer keys, as HTML files that stand alone and print well.
import { commaList, fact } from "../core/facts.js";
import { matrixTable } from "../core/matrix-table.js";
import { ownSkills } from "../quiz/model/own-table.js";
import styles from "../quiz/model/paper.css";
import {
  asAnswer,
  asHtml,
  givenHtml,
  paragraph,
  rightAnswer,
  sheetBody,
  tableHtml,
  wholePage,
} from "../quiz/model/paper.js";
import { instruction, wholePrompt } from "../quiz/model/question.js";
import { differentQuestions } from "./different-questions.js";
import { madeFrom } from "./options.js";
import { slipGroups } from "./slip-groups.js";

/** @typedef {import("../quiz/model/question.js").Question} Question */
/** @typedef {import("../ui/speaker.js").Say} Say */

/**
 * @param {Say} say
 * @param {Question} question
 * @param {boolean} hasTable Otherwise the sheet has it once, for all its questions.
 */
function posed(say, question, hasTable) {
  const { story, choices, fill, counts, labels = [] } = question;
  const blank =
    fill && counts && matrixTable(counts, labels, say.dialect).map((row, i) => (i ? [row[0], "", ""] : row));
  const table = blank ? tableHtml(say.table(blank)) : hasTable ? givenHtml(say, question) : "";
  const data = paragraph(say.text(story)) + table;
  const prompt = `<b>${asHtml(say(wholePrompt(question)))}</b>`;
  if (choices) {
    const items = choices.map(({ text }) => `<li>${asHtml(say.text(text))}</li>`);
    return `${data}<p>${prompt}</p><ol type="A">${items.join("")}</ol>`;
  }
  if (fill) return `${data}<p>${prompt}</p>`;
  const line = `<p class="answer">${asHtml(say("teach.sheet.answer"))}</p>`;
  return `${data}<p>${prompt} ${asHtml(say(instruction(question, say.dialect)))}</p>${line}`;
}

/**
 * @param {Say} say
 * @param {Question} question
 */
function solved(say, question) {
  const { fill, counts, labels } = question;
  const [prompt, solution] = [wholePrompt(question), question.solution].map(say.text);
  if (fill && counts) return paragraph(prompt) + givenHtml(say, { counts, labels }) + paragraph(solution);
  const slips = slipGroups(question)
    .slice(0, 2)
    .map(
      ({ value, why }) =>
        `<p class="slip">${asHtml(say("teach.key.slip", { value: asAnswer(question, value), why }))}</p>`,
    );
  return `<p>${asHtml(prompt)} <b>${asHtml(say.text(rightAnswer(question)))}</b></p>${paragraph(solution)}${slips.join("")}`;
}

/**
 * @param {Say} say
 * @param {import("./options.js").Order} order
 */
function sheets(say, order) {
  const { seed, versions, taught, knows, scene } = order;
  const topics = scene ? Object.keys(ownSkills(scene, order.topics, knows)) : order.topics;
  const covered = topics.length
    ? fact("teach.key.topics", { topics: commaList(topics.map((topic) => fact(`quiz.topic.${topic}`))) })
    : fact("teach.key.allTopics");
  // A teacher's own story and table stand once, at the top. Where the table is to be filled in, only the key has it.
  const story = paragraph(say.text(scene?.opening));
  const table = givenHtml(say, { counts: scene?.counts, labels: scene?.labels });
  const untold = { ...order, scene: scene && { ...scene, opening: [] } };
  /** @type {Record<string, string>} */
  const files = {};
  /** @type {(name: string, ...parts: Parameters<typeof sheetBody>) => void} */
  const add = (name, head, lead, items) => {
    files[name] = wholePage(say, head[0], styles, sheetBody(head, lead, items));
  };
  for (let version = 1; version <= versions; version++) {
    const set = differentQuestions(untold, version);
    // The seed is on the key alone, since anyone who has it can make the key.
    add(
      `worksheet-${version}.html`,
      [say("teach.sheet.title", { version }), say("teach.sheet.nameAndDate")],
      story + (set[0].fill ? "" : table) + paragraph(say("ui.matrix.orientation")),
      set.map((question) => posed(say, question, !table)),
    );
    add(
      `key-${version}.html`,
      [say("teach.key.title", { version }), say("teach.key.seed", { seed: `${seed}` })],
      paragraph(say.text([covered, taught && fact("teach.key.taught")])) + story + (set[0].fill ? "" : table),
      set.map((question) => solved(say, question)),
    );
  }
  return files;
}

/**
 * File names mapped to HTML: worksheet-1.html, key-1.html and so on.
 * @param {import("./options.js").Options} [options]
 */
export const worksheets = (options = {}) => madeFrom(options, sheets);
