// A total is known by its sums, whatever it is called.
import { sumOf, transposed } from "../core/folds.js";
import { cellNumber, isMissing, isNumeric, labelKey } from "./cells.js";

/**
 * The place of the line that is the sum of all the others, or −1.
 * @param {number[][]} lines
 */
export function totalLine(lines) {
  const sums = transposed(lines).map(sumOf);
  const canHaveOne = lines.length > 2 && sums.some(Boolean);
  return canHaveOne ? lines.findLastIndex((line) => line.every((count, j) => 2 * count === sums[j])) : -1;
}

/**
 * Whether a row at the foot of a table of cases holds the sums or the means of those above it, under a name.
 * @param {string[]} cells
 * @param {import("./column.js").Column[]} columns Of the rows above.
 * @returns {"sums" | "means" | "maybe" | undefined} "maybe" if it holds the sums, but has a label of a case.
 */
export function summaryIn(cells, columns) {
  /** @param {import("./column.js").Column} column */
  const isNew = ({ place, labels }) => !labels.has(labelKey(cells[place] ?? ""));
  const numeric = columns.filter(
    ({ place, isNumeric: holdsNumbers }) => holdsNumbers && isNumeric(cells[place] ?? ""),
  );
  const hasName = columns.some((column) => !numeric.includes(column) && isNew(column));
  if (!hasName || !numeric.length || numeric.some(({ facts }) => facts.size < 2)) return undefined;

  /** @param {boolean} orMeans A foot may count the positives and average the scores. */
  const addsUp = (orMeans) =>
    numeric.every(({ place, mark, facts: { sum, size } }) => {
      const text = cells[place];
      const digits = (text.match(/[.,](\d+)/)?.[1].length ?? 0) + (text.includes("%") ? 2 : 0);
      const reach = (digits ? 0.5 * 10 ** -digits : 0) + 1e-9 * Math.abs(sum);
      const summaries = orMeans ? [sum, sum / size] : [sum];
      return summaries.some((summary) => Math.abs(cellNumber(text, mark) - summary) <= reach);
    });
  const hasOldLabel = columns.some(
    (column) => !column.facts.hasFractions && !isMissing(cells[column.place] ?? "") && !isNew(column),
  );
  if (addsUp(false)) return hasOldLabel ? "maybe" : "sums";
  const varies = numeric.some(({ facts }) => facts.least < facts.most);
  return !hasOldLabel && varies && addsUp(true) ? "means" : undefined;
}
