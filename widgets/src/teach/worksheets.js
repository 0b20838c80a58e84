// Worksheets and their answer keys, as HTML files that stand alone and print well.

import { decimal, grouped } from "../core/display.js";
import { matrixTable } from "../core/matrix-table.js";
import { DIGITS, FILL_PROMPT, givenTable, instruction, ORIENTATION } from "../core/quiz/question.js";
import { questionAt } from "../core/quiz/questions.js";
import { likelySlips } from "../core/quiz/slips.js";
import { asHtml, paragraph, readOptions, tableHtml } from "./paper.js";

/** @typedef {import("../core/quiz/question.js").Question} Question */

const STYLE = [
  "@page{margin:18mm}",
  "body{max-width:46em;margin:auto;padding:1em;font:10.5pt/1.4 system-ui,sans-serif;color:#000;background:#fff}",
  "main+main{break-before:page}",
  "h1{font-size:1.5em;border-bottom:2px solid}",
  "main>ol>li{break-inside:avoid;margin:1.4em 0}",
  "p,ol ol{margin:.4em 0}",
  "table{border-collapse:collapse;margin:.6em 0}",
  "td,th{border:1px solid #888;padding:.3em .9em;text-align:center}",
  "th{font-weight:400;background:#f2f2f2}",
  ".answer{margin-top:3em}",
  ".slip{font-size:.9em;color:#444}",
].join("");

/** @param {Question} question */
function posed(question) {
  const { story, prompt, choices, fill, counts, labels = [] } = question;
  const table =
    fill && counts
      ? matrixTable(counts, labels).map((row, i) => (i ? [row[0], "", ""] : row))
      : givenTable(question);
  const start = `${paragraph(story)}${table ? tableHtml(table) : ""}<p><b>${asHtml(fill ? FILL_PROMPT : prompt)}</b>`;
  if (choices)
    return `${start}</p><ol type="A">${choices.map(({ text }) => `<li>${asHtml(text)}</li>`).join("")}</ol>`;
  return fill
    ? `${start}</p>`
    : `${start} ${instruction(question)}</p><p class="answer">Answer: ____________</p>`;
}

/** @param {Question} question */
function solved(question) {
  const { prompt, choices, answer = 0, scale, solution, fill, counts, labels = [] } = question;
  if (fill && counts)
    return paragraph(FILL_PROMPT) + tableHtml(matrixTable(counts, labels)) + paragraph(solution);
  /** @param {number} value */
  const shown = (value) => (scale === "count" ? grouped(value) : decimal(value, DIGITS));
  const place = choices?.findIndex(({ right }) => right) ?? 0;
  const slips = likelySlips(question)
    .slice(0, 2)
    .map(({ value, why }) => `<p class="slip">If ${shown(value)}: ${asHtml(why)}</p>`);
  const result = choices ? `${"ABCD"[place]}. ${choices[place].text}` : shown(answer);
  return `<p>${asHtml(prompt)} <b>${asHtml(result)}</b></p>${paragraph(solution)}${slips.join("")}`;
}

/**
 * @param {string} title
 * @param {string} lead
 * @param {string[]} items
 */
const page = (title, lead, items) =>
  `<!doctype html>\n<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">` +
  `<title>${title}</title><style>${STYLE}</style>\n<main><h1>${title}</h1><p>${lead}</p><ol>\n` +
  `${items.map((item) => `<li>${item}</li>\n`).join("")}</ol></main></html>\n`;

/**
 * File names mapped to HTML: worksheet-1.html, key-1.html and so on.
 * @param {import("./paper.js").Options} [options]
 */
export function worksheets(options = {}) {
  const { seed, versions, questions, topics } = readOptions(options);
  /** @type {Record<string, string>} */
  const files = {};
  for (let version = 1; version <= versions; version++) {
    const set = Array.from({ length: questions }, (_, place) => questionAt(topics, seed, place, version));
    // The seed is on the key alone, since anyone who has it can make the key.
    files[`worksheet-${version}.html`] = page(
      `The confusion matrix: worksheet ${version}`,
      `Name: ______________________________ Date: ______________</p><p>${ORIENTATION}`,
      set.map(posed),
    );
    files[`key-${version}.html`] = page(
      `Answer key to worksheet ${version}`,
      `Seed ${seed}. Topics: ${topics.join(", ") || "all"}.`,
      set.map(solved),
    );
  }
  return files;
}
