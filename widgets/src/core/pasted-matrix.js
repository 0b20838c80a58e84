// Finds the classes and their counts in a pasted table.
import { parseCount } from "./counts.js";
import { counted } from "./display.js";
import { InputError } from "./input-error.js";
import { MAX_CLASSES, sumOf, transposed } from "./multiclass.js";
import { cuttings, isNumeric } from "./pasted-cells.js";

const MAX_LENGTH = 50_000;
const TOTAL = /^(all|sum|(\w+ )?totals?)?:?$/i;
const ROLE = /^(pred(icted)?|actual(ly)?|true)[\s_:]+(?!(posi|nega)tives?$)|^(predicted|actual(ly)?) /i;
const SIZE = `Use 2 to ${MAX_CLASSES} classes, with a row and a column of counts for each.`;

/** @param {string} name */
const key = (name) => name.replace(ROLE, "").toLowerCase();

/** @type {(some: string[], all: string[]) => boolean} */
const areAmong = (some, all) => some.every((name) => all.map(key).includes(key(name)));

/**
 * Part the cells into the names of the rows, the names of the columns, and what lies between.
 * @param {string[][]} cells
 */
function findBody(cells) {
  const used = cells
    .reduce((a, b) => (b.length > a.length ? b : a), [])
    .map((_, j) => cells.some((row) => row[j]));
  const rows = cells.map((row) => row.filter((_, j) => used[j]));
  for (const row of rows) while (row.at(-1) === "") row.pop();
  /** @param {string[]} row */
  const isFull = (row) => row.filter(isNumeric).length >= Math.min(2, row.length || 1);
  // "Run 2" is a title, but "cat 2" is a short row if "cat" also heads a column.
  /** @param {string[]} row */
  const hasCounts = (row) =>
    isFull(row) || (row.some(isNumeric) && rows.some((other) => other.indexOf(row[0], 1) > 0));
  const start = rows.findIndex(hasCounts);
  const above = rows.slice(0, start);
  // A lone word among the rows, such as pandas' "Actual", names the axis.
  let body = rows
    .slice(start, rows.findLastIndex(hasCounts) + 1)
    .filter((row) => row[1] !== undefined || hasCounts(row));
  if (body.length < 2) throw new InputError(`No table of counts was found. ${SIZE}`);

  // Classes that are named by numbers give a header that looks like counts. Its corner gives it away.
  const [top, ...rest] = body;
  const side = rest.map((row) => row[0]);
  const heads = isNumeric(top[0]) ? top : top.slice(1);
  const hasCorner = heads.length < rest[0].length && side.some(isNumeric);
  const isNumbered = hasCorner && (areAmong(heads, side) || areAmong(side, heads));
  const countsUp = top.length === rest.length && +top[0] < 2 && top.every((cell, j) => +cell === +top[0] + j);
  if (isNumbered || countsUp) [above[start], body] = [top, rest];

  let lead = 0;
  while (body.some((row) => row[lead]) && !body.some((row) => isNumeric(row[lead] ?? ""))) lead++;
  if (isNumbered || body.some(([first]) => first && !isNumeric(first))) lead ||= 1;
  const rowNames = lead ? body.map((row) => row[lead - 1]) : undefined;
  const width = body[0].length - lead;
  const header = above.findLast((row) => row.filter(Boolean).length >= width && !/matrix|:$/i.test(`${row}`));
  // Where spaces cut a header's names apart, the names of the rows restore them.
  const isRepeated = rowNames?.length === width && header?.join(" ").endsWith(rowNames.join(" "));
  return {
    rowNames,
    columnNames: isRepeated ? rowNames : header?.slice(-width),
    body: body.map((row) => row.slice(lead)),
  };
}

/**
 * Whether the last line is the sum of the others, and has no name or that of a total.
 * @param {number[][]} lines
 * @param {string[]} [names]
 */
