// Named matrices, as the calculator hands them to the comparison.
import { json } from "./attributes.js";
import { byCell, CELLS, parseCount } from "./counts.js";

/** @typedef {import("./counts.js").Counts & { name: string }} Snapshot */

export const MAX_MATRICES = 4;

/** @type {(text: string) => Record<string, unknown>[]} */
const entries = json(
  (list) =>
    Array.isArray(list) &&
    list.length <= MAX_MATRICES &&
    list.every((entry) => CELLS.every((cell) => cell in entry)),
  'up to four matrices as JSON: [{"name": "Old", "tp": 45, "fn": 8, "fp": 2, "tn": 45}]',
);

/**
 * @param {string} text
 * @returns {Snapshot[]}
 */
export const snapshotList = (text) =>
  entries(text).map((entry) => ({
    name: `${entry.name ?? ""}`,
    ...byCell((cell) => parseCount(`${entry[cell]}`)),
  }));
