// A pasted confusion matrix, from a spreadsheet, NumPy, pandas or R.

import { fact } from "../core/facts.js";
import { MAX_CLASSES, transposed } from "../core/folds.js";
import { InputError, mistakeIn } from "../core/input-error.js";
import { isTurned } from "../core/layout.js";
import { readCount } from "../core/numbers.js";
import { answersOf, Question } from "../core/question.js";
import { headerMenu } from "./header.js";
import { findMatrix, isAmount } from "./matrix-layout.js";
import { areYesOrNo, meansPositive, roleOf } from "./names.js";
import { proposeSeparator, separatorMenu, topRows } from "./rows.js";
import { totalLine } from "./totals.js";

/** @typedef {import("../core/question.js").Wishes} Wishes */
/** @typedef {import("./table.js").Outline} Outline */
/** @typedef {import("../core/dialect.js").Dialect} Dialect */
/** @typedef {{ matrix: number[][], rowNames?: string[], columnNames?: string[] }} Named */

export const MAX_LENGTH = 50_000;
/** More than any widget copies at once. */
const MOST_TABLES = 20;
/** In a table of fewer cases, a class may be the sum of the others by chance. */
const FEW_CASES = 30;

/**
 * "Predicted cat" and "Predicted dog" are the classes "cat" and "dog", under the title "Predicted".
 * @param {string[]} [names]
 */
function withoutTitle(names) {
  const title = names?.[0].match(/^\S+[\s_:：]+(?=\S)/)?.[0] ?? "";
  const isShared = sideOf(title) && names?.[1]?.startsWith(title);
  return isShared ? { title, names: names?.map((name) => name.replace(title, "")) } : { names };
}

/** "Test: " is the widgets' own title in medicine. Without its colon, the word may as well name a test set.
 * @param {string} [title] */
const sideOf = (title = "") =>
  /^(test|prueba|检测)[:：]/i.test(title)
    ? "predicted"
    : ["truth", "predicted"].find((role) => role === roleOf(title));

/**
 * @param {string[][]} cells
 * @param {boolean} blankIsZero As in a pivot table.
 */
const countsOf = (cells, blankIsZero) =>
  cells.map((row, i) => {
    if (row.length !== cells[0].length) {
      throw new InputError("table.matrix.ragged", {
        row: i + 1,
        count: row.length,
        expected: cells[0].length,
      });
    }
    return row.map((cell, j) => {
      try {
        return blankIsZero && /^[-–.]?$/.test(cell) ? 0 : readCount(cell);
      } catch (error) {
        throw new InputError("table.matrix.wrongCell", {
          row: i + 1,
          column: j + 1,
          cell,
          cause: mistakeIn(error).fact,
        });
      }
    });
  });

/**
 * @param {Named} table
 * @param {Wishes} wishes
 * @param {Outline} outline
 * @returns {Named & { hadTotals?: boolean }}
 */
function withoutTotals(table, wishes, outline) {
  const { matrix, rowNames, columnNames } = table;
  const found = [totalLine(matrix), totalLine(transposed(matrix))];
  const sizes = [matrix.length, matrix[0].length];
  const sides = [rowNames, columnNames];
  // On one side alone, a sum is a total only if the other side has no class to match it.
  const [row, column] = found.map((place, side) => {
    const isUnmatched =
      sides[side] && sides[1 - side]
        ? !sides[1 - side]?.includes(sides[side][place])
        : sizes[side] > sizes[1 - side];
    return found[1 - side] >= 0 || isUnmatched ? place : -1;
  });
  const name = rowNames?.[row] ?? columnNames?.[column] ?? "";
  if (row < 0 && column < 0) {
    const odd = sides.flat().find((each) => /^(grand )?totals?$/i.test(each ?? ""));
    if (odd && wishes.totals !== "keep") throw new InputError("table.matrix.wrongTotal", { name: odd });
    return table;
  }
  const isDoubtful =
    row >= 0 && column >= 0 && matrix[row][column] < FEW_CASES && !/^(|all|sum|totals?)$/i.test(name);
  /** @type {import("../core/question.js").Menu} */
  const menu = {
    label: fact("table.rows.totals.label"),
    name: "totals",
    value: wishes.totals ?? (isDoubtful ? undefined : "out"),
    options: [
      ["out", fact("table.rows.totals.out")],
      ["keep", fact("table.matrix.totalIsClass")],
    ],
  };
  outline.menus.push(menu);
  if (!menu.value) throw new Question("table.matrix.askTotal", { name }, answersOf(menu));
  if (menu.value === "keep") return table;
  return {
    matrix: matrix.filter((_, i) => i !== row).map((counts) => counts.filter((_, j) => j !== column)),
    rowNames: rowNames?.filter((_, i) => i !== row),
    columnNames: columnNames?.filter((_, j) => j !== column),
    hadTotals: true,
  };
}

