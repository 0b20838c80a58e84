// A column with too many different texts keeps none of them, so its labels are read again when they are needed.
import { isMissing, labelKey, tidyLabel } from "./cells.js";
import { rowSplitter } from "./rows.js";
import { textPieces } from "./text.js";

/**
 * @typedef {object} Labels
 * @property {Uint32Array} codes For each row, its label's number from 1, or 0 for a missing value.
 * @property {number} count How many different labels there are.
 * @property {(code: number) => string} textOf
 */

/** No cell holds this: a file that does is asked about. */
const BETWEEN = "\0";

/**
 * Numbers different texts from 1, by a hash of 64 bits. A Map of millions of them takes several times the memory,
 * and stalls the page whenever it grows.
 * @param {number} most
 */
function numbering(most) {
  const size = 2 ** Math.ceil(Math.log2(1.5 * most + 1));
  const slots = new Uint32Array(size);
  const [highs, lows] = [new Int32Array(most + 1), new Int32Array(most + 1)];
  let count = 0;
  /** @param {string} text */
  return (text) => {
    let high = 0x6a09e667;
    let low = 0x3c6ef372;
    for (let i = 0; i < text.length; i++) {
      high = Math.imul(high ^ text.charCodeAt(i), 0x9e3779b1);
      low = Math.imul(low ^ text.charCodeAt(i), 0x85ebca6b);
      high ^= high >>> 15;
      low ^= low >>> 13;
    }
    let slot = high & (size - 1);
    for (; slots[slot]; slot = (slot + 1) & (size - 1)) {
      if (highs[slots[slot]] === high && lows[slots[slot]] === low) return slots[slot];
    }
    slots[slot] = ++count;
    highs[count] = high;
    lows[count] = low;
    return count;
  };
}

/**
 * @param {Blob} file
 * @param {import("./table.js").Table} table As it was read from that file.
 * @param {number} place Of the column.
 * @param {import("./table.js").Pause} pause
 * @returns {Promise<Labels>} Numbered in the order in which they first come.
 */
export async function readManyLabels(file, { length, lines, separator, encoding }, place, pause) {
  const codes = new Uint32Array(length);
  const codeOf = numbering(length);
  /** The new labels of each piece of the file, as one string.
   * @type {{ first: number, joined: string }[]} */
  const pieces = [];
  /** @type {string[]} */
  const fresh = [];
  let [row, count] = [0, 0];

  const split = rowSplitter(separator, (cells, line) => {
    if (line !== lines[row]) return;
    const text = cells[place] ?? "";
    const key = labelKey(text);
    const code = isMissing(key) ? 0 : codeOf(key);
    codes[row++] = code;
    if (code <= count) return;
    count = code;
    fresh.push(text);
  });
  for await (const { text, isLast, share } of textPieces(file, encoding)) {
    await pause(share);
    split(text, isLast);
    if (fresh.length) pieces.push({ first: count - fresh.length + 1, joined: fresh.splice(0).join(BETWEEN) });
  }

  /** @param {number} code */
  function textOf(code) {
    const { first, joined } = pieces.findLast(({ first }) => first <= code) ?? pieces[0];
    return tidyLabel(joined.split(BETWEEN)[code - first]);
  }
  return { codes, count, textOf };
}
