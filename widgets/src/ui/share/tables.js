// Tables of text for a document or a spreadsheet. In each form, a reader's labels stay text.
import { withReferences } from "./references.js";
import { tableMarkup } from "./table-markup.js";

/** @typedef {string[][]} Table The first row is the header. */

const NUMBER = /^[-−]?\d+([.,]\d+)?(e[-+]?\d+)?$/;
/** A cell that is one number, in any language's form. */
const LOCAL_NUMBER = /^[-−]?\d[\d.,’]*(e[-+]?\d+|\s?%)?$/;
/** A spreadsheet runs a cell that starts like this. */
const FORMULA = /^\s*[-+=@]/;
/** Makes text of a pasted cell and, unlike an apostrophe, does not show in a document. */
const WORD_JOINER = "\u2060";

/** @param {Table[]} tables */
export function toMarkdown(tables) {
  /** @param {string[]} row */
  const line = (row) =>
    `| ${row.map((cell) => withReferences(cell, /[\\`*_[\]|<>$~{}\n\r]|&(?=[#\w])/g)).join(" | ")} |\n`;
  return tables
    .map(([header, ...rows]) =>
      [header, header.map((_, i) => (i ? "--:" : "---")), ...rows].map(line).join(""),
    )
    .join("\n");
}

/**
 * A cell as a spreadsheet should get it: a number that it can read, or text that it will not run.
 * @param {string} cell
 * @param {string} guard
 */
const forSheet = (cell, guard) =>
  NUMBER.test(cell) ? cell.replace("−", "-") : cell.replace(FORMULA, `${guard}$&`);

/**
 * @param {Table[]} tables
 * @param {(cell: string) => string} field
 * @param {string} separator
 */
const lines = (tables, field, separator) =>
  tables.map((rows) => rows.map((row) => `${row.map(field).join(separator)}\r\n`).join("")).join("\r\n");

/**
 * A file is for programs, so its numbers are neutral in every language.
 * @param {Table[]} tables
 * @param {(text: string) => string} neutral
 */
export const toCsv = (tables, neutral = String) =>
  lines(
    tables.map((rows) =>
      rows.map((row, i) => row.map((cell) => (i && LOCAL_NUMBER.test(cell) ? neutral(cell) : cell))),
    ),
    (cell) =>
      NUMBER.test(cell) && !cell.includes(",")
        ? forSheet(cell, "")
        : `"${forSheet(cell, "'").replaceAll('"', '""')}"`,
    ",",
  );

/** @param {string} cell */
const pasted = (cell) =>
  forSheet(cell.replace(/[\t\n\r]+/g, " ").replace(/[\u00a0\u202f]%$/, "%"), WORD_JOINER);

/** @param {Table[]} tables */
export const toTabbed = (tables) =>
  lines(tables, (cell) => pasted(cell).replace(/^"/, `${WORD_JOINER}"`), "\t");

/**
 * @param {Table[]} tables
 * @param {string} [lang]
 */
export const toHtml = (tables, lang) =>
  tableMarkup(
    tables.map((rows) => rows.map((row) => row.map(pasted))),
    lang,
  );
