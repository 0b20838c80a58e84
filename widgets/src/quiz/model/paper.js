// Questions on paper: the markup that worksheets, question banks and result sheets share.
import { asShare, decimal } from "../../core/facts.js";
import { digitsOf, givenTable, lettered } from "./question.js";

/** @typedef {import("./question.js").Question} Question */
/** @typedef {import("../../ui/speaker.js").Say} Say */

/** On one line and with named references, because GIFT gives a blank line and # a meaning.
 * @param {string} text */
export const asHtml = (text) =>
  text
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;")
    .replace(/\r\n?|\n/g, "<br>");

/** @param {string} text */
export const paragraph = (text) => (text ? `<p>${asHtml(text)}</p>` : "");

/** @param {string[][]} [rows] */
export const tableHtml = (rows) =>
  rows
    ? `<table>${rows
        .map(
          (row, i) =>
            `<tr>${row.map((cell, j) => (i && j ? `<td>${asHtml(cell)}</td>` : `<th>${asHtml(cell)}</th>`)).join("")}</tr>`,
        )
        .join("")}</table>`
    : "";

/**
 * The data that a question comes with, if any.
 * @param {Say} say
 * @param {Parameters<typeof givenTable>[0]} question
 */
export function givenHtml(say, question) {
  const table = givenTable(question, say.dialect);
  return tableHtml(table && say.table(table));
}

/**
 * A number in the form that the question asks for.
 * @param {Question} question
 * @param {number} value
 */
export const asAnswer = (question, value) =>
  question.scale === "count" ? value : (question.isShare ? asShare : decimal)(value, digitsOf(question));

/** @param {Question} question */
export function rightAnswer(question) {
  const { choices, answer = 0 } = question;
  return choices
    ? lettered(
        question,
        choices.findIndex(({ right }) => right),
      )
    : asAnswer(question, answer);
}

/**
 * Browsers print a table's head on every page that it runs over, so loose sheets can be matched up.
 * @param {string[]} head The title, and a line under it.
 * @param {string} lead Markup.
 * @param {string[]} items Markup.
 */
export const sheetBody = (
  [title, line],
  lead,
  items,
) => `<main><table role="presentation"><thead><tr><td><h1>${asHtml(title)}</h1>${paragraph(line)}</td></tr></thead>
<tr><td>${lead}<ol>
${items.map((item) => `<li>${item}</li>\n`).join("")}</ol></td></tr></table></main>`;

/**
 * @param {Say} say
 * @param {string} title
 * @param {string} styles
 * @param {string} body Markup.
 */
export const wholePage = (say, title, styles, body) => `<!doctype html>
<html lang="${say.language}"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>${asHtml(title)}</title><style>${styles}</style>
${body}</html>
`;
