// What the worksheets and the question bank share: their options, and a question as HTML.
import { wholeBetween } from "../core/attributes.js";
import { InputError } from "../core/input-error.js";
import { readTopics } from "../core/quiz/questions.js";

/**
 * @typedef {object} Options Numbers may also be given as they were typed.
 * @property {number | string} [seed]
 * @property {number | string} [versions]
 * @property {number | string} [questions] On each worksheet.
 * @property {string[] | string} [topics]
 */

/** @param {Options} options */
export function readOptions({ seed = 1, versions = 1, questions = 10, topics = [] }) {
  /** @type {<T>(name: string, read: (text: string) => T, value: unknown) => T} */
  const option = (name, read, value) => {
    try {
      return read(`${value}`);
    } catch (error) {
      throw new InputError(`${name}: ${/** @type {Error} */ (error).message}`, name);
    }
  };
  return {
    seed: option("seed", wholeBetween(0, 2 ** 32 - 1), seed),
    versions: option("versions", wholeBetween(1, 40), versions),
    questions: option("questions", wholeBetween(1, 30), questions),
    topics: option("topics", readTopics, topics),
  };
}

/** Named references, because GIFT gives # a meaning.
 * @param {string} text */
export const asHtml = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

/** @param {string} text */
export const paragraph = (text) => `<p>${asHtml(text)}</p>`;

/** @param {string[][]} rows */
export const tableHtml = (rows) =>
  `<table>${rows
    .map(
      (row, i) =>
        `<tr>${row.map((cell, j) => (i && j ? `<td>${asHtml(cell)}</td>` : `<th>${asHtml(cell)}</th>`)).join("")}</tr>`,
    )
    .join("")}</table>`;