/**
 * Put each count where its names say. A crosstab has no column for a class that was never predicted.
 * @param {Named} table
 * @param {boolean} isCrosstab Elsewhere, a row and a column that both lack a partner are likely a misspelling.
 */
function byName({ matrix, rowNames, columnNames }, isCrosstab) {
  if (!rowNames || !columnNames || `${rowNames}` === `${columnNames}`)
    return { labels: rowNames ?? columnNames, matrix };
  const sides = [rowNames, columnNames];
  /** Capitals matter only where they tell two classes apart, as with handwritten letters.
   * @param {string[]} names */
  const lower = (names) => names.map((name) => name.toLowerCase());
  const needsCase = sides.some((names) => new Set(lower(names)).size < names.length);
  const [rows, columns] = (needsCase ? sides : sides.map(lower)).map((names, _, both) =>
    areYesOrNo(both.flat()) && names.length === 2 ? names.map((name) => `${meansPositive(name)}`) : names,
  );
  const strays = columnNames.filter((_, j) => !rows.includes(columns[j]));
  if (strays.length === columns.length) return { labels: rowNames, matrix, columnLabels: columnNames };

  const keys = [...new Set([...rows, ...columns])];
  const twice = sides.flatMap((names) => names.filter((name, k) => names.indexOf(name) < k));
  const odd = twice[0] ?? (!isCrosstab && keys.length > columns.length ? strays[0] : undefined);
  if (odd !== undefined) throw new InputError("table.matrix.oddName", { name: odd });
  return {
    labels: [...rowNames, ...strays],
    matrix: keys.map((row) =>
      keys.map((column) => matrix[rows.indexOf(row)]?.[columns.indexOf(column)] ?? 0),
    ),
  };
}

/**
 * Which side is the truth. With no titles it is as in the table that is pasted into.
 * @param {string[]} titles Of the rows and of the columns.
 * @param {Wishes} wishes
 * @param {Outline} outline
 * @param {Dialect} dialect
 */
function truthSide(titles, wishes, outline, dialect) {
  const [down, across] = titles.map(sideOf);
  const isOpen = down === across && titles.every((title) => title && !/^(row|col)_0$/.test(title));
  const saysColumns = down === "predicted" || across === "truth";
  const proposed = saysColumns || (!down && !across && isTurned(dialect)) ? "columns" : "rows";
  /** @type {import("../core/question.js").Menu} */
  const menu = {
    label: fact("table.matrix.truth"),
    name: "truth",
    value: wishes.truth ?? (isOpen ? undefined : proposed),
    options: ["rows", "columns"].map((side) => [side, fact(`table.matrix.side.${side}`)]),
  };
  outline.menus.push(menu);
  if (!menu.value)
    throw new Question("table.matrix.askTruth", { rows: titles[0], columns: titles[1] }, answersOf(menu));
  return menu.value;
}

/** @param {string[]} cells Cut at single spaces, which a name may hold. */
function withWholeName(cells) {
  const first = cells.findIndex(isAmount);
  return first > 1 ? [cells.slice(0, first).join(" "), ...cells.slice(first)] : cells;
}

/**
 * @param {string} text
 * @param {string} separator
 * @param {Wishes} wishes
 * @param {Outline} outline
 * @param {Dialect} dialect
 */
