import { withReferences } from "./references.js";

/**
 * Word processors, mail programs and hosts that drop scripts all drop style sheets, so the look is in plain
 * attributes. Neither Markdown nor Jinja finds anything to read in a cell.
 * @param {string[][][]} tables In each, the first row is the header.
 * @param {string} [lang]
 */
export function tableMarkup(tables, lang) {
  /** @type {(cell: string, tag: string, isFirst: boolean) => string} */
  const markup = (cell, tag, isFirst) =>
    `<${tag} align="${isFirst || cell.length > 24 ? "left" : "right"}">${withReferences(cell, /[&<>{$*_`[\\]|[^ -~]/gu)}</${tag}>`;
  /** @type {(row: string[], i: number) => string} */
  const line = (row, i) => `<tr>${row.map((cell, j) => markup(cell, i ? "td" : "th", !j)).join("")}</tr>`;
  return tables
    .map(
      (rows) =>
        `<table${lang ? ` lang="${lang}"` : ""} border="1" cellspacing="0" cellpadding="4">${rows.map(line).join("")}</table>`,
    )
    .join("<br>");
}
