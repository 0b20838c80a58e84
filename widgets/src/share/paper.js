// What the worksheets and the question bank share: their options, and a question as HTML.
import { listOf, oneOf, seed as readSeed, wholeUpTo } from "../core/attributes.js";
import { InputError } from "../core/input-error.js";
import { TOPICS } from "../core/quiz/questions.js";
import { matrixTable } from "../ui/matrix-export.js";

/**
 * @typedef {object} Options Numbers may also be given as they were typed.
 * @property {number | string} [seed]
 * @property {number | string} [versions]
 * @property {number | string} [questions] On each worksheet.
 * @property {string[] | string} [topics]
 */

export const readTopics = listOf(oneOf(Object.keys(TOPICS)));

/**
 * @param {number} highest
 * @returns {(text: string) => number}
 */
export const fromOneTo = (highest) => (text) => {
  const value = wholeUpTo(highest)(text);
  if (!value) throw new InputError(`Use a whole number from 1 to ${highest}.`);
  return value;
};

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
    seed: option("seed", readSeed, seed),
    versions: option("versions", fromOneTo(40), versions),
    questions: option("questions", fromOneTo(30), questions),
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

/**
 * The data that a question comes with, if any.
 * @param {import("../core/quiz/question.js").Question} question
 */
export const givenTable = ({ table, counts, labels = [], withheld }) =>
  table ?? (counts && !withheld ? matrixTable(counts, labels) : undefined);
