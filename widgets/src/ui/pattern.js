// The form of a message: text with placeholders. See docs/teach/words.md.
import { remembering } from "../core/remembering.js";

/**
 * @typedef {object} Placeholder
 * @property {string} name
 * @property {string[]} styles
 * @property {Record<string, string>} [branches] The pattern of each.
 * @property {string} source As it is written.
 */

/** What a branch holds: text, with braces up to this deep.
 * @type {(depth: number) => string} */
const nested = (depth) => (depth ? `(?:[^{}]|\\{${nested(depth - 1)}\\})*` : "[^{}]*");
/** The name of a branch, and its text. */
const BRANCH = new RegExp(`([\\w-]+) \\{(${nested(3)})\\}`, "g");
/** A name, then any styles, then any branches: `{cell, plural lower}` or `{one, gender, f {…} other {…}}`. */
const PLACEHOLDER = new RegExp(`\\{(\\w+)(?:, ([\\w -]+)(?:,((?:\\s*${BRANCH.source})+)\\s*)?)?\\}`, "g");

/** A pattern's stretches of plain text, and the placeholders between them.
 * @type {(pattern: string) => (string | Placeholder)[]} */
export const piecesOf = remembering((pattern) => {
  const pieces = [];
  let end = 0;
  for (const { 0: source, 1: name, 2: style, 3: inner, index } of pattern.matchAll(PLACEHOLDER)) {
    const branches = inner && Object.fromEntries([...inner.matchAll(BRANCH)].map(([, ...branch]) => branch));
    pieces.push(pattern.slice(end, index), { name, styles: style?.split(" ") ?? [], branches, source });
    end = index + source.length;
  }
  return [...pieces, pattern.slice(end)];
});