function endsInTotals(lines, names) {
  const name = names?.at(-1) ?? "";
  const addsUp =
    lines.length > 2 && transposed(lines).every((line) => sumOf(line) === 2 * line[lines.length - 1]);
  // "ALL" is also a leukaemia, so only its sums can show that it is no class.
  if (!addsUp && TOTAL.test(name) && /total/i.test(name))
    throw new InputError(`“${name}” is not the sum of the counts.`);
  return addsUp && TOTAL.test(name) && lines.flat().some(Boolean);
}

/** @param {string[][]} cells */
function readCells(cells, mayHaveTotals = true) {
  let { rowNames, columnNames, body } = findBody(cells);
  let matrix = body.map((row, i) => {
    if (row.length !== body[0].length) {
      throw new InputError(
        `Row ${i + 1} has ${counted(row.length, "count")}, but row 1 has ${body[0].length}.`,
      );
    }
    return row.map((cell, j) => {
      try {
        return parseCount(cell);
      } catch (error) {
        throw new InputError(
          `Row ${i + 1}, column ${j + 1} is “${cell}”. ${/** @type {Error} */ (error).message}`,
        );
      }
    });
  });

  const [height, width] = [matrix.length, matrix[0].length];
  const [sumRow, sumColumn] = [endsInTotals(matrix, rowNames), endsInTotals(transposed(matrix), columnNames)];
  // A sum with no name may be chance, so it counts as a total only if the table is square without it.
  const isSquare =
    height - +sumRow === width - +sumColumn &&
    !(height === width && (rowNames ?? columnNames)?.at(-1)?.match(TOTAL) === null);
  const dropRow = mayHaveTotals && sumRow && (isSquare || !!rowNames?.at(-1));
  const dropColumn = mayHaveTotals && sumColumn && (isSquare || !!columnNames?.at(-1));
  if (dropRow) [matrix, rowNames] = [matrix.slice(0, -1), rowNames?.slice(0, -1)];
  if (dropColumn) [matrix, columnNames] = [matrix.map((row) => row.slice(0, -1)), columnNames?.slice(0, -1)];

  let labels = rowNames ?? columnNames;
  if (rowNames && columnNames?.some((name) => areAmong([name], rowNames))) {
    // A crosstab has no column for a class that was never predicted, so names settle where a count goes.
    const [rows, columns] = [rowNames, columnNames].map((names) => names.map(key));
    labels = areAmong(columns, rows) ? rowNames : columnNames;
    const odd = [rows, columns].flatMap((names) =>
      names.filter((name, k) => names.indexOf(name) < k || !areAmong([name], labels ?? [])),
    );
    if (odd.length) throw new InputError(`“${odd[0]}” must name one row and one column.`);
    const keys = labels.map(key);
    matrix = keys.map((row) =>
      keys.map((column) => matrix[rows.indexOf(row)]?.[columns.indexOf(column)] ?? 0),
    );
  }
  if (matrix.length !== matrix[0].length || matrix.length > MAX_CLASSES) {
    throw new InputError(
      `The table has ${matrix.length} rows and ${counted(matrix[0].length, "column")}. ${SIZE}`,
    );
  }
  // R's caret and many clinical tables put the prediction in the rows, and say so.
  const isTurned =
    /Reference,+Prediction/.test(`${cells}`) ||
    !!rowNames?.every((name) => /^pred(icted)?[\s_:]/i.test(name));
  return {
    labels: labels?.map((name) => name.replace(ROLE, "")),
    matrix: isTurned ? transposed(matrix) : matrix,
    hadTotals: dropRow || dropColumn,
    isTurned,
  };
}

/**
 * The table in text from a spreadsheet, NumPy, pandas or R.
 * @param {string} text
 */
export function readPastedMatrix(text) {
  if (text.length > MAX_LENGTH) throw new InputError(`That is too long for a table of counts. ${SIZE}`);
  const [likeliest, other] = cuttings(text.replace(/\[\d+ rows x \d+ columns\]/, ""));
  try {
    // An array holds counts and nothing else.
    return readCells(likeliest, !/\[\s*\[/.test(text));
  } catch (error) {
    if (other && error instanceof InputError) return readCells(other);
    throw error;
  }
}