function readCells(text, separator, wishes, outline, dialect) {
  const rows = topRows(separator.startsWith(" ") ? text.replaceAll("|", " ") : text, separator).map(
    ({ cells, line }) => ({
      cells: (separator === " " ? withWholeName(cells) : cells).map((cell) => cell.trim()),
      line,
    }),
  );
  Object.assign(outline, { rows, menus: [separatorMenu(separator)] });
  const { header, names, cells, isCrosstab, ...found } = findMatrix(rows, wishes);
  outline.header = header;
  outline.menus.push(headerMenu(rows, header), {
    label: fact("table.matrix.names"),
    name: "names",
    value: names,
    options: [...Array(Math.max(...rows.map((row) => row.cells.length)) + 1).keys()].map((number) => [
      number,
      number ? fact("table.column", { number }) : fact("ui.none"),
    ]),
  });

  const [down, across] = [found.rowNames, found.columnNames].map(withoutTitle);
  const counts = countsOf(cells, !!(header && names));
  const table = withoutTotals(
    { matrix: counts, rowNames: down.names, columnNames: across.names },
    // Where every class has its side's title, a last line without one is no class.
    down.title && across.title && !found.rowNames?.at(-1)?.startsWith(down.title)
      ? { totals: "out", ...wishes }
      : wishes,
    outline,
  );
  const { labels, matrix, columnLabels } = byName(table, isCrosstab);
  if (matrix.length !== matrix[0].length || matrix.length > MAX_CLASSES) {
    throw new InputError("table.matrix.wrongSize", {
      rows: matrix.length,
      columns: matrix[0].length,
      most: MAX_CLASSES,
    });
  }
  // Two sides with no name in common, such as "Test positive" and "Disease present", are each other's titles.
  const [rowTitle, columnTitle] = [
    down.title || found.rowTitle || (columnLabels && labels?.[0]),
    across.title || found.columnTitle || columnLabels?.[0],
  ];
  const hasTruthInColumns =
    truthSide([rowTitle ?? "", columnTitle ?? ""], wishes, outline, dialect) === "columns";
  return {
    labels: (hasTruthInColumns && columnLabels) || labels,
    matrix: hasTruthInColumns ? transposed(matrix) : matrix,
    hadTotals: table.hadTotals,
    isTurned: hasTruthInColumns,
    /** The same classes name its rows and its columns. */
    sharesNames: !!(down.names && across.names) && !columnLabels,
    /** It is square as it stands, and every heading says its side, as in the widgets' exports. */
    isPlain: !!(down.title && across.title) && counts.length === counts[0].length,
  };
}

/**
 * A widget copies its matrix with other tables, and a blank line between them. Any other text is left whole.
 * @param {string} text
 * @returns {string}
 */
function withoutOtherTables(text) {
  const tables = text.split(/\n\r?\n/);
  if (tables.length < 2 || tables.length > MOST_TABLES) return text;
  const matrices = tables.filter((table) => {
    try {
      return readMatrix(table).isPlain;
    } catch (error) {
      mistakeIn(error);
      return false;
    }
  });
  return matrices.length === 1 ? matrices[0] : text;
}

/**
 * @param {string} pasted
 * @param {Wishes} [wishes]
 * @param {Outline} [outline]
 * @param {Dialect} [dialect] Its layout is that of a table whose headings do not say. The result has the truth in its rows.
 */
export function readMatrix(pasted, wishes = {}, outline = { menus: [], rows: [] }, dialect = {}) {
  if (pasted.length > MAX_LENGTH) throw new InputError("table.matrix.tooLong", { most: MAX_CLASSES });
  if (/(^|[\s[,])(\.\.\.|…)([\s,\]]|$)/.test(pasted)) throw new InputError("table.matrix.elided");
  const array = pasted.match(/\[\s*(\[.*)/s)?.[1].split(/\]\s*,?\s*\]/)[0];
  if (array) {
    // An array holds counts and nothing else, and scikit-learn numbers its classes from 0.
    // It has the truth in its rows, whatever the layout on screen.
    const lines = array.split("]").map((row) => row.match(/[^\s,[]+/g)?.join("\t"));
    const table = readCells(
      `${lines.join("\n")}\n`,
      "\t",
      { header: 0, names: 0, totals: "keep", ...wishes },
      outline,
      {},
    );
    return { ...table, labels: table.labels ?? table.matrix.map((_, k) => `${k}`) };
  }

  const text = `${withoutOtherTables(pasted)}\n`;
  if (wishes.separator) return readCells(text, wishes.separator, wishes, outline, dialect);
  // In a printed table, commas and bars may be ornament, and a name may hold a single space.
  const proposed = proposeSeparator(text);
  for (const separator of new Set([...(proposed === " " ? [] : [proposed]), "  ", " "])) {
    try {
      return readCells(text, separator, wishes, outline, dialect);
    } catch (error) {
      if (mistakeIn(error) instanceof Question) throw error;
      if (proposed === "\t" || proposed === ";") break;
    }
  }
  return readCells(text, proposed, wishes, outline, dialect);
}
